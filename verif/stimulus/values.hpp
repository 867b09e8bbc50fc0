// Random values that lean toward the corners where arithmetic goes wrong.
#pragma once

#include <cstdint>

#include "golden_model/model/random.hpp"
#include "sim/device.hpp"

namespace assay {

// Of 1 to 64 bits.
std::uint64_t corner_value(Random& random, int bits);

// Register words for the operands of one instruction. Some corners need all of them to be extreme
// at once, or two to be nearly equal, so they are not drawn one by one.
class WordSource {
 public:
  explicit WordSource(Random& random);

  std::uint32_t next();
  // An operand that keeps its value, for the next to resemble.
  void follow(std::uint32_t word) { last_ = word; }

 private:
  Random& random_;
  int lane_bits_;  // Unless this is 0, every lane of this width is at an end of its range.
  std::uint32_t last_ = 0;
};

// Random registers, memory and pc, with no code yet and no delays.
Start random_start(const Isa& isa, Random& random);

}  // namespace assay
