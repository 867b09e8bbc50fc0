#include <fmt/format.h>
#include <unistd.h>

#include "verif/cases/trace_file.hpp"
#include "verif/cli/sides.hpp"

namespace assay::cli {
namespace {

void print_registers(Device& device) {
  const State state = device.state();
  const std::vector<std::uint32_t> defaults = device.isa().default_state();
  for (const Register& reg : device.isa().registers) {
    const auto words = std::span(state.registers).subspan(reg.slot, reg.words());
    if (!std::ranges::equal(words, std::span(defaults).subspan(reg.slot, reg.words()))) {
      fmt::print(stderr, "{:>16} = 0x{}\n", reg.name, hex_words(words, reg.bits));
    }
  }
}

void suggest_waves(const RunCommand& command, const Failure& failure) {
  constexpr std::uint64_t kBefore = 50;
  if (!failure.blames_core() || !command.sides.wave.empty()) return;
  const std::uint64_t first = failure.agreed > kBefore ? failure.agreed - kBefore : 1;
  fmt::print(stderr, "  for waves, add: --wave failure.fst --wave-window {}:\n", first);
}

}  // namespace

int run(const RunCommand& command) {
  check_side_options(command.sides);
  for (const std::string& output : {command.trace, command.sides.wave}) {
    require_different_files(command.program.file, output);
  }
  Case program = load_program_case(command.program, command.sides.limits);
  program.start.timing.seed = command.waits;
  Sides sides(*program.isa, command.sides, OnForbidden::kThrow);

  RunOptions options{.limit = command.sides.limits.instructions, .console = &standard_console()};
  std::optional<TraceWriter> trace;
  if (!command.trace.empty()) {
    trace.emplace(command.trace, *program.isa);
    options.sink = [&](const Retirement& retirement) { trace->write(retirement); };
  }
  const Outcome outcome = run_case(sides.device(), program, options);
  if (trace) trace->finish();
  if (command.print_registers && !(outcome.failure && outcome.failure->blames_core())) {
    print_registers(sides.device());
  }

  if (outcome.failure) {
    fmt::print(stderr, "assay: {}: {}", command.program.file, outcome.failure->text());
    suggest_waves(command, *outcome.failure);
  } else if (isatty(STDERR_FILENO) != 0) {
    const std::string& on = command.sides.on;
    fmt::print(stderr, "assay: passed, {} instructions {}\n", outcome.retired,
               on == "both" ? "in lockstep" : "on the " + on);
  }
  sides.finish();
  if (!outcome.failure) return kPassed;
  return outcome.failure->kind == Failure::Kind::kInterrupted ? kInterrupted : kFailed;
}

}  // namespace assay::cli
