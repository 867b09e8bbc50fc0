#include "verif/board/board_runner.hpp"

#include "sim/board/attended_core.hpp"
#include "verif/board/rehearsal.hpp"
#include "verif/cases/interrupt.hpp"
#include "verif/lockstep/lockstep.hpp"

namespace assay {
namespace {

// Enough of the smallest cases to fill the link's window twice.
constexpr std::size_t kMostLaunched = 16;

Outcome run_in_lockstep(Device& core, const Subset& subset, const BoardJob& job) {
  RunOptions options = job.options;
  // The runner's own looks at Ctrl-C are too far apart for a serial line.
  options.sink = [&](const Retirement& commit) {
    if (interrupted()) throw CheckFailed({Failure::Kind::kInterrupted, "interrupted"});
    if (commit.trap == Trap::kIllegal) subset.require(commit.pc, commit.bits);
  };
  Lockstep lockstep(core, job.on_forbidden);
  return run_case(lockstep, job.test, options);
}

}  // namespace

Outcome BoardRunner::attend(const BoardJob& job, const Forecast& forecast) {
  bridge_.finish();
  AttendedCore core(bridge_, core_, forecast);
  Outcome outcome = run_in_lockstep(core, subset_, job);
  bridge_.abandon();
  return outcome;
}

void BoardRunner::judge_oldest() {
  while (!launched_.front().core->is_answered()) bridge_.take_reply();
  const Launched oldest = std::move(launched_.front());
  launched_.pop_front();
  Outcome outcome;
  try {
    outcome = run_in_lockstep(*oldest.core, subset_, oldest.job);
  } catch (const OffScript&) {
    outcome = attend(oldest.job, oldest.forecast);
  }
  oldest.job.on_outcome(oldest.job.test, outcome);
}

void BoardRunner::submit(BoardJob job) {
  Forecast forecast = rehearse(job.test, job.options.limit);
  auto core = std::make_unique<ScriptedCore>(bridge_, core_, forecast);
  if (core->launch(job.test.start)) {
    launched_.push_back({std::move(job), std::move(forecast), std::move(core)});
    if (launched_.size() > kMostLaunched) judge_oldest();
  } else {
    finish();
    job.on_outcome(job.test, attend(job, forecast));
  }
}

void BoardRunner::finish() {
  bridge_.flush();
  while (!launched_.empty()) judge_oldest();
}

}  // namespace assay
