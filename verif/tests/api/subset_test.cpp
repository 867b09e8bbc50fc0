// What a core declares to assay_add_core, tried on our own cores under other names.
#include "verif/cores/subset.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "verif/cases/runner.hpp"
#include "verif/cores/core_device.hpp"
#include "verif/lockstep/lockstep.hpp"
#include "verif/stimulus/random_test.hpp"

namespace assay {
namespace {

using Catch::Matchers::ContainsSubstring;

// A CoreType must last as long as the program.
CoreType& declare() {
  static std::deque<CoreType> types;
  CoreType& type = types.emplace_back(find_core(nullptr, "mips32-small"));
  type.name = "mine";
  return type;
}

void check_refused(const CoreType& type, const std::string& cause) {
  CHECK_THROWS_WITH(Subset(type),
                    ContainsSubstring("assay_add_core(mine): ") && ContainsSubstring(cause));
}

TEST_CASE("a subset that makes no sense is refused") {
  CoreType type = declare();
  SECTION("an unknown instruction") {
    type.instructions = "addu frob";
    check_refused(type, "frob");
  }
  SECTION("an unknown register") {
    type.absent_registers = "acc9";
    check_refused(type, "acc9");
  }
  SECTION("nothing left") {
    type.instructions = "add*";
    type.excepted = "a*";
    check_refused(type, "holds no instruction");
  }
  SECTION("a misaligned reset address") {
    type.reset_address = 0x102;
    check_refused(type, "RESET_ADDRESS 0x102");
  }
  SECTION("no way to start a test") {
    type.reset_address = 0;
    type.instructions = "addu";
    check_refused(type, "a test starts by");
  }
  SECTION("a register that cannot be loaded") {
    type.reset_address = 0;
    type.instructions = "lui ori addiu sll jr j beq mfhi";
    check_refused(type, "leave out mfhi with EXCEPT");
  }
}

TEST_CASE("without the debug port, no instruction may read bits that cannot be loaded") {
  CoreType type = declare();
  type.reset_address = 0;
  check_refused(type, "no instruction can load it");
  type.excepted = "rdhwr ll sc unit:fpu* unit:msa* unit:cop2*";
  CHECK_NOTHROW(Subset(type));
  type.isa_name = "gcn";
  type.excepted = type.absent_registers = "";
  check_refused(type, "s_getreg_b32 uses trapsts");
}

TEST_CASE("random tests keep to a subset, and pass on the core") {
  CoreType& type = declare();
  type.instructions = "mul* madd* mf* addu lui ori lw sw b*";
  type.excepted = "mulq* unit:fpu* unit:msa* unit:cop2*";
  type.absent_registers = "hi[123] lo[123] fcsr msacsr fr w* cop2r*";
  type.traps_illegal_words = false;
  const Isa& isa = type.isa();
  const auto catalog = Subset::of(type).make_catalog();
  CoreDevice core(type);
  Lockstep lockstep(core);

  std::string text;
  RunOptions options;
  options.sink = [&](const Retirement& commit) {
    text += isa.disassemble(isa.decode(commit.bits)) + "\n";
    REQUIRE(commit.trap != Trap::kIllegal);
  };
  // One test may favour a few units so much that it misses an instruction.
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    for (const Case& test : random_test(*catalog, seed, 1000)) {
      CHECK_FALSE(run_case(lockstep, test, options).failure.has_value());
    }
  }
  for (const char* used : {"madd", "mfhi", "\nlw "}) {
    INFO(used);
    CHECK(text.find(used) != std::string::npos);
  }
  for (const char* unused : {"mulq", "addiu", "$ac1"})
    CHECK(text.find(unused) == std::string::npos);
}

TEST_CASE("a program that leaves the subset is stopped before the core sees the word") {
  CoreType& type = declare();
  type.instructions = "addu";
  CoreDevice core(type);
  const Case test =
      program_case("p", assemble("p.s", "addu $2, $3, $4\nxor $2, $3, $4", type.isa()));
  core.load(test.start);
  CHECK_THROWS_WITH(core.run(10, {}), ContainsSubstring("`xor $2, $3, $4` at pc") &&
                                          ContainsSubstring("outside the subset of mine"));
}

}  // namespace
}  // namespace assay
