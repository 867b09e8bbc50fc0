// GCN operand codes: registers, inline constants and the literal.

defvar Registers32 = [
  RegisterForm<"an SGPR", 0, !foreach(i, !range(104), "s"#i), 0>,
  RegisterForm<"flat_scratch", 104, ["flat_scratch_lo", "flat_scratch_hi"], 104>,
  RegisterForm<"vcc", 106, ["vcc_lo", "vcc_hi"], 106>,
  RegisterForm<"a trap register", 108,
               ["tba_lo", "tba_hi", "tma_lo", "tma_hi"] # !foreach(i, !range(12), "ttmp"#i), 108>,
  RegisterForm<"m0", 124, ["m0"], 124>,
  RegisterForm<"exec", 126, ["exec_lo", "exec_hi"], 126>
];

class Pairs<string stem, int count> {
  list<string> Texts = !foreach(i, !range(0, count, 2), stem # "[" # i # ":" # !add(i, 1) # "]");
}

defvar Registers64 = [
  RegisterForm<"an SGPR", 0, Pairs<"s", 104>.Texts, 0, 2>,
  RegisterForm<"flat_scratch", 104, ["flat_scratch"], 104>,
  RegisterForm<"vcc", 106, ["vcc"], 106>,
  RegisterForm<"a trap register", 108, ["tba", "tma"] # Pairs<"ttmp", 12>.Texts, 108, 2>,
  RegisterForm<"exec", 126, ["exec"], 126>
];

defvar Constants = [
  Form<"a positive integer", 128, !foreach(i, !range(65), !cast<string>(i))>,
  Form<"a negative integer", 193, !foreach(i, !range(1, 17), "-"#i)>,
  Form<"a float", 240, ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0"]>
];

defvar Conditions = [
  Form<"vccz", 251, ["src_vccz"]>,
  Form<"execz", 252, ["src_execz"]>,
  Form<"scc", 253, ["src_scc"]>
];

def Literal : Form<"a literal", 255, [""]> { let TrailingBytes = 4; }

def : Library<[{
  // Codes 240 to 247 count up the powers of two from 0.5, each followed by its negative.
  Int inline_float(Int code, int bits) {
    const int fraction_bits = bits == 32 ? 23 : 52;
    const int exponent_of_half = bits == 32 ? 126 : 1022;
    return (extract(code, 0, 1) << (bits - 1)) |
           ((exponent_of_half + extract(code, 1, 2)) << fraction_bits);
  }

  // The unsigned value of a source. Coverage has a bin for each form already.
  Int source(Int code, Int word, int bits) {
    Int value = pick(code <= 192, code - 128, 192 - code);
    guard (code < 128) value = scalar[code].resized(bits);
    guard (code >= 240) value = inline_float(code, bits);
    guard (code == 251) value = vcc == 0;
    guard (code == 252) value = exec == 0;
    guard (code == 253) value = scc;
    guard (code == 255) {
      value = extract(word, 32, 32);
      if (bits == 64) forbid(extract(value, 31, 1), "a 64-bit literal with bit 31 set");
    }
    return zext(value, bits);
  }
}]>;

class Scalar<int fieldBits, int width, bit read, list<Form> more = []> : Operand<fieldBits> {
  let Forms = !if(!eq(width, 32), Registers32, Registers64) # more;
  let Span = !div(width, 32);
  let ValueBits = !if(read, width, 0);
  let Bind = !if(!empty(more), "scalar[field].resized(" # width # ")",
                               "source(field, word, " # width # ")");
}

// The operands of one width.
class Width<int width> {
  int Bits = width;
  Operand Out = Scalar<7, width, false>;
  Operand In = Scalar<7, width, true>;
  Operand Source = Scalar<8, width, true, Constants # Conditions # [Literal]>;
}
def B32 : Width<32>;
def B64 : Width<64>;

def RegisterSource64 : Scalar<8, 64, true>;
def SourceWithoutLiteral64 : Scalar<8, 64, true, Constants # Conditions>;
def JoinSource : Scalar<8, 32, true, Conditions>;

// The base of a relative move: the body adds m0 to its code.
class RelativeBase<int fieldBits, int width> : Scalar<fieldBits, width, false> {
  let Bind = "field";
}

def Constant16 : Unsigned<16> { let Hex = true; }
def Constant32 : Unsigned<32> { let Hex = true; }
