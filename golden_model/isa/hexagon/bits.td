// XTYPE: single bits, counts and fields.

class Bit<string syntax, string picture, code body> : Xtype<"bit", syntax, picture, body>;

def S2_setbit_i : Bit<"{Rd}=setbit({Rs},#{u5})", "10001100 110sssss PP0iiiii 000ddddd",
    [{ Rd = Rs | (1 << imm); }]>;
def S2_clrbit_i : Bit<"{Rd}=clrbit({Rs},#{u5})", "10001100 110sssss PP0iiiii 001ddddd",
    [{ Rd = Rs & ~(1 << imm); }]>;
def S2_togglebit_i : Bit<"{Rd}=togglebit({Rs},#{u5})", "10001100 110sssss PP0iiiii 010ddddd",
    [{ Rd = Rs ^ (1 << imm); }]>;
def S2_setbit_r : Bit<"{Rd}=setbit({Rs},{Rt})", "11000110 100sssss PP0ttttt 000ddddd",
    [{ Rd = Rs | shift_left(1, amount_in(Rt)); }]>;
def S2_clrbit_r : Bit<"{Rd}=clrbit({Rs},{Rt})", "11000110 100sssss PP0ttttt 010ddddd",
    [{ Rd = Rs & ~shift_left(1, amount_in(Rt)); }]>;
def S2_togglebit_r : Bit<"{Rd}=togglebit({Rs},{Rt})", "11000110 100sssss PP0ttttt 100ddddd",
    [{ Rd = Rs ^ shift_left(1, amount_in(Rt)); }]>;

//--- Counts ------------------------------------------------------------------------------------

def : Library<[{
  // The sign bit and its copies.
  [[gnu::noinline]] Int leading_bits(const Reg& s) {
    return leading_zeros(select(s < 0, ~s, s), s.width());
  }
  Int parity(Int value) {
    for (int distance = 32; distance > 0; distance /= 2) value ^= value >> distance;
    return holds(value & 1);
  }
}]>;

def S2_cl0 : Bit<"{Rd}=cl0({Rs})", "10001100 000sssss PP000000 101ddddd",
    [{ Rd = leading_zeros(Rs, 32); }]>;
def S2_cl0p : Bit<"{Rd}=cl0({Rss})", "10001000 010sssss PP000000 010ddddd",
    [{ Rd = leading_zeros(Rs, 64); }]>;
def S2_cl1 : Bit<"{Rd}=cl1({Rs})", "10001100 000sssss PP000000 110ddddd",
    [{ Rd = leading_zeros(~Rs, 32); }]>;
def S2_cl1p : Bit<"{Rd}=cl1({Rss})", "10001000 010sssss PP000000 100ddddd",
    [{ Rd = leading_zeros(~Rs, 64); }]>;
def S2_ct0 : Bit<"{Rd}=ct0({Rs})", "10001100 010sssss PP000000 100ddddd",
    [{ Rd = trailing_zeros(Rs, 32); }]>;
def S2_ct0p : Bit<"{Rd}=ct0({Rss})", "10001000 111sssss PP000000 010ddddd",
    [{ Rd = trailing_zeros(Rs, 64); }]>;
def S2_ct1 : Bit<"{Rd}=ct1({Rs})", "10001100 010sssss PP000000 101ddddd",
    [{ Rd = trailing_zeros(~Rs, 32); }]>;
def S2_ct1p : Bit<"{Rd}=ct1({Rss})", "10001000 111sssss PP000000 100ddddd",
    [{ Rd = trailing_zeros(~Rs, 64); }]>;
def S2_clb : Bit<"{Rd}=clb({Rs})", "10001100 000sssss PP000000 100ddddd",
    [{ Rd = leading_bits(Rs); }]>;
def S2_clbp : Bit<"{Rd}=clb({Rss})", "10001000 010sssss PP000000 000ddddd",
    [{ Rd = leading_bits(Rs); }]>;
def S4_clbaddi : Bit<"{Rd}=add(clb({Rs}),#{s6})", "10001100 001sssss PPiiiiii 000ddddd",
    [{ Rd = leading_bits(Rs) + imm; }]>;
def S4_clbpaddi : Bit<"{Rd}=add(clb({Rss}),#{s6})", "10001000 011sssss PPiiiiii 010ddddd",
    [{ Rd = leading_bits(Rs) + imm; }]>;
def S2_clbnorm : Bit<"{Rd}=normamt({Rs})", "10001100 000sssss PP000000 111ddddd",
    [{ Rd = select(Rs == 0, 0, leading_bits(Rs) - 1); }]>;
def S4_clbpnorm : Bit<"{Rd}=normamt({Rss})", "10001000 011sssss PP000000 000ddddd",
    [{ Rd = select(Rs == 0, 0, leading_bits(Rs) - 1); }]>;
def S5_popcountp : Bit<"{Rd}=popcount({Rss})", "10001000 011sssss PP000000 011ddddd",
    [{ Rd = popcount(Rs, 64); }]>;
def S4_parity : Bit<"{Rd}=parity({Rs},{Rt})", "11010101 111sssss PP0ttttt 000ddddd",
    [{ Rd = parity(Rs.u() & Rt); }]>;
def S2_parityp : Bit<"{Rd}=parity({Rss},{Rtt})", "11010000 000sssss PP0ttttt 000ddddd",
    [{ Rd = parity(Rs.u() & Rt); }]>;

// A step of a linear-feedback shift register, whose taps are Rtt.
def S2_lfsp : Bit<"{Rdd}=lfs({Rss},{Rtt})", "11000001 100sssss PP0ttttt 110ddddd",
    [{ Rd = (parity(Rs.u() & Rt) << 63) | (Rs.u() >> 1); }]>;

//--- Reordering --------------------------------------------------------------------------------

def S2_brev : Bit<"{Rd}=brev({Rs})", "10001100 010sssss PP000000 110ddddd",
    [{ Rd = reverse_bits(Rs, 32); }]>;
def S2_brevp : Bit<"{Rdd}=brev({Rss})", "10000000 110sssss PP000000 110ddddd",
    [{ Rd = reverse_bits(Rs, 64); }]>;
def S2_interleave : Bit<"{Rdd}=interleave({Rss})", "10000000 110sssss PP000000 101ddddd", [{
  const Int s = Rs;
  Int mixed = 0;
  for (int i = 0; i < 64; ++i) mixed |= extract(s, i / 2 + 32 * (i % 2), 1) << i;
  Rd = mixed;
}]>;
def S2_deinterleave : Bit<"{Rdd}=deinterleave({Rss})", "10000000 110sssss PP000000 100ddddd", [{
  const Int s = Rs;
  Int sorted = 0;
  for (int i = 0; i < 64; ++i) sorted |= extract(s, i, 1) << (i / 2 + 32 * (i % 2));
  Rd = sorted;
}]>;

//--- Fields ------------------------------------------------------------------------------------
//
// Two immediates, or the high and the low word of Rtt, give the width and the offset.

def : Library<[{
  Int width_in(const Reg& t) { return t.w(1) & 63; }
  Int offset_in(const Reg& t) { return amount_in(t.w(0)); }

  Int signed_field(Int value, Int width) {
    const Int sign = value & ((1 << width) >> 1);
    return (value & ones(width)) - 2 * select(sign != 0, sign, 0);
  }
  Int inserted(Int into, Int field, Int width, Int offset) {
    return merge(ones(width) << offset, field << offset, into);
  }
}]>;

def S2_extractu : Bit<"{Rd}=extractu({Rs},#{u5},#{U5})", "10001101 0IIsssss PP0iiiii IIIddddd",
    [{ Rd = lsr(Rs, imm2) & ones(imm); }]>;
def S2_extractup : Bit<"{Rdd}=extractu({Rss},#{u6},#{U6})", "10000001 IIIsssss PPiiiiii IIIddddd",
    [{ Rd = lsr(Rs, imm2) & ones(imm); }]>;
def S4_extract : Bit<"{Rd}=extract({Rs},#{u5},#{U5})", "10001101 1IIsssss PP0iiiii IIIddddd",
    [{ Rd = signed_field(lsr(Rs, imm2), imm); }]>;
def S4_extractp : Bit<"{Rdd}=extract({Rss},#{u6},#{U6})", "10001010 IIIsssss PPiiiiii IIIddddd",
    [{ Rd = signed_field(lsr(Rs, imm2), imm); }]>;
def S2_extractu_rp : Bit<"{Rd}=extractu({Rs},{Rtt})", "11001001 000sssss PP0ttttt 000ddddd",
    [{ Rd = lsr(Rs, Rt.w(0)) & ones(width_in(Rt)); }]>;
def S2_extractup_rp : Bit<"{Rdd}=extractu({Rss},{Rtt})", "11000001 000sssss PP0ttttt 000ddddd",
    [{ Rd = lsr(Rs, Rt.w(0)) & ones(width_in(Rt)); }]>;
def S4_extract_rp : Bit<"{Rd}=extract({Rs},{Rtt})", "11001001 000sssss PP0ttttt 010ddddd",
    [{ Rd = signed_field(lsr(Rs, Rt.w(0)), width_in(Rt)); }]>;
def S4_extractp_rp : Bit<"{Rdd}=extract({Rss},{Rtt})", "11000001 110sssss PP0ttttt 100ddddd",
    [{ Rd = signed_field(lsr(Rs, Rt.w(0)), width_in(Rt)); }]>;

def S2_insert : Bit<"{Rx}=insert({Rs},#{u5},#{U5})", "10001111 0IIsssss PP0iiiii IIIddddd",
    [{ Rd = inserted(Rd, Rs, imm, imm2); }]>;
def S2_insertp : Bit<"{Rxx}=insert({Rss},#{u6},#{U6})", "10000011 IIIsssss PPiiiiii IIIddddd",
    [{ Rd = inserted(Rd, Rs, imm, imm2); }]>;
def S2_insert_rp : Bit<"{Rx}=insert({Rs},{Rtt})", "11001000 000sssss PP0ttttt 000ddddd",
    [{ Rd = select(offset_in(Rt) < 0, 0, inserted(Rd, Rs, width_in(Rt), Rt & 63)); }]>;
def S2_insertp_rp : Bit<"{Rxx}=insert({Rss},{Rtt})", "11001010 000sssss PP0ttttt 000ddddd",
    [{ Rd = select(offset_in(Rt) < 0, 0, inserted(Rd, Rs, width_in(Rt), Rt & 63)); }]>;

def S2_mask : Bit<"{Rd}=mask(#{u5},#{U5})", "10001101 0II00000 PP1iiiii IIIddddd",
    [{ Rd = ones(imm) << imm2; }]>;
def A4_bitspliti : Bit<"{Rdd}=bitsplit({Rs},#{u5})", "10001000 110sssss PP0iiiii 100ddddd",
    [{ Rd = combine(lsr(Rs, imm), Rs & ones(imm)); }]>;
def A4_bitsplit : Bit<"{Rdd}=bitsplit({Rs},{Rt})", "11010100 001sssss PP0ttttt 000ddddd",
    [{ Rd = combine(lsr(Rs, Rt & 31), Rs & ones(Rt & 31)); }]>;

// A field of Rs becomes the index in Rx, the address of an aligned table.
foreach size = 0...3 in {
  defvar op = "tableidx" # Nth<size, ["b", "h", "w", "d"]>.Text;
  def "S2_" # op : Bit<"{Rx}=" # op # "({Rs},#{u4},#{S6}):raw",
      "10000111" # TwoBits<size>.Text # "isssss PPIIIIII iiiddddd", [{
    Rd = inserted(Rd, shift_left(Rs.u(), -(imm2 + Size)), imm, Size);
  }]> {
    let Where = (where size:$Size);
  }
}
