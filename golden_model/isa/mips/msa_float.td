// MSA's floating point. Each element has exceptions of its own, and Cause gathers them.

def : Library<[{
  class MsaFloats : public MipsFloats {
   public:
    // FS leaves 16-bit floats alone.
    [[gnu::noinline]] MsaFloats(const Vector& wd, fp::Format format, bool flushes = true)
        : MipsFloats(msacsr, format), wd_(wd), flushes_operands_(flushes && format != fp::kHalf) {
      if (flushes_operands_) flush_operands(status.flush);
      if (flushes && wd.bits != 16) flush_results(status.flush);
    }
    MsaFloats(const Vector& wd) : MsaFloats(wd, fp::binary(wd.bits)) {}

    // With the exceptions of the operations since the last element.
    void put(int i, Int value) { put(i, value, take_events()); }
    // With NX, an enabled exception leaves a signalling NaN with its cause, and no other trace.
    [[gnu::noinline]] void put(int i, Int value, Int events) {
      Int exceptions = status.exceptions(events);
      if (flushes_operands_) exceptions |= status.flush && (events & fp::kSubnormalOperand);
      if (possible() & fp::kFlags) {
        const fp::Format result = fp::binary(wd_.bits);
        when (msacsr[18] && (exceptions & status.enables)) {
          value = (ones(result.exponent_bits) << result.significand_bits()) | exceptions;
          exceptions = 0;
        }
      }
      wd_[i] = value;
      cause_ |= exceptions;
    }

    // The instruction can raise what its operations can, and `also`, but not `but`.
    void finish(fp::Events also = 0, fp::Events but = 0) const {
      if (flushes_operands_ && (possible() & fp::kSubnormalOperand)) also |= fp::kInexact;
      status.record(cause_, (possible() | also) & ~but);
    }

   private:
    Vector wd_;
    bool flushes_operands_;
    Int cause_ = 0;
  };

  int count(const Vector& vector) { return 128 / vector.bits; }
  FloatOperand at(const Vector& vector, int i) { return vector[i].bits; }

  [[gnu::noinline]] void for_each(Function function, const Vector& wd, const Vector& ws,
                                  const Vector& wt) {
    MsaFloats msa(wd);
    for (int i : lanes(count(wd))) msa.put(i, msa(function, at(ws, i), at(wt, i)));
    msa.finish();
  }

  [[gnu::noinline]] void for_each(Function function, const Vector& wd, const Vector& ws) {
    MsaFloats msa(wd);
    for (int i : lanes(count(wd))) msa.put(i, msa(function, at(ws, i)));
    msa.finish();
  }

  [[gnu::noinline]] void accumulate(Function function, const Vector& wd, const Vector& ws,
                                    const Vector& wt) {
    MsaFloats msa(wd);
    for (int i : lanes(count(wd))) msa.put(i, msa(function, at(ws, i), at(wt, i), at(wd, i)));
    msa.finish();
  }

  // A flushed operand does not make a comparison inexact.
  [[gnu::noinline]] void compare_each(int condition, bool inverts, const Vector& wd,
                                      const Vector& ws, const Vector& wt) {
    MsaFloats msa(wd);
    for (int i : lanes(count(wd))) {
      const Int truth = msa.test(condition, at(ws, i), at(wt, i)) ^ inverts;
      msa.put(i, -truth, msa.take_events() & fp::kInvalid);
    }
    msa.finish(0, fp::kInexact);
  }

  // Element i comes from element `first` + i of ws, which has elements of the format `from`.
  [[gnu::noinline]] void convert_each(const Vector& wd, fp::Format to, const Vector& ws,
                                      fp::Format from, int first = 0, bool truncates = false) {
    MsaFloats msa(wd, from);
    if (truncates) msa.rounding(fp::Rounding::kTowardZero);
    for (int i : lanes(count(wd))) {
      msa.put(i, msa.convert(ws.all.lane(first + i, from.width()), to));
    }
    msa.finish();
  }

  // Into elements of half the width: those of wt below those of ws. A fixed-point number that is
  // out of range overflows.
  [[gnu::noinline]] void narrow_each(const Vector& wd, fp::Format to, const Vector& ws,
                                     const Vector& wt) {
    MsaFloats msa(wd, fp::binary(ws.bits));
    for (int i : lanes(count(wd))) {
      const Int value = msa.convert(at(i < count(wt) ? wt : ws, i % count(wt)), to);
      const Int events = msa.take_events();
      msa.put(i, value, pick(events & fp::kSaturated, fp::kOverflow | fp::kInexact, events));
    }
    msa.finish(fp::kOverflow);
  }

  constexpr fp::Format fixed_point(int bits) { return fp::integer(bits, true, bits - 1); }
}]>;

// `width` is that of the elements of wd, and `source` that of the others.
class MsaFloat<string stem, int width, int source, string syntax, dag head, bits<6> minor,
               code body, dag constants = (where), bit merges = false>
    : MsaInstruction<stem # !cond(!eq(width, 16) : ".h", !eq(width, 32) : ".w", true : ".d"),
                     "msa_float", syntax,
                     !con((encoding MSA), head,
                          (encoding VectorOperand<source, false>:$ws,
                                    VectorOperand<width, false, !if(merges, 128, 0)>:$wd, minor)),
                     body, !con((where width:$Bits), constants)>;

multiclass FloatPairs<string stem, bits<4> op, bits<6> minor, code body, dag constants = (where),
                      bit merges = false, bit narrows = false> {
  foreach df = [0b0, 0b1] in {
    defvar source = !if(df{0}, 64, 32);
    def : MsaFloat<stem, !if(narrows, !div(source, 2), source), source, "{wd}, {ws}, {wt}",
                   (encoding op, df, VectorOperand<source, false>:$wt), minor, body, constants,
                   merges>;
  }
}

multiclass FloatSingles<string stem, bits<4> op, code body, dag constants = (where)> {
  foreach df = [0b0, 0b1] in {
    defvar width = !if(df{0}, 64, 32);
    def : MsaFloat<stem, width, width, "{wd}, {ws}", (encoding 0b11001, op, df), 0b011110, body,
                   constants>;
  }
}

multiclass FloatArithmetic<string stem, bits<4> op, code body, bit merges = false,
                           bit narrows = false>
    : FloatPairs<stem, op, 0b011011, body, (where), merges, narrows>;

defm : FloatArithmetic<"fadd",   0b0000, [{ for_each(Function::kAdd, wd, ws, wt); }]>;
defm : FloatArithmetic<"fsub",   0b0001, [{ for_each(Function::kSubtract, wd, ws, wt); }]>;
defm : FloatArithmetic<"fmul",   0b0010, [{ for_each(Function::kMultiply, wd, ws, wt); }]>;
defm : FloatArithmetic<"fdiv",   0b0011, [{ for_each(Function::kDivide, wd, ws, wt); }]>;
defm : FloatArithmetic<"fexp2",  0b0111, [{ for_each(Function::kScale, wd, ws, wt); }]>;
defm : FloatArithmetic<"fmin",   0b1100, [{ for_each(Function::kMinimum, wd, ws, wt); }]>;
defm : FloatArithmetic<"fmin_a", 0b1101, [{ for_each(Function::kMinimumMagnitude, wd, ws, wt); }]>;
defm : FloatArithmetic<"fmax",   0b1110, [{ for_each(Function::kMaximum, wd, ws, wt); }]>;
defm : FloatArithmetic<"fmax_a", 0b1111, [{ for_each(Function::kMaximumMagnitude, wd, ws, wt); }]>;

defm : FloatArithmetic<"fmadd", 0b0100, [{ accumulate(Function::kMultiplyAdd, wd, ws, wt); }],
                       merges = true>;
defm : FloatArithmetic<"fmsub", 0b0101, [{ accumulate(Function::kSubtractProduct, wd, ws, wt); }],
                       merges = true>;
defm : FloatArithmetic<"fexdo", 0b1000, [{ narrow_each(wd, fp::binary(Bits), ws, wt); }],
                       narrows = true>;
defm : FloatArithmetic<"ftq",   0b1010, [{ narrow_each(wd, fixed_point(Bits), ws, wt); }],
                       narrows = true>;

// The conditions are the FPU's, and three of them have an inverse.
multiclass FloatCompares<string suffix, bits<3> condition, bit inverts = false> {
  foreach signals = [0b0, 0b1] in {
    defvar op = !cast<bits<4>>({signals, condition});
    defm : FloatPairs<!if(signals{0}, "fs", "fc") # suffix, op, !if(inverts, 0b011100, 0b011010),
                      [{ compare_each(Condition, Inverts, wd, ws, wt); }],
                      (where !cast<int>(op):$Condition, inverts:$Inverts)>;
  }
}

defvar MsaConditions = ["af", "un", "eq", "ueq", "lt", "ult", "le", "ule"];
foreach i = 0...7 in defm : FloatCompares<MsaConditions[i], i>;
defm : FloatCompares<"or",  0b001, true>;
defm : FloatCompares<"une", 0b010, true>;
defm : FloatCompares<"ne",  0b011, true>;

defm : FloatSingles<"fsqrt", 0b0011, [{ for_each(Function::kSquareRoot, wd, ws); }]>;
defm : FloatSingles<"frint", 0b0110, [{ for_each(Function::kRoundToIntegral, wd, ws); }]>;
defm : FloatSingles<"flog2", 0b0111, [{ for_each(Function::kLogB, wd, ws); }]>;

defm : FloatSingles<"frsqrt", 0b0100, [{
  MsaFloats msa(wd);
  for (int i : lanes(count(wd))) msa.put(i, msa.reciprocal_root(at(ws, i)));
  msa.finish();
}]>;
defm : FloatSingles<"frcp", 0b0101, [{
  MsaFloats msa(wd);
  for (int i : lanes(count(wd))) msa.put(i, msa.reciprocal(at(ws, i)));
  msa.finish();
}]>;

// One bit is set: 0 for a signalling NaN, 1 for a quiet one; 2 to 5 for a negative infinity,
// normal, subnormal and zero; 6 to 9 for the positive ones.
defm : FloatSingles<"fclass", 0b0000, [{
  MsaFloats msa(wd, fp::binary(Bits), /*flushes=*/false);
  for (int i : lanes(count(wd))) {
    const Int kind = msa(Function::kClassify, at(ws, i));
    const Int signed_bit = 5 - kind + select(extract(ws[i], Bits - 1, 1), 0, 4);
    msa.put(i, 1 << pick(kind >= fp::Class::kQuietNan, 5 - kind, signed_bit));
  }
  msa.finish();
}]>;

multiclass FloatIntegers<string suffix, bit signed, bits<4> trunc, bits<4> to, bits<4> from> {
  defvar sign = (where signed:$Signed);
  defm : FloatSingles<"ftrunc" # suffix, trunc, [{
    convert_each(wd, fp::integer(Bits, Signed), ws, fp::binary(Bits), 0, /*truncates=*/true);
  }], sign>;
  defm : FloatSingles<"ftint" # suffix, to, [{
    convert_each(wd, fp::integer(Bits, Signed), ws, fp::binary(Bits));
  }], sign>;
  defm : FloatSingles<"ffint" # suffix, from, [{
    convert_each(wd, fp::binary(Bits), ws, fp::integer(Bits, Signed));
  }], sign>;
}
defm : FloatIntegers<"_s", true,  0b0001, 0b1100, 0b1110>;
defm : FloatIntegers<"_u", false, 0b0010, 0b1101, 0b1111>;

// The left half of ws is the upper one.
foreach right = [0b0, 0b1] in {
  defvar side = !if(right{0}, "r", "l");
  defvar half = (where !cast<int>(right):$Right);
  defm : FloatSingles<"fexup" # side, {0b100, right}, [{
    convert_each(wd, fp::binary(Bits), ws, fp::binary(Bits / 2), Right ? 0 : count(wd));
  }], half>;
  defm : FloatSingles<"ffq" # side, {0b101, right}, [{
    convert_each(wd, fp::binary(Bits), ws, fixed_point(Bits / 2), Right ? 0 : count(wd));
  }], half>;
}
