#include "golden_model/model/machine.hpp"

#include <algorithm>

#include "golden_model/semantics/execution.hpp"

namespace assay {
namespace {

// Fixed sizes make the copies inline. Code wraps around at the end of the address space.
Word fetch(const Isa& isa, const Memory& memory, Address pc) {
  const Address last = isa.address_mask() - pc;
  if (last >= sizeof(Word) - 1) {
    return isa.max_bytes <= 4 ? memory.load(pc, 4) : memory.load(pc, sizeof(Word));
  }
  const int before = static_cast<int>(last) + 1;
  return memory.load(pc, before) | (memory.load(0, sizeof(Word)) << (8 * before));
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

const Step& Machine::evaluate(Observation* observation) {
  return evaluate(fetch(*isa_, memory_, isa_->code_address(pc_)), observation);
}

const Step& Machine::evaluate(Word bits, Observation* observation) {
  Effects& effects = step_.effects;
  effects.clear();
  if (observation != nullptr) observation->clear();
  step_.pc = pc_;
  step_.in_delay_slot = after_slot_.has_value();

  if (!isa_->is_aligned(pc_)) {
    step_.packet = {};
    effects.trap = Trap::kAddress;
  } else {
    isa_->decode(bits, step_.packet, isa_->slot_of_pc(pc_));
    if (step_.packet.count == 0) effects.trap = Trap::kIllegal;
    run_bodies(observation);
    if (step_.packet.forbidden != nullptr) effects.forbidden = step_.packet.forbidden;
  }

  if (step_.in_delay_slot && effects.flow != Flow::kNext) {
    effects.forbidden = "a branch in a delay slot";
  }
  if (isa_->stack != nullptr && !is_fault(effects.trap)) run_stack(observation);
  if (is_fault(effects.trap)) {
    effects.renamings.clear();
    effects.writes.clear();
    effects.stores.clear();
    effects.flow = Flow::kNext;
    step_.next_pc = pc_;
  } else if (effects.flow == Flow::kJump) {
    step_.next_pc = effects.target;
  } else {
    step_.next_pc = after_slot_.value_or((pc_ + step_.packet.advance) & isa_->address_mask());
  }
  if (effects.status.mask != 0) effects.writes.push_back(effects.status);
  return step_;
}

void Machine::run_bodies(Observation* observation) {
  Execution& execution = current_execution;
  execution.state = state_.data();
  execution.memory = &memory_;
  execution.effects = &step_.effects;
  execution.observation = observation;
  execution.address_mask = isa_->address_mask();
  execution.pc = pc_;
  execution.packet_bytes = step_.packet.bytes;
  const Body* bodies = observation != nullptr ? isa_->probed_bodies : isa_->native_bodies;
  if (isa_->parallel && step_.packet.count != 0) {
    execution.parallel = &parallel_;
    parallel_.run(*isa_, step_.packet, bodies);
    execution = {};
    return;
  }
  for (const auto& [instruction, word] : step_.packet.parts()) {
    execution.instruction = instruction;
    execution.next_bin = 0;
    bodies[instruction->index](word);
  }
}

void Machine::run_stack(Observation* observation) {
  Effects& effects = step_.effects;
  for (const Store& store : effects.stores) {
    if (!StackEngine::overwrites_dirty(*isa_, state_, store)) continue;
    effects.forbidden = "a store to the backing store of dirty registers";
  }
  if (!effects.renamings.empty()) stack_.evaluate(*isa_, state_, memory_, effects, observation);
}

void Machine::commit() {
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

Address address_after_fault(const Isa& isa, Address pc, int bytes) {
  const Address after = pc + std::max(bytes, isa.word_bytes);
  return (after - (after % isa.word_bytes)) & isa.address_mask();
}

}  // namespace assay
