// Jumps and calls; jumps that compare; and the stack frames that calls and returns keep.

def : Library<[{
  [[gnu::noinline]] void call(Int target) {
    guard (!has_jumped()) lr = next_pc();
    go_to(target);
  }
}]>;

class Jump<string syntax, string picture, code body, list<string> traits>
    : Op<"jump", syntax, picture, body, ["kJump"] # traits>;

defvar Second = ["kMayJumpSecond"];
defvar FirstOrSecond = ["kMayJumpFirst", "kMayJumpSecond"];
defvar Links = ["kWritesLr", "kSlot2", "kSlot3"];

// Whether the jump is likely to be taken, which has no effect.
class Hint<int taken> { string Text = !if(taken, ":t", ":nt"); }

def J2_jump : Jump<"jump {r22_2x}", "0101100r rrrrrrrr PPrrrrrr rrrrrrr0",
    [{ go_to(target); }], ["kAnySlot"] # Second>;
def J2_call : Jump<"call {r22_2x}", "0101101r rrrrrrrr PPrrrrrr rrrrrrr0",
    [{ call(target); }], Links # Second>;
def J2_jumpr : Jump<"jumpr {Rs}", "01010010 100sssss PP000000 00000000",
    [{ go_to(Rs); }], ["kSlot2"]>;
def J2_callr : Jump<"callr {Rs}", "01010000 101sssss PP000000 00000000",
    [{ call(Rs); }], ["kWritesLr", "kSlot2"]>;
def J4_hintjumpr : Jump<"hintjr({Rs})", "01010010 101sssss PP000000 00000000",
    "", ["kSlot2"] # FirstOrSecond>;

foreach c = Conditions in {
  foreach taken = 0...1 in {
    defvar suffix = c.Suffix # !if(taken, "pt", "");
    def "J2_jump" # suffix : Jump<c.If # "jump" # Hint<taken>.Text # " {r15_2x}",
        "01011100 rr" # c.Negated # "rrrrr PPr" # taken # c.New # "0pp rrrrrrr0",
        [{ when (condition) go_to(target); }], ["kAnySlot"] # FirstOrSecond>;
    def "J2_jumpr" # suffix : Jump<c.If # "jumpr" # Hint<taken>.Text # " {Rs}",
        "01010011 01" # c.Negated # "sssss PP0" # taken # c.New # "0pp 00000000",
        [{ when (condition) go_to(Rs); }], ["kSlot2"]>;
  }
  if !not(c.New) then {
    def "J2_call" # c.Suffix : Jump<c.If # "call {r15_2x}",
        "01011101 rr" # c.Negated # "rrrrr PPr000pp rrrrrrr0",
        [{ when (condition) call(target); }], Links # FirstOrSecond>;
    def "J2_callr" # c.Suffix : Jump<c.If # "callr {Rs}",
        "01010001 00" # c.Negated # "sssss PP0000pp 00000000",
        [{ when (condition) call(Rs); }], ["kWritesLr", "kSlot2"]>;
  }
}

// LLVM's names for the first and the third say the opposite of their tests.
foreach test = 0...3 in foreach taken = 0...1 in {
  defvar operator = ["!=", ">=", "==", "<="][test];
  def "J2_jumpr" # Nth<test, ["z", "gtez", "nz", "ltez"]>.Text # !if(taken, "pt", "") : Jump<
      "if ({Rs}" # operator # "#0) jump" # Hint<taken>.Text # " {r13_2}",
      "01100001" # TwoBits<test>.Text # "rsssss PPr" # taken # "rrrr rrrrrrr0",
      "when (Rs " # operator # " 0) go_to(target);", ["kSlot3"] # FirstOrSecond>;
}

//--- Compounds: two instructions in one word ---------------------------------------------------

def J4_jumpseti : Jump<"{Rd16}=#{u6}; jump {r9_2x}", "00010110 00rrdddd PPiiiiii rrrrrrr0",
    [{ Rd = imm; go_to(target); }], ["kSlot2", "kSlot3"] # Second>;
def J4_jumpsetr : Jump<"{Rd16}={Rs16}; jump {r9_2x}", "00010111 00rrssss PP00dddd rrrrrrr0",
    [{ Rd = Rs; go_to(target); }], ["kSlot2", "kSlot3"] # Second>;

def : Library<[{
  // The jump tests the AND of this result and of any other in the packet.
  [[gnu::noinline]] void test_and_jump(const Reg& predicate, Int result, bool negated, Int target) {
    predicate = truth(result);
    guard (newest(predicate[0]) != negated) go_to(target);
  }
}]>;

// A test, with its bits 26:23 and 12:8. Q in those is the number of the predicate.
class JumpTest<string name, string text, string major, string minor, code value> {
  string Name = name;
  string Text = text;
  string Major = major;
  string Minor = minor;
  code Value = value;
}

defvar CompoundTests = [
  JumpTest<"cmpeqi",  "cmp.eq({Rs16},#{u5})",   "0Q00", "iiiii", "compare(Rs, imm) == 0">,
  JumpTest<"cmpgti",  "cmp.gt({Rs16},#{u5})",   "0Q01", "iiiii", "compare(Rs, imm) > 0">,
  JumpTest<"cmpgtui", "cmp.gtu({Rs16},#{u5})",  "0Q10", "iiiii", "compare(Rs.u(), imm) > 0">,
  JumpTest<"cmpeqn1", "cmp.eq({Rs16},#-1)",     "0Q11", "00000", "compare(Rs, -1) == 0">,
  JumpTest<"cmpgtn1", "cmp.gt({Rs16},#-1)",     "0Q11", "00001", "compare(Rs, -1) > 0">,
  JumpTest<"tstbit0", "tstbit({Rs16},#0)",      "0Q11", "00011", "holds(Rs[0])">,
  JumpTest<"cmpeq",   "cmp.eq({Rs16},{Rt16})",  "1000", "Qtttt", "compare(Rs, Rt) == 0">,
  JumpTest<"cmpgt",   "cmp.gt({Rs16},{Rt16})",  "1001", "Qtttt", "compare(Rs, Rt) > 0">,
  JumpTest<"cmpgtu",  "cmp.gtu({Rs16},{Rt16})", "1010", "Qtttt", "compare(Rs.u(), Rt.u()) > 0">
];

// These see the new value as signed in s, and as unsigned in u.
defvar NewValueTests = [
  JumpTest<"cmpeq",   "cmp.eq({Nt},{Rt})",   "0000", "ttttt", "compare(s, Rt) == 0">,
  JumpTest<"cmpgt",   "cmp.gt({Nt},{Rt})",   "0001", "ttttt", "compare(s, Rt) > 0">,
  JumpTest<"cmpgtu",  "cmp.gtu({Nt},{Rt})",  "0010", "ttttt", "compare(u, Rt.u()) > 0">,
  JumpTest<"cmplt",   "cmp.gt({Rt},{Nt})",   "0011", "ttttt", "compare(Rt, s) > 0">,
  JumpTest<"cmpltu",  "cmp.gtu({Rt},{Nt})",  "0100", "ttttt", "compare(Rt.u(), u) > 0">,
  JumpTest<"cmpeqi",  "cmp.eq({Nt},#{u5})",  "1000", "iiiii", "compare(s, imm) == 0">,
  JumpTest<"cmpgti",  "cmp.gt({Nt},#{u5})",  "1001", "iiiii", "compare(s, imm) > 0">,
  JumpTest<"cmpgtui", "cmp.gtu({Nt},#{u5})", "1010", "iiiii", "compare(u, imm) > 0">,
  JumpTest<"tstbit0", "tstbit({Nt},#0)",     "1011", "00000", "holds(s & 1)">,
  JumpTest<"cmpeqn1", "cmp.eq({Nt},#-1)",    "1100", "00000", "compare(s, -1) == 0">,
  JumpTest<"cmpgtn1", "cmp.gt({Nt},#-1)",    "1101", "00000", "compare(s, -1) > 0">
];

foreach negated = 0...1 in foreach taken = 0...1 in {
  defvar not = !if(negated, "!", "");
  defvar sense = !if(negated, "_f", "_t");
  defvar jump = ") jump" # Hint<taken>.Text # " {r9_2x}";
  defvar hint = !if(taken, "_t", "_nt");

  foreach test = CompoundTests in foreach n = ["0", "1"] in
    def "J4_" # test.Name # sense # "p" # n # "_jump" # hint : Jump<
        "p" # n # "=" # test.Text # "; if (" # not # "p" # n # ".new" # jump,
        !subst("Q", n, "00010" # test.Major # negated # "rrssss PP" # taken # test.Minor
                       # "rrrrrrr0"),
        "test_and_jump(p[" # n # "], " # test.Value # ", " # negated # ", target);",
        FirstOrSecond # ["kAnySlot", "kWritesP" # n]>;

  foreach test = NewValueTests in
    def "J4_" # test.Name # sense # "_jumpnv" # hint : Jump<"if (" # not # test.Text # jump,
        "00100" # test.Major # negated # "rr0nnn PP" # taken # test.Minor # "rrrrrrr0",
        "const Int s = sext(newest(Nt), 32), u = zext(s, 32);\nguard (" # not # "(" # test.Value
        # ")) go_to(target);", ["kSlot0", "kNoStoreInSlot1"]>;
}

//--- Frames ------------------------------------------------------------------------------------
//
// A frame starts with the last frame pointer and the return address, which framekey scrambles.

def : Library<[{
  [[gnu::noinline]] void allocate_frame(const Reg& stack, Int bytes) {
    const Int frame = stack - 8;
    store_aligned(frame, 8, combine(lr ^ framekey, frame_pointer));
    when (zext(frame - bytes, 32) < framelimit) trap(Trap::kAddress);
    frame_pointer = frame;
    stack = frame - bytes;
  }

  // Gives the return address.
  [[gnu::noinline]] Int release_frame(const Reg& saved, Int frame) {
    const Int record = load_aligned(frame, 8) ^ (framekey << 32);
    saved = record;
    sp = frame + 8;
    return record >> 32;
  }
}]>;

def S2_allocframe : Op<"store", "allocframe({Base},#{u11_3}):raw",
    "10100000 100xxxxx PP000iii iiiiiiii", [{
  forbid_overlap(base, frame_pointer);
  allocate_frame(base, imm);
}], ["kStore", "kSlot0", "kWritesFp"]>;

def L2_deallocframe : Op<"load", "{Rdd}=deallocframe({Rs}):raw",
    "10010000 000sssss PP000000 000ddddd", [{
  forbid_overlap(Rd, sp);
  release_frame(Rd, Rs);
}], ["kLoad", "kSlot0", "kSlot1", "kWritesSp"]>;

defvar Returns = ["kLoad", "kSlot0", "kNoStoreInSlot1", "kWritesSp"];

def L4_return : Jump<"{Rdd}=dealloc_return({Rs}):raw", "10010110 000sssss PP000000 000ddddd", [{
  forbid_overlap(Rd, sp);
  go_to(release_frame(Rd, Rs));
}], Returns>;

foreach c = Conditions in foreach taken = !if(c.New, [0, 1], [1]) in
  def "L4_return_" # c.Suffix # !if(c.New, !if(taken, "_pt", "_pnt"), "") : Jump<
      c.If # "{Rdd}=dealloc_return({Rs})" # !if(c.New, Hint<taken>.Text, "") # ":raw",
      "10010110 000sssss PP" # c.Negated # taken # c.New # "0pp 000ddddd", [{
    forbid_overlap(Rd, sp);
    when (condition) go_to(release_frame(Rd, Rs));
  }], Returns>;
