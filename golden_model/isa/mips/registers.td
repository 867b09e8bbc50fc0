// MIPS registers, and the operands that name them.

foreach i = 0...31 in
  def R#i : Register<"r"#i, i, "gpr"> { let Exists = !if(i, -1, 0); }
foreach i = 0...3 in {
  def LO#i : Register<"lo"#i, !add(32, i), "accumulator">;
  def HI#i : Register<"hi"#i, !add(36, i), "accumulator">;
}
def DSPControl : Register<"dspcontrol", 40> { let Exists = 0x0fff7fbf; }
def UserLocal : Register<"userlocal", 41>;
def LLBit : Register<"llbit", 42, "llbit", 1> { let Internal = true; }

def : RegisterFile<"gpr", R0, 32, /*signed=*/true>;
def : RegisterFile<"lo", LO0, 4>;
def : RegisterFile<"hi", HI0, 4, /*signed=*/true>;

def : View<"pos", DSPControl, 6, 0>;
def : View<"scount", DSPControl, 6, 7>;
def : View<"carry", DSPControl, 1, 13>;
def : View<"efi", DSPControl, 1, 14>;
def : View<"ouflag", DSPControl, 8, 16>;
def : View<"ccond", DSPControl, 4, 24>;
def : View<"userlocal", UserLocal>;
def : View<"llbit", LLBit>;

def : Library<[{
  // ouflag[0] to ouflag[3] belong to the accumulators.
  const Reg add_overflow = ouflag[4];
  const Reg multiply_overflow = ouflag[5];
  const Reg shift_overflow = ouflag[6];
  const Reg extract_overflow = ouflag[7];

  // HI and LO as one signed 64-bit value.
  struct Accumulator {
    Reg high, low, overflow;
    explicit Accumulator(Int n) : high(hi[n]), low(lo[n]), overflow(ouflag[n]) {}
    operator Int() const { return (high << 32) | low; }
    void operator=(Int value) const {
      high = extract(value, 32, 32);
      low = value;
    }
  };

  void clobber_hi_lo() {
    unspecified(hi[0]);
    unspecified(lo[0]);
  }
}]>;

def Zero : RegisterForm<"$0", 0, ["$0"], 0>;
def NonZero : RegisterForm<"a register", 1, !foreach(i, !range(1, 32), "$"#i), 1>;

// A GPR reads as a signed number; rs.u() is its unsigned value.
class GprOperand<int valueBits> : Operand<5> {
  let Forms = [Zero, NonZero];
  let Bind = "gpr[field]";
  let ValueBits = valueBits;
}
def Gpr : GprOperand<32>;
def GprOut : GprOperand<0>;

class AcOperand<int valueBits, list<string> texts = !foreach(i, !range(4), "$ac"#i)> : Operand<2> {
  let Forms = !foreach(i, !range(4), RegisterForm<"$ac"#i, i, [texts[i]], !add(32, i)>);
  let Bind = "Accumulator(field)";
  let ValueBits = valueBits;
}
def Ac : AcOperand<64>;

// The base instructions leave $ac0 unwritten, so that they assemble without the DSP extension.
defvar AcBefore = ["", "$ac1, ", "$ac2, ", "$ac3, "];
def OptionalAc : AcOperand<64, AcBefore>;
def OptionalAcOut : AcOperand<0, AcBefore>;
def TrailingAc : AcOperand<0, ["", ", $ac1", ", $ac2", ", $ac3"]>;
