// Tests an execute unit against the definitions: the model gives the operands, and judges the
// result.
#include <assay/matchers.hpp>
#include <catch2/catch_test_macros.hpp>

#include "Vplanted.h"
#include "Vunit.h"

namespace {

template <class Unit>
class Bench {
 public:
  Bench() {
    tick();
    unit_.rst_ni = unit_.valid_i = unit_.ready_i = 1;
  }

  assay::Commit execute(const assay::Model& model) {
    assay::Commit commit = model.fetch();
    offer(model, commit);
    for (int cycle = 0; cycle < 100; ++cycle) {
      const bool is_last = unit_.valid_o && unit_.last_o;
      if (unit_.valid_o && unit_.writes_o) {
        commit.write_word(unit_.number_o, unit_.result_o);
        if (unit_.writes_pair_o) commit.write_word(unit_.number_o + 1, unit_.result_o >> 32);
      }
      if (is_last) take_status(model.isa(), commit);
      tick();
      if (is_last) return commit;
    }
    throw std::runtime_error("the unit does not finish");
  }

 private:
  void offer(const assay::Model& model, const assay::Commit& commit) {
    unit_.word_i = commit.code_word(0);
    unit_.literal_i = commit.code_word(1);
    unit_.pc_i = commit.pc;
    unit_.vccz_i = (model.read("vcc_lo") | model.read("vcc_hi")) == 0;
    unit_.execz_i = (model.read("exec_lo") | model.read("exec_hi")) == 0;
    unit_.scc_i = model.read("scc");
    unit_.mode_i = model.read("mode");
    unit_.trapsts_i = model.read("trapsts");
    unit_.eval();
    for (int n = 0; n < 3; ++n) {
      constexpr int kM0 = 124;  // The one register that is not half of a pair.
      const int even = unit_.source_o[n] & ~1;
      const std::uint64_t high = even == kM0 ? 0 : model.read_word(even + 1);
      unit_.pair_i[n] = (high << 32) | model.read_word(even);
    }
    unit_.eval();
  }

  void take_status(const assay::Isa& isa, assay::Commit& commit) const {
    commit.write(isa.find_register("scc"), unit_.scc_o);
    commit.write(isa.find_register("mode"), unit_.mode_o);
    commit.write(isa.find_register("trapsts"), unit_.trapsts_o);
    commit.next_pc = unit_.next_pc_o;
    commit.trap = static_cast<assay::Trap>(unit_.trap_o);
  }

  void tick() {
    for (const bool level : {false, true}) {
      unit_.clk_i = level;
      unit_.eval();
    }
  }

  Unit unit_;
};

// For the three that are left out, the core's register file adds an index to a source's number.
std::string unit_instructions() {
  std::string names;
  for (const auto& [name, unit] : assay::Isa("gcn").instructions()) {
    if (name.rfind("s_movrels", 0) != 0 && name != "s_cbranch_join") names += name + ",";
  }
  return names;
}

template <class Unit>
void run_cases(int count) {
  Bench<Unit> bench;
  assay::Generator generator("gcn", 1, unit_instructions());
  assay::Checker checker("gcn");
  for (int i = 0; i < count; ++i) {
    checker.load(generator.single());
    REQUIRE_THAT(bench.execute(checker.model()), assay::AgreesWith(checker));
  }
}

}  // namespace

TEST_CASE("the scalar unit does what the definitions say", "[unit]") { run_cases<Vunit>(10'000); }

TEST_CASE("the scalar unit carries out of an unsigned sum", "[unit]") {
  assay::Checker checker("gcn");
  assay::Model& model = checker.model();
  model.write_memory(model.pc(), {0x04, 0x06, 0x02, 0x80});  // s_add_u32 s2, s4, s6
  model.write("s4", 0xffffffff);
  model.write("s6", 3);

  const assay::Commit commit = Bench<Vunit>().execute(model);
  CHECK_THAT(commit, assay::Writes(model.isa().find_register("s2"), 2));
  CHECK_THAT(commit, assay::Writes(model.isa().find_register("scc"), 1));
  CHECK_THAT(commit, assay::AgreesWith(checker));
}

// Hidden, because it fails. Run `tests [planted]` to see the report.
TEST_CASE("a unit with a planted bug", "[.planted]") { run_cases<Vplanted>(10'000); }
