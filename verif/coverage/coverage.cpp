#include "verif/coverage/coverage.hpp"

#include <algorithm>

namespace assay {

void Coverage::observe(const Machine& machine, const Step& step, const Observation& seen) {
  ++steps_;
  const Effects& effects = step.effects;
  if (step.packet.count == 0 || effects.forbidden != nullptr) return break_sequence();

  const bool loses_result = std::ranges::any_of(effects.writes, [&](const WordWrite& write) {
    return machine.isa().exists(write.slot) == 0;
  });
  for (const BinHit& hit : seen.hits) {
    const InstructionFacts& facts = catalog_.facts(*hit.instruction);
    // A fault discards a floating-point result, which is then unchecked.
    if (is_fault(effects.trap) && facts.spec.bins[hit.bin].kind.starts_with("float")) continue;
    const int first = facts.first_bin;
    if (first >= 0 && !(loses_result && catalog_.needs_result(first + hit.bin)))
      mark(first + hit.bin);
  }

  const int unit = catalog_.facts(*step.packet.part.front().instruction).unit;
  if (!loses_result) {
    for (const WordRead& read : seen.reads) mark_pairs(unit, read);
  }
  Producer& producer = producers_[steps_ % producers_.size()];
  producer.unit = unit;
  producer.writes = effects.writes;
  if (effects.trap != Trap::kNone) break_sequence();
}

void Coverage::mark_pairs(int unit, const WordRead& read) {
  std::uint32_t unexplained = read.mask & catalog_.isa().exists(read.slot);
  for (int distance = 1; distance <= Catalog::kFarthestPair; ++distance) {
    const Producer& producer =
        producers_[(steps_ + producers_.size() - distance) % producers_.size()];
    for (const WordWrite& write : producer.writes) {
      if (write.slot != read.slot || (write.mask & unexplained) == 0) continue;
      unexplained &= ~write.mask;
      mark(catalog_.bin_of({producer.unit, unit, catalog_.group_of(read.slot), distance}));
    }
  }
}

void Coverage::break_sequence() {
  for (Producer& producer : producers_) producer.writes.clear();
}

void Coverage::truncate(std::size_t count) {
  for (; hits_.size() > count; hits_.pop_back()) is_hit_[hits_.back().bin] = 0;
}

}  // namespace assay
