// Sums, products, quotients and roots before any rounding.

#include <utility>

#include "golden_model/float/number.hpp"

namespace assay::fp {
namespace {

// A significand with 128 more bits below it.
struct Long {
  Word high;
  Word low;
};

// What falls off the end is kept in the last bit.
Long shifted_right(Word value, int distance) {
  if (distance < 128) return {value >> distance, distance == 0 ? 0 : value << (128 - distance)};
  if (distance >= 256) return {0, 1};
  return {0, (value >> (distance - 128)) | Word{(value & ones(distance - 128)) != 0}};
}

Word top_half(const Number& number) { return number.significand >> 64; }

// (magnitude + a little more, unless it is exact) * 2^power
Number approximately(bool negative, Word magnitude, int power, bool is_exact) {
  Number number = Number::of(negative, magnitude, power);
  number.significand |= Word{!is_exact};
  return number;
}

}  // namespace

Number sum(Number a, Number b) {
  if (std::pair(a.exponent, a.significand) < std::pair(b.exponent, b.significand)) std::swap(a, b);
  // One place to the right leaves room for a carry.
  const Long large = shifted_right(a.significand, 1);
  const Long small = shifted_right(b.significand, 1 + a.exponent - b.exponent);
  Long total{};
  if (a.negative == b.negative) {
    total.low = large.low + small.low;
    total.high = large.high + small.high + Word{total.low < large.low};
  } else {
    total.low = large.low - small.low;
    total.high = large.high - small.high - Word{large.low < small.low};
  }

  const int power = a.exponent - 126;
  if (total.high == 0) return Number::of(a.negative, total.low, power - 128);
  Number result = Number::of(a.negative, total.high, power);
  const int shift = power + 127 - result.exponent;
  if (shift != 0) result.significand |= total.low >> (128 - shift);
  result.significand |= Word{total.low << shift != 0};
  return result;
}

Number product(const Number& a, const Number& b) {
  return Number::of(a.negative != b.negative, top_half(a) * top_half(b),
                    a.exponent + b.exponent - 126);
}

// Long division, in two digits of 63 bits.
Number quotient(const Number& a, const Number& b) {
  Word digits = 0;
  Word rest = top_half(a);
  for (int step = 0; step < 2; ++step) {
    const Word digit = (rest << 63) / top_half(b);
    rest = (rest << 63) - (digit * top_half(b));
    digits = (digits << 63) + digit;
  }
  return approximately(a.negative != b.negative, digits, a.exponent - b.exponent - 126, rest == 0);
}

// Each bit of the root takes two of the radicand.
Number square_root(const Number& a) {
  constexpr int kRootBits = 66;
  const bool is_odd = (a.exponent & 1) != 0;
  Word radicand = is_odd ? a.significand : a.significand >> 1;
  Word root = 0;
  Word rest = 0;
  for (int bit = 0; bit < kRootBits; ++bit, radicand <<= 2) {
    rest = (rest << 2) | (radicand >> 126);
    const Word trial = (root << 2) | 1;
    const bool fits = rest >= trial;
    rest -= fits ? trial : 0;
    root = (root << 1) | Word{fits};
  }
  return approximately(false, root, (a.exponent >> 1) - (kRootBits - 1), rest == 0);
}

}  // namespace assay::fp
