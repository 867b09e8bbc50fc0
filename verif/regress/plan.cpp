#include "verif/regress/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/model_device.hpp"
#include "verif/cases/runner.hpp"
#include "verif/cores/subset.hpp"
#include "verif/regress/programs.hpp"
#include "verif/stimulus/random_test.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay {
namespace {

constexpr std::uint64_t kBinsCommits = 32;
constexpr std::uint64_t kBinsCommitsOfAll = 8000;
constexpr std::uint64_t kIllegalCommits = 2000;
constexpr std::uint64_t kNearMissesOfEach = 48;
constexpr std::uint64_t kOneBitCommits = 600;
constexpr std::uint64_t kMisalignedCommits = 200;
constexpr std::uint64_t kRandomCommits = 5000;

std::vector<BuiltInProgram>& program_registry() {
  static std::vector<BuiltInProgram> programs;
  return programs;
}

// The commits that a case takes on the model, or nothing if it leaves the subset.
std::optional<std::uint64_t> commits_within(const Subset* subset, const Case& test) {
  if (subset != nullptr) return subset->commits_within(test, RunOptions::kDefaultLimit);
  ModelDevice model(*test.isa);
  return run_case(model, test).retired;
}

PlannedTest program_test(Case program, std::uint64_t commits) {
  const std::string name = program.name;
  return {name, commits, [program = std::move(program)](std::uint64_t seed) {
            Stimulus stimulus{{program}};
            stimulus.cases.front().start.timing = {.seed = seed | 1,
                                                   .noise = static_cast<std::uint32_t>(seed >> 32)};
            return stimulus;
          }};
}

Stimulus illegal_test(const Catalog& catalog, std::uint64_t seed) {
  Random random(seed);
  SingleCases singles(catalog, random);
  Stimulus stimulus;
  while (stimulus.cases.size() < kIllegalCommits) stimulus.cases.push_back(singles.next_illegal());
  return stimulus;
}

// A search may fill a gap with an instruction from outside the scope, and such a case is dropped.
// A random test must not be, or it would pass with nothing run.
void keep_within(const Subset& subset, PlannedTest& test) {
  const bool is_random = test.name.starts_with("random/");
  test.make = [&subset, is_random, make = std::move(test.make)](std::uint64_t seed) {
    Stimulus stimulus = make(seed);
    for (Case& one : stimulus.cases) one.isa = &subset.core().isa();
    if (is_random) return stimulus;
    std::erase_if(stimulus.cases, [&](const Case& one) { return !commits_within(&subset, one); });
    return stimulus;
  };
}

std::vector<PlannedTest> directed_tests(const Catalog& catalog, const Subset* subset,
                                        bool has_debug_port) {
  // Each short case loads and reads the whole state. In a large ISA that costs as much as a hundred
  // instructions of a random test, so few are added to those that the bins need.
  const std::uint64_t least =
      std::clamp<std::uint64_t>(kBinsCommitsOfAll / catalog.scope().size(), 1, kBinsCommits);
  std::vector<PlannedTest> tests;
  for (const Instruction* instruction : catalog.scope()) {
    tests.push_back({fmt::format("bins/{}", instruction->name), least,
                     [&catalog, instruction, least](std::uint64_t seed) {
                       return bins_test(catalog, *instruction, seed, least);
                     }});
  }
  for (int unit = 0; unit < std::ssize(catalog.units()); ++unit) {
    if (std::ranges::count(catalog.pairs(), unit, &PairBin::producer) == 0) continue;
    // How many pairs are reachable is not known yet, so these count for nothing.
    tests.push_back(
        {fmt::format("pairs/{}", catalog.units()[unit]), 0,
         [&catalog, unit](std::uint64_t seed) { return pairs_test(catalog, unit, seed); }});
  }
  if (subset == nullptr && !catalog.is_whole_isa()) return tests;

  // With the whole ISA in scope, the random tests have the illegal words.
  if (!catalog.is_whole_isa() && subset->core().traps_illegal_words) {
    tests.push_back({"illegal", kIllegalCommits,
                     [&catalog](std::uint64_t seed) { return illegal_test(catalog, seed); }});
  }
  const Isa& isa = subset != nullptr ? subset->core().isa() : catalog.isa();
  if (subset == nullptr || subset->core().traps_illegal_words) {
    const std::uint64_t commits = kNearMissesOfEach * catalog.scope().size();
    tests.push_back({"near-misses", commits, [&catalog, commits](std::uint64_t seed) {
                       return near_misses_test(catalog, seed, commits);
                     }});
  }
  tests.push_back({"one-bit-changes", kOneBitCommits, [&catalog](std::uint64_t seed) {
                     return one_bit_changes_test(catalog, seed, kOneBitCommits);
                   }});
  if (subset == nullptr && has_debug_port && isa.word_bytes > isa.bundle_slots) {
    tests.push_back({"misaligned-pc", kMisalignedCommits, [&catalog](std::uint64_t seed) {
                       return misaligned_pc_test(catalog, seed, kMisalignedCommits);
                     }});
  }
  // Last, because one of them can take all the room that a short run has for directed tests.
  for (const BuiltInProgram& built_in : built_in_programs()) {
    if (built_in.isa_name != isa.name) continue;
    const std::string name = fmt::format("programs/{}", built_in.name);
    Case program = program_case(name, parse_elf(name, built_in.elf, &isa));
    if (const auto commits = commits_within(subset, program)) {
      tests.push_back(program_test(std::move(program), *commits));
    }
  }
  return tests;
}

}  // namespace

bool register_program(const BuiltInProgram& program) {
  program_registry().push_back(program);
  std::ranges::sort(program_registry(), {}, &BuiltInProgram::name);
  return true;
}

const std::vector<BuiltInProgram>& built_in_programs() { return program_registry(); }

std::vector<PlannedTest> plan_tests(const Catalog& catalog, std::uint64_t commits,
                                    const Subset* subset) {
  const bool has_debug_port = subset == nullptr || !subset->core().reset_address;
  if (subset != nullptr && subset->is_whole()) subset = nullptr;
  std::vector<PlannedTest> tests;
  std::uint64_t planned = 0;
  for (PlannedTest& test : directed_tests(catalog, subset, has_debug_port)) {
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
  if (subset != nullptr) {
    for (PlannedTest& test : tests) keep_within(*subset, test);
  }
  return tests;
}

std::uint64_t test_seed(std::uint64_t run_seed, const Isa& isa, std::string_view test_name) {
  return derive_seed(derive_seed(run_seed, isa.name), test_name);
}

}  // namespace assay
