#include "verif/shrink/draft.hpp"

#include <algorithm>

#include "verif/stimulus/case_builder.hpp"

namespace assay {
namespace {

constexpr int kLongestDraftLoop = 64;  // In commits.

CaseBuilder builder_for(const Isa& isa, const Start& start) {
  CaseBuilder builder(isa, start, OnTrap::kResume, isa.word_bytes);
  builder.trust_code();
  return builder;
}

bool append_to_draft(CaseBuilder& builder, Word code) {
  return builder.append_code(code) || builder.append_loop(code, kLongestDraftLoop);
}

}  // namespace

std::optional<Case> Draft::build(const Isa& isa) const {
  if (words.empty()) return std::nullopt;
  CaseBuilder builder = builder_for(isa, start);
  for (const Word word : words) {
    if (!append_to_draft(builder, word)) return std::nullopt;
  }
  return builder.finish(CaseBuilder::Keep::kEverything);
}

Draft Draft::without(const Isa& isa, std::size_t first, std::size_t count,
                     bool keep_results) const {
  Draft result = *this;
  const auto gap = result.words.begin() + static_cast<std::ptrdiff_t>(first);
  result.words.erase(gap, gap + static_cast<std::ptrdiff_t>(count));
  if (!keep_results) return result;

  CaseBuilder builder = builder_for(isa, start);
  for (std::size_t i = 0; i < first + count; ++i) {
    const std::vector<std::uint32_t> before = builder.machine().state();
    if (!append_to_draft(builder, words[i])) break;
    if (i < first) continue;
    const std::vector<std::uint32_t>& after = builder.machine().state();
    for (int slot = 0; slot < isa.slots(); ++slot) {
      if (after[slot] != before[slot]) result.start.registers[slot] = after[slot];
    }
    for (const WordWrite& write : builder.step().effects.writes) {
      result.start.registers[write.slot] = after[write.slot];
    }
  }
  if (first == 0) result.start.pc = builder.machine().pc();
  return result;
}

Draft Draft::with_results_of(const Isa& isa, std::size_t index, Word code) const {
  Draft result = *this;
  result.words[index] = code;
  CaseBuilder with_all = builder_for(isa, start);
  CaseBuilder with_less = builder_for(isa, start);
  for (std::size_t i = 0; i <= index; ++i) {
    append_to_draft(with_all, words[i]);
    append_to_draft(with_less, result.words[i]);
  }
  for (int slot = 0; slot < isa.slots(); ++slot) {
    const std::uint32_t value = with_all.machine().state()[slot];
    if (value != with_less.machine().state()[slot]) result.start.registers[slot] = value;
  }
  return result;
}

void Recorder::observe(const Machine& machine, const Step& step, const Observation& seen) {
  // A misaligned pc runs no word: it follows from the jump before it.
  if (++seen_ + kLongestWindow <= agreed_ || step.packet.bytes == 0) return;
  // The later slots of a bundle go with its first.
  if (step.packet.slot == 0) {
    steps_.emplace_back(step.pc, step.packet.bits, machine.state());
  } else if (steps_.empty()) {
    return;
  }
  Recorded& recorded = steps_.back();
  const auto add = [&](Address address, int bytes) {
    constexpr Address kBytes = CaseBuilder::kBlockBytes;
    for (const Address end : {address, (address + bytes - 1) & machine.isa().address_mask()}) {
      const Address block = end - (end % kBytes);
      recorded.blocks.push_back({block, machine.memory().read(block, kBytes)});
    }
  };
  for (const Load& load : seen.loads) add(load.address, load.bytes);
  for (const Store& store : step.effects.stores) add(store.address, store.bytes);
  if (seen_ <= agreed_) agreed_steps_ = steps_.size();
}

void Recorder::run_ahead(Machine& machine, const CodeRange& range, int steps) {
  Observation seen;
  for (; steps > 0 && range.contains(machine.isa(), machine.pc()); --steps) {
    const Step& step = machine.evaluate(&seen);
    observe(machine, step, seen);
    machine.commit();
    if (is_fault(step.effects.trap)) {
      machine.set_pc(address_after_fault(machine.isa(), step.pc, step.packet.bytes));
    }
  }
}

Draft Recorder::window(std::uint64_t before, std::uint64_t after) const {
  const std::size_t first = agreed_steps_ - std::min<std::size_t>(before, agreed_steps_);
  const std::size_t end = std::min<std::size_t>(agreed_steps_ + after, steps_.size());
  Draft draft;
  for (std::size_t i = first; i < end; ++i) {
    if (i == first) draft.start = {.pc = steps_[i].pc, .registers = steps_[i].registers};
    draft.words.push_back(steps_[i].word);
    for (const Segment& block : steps_[i].blocks) {
      if (std::ranges::count(draft.start.memory, block.address, &Segment::address) == 0) {
        draft.start.memory.push_back(block);
      }
    }
  }
  return draft;
}

}  // namespace assay
