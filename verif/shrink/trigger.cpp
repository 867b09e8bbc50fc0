#include "verif/shrink/trigger.hpp"

#include <algorithm>

#include "golden_model/semantics/spec.hpp"
#include "verif/cases/runner.hpp"
#include "verif/stimulus/case_builder.hpp"
#include "verif/stimulus/values.hpp"

namespace assay {
namespace {

constexpr int kTrials = 200;
constexpr int kLeastOfEach = 3;  // Passing and failing trials, below which a match may be chance.

}  // namespace

std::string find_trigger(Lockstep& lockstep, const Instruction& instruction, const Case& failing) {
  const Isa& isa = lockstep.isa();
  const Spec spec = specify(isa, instruction);
  const std::vector<Word> commits = commits_in(isa, to_word(failing.start.memory.front().bytes));
  if (commits.empty()) return "";
  std::vector<int> candidates;
  for (int bin = 0; bin < std::ssize(spec.bins); ++bin) {
    if (spec.bins[bin].is_in_body()) candidates.push_back(bin);
  }

  Random random(0);
  std::vector<WordRead> reads;
  int failed = 0;
  int passed = 0;
  // The first trial is the case itself. Each later one changes some of its operands.
  for (int trial = 0; trial < kTrials && !candidates.empty(); ++trial) {
    Start start = failing.start;
    start.memory.erase(start.memory.begin());
    WordSource source(isa, random);
    for (const WordRead& read : reads) {
      const Register* reg = isa.register_at(read.slot);
      if (reg == nullptr || !random.percent(25)) continue;
      start.registers[read.slot] = source.next(*reg)[read.slot - reg->slot] & isa.exists(read.slot);
    }
    CaseBuilder builder(isa, std::move(start), OnTrap::kEnd, isa.word_bytes);
    if (!builder.append(commits.front())) continue;
    if (trial == 0) reads = builder.seen().reads;

    const bool fails =
        run_case(lockstep, builder.finish(CaseBuilder::Keep::kEverything)).failure.has_value();
    ++(fails ? failed : passed);
    std::erase_if(candidates, [&](int bin) {
      return fails != std::ranges::any_of(builder.seen().hits, [&](const BinHit& hit) {
               return hit.instruction == &instruction && hit.bin == bin;
             });
    });
  }
  if (candidates.empty() || std::min(failed, passed) < kLeastOfEach) return "";
  return spec.bins[candidates.back()].name();
}

}  // namespace assay
