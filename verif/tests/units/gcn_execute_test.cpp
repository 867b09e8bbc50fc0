// The GCN decoder and execute unit on their own. No expected value here comes from the model.
#include <catch2/catch_test_macros.hpp>
#include <cstdint>
#include <map>
#include <random>
#include <tuple>
#include <vector>

#include "Vgcn_execute_bench.h"

namespace {

enum Trap : int { kNoTrap = 0, kIllegal = 1, kTrap = 5, kExit = 8 };

constexpr uint32_t kPc = 0x1000;
constexpr int kExec = 126;
constexpr uint32_t kOneEntry = 1U << 29;  // In the stack pointer of MODE.

// a, b and c are whole register pairs. `form_e` in gcn_pkg.sv says which fields they stand for.
struct Operands {
  uint64_t a = 0, b = 0, c = 0;
  uint32_t literal = 0;
  bool scc = false;
  uint32_t mode = 0;
};

struct Effects {
  std::map<int, uint32_t> writes{};
  bool scc = false;
  uint32_t mode = 0;
  uint64_t next_pc = kPc + 4;
  bool jump = false;
  int trap = kNoTrap;
};

struct Case {
  const char* text;
  uint32_t word;
  Operands operands;
  Effects effects;
  int cycles = 1;
};

// clang-format off
const std::vector<Case> kCases = {
    // The adder.
    {"s_add_u32 s2, s4, s6", 0x80020604, {.a = 0xffffffff, .b = 1},
     {.writes = {{2, 0}}, .scc = true}},
    {"s_add_i32 s2, s4, s6", 0x81020604, {.a = 0x7fffffff, .b = 1},
     {.writes = {{2, 0x80000000}}, .scc = true}},
    {"s_subb_u32 s2, s4, s6", 0x82820604, {.a = 5, .b = 5, .scc = true},
     {.writes = {{2, 0xffffffff}}, .scc = true}},
    {"s_cmpk_lt_i32 s4, 0xffff", 0xb384ffff, {.a = 0, .scc = true}, {.scc = false}},
    {"s_cmpk_lt_u32 s4, 0xffff", 0xb684ffff, {.a = 0}, {.scc = true}},
    {"s_min_i32 s2, s4, s6", 0x83020604, {.a = 0x80000000, .b = 1},
     {.writes = {{2, 0x80000000}}, .scc = true}, 2},
    {"s_min_u32 s2, s4, s6", 0x83820604, {.a = 0x80000000, .b = 1, .scc = true},
     {.writes = {{2, 1}}}, 2},
    {"s_abs_i32 s2, s4", 0xbe823404, {.a = 0x80000000},
     {.writes = {{2, 0x80000000}}, .scc = true}, 2},
    {"s_absdiff_i32 s2, s4, s6", 0x96020604, {.a = 2, .b = 5},
     {.writes = {{2, 3}}, .scc = true}, 2},
    // The multiplier.
    {"s_mul_i32 s2, s4, s6", 0x93020604, {.a = 0x10001, .b = 0x30001},
     {.writes = {{2, 0x40001}}}, 2},
    {"s_mulk_i32 s2, 0xfffe", 0xb802fffe, {.a = 3, .scc = true},
     {.writes = {{2, 0xfffffffa}}, .scc = true}, 2},
    // Logic and operands.
    {"s_and_b32 s2, s4, s6", 0x87020604, {.a = 0xf00000001, .b = 0xf00000002, .scc = true},
     {.writes = {{2, 0}}}},
    {"s_and_b64 s[2:3], s[4:5], s[6:7]", 0x87820604, {.a = 0xf00000001, .b = 0x300000002},
     {.writes = {{2, 0}, {3, 3}}, .scc = true}},
    {"s_cselect_b32 s2, s4, s7", 0x85020704, {.a = 1, .b = 0x700000006}, {.writes = {{2, 7}}}},
    {"s_mov_b64 s[2:3], -16", 0xbe8204d0, {}, {.writes = {{2, 0xfffffff0}, {3, 0xffffffff}}}},
    {"s_mov_b64 s[2:3], -4.0", 0xbe8204f7, {}, {.writes = {{2, 0}, {3, 0xc0100000}}}},
    {"s_mov_b32 s2, 0x12345678", 0xbe8203ff, {.literal = 0x12345678},
     {.writes = {{2, 0x12345678}}, .next_pc = kPc + 8}},
    {"s_brev_b32 s2, s4", 0xbe820b04, {.a = 0xff00000003}, {.writes = {{2, 0xc0000000}}}},
    {"s_movreld_b32 s2, s4", 0xbe823004, {.a = 9, .c = 5}, {.writes = {{7, 9}}}},
    {"s_andn2_saveexec_b64 s[2:3], s[4:5]", 0xbe822704, {.a = 6, .b = 3, .c = 3},
     {.writes = {{2, 3}, {3, 0}, {kExec, 4}, {kExec + 1, 0}}, .scc = true}, 2},
    // The shifter.
    {"s_lshl_b32 s2, s4, s6", 0x8f020604, {.a = 0xf00000003, .b = 63},
     {.writes = {{2, 0x80000000}}, .scc = true}},
    {"s_lshl_b64 s[2:3], s[4:5], s6", 0x8f820604, {.a = 3, .b = 31},
     {.writes = {{2, 0x80000000}, {3, 1}}, .scc = true}, 2},
    {"s_lshr_b64 s[2:3], s[4:5], s6", 0x90820604, {.a = 1ULL << 63, .b = 63},
     {.writes = {{2, 1}, {3, 0}}, .scc = true}, 2},
    {"s_ashr_i64 s[2:3], s[4:5], s6", 0x91820604, {.a = 1ULL << 63, .b = 33},
     {.writes = {{2, 0xc0000000}, {3, 0xffffffff}}, .scc = true}, 2},
    {"s_bfe_i32 s2, s4, s6", 0x94020604, {.a = 0x0a0, .b = 0x40004},
     {.writes = {{2, 0xfffffffa}}, .scc = true}, 2},
    {"s_bfe_i32 s2, s4, s6", 0x94020604, {.a = 0xffffffff, .b = 0x00004}, {.writes = {{2, 0}}}, 2},
    {"s_bfe_i32 s2, s4, s6", 0x94020604, {.a = 0x80000000, .b = 0x8001c},
     {.writes = {{2, 0xfffffff8}}, .scc = true}, 2},
    {"s_bfm_b64 s[2:3], s4, s6", 0x92820604, {.a = 8, .b = 28},
     {.writes = {{2, 0xf0000000}, {3, 0xf}}}, 3},
    {"s_bitset0_b64 s[2:3], s4", 0xbe821c04, {.a = 0x300000003, .b = 32},
     {.writes = {{2, 3}, {3, 2}}}, 3},
    // Counts.
    {"s_bcnt0_i32_b64 s2, s[4:5]", 0xbe820e04, {.a = 0}, {.writes = {{2, 64}}, .scc = true}, 4},
    {"s_ff1_i32_b32 s2, s4", 0xbe821304, {.a = 1ULL << 32}, {.writes = {{2, 0xffffffff}}}, 2},
    {"s_ff1_i32_b64 s2, s[4:5]", 0xbe821404, {.a = 0x180000000}, {.writes = {{2, 31}}}, 4},
    {"s_flbit_i32_i64 s2, s[4:5]", 0xbe821804, {.a = 0xfffffffffffffffe}, {.writes = {{2, 63}}}, 4},
    {"s_quadmask_b64 s[2:3], s[4:5]", 0xbe822d04, {.a = 0x8000000000000010},
     {.writes = {{2, 0x8002}, {3, 0}}, .scc = true}},
    {"s_wqm_b64 s[2:3], s[4:5]", 0xbe820a04, {.a = 0x20},
     {.writes = {{2, 0xf0}, {3, 0}}, .scc = true}, 4},
    // Hardware registers.
    {"s_getreg_b32 s2, hwreg(1, 4, 4)", 0xb9021901, {.mode = 0xabc},
     {.writes = {{2, 0xb}}, .mode = 0xabc}},
    {"s_setreg_b32 hwreg(1, 20, 9), s4", 0xb9844501, {.a = 0xffffffff, .mode = 1},
     {.mode = 0x10100001}, 2},
    // Branches, forks and traps.
    {"s_cbranch_scc0 65535", 0xbf84ffff, {}, {.next_pc = kPc, .jump = true}},
    {"s_cbranch_scc1 65535", 0xbf85ffff, {}, {}},
    {"s_swappc_b64 s[2:3], s[4:5]", 0xbe822104, {.b = 0xfff00000007},
     {.writes = {{2, kPc + 4}, {3, 0}}, .next_pc = 0xff00000004, .jump = true}},
    {"s_cbranch_i_fork s[4:5], 3", 0xb8840003,
     {.a = 0x300000000, .c = 0x300000001, .mode = kOneEntry},
     {.writes = {{4, 0}, {5, 3}, {6, kPc + 16}, {7, 0}, {kExec, 1}, {kExec + 1, 0}},
      .mode = 2 * kOneEntry}, 11},
    {"s_cbranch_g_fork s[4:5], s[6:7]", 0x95800604, {.a = 6, .b = 0xfff00000007, .c = 7},
     {.writes = {{0, 6}, {1, 0}, {2, 4}, {3, 0xff}, {kExec, 1}, {kExec + 1, 0}},
      .mode = kOneEntry}, 11},
    {"s_cbranch_join s4", 0xbe803204, {.a = 5, .b = 0x80, .c = 0, .mode = kOneEntry},
     {.writes = {{kExec, 5}, {kExec + 1, 0}}, .next_pc = 0x80, .jump = true}},
    {"s_endpgm", 0xbf810000, {}, {.trap = kExit}},
    {"s_trap 1", 0xbf920001, {}, {.next_pc = kPc, .trap = kTrap}},
    {"s_lshl_b64 to an odd pair", 0x8f830604, {.a = 1}, {.next_pc = kPc, .trap = kIllegal}},
};
// clang-format on

class Bench {
 public:
  Bench() {
    unit_.rst_ni = 0;
    unit_.valid_i = 0;
    tick();
    unit_.rst_ni = 1;
  }

  // Checks the effects and the handshake, and returns the number of cycles.
  template <class Ready>
  int run(const Case& test, Ready ready) {
    offer(test);
    std::map<int, uint32_t> writes;
    for (int cycle = 1; cycle <= kCycleLimit; ++cycle) {
      unit_.ready_i = 0;
      unit_.eval();
      const auto offered = beat();
      REQUIRE_FALSE(unit_.ready_o);
      unit_.ready_i = ready();
      unit_.eval();
      REQUIRE(beat() == offered);

      const bool waits = unit_.valid_o && !unit_.ready_i;
      const bool transfers = unit_.valid_o && unit_.ready_i;
      const bool done = transfers && unit_.last_o;
      REQUIRE(bool(unit_.ready_o) == done);
      if (transfers && unit_.writes_o) {
        writes[unit_.number_o] = uint32_t(unit_.result_o);
        if (unit_.writes_pair_o) writes[unit_.number_o + 1] = uint32_t(unit_.result_o >> 32);
      }
      if (done) check(test.effects, writes);
      tick();
      if (done) return cycle;
      if (waits) REQUIRE(beat() == offered);
    }
    FAIL("the instruction does not finish");
    return 0;
  }

  void idle() {
    unit_.valid_i = 0;
    tick();
    REQUIRE_FALSE(unit_.valid_o);
  }

 private:
  static constexpr int kCycleLimit = 200;

  void offer(const Case& test) {
    unit_.valid_i = 1;
    unit_.word_i = test.word;
    unit_.literal_i = test.operands.literal;
    unit_.a_pair_i = test.operands.a;
    unit_.b_pair_i = test.operands.b;
    unit_.c_pair_i = test.operands.c;
    unit_.scc_i = test.operands.scc;
    unit_.mode_i = test.operands.mode;
    unit_.pc_i = kPc;
  }

  void check(const Effects& expected, const std::map<int, uint32_t>& writes) const {
    CHECK(writes == expected.writes);
    CHECK(bool(unit_.scc_o) == expected.scc);
    CHECK(unit_.mode_o == expected.mode);
    CHECK(unit_.trapsts_o == unit_.trapsts_i);
    CHECK(unit_.next_pc_o == expected.next_pc);
    CHECK(bool(unit_.jump_o) == expected.jump);
    CHECK(int(unit_.trap_o) == expected.trap);
  }

  using Beat = std::tuple<bool, bool, bool, int, uint64_t, bool, bool, uint32_t, uint64_t>;

  Beat beat() const {
    return {unit_.valid_o, unit_.writes_o, unit_.writes_pair_o, unit_.number_o, unit_.result_o,
            unit_.last_o,  unit_.scc_o,    unit_.mode_o,        unit_.next_pc_o};
  }

  void tick() {
    unit_.clk_i = 0;
    unit_.eval();
    unit_.clk_i = 1;
    unit_.eval();
  }

  VerilatedContext context_;
  Vgcn_execute_bench unit_{&context_};
};

}  // namespace

TEST_CASE("gcn_execute gets the corner cases right, back to back", "[gcn][units]") {
  Bench bench;
  for (const Case& test : kCases) {
    INFO(test.text);
    CHECK(bench.run(test, [] { return true; }) == test.cycles);
  }
}

TEST_CASE("gcn_execute holds its beats under back-pressure", "[gcn][units]") {
  Bench bench;
  std::mt19937 random(1);
  for (int n = 0; n < 1000; ++n) {
    const Case& test = kCases[random() % kCases.size()];
    INFO(test.text);
    bench.run(test, [&] { return random() % 3 == 0; });
    if (random() % 2 == 0) bench.idle();
  }
}
