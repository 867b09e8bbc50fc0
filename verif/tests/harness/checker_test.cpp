#include "verif/lockstep/checker.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "verif/cases/case.hpp"

namespace assay {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr Address kPc = kDefaultCodeAddress;
constexpr std::uint16_t kHi0 = 36;
constexpr std::uint16_t kDspControl = 40;

// A checker before some MIPS code, and the commit that a right core would give for its first word.
class Bench {
 public:
  Bench(std::string_view source, std::initializer_list<std::pair<int, std::uint32_t>> registers)
      : start_(program_case("test", assemble("test.s", source, isa_)).start) {
    const Bytes code = Machine(isa_, start_.make_memory()).memory().read(start_.pc, 16);
    start_.pc = kPc;
    start_.memory = {{kPc, code}};
    for (const auto& [slot, value] : registers) start_.registers[slot] = value;
    checker.load(start_);
    Machine machine = make_machine(isa_, start_);
    describe_commit(machine, machine.step(), right);
  }

  // The report, or nothing if the commit passes.
  std::string verdict(const Retirement& commit) {
    checker.load(start_);
    try {
      checker.check(commit);
      return "";
    } catch (const CheckFailed& failed) {
      return failed.failure.text();
    }
  }

  std::string with_writes(std::vector<RegisterWrite> writes) {
    Retirement commit = right;
    commit.writes = std::move(writes);
    return verdict(commit);
  }

  std::string with_stores(std::vector<Store> stores) {
    Retirement commit = right;
    commit.stores = std::move(stores);
    return verdict(commit);
  }

 private:
  const Isa& isa_ = find_isa("mips32");
  Start start_;

 public:
  Checker checker{isa_};
  Retirement right;
};

TEST_CASE("register writes compare by their net effect") {
  Bench bench("addu $2, $4, $5", {{4, 1}, {5, 2}});
  CHECK(bench.with_writes({{2, 3}}).empty());
  CHECK(bench.with_writes({{2, 9}, {2, 3}}).empty());
  CHECK(bench.with_writes({{4, 1}, {2, 3}, {0, 0}}).empty());

  CHECK_THAT(bench.with_writes({{2, 3}, {2, 9}}),
             ContainsSubstring("r2: rtl 0x00000009, model 0x00000003"));
  CHECK_THAT(bench.with_writes({}), ContainsSubstring("r2: rtl 0x00000000 (not written)"));
  CHECK_THAT(bench.with_writes({{2, 3}, {7, 1}}),
             ContainsSubstring("model 0x00000000 (not written)"));
  CHECK_THAT(bench.with_writes({{2, 3}, {0, 3}}), ContainsSubstring("r0: rtl 0x00000003"));
  CHECK_THAT(bench.with_writes({{2, 3}, {999, 0}}), ContainsSubstring("absent register 0x03e7"));
}

TEST_CASE("the words of a commit may come in any order, and each must be there") {
  constexpr std::uint16_t kLo0 = 32;
  Bench bench("mult $4, $5", {{4, 0x10000}, {5, 0x10003}});
  CHECK(bench.with_writes({{kLo0, 0x30000}, {kHi0, 1}}).empty());
  CHECK(bench.with_writes({{kHi0, 1}, {kLo0, 0x30000}}).empty());

  CHECK_THAT(bench.with_writes({{kHi0, 0x30000}, {kLo0, 1}}), ContainsSubstring("hi0: rtl"));
  CHECK_THAT(bench.with_writes({{kHi0, 1}, {kHi0, 1}}), ContainsSubstring("lo0: rtl"));
}

TEST_CASE("every part of a commit is compared") {
  Bench bench("addu $2, $4, $5", {});
  const auto changed = [&](auto member, auto value) {
    Retirement commit = bench.right;
    commit.*member = value;
    return bench.verdict(commit);
  };
  CHECK_THAT(changed(&Retirement::pc, kPc + 4), ContainsSubstring("pc: rtl 0x00010004"));
  CHECK_THAT(changed(&Retirement::next_pc, kPc), ContainsSubstring("next pc: rtl 0x00010000"));
  CHECK_THAT(changed(&Retirement::trap, Trap::kBreak),
             ContainsSubstring("trap: rtl break, model none"));
  CHECK_THAT(changed(&Retirement::bits, bench.right.bits ^ 1),
             ContainsSubstring("instruction bits"));
  CHECK(changed(&Retirement::bits, bench.right.bits | (Word{1} << 32)).empty());
}

TEST_CASE("stores compare byte by byte") {
  Bench bench("sw $5, 0($4)", {{4, 0x100}, {5, 0x11220044}});
  CHECK(bench.with_stores({{0x102, 2, 0x1122}, {0x100, 1, 0x44}}).empty());
  CHECK_THAT(bench.with_stores({{0x100, 2, 0x44}}),
             ContainsSubstring("byte at 0x00000103: rtl 0x00 (not written), model 0x11"));
  CHECK_THAT(bench.with_stores({{0x100, 8, 0x0511220044}}),
             ContainsSubstring("byte at 0x00000104"));
}

TEST_CASE("the model takes the core's value for bits that are unspecified") {
  Bench bench("mul $2, $4, $5", {{4, 6}, {5, 7}});
  CHECK(bench.with_writes({{2, 42}, {kHi0, 0xdead}}).empty());
  CHECK(bench.checker.machine().state()[kHi0] == 0xdead);
  CHECK_FALSE(bench.with_writes({{2, 42}, {kHi0 + 1, 0xdead}}).empty());
}

TEST_CASE("a mismatch names the lane, the field, the operands and the definition") {
  Bench bench("addq_s.ph $2, $4, $5", {{4, 0x7fff0001}, {5, 0x00010001}});
  const std::string report = bench.with_writes({{2, 0x80000002}, {kDspControl, 0}});
  CHECK_THAT(report,
             ContainsSubstring("mismatch at instruction 1, pc 0x00010000: addq_s.ph $2, $4, $5"));
  CHECK_THAT(report, ContainsSubstring("lane 1 (bits 31:16): rtl 0x8000, model 0x7fff"));
  CHECK_THAT(report, !ContainsSubstring("lane 0"));
  CHECK_THAT(report, ContainsSubstring("field ouflag: rtl 0x00, model 0x10"));
  CHECK_THAT(report, ContainsSubstring("r4 = 0x7fff0001, r5 = 0x00010001"));
  CHECK_THAT(report, ContainsSubstring("golden_model/isa/mips/dsp_arithmetic.td:"));
  CHECK_THAT(report, ContainsSubstring("saturation, lane 1: above"));
}

TEST_CASE("the final state shows a write that no commit reported") {
  Bench bench("nop", {});
  const Machine& machine = bench.checker.machine();
  State state{machine.pc(), machine.state()};
  CHECK_NOTHROW(bench.checker.check_state(state));
  state.registers[9] = 1;
  CHECK_THROWS_AS(bench.checker.check_state(state), CheckFailed);

  Memory memory;
  memory.write(kPc, machine.memory().read(kPc, 16));
  CHECK_NOTHROW(bench.checker.check_memory(memory));
  memory.store(0x5000, 1, 1);
  CHECK_THROWS_AS(bench.checker.check_memory(memory), CheckFailed);
}

}  // namespace
}  // namespace assay
