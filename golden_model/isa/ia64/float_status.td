// Floating-point operations under one of the four status fields of ar.fpsr.

def StatusField : Completer<2, [".s0", ".s1", ".s2", ".s3"]>;

def : Library<[{
  using Function = fp::Function;

  // The NaN of a multiply-add is the first among f4, f2 and f3.
  constexpr fp::Policy kPolicy{.nan = fp::Policy::Nan::kFirst,
                               .default_nan = fp::Policy::DefaultNan::kNegative,
                               .factors_before_addend = 1,
                               .invalid_product_beside_nan = false};

  constexpr int kFirstStatusField = 6;
  constexpr int kStatusFieldBits = 13;
  constexpr int kControlBits = 7;

  Int is_infinity(Int f) { return zext(f, 81) == compose(0, kTopExponent, kLeadingOne); }
  // Or unsupported.
  Int is_nan(Int f) { return exponent_of(f) == kTopExponent && !is_infinity(f); }
  // A true zero or a pseudo-zero.
  Int is_zero(Int f) { return exponent_of(f) != kTopExponent && significand_of(f) == 0; }
  Int is_unnormal(Int f) {
    const Int exponent = exponent_of(f);
    return exponent != kTopExponent && zext(f, 81) != 0 && (exponent == 0 || !(f & kLeadingOne));
  }

  // Some bits that stand for a register, so that stimulus knows where to put numbers.
  FloatOperand operand(const Floating& f, Int bits) {
    FloatOperand in(bits);
    in.is_in_registers = true;
    in.slot = pick(f.number < 2, -1, fr_from_2[f.number - 2].slot());
    in.second_slot = in.slot + 1;
    return in;
  }
  FloatOperand operand(const Floating& f) { return operand(f, f); }

  class Status {
   public:
    [[gnu::noinline]] explicit Status(Int sf) : sf_(sf) {
      for (int i = 0; i < 4; ++i) {
        const int lsb = kFirstStatusField + (kStatusFieldBits * i);
        guard (sf == i) controls_ = fpsr.bits(lsb + kControlBits - 1, lsb);
      }
    }

    Floats unit() const { return Floats(fp::kExtended82, kPolicy); }

    // rc counts nearest, down, up and zero.
    Floats rounding_unit() const { return unit().rounding(-extract(controls_, 4, 2)); }

    // `completer` is the format that .s or .d names, or the register's own.
    Floats narrowing_unit(fp::Format completer) const {
      Int precision = completer.precision;
      int range = completer.exponent_bits;
      if (completer == fp::kExtended82) {
        const Int pc = extract(controls_, 2, 2);
        forbid(pc == 1, "a reserved precision in ar.fpsr");
        precision = select(pc == 0, 24, select(pc == 2, 53, 64));
        range = 15;
      }
      const Int wre = extract(controls_, 1, 1);
      return rounding_unit().flush_results(zext(controls_, 1))
                            .narrow(precision, select(wre, 17, range));
    }

    // Traps, or sets the sticky flags. An unnormal counts only if nothing worse happened.
    [[gnu::noinline]] void raise(Int events, Int has_nan) const {
      const auto flag = [&](fp::Events event, int bit) { return ((events & event) != 0) << bit; };
      const Int is_settled = has_nan || (events & (fp::kInvalid | fp::kDivideByZero));
      const Int denormal = pick(is_settled, 0, flag(fp::kSubnormalOperand, 1));
      const Int flags = flag(fp::kInvalid, 0) | denormal | flag(fp::kDivideByZero, 2) |
                        flag(fp::kOverflow, 3) | flag(fp::kUnderflow, 4) | flag(fp::kInexact, 5);
      const Int td = extract(controls_, 6, 1);
      const Int enabled = pick(td, 0, ~fpsr.bits(5, 0));
      when ((flags | flag(fp::kTiny, 4)) & enabled) trap(Trap::kFp);
      fpsr.assign(-1, flags << (kFirstStatusField + kControlBits + (kStatusFieldBits * sf_)));
    }

   private:
    Int sf_;
    Int controls_ = 0;
  };
}]>;
