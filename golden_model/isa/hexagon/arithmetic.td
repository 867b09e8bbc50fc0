// XTYPE: arithmetic and logic on whole words and pairs.

class Alu<string syntax, string picture, code body, list<string> traits = []>
    : Xtype<"alu", syntax, picture, body, traits>;

//--- Sums --------------------------------------------------------------------------------------

def A2_addsph : Alu<"{Rdd}=add({Rss},{Rtt}):raw:hi", "11010011 011sssss PP0ttttt 111ddddd",
    [{ Rd = Rt + Rs.w(1); }]>;
def A2_addspl : Alu<"{Rdd}=add({Rss},{Rtt}):raw:lo", "11010011 011sssss PP0ttttt 110ddddd",
    [{ Rd = Rt + Rs.w(0); }]>;
def S4_addaddi : Alu<"{Rd}=add({Rs},add({Ru},#{s6x}))", "11011011 0iisssss PPiddddd iiiuuuuu",
    [{ Rd = Rs + Ru + imm; }]>;
def S4_subaddi : Alu<"{Rd}=add({Rs},sub(#{s6x},{Ru}))", "11011011 1iisssss PPiddddd iiiuuuuu",
    [{ Rd = Rs + imm - Ru; }]>;
def M2_acci : Alu<"{Rx}+=add({Rs},{Rt})", "11101111 000sssss PP0ttttt 001ddddd",
    [{ Rd = Rd + (Rs + Rt); }]>;
def M2_nacci : Alu<"{Rx}-=add({Rs},{Rt})", "11101111 100sssss PP0ttttt 001ddddd",
    [{ Rd = Rd - (Rs + Rt); }]>;
def M2_accii : Alu<"{Rx}+=add({Rs},#{s8x})", "11100010 000sssss PP0iiiii iiiddddd",
    [{ Rd = Rd + (Rs + imm); }]>;
def M2_naccii : Alu<"{Rx}-=add({Rs},#{s8x})", "11100010 100sssss PP0iiiii iiiddddd",
    [{ Rd = Rd - (Rs + imm); }]>;
def M2_subacc : Alu<"{Rx}+=sub({Rt},{Rs})", "11101111 000sssss PP0ttttt 011ddddd",
    [{ Rd = Rd + (Rt - Rs); }]>;

foreach subtract = 0...1 in {
  defvar op = !if(subtract, "sub", "add");
  def "A4_" # op # "p_c" : Alu<"{Rdd}=" # op # "({Rss},{Rtt},{Px}):carry",
      "11000010 11" # subtract # "sssss PP0ttttt 0xxddddd", [{
    const Int sum = Rs.u() + zext(Subtract ? ~Rt : Rt, 64) + Px[0];
    Rd = sum;
    Px = truth(holds(sum >> 64));
  }], ["kLatePredicate"]> {
    let Where = (where subtract:$Subtract);
  }

  // Halfwords, into the low or the high half. Into the low half, Rt gives its low one.
  foreach high = 0...1 in foreach sat = 0...1 in foreach t = !range(!add(high, 1)) in
  foreach s = 0...1 in
    def "A2_" # op # "h_" # Half<high>.Text # "16_" # !if(sat, "sat_", "")
        # !if(high, Half<t>.Text # Half<s>.Text, Half<s>.Text # Half<t>.Text)
        : Alu<"{Rd}=" # op # "({Rt}." # Half<t>.Text # ",{Rs}." # Half<s>.Text # ")"
              # Saturated<sat>.Text # !if(high, ":<<16", ""),
              "11010101 0" # high # subtract # "sssss PP0ttttt" # sat # !if(high, t # s, s # "0")
              # "ddddd", [{
      const Int sum = Subtract ? Rt.h(T) - Rs.h(S) : Rt.h(T) + Rs.h(S);
      Rd = sext(sat_if(Sat, sum, 16), 16) << (16 * High);
    }]> {
      let Where = !con(Sat, (where subtract:$Subtract, t:$T, s:$S, high:$High));
    }
}

def A2_negp : Alu<"{Rdd}=neg({Rss})", "10000000 100sssss PP000000 101ddddd", [{ Rd = -Rs; }]>;
def A2_negsat : Alu<"{Rd}=neg({Rs}):sat", "10001100 100sssss PP000000 110ddddd",
    [{ Rd = sat(-Rs, 32); }]>;
def A2_sxtw : Alu<"{Rdd}=sxtw({Rs})", "10000100 010sssss PP000000 000ddddd", [{ Rd = Rs; }]>;
def A4_modwrapu : Alu<"{Rd}=modwrap({Rs},{Rt})", "11010011 111sssss PP0ttttt 111ddddd",
    [{ Rd = select(Rs < 0, Rs + Rt, select(compare(Rs, Rt.u()) >= 0, Rs - Rt, Rs)); }]>;

//--- Logic -------------------------------------------------------------------------------------

def A2_andp : Alu<"{Rdd}=and({Rss},{Rtt})", "11010011 111sssss PP0ttttt 000ddddd",
    [{ Rd = Rs & Rt; }]>;
def A2_orp : Alu<"{Rdd}=or({Rss},{Rtt})", "11010011 111sssss PP0ttttt 010ddddd",
    [{ Rd = Rs | Rt; }]>;
def A2_xorp : Alu<"{Rdd}=xor({Rss},{Rtt})", "11010011 111sssss PP0ttttt 100ddddd",
    [{ Rd = Rs ^ Rt; }]>;
def A4_andnp : Alu<"{Rdd}=and({Rtt},~{Rss})", "11010011 111sssss PP0ttttt 001ddddd",
    [{ Rd = Rt & ~Rs; }]>;
def A4_ornp : Alu<"{Rdd}=or({Rtt},~{Rss})", "11010011 111sssss PP0ttttt 011ddddd",
    [{ Rd = Rt | ~Rs; }]>;
def A2_notp : Alu<"{Rdd}=not({Rss})", "10000000 100sssss PP000000 100ddddd", [{ Rd = ~Rs; }]>;

class Logic<string name, string operator, string function = name, string not = ""> {
  string Name = name;
  string Operator = operator;
  string Syntax = function # "({Rs}," # not # "{Rt})";
  string Value = "Rs " # operator # " " # not # "Rt";
}

def And : Logic<"and", "&">;
def Or : Logic<"or", "|">;
def Xor : Logic<"xor", "^">;
def AndNot : Logic<"andn", "&", "and", "~">;

class TwoLogic<Logic outer, Logic inner, string major, string minor>
    : Alu<"{Rx}" # outer.Operator # "=" # inner.Syntax,
          "11101111" # major # "sssss PP0ttttt" # minor # "ddddd",
          "Rd = Rd " # outer.Operator # " (" # inner.Value # ");">;

def M4_and_and  : TwoLogic<And, And,    "010", "000">;
def M4_and_or   : TwoLogic<And, Or,     "010", "001">;
def M4_and_xor  : TwoLogic<And, Xor,    "010", "010">;
def M4_and_andn : TwoLogic<And, AndNot, "001", "001">;
def M4_or_and   : TwoLogic<Or,  And,    "010", "011">;
def M4_or_or    : TwoLogic<Or,  Or,     "110", "000">;
def M4_or_xor   : TwoLogic<Or,  Xor,    "110", "001">;
def M4_or_andn  : TwoLogic<Or,  AndNot, "001", "000">;
def M4_xor_and  : TwoLogic<Xor, And,    "110", "010">;
def M4_xor_or   : TwoLogic<Xor, Or,     "110", "011">;
def M2_xor_xacc : TwoLogic<Xor, Xor,    "100", "011">;
def M4_xor_andn : TwoLogic<Xor, AndNot, "001", "010">;

def M4_xor_xacc : Alu<"{Rxx}^=xor({Rss},{Rtt})", "11001010 100sssss PP0ttttt 000ddddd",
    [{ Rd = Rd ^ Rs ^ Rt; }]>;
def S4_or_andi : Alu<"{Rx}|=and({Rs},#{s10x})", "11011010 00isssss PPiiiiii iiiddddd",
    [{ Rd = Rd | (Rs & imm); }]>;
def S4_or_ori : Alu<"{Rx}|=or({Rs},#{s10x})", "11011010 10isssss PPiiiiii iiiddddd",
    [{ Rd = Rd | Rs | imm; }]>;
def S4_or_andix : Alu<"{Rx}=or({Ru},and({Rx},#{s10x}))", "11011010 01iddddd PPiiiiii iiiuuuuu",
    [{ Rd = Ru | (Rd & imm); }]>;

//--- Rounding and clipping ---------------------------------------------------------------------

def A4_round_ri : Alu<"{Rd}=round({Rs},#{u5})", "10001100 111sssss PP0iiiii 100ddddd",
    [{ Rd = round_shift(Rs, imm); }]>;
def A4_round_rr : Alu<"{Rd}=round({Rs},{Rt})", "11000110 110sssss PP0ttttt 100ddddd",
    [{ Rd = round_shift(Rs, Rt & 31); }]>;
// These two saturate before they shift.
def A4_round_ri_sat : Alu<"{Rd}=round({Rs},#{u5}):sat", "10001100 111sssss PP0iiiii 110ddddd",
    [{ Rd = sat(Rs + ((1 << imm) >> 1), 32) >> imm; }]>;
def A4_round_rr_sat : Alu<"{Rd}=round({Rs},{Rt}):sat", "11000110 110sssss PP0ttttt 110ddddd", [{
  const Int amount = Rt & 31;
  Rd = sat(Rs + ((1 << amount) >> 1), 32) >> amount;
}]>;
def A2_roundsat : Alu<"{Rd}=round({Rss}):sat", "10001000 110sssss PP000000 001ddddd",
    [{ Rd = sat(round_shift(Rs, 32), 32); }]>;

def A4_cround_ri : Alu<"{Rd}=cround({Rs},#{u5})", "10001100 111sssss PP0iiiii 000ddddd",
    [{ Rd = round_convergent(Rs, imm); }]>;
def A4_cround_rr : Alu<"{Rd}=cround({Rs},{Rt})", "11000110 110sssss PP0ttttt 000ddddd",
    [{ Rd = round_convergent(Rs, Rt & 31); }]>;
def A7_croundd_ri : Alu<"{Rdd}=cround({Rss},#{u6})", "10001100 111sssss PPiiiiii 010ddddd",
    [{ Rd = round_convergent(Rs, imm); }]>;
def A7_croundd_rr : Alu<"{Rdd}=cround({Rss},{Rt})", "11000110 110sssss PP0ttttt 010ddddd",
    [{ Rd = round_convergent(Rs, Rt & 63); }]>;

// Unlike saturation, this sets no flag.
class Clip<string syntax, string picture> : Alu<syntax, picture, [{
  for (int i : lanes_of(Rd, 32)) Rd.w(i) = clamp(Rs.w(i), ~ones(imm), ones(imm));
}]>;

def A7_clip : Clip<"{Rd}=clip({Rs},#{u5})", "10001000 110sssss PP0iiiii 101ddddd">;
def A7_vclip : Clip<"{Rdd}=vclip({Rss},#{u5})", "10001000 110sssss PP0iiiii 110ddddd">;
