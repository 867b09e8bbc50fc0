// SOP1: one source and a destination.

defvar SOP1 = 0b101111101;

class Sop1<string name, string unit, bits<8> op, Operand destination, Operand source, code body>
    : Instruction<name, unit, "{d}, {a}", (encoding SOP1, destination:$d, op, source:$a), body>;

class Sop1Jump<string name, string unit, bits<8> op, Operand source, code body>
    : Instruction<name, unit, "{a}", (encoding SOP1, 0b0000000, op, source:$a), body>;

def : Library<[{
  // The scans answer -1 when they find nothing.
  Int found(Int count, int bits) { return select(count == bits, -1, count); }

  Reg relative_sgpr(Int base, int bits) {
    const Int index = base + m0;
    forbid(index + bits / 32 > 104, "a relative move reaches past s103");
    if (bits == 64) forbid(index & 1, "a relative move reaches an odd pair");
    return sgpr[index].resized(bits);
  }
}]>;

// The 64-bit form of each follows the 32-bit one.
foreach w = [B32, B64] in {
  defvar wide = !eq(w.Bits, 64);
  defvar b = "_b" # w.Bits;
  let Where = (where w.Bits:$Bits) in {
    def : Sop1<"s_mov" # b, "move", !add(3, wide), w.Out, w.Source, [{ d = a; }]>;
    def : Sop1<"s_cmov" # b, "move", !add(5, wide), w.Out, w.Source, [{ when (scc) d = a; }]>;
    def : Sop1<"s_not" # b, "logic", !add(7, wide), w.Out, w.Source, [{ write_and_test(d, ~a); }]>;

    def : Sop1<"s_wqm" # b, "bits", !add(9, wide), w.Out, w.Source, [{
      Int quads = 0;
      for (int i : lanes(Bits / 4)) quads |= select(extract(a, 4 * i, 4) != 0, 0xf, 0) << (4 * i);
      write_and_test(d, quads);
    }]>;
    def : Sop1<"s_quadmask" # b, "bits", !add(44, wide), w.Out, w.Source, [{
      Int quads = 0;
      for (int i : lanes(Bits / 4)) quads |= holds(extract(a, 4 * i, 4) != 0) << i;
      write_and_test(d, quads);
    }]>;
    def : Sop1<"s_brev" # b, "bits", !add(11, wide), w.Out, w.Source,
               [{ d = reverse_bits(a, Bits); }]>;

    def : Sop1<"s_bcnt0_i32" # b, "bits", !add(13, wide), B32.Out, w.Source,
               [{ write_and_test(d, popcount(~a, Bits)); }]>;
    def : Sop1<"s_bcnt1_i32" # b, "bits", !add(15, wide), B32.Out, w.Source,
               [{ write_and_test(d, popcount(a, Bits)); }]>;
    def : Sop1<"s_ff0_i32" # b, "bits", !add(17, wide), B32.Out, w.Source,
               [{ d = found(trailing_zeros(~a, Bits), Bits); }]>;
    def : Sop1<"s_ff1_i32" # b, "bits", !add(19, wide), B32.Out, w.Source,
               [{ d = found(trailing_zeros(a, Bits), Bits); }]>;
    def : Sop1<"s_flbit_i32" # b, "bits", !add(21, wide), B32.Out, w.Source,
               [{ d = found(leading_zeros(a, Bits), Bits); }]>;
    def : Sop1<"s_flbit_i32" # !if(wide, "_i64", ""), "bits", !add(23, wide), B32.Out, w.Source,
               [{ d = found(leading_zeros(select(sext(a, Bits) < 0, ~a, a), Bits), Bits); }]>;

    def : Sop1<"s_bitset0" # b, "shift", !add(27, wide), w.In, B32.Source,
               [{ d = d & ~(1 << (a & (Bits - 1))); }]>;
    def : Sop1<"s_bitset1" # b, "shift", !add(29, wide), w.In, B32.Source,
               [{ d = d | (1 << (a & (Bits - 1))); }]>;

    def : Sop1<"s_movrels" # b, "relative", !add(46, wide), w.Out, RelativeBase<8, w.Bits>,
               [{ d = relative_sgpr(a, Bits); }]>;
    def : Sop1<"s_movreld" # b, "relative", !add(48, wide), RelativeBase<7, w.Bits>, w.Source,
               [{ relative_sgpr(d, Bits) = a; }]>;
  }
}

def : Sop1<"s_sext_i32_i8",  "bits", 25, B32.Out, B32.Source, [{ d = sext(a, 8); }]>;
def : Sop1<"s_sext_i32_i16", "bits", 26, B32.Out, B32.Source, [{ d = sext(a, 16); }]>;
def : Sop1<"s_abs_i32", "add", 52, B32.Out, B32.Source, [{ write_and_test(d, abs(sext(a, 32))); }]>;

foreach logic = LogicOperations in
  let Where = (where "exec":$b, logic.Expression:$mask) in
  def : Sop1<"s_" # logic.Name # "_saveexec_b64", "saveexec", !add(36, logic.Index), B64.Out,
             B64.Source, [{
    d = exec;
    write_and_test(exec, mask);
  }]>;

def : Instruction<"s_getpc_b64", "branch", "{d}",
                  (encoding SOP1, B64.Out:$d, 0b00011111, 0b00000000), [{ d = next_pc(); }]>;
def : Sop1Jump<"s_setpc_b64", "branch", 32, RegisterSource64, [{ jump(code_address(a)); }]>;
def : Sop1Jump<"s_rfe_b64",   "branch", 34, RegisterSource64, [{ jump(code_address(a)); }]>;
def : Sop1<"s_swappc_b64", "branch", 33, B64.Out, B64.Source, [{
  d = next_pc();
  jump(code_address(a));
}]>;

def : Sop1Jump<"s_cbranch_join", "fork", 50, JoinSource, [{
  when (a != csp) {
    forbid(csp == 0, "the fork stack is empty");
    const Int top = zext(csp - 1, 3);
    csp = top;
    exec = stacked_mask(top);
    jump(code_address(stacked_address(top)));
  }
}]>;
