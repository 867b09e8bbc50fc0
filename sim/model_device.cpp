#include "sim/model_device.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

void report_forbidden(const Isa& isa, const Step& step) {
  throw GuestError(fmt::format("`{}` at pc {:#x} is unpredictable: {}",
                               isa.disassemble(step.packet), step.pc, step.effects.forbidden));
}

Machine make_machine(const Isa& isa, const Start& start) {
  Machine machine(isa, start.make_memory());
  std::vector<std::uint32_t> registers = start.registers;
  settle_state(isa, registers);
  machine.set_state(registers);
  machine.set_pc(start.pc);
  return machine;
}

void describe_commit(const Machine& machine, const Step& step, Retirement& retirement) {
  const Isa& isa = machine.isa();
  retirement.pc = step.pc;
  retirement.next_pc = step.next_pc;
  retirement.bits = step.packet.bits;
  retirement.trap = step.effects.trap;
  retirement.stores = step.effects.stores;
  retirement.writes.clear();
  for (const WordWrite& write : step.effects.writes) {
    if ((write.mask & isa.exists(write.slot)) == 0 || isa.register_at(write.slot)->internal)
      continue;
    const std::uint16_t address = isa.port_address(write.slot);
    if (std::ranges::count(retirement.writes, address, &RegisterWrite::address) != 0) continue;
    retirement.writes.push_back({address, machine.state()[write.slot]});
  }
}

void ModelDevice::load(const Start& start) {
  machine_ = make_machine(isa(), start);
  range_ = start.range;
}

Halt ModelDevice::run(std::uint64_t limit, const RetireSink& sink) {
  const Isa& machine_isa = machine_.isa();
  Halt halt;
  while (range_.contains(machine_isa, machine_.pc())) {
    if (halt.retired == limit) return halt;
    // The last commit, which the halt describes, is left to the rest of the loop.
    if (!sink) halt.retired += machine_.run_plain_steps(limit - halt.retired - 1, range_);
    const Step& step = machine_.evaluate();
    if (step.effects.forbidden != nullptr && on_forbidden_ == OnForbidden::kThrow) {
      report_forbidden(machine_isa, step);
    }
    machine_.commit();
    if (sink) {
      describe_commit(machine_, step, retirement_);
      sink(retirement_);
    }
    ++halt.retired;
    halt.last_pc = step.pc;
    halt.last_bits = step.packet.bits;
    if (step.effects.trap != Trap::kNone) {
      halt.cause = Halt::Cause::kTrap;
      halt.trap = step.effects.trap;
      return halt;
    }
  }
  halt.cause = Halt::Cause::kLeftRange;
  return halt;
}

}  // namespace assay
