#include "verif/cores/core_device.hpp"

#include "sim/simulated_core.hpp"
#include "verif/cores/bare_core.hpp"

namespace assay {

template <class Core>
void CoreDevice::adopt(std::unique_ptr<Core> core) {
  wrap(*core);
  bench_ = &core->bench();
  core_ = std::move(core);
}

CoreDevice::CoreDevice(const CoreType& type, SimulationOptions options)
    : subset_(Subset::of(type)) {
  if (type.reset_address) {
    adopt(std::make_unique<BareCore>(subset_, std::move(options)));
  } else {
    std::vector<bool> absent(type.isa().slots());
    for (int slot = 0; slot < std::ssize(absent); ++slot) absent[slot] = !subset_.has_slot(slot);
    adopt(std::make_unique<SimulatedCore>(type, std::move(options), std::move(absent)));
  }
}

void CoreDevice::load(const Start& start) {
  pc_ = start.pc;
  range_ = start.range;
  loaded_ = start.registers;
  core_->load(start);
}

void CoreDevice::set_pc(Address pc) {
  pc_ = pc;
  core_->set_pc(pc);
}

State CoreDevice::state() {
  State state = core_->state();
  for (int slot = 0; slot < std::ssize(state.registers); ++slot) {
    if (!subset_.has_slot(slot)) state.registers[slot] = loaded_[slot] & isa().exists(slot);
  }
  return state;
}

// It looks ahead, since a core may never retire a word that it does not know.
void CoreDevice::require_next_in_subset() {
  if (!range_.contains(isa(), pc_)) return;
  subset_.require(pc_, core_->memory().load(isa().code_address(pc_), isa().max_bytes));
}

Halt CoreDevice::run(std::uint64_t limit, const RetireSink& sink) {
  if (subset_.is_whole()) return core_->run(limit, sink);
  require_next_in_subset();
  return core_->run(limit, [&](const Retirement& retirement) {
    if (sink) sink(retirement);
    pc_ = retirement.next_pc;
    if (retirement.trap == Trap::kNone) require_next_in_subset();
  });
}

}  // namespace assay
