// A session that a core's commits step, and that tells a bench what to do to that core.
#pragma once

#include <assay/assay.h>

#include <deque>
#include <exception>
#include <map>

#include "verif/api/session.hpp"
#include "verif/cores/subset.hpp"

namespace assay::api {

struct Request {
  std::uint32_t kind = ASSAY_REQUEST_DONE;
  Address address = 0;
  std::uint32_t value = 0;
  Bytes bytes;
};

// A set of bytes of memory.
class Footprint {
 public:
  void add(Address address, std::size_t count);
  // In order, and cut at the ends of blocks.
  [[nodiscard]] std::vector<Load> runs() const;

 private:
  static constexpr int kBlockBytes = 64;

  std::map<Address, std::uint64_t> blocks_;  // A bit for each byte.
};

// The checks throw CheckFailed, and finish() remembers the first.
class CheckedSession : public Session {
 public:
  explicit CheckedSession(const Subset& subset) : Session(subset.isa()), subset_(subset) {}

  void load(const Test& test) override;
  // It lasts until the next.
  const Request& next_request();

  // The beats so far.
  [[nodiscard]] Retirement& pending() { return pending_; }
  void commit_pending();
  void check_word(std::uint32_t address, std::uint32_t value);
  void check_memory(Address address, std::span<const std::uint8_t> bytes);
  void fail(const std::string& reason);
  void finish();

 private:
  enum class Stage : std::uint8_t { kHalted, kResumed, kReadBack };

  void jump(Address pc) override;
  void write_word(int slot, std::uint32_t value) override;
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override;

  template <class Check>
  void remembering_failure(Check check);
  [[noreturn]] void blame_core(const std::string& headline, const std::string& detail = {});
  void plan();
  void request_registers(std::uint32_t kind);
  void request_address(std::uint32_t kind, std::uint32_t word, Address value);
  void request_memory(std::uint32_t kind, const Footprint& footprint, const Memory& memory);

  const Subset& subset_;
  Retirement pending_;
  std::deque<Request> requests_;
  Request current_;
  Stage stage_ = Stage::kHalted;
  Footprint footprint_;  // What this test has put in the bench's memory.
  std::exception_ptr failure_;
};

}  // namespace assay::api
