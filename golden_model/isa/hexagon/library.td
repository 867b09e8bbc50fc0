// What the bodies of several families share.

def : Library<[{
  Lanes lanes_of(const Reg& reg, int bits) { return lanes(reg.width() / bits); }

  Int combine(Int high, Int low) { return (high << 32) | zext(low, 32); }

  // A predicate is all ones or all zeros.
  Int truth(Int condition) { return pick(condition, 0xff, 0); }

  // Saturation is recorded in usr.
  [[gnu::noinline]] Int sat(Int value, int bits, bool is_signed = true,
                            Site site = Site::current()) {
    const Wide high = (Wide{1} << (bits - is_signed)) - 1;
    return clamp(value, is_signed ? ~high : 0, high, overflow, site);
  }

  // The option :sat. Without it, the assignment keeps the low bits.
  Int sat_if(bool saturates, Int value, int bits, bool is_signed = true,
             Site site = Site::current()) {
    return saturates ? sat(value, bits, is_signed, site) : value;
  }

  // The option :rnd, on a shift to the right.
  [[gnu::noinline]] Int round_if(bool rounds, Int value, int amount, Site site = Site::current()) {
    return rounds ? round_shift(value, amount, site) : value >> amount;
  }

  // The same as round_shift, but with ties to even.
  Int round_convergent(Int value, Int amount, Site site = Site::current()) {
    const Int is_tie = 2 * (value & ones(amount)) == 1 << amount;
    return round_shift(value, amount, site) & ~is_tie;
  }

  // The options =, += and -=, for a `sum` of 0, 1 and -1.
  [[gnu::noinline]] Int accumulate(int sum, const Reg& before, Int value) {
    return sum == 0 ? value : before + sum * value;
  }

  // A negative amount shifts the other way.
  [[gnu::noinline]] Int shift_left(Int value, Int amount) {
    return pick(compare(amount, 0) < 0, value >> max(-amount, 0), value << max(amount, 0));
  }

  // The amount of a shift that a register gives.
  Int amount_in(Int value) { return sext(value, 7); }

  Int look_up(std::span<const std::uint8_t> table, Int index) {
    Int entry = 0;
    for (int i = 0; i < std::ssize(table); ++i) entry = pick(index == i, table[i], entry);
    return entry;
  }

  void forbid_overlap(const Reg& result, const Reg& other) {
    const Int distance = other.slot() - result.slot();
    forbid(distance >= 0 && distance < result.width() / 32, "two writes of one register");
  }

  // Of two jumps, the first that is taken wins.
  [[gnu::noinline]] void go_to(Int target) { guard (!has_jumped()) jump(target); }
}]>;
