// Comparisons, and the operations on predicates.

def : Library<[{
  // Each of `count` lanes decides its share of the 8 bits. `order` is 0 for eq and 1 for gt.
  template <class Other>
  Int compare_lanes(const Reg& s, Other other, int count, int bits, bool is_signed, int order) {
    Int result = 0;
    for (int i : lanes(count)) {
      const Int is_so = compare(s.lane(i, bits, is_signed), other(i)) == order;
      result |= pick(is_so, ones(8 / count), 0) << (8 / count * i);
    }
    return result;
  }
  [[gnu::noinline]] Int compare_lanes(const Reg& s, const Reg& t, int count, int bits,
                                      bool is_signed, int order) {
    const auto lane = [&](int i) -> Int { return t.lane(i, bits, is_signed); };
    return compare_lanes(s, lane, count, bits, is_signed, order);
  }
  [[gnu::noinline]] Int compare_lanes(const Reg& s, Int constant, int count, int bits,
                                      bool is_signed, int order) {
    return compare_lanes(s, [&](int) { return constant; }, count, bits, is_signed, order);
  }
}]>;

// vcmp compares every lane, and cmp the lowest alone.
class Cmp<string syntax, string picture, Lanes lanes>
    : Arithmetic<"compare", syntax, picture,
                 "Pd = " # !if(Has<syntax, "=!">.Value, "~", "") # "compare_lanes(Rs, "
                 # !if(Has<syntax, "#">.Value, "imm", "Rt") # ", Count, Bits, Signed, Greater);"> {
  let Where = !con(lanes.Shape,
                   (where !if(Has<syntax, "vcmp">.Value, !div(64, lanes.Bits), 1):$Count,
                          Has<syntax, ".gt">.Value:$Greater));
}

def C2_cmpeq : Cmp<"{Pd}=cmp.eq({Rs},{Rt})", "11110010 000sssss PP0ttttt 000000dd", W>;
def C2_cmpgt : Cmp<"{Pd}=cmp.gt({Rs},{Rt})", "11110010 010sssss PP0ttttt 000000dd", W>;
def C2_cmpgtu : Cmp<"{Pd}=cmp.gtu({Rs},{Rt})", "11110010 011sssss PP0ttttt 000000dd", UW>;
def C4_cmpneq : Cmp<"{Pd}=!cmp.eq({Rs},{Rt})", "11110010 000sssss PP0ttttt 000100dd", W>;
def C4_cmplte : Cmp<"{Pd}=!cmp.gt({Rs},{Rt})", "11110010 010sssss PP0ttttt 000100dd", W>;
def C4_cmplteu : Cmp<"{Pd}=!cmp.gtu({Rs},{Rt})", "11110010 011sssss PP0ttttt 000100dd", UW>;
def C2_cmpeqi : Cmp<"{Pd}=cmp.eq({Rs},#{s10x})", "01110101 00isssss PPiiiiii iii000dd", W>;
def C2_cmpgti : Cmp<"{Pd}=cmp.gt({Rs},#{s10x})", "01110101 01isssss PPiiiiii iii000dd", W>;
def C2_cmpgtui : Cmp<"{Pd}=cmp.gtu({Rs},#{u9x})", "01110101 100sssss PPiiiiii iii000dd", UW>;
def C4_cmpneqi : Cmp<"{Pd}=!cmp.eq({Rs},#{s10x})", "01110101 00isssss PPiiiiii iii100dd", W>;
def C4_cmpltei : Cmp<"{Pd}=!cmp.gt({Rs},#{s10x})", "01110101 01isssss PPiiiiii iii100dd", W>;
def C4_cmplteui : Cmp<"{Pd}=!cmp.gtu({Rs},#{u9x})", "01110101 100sssss PPiiiiii iii100dd", UW>;
def C2_cmpeqp : Cmp<"{Pd}=cmp.eq({Rss},{Rtt})", "11010010 100sssss PP0ttttt 000000dd", D>;
def C2_cmpgtp : Cmp<"{Pd}=cmp.gt({Rss},{Rtt})", "11010010 100sssss PP0ttttt 010000dd", D>;
def C2_cmpgtup : Cmp<"{Pd}=cmp.gtu({Rss},{Rtt})", "11010010 100sssss PP0ttttt 100000dd", UD>;

def A4_cmpbeq : Cmp<"{Pd}=cmpb.eq({Rs},{Rt})", "11000111 110sssss PP0ttttt 110000dd", UB>;
def A4_cmpbgt : Cmp<"{Pd}=cmpb.gt({Rs},{Rt})", "11000111 110sssss PP0ttttt 010000dd", B>;
def A4_cmpbgtu : Cmp<"{Pd}=cmpb.gtu({Rs},{Rt})", "11000111 110sssss PP0ttttt 111000dd", UB>;
def A4_cmpbeqi : Cmp<"{Pd}=cmpb.eq({Rs},#{u8})", "11011101 000sssss PP0iiiii iii000dd", UB>;
def A4_cmpbgti : Cmp<"{Pd}=cmpb.gt({Rs},#{s8})", "11011101 001sssss PP0iiiii iii000dd", B>;
def A4_cmpbgtui : Cmp<"{Pd}=cmpb.gtu({Rs},#{u7x})", "11011101 010sssss PP00iiii iii000dd", UB>;
def A4_cmpheq : Cmp<"{Pd}=cmph.eq({Rs},{Rt})", "11000111 110sssss PP0ttttt 011000dd", H>;
def A4_cmphgt : Cmp<"{Pd}=cmph.gt({Rs},{Rt})", "11000111 110sssss PP0ttttt 100000dd", H>;
def A4_cmphgtu : Cmp<"{Pd}=cmph.gtu({Rs},{Rt})", "11000111 110sssss PP0ttttt 101000dd", UH>;
def A4_cmpheqi : Cmp<"{Pd}=cmph.eq({Rs},#{s8x})", "11011101 000sssss PP0iiiii iii010dd", H>;
def A4_cmphgti : Cmp<"{Pd}=cmph.gt({Rs},#{s8x})", "11011101 001sssss PP0iiiii iii010dd", H>;
def A4_cmphgtui : Cmp<"{Pd}=cmph.gtu({Rs},#{u7x})", "11011101 010sssss PP00iiii iii010dd", UH>;

def A2_vcmpbeq : Cmp<"{Pd}=vcmpb.eq({Rss},{Rtt})", "11010010 000sssss PP0ttttt 110000dd", UB>;
def A4_vcmpbgt : Cmp<"{Pd}=vcmpb.gt({Rss},{Rtt})", "11010010 000sssss PP1ttttt 010000dd", B>;
def A2_vcmpbgtu : Cmp<"{Pd}=vcmpb.gtu({Rss},{Rtt})", "11010010 000sssss PP0ttttt 111000dd", UB>;
def A4_vcmpbeqi : Cmp<"{Pd}=vcmpb.eq({Rss},#{u8})", "11011100 000sssss PP0iiiii iii000dd", UB>;
def A4_vcmpbgti : Cmp<"{Pd}=vcmpb.gt({Rss},#{s8})", "11011100 001sssss PP0iiiii iii000dd", B>;
def A4_vcmpbgtui : Cmp<"{Pd}=vcmpb.gtu({Rss},#{u7})", "11011100 010sssss PP00iiii iii000dd", UB>;
def A2_vcmpheq : Cmp<"{Pd}=vcmph.eq({Rss},{Rtt})", "11010010 000sssss PP0ttttt 011000dd", H>;
def A2_vcmphgt : Cmp<"{Pd}=vcmph.gt({Rss},{Rtt})", "11010010 000sssss PP0ttttt 100000dd", H>;
def A2_vcmphgtu : Cmp<"{Pd}=vcmph.gtu({Rss},{Rtt})", "11010010 000sssss PP0ttttt 101000dd", UH>;
def A4_vcmpheqi : Cmp<"{Pd}=vcmph.eq({Rss},#{s8})", "11011100 000sssss PP0iiiii iii010dd", H>;
def A4_vcmphgti : Cmp<"{Pd}=vcmph.gt({Rss},#{s8})", "11011100 001sssss PP0iiiii iii010dd", H>;
def A4_vcmphgtui : Cmp<"{Pd}=vcmph.gtu({Rss},#{u7})", "11011100 010sssss PP00iiii iii010dd", UH>;
def A2_vcmpweq : Cmp<"{Pd}=vcmpw.eq({Rss},{Rtt})", "11010010 000sssss PP0ttttt 000000dd", W>;
def A2_vcmpwgt : Cmp<"{Pd}=vcmpw.gt({Rss},{Rtt})", "11010010 000sssss PP0ttttt 001000dd", W>;
def A2_vcmpwgtu : Cmp<"{Pd}=vcmpw.gtu({Rss},{Rtt})", "11010010 000sssss PP0ttttt 010000dd", UW>;
def A4_vcmpweqi : Cmp<"{Pd}=vcmpw.eq({Rss},#{s8})", "11011100 000sssss PP0iiiii iii100dd", W>;
def A4_vcmpwgti : Cmp<"{Pd}=vcmpw.gt({Rss},#{s8})", "11011100 001sssss PP0iiiii iii100dd", W>;
def A4_vcmpwgtui : Cmp<"{Pd}=vcmpw.gtu({Rss},#{u7})", "11011100 010sssss PP00iiii iii100dd", UW>;

def A4_rcmpeq : Alu32<"{Rd}=cmp.eq({Rs},{Rt})", "11110011 010sssss PP0ttttt 000ddddd",
    [{ Rd = holds(Rs == Rt); }]>;
def A4_rcmpneq : Alu32<"{Rd}=!cmp.eq({Rs},{Rt})", "11110011 011sssss PP0ttttt 000ddddd",
    [{ Rd = holds(Rs != Rt); }]>;
def A4_rcmpeqi : Alu32<"{Rd}=cmp.eq({Rs},#{s8x})", "01110011 010sssss PP1iiiii iiiddddd",
    [{ Rd = holds(Rs == imm); }]>;
def A4_rcmpneqi : Alu32<"{Rd}=!cmp.eq({Rs},#{s8x})", "01110011 011sssss PP1iiiii iiiddddd",
    [{ Rd = holds(Rs != imm); }]>;

//--- Other tests -------------------------------------------------------------------------------

class Test<string syntax, string picture, code body, list<string> traits = []>
    : Xtype<"compare", syntax, picture, body, traits>;

def A4_vcmpbeq_any : Test<"{Pd}=any8(vcmpb.eq({Rss},{Rtt}))", "11010010 000sssss PP1ttttt 000000dd",
    [{ Pd = truth(holds(compare_lanes(Rs, Rt, 8, 8, false, 0) != 0)); }]>;
def A6_vcmpbeq_notany : Test<"{Pd}=!any8(vcmpb.eq({Rss},{Rtt}))",
    "11010010 000sssss PP1ttttt 001000dd", [{
  Pd = truth(holds(compare_lanes(Rs, Rt, 8, 8, false, 0) == 0));
}]>;

def C2_bitsset : Test<"{Pd}=bitsset({Rs},{Rt})", "11000111 010sssss PP0ttttt 000000dd",
    [{ Pd = truth(holds((Rs & Rt) == Rt)); }]>;
def C4_nbitsset : Test<"{Pd}=!bitsset({Rs},{Rt})", "11000111 011sssss PP0ttttt 000000dd",
    [{ Pd = truth(holds((Rs & Rt) != Rt)); }]>;
def C2_bitsclr : Test<"{Pd}=bitsclr({Rs},{Rt})", "11000111 100sssss PP0ttttt 000000dd",
    [{ Pd = truth(holds((Rs & Rt) == 0)); }]>;
def C4_nbitsclr : Test<"{Pd}=!bitsclr({Rs},{Rt})", "11000111 101sssss PP0ttttt 000000dd",
    [{ Pd = truth(holds((Rs & Rt) != 0)); }]>;
def C2_bitsclri : Test<"{Pd}=bitsclr({Rs},#{u6})", "10000101 100sssss PPiiiiii 000000dd",
    [{ Pd = truth(holds((Rs & imm) == 0)); }]>;
def C4_nbitsclri : Test<"{Pd}=!bitsclr({Rs},#{u6})", "10000101 101sssss PPiiiiii 000000dd",
    [{ Pd = truth(holds((Rs & imm) != 0)); }]>;
def S2_tstbit_i : Test<"{Pd}=tstbit({Rs},#{u5})", "10000101 000sssss PP0iiiii 000000dd",
    [{ Pd = truth(holds(Rs[imm])); }]>;
def S4_ntstbit_i : Test<"{Pd}=!tstbit({Rs},#{u5})", "10000101 001sssss PP0iiiii 000000dd",
    [{ Pd = truth(holds(!Rs[imm])); }]>;
def S2_tstbit_r : Test<"{Pd}=tstbit({Rs},{Rt})", "11000111 000sssss PP0ttttt 000000dd",
    [{ Pd = truth(holds((Rs.u() & shift_left(1, amount_in(Rt))) != 0)); }]>;
def S4_ntstbit_r : Test<"{Pd}=!tstbit({Rs},{Rt})", "11000111 001sssss PP0ttttt 000000dd",
    [{ Pd = truth(holds((Rs.u() & shift_left(1, amount_in(Rt))) == 0)); }]>;

foreach high = 0...1 in {
  defvar word = !if(high, "hi", "lo");
  def "A4_boundscheck_" # word : Test<"{Pd}=boundscheck({Rss},{Rtt}):raw:" # word,
      "11010010 000sssss PP1ttttt 10" # high # "000dd", [{
    const Int from_lower = compare(Rs.uw(High), Rt.uw(0)) >= 0;
    Pd = truth(from_lower && compare(Rs.uw(High), Rt.uw(1)) < 0);
  }]> {
    let Where = (where high:$High);
  }
}

// Whether the valid entry Rss of a TLB maps the page and address space in Rt.
def A4_tlbmatch : Test<"{Pd}=tlbmatch({Rss},{Rt})", "11010010 000sssss PP1ttttt 011000dd", [{
  const Int size = min(trailing_zeros(Rs, 32), 6);
  const Int compared = ones(27) & ~ones(2 * size);
  Pd = truth(holds(Rs[63] && ((Rs.w(1) ^ Rt) & compared) == 0));
}], ["kLatePredicate"]>;

//--- Between predicates and registers ----------------------------------------------------------

def C2_tfrrp : Test<"{Pd}={Rs}", "10000101 010sssss PP000000 000000dd", [{ Pd = Rs; }]>;
def C2_tfrpr : Test<"{Rd}={Ps}", "10001001 010000ss PP000000 000ddddd", [{ Rd = Ps; }]>;
def C2_vitpack : Test<"{Rd}=vitpack({Ps},{Pt})", "10001001 000000ss PP0000tt 000ddddd",
    [{ Rd = merge(0x55, Ps, Pt); }]>;
def C2_mask : Test<"{Rdd}=mask({Pt})", "10000110 00000000 PP0000tt 000ddddd",
    [{ for (int i : lanes(8)) Rd.b(i) = truth(holds(Pt[i])); }]>;
def C2_vmux : Test<"{Rdd}=vmux({Pu},{Rss},{Rtt})", "11010001 000sssss PP0ttttt 0uuddddd",
    [{ for (int i : lanes(8)) Rd.b(i) = select(Pu[i], Rs.b(i), Rt.b(i)); }]>;

//--- Logic on predicates, in the class CR ------------------------------------------------------

class PredicateLogic<string syntax, string picture, code body>
    : Op<"control", syntax, picture, body, ["kSlot2", "kSlot3"]>;

def C2_and : PredicateLogic<"{Pd}=and({Pt},{Ps})", "01101011 000000ss PP0000tt 000000dd",
    [{ Pd = Pt & Ps; }]>;
def C2_or : PredicateLogic<"{Pd}=or({Pt},{Ps})", "01101011 001000ss PP0000tt 000000dd",
    [{ Pd = Pt | Ps; }]>;
def C2_xor : PredicateLogic<"{Pd}=xor({Ps},{Pt})", "01101011 010000ss PP0000tt 000000dd",
    [{ Pd = Ps ^ Pt; }]>;
def C2_andn : PredicateLogic<"{Pd}=and({Pt},!{Ps})", "01101011 011000ss PP0000tt 000000dd",
    [{ Pd = Pt & ~Ps; }]>;
def C2_orn : PredicateLogic<"{Pd}=or({Pt},!{Ps})", "01101011 111000ss PP0000tt 000000dd",
    [{ Pd = Pt | ~Ps; }]>;
def C2_not : PredicateLogic<"{Pd}=not({Ps})", "01101011 110000ss PP000000 000000dd",
    [{ Pd = ~Ps; }]>;
def C2_any8 : PredicateLogic<"{Pd}=any8({Ps})", "01101011 100000ss PP000000 000000dd",
    [{ Pd = truth(holds(Ps != 0)); }]>;
def C2_all8 : PredicateLogic<"{Pd}=all8({Ps})", "01101011 101000ss PP000000 000000dd",
    [{ Pd = truth(holds(Ps == 0xff)); }]>;

foreach not = 0...1 in {
  foreach outer = 0...1 in foreach inner = 0...1 in {
    defvar a = !if(outer, Or, And);
    defvar b = !if(inner, Or, And);
    def "C4_" # a.Name # "_" # b.Name # !if(not, "n", "") : PredicateLogic<
        "{Pd}=" # a.Name # "({Ps}," # b.Name # "({Pt}," # !if(not, "!", "") # "{Pu}))",
        "01101011" # not # outer # inner # "100ss PP0000tt uu0000dd",
        "Pd = Ps " # a.Operator # " (Pt " # b.Operator # !if(not, " ~Pu);", " Pu);")>;
  }

  // Whether a ring of 16 bits has 9 ones in a row.
  def "C4_fastcorner9" # !if(not, "_not", "") : PredicateLogic<
      "{Pd}=" # !if(not, "!", "") # "fastcorner9({Ps},{Pt})",
      "01101011 000" # not # "00ss PP1000tt 100100dd", [{
    Int runs = ((Ps << 8) | Pt) * 0x10001;
    for (int i = 0; i < 8; ++i) runs &= runs >> 1;
    Pd = truth(holds(runs != 0) != Not);
  }]> {
    let Where = (where not:$Not);
  }
}
