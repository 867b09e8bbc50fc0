// Asks Z3 about the symbolic body of one instruction.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "verif/coverage/catalog.hpp"

namespace assay {

using SlotValues = std::vector<std::pair<int, std::uint32_t>>;

// Every question assumes a legal word and inputs that are not forbidden. The limit on each is
// counted in Z3's steps and not in time, so the answers are the same on every run.
class Solver {
 public:
  enum class Verdict : std::uint8_t { kReached, kUnreachable, kUndecided };
  struct Answer {
    Verdict verdict;
    Word word = 0;
    SlotValues registers;
  };

  Solver(const Catalog& catalog, const Instruction& instruction);
  ~Solver();

  // `bin` counts within the instruction.
  Answer reach(int bin);
  // The bits of a word that it can really read or write in a register group. Unless Z3 can decide,
  // these are the catalog's.
  std::uint32_t readable_bits(int group);
  std::uint32_t writable_bits(int group);

 private:
  class Problem;
  std::unique_ptr<Problem> problem_;
};

}  // namespace assay
