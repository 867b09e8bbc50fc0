// The parts that the checks share: the list of judges, batches and rounds.
#include <fmt/format.h>

#include <array>

#include "verif/cases/interrupt.hpp"
#include "verif/crosscheck/rounds.hpp"

namespace assay {
namespace {

// Large enough to hide a tool's start, and small enough for a prompt answer to Ctrl-C.
constexpr std::uint64_t kBatch = 4000;

std::map<int, Judge>& judge_registry() {
  static std::map<int, Judge> judges;
  return judges;
}

}  // namespace

bool register_judge(Judge judge) {
  const int elf_machine = judge.elf_machine;
  return judge_registry().emplace(elf_machine, std::move(judge)).second;
}

const Judge& find_judge(const Isa& isa) {
  const auto found = judge_registry().find(isa.elf_machine);
  if (found == judge_registry().end())
    throw InputError(fmt::format("{} has no outside judge", isa.name));
  return found->second;
}

void in_batches(const Crosscheck& check, const std::function<void(std::size_t size)>& run) {
  for (std::uint64_t done = 0; done < check.count && !interrupted(); done += kBatch) {
    check.on_progress(done);
    try {
      run(std::min(kBatch, check.count - done));
    } catch (const InputError&) {
      // A terminal sends Ctrl-C to the judge as well.
      if (!interrupted()) throw;
    }
  }
}

const Instruction& Rounds::next() {
  if (left_.empty()) left_ = catalog_.scope();
  std::swap(left_[random_.below(left_.size())], left_.back());
  const Instruction& instruction = *left_.back();
  left_.pop_back();
  return instruction;
}

void Rounds::note(const Instruction& instruction, Reached reached) {
  reached_[instruction.index] = std::max(reached_[instruction.index], reached);
}

void Rounds::list_unjudged(Tally& tally) const {
  constexpr std::array<std::string_view, 3> kReasons{"the run was too short",
                                                     "the judge could run none of their cases",
                                                     "each of their cases met a known fault"};
  for (const Instruction* instruction : catalog_.scope()) {
    const Reached reached = reached_[instruction->index];
    if (reached == Reached::kJudged) {
      tally.judged_any = true;
    } else {
      tally.unjudged[kReasons.at(static_cast<std::size_t>(reached))].push_back(instruction->name);
    }
  }
}

}  // namespace assay
