#include "verif/regress/worker.hpp"

#include "verif/cases/runner.hpp"

namespace assay {
namespace {

// Shrinking a hang waits for it hundreds of times.
constexpr std::uint64_t kHangLimitToShrink = 500;

}  // namespace

Worker::Worker(const CoreType& core, const Catalog& catalog, const SimulationOptions& options)
    : catalog_(catalog), core_(core, options), lockstep_(core_, OnForbidden::kThrow) {}

TestCoverage Worker::run(const PlannedTest& test, TestResult& result) {
  Stimulus stimulus = test.make(result.seed);
  Coverage coverage(catalog_);
  std::size_t hits_that_count = 0;
  result.status = TestResult::Status::kPassed;
  for (const Case& one : stimulus.cases) {
    const std::uint64_t cycles_before = core_.bench().cycles();
    coverage.break_sequence();
    lockstep_.checker().set_observer(&coverage);
    Outcome outcome = run_case(lockstep_, one);
    lockstep_.checker().set_observer(nullptr);
    result.instructions += outcome.retired;
    result.cycles += core_.bench().cycles() - cycles_before;
    if (!outcome.failure) {
      hits_that_count = coverage.hits().size();
    } else if (outcome.failure->kind == Failure::Kind::kInterrupted) {
      result.status = TestResult::Status::kNotRun;
      break;
    } else {
      result.status = TestResult::Status::kFailed;
      result.finding = std::make_unique<Finding>(investigate(one, std::move(*outcome.failure)));
      break;
    }
  }
  coverage.truncate(hits_that_count);
  return {coverage.hits(), std::move(stimulus.unreachable)};
}

Finding Worker::investigate(const Case& test, Failure failure) {
  Finding finding{std::move(failure)};
  if (finding.failure.blames_core()) {
    CoreDevice impatient(
        core_.type(),
        {.hang_limit = std::min(kHangLimitToShrink, core_.bench().options().hang_limit)});
    Lockstep impatient_lockstep(impatient);
    finding.repro =
        shrink(finding.failure.kind == Failure::Kind::kHang ? impatient_lockstep : lockstep_, test,
               finding.failure);
  }
  if (finding.repro) {
    if (Outcome confirmed = run_case(lockstep_, finding.repro->test); confirmed.failure) {
      finding.repro->failure = std::move(*confirmed.failure);
      finding.diagnosis = diagnose(lockstep_, *finding.repro);
      return finding;
    }
    finding.repro.reset();
  }

  finding.diagnosis.cause = rough_cause(finding.failure);
  if (test.expected) {
    // No transfer takes less than a cycle, so lists as long as the run hold all of its delays.
    const std::uint64_t cycles_before = core_.bench().cycles();
    run_case(lockstep_, test);
    finding.repro = Repro{test, finding.failure};
    finding.repro->test.start.timing =
        test.start.timing.as_lists(core_.bench().cycles() - cycles_before + 1);
  }
  return finding;
}

}  // namespace assay
