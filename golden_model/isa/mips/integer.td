// Arithmetic, logic, shifts and bit fields of the base architecture.

class Alu<string name, bits<6> funct, code body>
    : RdRsRt<name, "alu", SPECIAL, 0, funct, body, Gpr, GprOut>;
class WordAlu<string name, bits<6> funct, code body> : RdRsRt<name, "alu", SPECIAL, 0, funct, body>;

class AluImmediate<string name, bits<6> major, Operand immediate, code body,
                   Operand source = Gpr, Operand result = GprOut>
    : Instruction<name, "alu", "{rt}, {rs}, {imm}",
                  (encoding major, source:$rs, result:$rt, immediate:$imm), body>;
class WordAluImmediate<string name, bits<6> major, code body>
    : AluImmediate<name, major, S16, body, Word, WordOut>;

def : Library<[{
  template <int Bits>
  Int trap_on_overflow(Int value) {
    when (overflows<Bits>(value)) trap(Trap::kOverflow);
    return value;
  }

  Int rotate_right(Int value, Int amount, int bits) {
    return (value >> amount) | ((value & ones(amount)) << (bits - amount));
  }
}]>;

def : WordAlu<"add",  0b100000, [{ rd = trap_on_overflow<32>(rs + rt); }]>;
def : WordAlu<"addu", 0b100001, [{ rd = rs + rt; }]>;
def : WordAlu<"sub",  0b100010, [{ rd = trap_on_overflow<32>(rs - rt); }]>;
def : WordAlu<"subu", 0b100011, [{ rd = rs - rt; }]>;

def : Alu<"and",  0b100100, [{ rd = rs & rt; }]>;
def : Alu<"or",   0b100101, [{ rd = rs | rt; }]>;
def : Alu<"xor",  0b100110, [{ rd = rs ^ rt; }]>;
def : Alu<"nor",  0b100111, [{ rd = ~(rs | rt); }]>;
def : Alu<"slt",  0b101010, [{ rd = compare(rs, rt) < 0; }]>;
def : Alu<"sltu", 0b101011, [{ rd = compare(rs.u(), rt.u()) < 0; }]>;
def : Alu<"movz", 0b001010, [{ when (rt == 0) rd = rs; }]>;
def : Alu<"movn", 0b001011, [{ when (rt != 0) rd = rs; }]>;

def : WordAluImmediate<"addi",  0b001000, [{ rt = trap_on_overflow<32>(rs + imm); }]>;
def : WordAluImmediate<"addiu", 0b001001, [{ rt = rs + imm; }]>;

def : AluImmediate<"slti",  0b001010, S16, [{ rt = compare(rs, imm) < 0; }]>;
def : AluImmediate<"sltiu", 0b001011, S16, [{ rt = compare(rs.u(), zext(imm, kXlen)) < 0; }]>;
def : AluImmediate<"andi",  0b001100, U16, [{ rt = rs & imm; }]>;
def : AluImmediate<"ori",   0b001101, U16, [{ rt = rs | imm; }]>;
def : AluImmediate<"xori",  0b001110, U16, [{ rt = rs ^ imm; }]>;

def : Instruction<"lui", "alu", "{rt}, {imm}", (encoding 0b001111, 0b00000, WordOut:$rt, U16:$imm),
                  [{ rt = imm << 16; }]>;

// Each shift has a form with a constant amount and one that takes it from rs.
multiclass Shift<string name, bits<5> rotate, bits<2> kind, Operand source, code body> {
  def : Instruction<name, "shift", "{rd}, {rt}, {sa}",
                    (encoding SPECIAL, rotate, source:$rt, WordOut:$rd, U5:$sa, 0b0000, kind),
                    body>;
  let Where = (where "rs.bits(4, 0)":$sa) in
  def : Instruction<name # "v", "shift", "{rd}, {rt}, {rs}",
                    (encoding SPECIAL, Low:$rs, source:$rt, WordOut:$rd, rotate, 0b0001, kind),
                    body>;
}

defm : Shift<"sll",  0, 0b00, Low,  [{ rd = rt << sa; }]>;
defm : Shift<"srl",  0, 0b10, Word, [{ rd = rt.u() >> sa; }]>;
defm : Shift<"rotr", 1, 0b10, Word, [{ rd = rotate_right(rt.u(), sa, 32); }]>;
defm : Shift<"sra",  0, 0b11, Word, [{ rd = rt >> sa; }]>;

class CountLeading<string name, bits<6> funct, Operand source, code body>
    : Instruction<name, "bits", "{rd}, {rs}",
                  (encoding SPECIAL2, source:$rs, GprOut:$rd, GprOut:$rd, 0b00000, funct), body>;

def : CountLeading<"clz", 0b100000, Word, [{ rd = leading_zeros(rs, 32); }]>;
def : CountLeading<"clo", 0b100001, Word, [{ rd = leading_zeros(~rs, 32); }]>;

def : RdRt<"seb",  "bits", 0b10000, 0b100000, [{ rd = rt.b(0); }]>;
def : RdRt<"seh",  "bits", 0b11000, 0b100000, [{ rd = rt.h(0); }]>;
def : RdRt<"wsbh", "bits", 0b00010, 0b100000, [{ for (int i : lanes(4)) rd.b(i) = rt.b(i ^ 1); }]>;

def : Instruction<"ext", "shift", "{rt}, {rs}, {lsb}, {last + 1}",
                  (encoding SPECIAL3, Word:$rs, WordOut:$rt, U5:$last, U5:$lsb, 0b000000), [{
  forbid(lsb + last > 31, "the field overhangs the register");
  rt = (rs.u() >> lsb) & ones(last + 1);
}]>;

def : Instruction<"ins", "shift", "{rt}, {rs}, {lsb}, {msb - lsb + 1}",
                  (encoding SPECIAL3, Word:$rs, Word:$rt, U5:$msb, U5:$lsb, 0b000100), [{
  forbid(msb < lsb, "the field is empty");
  rt = merge(ones(msb + 1) & ~ones(lsb), rs << lsb, rt);
}]>;

def : Instruction<"rdhwr", "move", "{rt}, $29",
                  (encoding SPECIAL3, 0b00000, GprOut:$rt, 0b11101, 0b00000, 0b111011),
                  [{ rt = userlocal; }]>;
