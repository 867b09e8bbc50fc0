#include "golden_model/model/machine.hpp"

#include <algorithm>

#include "golden_model/semantics/execution.hpp"

namespace assay {
namespace {

// Most of a packet's parts are unused.
void copy_packet(const Packet& from, Packet& to) {
  to.bits = from.bits;
  to.bytes = from.bytes;
  to.count = from.count;
  to.forbidden = from.forbidden;
  to.slot = from.slot;
  to.advance = from.advance;
  to.part[0] = from.part[0];
  if (from.count > 1) to.part = from.part;
}

}  // namespace

Machine::Machine(const Isa& isa, Memory initial_memory)
    : isa_(&isa), state_(isa.default_state()), memory_(std::move(initial_memory)) {}

void Machine::set_pc(Address pc) {
  pc_ = pc & isa_->address_mask();
  after_slot_.reset();
}

void Machine::write_word(int slot, std::uint32_t value) {
  const Register& reg = *isa_->register_at(slot);
  const RegisterStack* stack = isa_->stack;
  if (stack != nullptr && reg.slot == stack->stored) return;
  set_word(slot, slot == reg.slot ? value | reg.ones : value);
  if (stack != nullptr && reg.slot == stack->base) {
    std::copy_n(&state_[stack->base], reg.words(), &state_[stack->stored]);
  }
}

void Machine::set_state(const std::vector<std::uint32_t>& state) {
  for (int slot = 0; slot < isa_->slots(); ++slot) set_word(slot, state.at(slot));
}

void Machine::enter(Observation* observation) {
  Execution& execution = current_execution;
  execution.state = state_.data();
  execution.memory = &memory_;
  execution.effects = &step_.effects;
  execution.observation = observation;
  execution.address_mask = isa_->address_mask();
}

// Fills in the effects and the next pc. A packet of no bytes stands for a misaligned pc.
[[gnu::always_inline]] inline void Machine::execute(const Packet& packet, const Body* bodies,
                                                    Observation* observation) {
  Effects& effects = step_.effects;
  Execution& execution = current_execution;
  effects.clear();
  execution.pc = pc_;
  execution.packet_bytes = packet.bytes;
  if (packet.count == 1 && observation == nullptr && !isa_->parallel) [[likely]] {
    bodies[packet.part[0].instruction->index](packet.part[0].word);
  } else if (packet.count == 0) {
    effects.trap = packet.bytes == 0 ? Trap::kAddress : Trap::kIllegal;
  } else if (isa_->parallel) {
    parallel_.run(*isa_, packet, bodies);
  } else {
    for (const auto& [instruction, word] : packet.parts()) {
      execution.begin_probes(*instruction);
      bodies[instruction->index](word);
    }
  }
  if (packet.forbidden != nullptr) effects.forbidden = packet.forbidden;
  if (after_slot_ && effects.flow != Flow::kNext) effects.forbidden = "a branch in a delay slot";
  if (isa_->stack != nullptr && !is_fault(effects.trap)) run_stack(observation);

  step_.next_pc = effects.flow == Flow::kJump
                      ? effects.target
                      : after_slot_.value_or((pc_ + packet.advance) & isa_->address_mask());
}

[[gnu::always_inline]] inline void Machine::apply_effects() {
  const Effects& effects = step_.effects;
  if (!effects.renamings.empty()) stack_.commit(*isa_, state_, memory_);
  for (const WordWrite& write : effects.writes) {
    set_word(write.slot, (state_[write.slot] & ~write.mask) | write.value);
  }
  for (const Store& store : effects.stores) memory_.store(store.address, store.bytes, store.value);
  pc_ = step_.next_pc;
  if (effects.flow == Flow::kJumpAfterSlot) {
    after_slot_ = effects.target;
  } else if (!is_fault(effects.trap)) {
    after_slot_.reset();
  }
}

[[gnu::always_inline]] inline const Step& Machine::evaluate_packet(Observation* observation) {
  if (observation != nullptr) observation->clear();
  step_.pc = pc_;
  step_.in_delay_slot = after_slot_.has_value();
  enter(observation);
  execute(step_.packet, observation != nullptr ? isa_->probed_bodies : isa_->native_bodies,
          observation);

  Effects& effects = step_.effects;
  if (is_fault(effects.trap)) {
    effects.renamings.clear();
    effects.writes.clear();
    effects.stores.clear();
    effects.flow = Flow::kNext;
    step_.next_pc = pc_;
  }
  if (effects.status.mask != 0) effects.writes.push_back(effects.status);
  return step_;
}

const Step& Machine::evaluate(Observation* observation) {
  copy_packet(decoded_.decode(*isa_, memory_, pc_), step_.packet);
  return evaluate_packet(observation);
}

const Step& Machine::evaluate(Word bits, Observation* observation) {
  if (isa_->is_aligned(pc_)) {
    isa_->decode(bits, step_.packet, isa_->slot_of_pc(pc_));
  } else {
    step_.packet = {};
  }
  return evaluate_packet(observation);
}

void Machine::commit() { apply_effects(); }

std::uint64_t Machine::run_plain_steps(std::uint64_t limit, CodeRange range) {
  const Isa& isa = *isa_;
  const Effects& effects = step_.effects;
  enter(nullptr);
  std::uint64_t steps = 0;
  for (; steps < limit; ++steps) {
    execute(decoded_.decode(isa, memory_, pc_), isa.native_bodies, nullptr);
    if (effects.trap != Trap::kNone || effects.forbidden != nullptr ||
        !range.contains(isa, step_.next_pc)) {
      break;
    }
    apply_effects();
  }
  return steps;
}

void Machine::run_stack(Observation* observation) {
  Effects& effects = step_.effects;
  for (const Store& store : effects.stores) {
    if (!StackEngine::overwrites_dirty(*isa_, state_, store)) continue;
    effects.forbidden = "a store to the backing store of dirty registers";
  }
  if (!effects.renamings.empty()) stack_.evaluate(*isa_, state_, memory_, effects, observation);
}

Address address_after_fault(const Isa& isa, Address pc, int bytes) {
  const Address after = pc + std::max(bytes, isa.word_bytes);
  return (after - (after % isa.word_bytes)) & isa.address_mask();
}

}  // namespace assay
