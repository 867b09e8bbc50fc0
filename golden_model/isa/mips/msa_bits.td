// MSA: shifts, single bits, counts and logic.

def : Library<[{
  // An element as a shift amount or the number of a bit.
  Int bit_number(Int element, int bits) { return element & (bits - 1); }
}]>;

// Each has a form that takes its amounts from wt, and one with a constant.
multiclass ByBit<string stem, bits<3> op, bit signed, code body, bit merges = false> {
  defm : Vectors<stem, "msa_alu", op, 0b001101, signed, body, merges>;
  defm : BitNumbers<stem # "i", op, 0b001001, signed, body, merges>;
}

defvar ShiftRight = [{ for (int i : lanes(Count)) wd[i] = ws[i] >> bit_number(wt[i], Bits); }];

defm : ByBit<"sll", 0b000, false,
             [{ for (int i : lanes(Count)) wd[i] = ws[i] << bit_number(wt[i], Bits); }]>;
defm : ByBit<"sra", 0b001, true, ShiftRight>;
defm : ByBit<"srl", 0b010, false, ShiftRight>;
defm : ByBit<"bclr", 0b011, false,
             [{ for (int i : lanes(Count)) wd[i] = ws[i] & ~(1 << bit_number(wt[i], Bits)); }]>;
defm : ByBit<"bset", 0b100, false,
             [{ for (int i : lanes(Count)) wd[i] = ws[i] | (1 << bit_number(wt[i], Bits)); }]>;
defm : ByBit<"bneg", 0b101, false,
             [{ for (int i : lanes(Count)) wd[i] = ws[i] ^ (1 << bit_number(wt[i], Bits)); }]>;

// These copy one bit more than the amount, from the left or from the right.
defm : ByBit<"binsl", 0b110, false, [{
  for (int i : lanes(Count)) wd[i] = merge(ones(Bits - 1 - bit_number(wt[i], Bits)), wd[i], ws[i]);
}], /*merges=*/true>;
defm : ByBit<"binsr", 0b111, false, [{
  for (int i : lanes(Count)) wd[i] = merge(ones(bit_number(wt[i], Bits) + 1), ws[i], wd[i]);
}], /*merges=*/true>;

multiclass RoundingShift<string stem, bits<3> op, bits<3> immediateOp, bit signed> {
  defvar body = [{
    for (int i : lanes(Count)) wd[i] = round_shift(ws[i], bit_number(wt[i], Bits));
  }];
  defm : Vectors<stem, "msa_alu", op, 0b010101, signed, body>;
  defm : BitNumbers<stem # "i", immediateOp, 0b001010, signed, body>;
}

defm : RoundingShift<"srar", 0b001, 0b010, true>;
defm : RoundingShift<"srlr", 0b010, 0b011, false>;

multiclass CountBits<string stem, bits<2> op, code body> {
  foreach df = AllFormats in
    def : ByElement<stem, df, "msa_alu", (encoding 0b110000, op, df.Code), 0b011110, false, false,
                    body, (where), "{wd}, {ws}">;
}

defm : CountBits<"pcnt", 0b01, [{ for (int i : lanes(Count)) wd[i] = popcount(ws[i], Bits); }]>;
defm : CountBits<"nloc", 0b10,
                 [{ for (int i : lanes(Count)) wd[i] = leading_zeros(~ws[i], Bits); }]>;
defm : CountBits<"nlzc", 0b11,
                 [{ for (int i : lanes(Count)) wd[i] = leading_zeros(ws[i], Bits); }]>;

// Each has a form for whole registers, and one with the same constant for every byte.
multiclass Logic<string stem, bit selects, bits<2> op, code body> {
  let Name = stem # ".v", Mnemonic = stem # ".v" in
  def : ByElement<stem, Doublewords, "msa_alu",
                  (encoding 0b00, {selects}, op, VectorOperand<64, false>:$wt), 0b011110, false,
                  selects, body>;
  def : ByElement<stem # "i", Bytes, "msa_alu", (encoding op, SplatOperand<8>:$wt),
                  {0b00000, selects}, false, selects, body>;
}

defm : Logic<"and", false, 0b00, [{ for (int i : lanes(Count)) wd[i] = ws[i] & wt[i]; }]>;
defm : Logic<"or",  false, 0b01, [{ for (int i : lanes(Count)) wd[i] = ws[i] | wt[i]; }]>;
defm : Logic<"nor", false, 0b10, [{ for (int i : lanes(Count)) wd[i] = ~(ws[i] | wt[i]); }]>;
defm : Logic<"xor", false, 0b11, [{ for (int i : lanes(Count)) wd[i] = ws[i] ^ wt[i]; }]>;
defm : Logic<"bmnz", true, 0b00,
             [{ for (int i : lanes(Count)) wd[i] = merge(wt[i], ws[i], wd[i]); }]>;
defm : Logic<"bmz",  true, 0b01,
             [{ for (int i : lanes(Count)) wd[i] = merge(wt[i], wd[i], ws[i]); }]>;
defm : Logic<"bsel", true, 0b10,
             [{ for (int i : lanes(Count)) wd[i] = merge(wd[i], wt[i], ws[i]); }]>;
