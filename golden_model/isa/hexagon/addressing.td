// The addressing modes, which loads and stores share.

def : Library<[{
  void require_aligned(Int address, int bytes) {
    if (bytes > 1) {
      when ((address & (bytes - 1)) != 0) trap(Trap::kAddress);
    }
  }
  [[gnu::noinline]] Int load_aligned(Int address, int bytes) {
    require_aligned(address, bytes);
    return load_after_stores(address, bytes);
  }
  [[gnu::noinline]] void store_aligned(Int address, int bytes, Int value) {
    require_aligned(address, bytes);
    store(address, bytes, value);
  }

  [[gnu::noinline]] Int bit_reversed(Int base) {
    return merge(0xffff, reverse_bits(base, 16), base);
  }

  // The field I of a modifier.
  Int increment_in(const Reg& m) { return sext((m.bits(31, 28) << 7) | m.bits(23, 17), 11); }

  // The buffer starts at CSu. In the older form, with K, it is aligned to 2^(K + 2) bytes instead.
  [[gnu::noinline]] Int circular(const Reg& base, Int increment, const Reg& m) {
    const Int length = m.bits(16, 0), k = m.bits(27, 24);
    Int start = base.u() & ~ones(k + 2);
    Int end = start | length;
    when (k == 0 && length >= 4) {
      start = circular_start[same_register(m, modifier[1])];
      end = zext(start + length, 32);
    }
    const Int next = zext(base + increment, 32);
    return select(compare(next, end) >= 0, next - length,
                  pick(compare(next, start) < 0, next + length, next));
  }
}]>;

// Its text, the address of the access, and what it then does to the register `moved`.
class Mode<string text, string address, string moved = "", string value = ""> {
  string Text = "(" # text # ")";
  string Address = address;
  string Moved = moved;
  string Update = !if(!empty(moved), "", " " # moved # " = " # value # ";");
}

class Scale<string kind, int shift, string extendable = ""> {
  string Operand = "#{" # kind # !if(shift, "_" # shift, "") # extendable # "}";
}

// The modes for an access of 2^shift bytes.
class Modes<int shift> {
  defvar step = Scale<"s4", shift>.Operand;

  Mode Offset = Mode<"{Rs}+" # Scale<"s11", shift, "x">.Operand, "Rs + imm">;
  Mode ShortOffset = Mode<"{Rs}+" # Scale<"u6", shift, "x">.Operand, "Rs + imm">;
  Mode Indexed = Mode<"{Rs}+{Ru}<<#{u2}", "Rs + (Ru << imm)">;
  Mode Global = Mode<"{Global" # shift # "}", "imm">;
  Mode Absolute = Mode<"#{u32}", "imm">;
  Mode AbsoluteSet = Mode<"{Re}=#{U32}", "imm2", "Re", "imm2">;
  Mode AbsoluteIndexed = Mode<"{Ru}<<#{u2}+#{U32}", "imm2 + (Ru << imm)">;

  Mode Increment = Mode<"{Base}++" # step, "base", "base", "base + imm">;
  Mode Modified = Mode<"{Base}++{Mu}", "base", "base", "base + Mu">;
  Mode BitReversed = Mode<"{Base}++{Mu}:brev", "bit_reversed(base)", "base", "base + Mu">;
  Mode Circular = Mode<"{Base}++" # step # ":circ({Mu})", "base",
                       "base", "circular(base, imm, Mu)">;
  Mode CircularByModifier = Mode<"{Base}++I:circ({Mu})", "base",
                                 "base", "circular(base, increment_in(Mu) << " # shift # ", Mu)">;
}
