#include "verif/cases/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "golden_model/host/process.hpp"
#include "verif/cases/interrupt.hpp"
#include "verif/lockstep/checker.hpp"
#include "verif/lockstep/explain.hpp"

namespace assay {
namespace {

using Kind = Failure::Kind;
using In = Difference::In;

// Commits between two looks at Ctrl-C.
constexpr std::uint64_t kSlice = 250'000;
constexpr int kRunning = -1;

class Run {
 public:
  Run(Device& device, const Case& test, const RunOptions& options)
      : device_(device), isa_(*test.isa), test_(test), options_(options), sink_(options.sink) {
    if (isa_.stack == nullptr || !test.expected) return;
    sink_ = [this](const Retirement& retirement) {
      spills_.insert(spills_.end(), retirement.spills.begin(), retirement.spills.end());
      if (options_.sink) options_.sink(retirement);
    };
  }

  std::optional<Failure> judge() {
    device_.load(test_.start);
    std::optional<Failure> failure = run_to_end();
    const State state = device_.state();
    const Memory& memory = device_.memory();
    if (failure) return failure;
    if (test_.on_trap == OnTrap::kServe) return judge_program(state.pc);
    if (retired_ == 0) return Failure{Kind::kGuest, "no instruction ran"};
    return test_.expected ? compare(*test_.expected, state, memory) : std::nullopt;
  }

  [[nodiscard]] std::uint64_t retired() const { return retired_; }

 private:
  std::optional<Failure> run_to_end() {
    const std::uint64_t limit = std::min(options_.limit, test_.commits.value_or(options_.limit));
    while (retired_ < limit) {
      const Halt halt = device_.run(std::min(kSlice, limit - retired_), sink_);
      retired_ += halt.retired;
      if (halt.retired != 0) last_ = halt;
      if (halt.cause == Halt::Cause::kLeftRange) return std::nullopt;
      if (halt.cause == Halt::Cause::kTrap && !handle_trap(halt)) {
        final_trap_ = halt.trap;
        return std::nullopt;
      }
      if (test_.on_trap == OnTrap::kServe || halt.retired >= kSlice) {
        if (!interrupted()) continue;
        return Failure{Kind::kInterrupted,
                       fmt::format("interrupted after {} instructions", retired_)};
      }
    }
    if (limit == test_.commits) return std::nullopt;
    return Failure{Kind::kLimit, fmt::format("still running after the limit of {} instructions "
                                             "(--max-instructions), at {}",
                                             limit, last_instruction())};
  }

  // Returns whether to run on.
  bool handle_trap(const Halt& halt) {
    if (test_.on_trap == OnTrap::kResume && is_fault(halt.trap)) {
      const int bytes = isa_.decode_at(halt.last_pc, halt.last_bits).bytes;
      device_.set_pc(address_after_fault(isa_, halt.last_pc, bytes));
    }
    if (test_.on_trap != OnTrap::kServe) return test_.on_trap == OnTrap::kResume;
    if (halt.trap == Trap::kExit) exit_status_ = 0;
    if (halt.trap != Trap::kSyscall) return false;
    Console silent;
    Console& console = options_.console != nullptr ? *options_.console : silent;
    if (!process_) process_.emplace(isa_, test_.image);
    exit_status_ = process_->serve(device_, console, retired_).value_or(kRunning);
    return exit_status_ == kRunning;
  }

  [[nodiscard]] std::string last_instruction() const {
    return fmt::format("pc {}: {}", address_text(isa_, last_.last_pc),
                       isa_.disassemble(isa_.decode_at(last_.last_pc, last_.last_bits)));
  }

  [[nodiscard]] std::optional<Failure> judge_program(Address pc) const {
    std::string fault;
    if (exit_status_ == 0) return std::nullopt;
    if (exit_status_ != kRunning) {
      fault = fmt::format("the program exited with status {}", exit_status_);
    } else if (final_trap_ != Trap::kNone) {
      fault = fmt::format("the program trapped with `{}` at {}", trap_name(final_trap_),
                          last_instruction());
    } else {
      if (pc == test_.end_of_code) return std::nullopt;
      fault = fmt::format("the program left its code for {}, after {}", address_text(isa_, pc),
                          last_instruction());
    }
    return Failure{Kind::kGuest, fault};
  }

  // No vector can know when a core spills.
  [[nodiscard]] bool depends_on_spills(int slot) const {
    if (spills_.empty()) return false;
    const int first = isa_.register_at(slot)->slot;
    return first == isa_.stack->stored || first == isa_.stack->tags;
  }

  [[nodiscard]] std::optional<Failure> compare(const Expected& expected, const State& state,
                                               const Memory& memory) const {
    std::vector<Difference> differences;
    if (final_trap_ != expected.trap) {
      differences.push_back({In::kTrap, 0, static_cast<std::uint64_t>(expected.trap),
                             static_cast<std::uint64_t>(final_trap_)});
    }
    if (expected.pc && *expected.pc != state.pc) {
      differences.push_back({In::kPc, 0, *expected.pc, state.pc});
    }
    for (int slot = 0; slot < isa_.slots(); ++slot) {
      if (((state.registers[slot] ^ expected.registers[slot]) & ~expected.ignored[slot]) == 0)
        continue;
      if (is_past_frame(isa_, expected.registers, slot) || depends_on_spills(slot)) continue;
      differences.push_back({In::kRegister, static_cast<Address>(slot), expected.registers[slot],
                             state.registers[slot]});
    }
    Memory wanted = test_.start.make_memory();
    for (const Store& spill : spills_) wanted.store(spill.address, spill.bytes, spill.value);
    for (const Segment& segment : expected.memory) wanted.write(segment.address, segment.bytes);
    // What a case has flushed, a core may spill over again.
    std::set<Address> spilled;
    for (const Store& spill : spills_) {
      if (!spilled.insert(spill.address).second)
        wanted.store(spill.address, spill.bytes, spill.value);
    }
    if (const auto address = memory.first_difference(wanted)) {
      differences.push_back({In::kMemory, *address,
                             static_cast<std::uint64_t>(wanted.load(*address, 1)),
                             static_cast<std::uint64_t>(memory.load(*address, 1))});
    }
    if (differences.empty()) return std::nullopt;
    return Failure{.kind = Kind::kWrongResult,
                   .headline = "the final state is not the vector's",
                   .detail = describe_differences(isa_, differences, {"got", "expected"}),
                   .differences = std::move(differences)};
  }

  Device& device_;
  const Isa& isa_;
  const Case& test_;
  const RunOptions& options_;
  RetireSink sink_;
  std::vector<Store> spills_;
  std::uint64_t retired_ = 0;
  std::optional<Process> process_;
  Halt last_;
  Trap final_trap_ = Trap::kNone;
  int exit_status_ = kRunning;
};

}  // namespace

Outcome run_case(Device& device, const Case& test, const RunOptions& options) {
  Run run(device, test, options);
  std::optional<Failure> failure;
  try {
    failure = run.judge();
  } catch (CheckFailed& failed) {
    return {failed.failure.agreed, std::move(failed.failure)};
  } catch (const CoreError& error) {
    failure = failure_of(error);
  } catch (const GuestError& error) {
    failure = Failure{Kind::kGuest, error.what()};
  }
  return {run.retired(), std::move(failure)};
}

}  // namespace assay
