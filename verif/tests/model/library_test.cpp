// The library that bodies are written in, against plain arithmetic.

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>
#include <limits>
#include <utility>

#include "golden_model/model/random.hpp"
#include "golden_model/semantics/graph.hpp"
#include "golden_model/semantics/native.hpp"

namespace assay::native {
namespace {

constexpr int kValueTrials = 5000;

std::int64_t number(Int value) { return static_cast<std::int64_t>(value.concrete()); }

// Of any size up to `bits` bits and either sign, and often next to a power of two.
std::int64_t random_number(Random& random, int bits) {
  const int size = random.below(bits);
  const auto magnitude = static_cast<std::int64_t>(
      random.percent(50) ? random.bits(size) : low_bits(size) + random.below(3));
  return random.percent(50) ? magnitude : -magnitude;
}

// A register of 256 random bits for views to work on.
struct Registers {
  static constexpr int kBits = 256;
  using Bits = std::bitset<kBits>;

  Registers() { current_execution = {.state = state.data(), .effects = &effects}; }

  void randomise() {
    for (std::uint32_t& word : state) word = random.bits(32);
    effects.clear();
  }
  [[nodiscard]] Bits before() const {
    Bits bits;
    for (int i = 0; i < kBits; ++i) bits[i] = ((state[i / 32] >> (i % 32)) & 1) != 0;
    return bits;
  }
  [[nodiscard]] Bits after() const {
    Bits bits = before();
    for (const WordWrite& write : effects.writes) {
      for (int i = 0; i < 32; ++i) {
        if (((write.mask >> i) & 1) != 0) bits[(32 * write.slot) + i] = (write.value >> i) & 1;
      }
    }
    return bits;
  }

  template <class Narrow>
  void check_narrowing() {
    constexpr int kWidth = 8 * sizeof(Narrow);
    constexpr bool kSigned = std::is_signed_v<Narrow>;
    using Limits = std::numeric_limits<Narrow>;
    for (int trial = 0; trial < kValueTrials; ++trial) {
      randomise();
      const std::int64_t value = random_number(random, kWidth + 2);
      const auto clamped = std::clamp<std::int64_t>(value, Limits::min(), Limits::max());
      CAPTURE(kWidth, kSigned, value);
      REQUIRE(number(saturate<kWidth, kSigned>(value)) == clamped);
      REQUIRE(number(saturate<kWidth, kSigned>(value, whole[3])) == clamped);
      REQUIRE(number(wrap<kWidth, kSigned>(value, whole[40])) == static_cast<Narrow>(value));
      REQUIRE((number(overflows<kWidth, kSigned>(value)) == 1) == (clamped != value));
      Bits flags;
      flags[3] = flags[40] = clamped != value;
      REQUIRE(after() == (before() | flags));
    }
  }

  Random random{1};
  std::array<std::uint32_t, kBits / 32> state{};
  Effects effects;
  const Reg whole{0, 0, kBits, false};
};

TEST_CASE_METHOD(Registers, "Saturation and wrapping narrow a value and set a sticky flag",
                 "[library]") {
  check_narrowing<std::int8_t>();
  check_narrowing<std::uint8_t>();
  check_narrowing<std::int16_t>();
  check_narrowing<std::uint16_t>();
  check_narrowing<std::int32_t>();
  check_narrowing<std::uint32_t>();
  CHECK(number(saturate<64>(Int(1) << 63)) == std::numeric_limits<std::int64_t>::max());
  CHECK(number(saturate<64>(-(Int(1) << 100))) == std::numeric_limits<std::int64_t>::min());
}

TEST_CASE("round_shift rounds to the nearest, with ties upward", "[library]") {
  Random random(2);
  for (int trial = 0; trial < kValueTrials; ++trial) {
    const std::int64_t value = random_number(random, 40);
    const int amount = random.below(42);
    CAPTURE(value, amount);
    const double nearest = std::floor(std::ldexp(static_cast<double>(value), -amount) + 0.5);
    REQUIRE(number(round_shift(value, amount)) == static_cast<std::int64_t>(nearest));
  }
}

template <class Unsigned>
void check_bit_functions(std::int64_t value) {
  constexpr int kWidth = 8 * sizeof(Unsigned);
  const auto low = static_cast<Unsigned>(value);
  CAPTURE(kWidth, value);
  REQUIRE(number(popcount(value, kWidth)) == std::popcount(low));
  REQUIRE(number(leading_zeros(value, kWidth)) == std::countl_zero(low));
  REQUIRE(number(trailing_zeros(value, kWidth)) == std::countr_zero(low));
  REQUIRE(number(zext(value, kWidth) == low) == 1);
  REQUIRE(number(sext(value, kWidth)) == static_cast<std::make_signed_t<Unsigned>>(low));
  std::string digits = std::bitset<kWidth>(low).to_string();
  std::ranges::reverse(digits);
  REQUIRE(number(reverse_bits(value, kWidth) == std::stoull(digits, nullptr, 2)) == 1);
}

TEST_CASE("Counts, extensions and reversal look at the low bits alone", "[library]") {
  Random random(3);
  for (int trial = 0; trial < kValueTrials; ++trial) {
    const std::int64_t value = random_number(random, 63);
    check_bit_functions<std::uint8_t>(value);
    check_bit_functions<std::uint32_t>(value);
    check_bit_functions<std::uint64_t>(value);
  }
}

TEST_CASE("Int computes and compares as a plain integer does", "[library]") {
  Random random(4);
  for (int trial = 0; trial < kValueTrials; ++trial) {
    const std::int64_t a = random_number(random, 31);
    const std::int64_t b = random.percent(10) ? a : random_number(random, 31);
    const Int x = a;
    const Int y = b;
    CAPTURE(a, b);
    const std::vector<std::int64_t> results{
        number(x + y),     number(x - y),     number(x * y),        number(x / y),
        number(x % y),     number(~x),        number(x >> 3),       number(x <= y),
        number(x > y),     number(x && y),    number(x || y),       number(abs(x)),
        number(min(x, y)), number(max(x, y)), number(compare(x, y))};
    const std::vector<std::int64_t> expected{a + b,
                                             a - b,
                                             a * b,
                                             b == 0 ? 0 : a / b,
                                             b == 0 ? 0 : a % b,
                                             ~a,
                                             a >> 3,
                                             a <= b,
                                             a > b,
                                             a != 0 && b != 0,
                                             a != 0 || b != 0,
                                             std::abs(a),
                                             std::min(a, b),
                                             std::max(a, b),
                                             std::clamp<std::int64_t>(a - b, -1, 1)};
    REQUIRE(results == expected);
  }
}

TEST_CASE_METHOD(Registers, "A view reads the old state and writes only its own bits",
                 "[library]") {
  for (int trial = 0; trial < kValueTrials; ++trial) {
    randomise();
    const bool by_lane = random.percent(50);
    const int width = by_lane ? 1 << random.below(7) : 1 + random.below(32);
    const int lane = random.below(kBits / width);
    const int lsb = by_lane ? lane * width : (32 * random.below(8)) + random.below(33 - width);
    const Reg view = by_lane ? whole.lane(lane, width) : whole.bits(lsb + width - 1, lsb);
    const std::uint64_t value = random.next();
    const std::uint64_t mask = random.percent(50) ? random.next() : ~std::uint64_t{0};
    CAPTURE(by_lane, width, lsb, value, mask);

    view.assign(value, mask);
    Bits expected = before();
    Wide old_value = 0;
    for (int i = 0; i < width; ++i) {
      old_value |= Wide{expected[lsb + i]} << i;
      if (((mask >> i) & 1) != 0) expected[lsb + i] = (value >> i) & 1;
    }
    const Wide sign = old_value >> (width - 1);
    REQUIRE(after() == expected);
    REQUIRE(number(view.u() == old_value) == 1);
    REQUIRE(number(view.s() == old_value - (sign << width)) == 1);
  }
}

TEST_CASE_METHOD(Registers, "Unspecified bits keep their value until a later write", "[library]") {
  randomise();
  unspecified(whole.h(1), 0xff0f);
  whole.b(3) = whole.b(3);
  REQUIRE(effects.writes.size() == 1);
  CHECK(effects.writes[0].unspecified == 0x000f0000);
  CHECK(after() == before());
}

TEST_CASE("A choice is no wider than its condition allows", "[library]") {
  Graph graph;
  const NodeId x = graph.input(Op::kPc, -1000, 1000);
  const NodeId zero = graph.constant(0);
  const NodeId not_negative = graph.apply(Op::kEqual, graph.apply(Op::kLess, x, zero), zero);
  const NodeId inside =
      graph.apply(Op::kAnd, not_negative, graph.apply(Op::kLess, x, graph.constant(32)));
  const auto range = [&](NodeId a, NodeId b) {
    const Node& node = graph[graph.apply(Op::kPick, inside, a, b)];
    return std::vector{static_cast<int>(node.low), static_cast<int>(node.high)};
  };
  CHECK(range(x, zero) == std::vector{0, 31});
  CHECK(range(zero, x) == std::vector{-1000, 1000});
}

TEST_CASE("Simplifying an expression keeps its value, and its range holds it", "[library]") {
  Random random(5);
  int refused = 0;
  for (int trial = 0; trial < kValueTrials; ++trial) {
    Graph graph;
    std::vector<Wide> inputs;
    std::vector<std::pair<NodeId, Wide>> expressions;
    const auto constant = [&](Wide value) { return std::pair{graph.constant(value), value}; };
    for (int i = 0; i < 3; ++i) {
      std::array bounds{random_number(random, 63), random_number(random, 63),
                        random_number(random, 8)};
      std::ranges::sort(bounds);
      inputs.push_back(random.one_of(bounds));
      const NodeId input = graph.input(Op::kRead, bounds[0], bounds[2], graph.constant(i));
      expressions.emplace_back(input, inputs.back());
      expressions.push_back(constant(random_number(random, 3)));
    }
    for (int i = 0; i < 20; ++i) {
      constexpr int kFirst = static_cast<int>(Op::kAdd);
      const auto op =
          static_cast<Op>(kFirst + random.below(static_cast<int>(Op::kPick) - kFirst + 1));
      const bool sized = op == Op::kExtract || op == Op::kSignExtend || op == Op::kPopcount;
      auto a = random.one_of(expressions);
      auto b = sized ? constant(1 + random.below(64)) : random.one_of(expressions);
      auto c = op == Op::kPick ? random.one_of(expressions) : std::pair{-1, Wide{0}};
      if (op == Op::kExtract) c = std::exchange(b, constant(random.below(2) * random.below(100)));
      try {
        if (op == Op::kPick && random.percent(50)) {
          a = {graph.apply(Op::kLess, b.first, c.first), b.second < c.second};
          if (random.percent(50)) std::swap(b, c);
        }
        const NodeId id = graph.apply(op, a.first, b.first, c.first);
        expressions.emplace_back(id, compute(op, a.second, b.second, c.second));
      } catch (const std::range_error&) {
        ++refused;
      }
    }
    const auto values = graph.evaluate([&](const Node&, Wide i, Wide) { return inputs[i]; });
    for (const auto& [id, expected] : expressions) {
      const Node& node = graph[id];
      CAPTURE(trial, id, node.op);
      REQUIRE((values[id] == expected && node.low <= expected && expected <= node.high));
      REQUIRE((static_cast<std::uint32_t>(expected) & ~graph.possible_bits(id)) == 0);
    }
  }
  CHECK(refused > 0);
  CHECK(refused < 2 * kValueTrials);
}

}  // namespace
}  // namespace assay::native
