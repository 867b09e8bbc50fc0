// Saturation, wrapping and rounding: the places where an exact value loses bits.

// Whether the value is outside low..high.
inline Int outside(std::string_view kind, Int value, Int low, Int high, Site site) {
  const Int below = value < low;
  const Int above = value > high;
  probe({kind, outcomes::kRange}, "", (!below) + (value > low) + (value >= high) + above, site);
  return below | above;
}

template <int Bits, bool Signed>
inline constexpr Wide kMinimum = Signed ? -(Wide{1} << (Bits - 1)) : 0;
template <int Bits, bool Signed>
inline constexpr Wide kMaximum = (Wide{1} << (Bits - (Signed ? 1 : 0))) - 1;

template <int Bits, bool Signed = true>
Int overflows(Int value, Site site = Site::current()) {
  return outside("overflow", value, kMinimum<Bits, Signed>, kMaximum<Bits, Signed>, site);
}

template <int Bits, bool Signed = true>
Int wrap(Int value, const Reg& flag, Site site = Site::current()) {
  sticky(flag, overflows<Bits, Signed>(value, site));
  return Signed ? sext(value, Bits) : zext(value, Bits);
}

inline Int clamp(Int value, Int low, Int high, Site site = Site::current()) {
  outside("saturation", value, low, high, site);
  return max(low, min(high, value));
}

inline Int clamp(Int value, Int low, Int high, const Reg& flag, Site site = Site::current()) {
  sticky(flag, value < low || value > high);
  return clamp(value, low, high, site);
}

template <int Bits, bool Signed = true>
Int saturate(Int value, Site site = Site::current()) {
  return clamp(value, kMinimum<Bits, Signed>, kMaximum<Bits, Signed>, site);
}

template <int Bits, bool Signed = true>
Int saturate(Int value, const Reg& flag, Site site = Site::current()) {
  return clamp(value, kMinimum<Bits, Signed>, kMaximum<Bits, Signed>, flag, site);
}

// value / 2^amount, to the nearest integer, with ties upward.
inline Int round_shift(Int value, Int amount, Site site = Site::current()) {
  const Int half = (1 << amount) >> 1;
  const Int rest = value & ones(amount);
  probe({"rounding", outcomes::kRounding}, "",
        pick(rest == 0, 0, 1 + (rest >= half) + (rest > half)), site);
  return (value + half) >> amount;
}
