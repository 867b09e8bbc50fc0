// Random values that lean toward the corners where arithmetic goes wrong.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "golden_model/model/random.hpp"
#include "sim/device.hpp"
#include "verif/stimulus/family.hpp"

namespace assay {

// Of 1 to 64 bits.
std::uint64_t corner_value(Random& random, int bits);

// Register values for the operands of one instruction. Some corners need all of them to be extreme
// at once, or two to be nearly equal, so they are not drawn one by one.
class WordSource {
 public:
  enum class Mix : std::uint8_t { kOneInstruction, kWholeState };
  WordSource(const Isa& isa, Random& random, Mix mix = Mix::kOneInstruction);

  // The words of the register, which last until the next call.
  std::span<const std::uint32_t> next(const Register& reg);
  // An operand that keeps its value, for the next to resemble.
  void follow(std::span<const std::uint32_t> words);

 private:
  static constexpr int kMostWords = 64;

  void choose_lanes();
  std::uint32_t one_word(std::uint32_t other);
  std::uint64_t one_lane(std::uint64_t other);
  void draw_lanes(int words);

  const Isa& isa_;
  const Family* family_;
  Random& random_;
  Mix mix_;
  bool is_extreme_ = false;  // Every lane is at an end of its range.
  bool is_narrow_ = false;   // Registers of two words hold one, sign-extended.
  int lane_bits_ = 0;        // Of a register of several words, and of an extreme one of one word.
  std::array<std::uint32_t, kMostWords> last_{};
};

// Random registers, memory and pc, with no code yet and no delays.
Start random_start(const Isa& isa, Random& random);

}  // namespace assay
