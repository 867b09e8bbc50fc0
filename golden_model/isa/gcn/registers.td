// GCN scalar registers. Below 128, a register's number is its operand code.

defvar PairNames = ["flat_scratch", "vcc", "tba", "tma"];

foreach i = 0...103 in
  def S#i : Register<"s"#i, i, "sgpr">;
foreach i = 0...3 in {
  defvar group = !if(!eq(i, 1), "vcc", "sgpr");
  def PairLo#i : Register<PairNames[i] # "_lo", !add(104, i, i), group>;
  def PairHi#i : Register<PairNames[i] # "_hi", !add(105, i, i), group>;
}
foreach i = 0...11 in
  def TTMP#i : Register<"ttmp"#i, !add(112, i), "sgpr">;
def M0 : Register<"m0", 124>;
def ExecLo : Register<"exec_lo", 126, "exec">;
def ExecHi : Register<"exec_hi", 127, "exec">;
def SCC : Register<"scc", 128, "scc", 1>;
def Mode : Register<"mode", 129> { let Exists = 0xf01fffff; }
def TrapStatus : Register<"trapsts", 130> { let Exists = 0xe03f01ff; }

def : RegisterFile<"scalar", S0, 128>;
def : RegisterFile<"sgpr", S0, 104>;

def : View<"vcc", PairLo1, 64>;
def : View<"m0", M0>;
def : View<"exec", ExecLo, 64>;
def : View<"scc", SCC>;
def : View<"mode", Mode>;
def : View<"vskip", Mode, 1, 28>;
def : View<"csp", Mode, 3, 29>;
def : View<"trapsts", TrapStatus>;
