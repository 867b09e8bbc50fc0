// Runs cases on a board in lockstep with the model, with many short ones on the line at once.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "sim/board/scripted_core.hpp"
#include "sim/model_device.hpp"
#include "verif/cases/runner.hpp"
#include "verif/cores/subset.hpp"

namespace assay {

struct BoardJob {
  Case test;
  RunOptions options;
  OnForbidden on_forbidden = OnForbidden::kRunOn;
  std::function<void(const Case&, const Outcome&)> on_outcome;
};

// After a LinkError, neither this nor the bridge may be used again.
class BoardRunner {
 public:
  // The bridge is connected, to a core with this subset of the ISA of every case.
  BoardRunner(Bridge& bridge, const Subset& subset)
      : bridge_(bridge), subset_(subset), core_{subset.isa(), subset.slots()} {}

  // Outcomes come in the order of their jobs, during this call or a later one.
  void submit(BoardJob job);
  void finish();

 private:
  struct Launched {
    BoardJob job;
    Forecast forecast;
    std::unique_ptr<ScriptedCore> core;
  };

  void judge_oldest();
  Outcome attend(const BoardJob& job, const Forecast& forecast);

  Bridge& bridge_;
  const Subset& subset_;
  BoardIsa core_;
  std::deque<Launched> launched_;
};

}  // namespace assay
