#include "verif/coverage/coverage.hpp"

#include <algorithm>

namespace assay {

Coverage::Coverage(const Catalog& catalog, const Instruction* focus)
    : catalog_(catalog), focus_(focus), is_hit_(catalog.bins()), written_(catalog.isa().slots()) {}

void Coverage::observe(const Machine& machine, const Step& step, const Observation& seen) {
  ++steps_;
  const Effects& effects = step.effects;
  if (effects.forbidden != nullptr) return break_sequence();
  if (focus_ == nullptr && catalog_.shapes() != 0 && step.packet.bytes != 0)
    mark_shapes(machine, step, seen);
  if (step.packet.count == 0) return break_sequence();

  const bool loses_result = std::ranges::any_of(effects.writes, [&](const WordWrite& write) {
    return machine.isa().exists(write.slot) == 0;
  });
  const bool has_company = step.packet.count > 1;
  for (const BinHit& hit : seen.hits) {
    if (has_company && focus_ != nullptr && hit.instruction != focus_) continue;
    const InstructionFacts& facts = catalog_.facts(*hit.instruction);
    const int bin = facts.first_bin + hit.bin;
    if (facts.first_bin < 0 || is_hit(bin) || (loses_result && catalog_.needs_result(bin)))
      continue;
    // A fault discards a floating-point result, which is then unchecked.
    if (is_fault(effects.trap) && facts.spec.bins[hit.bin].kind.starts_with("float")) continue;
    mark(bin);
  }
  follow_dependences(step, seen, loses_result);
  if (effects.trap != Trap::kNone) break_sequence();
}

void Coverage::mark_shapes(const Machine& machine, const Step& step, const Observation& seen) {
  shapes_.clear();
  catalog_.composer().find_shapes(machine, step, seen, shapes_);
  for (const int shape : shapes_) mark(catalog_.first_shape_bin() + shape);
}

void Coverage::follow_dependences(const Step& step, const Observation& seen, bool loses_result) {
  const auto parts = step.packet.parts();
  if (parts.size() == 1 && catalog_.facts(*parts.front().instruction).is_padding) return;
  ++position_;
  const std::vector<WordWrite>& writes = step.effects.writes;
  std::size_t read = 0;
  std::size_t write = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const int unit = catalog_.facts(*parts[i].instruction).unit;
    const bool is_last = i + 1 == parts.size();
    const std::size_t reads_end = is_last ? seen.reads.size() : seen.part_ends[i].reads;
    const std::size_t writes_end = is_last ? writes.size() : seen.part_ends[i].writes;
    for (; read < reads_end && !loses_result; ++read) mark_pairs(unit, seen.reads[read]);
    // Earlier results are no longer where they were written.
    if (!step.effects.renamings.empty()) break_sequence();
    // A fault has emptied the list.
    for (; write < std::min(writes_end, writes.size()); ++write) {
      Written& last = written_[writes[write].slot][position_ % kRing];
      last = {position_, writes[write].mask | (last.position == position_ ? last.mask : 0), unit};
    }
  }
}

void Coverage::mark_pairs(int unit, const WordRead& read) {
  std::uint32_t unexplained = read.mask & catalog_.isa().exists(read.slot);
  for (int distance = 1; distance <= Catalog::kFarthestPair; ++distance) {
    const Written& write = written_[read.slot][(position_ - distance) % kRing];
    if (write.position != position_ - distance || (write.mask & unexplained) == 0) continue;
    unexplained &= ~write.mask;
    mark(catalog_.bin_of({write.unit, unit, catalog_.group_of(read.slot), distance}));
  }
}

void Coverage::truncate(std::size_t count) {
  for (; hits_.size() > count; hits_.pop_back()) is_hit_[hits_.back().bin] = 0;
}

}  // namespace assay
