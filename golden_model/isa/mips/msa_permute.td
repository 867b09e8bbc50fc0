// MSA: moves of elements, within vectors and to and from GPRs.

defvar ELM = 0b011001;

multiclass Permute<string stem, bits<3> op, code body, dag constants> {
  defm : Vectors<stem, "msa_permute", op, 0b010100, false, body, false, constants>;
}

// The even or odd elements of wt fill the right half of the result, and those of ws the left.
defvar Pack = [{
  for (int i : lanes(Count / 2)) {
    wd[i] = wt[2 * i + Odd];
    wd[Count / 2 + i] = ws[2 * i + Odd];
  }
}];
defm : Permute<"pckev", 0b010, Pack, (where 0:$Odd)>;
defm : Permute<"pckod", 0b011, Pack, (where 1:$Odd)>;

// Half of the elements of wt go to the even places of the result, and those of ws to the odd.
defvar Interleave = [{
  for (int i : lanes(Count / 2)) {
    wd[2 * i] = wt[first + Step * i];
    wd[2 * i + 1] = ws[first + Step * i];
  }
}];
defm : Permute<"ilvl",  0b100, Interleave, (where "Count / 2":$first, 1:$Step)>;
defm : Permute<"ilvr",  0b101, Interleave, (where "0":$first, 1:$Step)>;
defm : Permute<"ilvev", 0b110, Interleave, (where "0":$first, 2:$Step)>;
defm : Permute<"ilvod", 0b111, Interleave, (where "1":$first, 2:$Step)>;

// Each element of wd chooses its replacement from wt and then ws, or chooses 0.
defm : Vectors<"vshf", "msa_permute", 0b000, 0b010101, false, [{
  for (int i : lanes(Count)) {
    const Int control = wd[i], k = control & (Count - 1);
    wd[i] = select((control & 0xc0) != 0, 0, select((control & Count) != 0, ws[k], wt[k]));
  }
}], /*merges=*/true>;

// The constant rearranges every group of four elements, with two bits for each.
foreach df = [Bytes, Halfwords, Words] in
  def : ByElement<"shf", df, "msa_permute", (encoding df.Code, U8:$order), 0b000010, false, false,
                  [{
    for (int i : lanes(Count)) wd[i] = ws[(i & ~3) + extract(order, 2 * (i & 3), 2)];
  }], (where), "{wd}, {ws}, {order}">;

// Each has a form with a constant `n` and one that takes it from a GPR.
multiclass Indexed<string stem, bit op, bit merges, code body> {
  foreach df = AllFormats in {
    def : ByElement<stem # "i", df, "msa_permute", !con((encoding 0b000, {op}), df.ElementField),
                    ELM, false, merges, body, (where), "{wd}, {ws}[{n}]">;
    def : ByElement<stem, df, "msa_permute", (encoding 0b00, {op}, df.Code, Low:$rt), 0b010100,
                    false, merges, body, (where "rt & (Count - 1)":$n), "{wd}, {ws}[{rt}]">;
  }
}

def : Library<[{
  // The registers are rows of `columns` bytes. Each row of ws slides right by `n` bytes, and the
  // same row of wd follows it in.
  [[gnu::noinline]] void slide(const Reg& wd, const Reg& ws, int columns, Int n) {
    for (int i : lanes(16)) {
      const Int column = i % columns + n, source = i - i % columns + (column & (columns - 1));
      wd.b(i) = select(column < columns, ws.b(source), wd.b(source));
    }
  }
}]>;

defm : Indexed<"sld", 0, /*merges=*/true, [{ slide(wd.all, ws.all, Count, n); }]>;
defm : Indexed<"splat", 1, /*merges=*/false, [{ for (int i : lanes(Count)) wd[i] = ws[n]; }]>;

def : MsaInstruction<"move.v", "msa_permute", "{wd}, {ws}",
                     (encoding MSA, 0b0010, 0b111110, Msa:$ws, MsaOut:$wd, ELM), [{ wd = ws; }]>;

class ElementMove<string stem, DataFormat df, bits<4> op, string syntax, dag operands, code body>
    : MsaInstruction<stem # df.Suffix, "msa_move", syntax,
                     !con((encoding MSA, op), df.ElementField, operands, (encoding ELM)), body>;

class Copy<string stem, DataFormat df, bits<4> op, bit signed>
    : ElementMove<stem, df, op, "{rd}, {ws}[{n}]",
                  (encoding VectorOperand<df.Bits, signed>:$ws, GprOut:$rd), [{ rd = ws[n]; }]>;

foreach df = AllFormats in {
  defvar result = VectorOperand<df.Bits, false, 0>;
  def : ByElement<"insve", df, "msa_permute", !con((encoding 0b0101), df.ElementField), ELM, false,
                  true, [{ wd[n] = ws[0]; }], (where), "{wd}[{n}], {ws}[0]">;
  def : MsaInstruction<"ldi" # df.Suffix, "msa_permute", "{wd}, {imm}",
                       (encoding MSA, 0b110, df.Code, S10:$imm, result:$wd, 0b000111),
                       [{ for (int i : lanes(Count)) wd[i] = imm; }], df.Shape>;

  // The element must fit a GPR, and must be narrower for an unsigned copy to differ.
  if !lt(df.Bits, Xlen) then def : Copy<"copy_u", df, 0b0011, false>;
  if !le(df.Bits, Xlen) then {
    def : Copy<"copy_s", df, 0b0010, true>;
    def : ElementMove<"insert", df, 0b0100, "{wd}[{n}], {rs}",
                      (encoding Gpr:$rs, VectorOperand<df.Bits, false>:$wd), [{ wd[n] = rs; }]>;
    def : MsaInstruction<"fill" # df.Suffix, "msa_move", "{wd}, {rs}",
                         (encoding MSA, 0b11000000, df.Code, Gpr:$rs, result:$wd, 0b011110),
                         [{ for (int i : lanes(Count)) wd[i] = rs; }], df.Shape>;
  }
}
