// Shrinking a failure deep in a program, after system calls have changed its memory and registers.
#include "verif/shrink/shrink.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "sim/device_wrapper.hpp"
#include "verif/cases/runner.hpp"
#include "verif/regress/programs.hpp"

namespace assay {
namespace {

// The model as a core, which reports one bit of an instruction's result wrongly unless it is all 0.
class FaultyCore : public DeviceWrapper {
 public:
  FaultyCore(const Isa& isa, const Instruction& faulty) : model_(isa), faulty_(faulty) {
    wrap(model_);
  }

  Halt run(std::uint64_t limit, const RetireSink& sink) override {
    return DeviceWrapper::run(limit, [&](Retirement commit) {
      for (RegisterWrite& write : commit.writes) {
        if (isa().match(commit.bits) == &faulty_ && write.value != 0) write.value ^= 4;
      }
      sink(commit);
    });
  }

 private:
  ModelDevice model_;
  const Instruction& faulty_;
};

TEST_CASE("a failure in a glibc program shrinks to one instruction that needs no host") {
  const Isa& isa = find_isa("mips32");
  const auto elf = std::ranges::find_if(built_in_programs(), [&](const BuiltInProgram& one) {
    return one.name == "statistics" && one.isa_name == isa.name;
  });
  REQUIRE(elf != built_in_programs().end());
  const Case program = program_case("statistics", parse_elf("statistics", elf->elf, &isa));
  // The first reads what set_thread_area wrote.
  const Instruction& faulty = isa.instruction(GENERATE("rdhwr", "sqrt.d"));
  FaultyCore core(isa, faulty);
  Lockstep lockstep(core);

  const Outcome outcome = run_case(lockstep, program);
  REQUIRE(outcome.failure.has_value());
  const Repro repro = shrink(lockstep, program, outcome.failure.value()).value();
  CHECK(repro.failure.instruction == &faulty);
  ModelDevice model(isa);
  const Outcome replay = run_case(model, repro.test);
  CHECK(replay.retired == 1);
  CHECK_FALSE(replay.failure.has_value());
}

}  // namespace
}  // namespace assay
