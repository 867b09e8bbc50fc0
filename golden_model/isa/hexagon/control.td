// The class CR: transfers of control registers, and hardware loops.

class Control<string syntax, string picture, code body, list<string> traits = []>
    : Op<"control", syntax, picture, body, ["kSlot3"] # traits>;

//--- Transfers ---------------------------------------------------------------------------------

// The body sees the number of the register.
class ControlWord<string letter> : Field<5, letter, "C" # letter> {
  let Forms = [
    RegisterForm<"a loop register", 0, ["sa0", "lc0", "sa1", "lc1"], 32>,
    Form<"the predicates", 4, ["p3:0"]>,
    Form<"c5", 5, ["c5"]>,
    RegisterForm<"a modifier", 6, ["m0", "m1"], 38>,
    RegisterForm<"usr", 8, ["usr"], 40>,
    Form<"pc", 9, ["pc"]>,
    RegisterForm<"a pointer", 10, ["ugp", "gp", "cs0", "cs1"], 42>,
    Form<"the cycle counter", 14, ["upcyclelo", "upcyclehi"]>,
    RegisterForm<"a frame register", 16, ["framelimit", "framekey"], 48>,
    Form<"the packet counter", 18, ["pktcountlo", "pktcounthi"]>,
    Form<"the timer", 30, ["utimerlo", "utimerhi"]>
  ];
}

class ControlPair<string letter> : Field<5, letter, "C" # letter> {
  let Forms = [
    RegisterForm<"a loop's registers", 0, ["c1:0", "c3:2"], 32, 2>,
    Form<"the predicates", 4, ["c5:4"]>,
    RegisterForm<"the modifiers", 6, ["c7:6"], 38>,
    Form<"usr and pc", 8, ["c9:8"]>,
    RegisterForm<"pointers", 10, ["c11:10", "c13:12"], 42, 2>,
    Form<"the cycle counter", 14, ["c15:14"]>,
    RegisterForm<"the frame registers", 16, ["c17:16"], 48>,
    Form<"the packet counter", 18, ["c19:18"]>,
    Form<"the timer", 30, ["c31:30"]>
  ];
  let Span = 2;
}

def Cs : ControlWord<"s">;
def Css : ControlPair<"s">;
let Traits = ["kWritten", "kControl"] in {
  def Cd : ControlWord<"d">;
  def Cdd : ControlPair<"d">;
}

def : Library<[{
  constexpr int kPredicatesNumber = 4, kPcNumber = 9;

  // The others are views of something else, or read as 0.
  Int holds_state(Int number) { return (0b11'0011'1101'1100'1111 >> number) & 1; }

  [[gnu::noinline]] Int read_control(Int number) {
    Int value = 0;
    guard (holds_state(number)) value = control[number];
    guard (number == kPcNumber) value = pc();
    guard (number == kPredicatesNumber) {
      for (int i = 0; i < 4; ++i) value |= p[i] << (8 * i);
    }
    return value;
  }

  [[gnu::noinline]] void write_control(Int number, const Reg& value) {
    forbid(number == kPcNumber, "a transfer to pc");
    guard (holds_state(number)) control[number] = value;
    guard (number == kPredicatesNumber) {
      for (int i = 0; i < 4; ++i) p[i] = value.ub(i);
    }
  }
}]>;

def A2_tfrcrr : Control<"{Rd}={Cs}", "01101010 000sssss PP000000 000ddddd",
    [{ Rd = read_control(Cs); }]>;
def A2_tfrrcr : Control<"{Cd}={Rs}", "01100010 001sssss PP000000 000ddddd",
    [{ write_control(Cd, Rs); }]>;
def A4_tfrcpp : Control<"{Rdd}={Css}", "01101000 000sssss PP000000 000ddddd",
    [{ for (int i : lanes(2)) Rd.w(i) = read_control(Cs + i); }]>;
def A4_tfrpcp : Control<"{Cdd}={Rss}", "01100011 001sssss PP000000 000ddddd",
    [{ for (int i : lanes(2)) write_control(Cd + i, Rs.w(i)); }]>;

def C4_addipc : Control<"{Rd}=add(pc,#{u6x})", "01101010 01001001 PP0iiiii i00ddddd",
    [{ Rd = pc() + imm; }]>;

//--- Loops -------------------------------------------------------------------------------------

// The count is a constant or a register. `opcode` is bits 23:21.
multiclass Loop<string text, string opcode, code body, list<string> traits> {
  def i : Control<text # "({r7_2x},#{U10})", "01101001" # opcode # "IIIII PP0rrrrr IIIrr0II",
                  "const Int count = imm2;" # body, traits>;
  def r : Control<text # "({r7_2x},{Rs})", "01100000" # opcode # "sssss PP0rrrrr 000rr000",
                  "const Int count = Rs;" # body, traits>;
}

defm J2_loop0 : Loop<"loop0", "000", [{ sa0 = target; lc0 = count; lpcfg = 0; }],
                     ["kWritesLoop0", "kWritesFlags"]>;
defm J2_loop1 : Loop<"loop1", "001", [{ sa1 = target; lc1 = count; }], ["kWritesLoop1"]>;

// A software pipeline: p3 turns on after the passes that fill it.
foreach passes = 1...3 in let Where = (where passes:$Passes) in
  defm "J2_ploop" # passes # "s" : Loop<"p3=sp" # passes # "loop0", "1" # TwoBits<passes>.Text,
      [{ sa0 = target; lc0 = count; lpcfg = Passes; p[3] = 0; }],
      ["kWritesLoop0", "kWritesFlags", "kWritesP3", "kLatePredicate"]>;

def : Library<[{
  // Gives whether it goes round again.
  [[gnu::noinline]] Int repeat(const Reg& start, const Reg& count) {
    const Int again = compare(count, 1) > 0;
    guard (again) {
      count = count - 1;
      jump(start);
    }
    return again;
  }

  void fill_pipeline() {
    when (lpcfg != 0) lpcfg = lpcfg - 1;
    when (lpcfg == 1) p[3] = 0xff;
  }
}]>;

// The parse bits say that a packet ends a loop. The model makes that one more part.
class EndLoop<string syntax, string loops, code body, list<string> traits>
    : Op<"jump", syntax, "00000000 00000110 00000000 000000" # loops, body, traits> {
  let PatternBits = 2;
}

def J2_endloop0 : EndLoop<":endloop0", "01", [{ fill_pipeline(); repeat(sa0, lc0); }],
                          ["kEndsLoop0"]>;
def J2_endloop1 : EndLoop<":endloop1", "10", [{ repeat(sa1, lc1); }], ["kEndsLoop1"]>;
def J2_endloop01 : EndLoop<":endloop0:endloop1", "11", [{
  fill_pipeline();
  guard (!repeat(sa0, lc0)) repeat(sa1, lc1);
}], ["kEndsLoop0", "kEndsLoop1"]>;
