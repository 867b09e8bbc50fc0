// SOP2: two sources and a destination.

class Sop2<string name, string unit, bits<7> op, code body, Width result = B32,
           Width first = result, Width second = result>
    : Instruction<name, unit, "{d}, {a}, {b}",
                  (encoding 0b10, op, result.Out:$d, second.Source:$b, first.Source:$a), body>;

// SCC is the carry or borrow of the unsigned forms, and the overflow of the signed ones.
class Add<string name, bits<7> op, bit signed, string sum> : Sop2<name, "add", op, [{
  d = sum;
  scc = overflows<32, Signed>(sum);
}]> {
  let Where = (where signed:$Signed, sum:$sum);
}

def : Add<"s_add_u32",  0, false, "a + b">;
def : Add<"s_sub_u32",  1, false, "a - b">;
def : Add<"s_add_i32",  2, true,  "sext(a, 32) + sext(b, 32)">;
def : Add<"s_sub_i32",  3, true,  "sext(a, 32) - sext(b, 32)">;
def : Add<"s_addc_u32", 4, false, "a + b + holds(scc)">;
def : Add<"s_subb_u32", 5, false, "a - b - holds(scc)">;

foreach unsigned = [false, true] in {
  defvar type = !if(unsigned, "_u32", "_i32");
  defvar order = !if(unsigned, "compare(a, b)", "compare(sext(a, 32), sext(b, 32))");
  let Where = (where order:$order) in {
    def : Sop2<"s_min" # type, "compare", !add(6, unsigned), [{
      d = pick(order < 0, a, b);
      scc = order < 0;
    }]>;
    def : Sop2<"s_max" # type, "compare", !add(8, unsigned), [{
      d = pick(order > 0, a, b);
      scc = order > 0;
      unspecified(scc, order == 0);
    }]>;
  }
}

def : Library<[{
  // `control` holds the offset in its low bits and the width in bits 22:16.
  Int bit_field(Int value, Int control, int bits, bool is_signed) {
    const Int width = extract(control, 16, 7);
    forbid(width > bits, "the field is wider than the operand");
    const Int mask = ones(min(width, bits));
    const Int field = ((is_signed ? sext(value, bits) : value) >> (control & (bits - 1))) & mask;
    return is_signed ? select(field > (mask >> 1), field | ~mask, field) : field;
  }
}]>;

foreach w = [B32, B64] in {
  defvar wide = !eq(w.Bits, 64);
  foreach logic = LogicOperations in
    let Where = (where logic.Expression:$result) in
    def : Sop2<"s_" # logic.Name # "_b" # w.Bits, "logic", !add(14, logic.Index, logic.Index, wide),
               [{ write_and_test(d, result); }], w>;

  def : Sop2<"s_cselect_b" # w.Bits, "move", !add(10, wide), [{ d = select(scc, a, b); }], w>;

  let Where = (where w.Bits:$Bits, "b & (Bits - 1)":$amount) in {
    def : Sop2<"s_lshl_b" # w.Bits, "shift", !add(30, wide),
               [{ write_and_test(d, a << amount); }], w, w, B32>;
    def : Sop2<"s_lshr_b" # w.Bits, "shift", !add(32, wide),
               [{ write_and_test(d, a >> amount); }], w, w, B32>;
    def : Sop2<"s_ashr_i" # w.Bits, "shift", !add(34, wide),
               [{ write_and_test(d, sext(a, Bits) >> amount); }], w, w, B32>;
    def : Sop2<"s_bfm_b" # w.Bits, "shift", !add(36, wide),
               [{ d = ones(a & (Bits - 1)) << amount; }], w, B32, B32>;
  }

  let Where = (where w.Bits:$Bits) in {
    def : Sop2<"s_bfe_u" # w.Bits, "shift", !if(wide, 41, 39),
               [{ write_and_test(d, bit_field(a, b, Bits, false)); }], w, w, B32>;
    def : Sop2<"s_bfe_i" # w.Bits, "shift", !if(wide, 42, 40),
               [{ write_and_test(d, bit_field(a, b, Bits, true)); }], w, w, B32>;
  }
}

def : Sop2<"s_mul_i32", "multiply", 38, [{ d = a * b; }]>;

// The difference wraps before its magnitude is taken.
def : Sop2<"s_absdiff_i32", "add", 44, [{ write_and_test(d, abs(sext(a - b, 32))); }]>;

def : Instruction<"s_cbranch_g_fork", "fork", "{a}, {b}",
                  (encoding 0b10, 0b0101011, 0b0000000, SourceWithoutLiteral64:$b,
                            SourceWithoutLiteral64:$a),
                  [{ fork(a, code_address(b)); }]>;
