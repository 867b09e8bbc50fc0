// Each function with its special cases: NaNs, infinities and zeros.

#include "golden_model/float/float.hpp"

#include <algorithm>
#include <compare>
#include <cstdlib>
#include <tuple>

#include "golden_model/float/number.hpp"

namespace assay::fp {
namespace {

// A larger power of two takes any number out of any range.
constexpr int kLargestScale = 1 << 20;

Number negated(Number number) {
  number.negative = !number.negative;
  return number;
}

std::strong_ordering order_of_magnitudes(const Number& a, const Number& b) {
  return std::tie(a.kind, a.exponent, a.significand) <=>
         std::tie(b.kind, b.exponent, b.significand);
}

// With -0 below +0.
std::strong_ordering order_of(const Number& a, const Number& b) {
  if (a.negative != b.negative) return b.negative <=> a.negative;
  return a.negative ? order_of_magnitudes(b, a) : order_of_magnitudes(a, b);
}

class Computation {
 public:
  Computation(const Operation& operation, const Mode& mode, const Operands& operands)
      : operation_(operation), mode_(mode) {
    mode_.scale = std::clamp(mode.scale, -kLargestScale, kLargestScale);
    for (int i = 0; i < operation.operands(); ++i) {
      in_[i] = read(operation.format_of(i), operands[i]);
    }
  }

  Result run() {
    const Function function = operation_.function;
    if (function == Function::kCompare || function == Function::kCompareSignalling) {
      const Relation relation = compare(in_[0], in_[1]);
      return {static_cast<Word>(relation), events_};
    }
    // Choosing an operand makes no new number, so that is not flushed, nor tiny if it is exact.
    const bool chooses = function >= Function::kMinimum;
    if (chooses) {
      drop_lone_quiet_nan();
      mode_.flush_results = false;
    }
    const Number exact = std::ranges::any_of(in_, &Number::is_nan) ? pass_nan() : evaluate();
    const Word bits = round_to_format(operation_, mode_, exact, events_);
    if (chooses && (events_ & kInexact) == 0) events_ &= ~kTiny;
    return {bits, events_};
  }

 private:
  Number read(Format format, Word bits) {
    const Number number = unpack(format, bits);
    if (format.is_integer() || classify(format, bits) != Class::kSubnormal) return number;
    events_ |= kSubnormalOperand;
    return mode_.flush_operands ? Number::zero(number.negative) : number;
  }

  Number evaluate() {
    using enum Function;
    const auto& [a, b, c] = in_;
    switch (operation_.function) {
      case kAdd: return add(a, b);
      case kSubtract: return add(a, negated(b));
      case kMultiply: return multiply(a, b);
      case kMultiplyAdd: return add(multiply(a, b), c);
      case kMultiplySubtract: return add(multiply(a, b), negated(c));
      case kSubtractProduct: return add(multiply(negated(a), b), c);
      case kDivide: return divide(a, b);
      case kSquareRoot: return root(a);
      case kScale: return scale(a, b);
      case kLogB: return log_b(a);
      case kRoundToIntegral: return round_to_integral(a, mode_.rounding, events_);
      case kMinimum: return order_of(a, b) < 0 ? a : b;
      case kMaximum: return order_of(a, b) > 0 ? a : b;
      case kMinimumMagnitude: return order_by_magnitude(a, b) < 0 ? a : b;
      case kMaximumMagnitude: return order_by_magnitude(a, b) > 0 ? a : b;
      default: return a;
    }
  }

  [[nodiscard]] Number default_nan() const {
    const Policy::DefaultNan shape = operation_.policy.default_nan;
    return {Number::Kind::kQuiet, shape != Policy::DefaultNan::kPositive, 0,
            shape == Policy::DefaultNan::kAllOnes ? ~Word{0} : kLeadingBit >> 1};
  }

  Number invalid() {
    events_ |= kInvalid;
    return default_nan();
  }

  static bool is_invalid_product(const Number& a, const Number& b) {
    return (a.is_zero() && b.is_infinity()) || (a.is_infinity() && b.is_zero());
  }

  Number pass_nan() {
    const Policy& policy = operation_.policy;
    if (std::ranges::count(in_, Number::Kind::kUnsupported, &Number::kind) != 0) return invalid();
    if (operation_.operands() == 3) {
      if (policy.invalid_product_beside_nan && is_invalid_product(in_[0], in_[1]))
        events_ |= kInvalid;
      for (int i = 2; i > policy.factors_before_addend; --i) std::swap(in_[i], in_[i - 1]);
    }
    const bool signals = std::ranges::any_of(in_, &Number::signals);
    if (signals) events_ |= kInvalid;
    if (policy.nan == Policy::Nan::kDefault) return default_nan();
    const bool prefers_signalling = signals && policy.nan == Policy::Nan::kFirstSignalling;
    Number nan =
        *std::ranges::find_if(in_, prefers_signalling ? &Number::signals : &Number::is_nan);
    nan.significand |= kLeadingBit >> 1;
    return nan;
  }

  void drop_lone_quiet_nan() {
    for (const int i : {0, 1}) {
      if (in_[i].kind == Number::Kind::kQuiet && !in_[1 - i].is_nan()) in_[i] = in_[1 - i];
    }
  }

  Number add(const Number& a, const Number& b) {
    const bool opposed = a.negative != b.negative;
    if (a.is_nan()) return a;  // From an invalid product.
    if (a.is_infinity()) return b.is_infinity() && opposed ? invalid() : a;
    if (b.is_infinity()) return b;
    if (opposed && order_of_magnitudes(a, b) == 0) {
      if (a.is_finite()) events_ |= kCancelled;
      return Number::zero(mode_.rounding == Rounding::kDown);
    }
    if (a.is_zero()) return b;
    return b.is_zero() ? a : sum(a, b);
  }

  Number multiply(const Number& a, const Number& b) {
    const bool negative = a.negative != b.negative;
    if (is_invalid_product(a, b)) return invalid();
    if (a.is_infinity() || b.is_infinity()) return Number::infinity(negative);
    return a.is_zero() || b.is_zero() ? Number::zero(negative) : product(a, b);
  }

  Number divide(const Number& a, const Number& b) {
    const bool negative = a.negative != b.negative;
    if (a.kind == b.kind) return a.is_finite() ? quotient(a, b) : invalid();
    if (a.is_finite() && b.is_zero()) events_ |= kDivideByZero;
    return a.is_infinity() || b.is_zero() ? Number::infinity(negative) : Number::zero(negative);
  }

  Number root(const Number& a) {
    if (a.negative && !a.is_zero()) return invalid();
    return a.is_finite() ? square_root(a) : a;
  }

  static Number scale(Number a, const Number& power) {
    const auto size = static_cast<int>(
        std::min<Word>(power.significand >> (127 - power.exponent), kLargestScale));
    a.exponent += power.negative ? -size : size;
    return a;
  }

  Number log_b(const Number& a) {
    if (a.is_zero()) {
      events_ |= kDivideByZero;
      return Number::infinity(true);
    }
    if (a.negative) return invalid();
    return a.is_finite() ? Number::of(a.exponent < 0, std::abs(a.exponent)) : a;
  }

  static std::strong_ordering order_by_magnitude(const Number& a, const Number& b) {
    const std::strong_ordering order = order_of_magnitudes(a, b);
    return order != 0 ? order : order_of(a, b);
  }

  Relation compare(const Number& a, const Number& b) {
    if (a.is_nan() || b.is_nan()) {
      if (a.signals() || b.signals() || operation_.function == Function::kCompareSignalling)
        events_ |= kInvalid;
      return Relation::kUnordered;
    }
    const std::strong_ordering order = order_of(a, b);
    if (order == 0 || (a.is_zero() && b.is_zero())) return Relation::kEqual;
    return order < 0 ? Relation::kLess : Relation::kGreater;
  }

  const Operation& operation_;
  Mode mode_;
  std::array<Number, 3> in_{};
  Events events_ = 0;
};

}  // namespace

Result compute(const Operation& operation, const Mode& mode, const Operands& operands) {
  if (operation.function == Function::kClassify)
    return {static_cast<Word>(classify(operation.from, operands[0])), 0};
  return Computation(operation, mode, operands).run();
}

}  // namespace assay::fp
