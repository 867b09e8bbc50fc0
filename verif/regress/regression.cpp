#include "verif/regress/regression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>

#include "verif/cases/interrupt.hpp"
#include "verif/regress/bugs.hpp"
#include "verif/regress/worker.hpp"

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kProgressPeriod{100};

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

// The result does not depend on the order in which tests finish.
void merge_bins(std::vector<BinResult>& bins, std::size_t test, const TestCoverage& coverage) {
  for (const int bin : coverage.unreachable) {
    bins[bin].status = std::max(bins[bin].status, BinResult::Status::kUnreachable);
  }
  for (const auto& [bin, step] : coverage.hits) {
    if (bins[bin].status != BinResult::Status::kHit || test < bins[bin].test) {
      bins[bin] = {BinResult::Status::kHit, test, step};
    }
  }
}

}  // namespace

Regression::Regression(RegressOptions options)
    : options_(std::move(options)),
      results_{options_.seed, options_.instructions, options_.shard, options_.shards} {
  std::vector<std::string> unmatched = options_.test_patterns;
  for (const CoreType* core : options_.cores) {
    const Subset& subset = Subset::of(*core);
    CoreResult& result = results_.cores.emplace_back(core, subset.make_catalog());
    result.bins.resize(result.catalog->bins());
    std::vector<PlannedTest>& plan = plans_.emplace_back();
    int shard = 0;
    for (PlannedTest& test : plan_tests(*result.catalog, options_.instructions, &subset)) {
      const auto matches = [&](const std::string& pattern) { return test.matches(pattern); };
      std::erase_if(unmatched, matches);
      if (!options_.test_patterns.empty() && std::ranges::none_of(options_.test_patterns, matches))
        continue;
      shard = (shard % options_.shards) + 1;
      if (shard != options_.shard) continue;
      result.tests.push_back({test.name, test_seed(options_.seed, core->isa(), test.name)});
      plan.push_back(std::move(test));
    }
  }
  if (!unmatched.empty()) {
    throw InputError(
        fmt::format("--test: no test of this run matches {}", in_quotes(unmatched.front())));
  }
}

void Regression::run(const std::function<void(const Progress&)>& show) {
  for (std::size_t index = 0; index < plans_.size(); ++index) {
    const Clock::time_point start = Clock::now();
    run_core(index, show);
    results_.cores[index].bugs = collect_bugs(results_.cores[index], options_);
    results_.cores[index].seconds = seconds_since(start);
  }
}

void Regression::run_core(std::size_t index, const std::function<void(const Progress&)>& show) {
  CoreResult& result = results_.cores[index];
  const std::vector<PlannedTest>& plan = plans_[index];
  std::atomic<std::size_t> next_test = 0;
  std::mutex mutex;  // For the bins and the progress.
  Progress progress{.core = result.core->name, .tests = plan.size()};

  const auto work = [&](int job) {
    SimulationOptions simulation{.hang_limit = options_.hang_limit};
    if (result.core->has_coverage) {
      simulation.coverage_file =
          options_.out / fmt::format("coverage-{}-{}.dat", result.core->name, job);
    }
    Worker worker(*result.core, *result.catalog, simulation);
    for (std::size_t i = 0; !interrupted() && (i = next_test++) < plan.size();) {
      TestResult& test = result.tests[i];
      const Clock::time_point start = Clock::now();
      const TestCoverage coverage = worker.run(plan[i], test);
      test.seconds = seconds_since(start);

      const std::scoped_lock lock(mutex);
      merge_bins(result.bins, i, coverage);
      ++progress.tests_done;
      progress.failed += test.status == TestResult::Status::kFailed ? 1 : 0;
      progress.instructions += test.instructions;
    }
    worker.finish();
  };

  std::vector<std::future<void>> jobs;
  for (int job = 0; job < options_.jobs && std::cmp_less(job, plan.size()); ++job) {
    jobs.push_back(std::async(std::launch::async, work, job));
  }
  for (std::future<void>& job : jobs) {
    while (job.wait_for(kProgressPeriod) != std::future_status::ready) {
      const std::scoped_lock lock(mutex);
      show(progress);
    }
    job.get();
  }
}

}  // namespace assay
