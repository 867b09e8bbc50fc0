// A sparse memory of which the board's block RAM holds a few pages, and the host all the rest.
#pragma once

#include <optional>
#include <vector>

#include "sim/board/bridge.hpp"
#include "sim/board/forecast.hpp"
#include "sim/device.hpp"

namespace assay {

// These only queue commands on the bridge.
class PagedMemory {
 public:
  PagedMemory(Bridge& bridge, std::vector<Forecast::Need> needs)
      : bridge_(bridge), needs_(std::move(needs)), resident_(bridge.identity().pages) {}

  // Maps the pages that will be needed first, and no others.
  void load(const Start& start);
  // For a core that waits for this page after so many commits. Those that it will need next go
  // along. False if the page was supplied already.
  bool supply(Address page, std::uint64_t commits);
  // Brings what the board holds into content().
  void read_back();
  // After read_back() has finished.
  void write(Address address, std::span<const std::uint8_t> bytes);

  [[nodiscard]] const Memory& content() const { return content_; }
  // Whether every page that will be needed can have a place at once.
  [[nodiscard]] bool has_room_for_all() const;

 private:
  using Places = std::vector<std::optional<Address>>;

  [[nodiscard]] std::size_t place_of(Address page) const;
  [[nodiscard]] Places wanted_after(std::uint64_t commits) const;
  void send(Address page);
  void fetch(Address page);

  Bridge& bridge_;
  std::vector<Forecast::Need> needs_;
  Memory content_;  // Out of date where a page is on the board.
  Places resident_;
};

}  // namespace assay
