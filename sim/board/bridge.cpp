#include "sim/board/bridge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace assay {
namespace {

constexpr std::size_t kCommandBytes = 4;
constexpr std::size_t kWordBytes = 4;
constexpr std::size_t kNameBytes = 16;
constexpr std::uint8_t kIdentityWords = 7;
constexpr std::uint16_t kSignature = 'a' | ('s' << 8);
constexpr int kMostPageBits = 12;
constexpr std::uint8_t kLongestWait = 255;  // Cycles for a beat.

enum class Record : std::uint8_t { kStatus = 0, kWrite = 1, kStore = 2, kCommit = 4 };

std::uint8_t command_code(Bridge::Target target, DebugOp op) {
  return (static_cast<unsigned>(target) << 4) | static_cast<unsigned>(op);
}

std::size_t status_bytes(const Identity& board) { return 2 + board.address_bytes; }

std::size_t longest_beat(const Identity& board) {
  const int store = 6 + board.address_bytes;
  const int commit = 2 + (2 * board.address_bytes) + board.instruction_bytes;
  return (7 * board.lanes) + store + commit;
}

[[noreturn]] void report_nonsense() {
  throw LinkError(
      "a reply passed its checksum but makes no sense; look at the bitstream's timing report, and "
      "at the board's clock and power");
}

}  // namespace

// Little-endian numbers, one after another.
class Bridge::Fields {
 public:
  explicit Fields(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

  template <class Number>
  Number take(std::size_t count = sizeof(Number)) {
    if (count > rest_.size()) report_nonsense();
    return static_cast<Number>(to_word(std::exchange(rest_, rest_.subspan(count)).first(count)));
  }
  [[nodiscard]] bool empty() const { return rest_.empty(); }

 private:
  std::span<const std::uint8_t> rest_;
};

Identity Bridge::identify() {
  link_.open();
  link_.send({command_code(Target::kIdentity, DebugOp::kRead), kIdentityWords - 1, 0, 0,
              command_code(Target::kEnd, {})});
  const Bytes reply = link_.receive();
  Fields fields(reply);
  Identity identity;
  identity.is_assay = reply.size() >= kWordBytes && fields.take<std::uint16_t>() == kSignature;
  if (identity.is_assay) identity.version = fields.take<std::uint8_t>();
  if (identity.version != Identity::kVersion) return identity;

  identity.untouched = fields.take<std::uint8_t>() != 0;
  const int page_bits = fields.take<std::uint8_t>();
  if (page_bits > kMostPageBits) report_nonsense();
  identity.pages = 1 << page_bits;
  identity.address_bytes = fields.take<std::uint8_t>();
  identity.instruction_bytes = fields.take<std::uint8_t>();
  identity.lanes = fields.take<std::uint8_t>();
  if (longest_beat(identity) + status_bytes(identity) > Link::kMostBytes) report_nonsense();
  // A SystemVerilog string has its last character in the lowest byte.
  for (std::size_t i = 0; i < kNameBytes; ++i) {
    if (const char c = fields.take<char>(); c != 0) identity.isa.insert(0, 1, c);
  }
  identity.clock_hz = fields.take<std::uint32_t>();
  return identity;
}

const Identity& Bridge::connect() {
  identity_ = identify();
  // That may have been a reply to a host that was killed a moment ago.
  if (!identity_.is_assay) identity_ = identify();
  tags_.resize(identity_.pages);
  return identity_;
}

// For one more command with a word to write, and for this much more of a reply.
void Bridge::make_room(std::size_t reply_bytes) {
  const bool request_is_full = request_.size() + kCommandBytes + kWordBytes >= Link::kMostBytes;
  if (request_is_full || longest_reply_ + reply_bytes > Link::kMostBytes) flush();
  longest_reply_ += reply_bytes;
}

void Bridge::add_command(Target target, DebugOp op, std::uint16_t address) {
  make_room(0);
  const std::uint8_t code = command_code(target, op);
  if (burst_ && burst_->code == code && burst_->next_address == address) {
    ++request_[burst_->position + 1];
    ++burst_->next_address;
    return;
  }
  burst_ = {request_.size(), code, address + 1U};
  const std::uint8_t count = target == Target::kRecords ? kLongestWait : 0;
  request_.insert(request_.end(), {code, count, static_cast<std::uint8_t>(address),
                                   static_cast<std::uint8_t>(address >> 8)});
}

void Bridge::write(Target target, std::uint16_t address, std::uint32_t word) {
  add_command(target, DebugOp::kWrite, address);
  for (std::size_t i = 0; i < kWordBytes; ++i) request_.push_back(word >> (8 * i));
}

void Bridge::read(Target target, std::uint16_t address, std::function<void(std::uint32_t)> reader) {
  make_room(kWordBytes);
  add_command(target, DebugOp::kRead, address);
  takers_.emplace_back(
      [reader = std::move(reader)](Fields& fields) { reader(fields.take<std::uint32_t>()); });
}

void Bridge::reset_core() {
  add_command(Target::kReset, DebugOp::kHalt, 0);
  when_answered([this] { unfinished_ = {}; });
}

void Bridge::map(std::size_t place, std::optional<Address> page) {
  const std::uint32_t tag = page ? (*page / Identity::kPageBytes / tags_.size() * 2) + 1 : 0;
  if (std::exchange(tags_[place], tag) != tag) write(Target::kTags, place, tag);
}

void Bridge::ask_for_report(std::size_t beats, std::function<void(Report)> reader) {
  const std::size_t beat = longest_beat(identity_);
  const std::size_t status = status_bytes(identity_);
  make_room(std::min((beats * beat) + status, Link::kMostBytes));
  // The board begins no beat at or after this place in the reply.
  add_command(Target::kRecords, DebugOp::kRead, longest_reply_ - status - beat + 1);
  takers_.emplace_back(
      [this, reader = std::move(reader)](Fields& fields) { reader(take_report(fields)); });
}

void Bridge::when_answered(std::function<void()> callback) {
  takers_.emplace_back([callback = std::move(callback)](Fields&) { callback(); });
}

void Bridge::flush() {
  if (request_.empty()) return;
  request_.push_back(command_code(Target::kEnd, {}));
  unanswered_.push_back(std::exchange(takers_, {}));
  longest_reply_ = 0;
  burst_.reset();
  link_.send(std::exchange(request_, {}));
}

// Whether the board answers to a new start tells why it fell silent.
Bytes Bridge::receive() {
  try {
    return link_.receive();
  } catch (const NoReply& silence) {
    Identity again;
    try {
      again = identify();
    } catch (const NoReply&) {
      throw LinkError(fmt::format(
          "the board stopped answering ({}); look at its cable, power and heartbeat LED",
          silence.what()));
    }
    if (again.untouched) throw LinkError("the board was reset or reloaded during the run");
    throw LinkError(fmt::format(
        "the bridge is alive, but left a request unanswered ({}); either the line is too noisy "
        "for long frames, or the core's debug port is stuck",
        silence.what()));
  }
}

void Bridge::take_reply() {
  if (unanswered_.empty()) flush();
  const Bytes reply = receive();
  const Takers takers = std::move(unanswered_.front());
  unanswered_.pop_front();
  Fields fields(reply);
  for (const auto& take : takers) take(fields);
  if (!fields.empty()) report_nonsense();
}

Report Bridge::take_report(Fields& fields) {
  const auto take_address = [&] { return fields.take<Address>(identity_.address_bytes); };
  Report report;
  for (;;) {
    switch (fields.take<Record>()) {
      case Record::kWrite:
        unfinished_.writes.push_back({fields.take<std::uint16_t>(), fields.take<std::uint32_t>()});
        break;
      case Record::kStore: {
        const auto mask = fields.take<std::uint8_t>();
        const Address address = take_address();
        for (std::size_t i = 0; i < kWordBytes; ++i) {
          const auto byte = fields.take<std::uint8_t>();
          if (((mask >> i) & 1) != 0) unfinished_.stores.push_back({address + i, 1, byte});
        }
        break;
      }
      case Record::kCommit:
        unfinished_.trap = fields.take<Trap>();
        unfinished_.pc = take_address();
        unfinished_.next_pc = take_address();
        unfinished_.bits = fields.take<Word>(identity_.instruction_bytes);
        report.commits.push_back(std::exchange(unfinished_, {}));
        break;
      case Record::kStatus: {
        const auto flags = fields.take<std::uint8_t>();
        const Address page = take_address();
        report.halted = (flags & 1) != 0;
        if ((flags & 2) != 0) report.missing_page = page;
        return report;
      }
      default: report_nonsense();
    }
  }
}

void Bridge::finish() {
  flush();
  while (!unanswered_.empty()) take_reply();
}

void Bridge::abandon() {
  flush();
  for (; !unanswered_.empty(); unanswered_.pop_front()) receive();
}

}  // namespace assay
