// Asks Z3 about the symbolic body of one instruction.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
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

  enum class Effort : std::uint8_t { kQuick, kThorough };
  // `bin` counts within the instruction.
  Answer reach(int bin, Effort effort);

  enum class Access : std::uint8_t { kRead, kWrite };
  // Which of `bits` it can read or write in some of these slots. Those that Z3 cannot decide are
  // included.
  std::uint32_t accessible_bits(Access access, std::span<const int> slots, std::uint32_t bits);

 private:
  class Problem;
  std::unique_ptr<Problem> problem_;
  std::unique_ptr<Problem> relaxed_;  // Made when the other is too hard.
};

}  // namespace assay
