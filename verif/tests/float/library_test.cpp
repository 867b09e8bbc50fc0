// The model's floating-point library against MPFR.

#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>

#include <cfenv>
#include <vector>

#include "verif/stimulus/float_values.hpp"
#include "verif/tests/float/oracle.hpp"

namespace assay::fp {
namespace {

using enum Function;

constexpr std::uint64_t kQuickCases = 600'000;
constexpr std::array kFloats{kHalf, kSingle, kDouble, kExtended82};

std::vector<Operation> all_operations() {
  std::vector<Operation> operations;
  for (const Format format : kFloats) {
    for (int i = 0; i <= static_cast<int>(kClassify); ++i) {
      if (Function(i) != kConvert) operations.push_back({Function(i), format});
    }
    for (const Format to : kFloats) operations.push_back({kConvert, format, to});
    for (const int bits : {16, 32, 64}) {
      for (const Format whole :
           {integer(bits), integer(bits, false), integer(bits, true, bits - 1)}) {
        operations.push_back({kConvert, format, whole});
        operations.push_back({kConvert, whole, format});
      }
    }
  }
  return operations;
}

struct Sample {
  Operation operation;
  Mode mode;
  Operands operands{};

  Sample(const Operation& plain, Random& random) : operation(plain) {
    operation.policy = {Policy::Tininess(random.below(3)), Policy::Nan(random.below(3)),
                        Policy::DefaultNan(random.below(3)),
                        static_cast<std::uint8_t>(random.below(3)), random.percent(50)};
    mode = {Rounding(random.below(5)), random.percent(15), random.percent(15)};
    Operation aim = operation;
    if (operation.to == kExtended82 && random.percent(60)) {
      mode.precision = aim.to.precision = random.one_of(std::array{24, 53, 64});
      mode.range = aim.to.exponent_bits = random.one_of(std::array{8, 11, 15, 17});
    }
    if (operation.operands() == 3 && random.percent(15)) mode.scale = random.below(256) - 128;
    operands = float_operands(random, aim);
  }

  [[nodiscard]] Result computed() const { return compute(operation, mode, operands); }
  [[nodiscard]] std::string text() const { return describe(operation, mode, operands); }
};

TEST_CASE("Results and events are those of MPFR, and just the possible events occur", "[float]") {
  const std::vector<Operation> operations = all_operations();
  const std::uint64_t each = (cases_wanted(kQuickCases) / operations.size()) + 1;
  for (std::size_t index = 0; index < operations.size(); ++index) {
    Random random(derive_seed(1, index));
    Events seen = 0;
    for (std::uint64_t count = 0; count < each; ++count) {
      const Sample sample(operations[index], random);
      const Mode& mode = sample.mode;
      const Result result = sample.computed();
      const Result expected = oracle(sample.operation, mode, sample.operands);
      const bool narrows = mode.precision != 0 || mode.scale != 0;
      const Events possible = possible_events(sample.operation, mode.flush_results, narrows);
      if (result != expected || (result.events & ~possible) != 0) {
        FAIL_CHECK(fmt::format("{}\ngave {}\nMPFR {}\npossible events {:#05x}", sample.text(),
                               describe(result), describe(expected), possible));
        break;
      }
      if (!narrows && !mode.flush_results) seen |= result.events;
    }
    INFO(describe(operations[index], {}, {}));
    CHECK(seen == possible_events(operations[index], false, false));
  }
  fmt::print("{} cases of {} operations\n", each * operations.size(), operations.size());
}

TEST_CASE("The host's rounding mode and flags play no part", "[float]") {
  Random random(2);
  for (const Operation& operation : all_operations()) {
    for (int count = 0; count < 50; ++count) {
      const Sample sample(operation, random);
      const Result usual = sample.computed();
      for (const int rounding : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        const bool is_set =
            std::fesetround(rounding) == 0 && std::feclearexcept(FE_ALL_EXCEPT) == 0;
        const Result result = sample.computed();
        const int raised = std::fetestexcept(FE_ALL_EXCEPT);
        std::fesetround(FE_TONEAREST);
        if (!is_set || result != usual || raised != 0) FAIL(sample.text());
      }
    }
  }
  SUCCEED();
}

// These tie the library and the oracle to the encodings, which they could both have wrong.
TEST_CASE("Known values have their known bits", "[float]") {
  const auto extended = [](Word top, std::uint64_t significand) { return top << 64 | significand; };
  const auto third = [](Format format, const Mode& mode = {}) {
    const Operation from_integer{kConvert, integer(32), format};
    return compute({kDivide, format}, mode,
                   {compute(from_integer, {}, {1}).bits, compute(from_integer, {}, {3}).bits})
        .bits;
  };
  CHECK((third(kHalf) == 0x3555));
  CHECK((third(kSingle) == 0x3eaaaaab));
  CHECK((third(kDouble) == 0x3fd5555555555555));
  CHECK((third(kExtended82) == extended(0xfffd, 0xaaaaaaaaaaaaaaab)));
  CHECK((third(kExtended82, {.precision = 24}) == extended(0xfffd, 0xaaaaab0000000000)));

  // Half the least normal number of each range stays at that range's least exponent.
  const auto subnormal = [&](int range, int power) {
    return compute({kConvert, kExtended82}, {.range = range, .scale = power},
                   {extended(0xffff, 1ULL << 63)})
        .bits;
  };
  CHECK((subnormal(8, -127) == extended(0xff81, 1ULL << 62)));
  CHECK((subnormal(11, -1023) == extended(0xfc01, 1ULL << 62)));
  CHECK((subnormal(15, -16383) == extended(0, 1ULL << 62)));
  CHECK((subnormal(17, -65535) == extended(1, 1ULL << 62)));
}

}  // namespace
}  // namespace assay::fp
