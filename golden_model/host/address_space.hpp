// Which of a program's pages are in use: its image, its heap, its stack and what it has mapped.
// Every address of the guest's memory exists, so this only hands out room and protects nothing.
#pragma once

#include <map>
#include <optional>

#include "golden_model/host/guest.hpp"
#include "golden_model/host/program.hpp"

namespace assay {

// Addresses and sizes are whole pages, except for those of the heap.
class AddressSpace {
 public:
  static constexpr Address kStackBytes = 8 << 20;

  AddressSpace(const Isa& isa, const Extent& image);

  // 0 if that is more than there is.
  [[nodiscard]] Address whole_pages(Address bytes) const;
  [[nodiscard]] bool is_page(Address address) const { return address % page_bytes_ == 0; }
  [[nodiscard]] bool fits(Address base, Address size) const;
  [[nodiscard]] bool is_free(Address base, Address size) const;
  // The highest free place.
  [[nodiscard]] std::optional<Address> find_room(Address size) const;

  // The pages read as zeros afterwards, whatever they held.
  void take(Guest& guest, Address base, Address size);
  void release(Address base, Address size);
  // Returns the end of the heap, which stays where it was if there is no room.
  Address move_heap_end(Guest& guest, Address end);

  // These write only what changes, so that pages which were never written cost no memory.
  void clear_used(Guest& guest, Address base, Address size) const;
  static void copy(Guest& guest, Address from, Address to, Address size);

 private:
  using Ranges = std::map<Address, Address>;  // From each base to its end. None of them touch.

  static void add(Ranges& ranges, Address base, Address end);

  Address page_bytes_;
  Address top_;
  Address heap_base_;
  Address heap_end_;
  Ranges used_;
  Ranges ever_used_;
};

}  // namespace assay
