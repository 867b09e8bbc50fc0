// Random values that lean toward the corners where arithmetic goes wrong.
#pragma once

#include <cstdint>

#include "golden_model/model/random.hpp"
#include "sim/device.hpp"

namespace assay {

// Of 1 to 64 bits.
std::uint64_t corner_value(Random& random, int bits);
// A register word: corners of the whole, or of its 8- or 16-bit lanes, or a close relative of
// `other`.
std::uint32_t corner_word(Random& random, std::uint32_t other);

// Random registers, memory and pc, with no code yet and no delays.
Start random_start(const Isa& isa, Random& random);

}  // namespace assay
