// DSP: addition, subtraction and comparison by lanes.

// The lanes of a register. Q formats are signed; the others are not.
class Lanes<int width, bit signed> {
  dag Shape = (where width:$Bits, !div(32, width):$Count, signed:$Signed);
}
def U8Lanes : Lanes<8, false>;
def U16Lanes : Lanes<16, false>;
def Q7Lanes : Lanes<8, true>;
def Q15Lanes : Lanes<16, true>;
def Q31Lanes : Lanes<32, true>;

defvar AddLanes = [{
  for (int i : lanes(Count)) {
    const Int sum = rs.lane(i, Bits, Signed) + Sign * rt.lane(i, Bits, Signed);
    rd.lane(i, Bits) = Saturate ? saturate<Bits, Signed>(sum, add_overflow)
                                : wrap<Bits, Signed>(sum, add_overflow);
  }
}];

class Add<string name, bits<5> op, Lanes lanes, int sign, bit saturate>
    : DspRdRsRt<name, "dsp_add", op, ADDU_QB, AddLanes> {
  let Where = !con(lanes.Shape, (where sign:$Sign, saturate:$Saturate));
}

class HalvingAdd<string name, bits<5> op, Lanes lanes, int sign, bit round>
    : DspRdRsRt<name, "dsp_add", op, ADDUH_QB, [{
  for (int i : lanes(Count)) {
    const Int sum = rs.lane(i, Bits, Signed) + Sign * rt.lane(i, Bits, Signed);
    rd.lane(i, Bits) = Round ? round_shift(sum, 1) : sum >> 1;
  }
}]> {
  let Where = !con(lanes.Shape, (where sign:$Sign, round:$Round));
}

foreach subtract = [false, true] in {
  defvar stem = !if(subtract, "sub", "add");
  defvar sign = !if(subtract, -1, 1);
  foreach on = [false, true] in {
    defvar s = !if(on, "_s", "");
    def : Add<stem # "u" # s # ".qb", {0b00, on, 0, subtract}, U8Lanes, sign, on>;
    def : Add<stem # "u" # s # ".ph", {0b01, on, 0, subtract}, U16Lanes, sign, on>;
    def : Add<stem # "q" # s # ".ph", {0b01, on, 1, subtract}, Q15Lanes, sign, on>;
    defvar r = !if(on, "_r", "");
    def : HalvingAdd<stem # "uh" # r # ".qb", {0b000, on, subtract}, U8Lanes, sign, on>;
    def : HalvingAdd<stem # "qh" # r # ".ph", {0b010, on, subtract}, Q15Lanes, sign, on>;
    def : HalvingAdd<stem # "qh" # r # ".w", {0b100, on, subtract}, Q31Lanes, sign, on>;
  }
  def : Add<stem # "q_s.w", {0b1011, subtract}, Q31Lanes, sign, true>;
}

class Absolute<string name, bits<5> op, Lanes lanes>
    : RdRt<name, "dsp_add", op, ABSQ_S_PH, [{
  for (int i : lanes(Count))
    rd.lane(i, Bits) = saturate<Bits>(abs(rt.lane(i, Bits, Signed)), add_overflow);
}]> {
  let Where = lanes.Shape;
}

def : Absolute<"absq_s.qb", 0b00001, Q7Lanes>;
def : Absolute<"absq_s.ph", 0b01001, Q15Lanes>;
def : Absolute<"absq_s.w",  0b10001, Q31Lanes>;

def : DspRdRsRt<"addsc", "dsp_add", 0b10000, ADDU_QB, [{
  const Int sum = rs.u() + rt.u();
  rd = sum;
  carry = overflows<32, false>(sum);
}]>;

def : DspRdRsRt<"addwc", "dsp_add", 0b10001, ADDU_QB,
                [{ rd = wrap<32>(rs + rt + carry, add_overflow); }]>;

// Steps an index down through a circular buffer: rt holds the last index and the step.
def : DspRdRsRt<"modsub", "dsp_add", 0b10010, ADDU_QB,
                [{ rd = select(rs == 0, rt.bits(23, 8), rs - rt.ub(0)); }]>;

def : Instruction<"raddu.w.qb", "dsp_add", "{rd}, {rs}",
                  (encoding SPECIAL3, Word:$rs, 0b00000, WordOut:$rd, 0b10100, ADDU_QB),
                  [{ rd = rs.ub(0) + rs.ub(1) + rs.ub(2) + rs.ub(3); }]>;

def : Library<[{
  // One bit a lane, set where the lane of `a` is equal, less, or less or equal (relation 0, 1, 2).
  Int compare_lanes(const Reg& a, const Reg& b, int bits, bool is_signed, int relation) {
    Int result = 0;
    for (int i : lanes(32 / bits)) {
      const Int order = compare(a.lane(i, bits, is_signed), b.lane(i, bits, is_signed));
      result |= (relation == 0 ? order == 0 : relation == 1 ? order < 0 : order <= 0) << i;
    }
    return result;
  }

  void set_conditions(Int conditions, int count) {
    ccond.bits(count - 1, 0) = conditions;
    unspecified(ccond, ~ones(count));
  }
}]>;

class CompareToFlags<string name, bits<5> op, code body>
    : Instruction<name, "dsp_compare", "{rs}, {rt}",
                  (encoding SPECIAL3, Word:$rs, Word:$rt, 0b00000, op, CMPU_EQ_QB), body>;

foreach i = 0...2 in {
  defvar relation = ["eq", "lt", "le"][i];
  let Where = (where i:$Relation) in {
    def : CompareToFlags<"cmpu." # relation # ".qb", i,
                         [{ set_conditions(compare_lanes(rs, rt, 8, false, Relation), 4); }]>;
    def : DspRdRsRt<"cmpgu." # relation # ".qb", "dsp_compare", !add(0b00100, i), CMPU_EQ_QB,
                    [{ rd = compare_lanes(rs, rt, 8, false, Relation); }]>;
    def : DspRdRsRt<"cmpgdu." # relation # ".qb", "dsp_compare", !add(0b11000, i), CMPU_EQ_QB, [{
      const Int result = compare_lanes(rs, rt, 8, false, Relation);
      rd = result;
      set_conditions(result, 4);
    }]>;
    def : CompareToFlags<"cmp." # relation # ".ph", !add(0b01000, i),
                         [{ set_conditions(compare_lanes(rs, rt, 16, true, Relation), 2); }]>;
  }
}

class Pick<string name, bits<5> op, Lanes lanes>
    : DspRdRsRt<name, "dsp_compare", op, CMPU_EQ_QB, [{
  for (int i : lanes(Count))
    rd.lane(i, Bits) = select(ccond[i], rs.lane(i, Bits), rt.lane(i, Bits));
}]> {
  let Where = lanes.Shape;
}

def : Pick<"pick.qb", 0b00011, U8Lanes>;
def : Pick<"pick.ph", 0b01011, U16Lanes>;
