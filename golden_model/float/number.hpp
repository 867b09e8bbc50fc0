// Numbers apart from any format, and the ways into and out of one. Internal to the library.
#pragma once

#include "golden_model/float/float.hpp"

namespace assay::fp {

inline constexpr Word kLeadingBit = Word{1} << 127;

// If finite and not zero, it is significand * 2^(exponent - 127), and bit 127 is set. Bit 0 also
// stands for anything below it, which is enough to round correctly to 64 bits.
struct Number {
  enum class Kind : std::uint8_t { kZero, kFinite, kInfinity, kQuiet, kSignalling, kUnsupported };

  Kind kind = Kind::kZero;
  bool negative = false;
  int exponent = 0;
  Word significand = 0;  // A NaN has its payload here, with the quiet bit at 126.

  [[nodiscard]] bool is_zero() const { return kind == Kind::kZero; }
  [[nodiscard]] bool is_finite() const { return kind == Kind::kFinite; }
  [[nodiscard]] bool is_infinity() const { return kind == Kind::kInfinity; }
  [[nodiscard]] bool is_nan() const { return kind >= Kind::kQuiet; }
  [[nodiscard]] bool signals() const { return kind >= Kind::kSignalling; }

  static Number zero(bool negative) { return {Kind::kZero, negative}; }
  static Number infinity(bool negative) { return {Kind::kInfinity, negative}; }
  // magnitude * 2^power
  static Number of(bool negative, Word magnitude, int power = 0);
};

constexpr Word ones(int count) { return count >= 128 ? ~Word{0} : (Word{1} << count) - 1; }
constexpr int greatest_exponent(int exponent_bits) { return (1 << (exponent_bits - 1)) - 1; }
constexpr int least_exponent(int exponent_bits) { return 1 - greatest_exponent(exponent_bits); }

Class classify(Format format, Word bits);
Number unpack(Format format, Word bits);
// A finite number must fit the format exactly. Below `least` its significand is not normalised, if
// the format can show that.
Word pack(Format format, const Number& number, int least);

// These add to `events`.
Number round_to_integral(const Number& number, Rounding rounding, Events& events);
Word round_to_format(const Operation& operation, const Mode& mode, Number number, Events& events);

// On finite numbers of up to 64 significant bits, none of them zero. A term of a sum may have 128.
Number sum(Number a, Number b);
Number product(const Number& a, const Number& b);
Number quotient(const Number& a, const Number& b);
Number square_root(const Number& a);

}  // namespace assay::fp
