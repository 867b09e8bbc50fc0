// Runs the planned tests of some cores on several threads.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "verif/regress/plan.hpp"
#include "verif/regress/results.hpp"

namespace assay {

struct RegressOptions {
  std::vector<const CoreType*> cores;
  std::uint64_t seed = 1;
  std::uint64_t instructions = 0;
  int jobs = 1;
  int shard = 1;
  int shards = 1;
  std::vector<std::string> test_patterns;  // If there are any, only tests that match one run.
  std::uint64_t hang_limit = SimulationOptions::kDefaultHangLimit;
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
  // Plans the tests. Throws InputError if a pattern matches none.
  explicit Regression(RegressOptions options);

  // Stops early, between tests, on Ctrl-C. Saves a repro and waves for each bug in the out folder.
  // `show` is called on this thread, ten times a second.
  void run(const std::function<void(const Progress&)>& show);
  [[nodiscard]] const Results& results() const { return results_; }

 private:
  void run_core(std::size_t index, const std::function<void(const Progress&)>& show);

  RegressOptions options_;
  Results results_;
  std::vector<std::vector<PlannedTest>> plans_;  // By core, and in step with its results.
};

}  // namespace assay
