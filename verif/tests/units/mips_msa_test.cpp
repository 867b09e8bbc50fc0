// The cores have the MSA integer unit at a Width of 64. This holds the other width to it.
#include <catch2/catch_test_macros.hpp>
#include <cstdint>
#include <random>

#include "Vmips_msa_bench.h"

namespace {

constexpr std::uint32_t kMajorMsa = 0x7800'0000;
constexpr int kBoth = 0b11;
constexpr int kWords = 3000;
constexpr int kLongestDivision = 134;

void tick(Vmips_msa_bench& bench) {
  for (const int level : {0, 1}) {
    bench.clk_i = level;
    bench.eval();
  }
}

}  // namespace

TEST_CASE("MSA gives the same results at both widths", "[mips]") {
  std::mt19937_64 random(1);
  Vmips_msa_bench bench;
  bench.rst_ni = 0;
  bench.valid_i = 0;
  tick(bench);
  bench.rst_ni = 1;

  for (int words = 0; words < kWords; ++words) {
    do {
      bench.insn_i = kMajorMsa | (random() & 0x03ff'ffff);
      bench.eval();
    } while (bench.legal_o == 0);
    for (auto* vector : {&bench.ws_i, &bench.wt_i, &bench.wd_i}) {
      for (int i = 0; i < 4; ++i) vector->at(i) = random();
    }
    bench.gpr_i = random();
    CAPTURE(words, bench.insn_i);

    // The wide one is done first, and has to hold its result.
    bench.valid_i = kBoth;
    bench.ready_i = 0;
    for (int cycle = 0; cycle < kLongestDivision && bench.valid_o != kBoth; ++cycle) tick(bench);
    REQUIRE(bench.valid_o == kBoth);
    REQUIRE(bench.ready_o == 0);
    REQUIRE(bench.agree_o == 1);

    bench.ready_i = kBoth;
    bench.eval();
    REQUIRE(bench.ready_o == kBoth);
    tick(bench);
    REQUIRE(bench.valid_o == 0);
  }
}
