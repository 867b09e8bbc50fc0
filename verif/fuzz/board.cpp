// The host's side of the board protocol, against a board that says whatever the input does.
#include "sim/board/attended_core.hpp"
#include "verif/cases/runner.hpp"
#include "verif/fuzz/targets.hpp"
#include "verif/lockstep/lockstep.hpp"

namespace assay::fuzz {
namespace {

// The input is a list of pieces, each after a byte with its length. With the top bit of that byte
// set, the piece goes on the line as it is. Otherwise it gets the frame of the next reply, since no
// fuzzer would guess the checksum.
class ScriptedLine : public Line {
 public:
  explicit ScriptedLine(std::string_view script) : script_(script) {}

  [[nodiscard]] int baud() const override { return 1'000'000; }
  void write(std::span<const std::uint8_t> /*bytes*/, Seconds /*timeout*/) override {}
  Bytes read(Seconds /*timeout*/) override {
    constexpr unsigned kRaw = 0x80;
    if (script_.empty()) throw LinkError("the script has ended");
    const auto header = static_cast<std::uint8_t>(script_.front());
    const std::string_view piece = script_.substr(1, header % kRaw);
    script_.remove_prefix(1 + piece.size());
    const Bytes bytes(piece.begin(), piece.end());
    return header >= kRaw ? bytes : Link::reply_frame(replies_++, bytes);
  }

 private:
  std::string_view script_;
  std::size_t replies_ = 0;
};

}  // namespace

void board(std::string_view input) try {
  ScriptedLine line(input);
  Bridge bridge(line, std::chrono::hours(1));
  const Identity& identity = bridge.connect();
  if (identity.version != Identity::kVersion) return;

  // One register and no pages keep the replies short. The core asks for its code.
  const Isa& isa = find_isa(identity.isa);
  AttendedCore core(bridge, {isa, {0}}, {});
  Lockstep lockstep(core);
  const Case test{.isa = &isa,
                  .start = {.registers = isa.default_state(), .range = {kDefaultCodeAddress, 4}}};
  run_case(lockstep, test, {.limit = kMostCommits});
  bridge.abandon();
} catch (const LinkError&) {  // NOLINT(bugprone-empty-catch): a refusal is right.
}

}  // namespace assay::fuzz
