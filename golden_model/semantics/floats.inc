// Floating point: calls of golden_model/float, with their coverage bins.

// The bits of an operand. If they come from registers, their class has bins, and stimulus puts
// interesting numbers there.
struct FloatOperand {
  FloatOperand(Int value) : bits(value) {}
  FloatOperand(const Reg& view) : FloatOperand(view, view.slot(), view.lsb(), view.slot() + 1) {}
  // Two words that need not be neighbours.
  FloatOperand(const Reg& high, const Reg& low)
      : FloatOperand((high.u() << 32) | low.u(), low.slot(), 0, high.slot()) {}

  Int bits;
  bool is_in_registers = false;
  Int slot = -1;
  Int lsb = 0;
  Int second_slot = -1;

 private:
  FloatOperand(Int value, Int first, Int shift, Int second)
      : bits(value), is_in_registers(true), slot(first), lsb(shift), second_slot(second) {}
};

// Computes in one format, and gathers the events of all its operations.
class Floats {
 public:
  using In = const FloatOperand&;
  using Function = fp::Function;

  Floats(fp::Format format, fp::Policy policy) : format_(format), policy_(policy) {}

  // The modes, which hold for the operations that follow. A variable rounding mode is one of the
  // first four values of fp::Rounding.
  Floats& rounding(fp::Rounding fixed) {
    rounding_ = fixed;
    rounding_varies_ = false;
    truncates_ = fixed == fp::Rounding::kTowardZero;
    return *this;
  }
  Floats& rounding(Int mode) {
    rounding_ = mode & 3;
    rounding_varies_ = true;
    truncates_ = false;
    return *this;
  }
  Floats& flush_operands(Int on) {
    flush_operands_ = on != 0;
    may_flush_operands_ = true;
    return *this;
  }
  Floats& flush_results(Int on) {
    flush_results_ = on != 0;
    may_flush_results_ = true;
    return *this;
  }
  Floats& narrow(Int precision, Int exponent_bits) {
    limits_ = (zext(precision, 8) << fp::kPrecisionLsb) | (zext(exponent_bits, 8) << fp::kRangeLsb);
    narrows_ = true;
    return *this;
  }
  Floats& scale_results(Int power) {
    scale_ = zext(power, 32) << fp::kScaleLsb;
    narrows_ = true;
    return *this;
  }
  // The operands of the next operation cannot cause these events, so they get no bins.
  Floats& never(fp::Events events) {
    never_ = events;
    return *this;
  }

  Int operator()(Function function, In a, Site site = Site::current()) {
    return run({function, format_, format_, policy_}, {&a}, site);
  }
  Int operator()(Function function, In a, In b, Site site = Site::current()) {
    return run({function, format_, format_, policy_}, {&a, &b}, site);
  }
  Int operator()(Function function, In a, In b, In c, Site site = Site::current()) {
    return run({function, format_, format_, policy_}, {&a, &b, &c}, site);
  }
  Int convert(In a, fp::Format to, Site site = Site::current()) {
    return run({Function::kConvert, format_, to, policy_}, {&a}, site);
  }

  // The fp::Class of some bits, with no bins.
  [[nodiscard]] Int class_of(Int bits) const {
    return zext(float_call({Function::kClassify, format_}, 0, bits, 0, 0), 3);
  }
  [[nodiscard]] Int is_nan(Int bits) const { return class_of(bits) >= fp::Class::kQuietNan; }

  [[nodiscard]] Int events() const { return events_; }
  Int take_events() { return std::exchange(events_, Int(0)); }
  // At least the events that some operands could have caused. A body asks, to leave out bins.
  [[nodiscard]] fp::Events possible() const { return kHasBins ? possible_ : ~fp::Events{0}; }

 private:
  using Arguments = std::array<const FloatOperand*, 3>;

  [[gnu::noinline]] Int run(const fp::Operation& operation, const Arguments& in, Site site) {
    const auto bits = [&](int i) { return in[i] != nullptr ? in[i]->bits : 0; };
    const Int mode = rounding_ | (flush_operands_ << fp::kFlushOperandsBit) |
                     (flush_results_ << fp::kFlushResultsBit) | limits_ | scale_;
    const Int both = float_call(operation, mode, bits(0), bits(1), bits(2));
    const Int events = extract(both, fp::kEventsLsb, fp::kEventBits);
    events_ |= events;
    if constexpr (kHasBins) {
      cover_operands(operation, in, site);
      cover_result(operation, zext(both, 2), events, site);
    }
    return zext(both, operation.to.width());
  }

  void cover_operands(const fp::Operation& operation, const Arguments& in, Site site) const {
    note_float_use(operation);
    for (int i = 0; i < operation.operands(); ++i) {
      const fp::Format format = operation.format_of(i);
      note_float_operand(i, in[i]->bits, in[i]->slot, in[i]->lsb, in[i]->second_slot);
      if (!in[i]->is_in_registers) continue;
      if (format.is_integer()) {
        cover_corners("integer", in[i]->bits, format.width(), site);
        continue;
      }
      const int classes = format.kind == fp::Format::Kind::kExplicitBit ? 7 : 6;
      probe({outcomes::kFloatOperands[i], std::span(outcomes::kFloatClasses).first(classes)},
            fp::name_of(operation.function), class_of(in[i]->bits), site);
    }
  }

  void cover_result(const fp::Operation& operation, Int relation, Int events, Site site) {
    const std::string_view name = fp::name_of(operation.function);
    const fp::Events never = std::exchange(never_, 0) | (truncates_ ? fp::kRoundedAway : 0);
    const fp::Events unflushed = fp::possible_events(operation, false, narrows_) & ~never;
    fp::Events possible = unflushed;
    if ((unflushed & fp::kTiny) != 0)
      possible |= fp::possible_events(operation, may_flush_results_, narrows_) & ~never;
    possible_ |= possible;

    const auto bin = [&](const std::string_view& outcome, bool exists, Int hit) {
      if (exists) probe({"float", {&outcome, 1}}, name, !hit, site);
    };
    for (const auto& [outcome, wanted, unwanted] : outcomes::kFloatEvents) {
      bin(outcome, (((wanted == fp::kFlushedResult ? possible : unflushed) & wanted) == wanted),
          (events & (wanted | unwanted)) == wanted);
    }
    bin("flushed operand", may_flush_operands_ && (possible & fp::kSubnormalOperand) != 0,
        flush_operands_ && (events & fp::kSubnormalOperand));
    if (rounding_varies_ && (unflushed & fp::kInexact) != 0) {
      probe({"float inexact", outcomes::kFloatRoundings}, name,
            pick((events & (fp::kInexact | fp::kFlushedResult)) == fp::kInexact, rounding_, 4),
            site);
    }
    if (operation.function == Function::kCompare ||
        operation.function == Function::kCompareSignalling) {
      probe({"float", outcomes::kFloatRelations}, name, relation, site);
    }
  }

  fp::Format format_;
  fp::Policy policy_;
  Int rounding_ = fp::Rounding::kNearestEven;
  Int flush_operands_ = 0;
  Int flush_results_ = 0;
  Int limits_ = 0;
  Int scale_ = 0;
  Int events_ = 0;

  // These decide which bins exist.
  bool rounding_varies_ = false;
  bool truncates_ = false;
  bool may_flush_operands_ = false;
  bool may_flush_results_ = false;
  bool narrows_ = false;
  fp::Events never_ = 0;
  fp::Events possible_ = 0;
};
