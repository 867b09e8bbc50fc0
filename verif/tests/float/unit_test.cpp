// The RTL's floating-point pipeline against MPFR. The model's arithmetic plays no part.

#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <bit>
#include <deque>
#include <optional>
#include <vector>

#include "Vfloat_unit_bench.h"
#include "verif/stimulus/float_values.hpp"
#include "verif/tests/float/oracle.hpp"
#include "verif/tests/float/real.hpp"

namespace assay::fp {
namespace {

using enum Function;

constexpr std::uint64_t kQuickCases = 150'000;
constexpr std::uint64_t kSlowdown = 5;  // It runs a fifth of the cases asked of the model.
constexpr std::uint64_t kLatency = 7;   // The unit's 6 cycles, and the bench's register.
constexpr int kLargestScale = (1 << 17) - 1;

// As in float_unit_bench.sv.
struct Unit {
  int precision;
  Policy policy;
  bool number_beats_signalling = false;
};
constexpr auto kAfter = Policy::Tininess::kAfterRounding;
constexpr std::array kUnits{
    Unit{64, {kAfter, Policy::Nan::kFirst, Policy::DefaultNan::kNegative, 1, false}},
    Unit{53, {kAfter, Policy::Nan::kFirstSignalling, Policy::DefaultNan::kPositive, 0, true}},
    Unit{34, {kAfter, Policy::Nan::kDefault, Policy::DefaultNan::kAllOnes, 0, true}, true}};

bool compares(Function function) { return function == kCompare || function == kCompareSignalling; }
bool chooses(Function function) { return function >= kMinimum && function <= kMaximumMagnitude; }
bool divides(Function function) { return function == kDivide || function == kSquareRoot; }

// A `float_operation_e`.
int operation_code(Function function) {
  switch (function) {
    case kAdd:
    case kSubtract: return 1;
    case kMultiply: return 2;
    case kMultiplyAdd:
    case kMultiplySubtract:
    case kSubtractProduct: return 3;
    case kDivide: return 4;
    case kSquareRoot: return 5;
    case kLogB: return 6;
    case kCompare:
    case kCompareSignalling: return 7;
    case kMinimum:
    case kMinimumMagnitude: return 8;
    case kMaximum:
    case kMaximumMagnitude: return 9;
    default: return 0;
  }
}

// A `format_t` of the bench.
int format_code(Format format) {
  if (format == kExtended82) return 4;
  const int size = std::countr_zero(static_cast<unsigned>(format.width())) - 4;
  if (!format.is_integer()) return size;
  return (format.kind == Format::Kind::kSigned ? 8 : 12) + size;
}

std::vector<Operation> operations_of(const Unit& unit) {
  std::vector<Format> floats{kHalf, kSingle, kDouble, kExtended82};
  std::erase_if(floats, [&](Format format) { return format.precision > unit.precision; });
  std::vector<Operation> operations;
  for (const Format format : floats) {
    for (int i = 0; i < static_cast<int>(kClassify); ++i) {
      if (Function(i) != kConvert) operations.push_back({Function(i), format});
    }
    for (const Format to : floats) operations.push_back({kConvert, format, to});
    for (const int bits : {16, 32, 64}) {
      for (const Format whole :
           {integer(bits), integer(bits, false), integer(bits, true, bits - 1)}) {
        operations.push_back({kConvert, format, whole});
        operations.push_back({kConvert, whole, format});
      }
    }
  }
  for (Operation& operation : operations) operation.policy = unit.policy;
  return operations;
}

// Sums have the most corners, and there are few of them among so many conversions.
std::uint64_t weight_of(const Operation& operation) {
  if (operation.operands() == 3) return 12;
  const Function function = operation.function;
  return function == kAdd || function == kSubtract || function == kMultiply || divides(function)
             ? 6
             : 1;
}

// Three kinds of 82-bit pattern are an architecture's to sort out before they reach the unit:
// unsupported ones, a zero with an exponent, and a normalized number without one.
bool is_irregular(Format format, Word bits) {
  if (format != kExtended82) return false;
  const auto significand = static_cast<std::uint64_t>(bits);
  const Class kind = class_of(format, bits);
  return kind == Class::kUnsupported ||
         (kind == Class::kSubnormal && (significand == 0 || significand >> 63 != 0));
}

struct Sample {
  Operation operation;
  Mode mode;
  Operands operands{};

  Sample(const Operation& plain, Random& random) : operation(plain) {
    const Function function = operation.function;
    const bool rounds_once = !chooses(function) && function != kRoundToIntegral;
    if (random.percent(50)) operation.policy.tininess = Policy::Tininess::kBeforeRounding;
    mode = {Rounding(random.below(4)), !operation.from.is_integer() && random.percent(15),
            rounds_once && random.percent(15)};
    Operation aim = operation;
    if (rounds_once && operation.to == kExtended82 && random.percent(60)) {
      mode.precision = aim.to.precision = random.one_of(std::array{24, 53, 64});
      mode.range = aim.to.exponent_bits = random.one_of(std::array{8, 11, 15, 17});
      if (random.percent(40)) {
        // In a toy format, most results are near a corner.
        mode.precision = aim.to.precision = 2 + random.below(6);
        mode.range = aim.to.exponent_bits = 2 + random.below(3);
      }
    }
    if (rounds_once && random.percent(10)) mode.scale = static_cast<int>(random.below(256)) - 128;
    do {
      operands = float_operands(random, aim);
    } while (has_irregular_operand());
    if (operation.operands() == 3 && random.percent(10)) cancel_full_product(random);
    if (function == kScale) move_power_to_scale();
  }

  [[nodiscard]] bool has_irregular_operand() const {
    for (int i = 0; i < operation.operands(); ++i) {
      if (is_irregular(operation.format_of(i), operands.at(i))) return true;
    }
    return false;
  }

  // A product of all ones against a rounding of itself: this needs the adder's guard bit.
  void cancel_full_product(Random& random) {
    const Format format = operation.from;
    for (int i = 0; i < 2; ++i) {
      if (class_of(format, operands.at(i)) != Class::kNormal) return;
      operands.at(i) |= bits_below(format.precision - 1);
      if (random.percent(50)) operands.at(i) ^= Word{1} << random.below(3);
    }
    const Mode rounding{Rounding(random.below(4)), false, true,
                        2 + random.below(format.precision - 1)};
    operands[2] = oracle({kMultiply, format}, rounding, operands).bits ^
                  Word { random.bits(1) } << (format.width() - 1);
  }

  // To the unit, scaling is a control of any operation.
  void move_power_to_scale() {
    const int unused = 64 - operation.format_of(1).precision;
    const auto power = static_cast<std::int64_t>(operands[1] << unused) >> unused;
    mode.scale = static_cast<int>(std::clamp<std::int64_t>(power, -kLargestScale, kLargestScale));
    operation.function = kConvert;
  }

  [[nodiscard]] int precision() const {
    return mode.precision != 0 ? mode.precision : operation.to.precision;
  }

  // The events that the unit reports. It calls an integer denormal and a chosen subnormal tiny.
  [[nodiscard]] Events reported() const {
    return kInvalid | kDivideByZero | kOverflow | kUnderflow | kInexact |
           (chooses(operation.function) ? 0 : kTiny) |
           (operation.from.is_integer() ? 0 : kSubnormalOperand);
  }

  [[nodiscard]] Result expected(const Unit& unit) const {
    Operands given = operands;
    Events extra = 0;
    for (int i = 0; i < 2 && unit.number_beats_signalling && chooses(operation.function); ++i) {
      if (class_of(operation.from, given.at(i)) != Class::kSignallingNan) continue;
      given.at(i) |= Word{1} << (operation.from.precision - 2);
      extra = kInvalid;
    }
    Result result = oracle(operation, mode, given);
    result.events = (result.events | extra) & reported();
    return result;
  }
};

class Bench {
 public:
  Bench() {
    context_.randReset(2);
    context_.randSeed(1);
    rtl_.emplace(&context_);
    rtl_->valid_i = 0;
    rtl_->unit_i = 0;
    rtl_->rst_ni = 0;
    tick();
    rtl_->rst_ni = 1;
  }

  // Streams cases through a unit, mostly back to back. Returns the first fault, if there is one.
  std::string run(std::size_t unit, const Operation& operation, std::uint64_t cases,
                  Random& random) {
    rtl_->unit_i = unit;
    rtl_->from_i = format_code(operation.from);
    rtl_->to_i = format_code(operation.to);
    std::deque<std::pair<Sample, std::uint64_t>> in_flight;  // With the cycle that each is due.
    std::string fault;
    while ((cases > 0 && fault.empty()) || !in_flight.empty()) {
      rtl_->valid_i = cases > 0 && fault.empty() && rtl_->ready_o != 0 && random.percent(90);
      if (rtl_->valid_i != 0) {
        const Sample sample(operation, random);
        drive(sample);
        const std::uint64_t earliest = in_flight.empty() ? 0 : in_flight.back().second + 1;
        const int steps = divides(operation.function) ? sample.precision() + 3 : 0;
        in_flight.emplace_back(sample, std::max(cycle_ + kLatency, earliest) + steps);
        --cases;
      }
      tick();
      const bool is_due = !in_flight.empty() && in_flight.front().second == cycle_;
      if (is_due != (rtl_->valid_o != 0)) return is_due ? "a result is late" : "a result is early";
      if (!is_due) continue;
      if (fault.empty()) fault = check(in_flight.front().first, kUnits.at(unit));
      in_flight.pop_front();
    }
    return fault;
  }

  [[nodiscard]] Events seen() const { return seen_; }

 private:
  void tick() {
    for (const int level : {0, 1}) {
      rtl_->clk_i = level;
      rtl_->eval();
    }
    ++cycle_;
  }

  void drive(const Sample& sample) {
    const auto& [operation, mode, operands] = sample;
    const Function function = operation.function;
    const Format to = operation.to;
    rtl_->operation_i = operation_code(function);
    rtl_->negate_i = function == kSubtractProduct;
    rtl_->negate_addend_i = function == kSubtract || function == kMultiplySubtract;
    rtl_->signalling_i = function == kCompareSignalling;
    rtl_->by_magnitude_i = function == kMinimumMagnitude || function == kMaximumMagnitude;
    rtl_->flush_operands_i = mode.flush_operands;
    rtl_->scale_i = (mode.scale + to.fraction_bits - operation.from.fraction_bits) & 0x3ffff;
    rtl_->domain_i = to.is_integer() ? format_code(to) / 4 : int{function == kRoundToIntegral};
    rtl_->precision_i = sample.precision();
    rtl_->exponent_width_i = mode.range != 0 ? mode.range : to.exponent_bits;
    rtl_->rounding_i = static_cast<int>(mode.rounding);
    rtl_->tiny_before_rounding_i = operation.policy.tininess != kAfter;
    rtl_->flush_tiny_i = mode.flush_results;
    for (int i = 0; i < 3; ++i) {
      const Word bits = operands.at(i) & bits_below(82);
      for (int word = 0; word < 3; ++word) rtl_->operands_i[i][word] = bits >> (32 * word);
    }
  }

  [[nodiscard]] Result result_of(const Operation& operation) const {
    Result result{};
    for (int word = 0; word < 3; ++word) result.bits |= Word{rtl_->result_o[word]} << (32 * word);
    result.bits &= bits_below(operation.to.width());
    if (compares(operation.function)) {
      // The oracle numbers them less, equal, greater, unordered.
      constexpr std::array kRelations{4, 2, 8, 1};
      result.bits = std::ranges::find(kRelations, rtl_->relation_o) - kRelations.begin();
    }
    constexpr std::array<Events, 7> kEvents{kInexact, kUnderflow, kOverflow,        kDivideByZero,
                                            kInvalid, kTiny,      kSubnormalOperand};
    const int raised = rtl_->flags_o | rtl_->tiny_o << 5 | rtl_->denormal_operand_o << 6;
    for (std::size_t bit = 0; bit < kEvents.size(); ++bit) {
      if ((raised >> bit & 1) != 0) result.events |= kEvents.at(bit);
    }
    return result;
  }

  std::string check(const Sample& sample, const Unit& unit) {
    const Result expected = sample.expected(unit);
    Result result = result_of(sample.operation);
    result.events &= sample.reported();
    seen_ |= result.events;
    if (result == expected) return {};
    return fmt::format("{}\nRTL  {}\nMPFR {}",
                       describe(sample.operation, sample.mode, sample.operands), describe(result),
                       describe(expected));
  }

  VerilatedContext context_;
  std::optional<Vfloat_unit_bench> rtl_;
  std::uint64_t cycle_ = 0;
  Events seen_ = 0;
};

TEST_CASE("The RTL gives MPFR's results and flags, in the documented cycle", "[float]") {
  std::uint64_t weights = 0;
  for (const Unit& unit : kUnits) {
    for (const Operation& operation : operations_of(unit)) weights += weight_of(operation);
  }
  const std::uint64_t share = (cases_wanted(kQuickCases * kSlowdown) / kSlowdown / weights) + 1;

  std::uint64_t stream = 0;
  for (std::size_t unit = 0; unit < kUnits.size(); ++unit) {
    INFO("Precision " << kUnits.at(unit).precision);
    Bench bench;
    for (const Operation& operation : operations_of(kUnits.at(unit))) {
      Random random(derive_seed(3, stream++));
      const std::string fault = bench.run(unit, operation, share * weight_of(operation), random);
      if (!fault.empty()) FAIL(fault);
    }
    CHECK(bench.seen() == (kInvalid | kDivideByZero | kOverflow | kUnderflow | kInexact | kTiny |
                           kSubnormalOperand));
  }
  fmt::print("{} cases on {} units\n", share * weights, kUnits.size());
}

}  // namespace
}  // namespace assay::fp
