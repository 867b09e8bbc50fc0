#include "verif/tests/float/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <vector>

#include "verif/tests/float/real.hpp"

namespace assay::fp {
namespace {

using enum Function;

// MPFR has no general way to round ties away, so for those the caller passes `is_tie`.
mpfr_rnd_t direction(Rounding rounding, bool is_tie) {
  constexpr std::array kDirections{MPFR_RNDN, MPFR_RNDZ, MPFR_RNDU, MPFR_RNDD};
  if (rounding == Rounding::kNearestAway) return is_tie ? MPFR_RNDA : MPFR_RNDN;
  return kDirections.at(static_cast<std::size_t>(rounding));
}

Events inexact_events(int ternary, bool negative, bool is_tie) {
  if (ternary == 0) return 0;
  return kInexact | ((ternary < 0) == negative ? kRoundedAway : 0) | (is_tie ? kTie : 0);
}

class Oracle {
 public:
  Oracle(const Operation& operation, const Mode& mode, const Operands& operands)
      : op_(operation), mode_(mode), bits_(operands) {
    for (int i = 0; i < op_.operands(); ++i) {
      const Format format = op_.format_of(i);
      classes_[i] = format.is_integer() ? Class::kNormal : class_of(format, bits_[i]);
      if (!is_nan(i)) decode(format, bits_[i], in_[i]);
      if (classes_[i] != Class::kSubnormal) continue;
      events_ |= kSubnormalOperand;
      if (mode.flush_operands) mpfr_mul_ui(in_[i], in_[i], 0, MPFR_RNDN);
    }
  }

  Result run() {
    if (op_.function == kClassify) return {static_cast<Word>(classes_[0]), 0};
    if (has(Class::kSignallingNan) || has(Class::kUnsupported)) events_ |= kInvalid;
    const Word bits = result();
    return {bits, events_};
  }

 private:
  [[nodiscard]] bool is_nan(int i) const { return classes_[i] >= Class::kQuietNan; }
  [[nodiscard]] bool has(Class wanted) const { return std::ranges::count(classes_, wanted) != 0; }
  [[nodiscard]] bool chooses() const {
    return op_.function >= kMinimum && op_.function <= kMaximumMagnitude;
  }

  Word result() {
    const int nans = is_nan(0) + is_nan(1) + is_nan(2);
    if (op_.function == kCompare || op_.function == kCompareSignalling) {
      if (nans != 0 && op_.function == kCompareSignalling) events_ |= kInvalid;
      return nans != 0 ? 3 : 1 + std::clamp(mpfr_cmp(in_[0], in_[1]), -1, 1);
    }
    if (op_.to.is_integer()) {
      if (nans != 0) events_ |= kInvalid;
      return nans != 0 ? 0 : to_integer();
    }
    // MPFR's minimum and maximum prefer the number too.
    const bool skips_nan = chooses() && nans == 1 && has(Class::kQuietNan);
    return nans != 0 && !skips_nan ? chosen_nan() : to_float();
  }

  // `fraction` has the quiet bit at 63.
  [[nodiscard]] Word quiet_nan(bool negative, std::uint64_t fraction) const {
    const Real infinity;
    mpfr_set_inf(infinity, negative ? -1 : 1);
    return encode(op_.to, infinity, 0) | ((fraction | 1ULL << 63) >> (65 - op_.to.precision));
  }

  [[nodiscard]] Word default_nan() const {
    switch (op_.policy.default_nan) {
      case Policy::DefaultNan::kPositive: return quiet_nan(false, 0);
      case Policy::DefaultNan::kNegative: return quiet_nan(true, 0);
      default: return bits_below(op_.to.width());
    }
  }

  Word chosen_nan() {
    std::vector<int> order{0, 1};
    if (op_.operands() == 3) {
      order.insert(order.begin() + op_.policy.factors_before_addend, 2);
      const Real product;
      mpfr_mul(product, in_[0], in_[1], MPFR_RNDN);
      if (!is_nan(0) && !is_nan(1) && mpfr_nan_p(product) && op_.policy.invalid_product_beside_nan)
        events_ |= kInvalid;
    }
    if (has(Class::kUnsupported) || op_.policy.nan == Policy::Nan::kDefault) return default_nan();
    std::erase_if(order, [&](int i) { return !is_nan(i); });
    if (op_.policy.nan == Policy::Nan::kFirstSignalling && has(Class::kSignallingNan))
      std::erase_if(order, [&](int i) { return classes_[i] == Class::kQuietNan; });
    const Word nan = bits_[order.front()];
    return quiet_nan((nan >> (op_.from.width() - 1) & 1) != 0,
                     static_cast<std::uint64_t>(nan << (65 - op_.from.precision)));
  }

  Events to_whole(const Real& whole, const Real& value) const {
    const Real fraction;
    mpfr_frac(fraction, value, MPFR_RNDN);
    mpfr_abs(fraction, fraction, MPFR_RNDN);
    const bool is_tie = mpfr_number_p(value) && mpfr_cmp_ui_2exp(fraction, 1, -1) == 0;
    const int ternary = mpfr_rint(whole, value, direction(mode_.rounding, is_tie));
    return inexact_events(ternary, mpfr_signbit(value) != 0, is_tie);
  }

  Word to_integer() {
    const bool is_signed = op_.to.kind == Format::Kind::kSigned;
    const Word top = Word{1} << (op_.to.precision - 1);
    const Real low;
    const Real high;
    decode(integer(op_.to.precision, is_signed), is_signed ? top : 0, low);
    decode(integer(op_.to.precision, is_signed), is_signed ? top - 1 : (2 * top) - 1, high);

    const Real whole;
    mpfr_mul_2si(in_[0], in_[0], op_.to.fraction_bits + mode_.scale, MPFR_RNDN);
    const Events rounded = to_whole(whole, in_[0]);
    const bool fits = mpfr_cmp(whole, low) >= 0 && mpfr_cmp(whole, high) <= 0;
    events_ |= fits ? rounded : kInvalid | kSaturated;
    mpfr_max(whole, whole, low, MPFR_RNDN);
    mpfr_min(whole, whole, high, MPFR_RNDN);
    const Word value =
        is_signed ? Word(mpfr_get_sj(whole, MPFR_RNDN)) : mpfr_get_uj(whole, MPFR_RNDN);
    return value & bits_below(op_.to.precision);
  }

  int choose(const Real& out, mpfr_rnd_t rnd) const {
    const bool larger = op_.function == kMaximum || op_.function == kMaximumMagnitude;
    const bool by_magnitude = op_.function >= kMinimumMagnitude && !is_nan(0) && !is_nan(1);
    const int order = by_magnitude ? mpfr_cmpabs(in_[0], in_[1]) : 0;
    if (order != 0) return mpfr_set(out, in_[(order > 0) == larger ? 0 : 1], rnd);
    return larger ? mpfr_max(out, in_[0], in_[1], rnd) : mpfr_min(out, in_[0], in_[1], rnd);
  }

  // Rounds to the precision of `out` with no limit on the exponent, and returns MPFR's ternary
  // value.
  int unscaled(const Real& out, mpfr_rnd_t rnd) const {
    const auto& [a, b, c] = in_;
    const Real step;
    switch (op_.function) {
      case kAdd: return mpfr_add(out, a, b, rnd);
      case kSubtract: return mpfr_sub(out, a, b, rnd);
      case kMultiply: return mpfr_mul(out, a, b, rnd);
      case kMultiplyAdd: return mpfr_fma(out, a, b, c, rnd);
      case kMultiplySubtract: return mpfr_fms(out, a, b, c, rnd);
      case kSubtractProduct: mpfr_neg(step, a, rnd); return mpfr_fma(out, step, b, c, rnd);
      case kDivide: return mpfr_div(out, a, b, rnd);
      case kSquareRoot: return mpfr_sqrt(out, a, rnd);
      case kScale:
        return mpfr_mul_2si(out, a, std::clamp(mpfr_get_si(b, rnd), -1L << 24, 1L << 24), rnd);
      case kLogB:
        mpfr_log2(step, a, MPFR_RNDD);
        mpfr_floor(step, step);
        return mpfr_set(out, step, rnd);
      case kRoundToIntegral: to_whole(step, a); return mpfr_set(out, step, rnd);
      case kConvert: return mpfr_set(out, a, rnd);
      default: return choose(out, rnd);
    }
  }

  // `range` is a number of exponent bits, or 0 for no limit.
  int rounded(const Real& out, mpfr_rnd_t rnd, int range) const {
    int ternary = unscaled(out, rnd);
    mpfr_mul_2si(out, out, mode_.scale, rnd);
    if (range == 0) return ternary;
    const mpfr_exp_t emin = mpfr_get_emin();
    const mpfr_exp_t emax = mpfr_get_emax();
    mpfr_set_emin(3 - exponent_bias(range) - mpfr_get_prec(out));
    mpfr_set_emax(exponent_bias(range) + 1);
    ternary = mpfr_subnormalize(out, mpfr_check_range(out, ternary, rnd), rnd);
    mpfr_set_emin(emin);
    mpfr_set_emax(emax);
    return ternary;
  }

  // A tie is inexact, and would be exact with one more bit.
  Events round_into(const Real& out, int range) const {
    const bool is_tie = rounded(Real(mpfr_get_prec(out) + 1), MPFR_RNDZ, range) == 0;
    mpfr_clear_flags();
    const int ternary = rounded(out, direction(mode_.rounding, is_tie), range);
    const bool overflows = mpfr_overflow_p() != 0;
    return inexact_events(ternary, mpfr_signbit(out) != 0, is_tie && !overflows) |
           (overflows ? kOverflow : 0) | (mpfr_divby0_p() ? kDivideByZero : 0);
  }

  [[nodiscard]] bool cancels(const Real& result) const {
    const bool is_sum = op_.function == kAdd || op_.function == kSubtract || op_.operands() == 3;
    return is_sum && mpfr_zero_p(result) && !mpfr_zero_p(in_[op_.operands() - 1]);
  }

  Word to_float() {
    const int precision = mode_.precision != 0 ? mode_.precision : op_.to.precision;
    const int range = mode_.range != 0 ? mode_.range : op_.to.exponent_bits;
    const long least = 1 - exponent_bias(range);
    const auto is_tiny = [&](const Real& value) {
      return mpfr_regular_p(value) && mpfr_get_exp(value) <= least;
    };

    const Real value(precision);
    rounded(value, MPFR_RNDZ, 0);
    if (mpfr_nan_p(value)) {
      events_ |= kInvalid;
      return default_nan();
    }
    if (cancels(value)) events_ |= kCancelled;
    if (op_.function == kRoundToIntegral) events_ |= to_whole(Real(), in_[0]);
    const bool tiny_before = is_tiny(value);
    round_into(value, 0);
    const bool tiny_after = is_tiny(value);

    using enum Policy::Tininess;
    const bool flushes = mode_.flush_results && !chooses();
    if (flushes && (op_.policy.tininess == kAfterRounding ? tiny_after : tiny_before)) {
      events_ |= kFlushedResult | kTiny | kUnderflow | kInexact;
      mpfr_mul_ui(value, value, 0, MPFR_RNDN);
      return encode(op_.to, value, least);
    }
    events_ |= round_into(value, range);
    if (op_.policy.tininess == kBeforeRounding ? tiny_before : tiny_after) {
      if ((events_ & kInexact) != 0) events_ |= kUnderflow;
      if ((events_ & kInexact) != 0 || !chooses()) events_ |= kTiny;
    }
    return encode(op_.to, value, least);
  }

  const Operation& op_;
  const Mode& mode_;
  const Operands& bits_;
  std::array<Class, 3> classes_{};
  std::array<Real, 3> in_{Real(), Real(), Real()};  // Each starts as a NaN.
  Events events_ = 0;
};

std::string describe(Format format) {
  if (!format.is_integer()) return fmt::format("float{}", format.width());
  return fmt::format("{}int{}.{}", format.kind == Format::Kind::kSigned ? "" : "u",
                     format.precision, format.fraction_bits);
}

}  // namespace

Result oracle(const Operation& operation, const Mode& mode, const Operands& operands) {
  return Oracle(operation, mode, operands).run();
}

std::string describe(const Operation& operation, const Mode& mode, const Operands& operands) {
  const Policy& policy = operation.policy;
  return fmt::format(
      "{} from {} to {} of {:#x} {:#x} {:#x}; rounding {}, flushes {:d}{:d}, precision {}, range "
      "{}, "
      "scale {}; policy {} {} {} {} {:d}",
      name_of(operation.function), describe(operation.from), describe(operation.to), operands[0],
      operands[1], operands[2], fmt::underlying(mode.rounding), mode.flush_operands,
      mode.flush_results, mode.precision, mode.range, mode.scale, fmt::underlying(policy.tininess),
      fmt::underlying(policy.nan), fmt::underlying(policy.default_nan),
      policy.factors_before_addend, policy.invalid_product_beside_nan);
}

std::string describe(const Result& result) {
  return fmt::format("{:#x} with events {:#05x}", result.bits, result.events);
}

std::uint64_t cases_wanted(std::uint64_t quick) {
  const char* setting = std::getenv("ASSAY_FLOAT_CASES");
  if (setting == nullptr) return quick;
  const std::string_view text = setting;
  std::uint64_t cases = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), cases);
  if (error != std::errc() || end != text.end() || cases == 0)
    throw InputError(fmt::format("ASSAY_FLOAT_CASES is \"{}\", not a positive number", text));
  return std::max(cases, quick);
}

}  // namespace assay::fp
