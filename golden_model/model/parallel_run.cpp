#include "golden_model/model/parallel_run.hpp"

#include <algorithm>
#include <utility>

#include "golden_model/semantics/execution.hpp"

namespace assay {
namespace {

std::uint32_t after_writes(std::uint32_t value, int slot, const std::vector<WordWrite>& writes) {
  for (const WordWrite& write : writes) {
    if (write.slot == slot) value = (value & ~write.mask) | write.value;
  }
  return value;
}

// The writes from `first` on are those of the part that has just run.
void meet_earlier_writes(const Isa& isa, Effects& effects, std::size_t first) {
  const std::span writes(effects.writes);
  for (WordWrite& write : writes.subspan(first)) {
    for (const WordWrite& earlier : writes.first(first)) {
      if (earlier.slot != write.slot) continue;
      const std::uint32_t both = earlier.mask & write.mask;
      if ((both & ~isa.register_at(write.slot)->anded) != 0) {
        effects.forbidden = "two writes of one register in a packet";
      }
      write.value &= earlier.value | ~both;
    }
  }
}

}  // namespace

void ParallelRun::run(const Isa& isa, const Packet& packet, const Body* bodies) {
  Execution& execution = current_execution;
  const std::uint32_t* state = execution.state;
  execution.parallel = this;
  guesses_.clear();
  offered_.clear();
  run_once(isa, packet, bodies);
  if (!guesses_.empty() || !offered_.empty()) settle(isa, packet, bodies);
  execution.state = state;
  execution.parallel = nullptr;
  execution.has_jumped = false;
  execution.earlier_writes = execution.earlier_stores = 0;
}

// Each pass settles at least one more link of a chain of parts.
void ParallelRun::settle(const Isa& isa, const Packet& packet, const Body* bodies) {
  Execution& execution = current_execution;
  Effects& effects = *execution.effects;
  const std::uint32_t* state = execution.state;
  forwarded_.clear();
  for (int passes = 1;; ++passes) {
    if (correct_guesses() && offered_ == forwarded_) {
      for (const Guess& guess : guesses_) {
        if (guess.is_used && !is_produced(guess.slot)) {
          effects.forbidden = "a new value that nothing in the packet produces";
        }
      }
      return;
    }
    if (passes > packet.count) break;
    if (offered_ != forwarded_) {
      forwarded_ = offered_;
      forwarded_state_.assign(state, state + isa.slots());
      for (const auto& [slot, value] : forwarded_) forwarded_state_[slot] = value;
      execution.state = forwarded_state_.data();
    }
    effects.clear();
    if (execution.observation != nullptr) execution.observation->clear();
    offered_.clear();
    for (Guess& guess : guesses_) guess.is_used = false;
    run_once(isa, packet, bodies);
  }
  effects.forbidden = "new values that depend on each other";
}

void ParallelRun::run_once(const Isa& isa, const Packet& packet, const Body* bodies) {
  Execution& execution = current_execution;
  Effects& effects = *execution.effects;
  Observation* observation = execution.observation;
  Trap trap = Trap::kNone;
  WordWrite status{};
  const Instruction* trapping = nullptr;
  for (const auto& [instruction, word] : packet.parts()) {
    execution.begin_probes(*instruction);
    execution.earlier_writes = effects.writes.size();
    execution.has_jumped = effects.flow != Flow::kNext;
    execution.earlier_stores = effects.stores.size();
    bodies[instruction->index](word);
    meet_earlier_writes(isa, effects, execution.earlier_writes);
    if (observation != nullptr) observation->end_part(effects.writes.size());
    if (effects.trap == Trap::kNone) continue;

    const Trap raised = std::exchange(effects.trap, Trap::kNone);
    const WordWrite its_status = std::exchange(effects.status, {});
    if (trap == Trap::kNone || raised < trap) {
      trap = raised;
      status = its_status;
      trapping = instruction;
    }
  }
  effects.trap = trap;
  effects.status = status;
  // A fault hides what the other parts did.
  if (is_fault(trap) && observation != nullptr) {
    std::erase_if(observation->hits, [&](BinHit hit) { return hit.instruction != trapping; });
  }
}

std::uint32_t ParallelRun::newest(int slot) {
  const auto known = std::ranges::find(guesses_, slot, &Guess::slot);
  if (known != guesses_.end()) {
    known->is_used = true;
    return known->value;
  }
  const Execution& execution = current_execution;
  guesses_.push_back(
      {slot, after_writes(execution.state[slot], slot, execution.effects->writes), true});
  return guesses_.back().value;
}

// Whether those that were used were right.
bool ParallelRun::correct_guesses() {
  bool were_right = true;
  for (Guess& guess : guesses_) {
    const std::uint32_t actual = after_writes(current_execution.state[guess.slot], guess.slot,
                                              current_execution.effects->writes);
    if (std::exchange(guess.value, actual) != actual && guess.is_used) were_right = false;
  }
  return were_right;
}

bool ParallelRun::is_produced(int slot) const {
  return std::ranges::count(current_execution.effects->writes, slot, &WordWrite::slot) != 0 ||
         std::ranges::count(offered_, slot, &Value::slot) != 0;
}

std::uint32_t Execution::newest_word(int slot) const {
  return parallel != nullptr ? parallel->newest(slot)
                             : after_writes(state[slot], slot, effects->writes);
}

void Execution::forward_word(int slot, std::uint32_t value) const {
  if (parallel != nullptr) parallel->forward(slot, value);
}

std::uint64_t Execution::after_earlier_stores(Address address, int bytes,
                                              std::uint64_t value) const {
  for (const Store& store : std::span(effects->stores).first(earlier_stores)) {
    for (int byte = 0; byte < bytes; ++byte) {
      const Address offset = (address + byte - store.address) & address_mask;
      if (std::cmp_greater_equal(offset, store.bytes)) continue;
      value &= ~(low_bits(8) << (8 * byte));
      value |= ((store.value >> (8 * offset)) & low_bits(8)) << (8 * byte);
    }
  }
  return value;
}

}  // namespace assay
