// One worker's core and model: runs a test in lockstep, and shrinks it if it fails.
#pragma once

#include "verif/cores/core_device.hpp"
#include "verif/coverage/coverage.hpp"
#include "verif/regress/plan.hpp"
#include "verif/regress/results.hpp"

namespace assay {

struct TestCoverage {
  std::vector<Coverage::FirstHit> hits;
  std::vector<int> unreachable;
};

class Worker {
 public:
  Worker(const CoreType& core, const Catalog& catalog, const SimulationOptions& options);

  // Fills in `result`, which has the seed. Ctrl-C may leave it as not run.
  TestCoverage run(const PlannedTest& test, TestResult& result);
  void finish() { core_.bench().finish(); }

 private:
  Finding investigate(const Case& test, Failure failure);

  const Catalog& catalog_;
  CoreDevice core_;
  Lockstep lockstep_;
};

}  // namespace assay
