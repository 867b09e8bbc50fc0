#include "verif/crosscheck/crosscheck.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdlib>

#include "golden_model/host/files.hpp"
#include "sim/model_device.hpp"
#include "verif/cases/runner.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/coverage/selection.hpp"

namespace assay {
namespace {

using Catch::Matchers::ContainsSubstring;
using Checker = Tally (*)(const Crosscheck&);

Tally check(Checker checker, const Isa& isa, std::uint64_t count,
            const std::vector<std::string>& patterns = {}, std::uint64_t seed = 1) {
  const Catalog catalog(isa, select_instructions(isa, patterns));
  return checker({catalog, find_judge(isa), seed, count});
}

[[maybe_unused]] Tally own_check(std::string_view subject, const Isa& isa, std::uint64_t count,
                                 const std::vector<std::string>& patterns = {},
                                 std::uint64_t seed = 1) {
  const auto found = std::ranges::find(find_judge(isa).own_checks, subject, &OwnCheck::subject);
  return check(found->run, isa, count, patterns, seed);
}

void require_clean(const Tally& tally) {
  INFO((tally.reports.empty() ? "" : tally.reports.begin()->second));
  CHECK(tally.passed());
  CHECK(tally.unjudged.empty());
}

// A long run may meet nothing but known faults in an instruction, so those get a run of their own.
void require_all_judged(Checker checker, const Isa& isa, std::uint64_t count) {
  const Tally tally = check(checker, isa, count);
  INFO((tally.reports.empty() ? "" : tally.reports.begin()->second));
  CHECK(tally.passed());
  const auto emulator = checker == check_results ? find_judge(isa).make_emulator(isa) : nullptr;
  for (const auto& [reason, names] : tally.unjudged) {
    for (const std::string_view name : names) {
      if (emulator != nullptr && !emulator->knows(isa.instruction(name))) continue;
      // QEMU has no coprocessor 2, and LLVM lacks three MIPS instructions.
      const bool is_beyond_judge = checker == check_results
                                       ? isa.instruction(name).unit.starts_with("cop2")
                                       : name == "mfhc2" || name == "mthc2" || name == "prefx";
      if (!is_beyond_judge) require_clean(check(checker, isa, 50, {std::string(name)}));
    }
  }
}

// A copy of an ISA's tables, to plant a mistake in.
class Mistaken {
 public:
  explicit Mistaken(std::string_view name)
      : right_(find_isa(name)),
        instructions_(right_.instructions.begin(), right_.instructions.end()),
        bodies_(right_.probed_bodies, right_.probed_bodies + instructions_.size()) {}

  Instruction& operator[](std::string_view name) {
    return instructions_[right_.instruction(name).index];
  }

  void borrow_body(std::string_view name, std::string_view lender) {
    bodies_[(*this)[name].index] = bodies_[(*this)[lender].index];
  }

  // The instruction's last operand then refuses the codes below `limit`.
  void refuse_codes(std::string_view name, int limit) {
    Instruction& instruction = (*this)[name];
    operands_.assign(instruction.operands.begin(), instruction.operands.end());
    type_ = *operands_.back().type;
    choices_.assign(type_.choices.begin(), type_.choices.end());
    for (int code = 0; code < limit; ++code) choices_.at(code).form = -1;
    type_.choices = choices_;
    operands_.back().type = &type_;
    instruction.operands = operands_;
    instruction.always_legal = false;
  }

  // Call it once, after the mistakes.
  const Isa& isa() {
    IsaTables tables = static_cast<const IsaTables&>(right_);
    tables.instructions = instructions_;
    tables.probed_bodies = bodies_.data();
    return isa_.emplace(tables);
  }

 private:
  const Isa& right_;
  std::vector<Instruction> instructions_;
  std::vector<Body> bodies_;
  std::vector<Operand> operands_;
  OperandType type_{};
  std::vector<Choice> choices_;
  std::optional<Isa> isa_;
};

// For its lifetime, the only tool on PATH is this script.
class FakeTool {
 public:
  FakeTool(const std::string& name, const std::string& script) : path_(std::getenv("PATH")) {
    write_file(folder_ / name, "#!/bin/sh\n" + script + "\n");
    std::filesystem::permissions(folder_ / name, std::filesystem::perms::owner_all);
    setenv("PATH", (folder_ / "").c_str(), 1);
  }
  ~FakeTool() { setenv("PATH", path_.c_str(), 1); }

 private:
  TemporaryFolder folder_;
  std::string path_;
};

TEST_CASE("the judges agree with every instruction of every ISA") {
  for (const Isa* isa : all_isas()) {
    INFO(isa->name);
    if (find_judge(*isa).make_emulator) require_all_judged(check_results, *isa, 6000);
    const std::vector<OwnCheck>& own_checks = find_judge(*isa).own_checks;
    for (const OwnCheck& own : own_checks) require_all_judged(own.run, *isa, 4000);
    if (!own_checks.empty()) continue;
    require_all_judged(check_legal_words, *isa, 4000);
    const Tally illegal = check(check_illegal_words, *isa, 4000);
    require_clean(illegal);
    CHECK(!illegal.out_of_scope.empty());
  }
}

TEST_CASE("a short run names the instructions that it did not judge") {
  const Isa& isa = *all_isas().front();
  const std::vector<OwnCheck>& own_checks = find_judge(isa).own_checks;
  const Tally tally = check(own_checks.empty() ? check_legal_words : own_checks[0].run, isa, 10);
  CHECK(tally.unjudged.at("the run was too short").size() == isa.instructions.size() - 10);
}

TEST_CASE("an assembler that is missing, crashes or says nothing is an error") {
  const Isa& isa = *all_isas().front();
  const auto error_with = [&](const std::string& name, const std::string& script,
                              const std::string& message) {
    const FakeTool tool(name, script);
    CHECK_THROWS_WITH(check(check_legal_words, isa, 10), ContainsSubstring(message));
    CHECK_THROWS_AS(check(check_illegal_words, isa, 10), InputError);
  };
  error_with("other", "", "cannot run this tool");
  error_with(llvm_tool("llvm-mc"), "exit 139", "crashed");
  error_with(llvm_tool("llvm-mc"), "exit 0", "did not answer");
}

#ifdef ASSAY_HAS_mips32

TEST_CASE("QEMU's rare miss of an underflow in fexdo.h is known") {
  const Tally tally = check(check_results, find_isa("mips32"), 1000, {"fexdo.h"});
  require_clean(tally);
  CHECK(tally.known.contains("QEMU misses an enabled underflow to an exact 16-bit float"));
}

TEST_CASE("an emulator that is missing or stops early is an error") {
  const auto error_with = [&](const std::string& name, const std::string& message) {
    const FakeTool tool(name, "exit 0");
    CHECK_THROWS_WITH(check(check_results, find_isa("mips32"), 10), ContainsSubstring(message));
  };
  error_with("other", "cannot run this tool");
  error_with("qemu-mipsel", "after 0 of ");
}

TEST_CASE("QEMU catches each kind of wrong result") {
  struct Mistake {
    std::string name, lender, subject;
  };
  const std::vector<Mistake> mistakes{{"xor", "or", ": QEMU 0x"},
                                      {"madd", "maddu", "  hi"},
                                      {"cmp.lt.ph", "cmp.le.ph", "field ccond"},
                                      {"swl", "swr", "byte at"},
                                      {"blez", "bgtz", "pc: QEMU"},
                                      {"beql", "beq", ": QEMU 0x"},  // The slot's result.
                                      {"add", "addu", "trap: QEMU overflow, model none"},
                                      {"tge", "tlt", "trap: QEMU"},
                                      {"adds_s.h", "adds_u.h", "  w"},
                                      {"st.w", "st.h", "QEMU"},
                                      {"fceq.w", "fseq.w", "msacsr"},
                                      {"c.eq.d", "c.seq.d", "fcsr"},
                                      {"mthc1", "mtc1", "  w"}};
  for (const auto& [name, lender, subject] : mistakes) {
    INFO(name);
    Mistaken mistaken("mips32");
    mistaken.borrow_body(name, lender);
    const Tally tally = check(check_results, mistaken.isa(), 200, {name});
    CHECK(!tally.passed());
    CHECK_THAT(tally.reports.at(name), ContainsSubstring(subject));
  }
}

TEST_CASE("the vector of a disagreement passes on the right model") {
  std::string report;
  {
    Mistaken mistaken("mips32");
    mistaken.borrow_body("swl", "swr");
    report = check(check_results, mistaken.isa(), 20, {"swl"}).reports.at("swl");
  }
  const TemporaryFolder folder;
  write_file(folder / "case.jsonl", report.substr(report.find("\n{") + 1));
  read_vectors(folder / "case.jsonl", [](Case& test, const std::string&) {
    ModelDevice model(*test.isa);
    CHECK(!run_case(model, test).failure);
    return true;
  });
}

TEST_CASE("a known fault does not hide a mistake in the same instruction") {
  Mistaken mistaken("mips32");
  mistaken.borrow_body("maq_sa.w.phl", "maq_sa.w.phr");
  const Tally tally = check(check_results, mistaken.isa(), 300, {"maq_sa.w.phl"});
  CHECK(!tally.known.empty());
  CHECK(!tally.passed());
}

TEST_CASE("LLVM catches swapped MIPS opcodes") {
  Mistaken mistaken("mips32");
  std::swap(mistaken["bltz"].match, mistaken["bgez"].match);
  const Tally tally = check(check_legal_words, mistaken.isa(), 100, {"unit:branch"});
  CHECK(tally.reports.size() == 2);
  CHECK_THAT(tally.reports.at("bltz"), ContainsSubstring("LLVM's text `bgez"));
}

TEST_CASE("LLVM catches a MIPS instruction that we wrongly call illegal") {
  Mistaken mistaken("mips32");
  mistaken["sltiu"].match = Word{0b011000} << 26;
  const Tally tally = check(check_illegal_words, mistaken.isa(), 4000);
  CHECK(!tally.passed());
  CHECK(tally.reports.contains("sltiu"));
}

#endif
#ifdef ASSAY_HAS_mips64

TEST_CASE("QEMU catches wrong results in the upper halves of 64-bit registers") {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"lwu", "lw"}, {"dmultu", "dmult"}, {"copy_u.w", "copy_s.w"}};
  for (const auto& [name, lender] : mistakes) {
    INFO(name);
    Mistaken mistaken("mips64");
    mistaken.borrow_body(name, lender);
    const Tally tally = check(check_results, mistaken.isa(), 100, {name});
    CHECK(!tally.passed());
    CHECK_THAT(tally.reports.at(name), ContainsSubstring("[63:32]: QEMU"));
  }
}

#endif
#ifdef ASSAY_HAS_gcn

TEST_CASE("every SOPK instruction of GFX7 round-trips") {
  const Isa& isa = find_isa("gcn");
  std::vector<std::string> sopk;
  for (const Instruction& instruction : isa.instructions) {
    const auto top = static_cast<std::uint32_t>(instruction.match) >> 23;
    if (top >> 5 == 0b1011 && top % 32 < 29) sopk.emplace_back(instruction.name);
  }
  REQUIRE(sopk.size() == 20);
  const Tally tally = check(check_legal_words, isa, 4000, sopk);
  require_clean(tally);
  CHECK(tally.agreed == 4000);
}

TEST_CASE("LLVM catches swapped GCN opcodes") {
  Mistaken mistaken("gcn");
  std::swap(mistaken["s_addk_i32"].match, mistaken["s_mulk_i32"].match);
  const Tally tally = check(check_legal_words, mistaken.isa(), 1000);
  CHECK(tally.reports.size() == 2);
  CHECK_THAT(tally.reports.at("s_addk_i32"), ContainsSubstring("assembles to"));
}

TEST_CASE("LLVM catches a GCN opcode that we wrongly call illegal") {
  Mistaken mistaken("gcn");
  mistaken["s_cmpk_lg_i32"].match = Word{0b1011'11100} << 23;
  const Tally tally = check(check_illegal_words, mistaken.isa(), 4000);
  CHECK(!tally.passed());
  CHECK(tally.reports.contains("s_cmpk_lg_i32"));
}

TEST_CASE("LLVM catches a GCN operand that we wrongly refuse") {
  // GFX10 has no such instruction, so only our own spelling can show this.
  Mistaken mistaken("gcn");
  mistaken.refuse_codes("s_setvskip", 64);
  const Tally tally = check(check_illegal_words, mistaken.isa(), 4000);
  CHECK(!tally.passed());
  CHECK(tally.reports.contains("s_setvskip"));
}

#endif

#ifdef ASSAY_HAS_hexagon

TEST_CASE("QEMU catches wrong Hexagon registers, stores, jumps and vectors") {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"A2_addsat", "A2_add"},
      {"S2_storerh_io", "S2_storerf_io"},
      {"J2_jumprt", "J2_jumprf"},
      {"V6_vaddh", "V6_vsubh"}};
  for (const auto& [name, lender] : mistakes) {
    INFO(name);
    Mistaken mistaken("hexagon");
    mistaken.borrow_body(name, lender);
    CHECK(check(check_results, mistaken.isa(), 20, {name}).reports.contains(name));
  }
}

TEST_CASE("the rare faults of Hexagon's judges are known") {
  const Isa& isa = find_isa("hexagon");
  require_clean(check(check_results, isa, 500, {"J4_cmpgt_?p0_jump*", "C2_cmpeqp"}));

  const Tally illegal = own_check("illegal words", isa, 150'000, {}, 7);
  require_clean(illegal);
  CHECK(illegal.out_of_scope.contains("memcpy"));
  CHECK(illegal.known.contains("LLVM reads half of a vector pair as a scalar's new value"));
}

TEST_CASE("LLVM catches swapped Hexagon opcodes") {
  Mistaken mistaken("hexagon");
  std::swap(mistaken["A2_and"].match, mistaken["A2_or"].match);
  const Isa& isa = mistaken.isa();
  CHECK(check(find_judge(isa).own_checks[0].run, isa, 30, {"A2_and", "A2_or"}).reports.size() == 2);
}

#endif
#ifdef ASSAY_HAS_hexagon_hvx64

TEST_CASE("the rare packet whose producer llvm-mc mistakes is known") {
  const Tally tally = own_check("legal packets", find_isa("hexagon-hvx64"), 20'000, {}, 13);
  require_clean(tally);
  CHECK(tally.known.contains("LLVM takes a .tmp load for the producer of a new vector"));
}

TEST_CASE("the rare packets that llvm-mc should have refused are known") {
  const Isa& isa = find_isa("hexagon-hvx64");
  for (const auto& [seed, fault] :
       {std::pair{3, "LLVM does not see the predicates in c5:4"},
        std::pair{4, "LLVM leaves an extender before a half whose 1 or -1 is implied"}}) {
    const Tally tally = own_check("assembled packets", isa, 20'000, {}, seed);
    require_clean(tally);
    CHECK(tally.known.contains(fault));
  }
}

#endif
#ifdef ASSAY_HAS_ia64

TEST_CASE("binutils catch swapped IA-64 opcodes, and a bit that is not blank") {
  Mistaken mistaken("ia64");
  std::swap(mistaken["ld2"].match, mistaken["ld4"].match);
  mistaken["movl"].mask &= ~(Word{1} << 20);
  const Tally tally = own_check("legal words", mistaken.isa(), 3000);
  CHECK(tally.reports.size() == 3);
  CHECK_THAT(tally.reports.at("ld2"), ContainsSubstring("objdump reads"));
  CHECK(tally.reports.contains("movl"));
}

TEST_CASE("objdump catches an IA-64 form that we wrongly call illegal") {
  Mistaken mistaken("ia64");
  mistaken["add"].mask |= Word{1} << 36;
  const Tally tally = own_check("illegal words", mistaken.isa(), 40'000);
  CHECK(!tally.passed());
  CHECK(tally.reports.contains("add"));
}

TEST_CASE("a stop stands between an alloc and a loop branch or a move of the stack engine") {
  require_clean(
      own_check("random groups", find_isa("ia64"), 20'000,
                {"alloc", "br.cexit", "br.wtop", "mov.m/*-ar.bsp*", "mov.m/*-ar.rnat*", "add"}));
}

TEST_CASE("GNU as catches random groups that break a dependence rule") {
  // The text then has a write that stimulus does not know of.
  Mistaken mistaken("ia64");
  mistaken["xor"].mnemonic = "mov r2 = 1 //";
  const Tally tally = own_check("random groups", mistaken.isa(), 2000, {"xor", "add"});
  REQUIRE(!tally.reports.empty());
  CHECK_THAT(tally.reports.begin()->second, ContainsSubstring("violates"));
}

#endif

}  // namespace
}  // namespace assay
