#include "verif/regress/regression.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <chrono>
#include <map>

#include "verif/cases/interrupt.hpp"
#include "verif/regress/bugs.hpp"
#include "verif/regress/journal.hpp"
#include "verif/regress/worker_process.hpp"

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kProgressPeriod{100};

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

// The result does not depend on the order in which tests finish.
void enter(CoreResult& result, std::size_t test, TestRecord record) {
  for (const int bin : record.coverage.unreachable) {
    BinResult::Status& status = result.bins.at(bin).status;
    status = std::max(status, BinResult::Status::kUnreachable);
  }
  for (const auto& [bin, step] : record.coverage.hits) {
    BinResult& first = result.bins.at(bin);
    if (first.status != BinResult::Status::kHit || test < first.test) {
      first = {BinResult::Status::kHit, test, step};
    }
  }
  record.result.seed = result.tests[test].seed;
  result.tests[test] = std::move(record.result);
}

// Hands the tests of one core that have not run to workers, in the order of the plan.
class WorkerPool {
 public:
  WorkerPool(const CoreResult& result, const std::vector<PlannedTest>& plan,
             const RegressOptions& options)
      : result_(result), plan_(plan), options_(options), workers_(options.jobs) {
    for (std::size_t job = 0; job < workers_.size(); ++job) start_next(job);
  }

  [[nodiscard]] bool is_busy() const {
    return std::ranges::count(workers_, nullptr, &std::unique_ptr<WorkerProcess>::get) !=
           std::ssize(workers_);
  }

  // Waits for tests to end, up to kProgressPeriod.
  void collect(const std::function<void(std::size_t test, TestRecord)>& take) {
    const bool must_stop = interrupted() && !std::exchange(is_stopping_, true);
    std::vector<pollfd> sockets;
    for (const auto& worker : workers_) {
      if (worker && must_stop) worker->interrupt();
      sockets.push_back({worker ? worker->descriptor() : -1, POLLIN, 0});
    }
    poll(sockets.data(), sockets.size(), kProgressPeriod.count());
    for (std::size_t job = 0; job < workers_.size(); ++job) {
      if (sockets[job].revents == 0) {
        if (workers_[job]) workers_[job]->kill_if_overdue();
        continue;
      }
      const std::size_t test = workers_[job]->test();
      TestRecord record = workers_[job]->collect();
      const bool has_died = workers_[job]->has_died();
      if (has_died || record.result.status == Status::kNotRun) workers_[job].reset();
      // What stops the run may kill a worker too, and that is no fault of its test.
      if (record.result.status == Status::kNotRun || (has_died && interrupted())) continue;
      start_next(job);
      take(test, std::move(record));
    }
  }

 private:
  using Status = TestResult::Status;

  void start_next(std::size_t job) {
    while (next_ < plan_.size() && result_.tests[next_].status != Status::kNotRun) ++next_;
    std::unique_ptr<WorkerProcess>& worker = workers_[job];
    if (next_ == plan_.size() || interrupted()) return worker.reset();
    if (!worker) {
      SimulationOptions simulation{.hang_limit = options_.hang_limit};
      if (result_.core->has_coverage) {
        simulation.coverage_file =
            options_.out / fmt::format("coverage-{}-{}.dat", result_.core->name, job);
      }
      worker = std::make_unique<WorkerProcess>(
          WorkerProcess::Job{result_, plan_, simulation, options_.time_limit});
    }
    worker->start(next_++);
  }

  const CoreResult& result_;
  const std::vector<PlannedTest>& plan_;
  const RegressOptions& options_;
  std::vector<std::unique_ptr<WorkerProcess>> workers_;  // Null unless it is in a test.
  std::size_t next_ = 0;
  bool is_stopping_ = false;
};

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
  if (!options_.resume || !Journal::is_in(options_.out)) return;
  const RegressOptions earlier = Journal::read_options(options_.out);
  std::string difference = first_difference(options_, earlier);
  if (difference.empty() && options_.shard != earlier.shard) {
    difference = fmt::format("shard {} against {}", options_.shard, earlier.shard);
  }
  if (!difference.empty()) {
    throw InputError(
        fmt::format("--resume: {} holds another run: {}", options_.out.string(), difference));
  }
  restore({&options_.out, 1});
}

void Regression::restore(std::span<const Path> folders) {
  // By the names of a core and a test.
  std::map<std::pair<std::string, std::string>, std::pair<CoreResult*, std::size_t>> places;
  for (CoreResult& result : results_.cores) {
    for (std::size_t test = 0; test < result.tests.size(); ++test) {
      places[{std::string(result.core->name), result.tests[test].name}] = {&result, test};
    }
  }
  for (const Path& folder : folders) {
    Journal::read_records(folder, [&](TestRecord record) {
      const auto place = places.find({record.core, record.result.name});
      if (place == places.end()) throw InputError("this run has no such test");
      const auto [result, test] = place->second;
      result->seconds += record.result.seconds;
      enter(*result, test, std::move(record));
    });
  }
}

void Regression::merge(std::span<const Path> shards) {
  std::map<std::size_t, Path> folders;  // By shard, from 0.
  for (const Path& folder : shards) folders[Journal::read_options(folder).shard - 1] = folder;
  restore(shards);
  for (const CoreResult& result : results_.cores) {
    const auto missing =
        std::ranges::find(result.tests, TestResult::Status::kNotRun, &TestResult::status);
    if (missing == result.tests.end()) continue;
    const Path& folder = folders.at((missing - result.tests.begin()) % shards.size());
    throw InputError(fmt::format("{} is unfinished: {} has not run on {}; go on with --resume",
                                 folder.string(), missing->name, result.core->name));
  }
  for (CoreResult& result : results_.cores) result.bugs = collect_bugs(result, options_);
}

void Regression::run(const std::function<void(const Progress&)>& show) {
  Journal journal(options_);
  for (std::size_t index = 0; index < plans_.size(); ++index) {
    const Clock::time_point start = Clock::now();
    run_core(index, journal, show);
    results_.cores[index].bugs = collect_bugs(results_.cores[index], options_);
    results_.cores[index].seconds += seconds_since(start);
  }
}

void Regression::run_core(std::size_t index, Journal& journal,
                          const std::function<void(const Progress&)>& show) {
  CoreResult& result = results_.cores[index];
  Progress progress{.core = result.core->name, .tests = result.tests.size()};
  const auto count = [&](const TestResult& test) {
    progress.tests_done += test.status != TestResult::Status::kNotRun ? 1 : 0;
    progress.failed += test.status == TestResult::Status::kFailed ? 1 : 0;
    progress.instructions += test.instructions;
  };
  std::ranges::for_each(result.tests, count);

  Clock::time_point shown = Clock::now();
  for (WorkerPool pool(result, plans_[index], options_); pool.is_busy();) {
    pool.collect([&](std::size_t test, TestRecord record) {
      journal.add(record);
      count(record.result);
      enter(result, test, std::move(record));
    });
    if (Clock::now() - shown < kProgressPeriod) continue;
    show(progress);
    shown = Clock::now();
  }
}

}  // namespace assay
