// MPFR numbers, and their bit patterns in a format.
#pragma once

#include <cstdint>  // Before MPFR, which then declares its functions on intmax_t.
// clang-format off
#include <mpfr.h>
// clang-format on

#include "golden_model/float/float.hpp"

namespace assay::fp {

class Real {
 public:
  static constexpr int kRoomy = 192;  // Holds any operand, and any product of two.

  explicit Real(int precision = kRoomy) { mpfr_init2(value_, precision); }
  ~Real() { mpfr_clear(value_); }
  Real(const Real&) = delete;
  Real& operator=(const Real&) = delete;

  operator mpfr_ptr() const { return value_; }
  mpfr_ptr operator->() const { return value_; }  // For MPFR's macros.

 private:
  mutable mpfr_t value_;
};

constexpr Word bits_below(int count) { return (Word{1} << count) - 1; }
constexpr long exponent_bias(int exponent_bits) { return (1L << (exponent_bits - 1)) - 1; }

Class class_of(Format format, Word bits);
// Of anything but a NaN.
void decode(Format format, Word bits, const Real& value);
// `value` is exact in the format. An explicit format keeps it unnormalised below 2^least.
Word encode(Format format, const Real& value, long least);

}  // namespace assay::fp
