// MSA: integer and fixed-point arithmetic, and comparisons.

multiclass Arithmetic<string stem, bits<3> op, bits<6> minor, bit signed, code body> {
  defm : Vectors<stem, "msa_alu", op, minor, signed, body>;
}

// The form with an immediate has the same operation code, and a minor opcode that is 8 less.
multiclass WithImmediate<string stem, string suffix, bits<3> op, bits<3> minor, bit signed,
                         code body> {
  defm : Arithmetic<stem # suffix, op, {0b001, minor}, signed, body>;
  defm : Immediates<stem # "i" # suffix, op, {0b000, minor}, signed, body>;
}

defm : WithImmediate<"addv", "", 0b000, 0b110, false,
                     [{ for (int i : lanes(Count)) wd[i] = ws[i] + wt[i]; }]>;
defm : WithImmediate<"subv", "", 0b001, 0b110, false,
                     [{ for (int i : lanes(Count)) wd[i] = ws[i] - wt[i]; }]>;
defm : WithImmediate<"ceq", "", 0b000, 0b111, true,
                     [{ for (int i : lanes(Count)) wd[i] = -(compare(ws[i], wt[i]) == 0); }]>;

// Of two values with the same magnitude, these take wt.
defm : Arithmetic<"max_a", 0b110, 0b001110, true, [{
  for (int i : lanes(Count)) wd[i] = pick(compare(abs(ws[i]), abs(wt[i])) > 0, ws[i], wt[i]);
}]>;
defm : Arithmetic<"min_a", 0b111, 0b001110, true, [{
  for (int i : lanes(Count)) wd[i] = pick(compare(abs(ws[i]), abs(wt[i])) < 0, ws[i], wt[i]);
}]>;
defm : Arithmetic<"add_a", 0b000, 0b010000, true,
                  [{ for (int i : lanes(Count)) wd[i] = abs(ws[i]) + abs(wt[i]); }]>;
defm : Arithmetic<"adds_a", 0b001, 0b010000, true, [{
  for (int i : lanes(Count)) wd[i] = saturate<Bits>(abs(ws[i]) + abs(wt[i]));
}]>;

defm : Arithmetic<"subsus_u", 0b010, 0b010001, false, [{
  for (int i : lanes(Count)) wd[i] = saturate<Bits, false>(ws[i] - sext(wt[i], Bits));
}]>;
defm : Arithmetic<"subsuu_s", 0b011, 0b010001, false,
                  [{ for (int i : lanes(Count)) wd[i] = saturate<Bits>(ws[i] - wt[i]); }]>;

defm : Vectors<"mulv", "msa_multiply", 0b000, 0b010010, true,
               [{ for (int i : lanes(Count)) wd[i] = ws[i] * wt[i]; }]>;
defm : Vectors<"maddv", "msa_multiply", 0b001, 0b010010, true,
               [{ for (int i : lanes(Count)) wd[i] = wd[i] + ws[i] * wt[i]; }], /*merges=*/true>;
defm : Vectors<"msubv", "msa_multiply", 0b010, 0b010010, true,
               [{ for (int i : lanes(Count)) wd[i] = wd[i] - ws[i] * wt[i]; }], /*merges=*/true>;

def : Library<[{
  [[gnu::noinline]] void divide(const Vector& wd, const Vector& ws, const Vector& wt, bool modulo) {
    for (int i : lanes(128 / wd.bits)) {
      wd[i] = modulo ? ws[i] % wt[i] : ws[i] / wt[i];
      when (wt[i] == 0) unspecified(wd[i].bits);
    }
  }

  [[gnu::noinline]] Int dot_product(const Vector& ws, const Vector& wt, int i) {
    return ws.half(i, 1) * wt.half(i, 1) + ws.half(i, 0) * wt.half(i, 0);
  }
}]>;

// The result's elements are twice as wide as those of the sources, so there is no byte format.
multiclass Widening<string stem, string unit, bits<3> op, bits<6> minor, bit signed, code body,
                    bit merges = false> {
  defm : Vectors<stem, unit, op, minor, signed, body, merges, (where), !tail(AllFormats)>;
}

foreach unsigned = [false, true] in {
  defvar signed = !eq(unsigned, false);
  defvar s = !if(signed, "_s", "_u");

  defm : WithImmediate<"max", s, {0b01, unsigned}, 0b110, signed, [{
    for (int i : lanes(Count)) wd[i] = pick(compare(ws[i], wt[i]) > 0, ws[i], wt[i]);
  }]>;
  defm : WithImmediate<"min", s, {0b10, unsigned}, 0b110, signed, [{
    for (int i : lanes(Count)) wd[i] = pick(compare(ws[i], wt[i]) < 0, ws[i], wt[i]);
  }]>;
  defm : WithImmediate<"clt", s, {0b01, unsigned}, 0b111, signed,
                       [{ for (int i : lanes(Count)) wd[i] = -(compare(ws[i], wt[i]) < 0); }]>;
  defm : WithImmediate<"cle", s, {0b10, unsigned}, 0b111, signed,
                       [{ for (int i : lanes(Count)) wd[i] = -(compare(ws[i], wt[i]) <= 0); }]>;

  defm : Arithmetic<"adds" # s, {0b01, unsigned}, 0b010000, signed, [{
    for (int i : lanes(Count)) wd[i] = saturate<Bits, Signed>(ws[i] + wt[i]);
  }]>;
  defm : Arithmetic<"subs" # s, {0b00, unsigned}, 0b010001, signed, [{
    for (int i : lanes(Count)) wd[i] = saturate<Bits, Signed>(ws[i] - wt[i]);
  }]>;
  defm : Arithmetic<"ave" # s, {0b10, unsigned}, 0b010000, signed,
                    [{ for (int i : lanes(Count)) wd[i] = (ws[i] + wt[i]) >> 1; }]>;
  defm : Arithmetic<"aver" # s, {0b11, unsigned}, 0b010000, signed,
                    [{ for (int i : lanes(Count)) wd[i] = round_shift(ws[i] + wt[i], 1); }]>;
  defm : Arithmetic<"asub" # s, {0b10, unsigned}, 0b010001, signed,
                    [{ for (int i : lanes(Count)) wd[i] = abs(ws[i] - wt[i]); }]>;

  defm : BitNumbers<"sat" # s, {0b00, unsigned}, 0b001010, signed, [{
    const Int top = Signed ? ones(wt.value) : ones(wt.value + 1);
    for (int i : lanes(Count)) wd[i] = clamp(ws[i], Signed ? ~top : Int(0), top);
  }]>;

  defm : Vectors<"div" # s, "msa_divide", {0b10, unsigned}, 0b010010, signed,
                 [{ divide(wd, ws, wt, /*modulo=*/false); }]>;
  defm : Vectors<"mod" # s, "msa_divide", {0b11, unsigned}, 0b010010, signed,
                 [{ divide(wd, ws, wt, /*modulo=*/true); }]>;

  defm : Widening<"hadd" # s, "msa_alu", {0b10, unsigned}, 0b010101, signed,
                  [{ for (int i : lanes(Count)) wd[i] = ws.half(i, 1) + wt.half(i, 0); }]>;
  defm : Widening<"hsub" # s, "msa_alu", {0b11, unsigned}, 0b010101, signed,
                  [{ for (int i : lanes(Count)) wd[i] = ws.half(i, 1) - wt.half(i, 0); }]>;
  defm : Widening<"dotp" # s, "msa_multiply", {0b00, unsigned}, 0b010011, signed,
                  [{ for (int i : lanes(Count)) wd[i] = dot_product(ws, wt, i); }]>;
  defm : Widening<"dpadd" # s, "msa_multiply", {0b01, unsigned}, 0b010011, signed,
                  [{ for (int i : lanes(Count)) wd[i] = wd[i] + dot_product(ws, wt, i); }], true>;
  defm : Widening<"dpsub" # s, "msa_multiply", {0b10, unsigned}, 0b010011, signed,
                  [{ for (int i : lanes(Count)) wd[i] = wd[i] - dot_product(ws, wt, i); }], true>;
}

// Q15 and Q31. The exact product joins the sum, which is then cut and saturated once.
class FixedPoint<string stem, DataFormat df, bits<5> op, bit round, bit accumulate, int sign>
    : ByElement<stem # !if(round, "r_q", "_q"), df, "msa_multiply",
                (encoding op, VectorOperand<df.Bits, true>:$wt), 0b011100, true, accumulate, [{
  for (int i : lanes(Count)) {
    const Int sum = (Accumulate ? wd[i] << (Bits - 1) : Int(0)) + Sign * (ws[i] * wt[i]);
    wd[i] = saturate<Bits>(Round ? round_shift(sum, Bits - 1) : sum >> (Bits - 1));
  }
}], (where round:$Round, accumulate:$Accumulate, sign:$Sign)>;

foreach q31 = [false, true] in foreach round = [false, true] in {
  defvar df = !if(q31, Words, Halfwords);
  def : FixedPoint<"mul",  df, {round, 0b100, q31}, round, false, 1>;
  def : FixedPoint<"madd", df, {round, 0b101, q31}, round, true, 1>;
  def : FixedPoint<"msub", df, {round, 0b110, q31}, round, true, -1>;
}
