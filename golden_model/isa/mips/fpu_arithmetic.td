// The FPU's arithmetic, comparisons and conversions.

def : Library<[{
  struct Fpu : MipsFloats {
    explicit Fpu(fp::Format format) : MipsFloats(fcsr, format) {
      flush_operands(status.flush).flush_results(status.flush);
    }
    explicit Fpu(const Fpr& source) : Fpu(fp::binary(source.bits)) {}

    // Each instruction passes its result through this.
    [[gnu::noinline]] Int finish(Int result) const {
      status.record(status.exceptions(events()), possible());
      return result;
    }
  };

  [[gnu::noinline]] Int compute(Function function, const Fpr& fs, const Fpr& ft) {
    Fpu fpu(fs);
    return fpu.finish(fpu(function, fs, ft));
  }
}]>;

class FpuBinary<string stem, FpuFormat f, string unit, bits<6> funct, code body>
    : FpuInstruction<stem # f.Suffix, unit, "{fd}, {fs}, {ft}",
                     (encoding COP1, f.Code, f.In:$ft, f.In:$fs, f.Out:$fd, funct), body, f>;

class FpuUnary<string name, FpuFormat from, string unit, bits<6> funct, code body,
               dag constants = (where), FpuFormat to = from>
    : FpuInstruction<name, unit, "{fd}, {fs}",
                     (encoding COP1, from.Code, 0b00000, from.In:$fs, to.Out:$fd, funct), body,
                     from, constants, to>;

// The product is rounded before the sum is.
class FpuMultiplyAdd<string stem, FpuFormat f, bit negates, bit subtracts>
    : FpuInstruction<stem # f.Suffix, "fpu", "{fd}, {fr}, {fs}, {ft}",
                     (encoding COP1X, f.In:$fr, f.In:$ft, f.In:$fs, f.Out:$fd,
                               {1, negates, subtracts}, f.Code{2-0}), [{
  Fpu fpu(fs);
  const Int product = fpu(Function::kMultiply, fs, ft);
  const Int sum = fpu.finish(fpu(Subtracts ? Function::kSubtract : Function::kAdd, product, fr));
  fd = Negates ? sum ^ fd.sign_bit() : sum;
  if (Negates) unspecified((fd.bits == 64 ? fd.high() : fd.low())[31], fpu.is_nan(sum));
}], f, (where negates:$Negates, subtracts:$Subtracts)>;

defvar FpuConditions = ["f",  "un",   "eq",  "ueq", "olt", "ult", "ole", "ule",
                        "sf", "ngle", "seq", "ngl", "lt",  "nge", "le",  "ngt"];

class FpuCompare<string name, FpuFormat f, bits<4> condition>
    : FpuInstruction<"c." # name # f.Suffix, "fpu", "{cc}, {fs}, {ft}",
                     (encoding COP1, f.Code, f.In:$ft, f.In:$fs, Fcc:$cc, 0b0011, condition), [{
  MipsFloats fpu(fcsr, fp::binary(fs.bits));
  cc = fpu.test(Condition, fs, ft);
  fpu.status.record(fpu.events() & fp::kInvalid, fp::kInvalid);
}], f, (where !cast<int>(condition):$Condition)>;

// `rounding` is a value of FCSR.RM, or -1 for the one that it holds.
class FpuConvert<string stem, FpuFormat to, FpuFormat from, bits<6> funct, int rounding = -1>
    : FpuUnary<stem # to.Suffix # from.Suffix, from, "fpu", funct, [{
  Fpu fpu(FromInteger ? fp::integer(fs.bits) : fp::binary(fs.bits));
  if (Rounding >= 0) fpu.rounding(fp::Rounding(Rounding));
  fd = fpu.finish(fpu.convert(fs, ToInteger ? fp::integer(fd.bits) : fp::binary(fd.bits)));
}], (where from.IsInteger:$FromInteger, to.IsInteger:$ToInteger, rounding:$Rounding), to>;

foreach f = [FmtS, FmtD] in {
  def : FpuBinary<"add", f, "fpu", 0b000000, [{ fd = compute(Function::kAdd, fs, ft); }]>;
  def : FpuBinary<"sub", f, "fpu", 0b000001, [{ fd = compute(Function::kSubtract, fs, ft); }]>;
  def : FpuBinary<"mul", f, "fpu", 0b000010, [{ fd = compute(Function::kMultiply, fs, ft); }]>;
  def : FpuBinary<"div", f, "fpu_divide", 0b000011, [{ fd = compute(Function::kDivide, fs, ft); }]>;

  def : FpuUnary<"sqrt" # f.Suffix, f, "fpu_divide", 0b000100, [{
    Fpu fpu(fs);
    fd = fpu.finish(fpu(Function::kSquareRoot, fs));
  }]>;
  def : FpuUnary<"recip" # f.Suffix, f, "fpu_divide", 0b010101, [{
    Fpu fpu(fs);
    fd = fpu.finish(fpu.reciprocal(fs));
  }]>;
  def : FpuUnary<"rsqrt" # f.Suffix, f, "fpu_divide", 0b010110, [{
    Fpu fpu(fs);
    fd = fpu.finish(fpu.reciprocal_root(fs));
  }]>;

  // With ABS2008 these are not arithmetic: they touch the sign alone, and leave FCSR as it is.
  def : FpuUnary<"abs" # f.Suffix, f, "fpu", 0b000101, [{ fd = fs & ~fs.sign_bit(); }]>;
  def : FpuUnary<"neg" # f.Suffix, f, "fpu", 0b000111, [{ fd = fs ^ fs.sign_bit(); }]>;

  def : FpuMultiplyAdd<"madd", f, false, false>;
  def : FpuMultiplyAdd<"msub", f, false, true>;
  def : FpuMultiplyAdd<"nmadd", f, true, false>;
  def : FpuMultiplyAdd<"nmsub", f, true, true>;

  foreach i = 0...15 in def : FpuCompare<FpuConditions[i], f, i>;

  foreach to = [FmtL, FmtW] in {
    defvar word = !eq(to, FmtW);
    def : FpuConvert<"round", to, f, {0b001, word, 0b00}, 0>;
    def : FpuConvert<"trunc", to, f, {0b001, word, 0b01}, 1>;
    def : FpuConvert<"ceil",  to, f, {0b001, word, 0b10}, 2>;
    def : FpuConvert<"floor", to, f, {0b001, word, 0b11}, 3>;
  }
}

foreach to = [FmtS, FmtD, FmtW, FmtL] in
  foreach from = [FmtS, FmtD, FmtW, FmtL] in
    if !and(!ne(to, from), !not(!and(to.IsInteger, from.IsInteger))) then
      def : FpuConvert<"cvt", to, from, {0b100, to.Code{2-0}}>;
