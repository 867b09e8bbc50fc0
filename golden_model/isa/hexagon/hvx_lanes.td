// HVX: registers, and an operand as an array of lanes. The top file gives VectorBytes.

foreach i = 0...31 in def V#i : Register<"v"#i, !add(128, i), "vector", !mul(8, VectorBytes)>;
foreach i = 0...3 in def Q#i : Register<"q"#i, !add(160, i), "vector predicate", VectorBytes>;
def : RegisterFile<"v", V0, 32>;
def : RegisterFile<"q", Q0, 4>;

def : Library<[{
  constexpr int kLength = v.bits / 8;
  constexpr int kLastByte = kLength - 1;

  // What an instruction's syntax says about the lanes of an operand.
  struct HvxFormat {
    // Products reach the limits exactly too seldom to be worth a bin.
    enum Limit : char { kWrap, kSaturate, kSaturateProduct };

    char bytes;
    bool is_signed = false;
    bool is_inverted = false;  // !Qv
    char combine = '=';        // Or the first character of +=, |=, &= or ^=.
    Limit limit = kWrap;
  };

  // These stay out of line, so that each of some 500 bodies compiles to a few calls.
  struct HvxLane {
    Reg bits;
    HvxFormat format;

    [[gnu::noinline]] operator Int() const {
      return format.is_inverted ? Int(bits) ^ ones(bits.width()) : Int(bits);
    }

    // Joins the value to the old one and narrows it, as the syntax says.
    [[gnu::noinline]] void operator=(Int value) const {
      if (format.combine == '+') value += bits;
      if (format.combine == '|') value |= bits;
      if (format.combine == '&') value &= bits;
      if (format.combine == '^') value ^= bits;
      format.limit == HvxFormat::kWrap ? set(value) : saturate(value);
    }
    void operator=(const HvxLane& other) const { *this = Int(other); }

    // These two replace the old value, whatever the syntax says.
    [[gnu::noinline]] void set(Int value) const { bits = value; }
    [[gnu::noinline]] void saturate(Int value) const {
      const Int high = ones(bits.width() - format.is_signed);
      const Int low = format.is_signed ? ~high : 0;
      if (format.limit != HvxFormat::kSaturateProduct) return set(clamp(value, low, high));
      set(pick(holds(value > high), high, pick(holds(value < low), low, value)));
    }
  };

  // A vector, a pair, a predicate, or a scalar whose lanes repeat without end.
  struct HvxOperand {
    Reg first, second;
    int registers;
    int bits_per_byte;  // 1 in a predicate.
    HvxFormat format;

    int lane_bits() const { return format.bytes * bits_per_byte; }
    int count() const { return registers * first.width() / lane_bits(); }

    [[gnu::noinline]] HvxLane operator[](int i) const {
      const int each = first.width() / lane_bits();
      return lane_of(registers == 2 && i >= each ? second : first, i & (each - 1));
    }
    // The even lanes of a pair's sequence are in its low vector, and the odd lanes in its high one.
    [[gnu::noinline]] HvxLane woven(int i) const { return lane_of(i % 2 ? second : first, i / 2); }
    // The lane that data chooses.
    [[gnu::noinline]] Int at(Int i) const {
      if (registers == 1) return lane_of(first, i);
      const int each = count() / 2;
      return pick(i < each, lane_of(first, i & (each - 1)), lane_of(second, i & (each - 1)));
    }

    [[gnu::noinline]] HvxOperand low() const { return {first, first, 1, 8, format}; }
    [[gnu::noinline]] HvxOperand high() const { return {second, second, 1, 8, format}; }
    [[gnu::noinline]] HvxOperand as_bytes() const {
      HvxOperand bytes = *this;
      bytes.format.bytes = 1;
      bytes.format.is_signed = false;
      return bytes;
    }
    // For the bins of a scalar operand.
    operator Int() const { return first; }

    HvxLane lane_of(const Reg& reg, Int i) const {
      return {reg.lane(i, lane_bits(), format.is_signed), format};
    }
  };

  [[gnu::noinline]] HvxOperand hvx_vector(Int n, HvxFormat format) {
    return {v[n], v[n], 1, 8, format};
  }
  [[gnu::noinline]] HvxOperand hvx_pair(Int n, HvxFormat format) {
    return {v[n], v[n ^ 1], 2, 8, format};
  }
  [[gnu::noinline]] HvxOperand hvx_predicate(Int n, HvxFormat format) {
    return {q[n], q[n], 1, 1, format};
  }
  [[gnu::noinline]] HvxOperand hvx_scalar(Int n, int bits, HvxFormat format) {
    return {r[n].resized(bits), r[n], 1, 8, format};
  }
  [[gnu::noinline]] HvxOperand joined(const HvxOperand& high, const HvxOperand& low) {
    return {low.first, high.first, 2, 8, low.format};
  }

  // Lanes are all alike, so only those of the first and the last word have bins.
  [[gnu::noinline]] Lanes each(const HvxOperand& operand) {
    return lanes(operand.count(), 4 / operand.format.bytes);
  }

  // Up to four bits of a predicate, each spread over a byte.
  [[gnu::noinline]] Int bytes_of(Int bits) {
    Int mask = 0;
    for (int i = 0; i < 4; ++i) mask |= pick(extract(bits, i, 1), Int(0xff) << (8 * i), 0);
    return mask;
  }
}]>;
