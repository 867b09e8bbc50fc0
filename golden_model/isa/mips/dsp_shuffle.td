// DSP: shifts by lanes, changes of precision, and other rearrangements of bits.

// Each shift has a form with a constant amount and one that takes it from rs.
multiclass LaneShift<string stem, string suffix, bits<5> op, Lanes lanes, dag amount, code body> {
  let Where = lanes.Shape in
  def : Instruction<stem # suffix, "dsp_shift", "{rd}, {rt}, {sa}",
                    !con((encoding SPECIAL3), amount,
                         (encoding Word:$rt, WordOut:$rd, op, SHLL_QB)), body>;
  defvar variableOp = !cast<bits<5>>(!or(op, 0b00010));
  let Where = !con(lanes.Shape, (where "rs & (Bits - 1)":$sa)) in
  def : Instruction<stem # "v" # suffix, "dsp_shift", "{rd}, {rt}, {rs}",
                    (encoding SPECIAL3, Low:$rs, Word:$rt, WordOut:$rd, variableOp, SHLL_QB), body>;
}

defvar ByteAmount = (encoding 0b00, U3:$sa);
defvar HalfAmount = (encoding 0b0, U4:$sa);
defvar WordAmount = (encoding U5:$sa);

defvar Left = [{
  for (int i : lanes(Count))
    rd.lane(i, Bits) = wrap<Bits, Signed>(rt.lane(i, Bits, Signed) << sa, shift_overflow);
}];
defvar LeftSaturating = [{
  for (int i : lanes(Count))
    rd.lane(i, Bits) = saturate<Bits>(rt.lane(i, Bits, Signed) << sa, shift_overflow);
}];
defvar Right = [{
  for (int i : lanes(Count)) rd.lane(i, Bits) = rt.lane(i, Bits, Signed) >> sa;
}];
defvar RightRounding = [{
  for (int i : lanes(Count)) rd.lane(i, Bits) = round_shift(rt.lane(i, Bits, Signed), sa);
}];

defm : LaneShift<"shll", ".qb",   0b00000, U8Lanes,  ByteAmount, Left>;
defm : LaneShift<"shrl", ".qb",   0b00001, U8Lanes,  ByteAmount, Right>;
defm : LaneShift<"shra", ".qb",   0b00100, Q7Lanes,  ByteAmount, Right>;
defm : LaneShift<"shra", "_r.qb", 0b00101, Q7Lanes,  ByteAmount, RightRounding>;
defm : LaneShift<"shll", ".ph",   0b01000, Q15Lanes, HalfAmount, Left>;
defm : LaneShift<"shra", ".ph",   0b01001, Q15Lanes, HalfAmount, Right>;
defm : LaneShift<"shll", "_s.ph", 0b01100, Q15Lanes, HalfAmount, LeftSaturating>;
defm : LaneShift<"shra", "_r.ph", 0b01101, Q15Lanes, HalfAmount, RightRounding>;
defm : LaneShift<"shrl", ".ph",   0b11001, U16Lanes, HalfAmount, Right>;
defm : LaneShift<"shll", "_s.w",  0b10100, Q31Lanes, WordAmount, LeftSaturating>;
defm : LaneShift<"shra", "_r.w",  0b10101, Q31Lanes, WordAmount, RightRounding>;

//--- Less precision: rs fills the upper half of the result, and rt the lower.

class Reduce<string name, bits<5> op, code body>
    : DspRdRsRt<name, "dsp_pack", op, CMPU_EQ_QB, body>;

def : Reduce<"precrq.qb.ph", 0b01100, [{
  for (int i : lanes(4)) rd.b(i) = (i < 2 ? rt : rs).h(i % 2) >> 8;
}]>;
def : Reduce<"precr.qb.ph", 0b01101, [{
  for (int i : lanes(4)) rd.b(i) = (i < 2 ? rt : rs).h(i % 2);
}]>;
def : Reduce<"precrqu_s.qb.ph", 0b01111, [{
  // 0x7f80 is the largest Q15 value that an unsigned byte holds exactly.
  for (int i : lanes(4))
    rd.b(i) = clamp((i < 2 ? rt : rs).h(i % 2), 0, 0x7f80, shift_overflow) >> 7;
}]>;
def : Reduce<"precrq.ph.w", 0b10100, [{
  for (int i : lanes(2)) rd.h(i) = (i == 0 ? rt : rs) >> 16;
}]>;
def : Reduce<"precrq_rs.ph.w", 0b10101, [{
  for (int i : lanes(2)) rd.h(i) = saturate<16>(round_shift(i == 0 ? rt : rs, 16), shift_overflow);
}]>;
def : Reduce<"packrl.ph", 0b01110, [{
  rd.h(1) = rs.h(0);
  rd.h(0) = rt.h(1);
}]>;

class RtRsAmount<string name, dag amount, bits<5> op, bits<6> funct, code body>
    : Instruction<name, "dsp_shift", "{rt}, {rs}, {sa}",
                  !con((encoding SPECIAL3, Word:$rs, Word:$rt), amount, (encoding op, funct)),
                  body>;

def : RtRsAmount<"precr_sra.ph.w", WordAmount, 0b11110, CMPU_EQ_QB, [{
  for (int i : lanes(2)) rt.h(i) = (i == 0 ? rs : rt) >> sa;
}]>;
def : RtRsAmount<"precr_sra_r.ph.w", WordAmount, 0b11111, CMPU_EQ_QB, [{
  for (int i : lanes(2)) rt.h(i) = round_shift(i == 0 ? rs : rt, sa);
}]>;

//--- More precision.

def : RdRt<"preceq.w.phl", "dsp_pack", 0b01100, ABSQ_S_PH, [{ rd = rt.h(1) << 16; }]>;
def : RdRt<"preceq.w.phr", "dsp_pack", 0b01101, ABSQ_S_PH, [{ rd = rt.h(0) << 16; }]>;

// Widens bytes `first` and `first + step`, as Q15 fractions or as integers.
multiclass ExpandBytes<string which, bits<2> op, int first, int step> {
  defvar body = [{ for (int i : lanes(2)) rd.h(i) = rt.ub(First + Step * i) << Shift; }];
  defvar bytes = (where first:$First, step:$Step);
  let Where = !con(bytes, (where 7:$Shift)) in
  def : RdRt<"precequ.ph." # which, "dsp_pack", {0b001, op}, ABSQ_S_PH, body>;
  let Where = !con(bytes, (where 0:$Shift)) in
  def : RdRt<"preceu.ph." # which, "dsp_pack", {0b111, op}, ABSQ_S_PH, body>;
}

defm : ExpandBytes<"qbl",  0b00, 2, 1>;
defm : ExpandBytes<"qbr",  0b01, 0, 1>;
defm : ExpandBytes<"qbla", 0b10, 1, 2>;
defm : ExpandBytes<"qbra", 0b11, 0, 2>;

//--- Replication and bit fields.

def : Instruction<"repl.qb", "dsp_pack", "{rd}, {imm}",
                  (encoding SPECIAL3, 0b00, U8:$imm, WordOut:$rd, 0b00010, ABSQ_S_PH),
                  [{ for (int i : lanes(4)) rd.b(i) = imm; }]>;
def : Instruction<"repl.ph", "dsp_pack", "{rd}, {imm}",
                  (encoding SPECIAL3, S10:$imm, WordOut:$rd, 0b01010, ABSQ_S_PH),
                  [{ for (int i : lanes(2)) rd.h(i) = imm; }]>;
def : RdRt<"replv.qb", "dsp_pack", 0b00011, ABSQ_S_PH,
           [{ for (int i : lanes(4)) rd.b(i) = rt; }], Low>;
def : RdRt<"replv.ph", "dsp_pack", 0b01011, ABSQ_S_PH,
           [{ for (int i : lanes(2)) rd.h(i) = rt; }], Low>;
def : RdRt<"bitrev", "dsp_pack", 0b11011, ABSQ_S_PH, [{ rd = reverse_bits(rt, 16); }], Low>;

def : RtRsAmount<"append", WordAmount, 0b00000, APPEND, [{ rt = (rt << sa) | (rs & ones(sa)); }]>;
def : RtRsAmount<"prepend", WordAmount, 0b00001, APPEND, [{ rt = ((rs << 32) | rt.u()) >> sa; }]>;
def : RtRsAmount<"balign", (encoding 0b000, U2:$sa), 0b10000, APPEND, [{
  forbid(sa == 0 || sa == 2, "balign by 0 or 2 bytes");
  rt = ((rt << 32) | rs.u()) >> (32 - 8 * sa);
}]>;

def : Instruction<"insv", "dsp_shift", "{rt}, {rs}",
                  (encoding SPECIAL3, Word:$rs, Word:$rt, 0b0000000000, 0b001100), [{
  forbid(scount == 0 || pos + scount > 32, "the field is empty or overhangs the register");
  rt = merge(ones(scount) << pos, rs << pos, rt);
}]>;
