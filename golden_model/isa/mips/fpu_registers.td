// The FPU's view of the vector registers, its formats, and the operands that name them.

def : Library<[{
  // An FPU register as a value of 32 or 64 bits. With FR=0 the upper word is in the next register.
  struct Fpr {
    Int n;
    int bits;

    Reg low() const { return w[n].uw(0); }
    [[gnu::noinline]] Reg high() const {
      forbid(!fr && (n & 1), "with FR=0, a 64-bit value names an odd register");
      return w[n | !fr].uw(fr);
    }

    [[gnu::noinline]] operator FloatOperand() const {
      return bits == 32 ? FloatOperand(low()) : FloatOperand(high(), low());
    }
    Int value() const { return operator FloatOperand().bits; }
    operator Int() const { return value(); }

    // Any write leaves the rest of the vector register unspecified, even one that does not happen.
    [[gnu::noinline]] void write(Int value, Int happens = 1) const {
      guard (happens) low() = value;
      if (bits == 64) write_high(value >> 32, happens);
      unspecified(w[n], ~ones(bits == 64 ? pick(fr, 64, 32) : Int(32)));
    }
    [[gnu::noinline]] void write_high(Int value, Int happens = 1) const {
      const Reg upper = high();
      guard (happens) upper = value;
      unspecified(w[n | !fr], ~ones(pick(fr, 64, 32)));
    }
    void operator=(Int value) const { write(value); }
    void operator=(const Fpr& other) const { write(other.value()); }

    Int sign_bit() const { return Int(1) << (bits - 1); }
  };

  Int either_register_mode() { return holds(fr == 1); }

  Int require_fr() {
    forbid(fr == 0, "this instruction needs FR=1");
    return 1;
  }
}]>;

def FloatRegister : RegisterForm<"a register", 0, !foreach(i, !range(32), "$f"#i), 64>;

class FprOperand<int width, bit isRead> : Operand<5> {
  let Forms = [FloatRegister];
  let Bind = "Fpr{field, " # width # "}";
  let ValueBits = !if(isRead, width, 0);
}

class FpuFormat<string letter, bits<5> fmt, int width, bit isInteger> {
  string Suffix = "." # letter;
  bits<5> Code = fmt;
  int Bits = width;
  bit IsInteger = isInteger;
  Operand In = FprOperand<width, true>;
  Operand Out = FprOperand<width, false>;
}
def FmtS : FpuFormat<"s", 16, 32, false>;
def FmtD : FpuFormat<"d", 17, 64, false>;
def FmtW : FpuFormat<"w", 20, 32, true>;
def FmtL : FpuFormat<"l", 21, 64, true>;

// The constant that makes an instruction on these formats heed FR.
class RegisterMode<FpuFormat a, FpuFormat b = a> {
  dag Check = !cond(!or(!eq(a, FmtL), !eq(b, FmtL)) : (where "require_fr()":$mode),
                    !or(!eq(a, FmtD), !eq(b, FmtD)) : (where "either_register_mode()":$mode),
                    true : (where));
}

// A condition code: bit 23 of FCSR, or one of bits 25 to 31.
def Fcc : Operand<3> {
  let Forms = !foreach(i, !range(8), Form<"$fcc"#i, i, ["$fcc"#i]>);
  let Bind = "fcsr[pick(field == 0, 23, 24 + field)]";
}

class FpuInstruction<string name, string unit, string syntax, dag layout, code body,
                     FpuFormat format, dag constants = (where), FpuFormat other = format>
    : Instruction<name, unit, syntax, layout, body> {
  let Where = !con(RegisterMode<format, other>.Check, constants);
}
