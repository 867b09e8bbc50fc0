// IEEE 754 arithmetic on bit patterns. It computes with integers alone, so the state of the host's
// floating-point unit does not matter. docs/floating-point.md is its manual.
#pragma once

#include <array>
#include <string_view>

#include "golden_model/float/operation.hpp"
#include "golden_model/model/basics.hpp"

namespace assay::fp {

enum class Rounding : std::uint8_t { kNearestEven, kTowardZero, kUp, kDown, kNearestAway };

// What a program can change as it runs.
struct Mode {
  Rounding rounding = Rounding::kNearestEven;
  bool flush_operands = false;  // A subnormal operand counts as a zero of its sign.
  bool flush_results = false;   // A tiny result becomes one, and underflows.
  // Rounds to fewer significand or exponent bits than the format has, unless they are 0.
  int precision = 0;
  int range = 0;
  int scale = 0;  // The result is multiplied by 2^scale before it is rounded.
};

// What happened in an operation. The first five are the flags of IEEE 754 with no trap enabled.
using Events = unsigned;
inline constexpr Events kInexact = 1 << 0;
inline constexpr Events kUnderflow = 1 << 1;
inline constexpr Events kOverflow = 1 << 2;
inline constexpr Events kDivideByZero = 1 << 3;
inline constexpr Events kInvalid = 1 << 4;
inline constexpr Events kFlags = (1 << 5) - 1;
inline constexpr Events kTiny = 1 << 5;  // Exact or not.
inline constexpr Events kRoundedAway = 1 << 6;
inline constexpr Events kTie = 1 << 7;
inline constexpr Events kCancelled = 1 << 8;          // Terms that are not zero sum to zero.
inline constexpr Events kSaturated = 1 << 9;          // Too large for an integer, and so invalid.
inline constexpr Events kSubnormalOperand = 1 << 10;  // Flushed or not.
inline constexpr Events kFlushedResult = 1 << 11;
inline constexpr int kEventBits = 12;

enum class Relation : std::uint8_t { kLess, kEqual, kGreater, kUnordered };

// With an explicit leading bit, any finite value that is neither normal nor all zeros is subnormal,
// and an infinity or NaN without that bit is unsupported: an invalid operand.
enum class Class : std::uint8_t {
  kZero,
  kSubnormal,
  kNormal,
  kInfinity,
  kQuietNan,
  kSignallingNan,
  kUnsupported
};

using Operands = std::array<Word, 3>;

struct Result {
  Word bits;
  Events events;

  bool operator==(const Result&) const = default;
};

// Bits of an operand above its format are ignored.
Result compute(const Operation& operation, const Mode& mode, const Operands& operands);

// The events that some operands and modes cause. `narrows` allows precision, range and scale.
Events possible_events(const Operation& operation, bool flushes, bool narrows);

std::string_view name_of(Function function);

}  // namespace assay::fp
