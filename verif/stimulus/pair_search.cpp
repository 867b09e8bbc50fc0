#include <algorithm>
#include <map>

#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/single_case.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {
namespace {

constexpr int kAttemptsOnSpecifiedBits = 40;
constexpr int kAttemptsBeforeZ3 = 200;
constexpr int kAttemptsAfterZ3 = 20'000;
constexpr int kAttemptsPerLargeState = 10;
constexpr int kFavouredChance = 60;
constexpr Address kPairMargin = 32;

class PairSearch {
 public:
  PairSearch(const Catalog& catalog, std::uint64_t seed)
      : catalog_(catalog), random_(seed), coverage_(catalog) {}

  Stimulus run(int producer) {
    for (const PairBin& pair : catalog_.pairs()) {
      if (pair.producer != producer || search(pair, kAttemptsBeforeZ3)) continue;
      if (!can_pass(pair)) {
        result_.unreachable.push_back(catalog_.bin_of(pair));
      } else {
        search(pair, kAttemptsAfterZ3);
      }
    }
    return std::move(result_);
  }

 private:
  using Access = Solver::Access;
  using enum Solver::Access;

  [[nodiscard]] std::vector<const InstructionFacts*> candidates(int unit, int group,
                                                                Access access) const {
    std::vector<const InstructionFacts*> found;
    for (const Instruction* instruction : catalog_.scope()) {
      const InstructionFacts& facts = catalog_.facts(*instruction);
      if (facts.unit == unit && (access == kRead ? facts.reads : facts.writes)[group] != 0) {
        found.push_back(&facts);
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<int> slots_of(int group) const {
    std::vector<int> slots;
    for (int slot = 0; slot < catalog_.isa().slots(); ++slot) {
      if (catalog_.group_of(slot) == group) slots.push_back(slot);
    }
    return slots;
  }

  // The two words of a lone register have different fields, so each is asked about by itself.
  bool can_pass(const PairBin& pair) {
    const auto passes_in = [&](const std::vector<int>& slots) {
      const std::uint32_t read = real_bits(pair.consumer, slots, kRead, ~0U);
      return real_bits(pair.producer, slots, kWrite, read) != 0;
    };
    const std::vector<int> slots = slots_of(pair.group);
    return slots.size() == 2 ? passes_in({slots[0]}) || passes_in({slots[1]}) : passes_in(slots);
  }

  // Which of `bits` a unit can really access, where the catalog may claim too much.
  std::uint32_t real_bits(int unit, const std::vector<int>& slots, Access access,
                          std::uint32_t bits) {
    const int group = catalog_.group_of(slots.front());
    const auto [entry, is_new] = real_bits_.try_emplace({unit, slots.front(), access, bits});
    if (!is_new) return entry->second;
    for (const InstructionFacts* facts : candidates(unit, group, access)) {
      const std::uint32_t claimed = (access == kRead ? facts->reads : facts->writes)[group];
      if (const std::uint32_t open = claimed & bits & ~entry->second; open != 0) {
        entry->second |= Solver(catalog_, *facts->instruction).accessible_bits(access, slots, open);
      }
    }
    return entry->second;
  }

  bool search(const PairBin& pair, int attempts) {
    const auto producers = candidates(pair.producer, pair.group, kWrite);
    const auto consumers = candidates(pair.consumer, pair.group, kRead);
    const std::vector<int> slots = slots_of(pair.group);
    const int attempts_per_state = catalog_.has_large_state() ? kAttemptsPerLargeState : 1;
    Start start;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      if (attempt % attempts_per_state == 0) start = random_start(catalog_.isa(), random_);
      CaseBuilder builder(catalog_.isa(), start, OnTrap::kEnd, kPairMargin);
      favoured_ = {random_.one_of(slots)};
      coverage_.truncate(0);
      coverage_.break_sequence();
      bool fits = append(builder, *random_.one_of(producers), pair.group);
      for (int gap = 1; fits && gap < pair.distance; ++gap) {
        fits = append_filler(catalog_, random_, builder, &coverage_);
      }
      // A vector instruction may have no way to read a scalar result without the bits above it.
      if (attempt >= kAttemptsOnSpecifiedBits) builder.allow_unspecified_reads();
      if (!fits || !append(builder, *random_.one_of(consumers), pair.group)) continue;
      if (builder.in_delay_slot() && !append_filler(catalog_, random_, builder, &coverage_))
        continue;
      if (!coverage_.is_hit(catalog_.bin_of(pair))) continue;
      result_.cases.push_back(builder.finish(CaseBuilder::Keep::kEverything));
      return true;
    }
    return false;
  }

  // Then favours the slots of the group that the instruction wrote.
  bool append(CaseBuilder& builder, const InstructionFacts& facts, int group) {
    const Word commit = random_commit(catalog_, *facts.instruction, random_,
                                      builder.machine().state(), favoured_, kFavouredChance);
    if (!builder.attempt(commit)) return false;
    const Effects& effects = builder.step().effects;
    coverage_.observe(builder.machine(), builder.step(), builder.seen());
    favoured_.clear();
    for (const WordWrite& write : effects.writes) {
      if (catalog_.group_of(write.slot) == group) favoured_.push_back(write.slot);
    }
    builder.accept();
    return !builder.has_ended() && catalog_.isa().is_aligned(builder.machine().pc());
  }

  const Catalog& catalog_;
  Random random_;
  Coverage coverage_;
  std::vector<int> favoured_;
  std::map<std::tuple<int, int, Access, std::uint32_t>, std::uint32_t> real_bits_;
  Stimulus result_;
};

}  // namespace

Stimulus pairs_test(const Catalog& catalog, int unit, std::uint64_t seed) {
  return PairSearch(catalog, seed).run(unit);
}

}  // namespace assay
