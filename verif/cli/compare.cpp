#include <fmt/format.h>

#include "verif/cases/interrupt.hpp"
#include "verif/cases/trace_file.hpp"
#include "verif/cli/commands.hpp"
#include "verif/lockstep/checker.hpp"

namespace assay::cli {
namespace {

// The model, with a trace in the place of a core.
class Replay : public Device {
 public:
  Replay(const Isa& isa, TraceReader& trace) : trace_(trace), checker_(isa, OnForbidden::kThrow) {}

  void load(const Start& start) override {
    checker_.load(start);
    range_ = start.range;
  }

  Halt run(std::uint64_t limit, const RetireSink& /*sink*/) override {
    Halt halt;
    at_halt_ = false;
    while (halt.trap == Trap::kNone && range_.contains(isa(), machine().pc())) {
      if (halt.retired == limit) return halt;
      const Retirement& retirement = next_commit();
      checker_.check(retirement);
      halt = {Halt::Cause::kLimit, halt.retired + 1, retirement.trap, retirement.pc,
              retirement.bits};
    }
    at_halt_ = true;
    halt.cause = halt.trap != Trap::kNone ? Halt::Cause::kTrap : Halt::Cause::kLeftRange;
    return halt;
  }

  void set_pc(Address pc) override { machine().set_pc(pc); }
  State state() override { return {machine().pc(), machine().state()}; }
  const Memory& memory() override { return machine().memory(); }
  [[nodiscard]] const Isa& isa() const override { return checker_.machine().isa(); }
  std::uint32_t read_word(int slot) override { return machine().state()[slot]; }
  void write_word(int slot, std::uint32_t value) override { machine().set_word(slot, value); }
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override {
    machine().memory().write(address, bytes);
  }

  // The trace has brought the program to a trap or out of its code.
  [[nodiscard]] bool at_halt() const { return at_halt_; }
  [[nodiscard]] std::uint64_t agreed() const { return checker_.agreed(); }

 private:
  Machine& machine() { return checker_.machine(); }

  const Retirement& next_commit() {
    if (!trace_.next(commit_)) {
      throw GuestError(fmt::format("the trace ends after {} instructions, before the program does",
                                   checker_.agreed()));
    }
    if (!commit_.has_bits || !commit_.has_next_pc) {
      const Step& step = machine().evaluate();
      if (!commit_.has_bits) commit_.retirement.bits = step.packet.bits;
      if (!commit_.has_next_pc) commit_.retirement.next_pc = step.next_pc;
    }
    return commit_.retirement;
  }

  TraceReader& trace_;
  Checker checker_;
  CodeRange range_;
  TracedCommit commit_;
  bool at_halt_ = false;
};

// The program reads our input, and has printed its output once already.
class InputOnly : public Console {
 public:
  std::int64_t read(std::span<std::uint8_t> bytes) override {
    return standard_console().read(bytes);
  }
};

}  // namespace

int run(const CompareCommand& command) {
  const Case program = load_program_case(command.program, command.limits);
  TraceReader trace(command.trace, *program.isa);
  Replay replay(*program.isa, trace);
  InputOnly input;
  const Outcome outcome = run_case(
      replay, program,
      {.limit = command.limits.instructions, .console = command.trace == "-" ? nullptr : &input});

  if (interrupted()) {
    fmt::print("interrupted after {} instructions: this run is incomplete\n", replay.agreed());
    return kInterrupted;
  }
  if (outcome.failure && !replay.at_halt()) {
    fmt::print("FAIL {}: {}", trace.place(), outcome.failure->text());
    return kFailed;
  }
  if (TracedCommit extra; trace.next(extra)) {
    fmt::print("FAIL {}: the trace goes on after the program's end\n", trace.place());
    return kFailed;
  }
  if (outcome.failure) fmt::print("note: {}", outcome.failure->text());
  fmt::print("{} {} with the model\n", replay.agreed(),
             replay.agreed() == 1 ? "instruction agrees" : "instructions agree");
  return kPassed;
}

}  // namespace assay::cli
