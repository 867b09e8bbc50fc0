// XTYPE: multiplication of real numbers.

class Multiply<string syntax, string picture, code body> : Xtype<"multiply", syntax, picture, body>;

// The three ways to assign a product: their name, syntax, and bits for a word and for a pair.
class Assignment<string name, string operator, int accumulates, int subtracts> {
  string Name = name;
  string Word = !if(accumulates, "{Rx}", "{Rd}") # operator;
  string Pair = !if(accumulates, "{Rxx}", "{Rdd}") # operator;
  int Accumulates = accumulates;
  int Subtracts = subtracts;
}

def Assign : Assignment<"", "=", 0, 0>;
def AddTo : Assignment<"acc_", "+=", 1, 0>;
def SubtractFrom : Assignment<"nac_", "-=", 1, 1>;

//--- Halfword by halfword ----------------------------------------------------------------------

def : Library<[{
  // :rnd prepares for taking the high half, but leaves the low one in place.
  [[gnu::noinline]] void multiply_halves(const Reg& d, int sum, const Reg& s, const Reg& t,
                                         int shift, bool rounds, bool saturates) {
    d = sat_if(saturates, accumulate(sum, d, (s * t) << shift) + (rounds ? 0x8000 : 0), 32);
  }
}]>;

foreach pair = 0...1 in foreach unsigned = 0...1 in foreach how = [Assign, AddTo, SubtractFrom] in
foreach round = !if(!or(unsigned, how.Accumulates), [0], [0, 1]) in
foreach sat = !if(!or(unsigned, pair), [0], [0, 1]) in
foreach s = 0...1 in foreach t = 0...1 in foreach shift = 0...1 in {
  defvar op = !if(unsigned, "mpyu", "mpy");
  def "M2_" # op # !if(pair, "d_", "_") # how.Name # !if(sat, "sat_", "") # !if(round, "rnd_", "")
      # Half<s>.Text # Half<t>.Text # "_s" # shift
      : Multiply<!if(pair, how.Pair, how.Word) # op
                 # "({Rs}." # Half<s>.Text # ",{Rt}." # Half<t>.Text # ")"
                 # Scaled<shift>.Text # Rounded<round>.Text # Saturated<sat>.Text,
                 "1110" # Digit<!xor(pair, 1)>.Text # "1" # how.Accumulates # "0" # shift # unsigned
                 # Digit<!or(round, how.Subtracts)>.Text # "sssss PP0ttttt" # sat # s # t
                 # "ddddd", [{
    multiply_halves(Rd, Sum, Rs.lane(S, 16, Signed), Rt.lane(T, 16, Signed), Shift, Round, Sat);
  }]> {
    let Where = !con(Sum, Shift, Round, Sat, (where s:$S, t:$T, !xor(unsigned, 1):$Signed));
  }
}

//--- Word by word, keeping the low half --------------------------------------------------------

def M2_mpyi : Multiply<"{Rd}=mpyi({Rs},{Rt})", "11101101 000sssss PP0ttttt 000ddddd",
    [{ Rd = Rs * Rt; }]>;
def M2_maci : Multiply<"{Rx}+=mpyi({Rs},{Rt})", "11101111 000sssss PP0ttttt 000ddddd",
    [{ Rd = Rd + Rs * Rt; }]>;
def M2_mnaci : Multiply<"{Rx}-=mpyi({Rs},{Rt})", "11101111 100sssss PP0ttttt 000ddddd",
    [{ Rd = Rd - Rs * Rt; }]>;
def M2_mpysip : Multiply<"{Rd}=+mpyi({Rs},#{u8x})", "11100000 000sssss PP0iiiii iiiddddd",
    [{ Rd = Rs * imm; }]>;
def M2_mpysin : Multiply<"{Rd}=-mpyi({Rs},#{u8})", "11100000 100sssss PP0iiiii iiiddddd",
    [{ Rd = -Rs * imm; }]>;
def M2_macsip : Multiply<"{Rx}+=mpyi({Rs},#{u8x})", "11100001 000sssss PP0iiiii iiiddddd",
    [{ Rd = Rd + Rs * imm; }]>;
def M2_macsin : Multiply<"{Rx}-=mpyi({Rs},#{u8x})", "11100001 100sssss PP0iiiii iiiddddd",
    [{ Rd = Rd - Rs * imm; }]>;
def M4_mpyri_addi : Multiply<"{Rd}=add(#{u6x},mpyi({Rs},#{U6}))",
    "11011000 Iiisssss PPiddddd iiiIIIII", [{ Rd = imm + Rs * imm2; }]>;
def M4_mpyri_addr : Multiply<"{Rd}=add({Ru},mpyi({Rs},#{u6x}))",
    "11011111 1iisssss PPiddddd iiiuuuuu", [{ Rd = Ru + Rs * imm; }]>;
def M4_mpyri_addr_u2 : Multiply<"{Rd}=add({Ru},mpyi(#{u6_2},{Rs}))",
    "11011111 0iisssss PPiddddd iiiuuuuu", [{ Rd = Ru + imm * Rs; }]>;
def M4_mpyrr_addi : Multiply<"{Rd}=add(#{u6x},mpyi({Rs},{Rt}))",
    "11010111 0iisssss PPittttt iiiddddd", [{ Rd = imm + Rs * Rt; }]>;
def M4_mpyrr_addr : Multiply<"{Rx}=add({Ru},mpyi({Rx},{Rs}))",
    "11100011 000sssss PP0ddddd 000uuuuu", [{ Rd = Ru + Rd * Rs; }]>;

//--- Words, keeping the high part --------------------------------------------------------------

def : Library<[{
  // The product, without as many low bits as `t` has.
  [[gnu::noinline]] void multiply_high(const Reg& d, int sum, const Reg& s, const Reg& t,
                                       int shift, bool rounds, bool saturates) {
    d = sat_if(saturates, accumulate(sum, d, round_if(rounds, s * t, t.width() - shift)), 32);
  }
}]>;

class High<string syntax, string picture, string s = "Rs", string t = "Rt">
    : Multiply<syntax, picture,
               "multiply_high(Rd, Sum, " # s # ", " # t # ", Shift, Round, Sat);"> {
  let Where = !con(Sum, Shift, Round, Sat);
}

def M2_mpy_up : High<"{Rd}=mpy({Rs},{Rt})", "11101101 000sssss PP0ttttt 001ddddd">;
def M2_dpmpyss_rnd_s0 : High<"{Rd}=mpy({Rs},{Rt}):rnd", "11101101 001sssss PP0ttttt 001ddddd">;
def M2_mpy_up_s1 : High<"{Rd}=mpy({Rs},{Rt}):<<1", "11101101 101sssss PP0ttttt 010ddddd">;
def M2_mpy_up_s1_sat : High<"{Rd}=mpy({Rs},{Rt}):<<1:sat", "11101101 111sssss PP0ttttt 000ddddd">;
def M4_mac_up_s1_sat : High<"{Rx}+=mpy({Rs},{Rt}):<<1:sat", "11101111 011sssss PP0ttttt 000ddddd">;
def M4_nac_up_s1_sat : High<"{Rx}-=mpy({Rs},{Rt}):<<1:sat", "11101111 011sssss PP0ttttt 001ddddd">;
def M2_mpyu_up : High<"{Rd}=mpyu({Rs},{Rt})",
    "11101101 010sssss PP0ttttt 001ddddd", "Rs.u()", "Rt.u()">;
def M2_mpysu_up : High<"{Rd}=mpysu({Rs},{Rt})",
    "11101101 011sssss PP0ttttt 001ddddd", "Rs", "Rt.u()">;
def M2_hmmpyl_s1 : High<"{Rd}=mpy({Rs},{Rt}.l):<<1:sat",
    "11101101 101sssss PP0ttttt 001ddddd", "Rs", "Rt.h(0)">;
def M2_hmmpyl_rs1 : High<"{Rd}=mpy({Rs},{Rt}.l):<<1:rnd:sat",
    "11101101 111sssss PP0ttttt 100ddddd", "Rs", "Rt.h(0)">;
def M2_hmmpyh_s1 : High<"{Rd}=mpy({Rs},{Rt}.h):<<1:sat",
    "11101101 101sssss PP0ttttt 000ddddd", "Rs", "Rt.h(1)">;
def M2_hmmpyh_rs1 : High<"{Rd}=mpy({Rs},{Rt}.h):<<1:rnd:sat",
    "11101101 101sssss PP0ttttt 100ddddd", "Rs", "Rt.h(1)">;

// Each word of Rss by the even or the odd halfword beside it in Rtt.
foreach how = [Assign, AddTo] in foreach odd = 0...1 in foreach shift = 0...1 in {
  defvar halves = !if(odd, "o", "e");
  defvar major = "111010" # how.Accumulates # "0" # shift;

  foreach unsigned = 0...1 in foreach round = 0...1 in {
    defvar u = !if(unsigned, "u", "");
    def !if(how.Accumulates, "M2_mmac" # u # Half<odd>.Text # "s", "M2_mmpy" # u # Half<odd>.Text)
        # !if(round, "_rs", "_s") # shift
        : Multiply<how.Pair # "vmpyw" # halves # u # "h({Rss},{Rtt})" # Scaled<shift>.Text
                   # Rounded<round>.Text # ":sat",
                   major # unsigned # round # "sssss PP0ttttt 1" # odd # "1ddddd", [{
      for (int i : lanes(2))
        multiply_high(Rd.w(i), Sum, Rs.w(i), Rt.lane(2 * i + Odd, 16, Signed), Shift, Round, true);
    }]> {
      let Where = !con(Sum, Shift, Round, (where odd:$Odd, !xor(unsigned, 1):$Signed));
    }
  }

  // The sum of the two whole products.
  def "M4_vrmpy" # halves # "h_" # how.Name # "s" # shift
      : Multiply<how.Pair # "vrmpyw" # halves # "h({Rss},{Rtt})" # Scaled<shift>.Text,
                 major # !if(how.Accumulates, odd # "1", !if(odd, "01", "10")) # "sssss PP0ttttt"
                 # !if(how.Accumulates, "110", !if(odd, "010", "100")) # "ddddd", [{
    Rd = accumulate(Sum, Rd, (Rs.w(0) * Rt.h(Odd) + Rs.w(1) * Rt.h(2 + Odd)) << Shift);
  }]> {
    let Where = !con(Sum, Shift, (where odd:$Odd));
  }
}

//--- Dot products ------------------------------------------------------------------------------

def : Library<[{
  // A lane that rounds takes the high half of a 32-bit sum.
  [[gnu::noinline]] void put_lane(const Reg& d, int sum, Int value, int shift, bool rounds,
                                  bool saturates) {
    const Int scaled = rounds ? round_shift(value, 16 - shift) : value << shift;
    d = sat_if(saturates, accumulate(sum, d, scaled), d.width());
  }

  // Of lanes `first` to `first + count - 1`.
  [[gnu::noinline]] Int dot(const Reg& s, bool s_is_signed, const Reg& t, bool t_is_signed,
                            int bits, int first, int count) {
    Int total = 0;
    for (int i = first; i < first + count; ++i)
      total += s.lane(i, bits, s_is_signed) * t.lane(i, bits, t_is_signed);
    return total;
  }
}]>;

// Each lane of the result sums the products of as many adjacent lanes as fall to it: 1, 2 or 4.
class Dot<string syntax, string picture, Lanes result, Lanes s, Lanes t = s>
    : Multiply<syntax, picture, [{
  const int count = (Rs.width() / Bits) / (Rd.width() / ResultBits);
  for (int i : lanes_of(Rd, ResultBits)) {
    const Int total = dot(Rs, Signed, Rt, SignedT, Bits, i * count, count);
    put_lane(Rd.lane(i, ResultBits, true), Sum, total, Shift, Round, Sat);
  }
}]> {
  let Where = !con(s.Shape, (where t.Signed:$SignedT, result.Bits:$ResultBits),
                   Sum, Shift, Round, Sat);
}

def M2_dpmpyss_s0 : Dot<"{Rdd}=mpy({Rs},{Rt})", "11100101 000sssss PP0ttttt 000ddddd", D, W>;
def M2_dpmpyss_acc_s0 : Dot<"{Rxx}+=mpy({Rs},{Rt})", "11100111 000sssss PP0ttttt 000ddddd", D, W>;
def M2_dpmpyss_nac_s0 : Dot<"{Rxx}-=mpy({Rs},{Rt})", "11100111 001sssss PP0ttttt 000ddddd", D, W>;
def M2_dpmpyuu_s0 : Dot<"{Rdd}=mpyu({Rs},{Rt})", "11100101 010sssss PP0ttttt 000ddddd", D, UW>;
def M2_dpmpyuu_acc_s0 : Dot<"{Rxx}+=mpyu({Rs},{Rt})", "11100111 010sssss PP0ttttt 000ddddd", D, UW>;
def M2_dpmpyuu_nac_s0 : Dot<"{Rxx}-=mpyu({Rs},{Rt})", "11100111 011sssss PP0ttttt 000ddddd", D, UW>;
def M2_vmac2 : Dot<"{Rxx}+=vmpyh({Rs},{Rt})", "11100111 001sssss PP0ttttt 001ddddd", W, H>;
def M2_vrmpy_s0 : Dot<"{Rdd}=vrmpyh({Rss},{Rtt})", "11101000 000sssss PP0ttttt 010ddddd", D, H>;
def M2_vrmac_s0 : Dot<"{Rxx}+=vrmpyh({Rss},{Rtt})", "11101010 000sssss PP0ttttt 010ddddd", D, H>;

def M5_vmpybuu : Dot<"{Rdd}=vmpybu({Rs},{Rt})", "11100101 100sssss PP0ttttt 001ddddd", H, UB>;
def M5_vmacbuu : Dot<"{Rxx}+=vmpybu({Rs},{Rt})", "11100111 100sssss PP0ttttt 001ddddd", H, UB>;
def M5_vmpybsu : Dot<"{Rdd}=vmpybsu({Rs},{Rt})", "11100101 010sssss PP0ttttt 001ddddd", H, B, UB>;
def M5_vmacbsu : Dot<"{Rxx}+=vmpybsu({Rs},{Rt})", "11100111 110sssss PP0ttttt 001ddddd", H, B, UB>;
def M5_vdmpybsu : Dot<"{Rdd}=vdmpybsu({Rss},{Rtt}):sat",
    "11101000 101sssss PP0ttttt 001ddddd", H, B, UB>;
def M5_vdmacbsu : Dot<"{Rxx}+=vdmpybsu({Rss},{Rtt}):sat",
    "11101010 001sssss PP0ttttt 001ddddd", H, B, UB>;
def M5_vrmpybuu : Dot<"{Rdd}=vrmpybu({Rss},{Rtt})", "11101000 100sssss PP0ttttt 001ddddd", W, UB>;
def M5_vrmacbuu : Dot<"{Rxx}+=vrmpybu({Rss},{Rtt})", "11101010 100sssss PP0ttttt 001ddddd", W, UB>;
def M5_vrmpybsu : Dot<"{Rdd}=vrmpybsu({Rss},{Rtt})",
    "11101000 110sssss PP0ttttt 001ddddd", W, B, UB>;
def M5_vrmacbsu : Dot<"{Rxx}+=vrmpybsu({Rss},{Rtt})",
    "11101010 110sssss PP0ttttt 001ddddd", W, B, UB>;

class EvenHalves<string syntax, string picture> : Multiply<syntax, picture, [{
  for (int i : lanes(2)) put_lane(Rd.w(i), Sum, Rs.h(2 * i) * Rt.h(2 * i), Shift, false, Sat);
}]> {
  let Where = !con(Sum, Shift, Sat);
}

def M2_vmac2es : EvenHalves<"{Rxx}+=vmpyeh({Rss},{Rtt})", "11101010 001sssss PP0ttttt 010ddddd">;

foreach n = 0...1 in {
  defvar sat = Scaled<n>.Text # ":sat";
  defvar round = Scaled<n>.Text # ":rnd:sat";
  def "M2_vmpy2s_s" # n : Dot<"{Rdd}=vmpyh({Rs},{Rt})" # sat,
      "11100101" # n # "00sssss PP0ttttt 101ddddd", W, H>;
  def "M2_vmac2s_s" # n : Dot<"{Rxx}+=vmpyh({Rs},{Rt})" # sat,
      "11100111" # n # "00sssss PP0ttttt 101ddddd", W, H>;
  def "M2_vmpy2s_s" # n # "pack" : Dot<"{Rd}=vmpyh({Rs},{Rt})" # round,
      "11101101" # n # "01sssss PP0ttttt 111ddddd", H, H>;
  def "M2_vmpy2su_s" # n : Dot<"{Rdd}=vmpyhsu({Rs},{Rt})" # sat,
      "11100101" # n # "00sssss PP0ttttt 111ddddd", W, H, UH>;
  def "M2_vmac2su_s" # n : Dot<"{Rxx}+=vmpyhsu({Rs},{Rt})" # sat,
      "11100111" # n # "11sssss PP0ttttt 101ddddd", W, H, UH>;
  def "M2_vdmpys_s" # n : Dot<"{Rdd}=vdmpy({Rss},{Rtt})" # sat,
      "11101000" # n # "00sssss PP0ttttt 100ddddd", W, H>;
  def "M2_vdmacs_s" # n : Dot<"{Rxx}+=vdmpy({Rss},{Rtt})" # sat,
      "11101010" # n # "00sssss PP0ttttt 100ddddd", W, H>;
  def "M2_vdmpyrs_s" # n : Dot<"{Rd}=vdmpy({Rss},{Rtt})" # round,
      "11101001" # n # "00sssss PP0ttttt 000ddddd", H, H>;
  def "M2_vmpy2es_s" # n : EvenHalves<"{Rdd}=vmpyeh({Rss},{Rtt})" # sat,
      "11101000" # n # "00sssss PP0ttttt 110ddddd">;
  def "M2_vmac2es_s" # n : EvenHalves<"{Rxx}+=vmpyeh({Rss},{Rtt})" # sat,
      "11101010" # n # "00sssss PP0ttttt 110ddddd">;
}

//--- Polynomials over GF(2) --------------------------------------------------------------------

def : Library<[{
  [[gnu::noinline]] Int carryless(const Reg& s, const Reg& t) {
    const Int a = s.u(), b = t.u();
    Int product = 0;
    for (int i = 0; i < t.width(); ++i) product ^= pick(extract(b, i, 1), a << i, 0);
    return product;
  }

  // The low halves of the two products come first, and then their high halves.
  Int carryless_halves(const Reg& s, const Reg& t) {
    Int result = 0;
    for (int i : lanes(2)) {
      const Int product = carryless(s.h(i), t.h(i));
      result |= combine(product >> 16, zext(product, 16)) << (16 * i);
    }
    return result;
  }
}]>;

def M4_pmpyw : Multiply<"{Rdd}=pmpyw({Rs},{Rt})", "11100101 010sssss PP0ttttt 111ddddd",
    [{ Rd = carryless(Rs, Rt); }]>;
def M4_pmpyw_acc : Multiply<"{Rxx}^=pmpyw({Rs},{Rt})", "11100111 001sssss PP0ttttt 111ddddd",
    [{ Rd = Rd ^ carryless(Rs, Rt); }]>;
def M4_vpmpyh : Multiply<"{Rdd}=vpmpyh({Rs},{Rt})", "11100101 110sssss PP0ttttt 111ddddd",
    [{ Rd = carryless_halves(Rs, Rt); }]>;
def M4_vpmpyh_acc : Multiply<"{Rxx}^=vpmpyh({Rs},{Rt})", "11100111 101sssss PP0ttttt 111ddddd",
    [{ Rd = Rd ^ carryless_halves(Rs, Rt); }]>;
