// XTYPE: shifts, alone or combined with the destination.

def : Library<[{
  Int asr(const Reg& value, Int amount) { return value.s() >> amount; }
  Int lsr(const Reg& value, Int amount) { return value.u() >> amount; }
  Int asl(const Reg& value, Int amount) { return value.s() << amount; }
  Int rol(const Reg& value, Int amount) {
    return (value.u() << amount) | (value.u() >> (value.width() - amount));
  }

  // By a register, which may reverse the direction. Then asl and lsl differ.
  Int asr(const Reg& value, const Reg& by) { return shift_left(value.s(), -amount_in(by)); }
  Int lsr(const Reg& value, const Reg& by) { return shift_left(value.u(), -amount_in(by)); }
  Int asl(const Reg& value, const Reg& by) { return shift_left(value.s(), amount_in(by)); }
  Int lsl(const Reg& value, const Reg& by) { return shift_left(value.u(), amount_in(by)); }
}]>;

class Shift<string syntax, string picture, code body, list<string> traits = []>
    : Xtype<"shift", syntax, picture, body, traits>;

// Each in the order of its 2-bit code.
defvar ByImmediate = ["asr", "lsr", "asl", "rol"];
defvar ByRegister = ["asr", "lsr", "asl", "lsl"];

// What is done with the shifted value, and its code in the forms by an immediate and by a register.
class Merge<string name, string operator, string byImmediate, string byRegister> {
  string Name = name;
  string Operator = operator;
  string Major = !substr(byImmediate, 0, 3);
  string Minor = !substr(byImmediate, 4);
  string ByRegister = byRegister;
}

defvar Merges = [
  Merge<"nac",  "-", "000 0", "100">,
  Merge<"acc",  "+", "000 1", "110">,
  Merge<"and",  "&", "010 0", "010">,
  Merge<"or",   "|", "010 1", "000">,
  Merge<"xacc", "^", "100 0", "011">
];

foreach pair = 0...1 in foreach kind = 0...3 in {
  defvar size = !if(pair, "_p", "_r");
  defvar result = !if(pair, "{Rdd}", "{Rd}");
  defvar merged = !if(pair, "{Rxx}", "{Rx}");
  defvar source = !if(pair, "({Rss},", "({Rs},");

  defvar op = ByImmediate[kind];
  defvar name = !if(!eq(op, "rol"), "S6_", "S2_") # op # "_i" # size;
  defvar syntax = op # source # !if(pair, "#{u6})", "#{u5})");
  defvar fields = !if(pair, "sssss PPiiiiii", "sssss PP0iiiii");
  def name : Shift<result # "=" # syntax,
      !if(pair, "10000000", "10001100") # "000" # fields # "0" # TwoBits<kind>.Text # "ddddd",
      "Rd = " # op # "(Rs, imm);">;
  foreach m = Merges in if !not(!and(!eq(op, "asr"), !eq(m.Operator, "^"))) then
    def name # "_" # m.Name : Shift<merged # m.Operator # "=" # syntax,
        !if(pair, "10000010", "10001110") # m.Major # fields # m.Minor
        # TwoBits<kind>.Text # "ddddd",
        "Rd = Rd " # m.Operator # " " # op # "(Rs, imm);">;

  defvar by = ByRegister[kind];
  defvar rest = "sssss PP0ttttt" # TwoBits<kind>.Text # "0ddddd";
  def "S2_" # by # "_r" # size : Shift<result # "=" # by # source # "{Rt})",
      !if(pair, "11000011 100", "11000110 010") # rest, "Rd = " # by # "(Rs, Rt);">;
  foreach m = Merges in if !or(pair, !ne(m.Operator, "^")) then
    def "S2_" # by # "_r" # size # "_" # !subst("xacc", "xor", m.Name)
        : Shift<merged # m.Operator # "=" # by # source # "{Rt})",
                !if(pair, "11001011", "11001100") # m.ByRegister # rest,
                "Rd = Rd " # m.Operator # " " # by # "(Rs, Rt);">;
}

def S2_asl_i_r_sat : Shift<"{Rd}=asl({Rs},#{u5}):sat", "10001100 010sssss PP0iiiii 010ddddd",
    [{ Rd = sat(asl(Rs, imm), 32); }]>;
def S2_asl_r_r_sat : Shift<"{Rd}=asl({Rs},{Rt}):sat", "11000110 000sssss PP0ttttt 100ddddd",
    [{ Rd = sat(asl(Rs, Rt), 32); }]>;
def S2_asr_r_r_sat : Shift<"{Rd}=asr({Rs},{Rt}):sat", "11000110 000sssss PP0ttttt 000ddddd",
    [{ Rd = sat(asr(Rs, Rt), 32); }]>;
// The constant is one less than the distance in these, and in the two with :raw below.
def S2_asr_i_r_rnd : Shift<"{Rd}=asr({Rs},#{u5}):rnd", "10001100 010sssss PP0iiiii 000ddddd",
    [{ Rd = round_shift(Rs, imm + 1); }]>;
def S2_asr_i_p_rnd : Shift<"{Rdd}=asr({Rss},#{u6}):rnd", "10000000 110sssss PPiiiiii 111ddddd",
    [{ Rd = round_shift(Rs, imm + 1); }]>;
def S4_lsli : Shift<"{Rd}=lsl(#{s6},{Rt})", "11000110 100iiiii PP0ttttt 11iddddd",
    [{ Rd = shift_left(zext(imm, 32), amount_in(Rt)); }]>;
def S2_addasl_rrri : Shift<"{Rd}=addasl({Rt},{Rs},#{u3})", "11000100 000sssss PP0ttttt iiiddddd",
    [{ Rd = Rt + asl(Rs, imm); }]>;

foreach right = 0...1 in foreach kind = 0...3 in {
  defvar op = ["and", "or", "add", "sub"][kind];
  defvar shift = !if(right, "lsr", "asl");
  def "S4_" # op # "i_" # shift # "_ri" : Shift<
      "{Rx}=" # op # "(#{u8x}," # shift # "({Rx},#{U5}))",
      "11011110 iiiddddd PPiIIIII iii" # right # "i" # TwoBits<kind>.Text # "0",
      "Rd = imm " # Nth<kind, ["&", "|", "+", "-"]>.Text # " " # shift # "(Rd, imm2);">;
}

//--- Lane by lane ------------------------------------------------------------------------------

class EachLane<string op, string size, string amount> {
  code Body = "for (int i : lanes(" # !if(!eq(size, "h"), "4", "2") # ")) Rd." # size # "(i) = "
              # op # "(Rs." # size # "(i), " # amount # ");";
}

foreach size = ["h", "w"] in foreach kind = 0...3 in {
  defvar halves = !eq(size, "h");
  defvar op = ByRegister[kind];
  def "S2_" # op # "_r_v" # size : Shift<"{Rdd}=v" # op # size # "({Rss},{Rt})",
      "11000011" # !if(halves, "010", "000") # "sssss PP0ttttt" # TwoBits<kind>.Text # "0ddddd",
      EachLane<op, size, "Rt">.Body>;
  if !ne(op, "lsl") then
    def "S2_" # op # "_i_v" # size : Shift<
        "{Rdd}=v" # op # size # "({Rss},#" # !if(halves, "{u4})", "{u5})"),
        "10000000" # !if(halves, "100sssss PP00iiii", "010sssss PP0iiiii") # "0"
        # TwoBits<kind>.Text # "ddddd", EachLane<op, size, "imm">.Body>;
}

def S2_asr_i_svw_trun : Shift<"{Rd}=vasrw({Rss},#{u5})", "10001000 110sssss PP0iiiii 010ddddd",
    [{ for (int i : lanes(2)) Rd.h(i) = asr(Rs.w(i), imm); }]>;
def S2_asr_r_svw_trun : Shift<"{Rd}=vasrw({Rss},{Rt})", "11000101 000sssss PP0ttttt 010ddddd",
    [{ for (int i : lanes(2)) Rd.h(i) = asr(Rs.w(i), Rt); }]>;
def S5_asrhub_sat : Shift<"{Rd}=vasrhub({Rss},#{u4}):sat", "10001000 011sssss PP00iiii 101ddddd",
    [{ for (int i : lanes(4)) Rd.b(i) = sat(asr(Rs.h(i), imm), 8, false); }]>;
def S5_asrhub_rnd_sat : Shift<"{Rd}=vasrhub({Rss},#{u4}):raw",
    "10001000 011sssss PP00iiii 100ddddd", [{
  for (int i : lanes(4)) Rd.b(i) = sat(round_shift(Rs.h(i), imm + 1), 8, false);
}], ["kWritesFlags"]>;
def S5_vasrhrnd : Shift<"{Rdd}=vasrh({Rss},#{u4}):raw", "10000000 001sssss PP00iiii 000ddddd",
    [{ for (int i : lanes(4)) Rd.h(i) = round_shift(Rs.h(i), imm + 1); }]>;
