#include "verif/tests/float/real.hpp"

#include <algorithm>

namespace assay::fp {
namespace {

long field_of(Format format, Word bits) {
  return static_cast<long>(bits >> format.significand_bits() & bits_below(format.exponent_bits));
}

std::uint64_t significand_of(Format format, Word bits) {
  const bool hides_one = format.kind == Format::Kind::kHiddenBit && field_of(format, bits) != 0;
  return (bits & bits_below(format.significand_bits())) +
         (Word{hides_one} << (format.precision - 1));
}

}  // namespace

Class class_of(Format format, Word bits) {
  const long field = field_of(format, bits);
  const std::uint64_t significand = significand_of(format, bits);
  const std::uint64_t one = std::uint64_t{1} << (format.precision - 1);
  if (field == 0 && significand == 0) return Class::kZero;
  if (field != 2 * exponent_bias(format.exponent_bits) + 1)
    return field != 0 && significand >= one ? Class::kNormal : Class::kSubnormal;
  if (significand <= one) return significand == one ? Class::kInfinity : Class::kUnsupported;
  return significand - one >= one / 2 ? Class::kQuietNan : Class::kSignallingNan;
}

void decode(Format format, Word bits, const Real& value) {
  const bool has_top_bit = (bits >> (format.width() - 1) & 1) != 0;
  if (format.is_integer()) {
    const int unused = 64 - format.precision;
    const std::uint64_t aligned = static_cast<std::uint64_t>(bits) << unused;
    if (format.kind == Format::Kind::kSigned) {
      mpfr_set_sj(value, static_cast<std::int64_t>(aligned), MPFR_RNDN);
    } else {
      mpfr_set_uj(value, aligned, MPFR_RNDN);
    }
    mpfr_div_2si(value, value, unused + format.fraction_bits, MPFR_RNDN);
    return;
  }
  const long field = field_of(format, bits);
  const long power = field == 0 ? 1 - exponent_bias(format.subnormal_range)
                                : field - exponent_bias(format.exponent_bits);
  mpfr_set_uj_2exp(value, significand_of(format, bits), power - (format.precision - 1), MPFR_RNDN);
  if (class_of(format, bits) == Class::kInfinity) mpfr_set_inf(value, 1);
  mpfr_setsign(value, value, has_top_bit, MPFR_RNDN);
}

Word encode(Format format, const Real& value, long least) {
  const long bias = exponent_bias(format.exponent_bits);
  const Word one = Word{1} << (format.precision - 1);
  long field = 0;
  Word significand = 0;
  if (mpfr_inf_p(value)) {
    field = 2 * bias + 1;
    significand = one;
  } else if (!mpfr_zero_p(value)) {
    if (format.kind == Format::Kind::kHiddenBit) least = 1 - bias;
    const long power = std::max(mpfr_get_exp(value) - 1, least);
    const Real scaled;
    mpfr_mul_2si(scaled, value, format.precision - 1 - power, MPFR_RNDN);
    mpfr_abs(scaled, scaled, MPFR_RNDN);
    significand = mpfr_get_uj(scaled, MPFR_RNDN);
    if (significand >= one || power != 1 - exponent_bias(format.subnormal_range))
      field = power + bias;
  }
  return (Word{mpfr_signbit(value) != 0} << (format.width() - 1)) |
         (Word(field) << format.significand_bits()) |
         (significand & bits_below(format.significand_bits()));
}

}  // namespace assay::fp
