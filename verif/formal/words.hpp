// Arithmetic on vectors of bits. Two operands have the same width, which is that of the result.
#pragma once

#include <algorithm>
#include <utility>

#include "golden_model/model/basics.hpp"
#include "verif/formal/logic.hpp"

namespace assay::formal {

inline int width(const Bits& bits) { return static_cast<int>(bits.size()); }

inline Bits constant(Wide value, int count) {
  Bits bits(count);
  for (int i = 0; i < count; ++i) bits[i] = static_cast<Bit>(value >> std::min(i, 127)) & 1;
  return bits;
}

inline Bits slice(const Bits& bits, int lsb, int count) {
  return {bits.begin() + lsb, bits.begin() + lsb + count};
}

// These two also cut.
inline Bits zero_extended(Bits bits, int count) {
  bits.resize(count, kLow);
  return bits;
}

inline Bits sign_extended(Bits bits, int count) {
  const Bit sign = bits.empty() ? kLow : bits.back();
  bits.resize(count, sign);
  return bits;
}

inline Bits inverted(Bits bits) {
  for (Bit& bit : bits) bit = invert(bit);
  return bits;
}

class Words : public Logic {
 public:
  using Logic::both;
  using Logic::choose;
  using Logic::differ;
  using Logic::either;

  Bits both(Bits a, const Bits& b) { return each(&Logic::both, std::move(a), b); }
  Bits either(Bits a, const Bits& b) { return each(&Logic::either, std::move(a), b); }
  Bits differ(Bits a, const Bits& b) { return each(&Logic::differ, std::move(a), b); }
  Bits choose(Bit test, Bits high, const Bits& low);

  Bit any(const Bits& bits);
  Bit equal(const Bits& a, const Bits& b);
  Bit is(const Bits& bits, Wide value) { return equal(bits, constant(value, width(bits))); }
  // Signed, and of any two widths.
  Bit less(const Bits& a, const Bits& b);

  Bits add(Bits a, const Bits& b, Bit carry = kLow);
  Bits subtract(Bits a, const Bits& b) { return add(std::move(a), inverted(b), kHigh); }
  Bits multiply(const Bits& a, const Bits& b);
  // The amount is unsigned, and of any width.
  Bits shift_left(Bits value, const Bits& amount);
  Bits shift_right_signed(Bits value, const Bits& amount);
  // Unsigned, and as wide as it needs.
  Bits count_ones(const Bits& bits);
  // The table has an entry for each value of the index.
  Bits look_up(std::vector<Bits> table, const Bits& index);

 private:
  Bits each(Bit (Logic::*operation)(Bit, Bit), Bits a, const Bits& b);
};

}  // namespace assay::formal
