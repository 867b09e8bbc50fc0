// Runs the regression's tests on the mutants of one core, each as far as its first failure.
// The request is JSON on stdin, and the results are JSON on stdout. regression.py is the caller.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <iostream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <span>

#include "verif/cases/runner.hpp"
#include "verif/cores/core_device.hpp"
#include "verif/lockstep/lockstep.hpp"
#include "verif/regress/plan.hpp"

namespace assay {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kNever = SIZE_MAX;

struct Mutant {
  int number;
  std::size_t failed_test = kNever;  // The earliest, whichever thread gets there first.
  std::uint64_t agreed = 0;          // Instructions of that test.
  std::string failure;
  bool changes_timing = false;
};

using Group = std::span<Mutant* const>;

// Each case powers up a new instance of the core, which reads this.
thread_local Group selected_mutants;

struct TestRun {
  std::uint64_t instructions = 0;
  std::uint64_t cycles = 0;
  std::optional<Failure> failure;
};

TestRun run_test(const CoreType& type, Group mutants, const Stimulus& stimulus) {
  selected_mutants = mutants;
  CoreDevice core(type);
  Lockstep lockstep(core, OnForbidden::kThrow);
  TestRun run;
  for (const Case& one : stimulus.cases) {
    Outcome outcome = run_case(lockstep, one);
    run.instructions += outcome.retired;
    run.failure = std::move(outcome.failure);
    if (run.failure) break;
  }
  run.cycles = core.bench().cycles();
  return run;
}

class Campaign {
 public:
  explicit Campaign(const Json& request)
      : core_(all_cores().front()),
        catalog_(Subset::of(core_).make_catalog()),
        seed_(request.at("seed")),
        plan_(plan_tests(*catalog_, request.at("instructions"), &Subset::of(core_))) {
    // A directed test spends most of its cycles on loading state, so random tests kill sooner.
    std::ranges::stable_partition(
        plan_, [](const PlannedTest& test) { return test.name.starts_with("random/"); });
    instructions_.resize(plan_.size());
    for (const int number : request.at("mutants")) mutants_.push_back({number});
  }

  void work() {
    for (std::size_t test = next_test_++; test < plan_.size(); test = next_test_++) run(test);
  }

  [[nodiscard]] Json results() const {
    std::vector<std::uint64_t> before{0};
    for (const std::uint64_t count : instructions_) before.push_back(before.back() + count);
    Json mutants = Json::array();
    for (const Mutant& mutant : mutants_) {
      Json& entry = mutants.emplace_back();
      entry["number"] = mutant.number;
      entry["changes_timing"] = mutant.changes_timing;
      if (mutant.failed_test == kNever) continue;
      entry["test"] = plan_[mutant.failed_test].name;
      entry["instructions"] = before[mutant.failed_test] + mutant.agreed;
      entry["failure"] = mutant.failure;
    }
    return {{"instructions", before.back()}, {"mutants", mutants}};
  }

 private:
  struct Trial {
    std::size_t test;
    const Stimulus& stimulus;
    std::uint64_t unmutated_cycles;
  };

  void run(std::size_t index) {
    const PlannedTest& test = plan_[index];
    const Stimulus stimulus = test.make(test_seed(seed_, core_.isa(), test.name));
    const TestRun unmutated = run_test(core_, {}, stimulus);
    if (unmutated.failure) {
      next_test_ = plan_.size();
      throw std::runtime_error(
          fmt::format("the unmutated core fails {}: {}", test.name, unmutated.failure->text()));
    }
    instructions_[index] = unmutated.instructions;

    const Trial trial{index, stimulus, unmutated.cycles};
    for (const bool changes_timing : {false, true}) {
      search(trial, alive_before(index, changes_timing), changes_timing);
    }
  }

  std::vector<Mutant*> alive_before(std::size_t test, bool changes_timing) {
    const std::scoped_lock lock(mutex_);
    std::vector<Mutant*> alive;
    for (Mutant& mutant : mutants_) {
      if (mutant.failed_test > test && mutant.changes_timing == changes_timing) {
        alive.push_back(&mutant);
      }
    }
    return alive;
  }

  // Most mutants that are still alive pass a test, so they run it all at once. A group that shows
  // something new is halved until one mutant shows it alone.
  void search(const Trial& trial, Group group, bool changes_timing) {
    if (group.empty()) return;
    const TestRun run = run_test(core_, group, trial.stimulus);
    if (!run.failure && (changes_timing || run.cycles == trial.unmutated_cycles)) return;
    if (group.size() > 1) {
      search(trial, group.first(group.size() / 2), changes_timing);
      search(trial, group.subspan(group.size() / 2), changes_timing);
      return;
    }
    const std::scoped_lock lock(mutex_);
    Mutant& mutant = *group.front();
    if (trial.test > mutant.failed_test) return;
    if (run.failure) {
      mutant = {mutant.number, trial.test, run.instructions, run.failure->headline};
    } else {
      mutant.changes_timing = true;
    }
  }

  const CoreType& core_;
  std::unique_ptr<Catalog> catalog_;
  std::uint64_t seed_;
  std::vector<PlannedTest> plan_;
  std::vector<std::uint64_t> instructions_;  // By test.
  std::vector<Mutant> mutants_;
  std::mutex mutex_;  // For the results in mutants_.
  std::atomic<std::size_t> next_test_ = 0;
};

}  // namespace
}  // namespace assay

extern "C" int assay_is_selected(int mutant) {
  return static_cast<int>(
      std::ranges::count(assay::selected_mutants, mutant, &assay::Mutant::number));
}

int main() {
  try {
    const auto request = assay::Json::parse(std::cin);
    assay::Campaign campaign(request);
    std::vector<std::future<void>> jobs(request.at("jobs").get<std::size_t>());
    for (auto& job : jobs) job = std::async(std::launch::async, [&] { campaign.work(); });
    for (auto& job : jobs) job.get();
    std::cout << campaign.results() << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
