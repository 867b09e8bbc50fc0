// The MIPS decoder and execute unit on their own. No expected value here comes from the model.
#define CATCH_CONFIG_ENABLE_OPTIONAL_STRINGMAKER
#include <catch2/catch_test_macros.hpp>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "Vmips_execute_bench.h"

namespace {

enum Trap : int { kNoTrap, kIllegal, kOverflow, kAddress };

// Fields of DSPControl.
constexpr uint32_t kCarry = 1U << 13;
constexpr uint32_t kAc1Flag = 1U << 17;
constexpr uint32_t kAddFlag = 1U << 20;
constexpr uint32_t kMultiplyFlag = 1U << 21;
constexpr uint32_t kShiftFlag = 1U << 22;
constexpr uint32_t kExtractFlag = 1U << 23;

struct Insn {
  const char* text;
  uint32_t word;
};

struct Operands {
  uint32_t rs, rt;
  uint64_t acc;
  uint32_t dsp, pc, userlocal;
  bool llbit;
};

// What is left out must not happen, or must be 0.
struct Effects {
  Trap trap;
  std::optional<uint32_t> gpr;
  std::optional<uint64_t> acc;
  uint32_t dsp;
  std::optional<uint32_t> jump_to, skip_to, load_from, store_to;
  bool llbit;
};

struct Case {
  Insn insn;
  Operands operands;
  Effects effects;
  int latency = 0;
};

constexpr Insn kAdd{"add $2, $4, $5", 0x00851020};
constexpr Insn kAddqSPh{"addq_s.ph $2, $4, $5", 0x7c851390};
constexpr Insn kBltzall{"bltzall $4, -8", 0x0492fffe};
constexpr Insn kClz{"clz $2, $4", 0x70821020};
constexpr Insn kDiv{"div $0, $4, $5", 0x0085001a};
constexpr Insn kLh{"lh $2, -2($4)", 0x8482fffe};
constexpr Insn kMfhiAc1{"mfhi $2, $ac1", 0x00201010};
constexpr Insn kMovz{"movz $2, $4, $5", 0x0085100a};
constexpr Insn kMult{"mult $4, $5", 0x00850018};
constexpr Insn kMultuAc1{"multu $ac1, $4, $5", 0x00850819};
constexpr Insn kSc{"sc $5, 0($4)", 0xe0850000};
constexpr Insn kUndefined{"an undefined word", 0xffffffff};

// clang-format off
const std::vector<Case> kCases = {
    // The ALU.
    {kAdd, {.rs = 0x7fffffff, .rt = 1}, {.trap = kOverflow}},
    {kAdd, {.rs = 0xffffffff, .rt = 1}, {.gpr = 0}},
    {kAddqSPh, {.rs = 0x7fff8000, .rt = 0x0001ffff}, {.gpr = 0x7fff8000, .dsp = kAddFlag}},
    {{"subu_s.qb $2, $4, $5", 0x7c851150},
     {.rs = 0x00ff1080, .rt = 0x01011081}, {.gpr = 0x00fe0000, .dsp = kAddFlag}},
    {{"addsc $2, $4, $5", 0x7c851410}, {.rs = 0xffffffff, .rt = 1}, {.gpr = 0, .dsp = kCarry}},
    {{"addwc $2, $4, $5", 0x7c851450},
     {.rs = 0x7fffffff, .dsp = kCarry}, {.gpr = 0x80000000, .dsp = kCarry | kAddFlag}},
    {{"subqh_r.ph $2, $4, $5", 0x7c8512d8},
     {.rs = 0x7fff0000, .rt = 0x80000003}, {.gpr = 0x8000ffff}, 1},
    {{"absq_s.qb $2, $5", 0x7c051052}, {.rt = 0x80ff007f}, {.gpr = 0x7f01007f, .dsp = kAddFlag}},
    {{"cmpgdu.lt.qb $2, $4, $5", 0x7c851651},
     {.rs = 0x007f80ff, .rt = 0x01807fff}, {.gpr = 0xc, .dsp = 0x0c000000}},
    {kMovz, {.rs = 7, .rt = 0}, {.gpr = 7}},
    {kMovz, {.rs = 7, .rt = 0x80000000}, {}},

    // The shifter.
    {{"sra $2, $5, 31", 0x000517c3}, {.rt = 0x80000000}, {.gpr = 0xffffffff}},
    {{"shll_s.ph $2, $5, 2", 0x7c451313},
     {.rt = 0x2000e000}, {.gpr = 0x7fff8000, .dsp = kShiftFlag}},
    {{"shra_r.qb $2, $5, 1", 0x7c251153}, {.rt = 0x7f80ff01}, {.gpr = 0x40c00001}, 1},
    {{"ins $5, $4, 8, 12", 0x7c859a04}, {.rs = 0xfffffabc, .rt = 0x11111111}, {.gpr = 0x111abc11}},
    {{"extr_rs.w $2, $ac1, 1", 0x7c2209b8},
     {.acc = 0xffffffff}, {.gpr = 0x7fffffff, .dsp = kExtractFlag}, 1},
    {{"extpdp $2, $ac1, 7", 0x7ce20ab8},
     {.acc = 0xfabfffffff, .dsp = 35}, {.gpr = 0xab, .dsp = 27}},
    {{"shilo $ac1, -32", 0x7e000eb8}, {.acc = 0x1122334455667788}, {.acc = 0x5566778800000000}},

    // Permutations.
    {kClz, {.rs = 0}, {.gpr = 32}},
    {kClz, {.rs = 0x00010000}, {.gpr = 15}},
    {{"precrq_rs.ph.w $2, $4, $5", 0x7c851551},
     {.rs = 0x7fff8000, .rt = 0xffff8000}, {.gpr = 0x7fff0000, .dsp = kShiftFlag}, 1},
    {{"precrqu_s.qb.ph $2, $4, $5", 0x7c8513d1},
     {.rs = 0x7f817f80, .rt = 0x80000080}, {.gpr = 0xffff0001, .dsp = kShiftFlag}},
    {{"raddu.w.qb $2, $4", 0x7c801510}, {.rs = 0xffffffff}, {.gpr = 0x3fc}},

    // The multiplier.
    {kMult, {.rs = 0x80000000, .rt = 0xffffffff, .acc = 5}, {.acc = 0x80000000}, 1},
    {kMultuAc1, {.rs = 0xffffffff, .rt = 0xffffffff}, {.acc = 0xfffffffe00000001}, 1},
    {{"mulq_rs.ph $2, $4, $5", 0x7c8517d0},
     {.rs = 0x80000001, .rt = 0x80004000}, {.gpr = 0x7fff0001, .dsp = kMultiplyFlag}, 2},
    {{"mul_s.ph $2, $4, $5", 0x7c851398},
     {.rs = 0x0100ff00, .rt = 0x00800080}, {.gpr = 0x7fff8000, .dsp = kMultiplyFlag}, 1},
    {{"dpaq_s.w.ph $ac1, $4, $5", 0x7c850930},
     {.rs = 0x80008000, .rt = 0x80008000, .acc = 2}, {.acc = 0x100000000, .dsp = kAc1Flag}, 1},
    {{"dpsq_sa.l.w $ac1, $4, $5", 0x7c850b70},
     {.rs = 1, .rt = 1, .acc = 0x8000000000000001},
     {.acc = 0x8000000000000000, .dsp = kAc1Flag}, 1},

    // The divider leaves the remainder above the quotient.
    {kDiv, {.rs = 0xfffffff9, .rt = 2}, {.acc = 0xffffffff'fffffffd}, 33},
    {kDiv, {.rs = 7, .rt = 0xfffffffe}, {.acc = 0x00000001'fffffffd}, 33},
    {kDiv, {.rs = 0x80000000, .rt = 0xffffffff}, {.acc = 0x00000000'80000000}, 33},
    {{"divu $0, $4, $5", 0x0085001b},
     {.rs = 0xffffffff, .rt = 0x80000001}, {.acc = 0x7ffffffe'00000001}, 33},

    // Moves.
    {kMfhiAc1, {.acc = 0x1111111122222222}, {.gpr = 0x11111111}},
    {{"mthlip $4, $ac1", 0x7c800ff8},
     {.rs = 0x99, .acc = 0x1111111122222222, .dsp = 3}, {.acc = 0x2222222200000099, .dsp = 35}},
    {{"wrdsp $4, 9", 0x7c804cf8}, {.rs = 0xffffffff}, {.dsp = 0x00ff003f}},
    {{"rdhwr $3, $29", 0x7c03e83b}, {.userlocal = 0x12345678}, {.gpr = 0x12345678}},

    // Branches. A jump stays in the region of its delay slot.
    {kBltzall, {.rs = 0xffffffff, .pc = 0x1000}, {.gpr = 0x1008, .jump_to = 0xffc}},
    {kBltzall, {.rs = 0, .pc = 0x1000}, {.gpr = 0x1008, .skip_to = 0x1008}},
    {{"jal 64", 0x0c000010}, {.pc = 0x0ffffffc}, {.gpr = 0x10000004, .jump_to = 0x10000040}},

    // Addresses. A load passes on the old value of its destination.
    {kLh, {.rs = 0x1004, .rt = 9}, {.gpr = 9, .load_from = 0x1002}},
    {kLh, {.rs = 0x1003}, {.trap = kAddress}},
    {kSc, {.rs = 0x1000, .rt = 9, .llbit = true}, {.gpr = 1, .store_to = 0x1000}},
    {kSc, {.rs = 0x1000, .rt = 9}, {.gpr = 0}},
    {kSc, {.rs = 0x1002, .llbit = true}, {.trap = kAddress, .llbit = true}},

    // Traps that any word may take.
    {kUndefined, {}, {.trap = kIllegal}},
    {kAddqSPh, {.rs = 0x7fff, .rt = 1, .pc = 2}, {.trap = kAddress}},
};
// clang-format on

template <typename T>
std::optional<T> only_if(bool happens, T value) {
  return happens ? std::optional(value) : std::nullopt;
}

class Bench {
 public:
  Bench() { reset(); }

  void reset() {
    dut_.rst_ni = 0;
    idle();
    dut_.rst_ni = 1;
  }

  void idle() {
    dut_.valid_i = 0;
    dut_.eval();
    CHECK_FALSE(dut_.valid_o);
    tick();
  }

  // Offers the request, and waits for as many cycles as it should have no result.
  void offer(const Case& test, bool ready, int cycles) {
    dut_.valid_i = 1;
    dut_.ready_i = ready;
    dut_.insn_i = test.insn.word;
    dut_.rs_i = test.operands.rs;
    dut_.rt_i = test.operands.rt;
    dut_.acc_i = test.operands.acc;
    dut_.dspcontrol_i = test.operands.dsp;
    dut_.pc_i = test.operands.pc;
    dut_.userlocal_i = test.operands.userlocal;
    dut_.llbit_i = test.operands.llbit;
    dut_.eval();
    for (int i = 0; i < cycles; ++i) {
      REQUIRE_FALSE(dut_.valid_o);
      REQUIRE_FALSE(dut_.ready_o);
      tick();
    }
  }

  // Refuses the result for `stalls` cycles, and checks it in each of them too.
  void run(const Case& test, int stalls = 0) {
    CAPTURE(test.insn.text, test.operands.rs, test.operands.rt, stalls);
    offer(test, stalls == 0, test.latency);
    for (int left = stalls; left >= 0; --left) {
      dut_.ready_i = left == 0;
      dut_.eval();
      REQUIRE(dut_.valid_o);
      REQUIRE(dut_.ready_o == dut_.ready_i);
      check(test.effects);
      tick();
    }
  }

  bool legal_without_dsp(Insn insn) {
    dut_.insn_i = insn.word;
    dut_.eval();
    return dut_.legal_without_dsp_o;
  }

 private:
  void tick() {
    dut_.clk_i = 1;
    dut_.eval();
    dut_.clk_i = 0;
    dut_.eval();
  }

  void check(const Effects& expected) const {
    CHECK(Trap{dut_.trap_o} == expected.trap);
    CHECK(only_if(dut_.writes_gpr_o, dut_.gpr_o) == expected.gpr);
    CHECK(only_if(dut_.writes_acc_o, dut_.acc_o) == expected.acc);
    CHECK(dut_.dspcontrol_o == expected.dsp);
    CHECK(only_if(dut_.jumps_o, dut_.target_o) == expected.jump_to);
    CHECK(only_if(dut_.annuls_o, dut_.target_o) == expected.skip_to);
    CHECK(only_if(dut_.loads_o, dut_.address_o) == expected.load_from);
    CHECK(only_if(dut_.stores_o, dut_.address_o) == expected.store_to);
    CHECK((dut_.llbit_o != 0) == expected.llbit);
  }

  VerilatedContext context_;
  Vmips_execute_bench dut_{&context_};
};

}  // namespace

TEST_CASE("mips_execute gets the corner cases of each datapath right, on time", "[units][mips]") {
  Bench bench;
  for (const Case& test : kCases) bench.run(test);
}

TEST_CASE("mips_execute holds each result under back-pressure", "[units][mips]") {
  Bench bench;
  std::mt19937 random(1);
  for (const Case& first : kCases) {
    for (const Case& second : kCases) {
      bench.run(first, static_cast<int>(random() % 3));
      if (random() % 4 == 0) bench.idle();
      bench.run(second, static_cast<int>(random() % 3));
    }
  }
}

TEST_CASE("mips_execute forgets a request that reset cuts short", "[units][mips]") {
  Bench bench;
  for (const Case& test : kCases) {
    bench.offer(test, false, test.latency);
    bench.reset();
    bench.run(test);
  }
}

TEST_CASE("mips_decode without Dsp refuses the extension and its accumulators", "[units][mips]") {
  Bench bench;
  CHECK(bench.legal_without_dsp(kAdd));
  CHECK(bench.legal_without_dsp(kMult));
  CHECK(bench.legal_without_dsp(kDiv));
  CHECK(bench.legal_without_dsp({"mfhi $2", 0x00001010}));
  CHECK_FALSE(bench.legal_without_dsp(kAddqSPh));
  CHECK_FALSE(bench.legal_without_dsp(kMultuAc1));
  CHECK_FALSE(bench.legal_without_dsp(kMfhiAc1));
  CHECK_FALSE(bench.legal_without_dsp(kUndefined));
}
