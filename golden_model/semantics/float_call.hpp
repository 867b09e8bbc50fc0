// A call of the floating-point library with all its parts as integers, as a body or a Spec has
// them.
#pragma once

#include <bit>

#include "golden_model/float/float.hpp"

namespace assay::fp {

// The result is below this bit, and the events are from here up.
inline constexpr int kEventsLsb = 96;

// Where the fields of a Mode are.
inline constexpr int kFlushOperandsBit = 3;
inline constexpr int kFlushResultsBit = 4;
inline constexpr int kPrecisionLsb = 8;
inline constexpr int kRangeLsb = 16;
inline constexpr int kScaleLsb = 32;

inline Wide as_integer(const Operation& operation) { return std::bit_cast<Wide>(operation); }

Wide call(Wide operation, Wide mode, Wide a, Wide b, Wide c);

}  // namespace assay::fp
