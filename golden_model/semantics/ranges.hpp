// Interval arithmetic, which gives each symbolic value its width.
#pragma once

#include <optional>

#include "golden_model/semantics/operations.hpp"

namespace assay {

struct Range {
  Wide low;
  Wide high;
};

inline constexpr Wide kWideMax = static_cast<Wide>(~Word{0} >> 1);
inline constexpr Range kWholeRange{-kWideMax - 1, kWideMax};

int signed_bits(Range range);

// Bounds the result of an operation. Nothing if it may not fit in 128 bits.
std::optional<Range> result_range(Op op, Range a, Range b, Range c);

}  // namespace assay
