// Which events each operation can cause, so that coverage has no bin for the others.

#include "golden_model/float/number.hpp"

namespace assay::fp {
namespace {

constexpr Events kRounds = kInexact | kRoundedAway | kTie;
constexpr Events kLeavesRange = kOverflow | kUnderflow | kTiny;

Events of_conversion(Format from, Format to) {
  if (to.is_integer()) {
    const int last_place = least_exponent(from.exponent_bits) + 1 - from.precision;
    return kInvalid | kSaturated | (last_place < -to.fraction_bits ? kRounds : 0);
  }
  if (!from.is_integer()) {
    Events events = kInvalid | (to.precision < from.precision ? kRounds : 0);
    if (to.exponent_bits < from.exponent_bits) events |= kRounds | kLeavesRange;
    if (to.exponent_bits == from.exponent_bits)
      events |= to.precision < from.precision ? kLeavesRange : kTiny;
    return events;
  }
  const int digits = from.precision - (from.kind == Format::Kind::kSigned ? 1 : 0);
  const int least = least_exponent(to.exponent_bits);
  Events events = digits > to.precision ? kRounds : 0;
  if (digits - from.fraction_bits > greatest_exponent(to.exponent_bits)) events |= kOverflow;
  if (-from.fraction_bits < least) events |= kTiny;
  if (-from.fraction_bits < least + 1 - to.precision) events |= kUnderflow;
  return events;
}

Events at_full_precision(const Operation& operation) {
  using enum Function;
  switch (operation.function) {
    case kAdd:
    case kSubtract: return kInvalid | kRounds | kOverflow | kTiny | kCancelled;
    case kMultiply:
    case kScale: return kInvalid | kRounds | kLeavesRange;
    case kMultiplyAdd:
    case kMultiplySubtract:
    case kSubtractProduct: return kInvalid | kRounds | kLeavesRange | kCancelled;
    case kDivide: return kInvalid | kDivideByZero | kRounds | kLeavesRange;
    case kSquareRoot: return kInvalid | kInexact | kRoundedAway;
    case kLogB: return kInvalid | kDivideByZero;
    case kRoundToIntegral: return kInvalid | kRounds;
    case kConvert: return of_conversion(operation.from, operation.to);
    case kClassify: return 0;
    default: return kInvalid;
  }
}

}  // namespace

Events possible_events(const Operation& operation, bool flushes, bool narrows) {
  Events events = at_full_precision(operation);
  if (operation.function == Function::kClassify) return events;
  if (!operation.from.is_integer()) events |= kSubnormalOperand;
  if (narrows && operation.function < Function::kCompare && !operation.to.is_integer())
    events |= kRounds | kLeavesRange;
  if (flushes && (events & kTiny) != 0 && operation.function < Function::kMinimum)
    events |= kFlushedResult | kUnderflow | kInexact;
  return events;
}

std::string_view name_of(Function function) {
  static constexpr std::array<std::string_view, 19> kNames{"add",
                                                           "subtract",
                                                           "multiply",
                                                           "multiply-add",
                                                           "multiply-subtract",
                                                           "subtract product",
                                                           "divide",
                                                           "square root",
                                                           "scale",
                                                           "logB",
                                                           "round to integral",
                                                           "convert",
                                                           "minimum",
                                                           "maximum",
                                                           "minimum magnitude",
                                                           "maximum magnitude",
                                                           "compare",
                                                           "signalling compare",
                                                           "classify"};
  return kNames.at(static_cast<std::size_t>(function));
}

}  // namespace assay::fp
