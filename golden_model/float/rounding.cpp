// The one place where a number loses bits, and what overflow and underflow make of it.

#include <algorithm>

#include "golden_model/float/number.hpp"

namespace assay::fp {
namespace {

bool points_away(Rounding rounding, bool negative) {
  return rounding == (negative ? Rounding::kDown : Rounding::kUp);
}

// To a multiple of 2^unit.
Number round_at(const Number& number, int unit, Rounding rounding, Events& events) {
  const int dropped = 127 - number.exponent + unit;
  if (dropped <= 0) return number;
  const Word kept = dropped < 128 ? number.significand >> dropped : 0;
  // As a fraction of the unit, where the leading bit is one half.
  const Word rest = dropped <= 128 ? number.significand << (128 - dropped) : 1;
  if (rest == 0) return number;

  bool away = points_away(rounding, number.negative);
  if (rounding == Rounding::kNearestAway) away = rest >= kLeadingBit;
  if (rounding == Rounding::kNearestEven) away = (rest | (kept & 1)) > kLeadingBit;
  events |= kInexact | (away ? kRoundedAway : 0) | (rest == kLeadingBit ? kTie : 0);
  return Number::of(number.negative, kept + Word{away}, unit);
}

// The numbers that a result may take.
struct Grid {
  int precision;
  int least;
  int greatest;

  Grid(Format format, const Mode& mode) : precision(narrowed(format.precision, mode.precision)) {
    const int range = narrowed(format.exponent_bits, mode.range);
    least = least_exponent(range);
    greatest = greatest_exponent(range);
  }

 private:
  static int narrowed(int full, int wanted) { return wanted >= 2 && wanted < full ? wanted : full; }
};

Number overflowed(bool negative, const Grid& grid, Rounding rounding, Events& events) {
  events |= kOverflow | kInexact;
  if (rounding == Rounding::kNearestEven || rounding == Rounding::kNearestAway ||
      points_away(rounding, negative)) {
    events |= kRoundedAway;
    return Number::infinity(negative);
  }
  return Number::of(negative, ones(grid.precision), grid.greatest + 1 - grid.precision);
}

Number round_to_grid(const Number& number, const Grid& grid, const Mode& mode,
                     Policy::Tininess tininess, Events& events) {
  using enum Policy::Tininess;
  Events rounded = 0;
  Number result = round_at(number, number.exponent + 1 - grid.precision, mode.rounding, rounded);
  if (result.exponent > grid.greatest)
    return overflowed(number.negative, grid, mode.rounding, events);

  if (number.exponent < grid.least) {
    const bool stays_tiny = result.exponent < grid.least;
    if (mode.flush_results && (stays_tiny || tininess != kAfterRounding)) {
      events |= kFlushedResult | kTiny | kUnderflow | kInexact;
      return Number::zero(number.negative);
    }
    rounded = 0;
    result = round_at(number, grid.least + 1 - grid.precision, mode.rounding, rounded);
    if (stays_tiny || tininess == kBeforeRounding)
      rounded |= rounded != 0 ? kTiny | kUnderflow : kTiny;
  }
  events |= rounded;
  return result;
}

Word round_to_integer(Format format, Rounding rounding, Number number, Events& events) {
  if (number.is_nan()) events |= kInvalid;
  if (number.is_nan() || number.is_zero()) return 0;
  const bool is_signed = format.kind == Format::Kind::kSigned;
  Word limit = ones(format.precision - (is_signed ? 1 : 0));
  if (number.negative) limit = is_signed ? limit + 1 : 0;

  Word magnitude = ~Word{0};
  Events rounded = 0;
  number.exponent += format.fraction_bits;
  if (number.is_finite() && number.exponent < format.precision) {
    const Number whole = round_to_integral(number, rounding, rounded);
    magnitude = whole.significand >> (127 - whole.exponent);
  }
  events |= magnitude > limit ? kInvalid | kSaturated : rounded;
  magnitude = std::min(magnitude, limit);
  return (number.negative ? -magnitude : magnitude) & ones(format.precision);
}

}  // namespace

Number round_to_integral(const Number& number, Rounding rounding, Events& events) {
  return number.is_finite() ? round_at(number, 0, rounding, events) : number;
}

Word round_to_format(const Operation& operation, const Mode& mode, Number number, Events& events) {
  number.exponent += mode.scale;
  if (operation.to.is_integer())
    return round_to_integer(operation.to, mode.rounding, number, events);
  const Grid grid(operation.to, mode);
  if (number.is_finite())
    number = round_to_grid(number, grid, mode, operation.policy.tininess, events);
  return pack(operation.to, number, grid.least);
}

}  // namespace assay::fp
