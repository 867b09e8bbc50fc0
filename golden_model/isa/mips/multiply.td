// Multiplication, division and the moves of HI and LO. The DSP extension adds the `ac` field.

class Multiply<string name, bits<6> major, bits<6> funct, Operand accumulator, code body>
    : Instruction<name, "multiply", "{ac}{rs}, {rt}",
                  (encoding major, Word:$rs, Word:$rt, 0b000, accumulator:$ac, 0b00000, funct),
                  body>;

def : Multiply<"mult",  SPECIAL,  0b011000, OptionalAcOut, [{ ac = rs * rt; }]>;
def : Multiply<"multu", SPECIAL,  0b011001, OptionalAcOut, [{ ac = rs.u() * rt.u(); }]>;
def : Multiply<"madd",  SPECIAL2, 0b000000, OptionalAc, [{ ac = ac + rs * rt; }]>;
def : Multiply<"maddu", SPECIAL2, 0b000001, OptionalAc, [{ ac = ac + rs.u() * rt.u(); }]>;
def : Multiply<"msub",  SPECIAL2, 0b000100, OptionalAc, [{ ac = ac - rs * rt; }]>;
def : Multiply<"msubu", SPECIAL2, 0b000101, OptionalAc, [{ ac = ac - rs.u() * rt.u(); }]>;

def : RdRsRt<"mul", "multiply", SPECIAL2, 0, 0b000010, [{
  rd = rs * rt;
  clobber_hi_lo();
}]>;

class Divide<string name, bits<6> funct, int width, bit signed, Operand source>
    : Instruction<name, "divide", "$0, {rs}, {rt}",
                  (encoding SPECIAL, source:$rs, source:$rt, 0b0000000000, funct), [{
  const Int dividend = Signed ? rs.s() : rs.u(), divisor = Signed ? rt.s() : rt.u();
  when (divisor == 0) clobber_hi_lo();
  when (divisor != 0) {
    lo[0] = sext(dividend / divisor, Bits);
    hi[0] = sext(dividend % divisor, Bits);
  }
}]> {
  let Where = (where width:$Bits, signed:$Signed);
}

def : Divide<"div",  0b011010, 32, true, Word>;
def : Divide<"divu", 0b011011, 32, false, Word>;

class MoveFrom<string name, bits<6> funct, code body>
    : Instruction<name, "move", "{rd}{ac}",
                  (encoding SPECIAL, 0b000, TrailingAc:$ac, 0b00000, GprOut:$rd, 0b00000, funct),
                  body>;

class MoveTo<string name, bits<6> funct, code body>
    : Instruction<name, "move", "{rs}{ac}",
                  (encoding SPECIAL, Gpr:$rs, 0b00000000, TrailingAc:$ac, 0b00000, funct), body>;

def : MoveFrom<"mfhi", 0b010000, [{ rd = ac.high; }]>;
def : MoveFrom<"mflo", 0b010010, [{ rd = ac.low; }]>;
def : MoveTo<"mthi", 0b010001, [{ ac.high = rs; }]>;
def : MoveTo<"mtlo", 0b010011, [{ ac.low = rs; }]>;
