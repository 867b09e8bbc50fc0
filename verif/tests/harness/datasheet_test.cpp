#include "sim/datasheet.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

namespace assay {
namespace {

using Catch::Matchers::ContainsSubstring;

struct Sequence {
  const char* isa;
  std::array<Word, 3> words;
  bool second_jumps;
  int cycles;  // From the second commit to the third.
};

void retire(const Sequence& sequence, int cycles) {
  const Isa& isa = find_isa(sequence.isa);
  PaceCheck check(isa, Datasheet::of(isa));
  const Address third = sequence.second_jumps ? 0x100 : 8;
  check.commit({.pc = 0, .next_pc = 4, .bits = sequence.words[0]}, 10);
  check.commit({.pc = 4, .next_pc = third, .bits = sequence.words[1]}, 11);
  check.commit({.pc = third, .next_pc = third + 4, .bits = sequence.words[2]}, 11 + cycles);
}

TEST_CASE("a commit may take the cycles that the core's page gives, and no more") {
  constexpr Word kSNop = 0xbf800000;
  constexpr Word kLoadR2 = 0x8c220000;
  constexpr Word kAddToF2 = 0x46042080;
  const Sequence sequence = GENERATE_COPY(values<Sequence>({
      {"gcn", {kSNop, kSNop, kSNop}, false, 1},
      {"gcn", {kSNop, kSNop, 0xffffffff}, false, 1},
      {"gcn", {kSNop, kSNop, 0xbe8003ff}, false, 2},      // s_mov_b32 s0, literal
      {"gcn", {kSNop, kSNop, 0xbe800a02}, false, 5},      // s_wqm_b64
      {"gcn", {kSNop, 0xbf85003e, kSNop}, true, 3},       // s_cbranch_scc1
      {"gcn", {kSNop, 0xbf85003e, kSNop}, false, 1},      // The same, not taken.
      {"mips32", {0, 0, 0x0022001a}, false, 34},          // div
      {"mips32", {0, kLoadR2, 0x00421821}, false, 2},     // addu $3, $2, $2
      {"mips32", {0, kLoadR2, 0x00841821}, false, 1},     // addu $3, $4, $4
      {"mips32", {0x1000003f, 0, 0x70841802}, true, 4},   // b, nop, mul
      {"mips32", {0x1420003f, 0, 0x70841802}, false, 2},  // The same after a bne not taken.
      {"mips32", {0, kAddToF2, 0x46041180}, false, 9},    // add.s $f6, $f2, $f4
      {"mips32", {0, kAddToF2, 0x46042180}, false, 8},    // add.s $f6, $f4, $f4
      {"mips32", {0, 0xe4220000, 0x44041000}, false, 1},  // swc1 $f2, mfc1 $4, $f2
      {"mips32", {0, kAddToF2, 0x7803190e}, false, 2},    // addv.b $w4, $w3, $w3
  }));
  CAPTURE(sequence.isa, sequence.cycles);
  CHECK_NOTHROW(retire(sequence, sequence.cycles));
  CHECK_THROWS_WITH(retire(sequence, sequence.cycles + 1), ContainsSubstring("page allows"));
}

}  // namespace
}  // namespace assay
