// A short test in a form that can be edited: a state, and the instructions that run from it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "verif/cases/case.hpp"
#include "verif/lockstep/checker.hpp"

namespace assay {

struct Draft {
  Start start;              // Its memory holds data alone.
  std::vector<Word> words;  // Instructions, packets or bundles.

  // Lays the words out afresh. Nothing if they no longer make a legal case.
  [[nodiscard]] std::optional<Case> build(const Isa& isa) const;
  // Without some words. With `keep_results`, the registers that they wrote start with those values.
  [[nodiscard]] Draft without(const Isa& isa, std::size_t first, std::size_t count,
                              bool keep_results) const;
  // With simpler code at `index`. Registers start with the results that it no longer gives.
  [[nodiscard]] Draft with_results_of(const Isa& isa, std::size_t index, Word code) const;
};

// Keeps the last steps of a run, each with the state before it.
class Recorder : public StepObserver {
 public:
  static constexpr std::uint64_t kLongestWindow = 256;

  // For a run that fails after `agreed` commits.
  explicit Recorder(std::uint64_t agreed) : agreed_(agreed) {}

  void observe(const Machine& machine, const Step& step, const Observation& seen) override;
  // Adds steps that the core had yet to commit, which a failure may need in the pipeline.
  void run_ahead(Machine& machine, const CodeRange& range, int steps);

  // The last `before` steps that agreed, and the `after` that follow, as far as there are any.
  [[nodiscard]] Draft window(std::uint64_t before, std::uint64_t after) const;

 private:
  struct Recorded {
    Address pc;
    Word word;
    std::vector<std::uint32_t> registers;
    std::vector<Segment> blocks;  // That it accesses.
  };

  std::uint64_t agreed_;
  std::uint64_t seen_ = 0;
  std::vector<Recorded> steps_;
  std::size_t agreed_steps_ = 0;  // Of steps_.
};

}  // namespace assay
