// The registers, under the names that the current frame and rotation give them, and the operands
// that name them.

foreach i = 1...127 in
  def R#i : Register<"r"#i, i, "gr", 65> { let Tag = "nat"; }
foreach i = 2...127 in
  def F#i : Register<"f"#i, !add(128, i), "fr", 82>;
def PR : Register<"pr", 256, "pr", 64> {
  let Default = 1;
  let Ones = 1;
}
def CFM : Register<"cfm", 257, "cfm", 38>;
foreach i = 0...7 in
  def B#i : Register<"b"#i, !add(264, i), "br", 64>;

class ApplicationRegister<string name, bits<7> index, int exists = -1>
    : Register<"ar."#name, !add(384, index), "ar."#name, 64> {
  bits<7> Index = index;
  let Exists = exists;
}
def RSC : ApplicationRegister<"rsc", 16, 0x3fff0003>;
def BSP : ApplicationRegister<"bsp", 17, -8>;
let Internal = true in {
  def BSPSTORE : ApplicationRegister<"bspstore", 18, -8>;
  def RNAT : ApplicationRegister<"rnat", 19, 0x7fffffffffffffff>;
}
def FPSR : ApplicationRegister<"fpsr", 40, 0x03ffffffffffefff> { let Default = 0x0009804c0270033f; }
def PFS : ApplicationRegister<"pfs", 64, 0xc3f0003fffffffff>;
def LC : ApplicationRegister<"lc", 65>;
def EC : ApplicationRegister<"ec", 66, 0x3f>;

def : RegisterFile<"gr_from_1", R1, 127>;
def : RegisterFile<"fr_from_2", F2, 126>;
def : RegisterFile<"br", B0, 8>;
def : View<"pr", PR>;
def : View<"cfm", CFM>;
def FrameSize : View<"sof", CFM, 7>;
def LocalsSize : View<"sol", CFM, 7, 7>;
def : View<"rsc", RSC>;
def : View<"bsp", BSP>;
def : View<"bspstore", BSPSTORE>;
def : View<"rnat", RNAT>;
def : View<"fpsr", FPSR>;
def : View<"pfs", PFS>;
def : View<"lc", LC>;
def : View<"ec", EC, 6>;

def StackedRegisters : RegisterStack {
  let First = R32;
  let Count = 96;
  let Size = FrameSize;
  let Base = BSP;
  let Stored = BSPSTORE;
  let Tags = RNAT;
}

def : Library<[{
  constexpr int kStatic = 32;  // General and floating-point registers that are never renamed.
  constexpr int kStacked = 96;
  constexpr Int kPrivilegeLevel = 3;
  constexpr Trap kNatConsumption = Trap::kTrap;

  // The address of this bundle.
  Int ip() { return pc() & -16; }

  Int predicate(Int number) {
    Int value = 1;
    guard (number != 0) value = pr[number];
    return value;
  }

  Int qualifier(Int word) { return predicate(zext(word, 6)); }

  void set_predicate(Int number, Int value) {
    guard (number != 0) pr[number] = value;
  }

  struct General {
    Int number;

    operator Int() const { return read(0, 64); }
    Int s() const { return sext(*this, 64); }
    Int nat() const { return read(64, 1); }

    [[gnu::noinline]] void set(Int value, Int is_nat = 0) const {
      guard (number != 0) gr_from_1[number - 1] = zext(value, 64) | (is_nat << 64);
    }

    // The value, for an instruction that cannot pass a NaT on.
    Int consume() const {
      when (nat()) trap(kNatConsumption);
      return *this;
    }

    [[gnu::noinline]] Int read(int lsb, int bits) const {
      Int value = 0;
      guard (number != 0) value = gr_from_1[number - 1].bits(lsb + bits - 1, lsb);
      return value;
    }
  };

  Int is_past_frame(Int number) {
    Int past = 0;
    guard (number >= kStatic) past = number >= kStatic + sof;
    return past;
  }

  // These check an operand before the body runs, so their trap comes before any other.
  [[gnu::noinline]] General general_source(Int number, Int qp) {
    guard (qp) forbid(is_past_frame(number), "a source register past the frame");
    return {number};
  }

  [[gnu::noinline]] General general_target(Int number, Int qp) {
    guard (qp) {
      when (number == 0 || is_past_frame(number)) trap(Trap::kIllegal);
    }
    return {number};
  }

  struct Floating {
    Int number;

    // f0 is +0.0 and f1 is +1.0.
    [[gnu::noinline]] operator Int() const {
      Int value = pick(number == 1, (Int(0xffff) << 64) | (Int(1) << 63), 0);
      guard (number >= 2) value = fr_from_2[number - 2];
      return value;
    }

    [[gnu::noinline]] void set(Int value) const {
      guard (number >= 2) fr_from_2[number - 2] = value;
    }
  };

  [[gnu::noinline]] Floating floating_target(Int number, Int qp) {
    guard (qp) {
      when (number < 2) trap(Trap::kIllegal);
    }
    return {number};
  }
}]>;

class Names<string stem, int first, int end, string tail = ""> {
  list<string> Texts = !foreach(i, !range(first, end), stem # i # tail);
}

class GeneralOperand<string bind> : Operand<7> {
  let Forms = [Form<"r0", 0, ["r0"]>,
               RegisterForm<"static", 1, Names<"r", 1, 32>.Texts, 1>,
               RegisterForm<"stacked", 32, Names<"r", 32, 128>.Texts, 32>];
  let Bind = bind;
}
def GrOut : GeneralOperand<"general_target(field, qualifier(word))">;
let ValueBits = 64 in {
  def Gr : GeneralOperand<"general_source(field, qualifier(word))">;
  def GrInOut : GeneralOperand<"general_target(field, qualifier(word))">;
  def Gr0To3 : Operand<2> {
    let Forms = [Form<"r0", 0, ["r0"]>, RegisterForm<"static", 1, Names<"r", 1, 4>.Texts, 1>];
    let Bind = "General{field}";
  }
}

class FloatingOperand<string bind> : Operand<7> {
  let Forms = [Form<"f0", 0, ["f0"]>, Form<"f1", 1, ["f1"]>,
               RegisterForm<"static", 2, Names<"f", 2, 32>.Texts, 130>,
               RegisterForm<"rotating", 32, Names<"f", 32, 128>.Texts, 160>];
  let Bind = bind;
}
def FrOut : FloatingOperand<"floating_target(field, qualifier(word))">;
def Fr : FloatingOperand<"Floating{field}"> { let ValueBits = 82; }

class BranchOperand : Operand<3> {
  let Forms = [RegisterForm<"a register", 0, Names<"b", 0, 8>.Texts, 264>];
  let Bind = "br[field]";
}
def BrOut : BranchOperand;
def Br : BranchOperand { let ValueBits = 64; }

// The body sees a target's number, and a qualifier's value.
def PrOut : Operand<6> {
  let Forms = [Form<"p0", 0, ["p0"]>, Form<"static", 1, Names<"p", 1, 16>.Texts>,
               Form<"rotating", 16, Names<"p", 16, 64>.Texts>];
}
def Qp : Operand<6> {
  let Forms = [Form<"none", 0, [""]>, Form<"a predicate", 1, Names<"(p", 1, 64, ") ">.Texts>];
  let Bind = "predicate(field)";
}
