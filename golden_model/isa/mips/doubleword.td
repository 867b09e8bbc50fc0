// The integer instructions that only MIPS64 has.

def : Alu<"dadd",  0b101100, [{ rd = trap_on_overflow<64>(rs + rt); }]>;
def : Alu<"daddu", 0b101101, [{ rd = rs + rt; }]>;
def : Alu<"dsub",  0b101110, [{ rd = trap_on_overflow<64>(rs - rt); }]>;
def : Alu<"dsubu", 0b101111, [{ rd = rs - rt; }]>;

def : AluImmediate<"daddi",  0b011000, S16, [{ rt = trap_on_overflow<64>(rs + imm); }]>;
def : AluImmediate<"daddiu", 0b011001, S16, [{ rt = rs + imm; }]>;

// The amount `n` is a constant below 32, one from 32 up, or comes from rs.
multiclass DoubleShift<string name, bits<5> rotate, bits<2> kind, code body> {
  foreach high = [false, true] in
    let Where = (where !if(high, "sa + 32", "sa"):$n) in
    def : Instruction<name # !if(high, "32", ""), "shift", "{rd}, {rt}, {sa}",
                      (encoding SPECIAL, rotate, Gpr:$rt, GprOut:$rd, U5:$sa, 0b111, {high}, kind),
                      body>;
  let Where = (where "rs.bits(5, 0)":$n) in
  def : Instruction<name # "v", "shift", "{rd}, {rt}, {rs}",
                    (encoding SPECIAL, Low:$rs, Gpr:$rt, GprOut:$rd, rotate, 0b0101, kind), body>;
}

defm : DoubleShift<"dsll",  0, 0b00, [{ rd = rt << n; }]>;
defm : DoubleShift<"dsrl",  0, 0b10, [{ rd = rt.u() >> n; }]>;
defm : DoubleShift<"drotr", 1, 0b10, [{ rd = rotate_right(rt.u(), n, 64); }]>;
defm : DoubleShift<"dsra",  0, 0b11, [{ rd = rt >> n; }]>;

def : CountLeading<"dclz", 0b100100, Gpr, [{ rd = leading_zeros(rs, 64); }]>;
def : CountLeading<"dclo", 0b100101, Gpr, [{ rd = leading_zeros(~rs, 64); }]>;

def : RdRt<"dsbh", "bits", 0b00010, 0b100100,
           [{ for (int i : lanes(8)) rd.b(i) = rt.b(i ^ 1); }], Gpr, GprOut>;
def : RdRt<"dshd", "bits", 0b00101, 0b100100,
           [{ for (int i : lanes(4)) rd.h(i) = rt.h(3 - i); }], Gpr, GprOut>;

// Each field of the word has five bits, so the "m" and "u" forms add 32 to one or both.
class DoubleExtract<string name, bits<6> funct, int lsbBase, int lastBase>
    : Instruction<name, "shift",
                  "{rt}, {rs}, {lsb + " # lsbBase # "}, {last + " # !add(lastBase, 1) # "}",
                  (encoding SPECIAL3, Gpr:$rs, GprOut:$rt, U5:$last, U5:$lsb, funct), [{
  forbid(position + size > 64, "the field overhangs the register");
  rt = (rs.u() >> position) & ones(size);
}]> {
  let Where = (where !strconcat("lsb + ", !cast<string>(lsbBase)):$position,
                     !strconcat("last + 1 + ", !cast<string>(lastBase)):$size);
}

def : DoubleExtract<"dext",  0b000011, 0, 0>;
def : DoubleExtract<"dextm", 0b000001, 0, 32>;
def : DoubleExtract<"dextu", 0b000010, 32, 0>;

class DoubleInsert<string name, bits<6> funct, int lsbBase, int msbBase>
    : Instruction<name, "shift",
                  "{rt}, {rs}, {lsb + " # lsbBase # "}, {msb - lsb + " #
                      !add(!sub(msbBase, lsbBase), 1) # "}",
                  (encoding SPECIAL3, Gpr:$rs, Gpr:$rt, U5:$msb, U5:$lsb, funct), [{
  const Int low = lsb + LsbBase, high = msb + MsbBase;
  forbid(high < low, "the field is empty");
  rt = merge(ones(high + 1) & ~ones(low), rs << low, rt);
}]> {
  let Where = (where lsbBase:$LsbBase, msbBase:$MsbBase);
}

def : DoubleInsert<"dins",  0b000111, 0, 0>;
def : DoubleInsert<"dinsm", 0b000101, 0, 32>;
def : DoubleInsert<"dinsu", 0b000110, 32, 32>;

class DoubleMultiply<string name, bits<6> funct, string product>
    : Instruction<name, "multiply", "{rs}, {rt}",
                  (encoding SPECIAL, Gpr:$rs, Gpr:$rt, 0b0000000000, funct), [{
  lo[0] = product;
  hi[0] = extract(product, 64, 64);
}]> {
  let Where = (where product:$product);
}

def : DoubleMultiply<"dmult",  0b011100, "rs * rt">;
def : DoubleMultiply<"dmultu", 0b011101, "rs.u() * rt.u()">;
def : Divide<"ddiv",  0b011110, 64, true, Gpr>;
def : Divide<"ddivu", 0b011111, 64, false, Gpr>;

def : Load<"lwu", 0b100111, [{ rt = load_unsigned(address, 4); }]>;
def : Load<"ld",  0b110111, [{ rt = load_signed(address, 8); }]>;
def : Load<"lld", 0b110100, [{ rt = load_linked(address, 8); }]>;
def : Access<"ldl", "load", 0b011010, Gpr, [{ load_left(rt, address, 8); }]>;
def : Access<"ldr", "load", 0b011011, Gpr, [{ load_right(rt, address, 8); }]>;

def : Store<"sd",  0b111111, [{ store(aligned(address, 8), 8, rt); }]>;
def : Store<"scd", 0b111100, [{ rt = store_conditional(address, 8, rt); }]>;
def : Store<"sdl", 0b101100, [{ store_left(rt, address, 8); }]>;
def : Store<"sdr", 0b101101, [{ store_right(rt, address, 8); }]>;
