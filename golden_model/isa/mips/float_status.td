// What the FPU and MSA share: how FCSR and MSACSR steer an operation and record its exceptions.

def : Library<[{
  using Function = fp::Function;

  constexpr fp::Policy kMipsFloats{.tininess = fp::Policy::Tininess::kAfterButFlushesBefore,
                                   .factors_before_addend = 0};

  // The fields that the two registers have in common. Exceptions stand in the order of fp::Events.
  struct FloatStatus {
    Reg all;
    Reg rounding_mode = all.bits(1, 0);
    Reg flags = all.bits(6, 2);
    Reg enables = all.bits(11, 7);
    Reg cause = all.bits(17, 12);
    Reg flush = all[24];

    // With its trap enabled, underflow need not be inexact.
    Int exceptions(Int events) const {
      return (events & fp::kFlags) | pick(events & fp::kTiny, enables & fp::kUnderflow, 0);
    }

    [[gnu::noinline]] void record(Int exceptions, fp::Events possible) const {
      const Int traps = exceptions & enables;
      if (possible & fp::kInvalid) holds(traps & fp::kInvalid);
      if (possible & fp::kDivideByZero) holds(traps & fp::kDivideByZero);
      if (possible & fp::kOverflow) holds(traps & fp::kOverflow);
      if (possible & fp::kTiny) holds(traps & fp::kUnderflow);
      if (possible & fp::kInexact) holds(traps & fp::kInexact);
      guard (traps) trap(Trap::kFp, cause, exceptions);
      cause = exceptions;
      flags.assign(-1, exceptions);
    }

    // The top bit of Cause, Unimplemented Operation, is always enabled.
    void write(Int value) const {
      all = value;
      const Int pending = extract(value, 12, 6) & (0b100000 | extract(value, 7, 5));
      when (pending != 0) trap(Trap::kFp, all, value);
    }
  };

  struct MipsFloats : Floats {
    FloatStatus status;
    fp::Format format;

    [[gnu::noinline]] MipsFloats(const Reg& csr, fp::Format format)
        : Floats(format, kMipsFloats), status{csr}, format(format) {
      rounding(status.rounding_mode);
    }

    [[gnu::noinline]] Int reciprocal(const FloatOperand& x, fp::Events impossible = 0) {
      const Int one = ones(format.exponent_bits - 1) << format.significand_bits();
      return never(impossible | fp::kTie)(Function::kDivide, one, x);
    }

    // The root is rounded, and lies far from both ends of the range.
    Int reciprocal_root(const FloatOperand& x) {
      return reciprocal((*this)(Function::kSquareRoot, x),
                        fp::kInvalid | fp::kOverflow | fp::kUnderflow | fp::kTiny |
                            fp::kSubnormalOperand);
    }

    // From bit 0 up, a condition holds if unordered, holds if equal, holds if less, and signals.
    [[gnu::noinline]] Int test(int condition, const FloatOperand& a, const FloatOperand& b) {
      const Int relation =
          (*this)(condition & 8 ? Function::kCompareSignalling : Function::kCompare, a, b);
      return ((relation == fp::Relation::kUnordered) & condition) |
             ((relation == fp::Relation::kEqual) & (condition >> 1)) |
             ((relation == fp::Relation::kLess) & (condition >> 2));
    }
  };
}]>;
