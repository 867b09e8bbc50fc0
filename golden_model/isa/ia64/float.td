// The instructions of the F unit.

//--- Multiply-add ------------------------------------------------------------------------------

def : Library<[{
  // By their codes in the opcode.
  constexpr Function kFused[] = {Function::kMultiplyAdd, Function::kMultiplySubtract,
                                 Function::kSubtractProduct};
  constexpr fp::Format kCompleters[] = {fp::kExtended82, fp::kSingle, fp::kDouble};

  // A pseudo-zero times infinity is infinite, as any other unnormal would make it.
  FloatOperand factor(const Floating& f, Int other) {
    const Int is_pseudo_zero = is_zero(f) && exponent_of(f) != 0;
    return operand(f, select(is_pseudo_zero && is_infinity(other), f | 1, f));
  }

  [[gnu::noinline]] Int multiply_add(Function function, fp::Format completer, Int sf,
                                     const Floating& f3, const Floating& f4, const Floating& f2) {
    // f0 adds nothing, which is to add a zero of the product's own sign.
    const Int subtracts = function != Function::kMultiplyAdd;
    const Int nothing = compose(sign_of(f3) ^ sign_of(f4) ^ subtracts, 0, 0);
    const Status status(sf);
    Floats unit = status.narrowing_unit(completer);
    const FloatOperand a = factor(f4, f3);
    const FloatOperand b = factor(f3, f4);
    const Int result = unit(function, a, b, operand(f2, pick(f2.number == 0, nothing, f2)));
    status.raise(unit.events(), is_nan(result));
    return result;
  }
}]>;

class MultiplyAdd<string mnemonic, bits<2> kind, bits<2> precision>
    : Predicated<mnemonic, "float", mnemonic # "{sf} {f1} = {f3}, {f4}, {f2}", F,
                 (encoding 0b1, kind, precision, StatusField:$sf, Fr:$f4, Fr:$f3, Fr:$f2,
                           FrOut:$f1), [{
  when (qp) {
    f1.set(select(is_natval(f2) || is_natval(f3) || is_natval(f4), kNatVal,
                  multiply_add(kFused[Kind], kCompleters[Precision], sf, f3, f4, f2)));
  }
}]> {
  let Where = (where !cast<int>(kind):$Kind, !cast<int>(precision):$Precision);
}
multiclass MultiplyAdds<string stem, bits<2> kind> {
  def : MultiplyAdd<stem,        kind, 0b00>;
  def : MultiplyAdd<stem # ".s", kind, 0b01>;
  def : MultiplyAdd<stem # ".d", kind, 0b10>;
}
defm : MultiplyAdds<"fma",  0b00>;
defm : MultiplyAdds<"fms",  0b01>;
defm : MultiplyAdds<"fnma", 0b10>;

class IntegerMultiplyAdd<string mnemonic, bits<2> x2, string result>
    : Predicated<mnemonic, "float", mnemonic # " {f1} = {f3}, {f4}, {f2}", F,
                 (encoding 0b1110, 0b1, x2, Fr:$f4, Fr:$f3, Fr:$f2, FrOut:$f1), [{
  when (qp) {
    f1.set(select(is_natval(f2) || is_natval(f3) || is_natval(f4), kNatVal,
                  from_image(kSignificand, result)));
  }
}]> {
  let Where = (where "significand_of(f3)":$a, "significand_of(f4)":$b, "significand_of(f2)":$c,
                     result:$result);
}
def : IntegerMultiplyAdd<"xma.l",  0b00, "a * b + c">;
def : IntegerMultiplyAdd<"xma.hu", 0b10, "extract(a * b + c, 64, 64)">;
def : IntegerMultiplyAdd<"xma.h",  0b11, "extract(sext(a, 64) * sext(b, 64) + c, 64, 64)">;

//--- The reciprocal approximation --------------------------------------------------------------

def : Library<[{
  // Of a finite number that is not zero. The exponent is biased, and may be negative.
  struct Normalised {
    explicit Normalised(Int f)
        : shift(leading_zeros(significand_of(f) | 1, 64)),
          exponent(pick(exponent_of(f) == 0, 0xc001, exponent_of(f)) - shift),
          significand(zext(significand_of(f) << shift, 64)) {}

    Int shift, exponent, significand;
  };

  // These operands could overflow or underflow a step of the division that follows.
  void require_no_assistance(Int a, Int b) {
    when (b <= 0 || b >= 0x1fffc) trap(Trap::kFp);
    when (a <= 64) trap(Trap::kFp);
    when (a - b >= 65535 || a - b <= -65533) trap(Trap::kFp);
  }

  // The reciprocal of the middle of one of 256 intervals, rounded to 11 bits.
  Int reciprocal(Int sign, const Normalised& b) {
    const Int middle = 513 + (2 * extract(b.significand, 55, 8));
    return compose(sign, (2 * kBias) - 1 - b.exponent, ((((1 << 21) / middle) + 1) >> 1) << 53);
  }
}]>;

def : Predicated<"frcpa", "float", "frcpa{sf} {f1}, {p2} = {f2}, {f3}", F,
                 (encoding 0b0000, 0b0, StatusField:$sf, 0b1, PrOut:$p2, Fr:$f3, Fr:$f2, FrOut:$f1),
                 [{
  const auto is_special = [](Int f) { return is_zero(f) || exponent_of(f) == kTopExponent; };
  set_predicate(p2, 0);
  when (qp) {
    const Int has_natval = holds(is_natval(f2) || is_natval(f3));
    guard (has_natval) f1.set(kNatVal);
    guard (!has_natval) {
      const Status status(sf);
      const Int is_final = holds(is_special(f2) || is_special(f3));
      guard (is_final) {
        Floats unit = status.unit();
        unit.never(fp::kInexact | fp::kUnderflow | fp::kOverflow | fp::kTiny | fp::kRoundedAway |
                   fp::kTie);
        const FloatOperand dividend = operand(f2);
        const Int quotient = unit(Function::kDivide, dividend, operand(f3));
        status.raise(unit.events(), is_nan(quotient));
        f1.set(quotient);
      }
      guard (!is_final) {
        const Normalised a(f2), b(f3);
        require_no_assistance(a.exponent, b.exponent);
        const Int has_unnormal = is_unnormal(f2) || is_unnormal(f3);
        status.raise(select(has_unnormal, fp::kSubnormalOperand, 0), 0);
        f1.set(reciprocal(sign_of(f3), b));
        set_predicate(p2, 1);
      }
    }
  }
}]>;

//--- Compares ----------------------------------------------------------------------------------

def : Library<[{
  // The bits of fclass's mask.
  enum Member {
    kPositive, kNegative, kZero, kUnnormal, kNormal, kInfinite, kSignalling, kQuiet, kNat
  };

  Int is_member(Int f, Int mask) {
    const auto asks = [&](Member member) { return extract(mask, member, 1); };
    const Int is_finite = exponent_of(f) != kTopExponent;
    const Int is_true_zero = zext(f, 81) == 0;
    const Int is_quiet = extract(f, 62, 1);
    const Int signed_type = holds(asks(kZero) && is_true_zero) |
                            holds(asks(kUnnormal) && is_unnormal(f)) |
                            holds(asks(kInfinite) && is_infinity(f)) |
                            (asks(kNormal) && is_finite && !is_true_zero && !is_unnormal(f));
    const Int nan =
        is_nan(f) && (f & kLeadingOne) && pick(is_quiet, asks(kQuiet), asks(kSignalling));
    return (signed_type && pick(sign_of(f), asks(kNegative), asks(kPositive))) || nan;
  }
}]>;

class FloatCompare<string relation, bits<1> rb, bits<1> ra, string test, CompareType type,
                   bits<1> ta = type.Index, string mnemonic = "fcmp." # relation # type.Suffix>
    : Predicated<mnemonic, "float", mnemonic # "{sf} {p1}, {p2} = {f2}, {f3}", F,
                 (encoding 0b0100, rb, StatusField:$sf, ra, PrOut:$p2, Fr:$f3, Fr:$f2, ta,
                           PrOut:$p1), [{
  when (start_compare(Type, qp, p1, p2)) {
    const Int nat = holds(is_natval(f2) || is_natval(f3));
    Int order = fp::Relation::kUnordered;
    guard (!nat) {
      const Status status(sf);
      Floats unit = status.unit();
      const FloatOperand left = operand(f2);
      order = zext(unit(Signals ? Function::kCompareSignalling : Function::kCompare, left,
                        operand(f3)), 2);
      status.raise(unit.events(), order == fp::Relation::kUnordered);
    }
    finish_compare(Type, p1, p2, zext(true_for >> order, 1), nat);
  }
}]> {
  let Where = (where type.Index:$Type, !cast<int>(!ne(ra, rb)):$Signals, test:$true_for);
}

foreach type = [Plain, Unconditional] in {
  // A bit for each of unordered, greater, equal and less.
  def : FloatCompare<"eq",    0, 0, "0b0010", type>;
  def : FloatCompare<"lt",    1, 0, "0b0001", type>;
  def : FloatCompare<"le",    0, 1, "0b0011", type>;
  def : FloatCompare<"unord", 1, 1, "0b1000", type>;

  defvar ta = !if(type.Index, 0b1, 0b0);
  let Where = (where type.Index:$Type) in
  def : Predicated<"fclass.m" # type.Suffix, "float",
                   "fclass.m" # type.Suffix # " {p1}, {p2} = {f2}, {mask}", F,
                   (encoding 0b0101, (blank 2), (slice Hex9, 1, 0):$mask, PrOut:$p2,
                             (slice Hex9, 8, 2):$mask, Fr:$f2, ta, PrOut:$p1), [{
    when (start_compare(Type, qp, p1, p2)) {
      const Int asks_nat = extract(mask, kNat, 1);
      const Int member = select(is_natval(f2), asks_nat, is_member(f2, mask));
      finish_compare(Type, p1, p2, member, is_natval(f2) && !asks_nat);
    }
  }]>;
}

//--- Merges and conversions --------------------------------------------------------------------

class Merge<string mnemonic, bits<6> x6, string result>
    : Predicated<mnemonic, "float", mnemonic # " {f1} = {f2}, {f3}", F,
                 (encoding 0b0000, (blank 3), 0b0, x6, Fr:$f3, Fr:$f2, FrOut:$f1), [{
  when (qp) f1.set(select(is_natval(f2) || is_natval(f3), kNatVal, result));
}]> {
  let Where = (where result:$result);
}
def : Merge<"fmerge.s",  0x10, "compose(sign_of(f2), exponent_of(f3), f3)">;
def : Merge<"fmerge.ns", 0x11, "compose(!sign_of(f2), exponent_of(f3), f3)">;
def : Merge<"fmerge.se", 0x12, "compose(sign_of(f2), exponent_of(f2), f3)">;

class ToInteger<string mnemonic, bits<1> truncates, bits<1> unsigned>
    : Predicated<mnemonic, "float", mnemonic # "{sf} {f1} = {f2}", F,
                 (encoding 0b0000, (blank 1), StatusField:$sf, 0b0, 0b0110, truncates, unsigned,
                           (blank 7), Fr:$f2, FrOut:$f1), [{
  when (qp) {
    const Int nat = holds(is_natval(f2));
    guard (nat) f1.set(kNatVal);
    guard (!nat) {
      const Status status(sf);
      Floats unit = status.rounding_unit();
      if (Truncates) unit.rounding(fp::Rounding::kTowardZero);
      const Int integer = unit.convert(operand(f2), fp::integer(64, !Unsigned));
      status.raise(unit.events(), is_nan(f2));
      f1.set(from_image(kSignificand, pick(unit.events() & fp::kInvalid, kLeadingOne, integer)));
    }
  }
}]> {
  let Where = (where !cast<int>(truncates):$Truncates, !cast<int>(unsigned):$Unsigned);
}
def : ToInteger<"fcvt.fx",        0, 0>;
def : ToInteger<"fcvt.fxu",       0, 1>;
def : ToInteger<"fcvt.fx.trunc",  1, 0>;
def : ToInteger<"fcvt.fxu.trunc", 1, 1>;

def : Predicated<"fcvt.xf", "float", "fcvt.xf {f1} = {f2}", F,
                 (encoding 0b0000, (blank 3), 0b0, 0b011100, (blank 7), Fr:$f2, FrOut:$f1), [{
  when (qp) {
    Floats unit(fp::integer(64), kPolicy);
    f1.set(select(is_natval(f2), kNatVal,
                  unit.convert(operand(f2, significand_of(f2)), fp::kExtended82)));
  }
}]>;
