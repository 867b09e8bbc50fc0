// XTYPE: complex numbers. The real part is in an even lane, and the imaginary part above it.

def : Library<[{
  // One part of s * t, or of s times the conjugate of t. Each view holds one complex number.
  [[gnu::noinline]] Int complex_product(const Reg& s, const Reg& t, bool imaginary,
                                        bool conjugate) {
    const auto part = [](const Reg& z, int i) -> Int { return z.lane(i, z.width() / 2, true); };
    const Int a = part(s, 0), b = part(s, 1), c = part(t, 0), d = (conjugate ? -1 : 1) * part(t, 1);
    return imaginary ? a * d + b * c : a * c - b * d;
  }
}]>;

class Complex<string syntax, string picture, code body, list<string> traits = []>
    : Xtype<"complex", syntax, picture, body, traits> {
  dag Imaginary = (where Has<syntax, "cmpyi">.Value:$Imaginary);
}

//--- Both parts of a product -------------------------------------------------------------------

class Product<string syntax, string picture> : Complex<syntax, picture, [{
  for (int i : lanes(2)) {
    const Int part = complex_product(Rs, Rt, i == 1, Conjugate);
    put_lane(Rd.lane(i, Rd.width() / 2, true), Sum, part, Shift, Round, true);
  }
}]> {
  let Where = !con(Sum, Conjugate, Shift, Round);
}

foreach conjugate = 0...1 in foreach n = 0...1 in {
  defvar name = !if(conjugate, "sc_s", "s_s") # n;
  defvar cmpy = "cmpy({Rs},{Rt}" # !if(conjugate, "*)", ")") # Scaled<n>.Text;
  defvar options = n # conjugate;
  def "M2_cmpy" # name : Product<"{Rdd}=" # cmpy # ":sat",
      "11100101" # options # "0sssss PP0ttttt 110ddddd">;
  def "M2_cmac" # name : Product<"{Rxx}+=" # cmpy # ":sat",
      "11100111" # options # "0sssss PP0ttttt 110ddddd">;
  def "M2_cnac" # name : Product<"{Rxx}-=" # cmpy # ":sat",
      "11100111" # options # "0sssss PP0ttttt 111ddddd">;
  def "M2_cmpyr" # name : Product<"{Rd}=" # cmpy # ":rnd:sat",
      "11101101" # options # "1sssss PP0ttttt 110ddddd">;
}

// The two numbers of Rss, each times a real halfword from one word of Rtt, summed.
class ByScalars<string syntax, string picture> : Complex<syntax, picture, [{
  for (int i : lanes(2)) {
    const Int part = Rs.h(i) * Rt.w(High).h(0) + Rs.h(2 + i) * Rt.w(High).h(1);
    put_lane(Rd.lane(i, Rd.width() / 2, true), Sum, part, 1, Round, true);
  }
}]> {
  let Where = !con(Sum, Round, (where Has<syntax, ":hi">.Value:$High));
}

def M2_vrcmpys_s1_l : ByScalars<"{Rdd}=vrcmpys({Rss},{Rtt}):<<1:sat:raw:lo",
    "11101000 111sssss PP0ttttt 100ddddd">;
def M2_vrcmpys_s1_h : ByScalars<"{Rdd}=vrcmpys({Rss},{Rtt}):<<1:sat:raw:hi",
    "11101000 101sssss PP0ttttt 100ddddd">;
def M2_vrcmpys_acc_s1_l : ByScalars<"{Rxx}+=vrcmpys({Rss},{Rtt}):<<1:sat:raw:lo",
    "11101010 111sssss PP0ttttt 100ddddd">;
def M2_vrcmpys_acc_s1_h : ByScalars<"{Rxx}+=vrcmpys({Rss},{Rtt}):<<1:sat:raw:hi",
    "11101010 101sssss PP0ttttt 100ddddd">;
def M2_vrcmpys_s1rp_l : ByScalars<"{Rd}=vrcmpys({Rss},{Rtt}):<<1:rnd:sat:raw:lo",
    "11101001 101sssss PP0ttttt 111ddddd">;
def M2_vrcmpys_s1rp_h : ByScalars<"{Rd}=vrcmpys({Rss},{Rtt}):<<1:rnd:sat:raw:hi",
    "11101001 101sssss PP0ttttt 110ddddd">;

//--- The real or the imaginary part ------------------------------------------------------------

// The exact part, summed over the numbers of `width` bits in the operands.
class Part<string syntax, string picture, int width = 32> : Complex<syntax, picture, [{
  Int total = 0;
  for (int i : lanes_of(Rs, Bits))
    total += complex_product(Rs.lane(i, Bits), Rt.lane(i, Bits), Imaginary, Conjugate);
  Rd = accumulate(Sum, Rd, total);
}]> {
  let Where = !con(Imaginary, Conjugate, Sum, (where width:$Bits));
}

def M2_cmpyr_s0 : Part<"{Rdd}=cmpyr({Rs},{Rt})", "11100101 000sssss PP0ttttt 010ddddd">;
def M2_cmpyi_s0 : Part<"{Rdd}=cmpyi({Rs},{Rt})", "11100101 000sssss PP0ttttt 001ddddd">;
def M2_cmacr_s0 : Part<"{Rxx}+=cmpyr({Rs},{Rt})", "11100111 000sssss PP0ttttt 010ddddd">;
def M2_cmaci_s0 : Part<"{Rxx}+=cmpyi({Rs},{Rt})", "11100111 000sssss PP0ttttt 001ddddd">;
def M2_vrcmpyr_s0 : Part<"{Rdd}=vrcmpyr({Rss},{Rtt})", "11101000 000sssss PP0ttttt 001ddddd">;
def M2_vrcmpyr_s0c : Part<"{Rdd}=vrcmpyr({Rss},{Rtt}*)", "11101000 011sssss PP0ttttt 001ddddd">;
def M2_vrcmpyi_s0 : Part<"{Rdd}=vrcmpyi({Rss},{Rtt})", "11101000 000sssss PP0ttttt 000ddddd">;
def M2_vrcmpyi_s0c : Part<"{Rdd}=vrcmpyi({Rss},{Rtt}*)", "11101000 010sssss PP0ttttt 000ddddd">;
def M2_vrcmacr_s0 : Part<"{Rxx}+=vrcmpyr({Rss},{Rtt})", "11101010 000sssss PP0ttttt 001ddddd">;
def M2_vrcmacr_s0c : Part<"{Rxx}+=vrcmpyr({Rss},{Rtt}*)", "11101010 011sssss PP0ttttt 001ddddd">;
def M2_vrcmaci_s0 : Part<"{Rxx}+=vrcmpyi({Rss},{Rtt})", "11101010 000sssss PP0ttttt 000ddddd">;
def M2_vrcmaci_s0c : Part<"{Rxx}+=vrcmpyi({Rss},{Rtt}*)", "11101010 010sssss PP0ttttt 000ddddd">;

class EachPart<string syntax, string picture> : Complex<syntax, picture, [{
  for (int i : lanes(2))
    put_lane(Rd.w(i), Sum, complex_product(Rs.w(i), Rt.w(i), Imaginary, false), Shift, false, true);
}]> {
  let Where = !con(Imaginary, Sum, Shift);
}

def M2_vcmpy_s0_sat_r : EachPart<"{Rdd}=vcmpyr({Rss},{Rtt}):sat",
    "11101000 001sssss PP0ttttt 110ddddd">;
def M2_vcmpy_s0_sat_i : EachPart<"{Rdd}=vcmpyi({Rss},{Rtt}):sat",
    "11101000 010sssss PP0ttttt 110ddddd">;
def M2_vcmpy_s1_sat_r : EachPart<"{Rdd}=vcmpyr({Rss},{Rtt}):<<1:sat",
    "11101000 101sssss PP0ttttt 110ddddd">;
def M2_vcmpy_s1_sat_i : EachPart<"{Rdd}=vcmpyi({Rss},{Rtt}):<<1:sat",
    "11101000 110sssss PP0ttttt 110ddddd">;
def M2_vcmac_s0_sat_r : EachPart<"{Rxx}+=vcmpyr({Rss},{Rtt}):sat",
    "11101010 001sssss PP0ttttt 100ddddd">;
def M2_vcmac_s0_sat_i : EachPart<"{Rxx}+=vcmpyi({Rss},{Rtt}):sat",
    "11101010 010sssss PP0ttttt 100ddddd">;

// The part as a 32-bit fraction.
class Fraction<string syntax, string picture> : Complex<syntax, picture, [{
  const Int part = complex_product(Rs, Rt, Imaginary, Conjugate);
  Rd = sat(round_if(Round, part, Rt.width() / 2 - 1), 32);
}]> {
  let Where = !con(Imaginary, Conjugate, Round);
}

def M4_cmpyr_wh : Fraction<"{Rd}=cmpyrwh({Rss},{Rt}):<<1:rnd:sat",
    "11000101 000sssss PP0ttttt 110ddddd">;
def M4_cmpyr_whc : Fraction<"{Rd}=cmpyrwh({Rss},{Rt}*):<<1:rnd:sat",
    "11000101 000sssss PP0ttttt 111ddddd">;
def M4_cmpyi_wh : Fraction<"{Rd}=cmpyiwh({Rss},{Rt}):<<1:rnd:sat",
    "11000101 000sssss PP0ttttt 100ddddd">;
def M4_cmpyi_whc : Fraction<"{Rd}=cmpyiwh({Rss},{Rt}*):<<1:rnd:sat",
    "11000101 000sssss PP0ttttt 101ddddd">;

// The audio extension multiplies 32-bit parts, in slot 3 alone.
let Traits = ["kXtype", "kSlot3"] in {
def M7_dcmpyrw : Part<"{Rdd}=cmpyrw({Rss},{Rtt})", "11101000 100sssss PP0ttttt 010ddddd", 64>;
def M7_dcmpyrw_acc : Part<"{Rxx}+=cmpyrw({Rss},{Rtt})", "11101010 100sssss PP0ttttt 010ddddd", 64>;
def M7_dcmpyrwc : Part<"{Rdd}=cmpyrw({Rss},{Rtt}*)", "11101000 110sssss PP0ttttt 010ddddd", 64>;
def M7_dcmpyrwc_acc : Part<"{Rxx}+=cmpyrw({Rss},{Rtt}*)",
    "11101010 110sssss PP0ttttt 010ddddd", 64>;
def M7_dcmpyiw : Part<"{Rdd}=cmpyiw({Rss},{Rtt})", "11101000 011sssss PP0ttttt 010ddddd", 64>;
def M7_dcmpyiw_acc : Part<"{Rxx}+=cmpyiw({Rss},{Rtt})", "11101010 011sssss PP0ttttt 010ddddd", 64>;
def M7_dcmpyiwc : Part<"{Rdd}=cmpyiw({Rss},{Rtt}*)", "11101000 111sssss PP0ttttt 010ddddd", 64>;
def M7_dcmpyiwc_acc : Part<"{Rxx}+=cmpyiw({Rss},{Rtt}*)",
    "11101010 010sssss PP0ttttt 110ddddd", 64>;
}
let Traits = ["kXtype", "kSlot3", "kWritesFlags"] in {
def M7_wcmpyrw : Fraction<"{Rd}=cmpyrw({Rss},{Rtt}):<<1:sat",
    "11101001 010sssss PP0ttttt 000ddddd">;
def M7_wcmpyrw_rnd : Fraction<"{Rd}=cmpyrw({Rss},{Rtt}):<<1:rnd:sat",
    "11101001 110sssss PP0ttttt 000ddddd">;
def M7_wcmpyrwc : Fraction<"{Rd}=cmpyrw({Rss},{Rtt}*):<<1:sat",
    "11101001 011sssss PP0ttttt 000ddddd">;
def M7_wcmpyrwc_rnd : Fraction<"{Rd}=cmpyrw({Rss},{Rtt}*):<<1:rnd:sat",
    "11101001 111sssss PP0ttttt 000ddddd">;
def M7_wcmpyiw : Fraction<"{Rd}=cmpyiw({Rss},{Rtt}):<<1:sat",
    "11101001 001sssss PP0ttttt 000ddddd">;
def M7_wcmpyiw_rnd : Fraction<"{Rd}=cmpyiw({Rss},{Rtt}):<<1:rnd:sat",
    "11101001 101sssss PP0ttttt 000ddddd">;
def M7_wcmpyiwc : Fraction<"{Rd}=cmpyiw({Rss},{Rtt}*):<<1:sat",
    "11101001 000sssss PP0ttttt 100ddddd">;
def M7_wcmpyiwc_rnd : Fraction<"{Rd}=cmpyiw({Rss},{Rtt}*):<<1:rnd:sat",
    "11101001 100sssss PP0ttttt 100ddddd">;
}

//--- Quarter turns -----------------------------------------------------------------------------

def A2_vconj : Complex<"{Rdd}=vconj({Rss}):sat", "10000000 100sssss PP000000 111ddddd", [{
  for (int i : lanes(2)) {
    Rd.h(2 * i) = Rs.h(2 * i);
    Rd.h(2 * i + 1) = sat(-Rs.h(2 * i + 1), 16);
  }
}]>;

// Rss + j Rtt or Rss - j Rtt. `sign` is that of the term in the real part.
class Cross<string syntax, string picture, int width, int sign> : Complex<syntax, picture, [{
  for (int i : lanes_of(Rd, Bits)) {
    const Int crossed = (i % 2 == 0 ? Sign : -Sign) * Rt.lane(i ^ 1, Bits, true);
    Rd.lane(i, Bits) = sat(round_if(Round, Rs.lane(i, Bits, true) + crossed, Round), Bits);
  }
}]> {
  let Where = !con(Round, (where width:$Bits, sign:$Sign));
}

def S4_vxaddsubh : Cross<"{Rdd}=vxaddsubh({Rss},{Rtt}):sat",
    "11000001 010sssss PP0ttttt 100ddddd", 16, 1>;
def S4_vxaddsubhr : Cross<"{Rdd}=vxaddsubh({Rss},{Rtt}):rnd:>>1:sat",
    "11000001 110sssss PP0ttttt 000ddddd", 16, 1>;
def S4_vxaddsubw : Cross<"{Rdd}=vxaddsubw({Rss},{Rtt}):sat",
    "11000001 010sssss PP0ttttt 000ddddd", 32, 1>;
def S4_vxsubaddh : Cross<"{Rdd}=vxsubaddh({Rss},{Rtt}):sat",
    "11000001 010sssss PP0ttttt 110ddddd", 16, -1>;
def S4_vxsubaddhr : Cross<"{Rdd}=vxsubaddh({Rss},{Rtt}):rnd:>>1:sat",
    "11000001 110sssss PP0ttttt 010ddddd", 16, -1>;
def S4_vxsubaddw : Cross<"{Rdd}=vxsubaddw({Rss},{Rtt}):sat",
    "11000001 010sssss PP0ttttt 010ddddd", 32, -1>;

def : Library<[{
  // One part of z times 1, -j, j or -1, for a `turn` of 0 to 3.
  [[gnu::noinline]] Int turned(const Reg& z, Int turn, int part) {
    const int bits = z.width() / 2;
    const Int same = z.lane(part, bits, true), other = z.lane(1 - part, bits, true);
    const Int value = select(turn == 1 || turn == 2, other, same);
    return select(extract(turn, 1 - part, 1), -value, value);
  }
}]>;

def S2_vcrotate : Complex<"{Rdd}=vcrotate({Rss},{Rt})", "11000011 110sssss PP0ttttt 000ddddd", [{
  for (int i : lanes(4)) Rd.h(i) = sat(turned(Rs.w(i / 2), Rt.lane(i / 2, 2), i % 2), 16);
}], ["kWritesFlags"]>;

class SumOfTurns<string syntax, string picture> : Complex<syntax, picture, [{
  for (int part : lanes(2)) {
    Int total = 0;
    for (int i = 0; i < 4; ++i) total += turned(Rs.h(i), extract(Rt.ub(imm), 2 * i, 2), part);
    Rd.w(part) = accumulate(Sum, Rd.w(part), total);
  }
}]> {
  let Where = Sum;
}

def S4_vrcrotate : SumOfTurns<"{Rdd}=vrcrotate({Rss},{Rt},#{u2})",
    "11000011 110sssss PPittttt 11iddddd">;
def S4_vrcrotate_acc : SumOfTurns<"{Rxx}+=vrcrotate({Rss},{Rt},#{u2})",
    "11001011 101sssss PPittttt 00iddddd">;
