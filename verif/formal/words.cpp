#include "verif/formal/words.hpp"

namespace assay::formal {

Bits Words::each(Bit (Logic::*operation)(Bit, Bit), Bits a, const Bits& b) {
  for (int i = 0; i < width(a); ++i) a[i] = (this->*operation)(a[i], b.at(i));
  return a;
}

Bits Words::choose(Bit test, Bits high, const Bits& low) {
  for (int i = 0; i < width(high); ++i) high[i] = choose(test, high[i], low.at(i));
  return high;
}

Bit Words::any(const Bits& bits) {
  if (std::ranges::count(bits, kHigh) != 0) return kHigh;
  Bit result = kLow;
  for (const Bit bit : bits) result = either(result, bit);
  return result;
}

Bit Words::equal(const Bits& a, const Bits& b) { return invert(any(differ(a, b))); }

Bit Words::less(const Bits& a, const Bits& b) {
  const int bits = std::max(width(a), width(b)) + 1;
  return subtract(sign_extended(a, bits), sign_extended(b, bits)).back();
}

Bits Words::add(Bits a, const Bits& b, Bit carry) {
  for (int i = 0; i < width(a); ++i) {
    const Bit propagate = differ(a[i], b.at(i));
    const Bit generate = both(a[i], b[i]);
    a[i] = differ(propagate, carry);
    carry = either(generate, both(propagate, carry));
  }
  return a;
}

Bits Words::multiply(const Bits& a, const Bits& b) {
  Bits sum(a.size(), kLow);
  Bits row = a;
  for (int i = 0; i < width(b); ++i) {
    // A run of equal bits up to the top is a sign, which counts negatively.
    const Bits term = both(row, Bits(a.size(), b[i]));
    if (std::count(b.begin() + i, b.end(), b[i]) == width(b) - i) return subtract(sum, term);
    sum = add(sum, term);
    row.insert(row.begin(), kLow);
    row.pop_back();
  }
  return sum;
}

Bits Words::shift_left(Bits value, const Bits& amount) {
  for (int stage = 0; stage < width(amount); ++stage) {
    Bits moved(1 << stage, kLow);
    moved.insert(moved.end(), value.begin(), value.end());
    value = choose(amount[stage], slice(moved, 0, width(value)), value);
  }
  return value;
}

Bits Words::shift_right_signed(Bits value, const Bits& amount) {
  for (int stage = 0; stage < width(amount); ++stage) {
    const Bits longer = sign_extended(value, width(value) + (1 << stage));
    value = choose(amount[stage], slice(longer, 1 << stage, width(value)), value);
  }
  return value;
}

Bits Words::count_ones(const Bits& bits) {
  if (width(bits) <= 1) return bits;
  const int half = width(bits) / 2;
  const Bits low = count_ones(slice(bits, 0, half));
  const Bits high = count_ones(slice(bits, half, width(bits) - half));
  return add(zero_extended(low, width(high) + 1), zero_extended(high, width(high) + 1));
}

Bits Words::look_up(std::vector<Bits> table, const Bits& index) {
  for (const Bit bit : index) {
    for (std::size_t i = 0; i < table.size() / 2; ++i) {
      table[i] = choose(bit, table[(2 * i) + 1], table[2 * i]);
    }
    table.resize(table.size() / 2);
  }
  return table.at(0);
}

}  // namespace assay::formal
