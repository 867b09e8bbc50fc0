// The outcomes of the probes in floats.inc.
#pragma once

#include <array>
#include <string_view>

#include "golden_model/float/float.hpp"

namespace assay::outcomes {

inline constexpr std::array<std::string_view, 3> kFloatOperands{
    "float operand a of", "float operand b of", "float operand c of"};
inline constexpr std::array<std::string_view, 7> kFloatClasses{
    "zero", "subnormal", "normal", "infinity", "quiet NaN", "signalling NaN", "unsupported"};
inline constexpr std::array<std::string_view, 4> kFloatRelations{"less", "equal", "greater",
                                                                 "unordered"};
inline constexpr std::array<std::string_view, 4> kFloatRoundings{"to nearest", "toward zero",
                                                                 "upward", "downward"};

struct FloatEvent {
  std::string_view outcome;
  fp::Events wanted;
  fp::Events unwanted = 0;
};

inline constexpr std::array<FloatEvent, 11> kFloatEvents{{
    {"invalid", fp::kInvalid, fp::kSaturated},
    {"saturated", fp::kSaturated},
    {"divide by zero", fp::kDivideByZero},
    {"overflow", fp::kOverflow},
    {"underflow", fp::kUnderflow, fp::kFlushedResult},
    {"tiny and exact", fp::kTiny, fp::kInexact},
    {"flushed result", fp::kFlushedResult},
    {"cancelled", fp::kCancelled},
    {"rounded toward zero", fp::kInexact, fp::kRoundedAway | fp::kFlushedResult},
    {"rounded away", fp::kRoundedAway},
    {"tie", fp::kTie},
}};

}  // namespace assay::outcomes
