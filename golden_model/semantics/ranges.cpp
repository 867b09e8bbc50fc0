#include "golden_model/semantics/ranges.hpp"

#include <algorithm>

namespace assay {
namespace {

Range of_signed_bits(int bits) {
  const auto high = static_cast<Wide>((Word{1} << (bits - 1)) - 1);
  return {-high - 1, high};
}

// For an operation that is monotonic in each operand, the extremes are at the corners.
template <class Overflows>
std::optional<Range> at_corners(Range a, Range b, Overflows overflows) {
  Range range{kWholeRange.high, kWholeRange.low};
  for (const Wide x : {a.low, a.high}) {
    for (const Wide y : {b.low, b.high}) {
      Wide result = 0;
      if (overflows(x, y, result)) return std::nullopt;
      range = {std::min(range.low, result), std::max(range.high, result)};
    }
  }
  return range;
}

std::optional<Range> shifted(Op op, Range a, Range amount) {
  if (amount.low < 0 || amount.high > 127) amount = {0, 127};
  return at_corners(a, amount, [op](Wide x, Wide y, Wide& result) {
    result = compute(op, x, y);
    return op == Op::kShiftLeft && result >> y != x;
  });
}

Range bitwise(Op op, Range a, Range b) {
  const Range wider = of_signed_bits(std::max(signed_bits(a), signed_bits(b)));
  if (op == Op::kAnd && (a.low >= 0 || b.low >= 0)) {
    return {0, std::min(a.low >= 0 ? a.high : kWideMax, b.low >= 0 ? b.high : kWideMax)};
  }
  return a.low >= 0 && b.low >= 0 ? Range{0, wider.high} : wider;
}

Range extracted(Range a, Wide lsb, Wide bits) {
  const Wide all = compute(Op::kExtract, -1, 0, bits);
  if (a.low >= 0 && (a.high >> lsb) <= all) return {a.low >> lsb, a.high >> lsb};
  return {0, all};
}

}  // namespace

int signed_bits(Range range) {
  int bits = 1;
  while (range.low < of_signed_bits(bits).low || range.high > of_signed_bits(bits).high) ++bits;
  return bits;
}

std::optional<Range> result_range(Op op, Range a, Range b, Range c) {
  switch (op) {
    case Op::kAdd:
      return at_corners(a, b,
                        [](Wide x, Wide y, Wide& r) { return __builtin_add_overflow(x, y, &r); });
    case Op::kSubtract:
      return at_corners(a, b,
                        [](Wide x, Wide y, Wide& r) { return __builtin_sub_overflow(x, y, &r); });
    case Op::kMultiply:
      return at_corners(a, b,
                        [](Wide x, Wide y, Wide& r) { return __builtin_mul_overflow(x, y, &r); });
    case Op::kDivide:
    case Op::kRemainder:
      if (a.low >= 0 && b.low >= 0) return Range{0, a.high};
      return result_range(Op::kMultiply, a, {-1, 1}, c);
    case Op::kAnd:
    case Op::kOr:
    case Op::kXor: return bitwise(op, a, b);
    case Op::kShiftLeft:
    case Op::kShiftRight: return shifted(op, a, b);
    case Op::kEqual: return Range{0, a.high < b.low || b.high < a.low ? 0 : 1};
    case Op::kLess: return Range{a.high < b.low ? 1 : 0, a.low < b.high ? 1 : 0};
    case Op::kExtract: return extracted(a, b.low, c.low);
    case Op::kSignExtend: return of_signed_bits(static_cast<int>(b.low));
    case Op::kPopcount: return Range{0, b.low};
    default: return kWholeRange;
  }
}

}  // namespace assay
