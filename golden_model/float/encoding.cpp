// Between bit patterns and numbers.

#include <algorithm>
#include <bit>

#include "golden_model/float/number.hpp"

namespace assay::fp {
namespace {

struct Fields {
  bool negative;
  int exponent;
  Word significand;  // With its leading bit, at the top of the word.

  Fields(Format format, Word bits)
      : negative((bits >> (format.width() - 1) & 1) != 0),
        exponent(static_cast<int>(bits >> format.significand_bits() & ones(format.exponent_bits))),
        significand((bits & ones(format.significand_bits())) << (128 - format.precision)) {
    if (format.kind == Format::Kind::kHiddenBit && exponent != 0) significand |= kLeadingBit;
  }
};

int top_field(Format format) { return (1 << format.exponent_bits) - 1; }

int leading_zeros(Word value) {
  const auto high = static_cast<std::uint64_t>(value >> 64);
  return high != 0 ? std::countl_zero(high)
                   : 64 + std::countl_zero(static_cast<std::uint64_t>(value));
}

Class class_of(Format format, const Fields& fields) {
  const bool leads = fields.significand >= kLeadingBit;
  if (fields.exponent == top_field(format)) {
    if (!leads) return Class::kUnsupported;
    if (fields.significand == kLeadingBit) return Class::kInfinity;
    return (fields.significand >> 126 & 1) != 0 ? Class::kQuietNan : Class::kSignallingNan;
  }
  if (fields.exponent == 0) return fields.significand == 0 ? Class::kZero : Class::kSubnormal;
  return leads ? Class::kNormal : Class::kSubnormal;
}

Number unpack_integer(Format format, Word bits) {
  const bool negative =
      format.kind == Format::Kind::kSigned && (bits >> (format.precision - 1) & 1) != 0;
  return Number::of(negative, (negative ? -bits : bits) & ones(format.precision),
                    -format.fraction_bits);
}

}  // namespace

Number Number::of(bool negative, Word magnitude, int power) {
  if (magnitude == 0) return zero(negative);
  const int shift = leading_zeros(magnitude);
  return {Kind::kFinite, negative, power + 127 - shift, magnitude << shift};
}

Class classify(Format format, Word bits) { return class_of(format, Fields(format, bits)); }

Number unpack(Format format, Word bits) {
  using enum Number::Kind;
  if (format.is_integer()) return unpack_integer(format, bits);
  const Fields fields(format, bits);
  switch (class_of(format, fields)) {
    case Class::kInfinity: return Number::infinity(fields.negative);
    case Class::kQuietNan: return {kQuiet, fields.negative, 0, fields.significand};
    case Class::kSignallingNan: return {kSignalling, fields.negative, 0, fields.significand};
    case Class::kUnsupported: return {kUnsupported};
    default: break;
  }
  const int exponent = fields.exponent == 0
                           ? least_exponent(format.subnormal_range)
                           : fields.exponent - greatest_exponent(format.exponent_bits);
  return Number::of(fields.negative, fields.significand, exponent - 127);
}

Word pack(Format format, const Number& number, int least) {
  int field = number.is_zero() ? 0 : top_field(format);
  Word significand = number.is_zero() ? 0 : number.significand | kLeadingBit;
  if (number.is_finite()) {
    const int at_field_zero = least_exponent(format.subnormal_range);
    const int exponent =
        std::max(number.exponent, format.kind == Format::Kind::kHiddenBit ? at_field_zero : least);
    significand >>= exponent - number.exponent;
    const bool has_field_zero = significand < kLeadingBit && exponent == at_field_zero;
    field = has_field_zero ? 0 : exponent + greatest_exponent(format.exponent_bits);
  }
  const Word top = (Word{number.negative} << format.exponent_bits) | field;
  return (top << format.significand_bits()) |
         (significand >> (128 - format.precision) & ones(format.significand_bits()));
}

}  // namespace assay::fp
