#include "sim/board/board_core.hpp"

namespace assay {

using Target = Bridge::Target;

void BoardCore::send_control(ControlRegister reg, Address value) {
  for (int word = 0; 32 * word < isa_.address_bits; ++word) {
    bridge_.write(Target::kCore, control_address(reg, word), value >> (32 * word));
  }
}

void BoardCore::send_start(const Start& start) {
  pc_ = start.pc;
  range_ = start.range;
  bridge_.reset_core();
  state_.registers = start.registers;
  for (int slot = 0; slot < isa_.slots(); ++slot) state_.registers[slot] &= isa_.exists(slot);
  for (const int slot : slots_) {
    bridge_.write(Target::kCore, isa_.port_address(slot), state_.registers[slot]);
  }
  send_control(ControlRegister::kPc, pc_);
  send_control(ControlRegister::kRangeBase, range_.base);
  send_control(ControlRegister::kRangeSize, range_.size);
  memory_.load(start);
}

void BoardCore::ask_for_pc(Address& pc) {
  bridge_.read(Target::kCore, control_address(ControlRegister::kPc, 0),
               [&pc](std::uint32_t low) { pc = low; });
  if (isa_.address_bits <= 32) return;
  bridge_.read(Target::kCore, control_address(ControlRegister::kPc, 1),
               [&pc](std::uint32_t high) { pc |= Address{high} << 32; });
}

void BoardCore::ask_for_state() {
  for (const int slot : slots_) {
    bridge_.read(Target::kCore, isa_.port_address(slot),
                 [this, slot](std::uint32_t word) { state_.registers[slot] = word; });
  }
  ask_for_pc(state_.pc);
  memory_.read_back();
}

void BoardCore::ask_for_stop(std::function<void(Stop)> reader) {
  ask_for_pc(stop_pc_);
  bridge_.read(
      Target::kCore, control_address(ControlRegister::kCause, 0),
      [this, reader = std::move(reader)](std::uint32_t cause) { reader({stop_pc_, cause}); });
}

void BoardCore::take_commits(const Report& report, const RetireSink& sink, Halt& halt) {
  for (const Retirement& commit : report.commits) {
    if (halt.trap != Trap::kNone) broken_rule("the core runs on after a trap");
    if (!range_.contains(isa_, pc_)) broken_rule("the core runs {:#x}, outside its range", pc_);
    if (sink) sink(commit);
    pc_ = commit.next_pc;
    halt = {Halt::Cause::kLimit, halt.retired + 1, commit.trap, commit.pc, commit.bits};
  }
}

void BoardCore::find_cause(Halt& halt, std::uint64_t limit) const {
  if (halt.trap != Trap::kNone) {
    halt.cause = Halt::Cause::kTrap;
  } else if (!range_.contains(isa_, pc_)) {
    halt.cause = Halt::Cause::kLeftRange;
  } else if (halt.retired < limit) {
    broken_rule("the core halts for no reason before {:#x}", pc_);
  }
}

void BoardCore::check_stop(Stop stop, Address pc, Trap trap) {
  if (stop.pc != pc) {
    broken_rule("the debug port's pc is {:#x}, but the retire port left it at {:#x}", stop.pc, pc);
  }
  if (stop.cause != static_cast<std::uint32_t>(trap)) {
    broken_rule("the debug port's cause is {}, but the last commit's trap is {}", stop.cause,
                trap_name(trap));
  }
}

}  // namespace assay
