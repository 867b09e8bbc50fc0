// The scalar registers. Control register cN has the number 32 + N.

foreach i = 0...31 in def R#i : Register<"r"#i, i, "gpr">;

class ControlRegister<string name, int index> : Register<name, !add(32, index), "control">;

let Group = "loop" in {
  def SA0 : ControlRegister<"sa0", 0>;
  def LC0 : ControlRegister<"lc0", 1>;
  def SA1 : ControlRegister<"sa1", 2>;
  def LC1 : ControlRegister<"lc1", 3>;
}
def M0 : ControlRegister<"m0", 6>;
def M1 : ControlRegister<"m1", 7>;
def USR : Register<"usr", 40> {
  let Exists = 0x3ecfff3f;
  let Anded = 0x3f;  // Several instructions may set a sticky flag.
}
def UGP : ControlRegister<"ugp", 10>;
def GP : ControlRegister<"gp", 11> { let Exists = 0xffffffc0; }
def CS0 : ControlRegister<"cs0", 12>;
def CS1 : ControlRegister<"cs1", 13>;
def FrameLimit : ControlRegister<"framelimit", 16>;
def FrameKey : ControlRegister<"framekey", 17>;

let Anded = 0xff in
  foreach i = 0...3 in def P#i : Register<"p"#i, !add(64, i), "predicate", 8>;

// What a locked load reserves.
let Internal = true in {
  def LlBit : Register<"llbit", 68, "reservation", 1>;
  def LlAddr : Register<"lladdr", 69, "reservation">;
}

def : RegisterFile<"r", R0, 32, /*signed=*/true>;
def : RegisterFile<"p", P0, 4>;
def : RegisterFile<"control", SA0, 18>;
def : RegisterFile<"modifier", M0, 2>;
def : RegisterFile<"circular_start", CS0, 2>;

def : View<"sp", R29>;
def : View<"frame_pointer", R30>;
def : View<"lr", R31>;
def : View<"sa0", SA0>;
def : View<"lc0", LC0>;
def : View<"sa1", SA1>;
def : View<"lc1", LC1>;
def : View<"gp", GP>;
def : View<"framelimit", FrameLimit>;
def : View<"framekey", FrameKey>;
def : View<"llbit", LlBit>;
def : View<"lladdr", LlAddr>;

def : View<"overflow", USR, 1, 0>;
def : View<"float_flags", USR, 5, 1>;
def : View<"lpcfg", USR, 2, 8>;
def : View<"float_rounding", USR, 2, 22>;
def : View<"float_enables", USR, 5, 25>;
