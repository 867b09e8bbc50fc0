// Lockstep checks the MIPS floating-point unit with one lane and MSA. This holds its other
// configurations to that one, and all of them to their documented cycles.

#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>

#include <array>
#include <optional>
#include <vector>

#include "Vmips_float_bench.h"
#include "verif/stimulus/float_values.hpp"

namespace assay {
namespace {

enum Unit : std::uint8_t { kOneLane, kFourLanes, kNoMsa };
using Cycles = std::array<int, 3>;  // For each unit. 0 if it gave no result.

class Bench {
 public:
  Bench() {
    context_.randReset(2);
    context_.randSeed(1);
    rtl_.emplace(&context_);
    rtl_->load_i = 0;
    rtl_->ready_i = 0;
    rtl_->rst_ni = 0;
    tick();
    rtl_->rst_ni = 1;
  }

  Vmips_float_bench* operator->() { return &*rtl_; }

  bool decode(std::uint32_t word) {
    rtl_->insn_i = word;
    rtl_->eval();
    return rtl_->legal_o != 0;
  }

  Cycles execute() {
    pulse(rtl_->load_i);
    Cycles cycles{};
    for (int cycle = 1; cycle < 300 && cycles[kOneLane] == 0; ++cycle) {
      tick();
      for (int unit = 0; unit < 3; ++unit) {
        if (cycles.at(unit) == 0 && (rtl_->valid_o >> unit & 1) != 0) cycles.at(unit) = cycle;
      }
    }
    return cycles;
  }

  void take_results() { pulse(rtl_->ready_i); }

  std::string outcome(Unit unit) {
    const int words = rtl_->is_vector_o != 0 ? 4 : 1 + rtl_->result_is_64_o;
    std::string text =
        fmt::format("trap {} csr {:08x}", rtl_->trap_o >> unit & 1, rtl_->csr_o[unit]);
    for (int word = 0; word < words; ++word)
      text += fmt::format(" {:08x}", rtl_->result_o[unit][word]);
    return text;
  }

 private:
  void tick() {
    for (const int level : {0, 1}) {
      rtl_->clk_i = level;
      rtl_->eval();
    }
  }

  void pulse(CData& signal) {
    signal = 1;
    tick();
    signal = 0;
  }

  VerilatedContext context_;
  std::optional<Vmips_float_bench> rtl_;
};

void draw_operands(Bench& bench, Random& random) {
  const fp::Format format = random.percent(50) ? fp::kSingle : fp::kDouble;
  const int words = format.width() / 32;
  for (int at = 0; at < 4; at += words) {
    const fp::Operands operands = float_operands(random, {fp::Function::kMultiplyAdd, format});
    for (int i = 0; i < 3; ++i) {
      for (int word = 0; word < words; ++word)
        bench->operands_i[i][at + word] = operands.at(i) >> (32 * word);
    }
  }
}

// One word for each instruction that the decoder takes, with 0 for every register.
std::vector<std::uint32_t> all_instructions(Bench& bench) {
  constexpr std::uint32_t kCop1 = 0x11;
  constexpr std::uint32_t kCop1x = 0x13;
  constexpr std::uint32_t kMsa = 0x1e;
  std::vector<std::uint32_t> words;
  for (const std::uint32_t major : {kCop1, kCop1x, kMsa}) {
    for (std::uint32_t upper = 0; upper < (major == kCop1x ? 1U : 1024U); ++upper) {
      for (std::uint32_t minor = 0; minor < 64; ++minor) {
        const std::uint32_t word = major << 26 | upper << 16 | minor;
        if (bench.decode(word) && (bench->reads_t_o == 0 || upper % 32 == 0)) words.push_back(word);
      }
    }
  }
  return words;
}

TEST_CASE("The MIPS unit gives the same with four lanes and without MSA", "[float]") {
  constexpr std::uint32_t kEnables = 0xf80;
  Bench bench;
  Random random(4);
  const std::vector<std::uint32_t> words = all_instructions(bench);
  REQUIRE(words.size() == 186);
  int traps = 0;
  for (std::size_t count = 0; count < 20 * words.size(); ++count) {
    const std::uint32_t condition_code = random.bits(3) << 8;
    REQUIRE(bench.decode(words[count % words.size()] | condition_code));
    bench->csr_i = random.bits(32) & ~(random.percent(50) ? kEnables : 0);
    draw_operands(bench, random);
    INFO(fmt::format("word {:08x}, csr {:08x}", bench->insn_i, bench->csr_i));
    REQUIRE(bench.execute()[kOneLane] != 0);
    REQUIRE(bench.outcome(kFourLanes) == bench.outcome(kOneLane));
    if (bench->is_vector_o == 0) REQUIRE(bench.outcome(kNoMsa) == bench.outcome(kOneLane));
    traps += bench->trap_o & 1;
    bench.take_results();
  }
  CHECK(traps > 100);
}

TEST_CASE("The MIPS unit takes its documented cycles", "[float]") {
  struct Row {
    const char* name;
    std::uint32_t word;
    Cycles cycles;
  };
  constexpr std::array kRows{
      Row{"abs.d", 0x46200005, {1, 1, 1}},         Row{"add.d", 0x46200000, {7, 7, 7}},
      Row{"madd.d", 0x4c000021, {14, 14, 14}},     Row{"div.s", 0x46000003, {34, 34, 34}},
      Row{"sqrt.d", 0x46200004, {63, 63, 63}},     Row{"rsqrt.s", 0x46000016, {68, 68, 68}},
      Row{"rsqrt.d", 0x46200016, {126, 126, 126}}, Row{"fclass.w", 0x7b20001e, {4, 1, 0}},
      Row{"fclass.d", 0x7b21001e, {2, 1, 0}},      Row{"fmadd.w", 0x7900001b, {10, 7, 0}},
      Row{"fmadd.d", 0x7920001b, {8, 7, 0}},       Row{"fexdo.h", 0x7a00001b, {14, 8, 0}},
      Row{"fdiv.w", 0x78c0001b, {118, 34, 0}},     Row{"fdiv.d", 0x78e0001b, {120, 63, 0}},
      Row{"frsqrt.w", 0x7b28001e, {236, 68, 0}},   Row{"frsqrt.d", 0x7b29001e, {240, 126, 0}}};
  Bench bench;
  Random random(5);
  for (const Row& row : kRows) {
    INFO(row.name);
    REQUIRE(bench.decode(row.word));
    draw_operands(bench, random);
    CHECK(bench.execute() == row.cycles);
    bench.take_results();
  }
}

}  // namespace
}  // namespace assay
