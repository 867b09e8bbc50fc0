// The commands of rtl/fpga/assay_bridge.sv. They are queued, merged and packed into requests, and
// the host waits only when it needs an answer. Everything here throws LinkError.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "golden_model/model/retirement.hpp"
#include "sim/board/link.hpp"
#include "sim/debug_port.hpp"

namespace assay {

struct Identity {
  static constexpr int kVersion = 1;
  static constexpr int kPageBytes = 64;

  bool is_assay = false;
  int version = 0;         // What follows has a meaning only in ours.
  bool untouched = false;  // No host has reset the core since the board itself was reset.
  int pages = 0;
  int address_bytes = 0;
  int instruction_bytes = 0;
  int lanes = 0;
  std::string isa;
  std::uint32_t clock_hz = 0;
};

// What the core has done since the last report, and where it stands.
struct Report {
  std::vector<Retirement> commits;
  bool halted = false;
  std::optional<Address> missing_page;
};

class Bridge {
 public:
  enum class Target : std::uint8_t { kEnd, kCore, kMemory, kTags, kIdentity, kReset, kRecords };
  static constexpr std::size_t kAsManyAsFit = Link::kMostBytes;

  Bridge(Line& line, Seconds timeout) : link_(line, timeout) {}

  // Starts afresh, whatever an earlier host left behind.
  const Identity& connect();
  [[nodiscard]] const Identity& identity() const { return identity_; }
  [[nodiscard]] const Traffic& traffic() const { return link_.traffic(); }

  // These only queue. A running core ignores all but a halt, and reads as anything.
  void write(Target target, std::uint16_t address, std::uint32_t word);
  void read(Target target, std::uint16_t address, std::function<void(std::uint32_t)> reader);
  void operate(DebugOp op) { add_command(Target::kCore, op, 0); }
  void reset_core();
  // Puts a page, or none, at a place in the block RAM. It sends nothing if that is no change.
  void map(std::size_t place, std::optional<Address> page);
  // The report has room for at least that many retire beats.
  void ask_for_report(std::size_t beats, std::function<void(Report)> reader);
  // Calls back once the last command so far has been answered.
  void when_answered(std::function<void()> callback);

  // Sends what is queued, though its request is not full.
  void flush();
  // These two wait, for one reply or for all, and call the readers in their order.
  void take_reply();
  void finish();
  // Lets all that is queued happen, and calls no reader.
  void abandon();

 private:
  class Fields;
  // Each takes its part of a reply.
  using Takers = std::vector<std::function<void(Fields&)>>;
  // The last command of the open request, which a like one at the next address extends.
  struct Burst {
    std::size_t position;
    std::uint8_t code;
    unsigned next_address;
  };

  Identity identify();
  void make_room(std::size_t reply_bytes);
  void add_command(Target target, DebugOp op, std::uint16_t address);
  Bytes receive();
  Report take_report(Fields& fields);

  Link link_;
  Identity identity_;
  std::vector<std::optional<std::uint32_t>> tags_;  // By place, where they are known.

  // The open request.
  Bytes request_;
  Takers takers_;
  std::size_t longest_reply_ = 0;
  std::optional<Burst> burst_;

  std::deque<Takers> unanswered_;
  Retirement unfinished_;  // Its beats may be spread over several reports.
};

}  // namespace assay
