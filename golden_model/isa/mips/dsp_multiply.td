// DSP: multiplication into a GPR, and dot products into an accumulator.

def : Library<[{
  // The product of two fractions, at twice their width. Only -1 * -1 saturates.
  Int multiply_q15(Int a, Int b, const Reg& flag) { return saturate<32>(2 * (a * b), flag); }
  Int multiply_q31(Int a, Int b, const Reg& flag) { return saturate<64>(2 * (a * b), flag); }
}]>;

class MultiplyToGpr<string name, bits<5> op, bits<6> funct, code body, dag constants = (where)>
    : DspRdRsRt<name, "dsp_multiply", op, funct, body> {
  let Where = constants;
}

foreach right = [false, true] in {
  defvar side = !if(right, "r", "l");
  defvar half = (where !if(right, 0, 1):$Half);
  def : MultiplyToGpr<"muleu_s.ph.qb" # side, {0b0011, right}, ADDU_QB, [{
    for (int i : lanes(2))
      rd.h(i) = saturate<16, false>(rs.ub(2 * Half + i) * rt.uh(i), multiply_overflow);
    clobber_hi_lo();
  }], half>;
  def : MultiplyToGpr<"muleq_s.w.ph" # side, {0b1110, right}, ADDU_QB, [{
    rd = multiply_q15(rs.h(Half), rt.h(Half), multiply_overflow);
    clobber_hi_lo();
  }], half>;
}

def : MultiplyToGpr<"mul.ph", 0b01100, ADDUH_QB, [{
  for (int i : lanes(2)) rd.h(i) = wrap<16>(rs.h(i) * rt.h(i), multiply_overflow);
  clobber_hi_lo();
}]>;

def : MultiplyToGpr<"mul_s.ph", 0b01110, ADDUH_QB, [{
  for (int i : lanes(2)) rd.h(i) = saturate<16>(rs.h(i) * rt.h(i), multiply_overflow);
  clobber_hi_lo();
}]>;

class MultiplyFractions<string name, bits<5> op, bits<6> funct, Lanes lanes, bit round>
    : MultiplyToGpr<name, op, funct, [{
  for (int i : lanes(Count)) {
    const Int product = rs.lane(i, Bits, Signed) * rt.lane(i, Bits, Signed);
    const Int fraction = Round ? round_shift(product, Bits - 1) : product >> (Bits - 1);
    rd.lane(i, Bits) = saturate<Bits>(fraction, multiply_overflow);
  }
  clobber_hi_lo();
}], !con(lanes.Shape, (where round:$Round))>;

def : MultiplyFractions<"mulq_s.ph",  0b11110, ADDU_QB,  Q15Lanes, false>;
def : MultiplyFractions<"mulq_rs.ph", 0b11111, ADDU_QB,  Q15Lanes, true>;
def : MultiplyFractions<"mulq_s.w",   0b10110, ADDUH_QB, Q31Lanes, false>;
def : MultiplyFractions<"mulq_rs.w",  0b10111, ADDUH_QB, Q31Lanes, true>;

class Accumulate<string name, bits<5> op, code body, dag constants>
    : Instruction<name, "dsp_dot", "{ac}, {rs}, {rt}",
                  (encoding SPECIAL3, Word:$rs, Word:$rt, 0b000, Ac:$ac, op, DPA_W_PH), body> {
  let Where = constants;
}

// Adds `high` times the product of the upper halfwords, and `low` times that of the lower ones.
// A crossed product pairs each halfword of rs with the other halfword of rt.
class Dot<string name, bits<5> op, int high, int low, bit fraction, bit cross = false,
          bit saturate = false> : Accumulate<name, op, [{
  Int sum = ac;
  for (int i : lanes(2)) {
    const int weight = i == 1 ? High : Low;
    if (weight == 0) continue;
    const Int a = rs.h(i), b = rt.h(i ^ Cross);
    sum += weight * (Fraction ? multiply_q15(a, b, ac.overflow) : a * b);
  }
  ac = Saturate ? saturate<32>(sext(sum, 64), ac.overflow) : sum;
}], (where high:$High, low:$Low, fraction:$Fraction, cross:$Cross, saturate:$Saturate)>;

foreach subtract = [false, true] in {
  defvar dp = !if(subtract, "dps", "dpa");
  defvar sign = !if(subtract, -1, 1);
  def : Dot<dp # ".w.ph",      {0b0000, subtract}, sign, sign, false>;
  def : Dot<dp # "x.w.ph",     {0b0100, subtract}, sign, sign, false, true>;
  def : Dot<dp # "q_s.w.ph",   {0b0010, subtract}, sign, sign, true>;
  def : Dot<dp # "qx_s.w.ph",  {0b1100, subtract}, sign, sign, true, true>;
  def : Dot<dp # "qx_sa.w.ph", {0b1101, subtract}, sign, sign, true, true, true>;

  def : Accumulate<dp # "q_sa.l.w", {0b0110, subtract}, [{
    ac = saturate<64>(ac + Sign * multiply_q31(rs, rt, ac.overflow), ac.overflow);
  }], (where sign:$Sign)>;

  foreach right = [false, true] in
    def : Accumulate<dp # "u.h.qb" # !if(right, "r", "l"), {0, subtract, right, 0b11}, [{
      ac = ac + Sign * (rs.ub(First) * rt.ub(First) + rs.ub(First + 1) * rt.ub(First + 1));
    }], (where sign:$Sign, !if(right, 0, 2):$First)>;
}

def : Dot<"mulsa.w.ph",    0b00010, 1, -1, false>;
def : Dot<"mulsaq_s.w.ph", 0b00110, 1, -1, true>;
def : Dot<"maq_s.w.phl",   0b10100, 1, 0, true>;
def : Dot<"maq_s.w.phr",   0b10110, 0, 1, true>;
def : Dot<"maq_sa.w.phl",  0b10000, 1, 0, true, false, true>;
def : Dot<"maq_sa.w.phr",  0b10010, 0, 1, true, false, true>;
