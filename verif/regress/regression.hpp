// Runs the planned tests of some cores in several processes.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "verif/regress/plan.hpp"
#include "verif/regress/results.hpp"

namespace assay {

class Journal;

struct RegressOptions {
  std::vector<const CoreType*> cores;
  std::uint64_t seed = 1;
  std::uint64_t instructions = 0;
  int jobs = 1;
  int shard = 1;
  int shards = 1;
  std::vector<std::string> test_patterns;  // If there are any, only tests that match one run.
  std::uint64_t hang_limit = SimulationOptions::kDefaultHangLimit;
  unsigned time_limit = 0;  // For one test, in seconds, unless it is 0.
  bool resume = false;      // From the journal in `out`, if there is one.
  Path out;
  std::string command = "assay";  // As a shell word, for the commands that results quote.
};

struct Progress {
  std::string_view core;
  std::size_t tests_done;
  std::size_t tests;
  std::size_t failed;
  std::uint64_t instructions;
};

class Regression {
 public:
  // Plans the tests. Throws InputError if a pattern matches none, or if the run to resume is
  // another.
  explicit Regression(RegressOptions options);

  // Stops early on Ctrl-C. Saves a repro and waves for each bug in the out folder. `show` is called
  // ten times a second.
  void run(const std::function<void(const Progress&)>& show);
  // Gives the same results from the journals of shards. Throws InputError if one is unfinished.
  void merge(std::span<const Path> shards);
  [[nodiscard]] const Results& results() const { return results_; }

 private:
  void restore(std::span<const Path> folders);
  void run_core(std::size_t index, Journal& journal,
                const std::function<void(const Progress&)>& show);

  RegressOptions options_;
  Results results_;
  std::vector<std::vector<PlannedTest>> plans_;  // By core, and in step with its results.
};

}  // namespace assay
