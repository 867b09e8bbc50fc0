// Moves between general registers and the others, and the instructions that every unit has.

//--- Predicates, branch registers and ip -------------------------------------------------------

// A move of many predicates takes them in their physical order, as if rrb.pr were 0.
def : Library<[{
  Int predicate_base() {
    const Int base = cfm.bits(37, 32);
    forbid(base >= kRotatingPredicates, "a cfm that is no frame");
    return select(base == 0, 0, base);
  }
}]>;

def PredicateMask : Signed<16> { let Scale = 2; }
def RotatingPredicates : Signed<28> { let Scale = 0x10000; }

def : Predicated<"mov/to-pr", "transfer", "mov pr = {r2}, {mask}", I,
                 (encoding 0b0000, (slice PredicateMask, 15, 15):$mask, 0b011, (blank 1),
                           (slice PredicateMask, 14, 7):$mask, (blank 4), Gr:$r2,
                           (slice PredicateMask, 6, 0):$mask), [{
  when (qp) {
    const Int physical = r2.consume();
    pr.assign(turned(physical, -predicate_base()), mask);
  }
}]>;

def : Predicated<"mov/to-pr.rot", "transfer", "mov pr.rot = {imm}", I,
                 (encoding 0b0000, (slice RotatingPredicates, 27, 27):$imm, 0b010,
                           (slice RotatingPredicates, 26, 0):$imm), [{
  when (qp) turn_predicates(imm, -predicate_base());
}]>;

class MoveFrom<string source, bits<6> x6, code body>
    : Predicated<"mov/from-" # source, "transfer", "mov {r1} = " # source, I,
                 (encoding 0b0000, (blank 1), 0b000, x6, (blank 14), GrOut:$r1), body>;
def : MoveFrom<"ip", 0x30, [{ when (qp) r1.set(ip()); }]>;
def : MoveFrom<"pr", 0x33, [{ when (qp) r1.set(turned(pr | 1, predicate_base())); }]>;

def : Predicated<"mov/from-br", "transfer", "mov {r1} = {b2}", I,
                 (encoding 0b0000, (blank 1), 0b000, 0b110001, (blank 11), Br:$b2, GrOut:$r1), [{
  when (qp) r1.set(b2);
}]>;

// These tell a predictor which branch will use the register, and how.
def Tag : Displacement<9>;
def ForReturn : Completer<1, ["", ".ret"]>;
def Prediction : Completer<2, [".sptk", "", ".dptk"]>;
def Importance : Completer<1, ["", ".imp"]>;

def : Predicated<"mov/to-br", "transfer", "mov{ret}{wh}{ih} {b1} = {r2}, {tag}", I,
                 (encoding 0b0000, (blank 1), 0b111, Tag:$tag, Importance:$ih, ForReturn:$ret,
                           Prediction:$wh, Gr:$r2, (blank 4), BrOut:$b1), [{
  when (qp) b1 = r2.consume();
}]>;

//--- Application registers ---------------------------------------------------------------------

def : Library<[{
  enum Application { kRsc = 16, kBspStore = 18, kRnat, kFpsr = 40, kPfs = 64, kLc, kEc };

  void require_none(Int reserved_bits) {
    when (reserved_bits != 0) trap(Trap::kIllegal);
  }

  // Two registers of the stack engine can be reached only while it is in enforced lazy mode.
  void check_access(int index) {
    if (index == kBspStore || index == kRnat) {
      when (rsc.bits(1, 0) != 0) trap(Trap::kIllegal);
    }
  }

  void set_pfs(Int value) {
    require_none(value & 0x3c0f'ffc0'0000'0000);
    pfs = value;
  }

  void set_fpsr(Int value) {
    Int reserved = value & 0xfc00'0000'0000'1000;
    for (int i = 0; i < 4; ++i) {
      const Int precision = extract(value, kFirstStatusField + (kStatusFieldBits * i) + 2, 2);
      reserved |= precision == 1;
    }
    require_none(reserved);
    fpsr = value;
  }

  void set_rsc(Int value) {
    const Int reserved = value & ~0x3fff'001f;
    require_none(reserved);
    forbid(!reserved && extract(value, 4, 1), "a big-endian backing store");
    rsc = value & 0x3fff'0003;
  }

  void set_bspstore(Int value) {
    forbid(bspstore != bsp, "a move to ar.bspstore while registers are dirty");
    forbid(is_collection(value), "an ar.bspstore at a NaT collection");
    bspstore = value & -8;
    bsp = value & -8;
  }

  [[gnu::noinline]] void set_application(int index, Int value) {
    switch (index) {
      case kRsc: return set_rsc(value);
      case kBspStore: return set_bspstore(value);
      case kRnat: return rnat = zext(value, 63);
      case kFpsr: return set_fpsr(value);
      case kPfs: return set_pfs(value);
      case kLc: return lc = value;
      default: return ec = value;
    }
  }
}]>;

// The two units encode these moves alike, but for the top bits.
class Mover<string mnemonic, bits<3> unit, bits<4> opcode, bits<6> from, bits<6> to_constant> {
  string Mnemonic = mnemonic;
  bits<3> Unit = unit;
  bits<4> Opcode = opcode;
  bits<6> From = from;
  bits<6> ToConstant = to_constant;
}
def MovI : Mover<"mov.i", I, 0, 0x32, 0x0a>;
def MovM : Mover<"mov.m", M, 1, 0x22, 0x28>;

class Reads<Mover mover, ApplicationRegister ar, string value>
    : Predicated<mover.Mnemonic # "/from-" # ar.Name, "transfer",
                 mover.Mnemonic # " {r1} = " # ar.Name, mover.Unit,
                 (encoding mover.Opcode, (blank 1), 0b000, mover.From, ar.Index, (blank 7),
                           GrOut:$r1), [{
  when (qp) {
    check_access(Index);
    r1.set(value);
  }
}]> {
  let Where = (where !cast<int>(ar.Index):$Index, value:$value);
}

multiclass ReadsAndWrites<Mover mover, ApplicationRegister ar, string value> {
  def : Reads<mover, ar, value>;
  defvar name = mover.Mnemonic # "/to-" # ar.Name;
  defvar syntax = mover.Mnemonic # " " # ar.Name;
  let Where = (where !cast<int>(ar.Index):$Index) in {
    def : Predicated<name, "transfer", syntax # " = {r2}", mover.Unit,
                     (encoding mover.Opcode, (blank 1), 0b000, 0b101010, ar.Index, Gr:$r2,
                               (blank 7)), [{
      when (qp) {
        check_access(Index);
        set_application(Index, r2.consume());
      }
    }]>;
    def : Predicated<name # "-imm", "transfer", syntax # " = {imm}", mover.Unit,
                     !con((encoding 0b0000), Sign8, (encoding 0b000, mover.ToConstant, ar.Index),
                          Low8, (encoding (blank 7))), [{
      when (qp) {
        check_access(Index);
        set_application(Index, zext(imm, 64));
      }
    }]>;
  }
}
defm : ReadsAndWrites<MovI, PFS, "pfs">;
defm : ReadsAndWrites<MovI, LC, "lc">;
defm : ReadsAndWrites<MovI, EC, "ec">;
defm : ReadsAndWrites<MovM, FPSR, "fpsr">;
defm : ReadsAndWrites<MovM, RSC, "rsc | (kPrivilegeLevel << 2)">;
defm : ReadsAndWrites<MovM, BSPSTORE, "bspstore">;
defm : ReadsAndWrites<MovM, RNAT, "rnat">;
def  : Reads<MovM, BSP, "bsp">;

//--- nop and break -----------------------------------------------------------------------------

defvar SystemCallOrBreak = [{
  when (qp) {
    when (zext(imm, 21) == 0x100000) trap(Trap::kSyscall);
    trap(Trap::kBreak);
  }
}];

// `nop` and `brk` are bits 35:26.
multiclass NopAndBreak<string suffix, bits<3> unit, dag nop, dag brk, bits<4> nop_opcode = 0,
                       Operand constant = Hex21, dag long = NoLongSlot> {
  defvar top = (encoding (slice constant, 20, 20):$imm);
  defvar low = (encoding (slice constant, 19, 0):$imm);
  def : Predicated<"nop" # suffix, "control", "nop" # suffix # " {imm}", unit,
                   !con((encoding nop_opcode), top, nop, low), [{}], long>;
  def : Predicated<"break" # suffix, "control", "break" # suffix # " {imm}", unit,
                   !con((encoding 0b0000), top, brk, low), SystemCallOrBreak, long>;
}
defvar Nop = (encoding 0b000, 0b000001, 0b0);
defvar Break = (encoding 0b000, 0b000000, (blank 1));
defvar NopOrBreakB = (encoding (blank 3), 0b000000, (blank 1));
defm : NopAndBreak<".m", M, Nop, Break>;
defm : NopAndBreak<".i", I, Nop, Break>;
defm : NopAndBreak<".x", X, Nop, Break, 0, Hex62, (encoding (slice Hex62, 61, 21):$imm)>;
defm : NopAndBreak<".b", B, NopOrBreakB, NopOrBreakB, 2>;
defm : NopAndBreak<".f", F, (encoding (blank 2), 0b0, 0b000001, 0b0),
                   (encoding (blank 2), 0b0, 0b000000, (blank 1))>;
