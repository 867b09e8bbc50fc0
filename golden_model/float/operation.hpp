// What a floating-point operation is, apart from its operands and modes.
#pragma once

#include <cstdint>

namespace assay::fp {

// Of an operand or a result: a float of up to 64 significand and 17 exponent bits, or an integer.
struct Format {
  enum class Kind : std::uint8_t { kHiddenBit, kExplicitBit, kSigned, kUnsigned };

  Kind kind;
  std::uint8_t precision;  // The significand's bits with the leading one, or an integer's width.
  std::uint8_t exponent_bits = 0;
  // An exponent field of 0 stands for the least exponent of a range of this many bits.
  std::uint8_t subnormal_range = exponent_bits;
  std::uint8_t fraction_bits = 0;  // Makes an integer a fixed-point number.

  [[nodiscard]] constexpr bool is_integer() const { return kind >= Kind::kSigned; }
  [[nodiscard]] constexpr int significand_bits() const {
    return kind == Kind::kHiddenBit ? precision - 1 : precision;
  }
  [[nodiscard]] constexpr int width() const {
    return is_integer() ? precision : 1 + exponent_bits + significand_bits();
  }
  constexpr bool operator==(const Format&) const = default;
};

inline constexpr Format kHalf{Format::Kind::kHiddenBit, 11, 5};
inline constexpr Format kSingle{Format::Kind::kHiddenBit, 24, 8};
inline constexpr Format kDouble{Format::Kind::kHiddenBit, 53, 11};
inline constexpr Format kExtended82{Format::Kind::kExplicitBit, 64, 17, 15};

// Of 16, 32 or 64 bits.
constexpr Format binary(int bits) {
  if (bits == 16) return kHalf;
  return bits == 32 ? kSingle : kDouble;
}

constexpr Format integer(int bits, bool is_signed = true, int fraction_bits = 0) {
  return {.kind = is_signed ? Format::Kind::kSigned : Format::Kind::kUnsigned,
          .precision = static_cast<std::uint8_t>(bits),
          .fraction_bits = static_cast<std::uint8_t>(fraction_bits)};
}

// The choices that IEEE 754 leaves to an architecture.
struct Policy {
  enum class Tininess : std::uint8_t { kAfterRounding, kBeforeRounding, kAfterButFlushesBefore };
  // Which NaN comes out if some go in.
  enum class Nan : std::uint8_t { kFirstSignalling, kFirst, kDefault };
  enum class DefaultNan : std::uint8_t { kPositive, kNegative, kAllOnes };

  Tininess tininess = Tininess::kAfterRounding;
  Nan nan = Nan::kFirstSignalling;
  DefaultNan default_nan = DefaultNan::kPositive;
  std::uint8_t factors_before_addend = 2;  // In the search for a NaN.
  bool invalid_product_beside_nan = true;  // Whether 0 * infinity + a quiet NaN is invalid.
};

// The operands are a, b and c.
enum class Function : std::uint8_t {
  kAdd,
  kSubtract,
  kMultiply,
  kMultiplyAdd,       // a * b + c with one rounding, as are the next two.
  kMultiplySubtract,  // a * b - c
  kSubtractProduct,   // c - a * b
  kDivide,
  kSquareRoot,
  kScale,  // a * 2^b, where b is a signed integer as wide as a, up to 64 bits.
  kLogB,   // The floor of log2(a), as a float.
  kRoundToIntegral,
  kConvert,  // To an integer it saturates, and a NaN gives 0.
  kMinimum,  // This and the next three prefer a number to a quiet NaN, and put -0 below +0.
  kMaximum,
  kMinimumMagnitude,
  kMaximumMagnitude,
  kCompare,            // Gives a Relation.
  kCompareSignalling,  // The same, and any NaN is invalid.
  kClassify,           // Gives a Class.
};

struct Operation {
  Function function;
  Format from;  // Of the operands.
  Format to = from;
  Policy policy{};

  [[nodiscard]] constexpr int operands() const {
    if (function >= Function::kMultiplyAdd && function <= Function::kSubtractProduct) return 3;
    const bool is_unary = function == Function::kSquareRoot || function == Function::kClassify ||
                          (function >= Function::kLogB && function <= Function::kConvert);
    return is_unary ? 1 : 2;
  }
  [[nodiscard]] constexpr Format format_of(int operand) const {
    const bool is_power = function == Function::kScale && operand == 1;
    return is_power ? integer(from.width() < 64 ? from.width() : 64) : from;
  }
};

}  // namespace assay::fp
