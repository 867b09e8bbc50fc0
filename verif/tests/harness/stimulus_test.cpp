#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "golden_model/host/files.hpp"
#include "sim/simulated_core.hpp"
#include "verif/cases/runner.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/coverage/selection.hpp"
#include "verif/lockstep/lockstep.hpp"
#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/random_test.hpp"
#include "verif/stimulus/single_case.hpp"
#include "verif/stimulus/values.hpp"

namespace assay {
namespace {

std::string failure_text(Device& device, const Case& test) {
  const Outcome outcome = run_case(device, test);
  return outcome.failure ? outcome.failure->text() : "";
}

Case through_a_file(const Case& test) {
  const TemporaryFolder folder;
  write_file(folder / "case.jsonl", vector_line(test));
  Case result;
  read_vectors(folder / "case.jsonl", [&](Case& read, const std::string& /*place*/) {
    result = read;
    return true;
  });
  return result;
}

// A right core that is as unlike ours as it may be: every unspecified bit is the opposite.
class ContraryModel : public ModelDevice {
 public:
  using ModelDevice::ModelDevice;

  Halt run(std::uint64_t /*limit*/, const RetireSink& sink) override {
    const State before = state();
    Machine peek(isa());
    peek.set_state(before.registers);
    peek.set_pc(before.pc);
    const Effects effects = peek.evaluate(memory().load(before.pc, sizeof(Word))).effects;
    return ModelDevice::run(1, [&](Retirement retirement) {
      for (const WordWrite& write : effects.writes) {
        if (write.unspecified == 0) continue;
        ++contradictions;
        write_word(write.slot, read_word(write.slot) ^ write.unspecified);
        retirement.writes.push_back({isa().port_address(write.slot), read_word(write.slot)});
      }
      sink(retirement);
    });
  }

  int contradictions = 0;
};

TEST_CASE("a random test never depends on unspecified bits or forbidden inputs") {
  const Isa& isa = find_isa(GENERATE("gcn", "mips32", "mips64"));
  const Catalog catalog(isa);
  ContraryModel contrary(isa);
  Lockstep lockstep(contrary, OnForbidden::kThrow);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (const Case& test : random_test(catalog, seed, 1000))
      CHECK(failure_text(lockstep, test).empty());
  }
  CHECK(contrary.contradictions > 20);
}

TEST_CASE("a pair that must read unspecified bits is made, and passes on any right core") {
  const Isa& isa = find_isa("mips32");
  const Catalog catalog(
      isa, select_instructions(isa, std::vector<std::string>{"mtc1", "addv.w", "ori"}));
  ContraryModel contrary(isa);
  Lockstep lockstep(contrary, OnForbidden::kThrow);
  Coverage coverage(catalog);
  lockstep.checker().set_observer(&coverage);
  for (const Case& test :
       pairs_test(catalog, catalog.facts(isa.instruction("mtc1")).unit, 1).cases) {
    coverage.break_sequence();
    CHECK(failure_text(lockstep, test).empty());
  }
  CHECK(std::ranges::any_of(coverage.hits(), [&](const auto& hit) {
    return catalog.bin_name(hit.bin) == "fpu_move to msa_alu through vector, distance 1";
  }));
}

TEST_CASE("the test of an instruction has every lane of both operands at the minimum") {
  const Isa& isa = find_isa("mips32");
  const Catalog catalog(isa);
  const Stimulus stimulus = bins_test(catalog, isa.instruction("addu.ph"), GENERATE(1, 2, 3), 0);
  CHECK(std::ranges::any_of(stimulus.cases, [&](const Case& test) {
    const auto word = static_cast<std::uint32_t>(to_word(test.start.memory.front().bytes));
    return test.start.registers[(word >> 21) & 31] == 0x80008000 &&
           test.start.registers[(word >> 16) & 31] == 0x80008000;
  }));
}

TEST_CASE("the test of a vector instruction has every 64-bit lane at the minimum") {
  const Isa& isa = find_isa("mips64");
  const Catalog catalog(isa);
  const Stimulus stimulus = bins_test(catalog, isa.instruction("mulv.d"), GENERATE(1, 2, 3), 0);
  CHECK(std::ranges::any_of(stimulus.cases, [&](const Case& test) {
    const auto word = static_cast<std::uint32_t>(to_word(test.start.memory.front().bytes));
    const int ws = isa.register_numbered(64 + static_cast<int>((word >> 11) & 31)).slot;
    return test.expected->trap == Trap::kNone &&
           std::ranges::equal(std::span(test.start.registers).subspan(ws, 4),
                              std::array{0U, 1U << 31, 0U, 1U << 31});
  }));
}

TEST_CASE("instructions load every register that the family says they can") {
  const Isa& isa = find_isa(GENERATE("mips32", "mips64"));
  Random random(1);
  std::size_t loaded = 0;
  for (int trial = 0; trial < 20; ++trial) {
    std::vector<std::uint32_t> wanted = random_start(isa, random).registers;
    wanted[isa.register_named("fr").slot] = 1;
    for (const Register& reg : isa.registers) {
      INFO(reg.name);
      std::vector<Word> code;
      if (!Family::of(isa)->load_register(isa, reg, low_bits(reg.words()), wanted, code)) continue;
      Machine machine(isa);
      for (const Word word : code) {
        const Effects& effects = machine.evaluate(word).effects;
        REQUIRE((effects.trap == Trap::kNone && effects.forbidden == nullptr));
        machine.commit();
      }
      REQUIRE(std::equal(&wanted[reg.slot], &wanted[reg.slot] + reg.words(),
                         &machine.state()[reg.slot]));
      ++loaded;
    }
  }
  // All but r0, userlocal, llbit and fr.
  CHECK(loaded == 20 * (isa.registers.size() - 4));
}

TEST_CASE("random tests have traps, jumps, reloaded stores and every instruction") {
  struct Census : StepObserver {
    void observe(const Machine& /*machine*/, const Step& step, const Observation& seen) override {
      for (const auto& part : step.packet.parts()) instructions.insert(part.instruction);
      traps.insert(step.effects.trap);
      slots += step.in_delay_slot ? 1 : 0;
      for (const Load& load : seen.loads) reloads += load.address == last_store ? 1 : 0;
      last_store = step.effects.stores.empty() ? 1ULL << 63 : step.effects.stores.front().address;
    }
    std::set<const Instruction*> instructions;
    std::set<Trap> traps;
    int slots = 0;
    int reloads = 0;
    Address last_store = 0;
  } census;

  const Isa& isa = find_isa("mips32");
  const Catalog catalog(isa);
  ModelDevice model(isa);
  Lockstep lockstep(model);
  lockstep.checker().set_observer(&census);
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    std::uint64_t commits = 0;
    for (const Case& test : random_test(catalog, seed, 2000))
      commits += run_case(lockstep, test).retired;
    CHECK(commits >= 2000);
    CHECK(commits < 2050);
  }
  CHECK(census.instructions.size() == isa.instructions.size());
  for (const Trap trap :
       {Trap::kIllegal, Trap::kOverflow, Trap::kAddress, Trap::kFp, Trap::kSyscall}) {
    CHECK(census.traps.contains(trap));
  }
  CHECK(census.slots > 3000);
  CHECK(census.reloads > 50);
}

TEST_CASE("a saved random test replays cycle for cycle") {
  const Isa& isa = find_isa(GENERATE("gcn", "mips32"));
  const Catalog catalog(isa);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Case test = random_test(catalog, seed, 300).front();
    const auto cycles = [&](const Case& one) {
      SimulatedCore core(find_core(&isa));
      CHECK(failure_text(core, one).empty());
      return core.bench().cycles();
    };
    const std::uint64_t seeded = cycles(test);
    test.start.timing = test.start.timing.as_lists(seeded);
    CHECK(cycles(through_a_file(test)) == seeded);
  }
}

TEST_CASE("a core that starts at a misaligned pc traps and changes nothing") {
  const Isa& isa = find_isa(GENERATE("gcn", "mips32"));
  const Catalog catalog(isa);
  SimulatedCore core(find_core(&isa));
  Lockstep lockstep(core);
  const Stimulus stimulus = misaligned_pc_test(catalog, 1, 20);
  REQUIRE(stimulus.cases.size() == 20);
  for (const Case& test : stimulus.cases) {
    const Case saved = through_a_file(test);
    CHECK_FALSE(isa.is_aligned(saved.start.pc));
    CHECK(saved.expected->trap == Trap::kAddress);
    CHECK(failure_text(lockstep, saved).empty());
  }
}

TEST_CASE("packets and wide registers go through stimulus, vectors and the checker") {
  const Isa& isa = find_isa("toy");
  const Catalog catalog(isa);
  Random random(1);
  SingleCases cases(catalog, random);
  ModelDevice model(isa);
  Lockstep lockstep(model);
  for (const Instruction& instruction : isa.instructions) {
    const Case test = cases.next(instruction);
    const Case read = through_a_file(test);
    CHECK(read.start.registers == test.start.registers);
    CHECK(read.expected->registers == test.expected->registers);
    CHECK(failure_text(lockstep, read).empty());
  }
}

TEST_CASE("Z3 agrees with the model about every bin of a sample of instructions") {
  const auto [name, with_unreachable_bins] =
      GENERATE(table<std::string, std::string>({{"gcn", "s_bfe_u32"}, {"mips32", "absq_s.ph"}}));
  const Isa& isa = find_isa(name);
  const Catalog catalog(isa);
  Random random(1);
  SingleCases cases(catalog, random);
  const int stride = isa.instructions.size() < 300 ? 13 : 37;
  int reached = 0;
  int unreachable = 0;
  for (const Instruction& instruction : isa.instructions) {
    if (instruction.index % stride != 0 && instruction.name != with_unreachable_bins) continue;
    const InstructionFacts& facts = catalog.facts(instruction);
    // To Z3 a floating-point result is any value, so its operands need not reach the bin.
    const bool is_exact = !facts.spec.graph.has(Op::kFloat);
    Coverage drawn(catalog);
    for (int draw = 0; draw < 2000; ++draw)
      drawn.observe(cases.machine(), cases.draw(instruction), cases.seen());

    Solver solver(catalog, instruction);
    for (int bin = 0; bin < std::ssize(facts.spec.bins); ++bin) {
      INFO(catalog.bin_name(facts.first_bin + bin));
      const Solver::Answer answer = solver.reach(bin, Solver::Effort::kQuick);
      if (answer.verdict == Solver::Verdict::kUnreachable) {
        ++unreachable;
        CHECK_FALSE(drawn.is_hit(facts.first_bin + bin));
      } else if (answer.verdict == Solver::Verdict::kReached && is_exact) {
        ++reached;
        Machine machine(isa);
        for (const auto& [slot, value] : answer.registers) machine.set_word(slot, value);
        Observation seen;
        Coverage witnessed(catalog);
        witnessed.observe(machine, machine.evaluate(answer.word, &seen), seen);
        CHECK(witnessed.is_hit(facts.first_bin + bin));
      }
    }
  }
  CHECK(reached > 300);
  CHECK(unreachable > 0);
}

TEST_CASE("a result that goes to r0 covers nothing but the operand's form") {
  const Isa& isa = find_isa("mips32");
  const std::vector<std::string> only{"addq_s.ph"};
  const Catalog catalog(isa, select_instructions(isa, only));
  const auto names_hit = [&](std::uint64_t destination) {
    Machine machine(isa);
    Observation seen;
    Coverage coverage(catalog);
    const Word word = isa.instruction("addq_s.ph").encode({4, 5, destination});
    coverage.observe(machine, machine.evaluate(word, &seen), seen);
    std::set<std::string> names;
    for (const auto& hit : coverage.hits()) names.insert(catalog.bin_name(hit.bin));
    return names;
  };
  CHECK(names_hit(2).contains("addq_s.ph: saturation, lane 0: inside"));
  CHECK_FALSE(names_hit(0).contains("addq_s.ph: saturation, lane 0: inside"));
  CHECK(names_hit(0).contains("addq_s.ph: operand form rd: $0"));
}

TEST_CASE("an instruction that faults covers nothing that comes after the fault") {
  const Isa& isa = find_isa("mips32");
  const Catalog catalog(isa, select_instructions(isa, std::vector<std::string>{"adds_s.h"}));
  const auto hits_saturation = [&](std::uint32_t fr) {
    Machine machine(isa);
    machine.set_word(isa.register_named("fr").slot, fr);
    Observation seen;
    Coverage coverage(catalog);
    coverage.observe(machine, machine.evaluate(isa.instruction("adds_s.h").match, &seen), seen);
    return std::ranges::any_of(coverage.hits(), [&](const auto& hit) {
      return catalog.bin_name(hit.bin) == "adds_s.h: saturation, lane 0: inside";
    });
  };
  CHECK(hits_saturation(1));
  CHECK_FALSE(hits_saturation(0));
}

TEST_CASE("a pair counts at its distance, unless a later write comes between") {
  const Isa& isa = find_isa("mips32");
  const Catalog catalog(isa);
  const Word produce = isa.instruction("sll").encode({1, 2, 3});
  const Word overwrite = isa.instruction("lui").encode({2, 1});
  const Word other = isa.instruction("lui").encode({9, 1});
  const Word consume = isa.instruction("clz").encode({2, 3});
  const auto pairs_hit = [&](std::initializer_list<Word> words) {
    Machine machine(isa);
    Observation seen;
    Coverage coverage(catalog);
    for (const Word word : words) {
      coverage.observe(machine, machine.evaluate(word, &seen), seen);
      machine.commit();
    }
    std::vector<std::string> names;
    for (const auto& hit : coverage.hits()) {
      if (hit.bin >= catalog.first_pair_bin()) names.push_back(catalog.bin_name(hit.bin));
    }
    return names;
  };
  using Names = std::vector<std::string>;
  CHECK(pairs_hit({produce, other, consume}) == Names{"shift to bits through gpr, distance 2"});
  CHECK(pairs_hit({produce, overwrite, consume}) == Names{"alu to bits through gpr, distance 1"});
  CHECK(pairs_hit({produce, other, other, other, consume}).empty());
}

}  // namespace
}  // namespace assay
