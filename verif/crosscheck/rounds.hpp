// How a check spends its count: in batches for the judge, and on each instruction in turn.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "golden_model/model/random.hpp"
#include "verif/crosscheck/crosscheck.hpp"

namespace assay {

// Passes the size of each batch to `run`.
void in_batches(const Crosscheck& check, const std::function<void(std::size_t size)>& run);

// Deals the scope again and again in shuffled order, and notes how far each instruction got.
class Rounds {
 public:
  enum class Reached : std::uint8_t { kNoTurn, kCannotRun, kKnownFault, kJudged };

  Rounds(const Catalog& catalog, Random& random)
      : catalog_(catalog), random_(random), reached_(catalog.isa().instructions.size()) {}

  const Instruction& next();
  void note(const Instruction& instruction, Reached reached);
  void list_unjudged(Tally& tally) const;

 private:
  const Catalog& catalog_;
  Random& random_;
  std::vector<const Instruction*> left_;
  std::vector<Reached> reached_;  // By index.
};

}  // namespace assay
