// Floating-point operands that lean toward the corners of an operation: special values, the ends of
// the range, cancellation, ties and the limits of integers.
#pragma once

#include <optional>
#include <vector>

#include "golden_model/float/float.hpp"
#include "golden_model/model/effects.hpp"
#include "golden_model/model/random.hpp"

namespace assay {

// If `first` is given, it is operand a, and the others are drawn to suit it.
fp::Operands float_operands(Random& random, const fp::Operation& operation,
                            std::optional<Word> first = std::nullopt);

// Register writes that give such operands to an operation that a body has made.
std::vector<WordWrite> redraw_floats(Random& random, const FloatUse& use);

}  // namespace assay
