#include "verif/regress/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/model_device.hpp"
#include "verif/cases/runner.hpp"
#include "verif/regress/programs.hpp"
#include "verif/stimulus/random_test.hpp"

namespace assay {
namespace {

constexpr std::uint64_t kBinsCommits = 32;
constexpr std::uint64_t kRandomCommits = 5000;

std::vector<BuiltInProgram>& registry() {
  static std::vector<BuiltInProgram> programs;
  return programs;
}

PlannedTest program_test(const Isa& isa, const BuiltInProgram& built_in) {
  const std::string name = fmt::format("programs/{}", built_in.name);
  Case program = program_case(name, parse_elf(name, built_in.elf, &isa));
  ModelDevice model(isa);
  const std::uint64_t commits = run_case(model, program).retired;
  return {name, commits, [program = std::move(program)](std::uint64_t seed) {
            Stimulus stimulus{{program}};
            stimulus.cases.front().start.timing = {.seed = seed | 1,
                                                   .noise = static_cast<std::uint32_t>(seed >> 32)};
            return stimulus;
          }};
}

std::vector<PlannedTest> directed_tests(const Catalog& catalog) {
  std::vector<PlannedTest> tests;
  for (const Instruction* instruction : catalog.scope()) {
    tests.push_back({fmt::format("bins/{}", instruction->name), kBinsCommits,
                     [&catalog, instruction](std::uint64_t seed) {
                       return bins_test(catalog, *instruction, seed, kBinsCommits);
                     }});
  }
  for (int unit = 0; unit < std::ssize(catalog.units()); ++unit) {
    if (std::ranges::count(catalog.pairs(), unit, &PairBin::producer) == 0) continue;
    // How many pairs are reachable is not known yet, so these count for nothing.
    tests.push_back(
        {fmt::format("pairs/{}", catalog.units()[unit]), 0,
         [&catalog, unit](std::uint64_t seed) { return pairs_test(catalog, unit, seed); }});
  }
  for (const BuiltInProgram& program : built_in_programs()) {
    if (program.isa_name == catalog.isa().name && catalog.is_whole_isa()) {
      tests.push_back(program_test(catalog.isa(), program));
    }
  }
  return tests;
}

}  // namespace

bool register_program(const BuiltInProgram& program) {
  registry().push_back(program);
  std::ranges::sort(registry(), {}, &BuiltInProgram::name);
  return true;
}

const std::vector<BuiltInProgram>& built_in_programs() { return registry(); }

std::vector<PlannedTest> plan_tests(const Catalog& catalog, std::uint64_t commits) {
  std::vector<PlannedTest> tests;
  std::uint64_t planned = 0;
  for (PlannedTest& test : directed_tests(catalog)) {
    if (planned + std::max(test.commits, kBinsCommits) > commits / 2) continue;
    planned += test.commits;
    tests.push_back(std::move(test));
  }
  for (std::uint64_t index = 1; planned < commits; ++index) {
    const std::uint64_t size = std::min(kRandomCommits, commits - planned);
    planned += size;
    tests.push_back({fmt::format("random/{}", index), size, [&catalog, size](std::uint64_t seed) {
                       return Stimulus{random_test(catalog, seed, size)};
                     }});
  }
  return tests;
}

std::uint64_t test_seed(std::uint64_t run_seed, const Isa& isa, std::string_view test_name) {
  return derive_seed(derive_seed(run_seed, isa.name), test_name);
}

}  // namespace assay
