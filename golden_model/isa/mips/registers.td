// MIPS registers, and the operands that name them.

foreach i = 0...31 in
  def R#i : Register<"r"#i, i, "gpr", Xlen> { let Exists = !if(i, -1, 0); }
foreach i = 0...3 in {
  def LO#i : Register<"lo"#i, !add(32, i), "accumulator", Xlen>;
  def HI#i : Register<"hi"#i, !add(36, i), "accumulator", Xlen>;
}
def DSPControl : Register<"dspcontrol", 40> { let Exists = !if(Is64, 0xffff7fff, 0x0fff7fbf); }
def UserLocal : Register<"userlocal", 41, "userlocal", Xlen>;
def LLBit : Register<"llbit", 42, "llbit", 1> { let Internal = true; }
def FCSR : Register<"fcsr", 43> {
  let Exists = 0xff8fffff;
  let Default = 0x000c0000;  // ABS2008 and NAN2008.
}
def MSACSR : Register<"msacsr", 44> { let Exists = 0x0107ffff; }
def FR : Register<"fr", 45, "fr", 1> { let Default = 1; }
foreach i = 0...31 in {
  def W#i : Register<"w"#i, !add(64, i), "vector", 128>;  // The FPU's registers are their low bits.
  def COP2R#i : Register<"cop2r"#i, !add(96, i), "cop2", 64>;
}

def : RegisterFile<"gpr", R0, 32, /*signed=*/true>;
def : RegisterFile<"lo", LO0, 4>;
def : RegisterFile<"hi", HI0, 4, /*signed=*/true>;
def : RegisterFile<"w", W0, 32>;
def : RegisterFile<"cop2r", COP2R0, 32>;

def : View<"pos", DSPControl, !if(Is64, 7, 6), 0>;
def : View<"scount", DSPControl, 6, 7>;
def : View<"carry", DSPControl, 1, 13>;
def : View<"efi", DSPControl, 1, 14>;
def : View<"ouflag", DSPControl, 8, 16>;
def : View<"ccond", DSPControl, !if(Is64, 8, 4), 24>;
def : View<"userlocal", UserLocal>;
def : View<"llbit", LLBit>;
def : View<"fcsr", FCSR>;
def : View<"msacsr", MSACSR>;
def : View<"fr", FR>;

def : Library<[{
  constexpr int kXlen = gpr.bits;

  // ouflag[0] to ouflag[3] belong to the accumulators.
  const Reg add_overflow = ouflag[4];
  const Reg multiply_overflow = ouflag[5];
  const Reg shift_overflow = ouflag[6];
  const Reg extract_overflow = ouflag[7];

  // The low words of HI and LO as one signed 64-bit value.
  struct Accumulator {
    Reg high, low, overflow;
    explicit Accumulator(Int n) : high(hi[n]), low(lo[n]), overflow(ouflag[n]) {}
    operator Int() const { return (high.w(0) << 32) | low.uw(0); }
    void operator=(Int value) const {
      high = sext(extract(value, 32, 32), 32);
      low = sext(value, 32);
    }
  };

  void clobber_hi_lo() {
    unspecified(hi[0]);
    unspecified(lo[0]);
  }

  // The low word of a 64-bit GPR. Whatever writes bit 31 copies it to the bits above.
  struct LowWord : Reg {
    struct Lane : Reg {
      Reg whole;
      bool is_top;
      void operator=(Int value) const {
        Reg::operator=(value);
        if (is_top) whole.w(1) = -extract(value, width() - 1, 1);
      }
      void operator=(const Lane& other) const { *this = Int(other); }
    };

    explicit LowWord(Int n) : Reg(gpr[n].w(0)) {}
    void operator=(Int value) const { resized(64) = sext(value, 32); }
    Lane lane(int i, int bits, bool is_signed = false) const {
      return {Reg::lane(i, bits, is_signed), resized(64), (i + 1) * bits == 32};
    }
    Lane b(int i) const { return lane(i, 8, true); }
    Lane h(int i) const { return lane(i, 16, true); }
  };

  LowWord sign_extended_word(Int n) {
    forbid(gpr[n].w(1) != gpr[n].w(0) >> 31, "a 32-bit operand is not sign-extended");
    return LowWord(n);
  }

  // MSA needs the 64-bit FPU registers.
  Int require_msa() {
    when (fr == 0) trap(Trap::kIllegal);
    return fr;
  }
}]>;

def Zero : RegisterForm<"$0", 0, ["$0"], 0>;
def NonZero : RegisterForm<"a register", 1, !foreach(i, !range(1, 32), "$"#i), 1>;

// A GPR reads as a signed number; rs.u() is its unsigned value.
class GprOperand<int valueBits, code bindAt64 = "gpr[field]"> : Operand<5> {
  let Forms = [Zero, NonZero];
  let Bind = !if(Is64, bindAt64, "gpr[field]");
  let ValueBits = valueBits;
}
def Gpr : GprOperand<Xlen>;
def GprOut : GprOperand<0>;

// The operands of 32-bit operations. On MIPS64 a Word must be sign-extended, a Low need not be,
// and a result is.
def Word : GprOperand<32, "sign_extended_word(field)">;
def Low : GprOperand<32, "LowWord(field)">;
def WordOut : GprOperand<0, "LowWord(field)">;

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

def VectorRegister : RegisterForm<"a register", 0, !foreach(i, !range(32), "$w"#i), 64>;

class MsaOperand<int valueBits, code bind = "w[field]"> : Operand<5> {
  let Forms = [VectorRegister];
  let Bind = bind;
  let ValueBits = valueBits;
}
def Msa : MsaOperand<128>;
def MsaOut : MsaOperand<0>;
