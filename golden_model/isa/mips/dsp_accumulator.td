// DSP: reading and shifting accumulators, and the moves of DSPControl.

// Each has a form with a constant `n` and one that takes it from rs.
multiclass Extract<string stem, string suffix, bits<5> op, code body> {
  def : Instruction<stem # suffix, "dsp_extract", "{rt}, {ac}, {n}",
                    (encoding SPECIAL3, U5:$n, WordOut:$rt, 0b000, Ac:$ac, op, EXTR_W), body>;
  defvar variableOp = !cast<bits<5>>(!or(op, 1));
  let Where = (where "rs.bits(4, 0)":$n) in
  def : Instruction<stem # "v" # suffix, "dsp_extract", "{rt}, {ac}, {rs}",
                    (encoding SPECIAL3, Low:$rs, WordOut:$rt, 0b000, Ac:$ac, variableOp, EXTR_W),
                    body>;
}

def : Library<[{
  // The word extractions flag an overflow of either the truncated or the rounded value.
  Int round_and_flag(Int accumulator, Int n) {
    const Int rounded = round_shift(accumulator, n);
    sticky(extract_overflow, overflows<32>(accumulator >> n));
    sticky(extract_overflow, overflows<32>(rounded));
    return rounded;
  }

  // Takes bits `pos` down to `pos - n`, and says whether the accumulator has that many.
  Int extract_at_pos(const auto& result, Int accumulator, Int n) {
    if (kXlen == 64) forbid(pos >= 64, "pos is beyond the accumulator");
    const Int found = compare(pos, n) >= 0;
    when (found) result = (zext(accumulator, 64) >> zext(pos - n, 6)) & ones(n + 1);
    when (!found) unspecified(result.resized(kXlen));
    efi = !found;
    return found;
  }
}]>;

defm : Extract<"extr", ".w", 0b00000, [{
  round_and_flag(ac, n);
  rt = ac >> n;
}]>;
defm : Extract<"extr", "_r.w",  0b00100, [{ rt = round_and_flag(ac, n); }]>;
defm : Extract<"extr", "_rs.w", 0b00110, [{ rt = saturate<32>(round_and_flag(ac, n)); }]>;
defm : Extract<"extr", "_s.h",  0b01110, [{ rt = saturate<16>(ac >> n, extract_overflow); }]>;
defm : Extract<"extp", "",      0b00010, [{ extract_at_pos(rt, ac, n); }]>;
defm : Extract<"extpdp", "",    0b01010, [{
  when (extract_at_pos(rt, ac, n)) pos = pos - (n + 1);
}]>;

defvar ShiftAccumulator = [{
  const Int value = zext(ac, 64);
  ac = select(n >= 0, value >> zext(n, 5), value << zext(-n, 6));
}];

def : Instruction<"shilo", "dsp_extract", "{ac}, {n}",
                  (encoding SPECIAL3, S6:$n, 0b0000000, Ac:$ac, 0b11010, EXTR_W), ShiftAccumulator>;

let Where = (where "sext(rs, 6)":$n) in
def : Instruction<"shilov", "dsp_extract", "{ac}, {rs}",
                  (encoding SPECIAL3, Low:$rs, 0b00000000, Ac:$ac, 0b11011, EXTR_W),
                  ShiftAccumulator>;

def : Instruction<"mthlip", "dsp_extract", "{rs}, {ac}",
                  (encoding SPECIAL3, Word:$rs, 0b00000000, Ac:$ac, 0b11111, EXTR_W), [{
  forbid(pos >= 32, "mthlip with pos of 32 or more");
  ac.high = ac.low.w(0);
  ac.low = rs;
  pos = pos + 32;
}]>;

def : Library<[{
  // In the order of the mask bits of rddsp and wrdsp.
  const std::array control_fields{pos, scount, carry, ouflag, ccond, efi};
}]>;

def : Instruction<"rddsp", "dsp_control", "{rd}, {mask}",
                  (encoding SPECIAL3, U10:$mask, WordOut:$rd, 0b10010, EXTR_W), [{
  Int value = 0;
  for (int i : lanes(6))
    when (extract(mask, i, 1)) value |= control_fields[i] << control_fields[i].lsb();
  rd = value;
}]>;

def : Instruction<"wrdsp", "dsp_control", "{rs}, {mask}",
                  (encoding SPECIAL3, Low:$rs, U10:$mask, 0b10011, EXTR_W), [{
  for (int i : lanes(6))
    when (extract(mask, i, 1)) control_fields[i] = rs >> control_fields[i].lsb();
}]>;
