// Int is an exact signed integer. A comparison gives 0 or 1, and nothing converts to bool, so a C++
// `if` on data does not compile.

constexpr Int operator+(Int a, Int b) { return apply<Op::kAdd>(a, b); }
constexpr Int operator-(Int a, Int b) { return apply<Op::kSubtract>(a, b); }
constexpr Int operator*(Int a, Int b) { return apply<Op::kMultiply>(a, b); }
constexpr Int operator/(Int a, Int b) { return apply<Op::kDivide>(a, b); }
constexpr Int operator%(Int a, Int b) { return apply<Op::kRemainder>(a, b); }
constexpr Int operator&(Int a, Int b) { return apply<Op::kAnd>(a, b); }
constexpr Int operator|(Int a, Int b) { return apply<Op::kOr>(a, b); }
constexpr Int operator^(Int a, Int b) { return apply<Op::kXor>(a, b); }
constexpr Int operator<<(Int a, Int b) { return apply<Op::kShiftLeft>(a, b); }
constexpr Int operator>>(Int a, Int b) { return apply<Op::kShiftRight>(a, b); }
constexpr Int operator-(Int a) { return 0 - a; }
constexpr Int operator~(Int a) { return -1 - a; }

constexpr Int operator==(Int a, Int b) { return apply<Op::kEqual>(a, b); }
constexpr Int operator<(Int a, Int b) { return apply<Op::kLess>(a, b); }
constexpr Int operator!(Int a) { return a == 0; }
constexpr Int operator!=(Int a, Int b) { return !(a == b); }
constexpr Int operator>(Int a, Int b) { return b < a; }
constexpr Int operator<=(Int a, Int b) { return !(b < a); }
constexpr Int operator>=(Int a, Int b) { return !(a < b); }
constexpr Int operator&&(Int a, Int b) { return (a != 0) & (b != 0); }
constexpr Int operator||(Int a, Int b) { return (a != 0) | (b != 0); }

inline Int& operator+=(Int& a, Int b) { return a = a + b; }
inline Int& operator-=(Int& a, Int b) { return a = a - b; }
inline Int& operator&=(Int& a, Int b) { return a = a & b; }
inline Int& operator|=(Int& a, Int b) { return a = a | b; }
inline Int& operator^=(Int& a, Int b) { return a = a ^ b; }

// A choice between values that are already computed, with no coverage bins.
constexpr Int pick(Int condition, Int a, Int b) { return apply<Op::kPick>(condition, a, b); }
constexpr Int min(Int a, Int b) { return pick(a < b, a, b); }
constexpr Int max(Int a, Int b) { return pick(a < b, b, a); }

constexpr Int extract(Int value, int lsb, int bits) {
  return apply<Op::kExtract>(value, lsb, bits);
}
constexpr Int zext(Int value, int bits) { return extract(value, 0, bits); }
constexpr Int sext(Int value, int bits) { return apply<Op::kSignExtend>(value, bits); }
constexpr Int ones(Int count) { return (1 << count) - 1; }
// Bits of `a` where the mask is set, and of `b` elsewhere.
constexpr Int merge(Int mask, Int a, Int b) { return (a & mask) | (b & ~mask); }

inline Int reverse_bits(Int value, int bits) {
  Int reversed = 0;
  for (int i = 0; i < bits; ++i) reversed |= extract(value, i, 1) << (bits - 1 - i);
  return reversed;
}

// The counts look at the low `bits` bits, up to 64.
inline Int popcount(Int value, int bits, Site site = Site::current()) {
  const Int count = apply<Op::kPopcount>(value, bits);
  probe({"count", outcomes::kCount}, "", (count != 0) + (count == bits), site);
  return count;
}

inline Int trailing_zeros(Int value, int bits, Site site = Site::current()) {
  return popcount(~value & (value - 1), bits, site);
}

inline Int leading_zeros(Int value, int bits, Site site = Site::current()) {
  Int smeared = zext(value, bits);
  for (int distance = 1; distance < bits; distance *= 2) smeared |= smeared >> distance;
  return popcount(~smeared, bits, site);
}
