// Some bits of the register state. Reading gives the value before the instruction, and assigning
// keeps the low bits of a value. A view lies within one 32-bit word or starts at the bottom of one,
// and only a view of up to 128 bits is a number: a wider one is copied whole or used by lanes.
class Reg {
 public:
  constexpr Reg(Place slot, Place lsb, int bits, bool is_signed)
      : slot_(slot), lsb_(lsb), bits_(bits), signed_(is_signed) {}
  constexpr Reg(const Reg&) = default;

  // A view's width is nearly always a constant, so inlining leaves one short path.
  [[gnu::always_inline]] operator Int() const {
    const Int value = bits_ <= 32 ? read_bits(slot_, lsb_, bits_) : read_words(slot_, bits_);
    return signed_ ? sext(value, bits_) : value;
  }

  // NOLINTBEGIN(misc-unconventional-assign-operator): these write the register, not the view.
  [[gnu::always_inline]] void operator=(Int value) const { write(value, -1, 0); }
  void operator=(const Reg& other) const {
    if (other.bits_ > kWidestNumber) return copy_words(other);
    write(other, -1, 0);
  }
  // NOLINTEND(misc-unconventional-assign-operator)
  void assign(Int value, Int mask) const { write(value, mask, 0); }

  [[gnu::always_inline]] void write(Int value, Int mask, Int unspecified) const {
    if (bits_ > 32) return write_words(slot_, bits_, value, mask, unspecified);
    write_word(slot_, zext(mask, bits_) << lsb_, zext(value, bits_) << lsb_,
               zext(unspecified, bits_) << lsb_);
  }

  [[nodiscard]] constexpr Reg lane(Int index, int bits, bool is_signed = false) const {
    return part(index * bits, bits, is_signed);
  }
  [[nodiscard]] constexpr Reg b(Int index) const { return lane(index, 8, true); }
  [[nodiscard]] constexpr Reg h(Int index) const { return lane(index, 16, true); }
  [[nodiscard]] constexpr Reg w(Int index) const { return lane(index, 32, true); }
  [[nodiscard]] constexpr Reg ub(Int index) const { return lane(index, 8); }
  [[nodiscard]] constexpr Reg uh(Int index) const { return lane(index, 16); }
  [[nodiscard]] constexpr Reg uw(Int index) const { return lane(index, 32); }
  [[nodiscard]] constexpr Reg operator[](Int bit) const { return part(bit, 1, false); }
  [[nodiscard]] constexpr Reg bits(int msb, int lsb) const {
    return part(lsb, msb - lsb + 1, false);
  }
  [[nodiscard]] constexpr Reg s() const { return {slot_, lsb_, bits_, true}; }
  [[nodiscard]] constexpr Reg u() const { return {slot_, lsb_, bits_, false}; }
  // The same start with another width, which may run on into the next registers.
  [[nodiscard]] constexpr Reg resized(int bits) const { return {slot_, lsb_, bits, signed_}; }

  [[nodiscard]] constexpr Int slot() const { return slot_; }
  [[nodiscard]] constexpr Int lsb() const { return lsb_; }
  [[nodiscard]] constexpr int width() const { return bits_; }

 private:
  static constexpr int kWidestNumber = 128;

  static constexpr int bits_in_word(int bits, int word) {
    return bits - (32 * word) < 32 ? bits - (32 * word) : 32;
  }
  // The commonest width gets a path with no variable shifts.
  static void write_words(Place slot, int bits, Int value, Int mask, Int unspecified) {
    if (bits != 64) return write_each_word(slot, bits, value, mask, unspecified);
    write_word(slot, zext(mask, 32), zext(value, 32), zext(unspecified, 32));
    write_word(slot + 1, extract(mask, 32, 32), extract(value, 32, 32),
               extract(unspecified, 32, 32));
  }
  static Int read_words(Place slot, int bits) {
    if (bits > kWidestNumber) misuse("a view of more than 128 bits is used as a number");
    Int value = read_bits(slot, 0, 32);
    for (int word = 1; 32 * word < bits; ++word) {
      value |= read_bits(slot + word, 0, bits_in_word(bits, word)) << (32 * word);
    }
    return value;
  }
  // Past 128 bits, a mask of all ones or all zeros goes on.
  [[gnu::noinline]] static void write_each_word(Place slot, int bits, Int value, Int mask, Int unspecified) {
    for (int word = 0; 32 * word < bits; ++word) {
      const auto in_word = [&](Int whole) {
        const int count = bits_in_word(bits, word);
        return word < 4 ? extract(whole, 32 * word, count) : zext(whole >> 127, count);
      };
      write_word(slot + word, in_word(mask), in_word(value), in_word(unspecified));
    }
  }
  void copy_words(const Reg& other) const {
    if (bits_ > other.bits_) misuse("a view of more than 128 bits is copied to a wider one");
    for (int word = 0; 32 * word < bits_; ++word) {
      const int bits = bits_in_word(bits_, word);
      part(32 * word, bits, false).write(other.part(32 * word, bits, false), -1, 0);
    }
  }
  [[nodiscard]] constexpr Reg part(Int lsb, int bits, bool is_signed) const {
    // An index past the end can arise in an arm that is not taken, and must stay in the state.
    const Place position = lsb_ + place_if(lsb >= 0 && lsb <= bits_ - bits, lsb);
    return {slot_ + (position >> 5), position & 31, bits, is_signed};
  }

  Place slot_;
  Place lsb_;
  int bits_;
  bool signed_;
};

struct RegisterFile {
  int first_slot;
  int count;
  int bits;
  bool is_signed;

  // An index out of range names the first register. A body forbids it or does not use the result.
  constexpr Reg operator[](Int index) const {
    const Place safe = place_if(index >= 0 && index < count, index);
    return {first_slot + (safe * ((bits + 31) / 32)), 0, bits, is_signed};
  }
};

inline Int same_register(const Reg& a, const Reg& b) { return a.slot() == b.slot(); }

// A correct core may leave these bits with any value.
inline void unspecified(const Reg& reg, Int mask = -1) { reg.write(0, 0, mask); }

// A trap that writes a status field, as no other write of a faulting instruction does.
inline void trap(Trap cause, const Reg& status, Int value) {
  if (status.width() > 32) misuse("a trap writes a field of more than 32 bits");
  trap_with_status(cause, status.slot(), ones(status.width()) << status.lsb(),
                   zext(value, status.width()) << status.lsb());
}

// Sets a one-bit flag if the condition holds, and never clears it.
inline void sticky(const Reg& flag, Int condition) { flag.assign(1, condition != 0); }
