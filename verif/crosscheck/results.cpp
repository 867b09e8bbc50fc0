// Runs single instructions on the model and on an emulator, and compares all that they leave.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "sim/model_device.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/crosscheck/rounds.hpp"
#include "verif/lockstep/explain.hpp"
#include "verif/stimulus/family.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay {
namespace {

using In = Difference::In;
using Reached = Rounds::Reached;

constexpr int kMostJudgeDraws = 1000;

// What the model does on its way through a case.
struct Replay {
  std::vector<Packet> packets;
  std::vector<std::uint32_t> before_last;
  std::set<int> read;
  std::set<int> written;
  std::vector<Load> loads;

  explicit Replay(const Case& test) {
    Machine machine = make_machine(*test.isa, test.start);
    Observation seen;
    for (bool goes_on = true; goes_on;) {
      before_last = machine.state();
      const Step& step = machine.evaluate(&seen);
      packets.push_back(step.packet);
      for (const WordRead& word : seen.reads) read.insert(word.slot);
      for (const WordWrite& word : step.effects.writes) written.insert(word.slot);
      loads.insert(loads.end(), seen.loads.begin(), seen.loads.end());
      goes_on = step.effects.flow == Flow::kJumpAfterSlot;
      machine.commit();
    }
  }
};

// Zeros would hide a register that the definition forgets to read or to clear.
void scramble_unused_registers(Case& test, Random& random) {
  const Replay replay(test);
  const Family* family = Family::of(*test.isa);
  for (int slot = 0; slot < test.isa->slots(); ++slot) {
    if (test.isa->exists(slot) == 0) continue;
    if (replay.read.contains(slot) || replay.written.contains(slot)) continue;
    auto value = static_cast<std::uint32_t>(random.next());
    if (family != nullptr) value = family->steer(*test.isa, slot, value, random);
    test.start.registers[slot] = test.expected->registers[slot] = value & test.isa->exists(slot);
  }
}

bool is_reported(const Isa& isa, int slot) {
  return isa.register_at(slot) != nullptr && !isa.register_at(slot)->internal;
}

void compare_memory(const Case& test, const Ending& ending, std::vector<Difference>& differences) {
  if (test.expected->memory.empty() && ending.memory.empty()) return;
  Memory ours = test.start.make_memory();
  Memory theirs = test.start.make_memory();
  for (const Segment& segment : test.expected->memory) ours.write(segment.address, segment.bytes);
  for (const Segment& segment : ending.memory) theirs.write(segment.address, segment.bytes);
  while (const auto address = ours.first_difference(theirs)) {
    differences.push_back({In::kMemory, *address,
                           static_cast<std::uint64_t>(ours.load(*address, 1)),
                           static_cast<std::uint64_t>(theirs.load(*address, 1))});
    ours.store(*address, 1, theirs.load(*address, 1));
  }
}

std::vector<Difference> compare(const Case& test, const Ending& ending) {
  const Expected& expected = *test.expected;
  std::vector<Difference> differences;
  if (ending.trap != expected.trap) {
    differences.push_back({In::kTrap, 0, static_cast<std::uint64_t>(expected.trap),
                           static_cast<std::uint64_t>(ending.trap)});
  }
  if (ending.state.pc != expected.pc) {
    differences.push_back({In::kPc, 0, expected.pc.value(), ending.state.pc});
  }
  for (int slot = 0; slot < test.isa->slots(); ++slot) {
    const std::uint32_t ours = expected.registers[slot];
    const std::uint32_t theirs = ending.state.registers[slot];
    if (((ours ^ theirs) & ~expected.ignored[slot]) != 0 && is_reported(*test.isa, slot)) {
      differences.push_back({In::kRegister, static_cast<Address>(slot), ours, theirs});
    }
  }
  compare_memory(test, ending, differences);
  return differences;
}

std::string describe_inputs(const Case& test, const Replay& replay) {
  const Isa& isa = *test.isa;
  std::vector<std::string> inputs{"pc = " + address_text(isa, test.start.pc)};
  for (const int slot : replay.read) {
    inputs.push_back(
        fmt::format("{} = {:#010x}", slot_name(isa, slot), test.start.registers[slot]));
  }
  const Memory memory = test.start.make_memory();
  for (const Load& load : replay.loads) {
    inputs.push_back(fmt::format("[{}] = {:#x}", address_text(isa, load.address),
                                 memory.load(load.address, load.bytes)));
  }
  return fmt::format("  inputs: {}\n", fmt::join(inputs, ", "));
}

// It expects the emulator's result, so it fails on the model until the definition changes.
std::string emulator_vector(Case test, const Ending& ending) {
  Expected& expected = *test.expected;
  for (int slot = 0; slot < test.isa->slots(); ++slot) {
    if (!is_reported(*test.isa, slot)) continue;
    expected.registers[slot] = ending.state.registers[slot] & test.isa->exists(slot);
  }
  expected.pc = ending.state.pc;
  expected.trap = ending.trap;
  expected.memory = ending.memory;
  test.start.timing = {};
  return vector_line(test);
}

class ResultCheck {
 public:
  explicit ResultCheck(const Crosscheck& check)
      : check_(check),
        isa_(check.catalog.isa()),
        emulator_(check.judge.make_emulator(isa_)),
        random_(derive_seed(derive_seed(check.seed, isa_.name), "results")),
        cases_(check.catalog, random_),
        rounds_(check.catalog, random_) {}

  Tally run() {
    in_batches(check_, [&](std::size_t size) {
      std::vector<Case> batch;
      for (std::size_t turn = 0; turn < size; ++turn) draw(rounds_.next(), batch);
      const std::vector<Ending> endings = emulator_->run(batch);
      for (std::size_t i = 0; i < batch.size(); ++i) {
        rounds_.note(isa_.instruction(batch[i].op), judge(batch[i], endings.at(i)));
      }
    });
    rounds_.list_unjudged(tally_);
    return std::move(tally_);
  }

 private:
  void draw(const Instruction& instruction, std::vector<Case>& batch) {
    if (beyond_judge_.contains(&instruction)) return;
    const int others = isa_.parallel ? random_.below(check_.catalog.composer().widest()) : 0;
    const int draws = emulator_->knows(instruction) ? kMostJudgeDraws : 0;
    for (int attempt = 0; attempt < draws; ++attempt, ++tally_.redrawn) {
      Case test = cases_.next(instruction, others);
      scramble_unused_registers(test, random_);
      if (test.op != instruction.name || !emulator_->can_run(test)) continue;
      batch.push_back(std::move(test));
      return;
    }
    beyond_judge_.insert(&instruction);
    rounds_.note(instruction, Reached::kCannotRun);
  }

  Reached judge(const Case& test, const Ending& ending) {
    const std::vector<Difference> differences = compare(test, ending);
    if (differences.empty() && ending.mishap.empty()) {
      ++tally_.agreed;
      return Reached::kJudged;
    }
    const Replay replay(test);
    const ResultDispute dispute{test, replay.packets.back().part.front(), replay.before_last,
                                differences};
    if (ending.mishap.empty() && tally_.excuse(check_.judge.result_faults, dispute)) {
      return Reached::kKnownFault;
    }
    ++tally_.disagreed;
    if (!tally_.reports.contains(test.op)) {
      tally_.reports[test.op] = report(test, ending, replay, differences);
    }
    return Reached::kJudged;
  }

  [[nodiscard]] std::string report(const Case& test, const Ending& ending, const Replay& replay,
                                   const std::vector<Difference>& differences) const {
    std::vector<std::string> lines;
    std::string definitions;
    for (const Packet& packet : replay.packets) {
      lines.push_back(isa_.disassemble(packet));
      for (const Packet::Part& part : packet.parts()) {
        definitions +=
            fmt::format("  definition: {}:{}\n", part.instruction->file, part.instruction->line);
      }
    }
    const std::string_view name = check_.judge.emulator_name;
    return fmt::format("{}\n{}{}{}{}  with {}'s result, for `assay check`:\n{}\n",
                       fmt::join(lines, "; "), describe_inputs(test, replay),
                       ending.mishap.empty() ? "" : fmt::format("  {} {}\n", name, ending.mishap),
                       describe_differences(isa_, differences, {.rtl = name}), definitions, name,
                       emulator_vector(test, ending));
  }

  const Crosscheck& check_;
  const Isa& isa_;
  std::unique_ptr<Emulator> emulator_;
  Random random_;
  SingleCases cases_;
  Rounds rounds_;
  std::set<const Instruction*> beyond_judge_;
  Tally tally_;
};

}  // namespace

Tally check_results(const Crosscheck& check) { return ResultCheck(check).run(); }

}  // namespace assay
