// What scripts/bench.py sets lockstep and the regression against: a core with nothing to check it.
// It prints the commits, the cycles and the CPU seconds of the run.
//
//   assay-bare ISA program FILE       the core and its memory alone, up to the first trap
//   assay-bare ISA tests COMMITS      the regression's random tests, less the time to generate them
#include <fmt/format.h>

#include <ctime>

#include "sim/simulated_core.hpp"
#include "verif/cases/runner.hpp"
#include "verif/cores/subset.hpp"
#include "verif/regress/plan.hpp"

namespace assay {
namespace {

struct Work {
  std::uint64_t commits = 0;
  std::uint64_t cycles = 0;
  std::clock_t ticks = 0;
};

Work run_program(const Isa& isa, const std::string& file) {
  SimulatedCore core(find_core(&isa));
  core.load(program_case(file, load_program(file, &isa)).start);
  CoreBench& bench = core.bench();
  const Pins& pins = bench.pins();
  *pins.retire.ready = 1;
  *pins.debug.op = static_cast<std::uint8_t>(DebugOp::kResume);
  *pins.debug.valid = 1;

  Work work{.ticks = -std::clock()};
  while (*pins.debug.valid != 0 || *pins.debug.halted == 0) {
    bench.fetch_port().drive(0);
    bench.data_port().drive(0);
    *pins.clk = 0;
    bench.instance().eval();
    bench.fetch_port().sample();
    bench.data_port().sample();
    work.commits += *pins.retire.valid & *pins.retire.commit;
    const bool has_resumed = *pins.debug.ready != 0;
    *pins.clk = 1;
    bench.instance().eval();
    if (has_resumed) *pins.debug.valid = 0;
    ++work.cycles;
  }
  work.ticks += std::clock();
  return work;
}

Work run_tests(const Isa& isa, std::uint64_t commits) {
  const CoreType& type = find_core(&isa);
  const auto catalog = Subset::of(type).make_catalog();
  SimulatedCore core(type);
  Work work;
  for (const PlannedTest& test : plan_tests(*catalog, commits, &Subset::of(type))) {
    if (!test.matches("random/*")) continue;
    for (Case& one : test.make(test_seed(1, isa, test.name)).cases) {
      one.expected.reset();
      work.ticks -= std::clock();
      const Outcome outcome = run_case(core, one);
      work.ticks += std::clock();
      if (outcome.failure) throw GuestError(outcome.failure->text());
      work.commits += outcome.retired;
    }
  }
  work.cycles = core.bench().cycles();
  return work;
}

}  // namespace
}  // namespace assay

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() != 3 || (words[1] != "program" && words[1] != "tests")) {
    throw assay::InputError("usage: assay-bare ISA program FILE | assay-bare ISA tests COMMITS");
  }
  const assay::Isa& isa = assay::find_isa(words[0]);
  const assay::Work work = words[1] == "program" ? assay::run_program(isa, words[2])
                                                 : assay::run_tests(isa, std::stoull(words[2]));
  fmt::print("{} {} {}\n", work.commits, work.cycles,
             static_cast<double>(work.ticks) / CLOCKS_PER_SEC);
} catch (const std::exception& error) {
  std::fprintf(stderr, "assay-bare: %s\n", error.what());
  return 2;
}
