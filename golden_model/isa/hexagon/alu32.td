// ALU32: the simple operations that any slot can do. Its comparisons are in predicates.td, and its
// operations on halfwords in vector.td.

// Each of these has four conditional forms.
multiclass Binary<string name, string operands, string major, string minor, code body> {
  defvar syntax = "{Rd}=" # name # operands;
  def "A2_" # name : Alu32<syntax, "111100" # major # minor # "sssss PP0ttttt 000ddddd", body>;
  foreach c = Conditions in
    def "A2_p" # name # c.Suffix : Alu32<c.If # syntax,
        "111110" # major # minor # "sssss PP" # c.New # "ttttt" # c.Negated # "ppddddd",
        When<body>.Body>;
}

defm "" : Binary<"add", "({Rs},{Rt})", "11", "000", [{ Rd = Rs + Rt; }]>;
defm "" : Binary<"sub", "({Rt},{Rs})", "11", "001", [{ Rd = Rt - Rs; }]>;
defm "" : Binary<"and", "({Rs},{Rt})", "01", "000", [{ Rd = Rs & Rt; }]>;
defm "" : Binary<"or",  "({Rs},{Rt})", "01", "001", [{ Rd = Rs | Rt; }]>;
defm "" : Binary<"xor", "({Rs},{Rt})", "01", "011", [{ Rd = Rs ^ Rt; }]>;

multiclass Unary<string name, string minor, code body> {
  defvar syntax = "{Rd}=" # name # "({Rs})";
  // Without a condition, zxtb is assembled as and(Rs,#255).
  if !ne(name, "zxtb") then
    def "A2_" # name : Alu32<syntax, "01110000" # minor # "sssss PP000000 000ddddd", body>;
  foreach c = Conditions in
    def "A4_p" # name # c.Suffix : Alu32<c.If # syntax,
        "01110000" # minor # "sssss PP10" # c.Negated # c.New # "pp 000ddddd", When<body>.Body>;
}

defm "" : Unary<"aslh", "000", [{ Rd = Rs << 16; }]>;
defm "" : Unary<"asrh", "001", [{ Rd = Rs >> 16; }]>;
defm "" : Unary<"zxtb", "100", [{ Rd = Rs.ub(0); }]>;
defm "" : Unary<"sxtb", "101", [{ Rd = Rs.b(0); }]>;
defm "" : Unary<"zxth", "110", [{ Rd = Rs.uh(0); }]>;
defm "" : Unary<"sxth", "111", [{ Rd = Rs.h(0); }]>;

foreach c = Conditions in {
  defvar new = !if(c.New, "new", "");
  def "A2_paddi" # c.Suffix : Alu32<c.If # "{Rd}=add({Rs},#{s8x})",
      "01110100" # c.Negated # "ppsssss PP" # c.New # "iiiii iiiddddd",
      [{ when (condition) Rd = Rs + imm; }]>;
  def "C2_cmove" # new # "i" # c.Sense : Alu32<c.If # "{Rd}=#{s12x}",
      "01111110" # c.Negated # "pp0iiii PP" # c.New # "iiiii iiiddddd",
      [{ when (condition) Rd = imm; }]>;
  def "C2_ccombinew" # new # c.Sense : Alu32<c.If # "{Rdd}=combine({Rs},{Rt})",
      "11111101 000sssss PP" # c.New # "ttttt" # c.Negated # "ppddddd",
      [{ when (condition) Rd = combine(Rs, Rt); }]>;
}

def A2_addi : Alu32<"{Rd}=add({Rs},#{s16x})", "1011iiii iiisssss PPiiiiii iiiddddd",
    [{ Rd = Rs + imm; }]>;
def A2_subri : Alu32<"{Rd}=sub(#{s10x},{Rs})", "01110110 01isssss PPiiiiii iiiddddd",
    [{ Rd = imm - Rs; }]>;
def A2_andir : Alu32<"{Rd}=and({Rs},#{s10x})", "01110110 00isssss PPiiiiii iiiddddd",
    [{ Rd = Rs & imm; }]>;
def A2_orir : Alu32<"{Rd}=or({Rs},#{s10x})", "01110110 10isssss PPiiiiii iiiddddd",
    [{ Rd = Rs | imm; }]>;
def A4_andn : Alu32<"{Rd}=and({Rt},~{Rs})", "11110001 100sssss PP0ttttt 000ddddd",
    [{ Rd = Rt & ~Rs; }]>;
def A4_orn : Alu32<"{Rd}=or({Rt},~{Rs})", "11110001 101sssss PP0ttttt 000ddddd",
    [{ Rd = Rt | ~Rs; }]>;
def A2_nop : Alu32<"nop", "01111111 00000000 PP000000 00000000", "">;

//--- Transfers ---------------------------------------------------------------------------------

def A2_tfr : Alu32<"{Rd}={Rs}", "01110000 011sssss PP000000 000ddddd", [{ Rd = Rs; }]>;
def A2_tfrsi : Alu32<"{Rd}=#{s16x}", "01111000 ii0iiiii PPiiiiii iiiddddd", [{ Rd = imm; }]>;
def A2_tfril : Alu32<"{Rx}.l=#{u16}", "01110001 ii1ddddd PPiiiiii iiiiiiii",
    [{ Rd = (Rd.uh(1) << 16) | imm; }]>;
def A2_tfrih : Alu32<"{Rx}.h=#{u16}", "01110010 ii1ddddd PPiiiiii iiiiiiii",
    [{ Rd = (imm << 16) | Rd.uh(0); }]>;

def C2_mux : Alu32<"{Rd}=mux({Pu},{Rs},{Rt})", "11110100 000sssss PP0ttttt 0uuddddd",
    [{ Rd = select(Pu[0], Rs, Rt); }]>;
def C2_muxir : Alu32<"{Rd}=mux({Pu},{Rs},#{s8x})", "01110011 0uusssss PP0iiiii iiiddddd",
    [{ Rd = select(Pu[0], Rs, imm); }]>;
def C2_muxri : Alu32<"{Rd}=mux({Pu},#{s8x},{Rs})", "01110011 1uusssss PP0iiiii iiiddddd",
    [{ Rd = select(Pu[0], imm, Rs); }]>;
def C2_muxii : Alu32<"{Rd}=mux({Pu},#{s8x},#{S8})", "0111101u uIIIIIII PPIiiiii iiiddddd",
    [{ Rd = select(Pu[0], imm, imm2); }]>;

def A2_combinew : Alu32<"{Rdd}=combine({Rs},{Rt})", "11110101 000sssss PP0ttttt 000ddddd",
    [{ Rd = combine(Rs, Rt); }]>;
def A4_combineri : Alu32<"{Rdd}=combine({Rs},#{s8x})", "01110011 000sssss PP1iiiii iiiddddd",
    [{ Rd = combine(Rs, imm); }]>;
def A4_combineir : Alu32<"{Rdd}=combine(#{s8x},{Rs})", "01110011 001sssss PP1iiiii iiiddddd",
    [{ Rd = combine(imm, Rs); }]>;
def A2_combineii : Alu32<"{Rdd}=combine(#{s8x},#{S8})", "01111100 0IIIIIII PPIiiiii iiiddddd",
    [{ Rd = combine(imm, imm2); }]>;
def A4_combineii : Alu32<"{Rdd}=combine(#{s8},#{U6x})", "01111100 100IIIII PPIiiiii iiiddddd",
    [{ Rd = combine(imm, imm2); }]>;

foreach t = 0...1 in foreach s = 0...1 in
  def "A2_combine_" # Half<t>.Text # Half<s>.Text
      : Alu32<"{Rd}=combine({Rt}." # Half<t>.Text # ",{Rs}." # Half<s>.Text # ")",
              "11110011 1" # Digit<!xor(t, 1)>.Text # Digit<!xor(s, 1)>.Text
              # "sssss PP0ttttt 000ddddd",
              [{ Rd = (Rt.uh(T) << 16) | Rs.uh(S); }]> {
    let Where = (where t:$T, s:$S);
  }

def S2_packhl : Alu32<"{Rdd}=packhl({Rs},{Rt})", "11110101 100sssss PP0ttttt 000ddddd",
    [{ for (int i : lanes(2)) Rd.w(i) = (Rs.uh(i) << 16) | Rt.uh(i); }]>;
