#include "sim/simulated_core.hpp"

#include <fmt/format.h>

#include "golden_model/model/register_stack.hpp"

namespace assay {
namespace {

constexpr int kOperationsPerIdleCycle = 8;
constexpr int kControlWrites = 6;
constexpr int kAbsentAddresses = 4;
constexpr int kRewrites = 2;
constexpr int kAbsentSlotsPerWrite = 32;

[[noreturn]] void hung(std::string_view what, std::uint64_t limit) {
  throw CoreError(CoreError::Kind::kHang,
                  fmt::format("the core {} for {} cycles (--max-stall)", what, limit));
}

}  // namespace

SimulatedCore::SimulatedCore(const CoreType& type, SimulationOptions options,
                             std::vector<bool> absent)
    : isa_(type.isa()),
      bench_(type, std::move(options)),
      absent_(std::move(absent)),
      datasheet_(type.has_datasheet ? &Datasheet::of(isa_) : nullptr) {
  absent_.resize(isa_.slots());
  cleared_by_reset_.resize(isa_.slots());
  if (datasheet_ == nullptr) return;
  pace_.emplace(isa_, *datasheet_);
  for (const std::string_view name : datasheet_->cleared_by_reset()) {
    cleared_by_reset_[isa_.register_named(name).slot] = true;
  }
}

// The address stays that of a real register, where a write without `valid` would show.
void SimulatedCore::idle() {
  const DebugPins& debug = bench_.pins().debug;
  const std::uint64_t noise = bench_.noise();
  *debug.op = (noise >> 32) % (static_cast<int>(DebugOp::kStep) + 1);
  *debug.wdata = static_cast<std::uint32_t>(noise);
  if (bench_.settle() != nullptr) broken_rule("the core retires while it is halted");
  bench_.clock();
}

std::uint32_t SimulatedCore::operate(DebugOp op, std::uint16_t address, std::uint32_t data) {
  const DebugPins& debug = bench_.pins().debug;
  *debug.valid = 1;
  *debug.op = static_cast<std::uint8_t>(op);
  *debug.addr = address;
  *debug.wdata = data;
  for (std::uint64_t waited = 0; waited < bench_.options().hang_limit; ++waited) {
    if (bench_.settle() != nullptr) broken_rule("the core retires while it is halted");
    if (*debug.halted == 0) broken_rule("the core runs without a resume or a step");
    const bool accepted = *debug.ready != 0;
    const std::uint32_t result = *debug.rdata;
    bench_.clock();
    if (accepted) {
      *debug.valid = 0;
      if (op <= DebugOp::kWrite && bench_.noise() % kOperationsPerIdleCycle == 0) idle();
      return result;
    }
  }
  hung("took no debug operation", bench_.options().hang_limit);
}

Address SimulatedCore::read_control(ControlRegister reg) {
  const Address low = operate(DebugOp::kRead, control_address(reg, 0));
  return low | (Address{operate(DebugOp::kRead, control_address(reg, 1))} << 32);
}

void SimulatedCore::write_control(ControlRegister reg, Address value) {
  value |= bench_.noise() & ~isa_.address_mask();
  const int first = static_cast<int>(bench_.noise() & 1);
  for (const int word : {first, 1 - first}) {
    operate(DebugOp::kWrite, control_address(reg, word),
            static_cast<std::uint32_t>(value >> (32 * word)));
  }
}

std::uint32_t SimulatedCore::read_word(int slot) {
  return operate(DebugOp::kRead, isa_.port_address(slot),
                 static_cast<std::uint32_t>(bench_.noise()));
}

void SimulatedCore::write_word(int slot, std::uint32_t value) {
  const std::uint32_t exists = isa_.exists(slot);
  const auto noise = static_cast<std::uint32_t>(bench_.noise());
  operate(DebugOp::kWrite, isa_.port_address(slot), (value & exists) | (noise & ~exists));
}

void SimulatedCore::set_pc(Address pc) {
  pc_ = pc;
  write_control(ControlRegister::kPc, pc);
}

void SimulatedCore::check_reset() {
  if (read_control(ControlRegister::kRangeSize) != 0 ||
      read_control(ControlRegister::kCause) != 0) {
    broken_rule("reset leaves a range size or a cause");
  }
  if (datasheet_ == nullptr) return;
  for (const std::string_view name : datasheet_->cleared_by_reset()) {
    if (read_word(isa_.register_named(name).slot) != 0) broken_rule("reset leaves {} set", name);
  }
}

// Tests give these registers few values, and always write both words of one.
void SimulatedCore::check_control_registers() {
  constexpr std::array kWritable{ControlRegister::kPc, ControlRegister::kRangeBase,
                                 ControlRegister::kRangeSize};
  Random random(bench_.noise());
  std::array<Address, kWritable.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = random.next();
    write_control(kWritable[i], values[i]);
  }
  for (int writes = random.below(kControlWrites); writes > 0; --writes) {
    const int i = random.below(kWritable.size());
    const int word = random.below(2);
    const auto data = static_cast<std::uint32_t>(random.next());
    operate(DebugOp::kWrite, control_address(kWritable[i], word), data);
    values[i] = (values[i] & ~(low_bits(32) << (32 * word))) | (Address{data} << (32 * word));
  }
  write_control(ControlRegister::kCause, random.next());
  if (read_control(ControlRegister::kCause) != 0) broken_rule("the debug port writes the cause");
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (read_control(kWritable[i]) != (values[i] & isa_.address_mask())) {
      broken_rule("debug address {:#06x} does not read as it was written",
                  control_address(kWritable[i], 0));
    }
  }
}

// An address one bit away from a real one finds a decoder that ignores that bit.
void SimulatedCore::check_absent_register() {
  Random random(bench_.noise());
  const Register& reg = random.one_of(isa_.registers);
  const int near =
      random.percent(60) ? reg.number : control_address(ControlRegister::kPc, 0) + random.below(4);
  const auto address = static_cast<std::uint16_t>(near ^ (1 << random.below(16)));
  const int without_low_word_bit = address & ~(1 << Isa::kNumberBits);
  const bool is_control = without_low_word_bit >= control_address(ControlRegister::kPc, 0) &&
                          without_low_word_bit <= control_address(ControlRegister::kCause, 0);
  if (is_control || isa_.slot_at(address) >= 0) return;
  operate(DebugOp::kWrite, address, static_cast<std::uint32_t>(random.next()));
  if (const std::uint32_t value = operate(DebugOp::kRead, address); value != 0) {
    broken_rule("debug address {:#06x} has no register, but reads as {:#x}", address, value);
  }
}

void SimulatedCore::load(const Start& start) {
  bench_.reset(start);
  halts_ = {start.timing, Delay::kHalt};
  steps_owed_ = 0;
  range_ = start.range;
  at_full_speed_ = pace_ && !start.timing.has_delays();
  check_reset();
  check_control_registers();
  const std::vector<int> slots = visible_slots(isa_, start.registers);
  for (const int slot : slots) {
    // The odd write to an absent register shows whether it reaches another one.
    if (absent_[slot] && bench_.noise() % kAbsentSlotsPerWrite != 0) continue;
    // Instructions must see the 0 of reset as they see one that was written.
    if (cleared_by_reset_[slot] && start.registers[slot] == 0 && bench_.noise() % 4 != 0) continue;
    write_word(slot, start.registers[slot]);
  }
  // In rising order, a write that also reaches a higher word would leave no trace.
  for (int i = 0; i < kRewrites; ++i) {
    const int slot = slots[bench_.noise() % slots.size()];
    const bool sets_frame =
        isa_.stack != nullptr && isa_.register_at(slot) == isa_.register_at(isa_.stack->size.slot);
    if (!sets_frame) write_word(slot, start.registers[slot]);
  }
  set_pc(start.pc);
  write_control(ControlRegister::kRangeBase, range_.base);
  write_control(ControlRegister::kRangeSize, range_.size);
  for (int i = 0; i < kAbsentAddresses; ++i) check_absent_register();
}

State SimulatedCore::state() {
  State state{read_control(ControlRegister::kPc), std::vector<std::uint32_t>(isa_.slots())};
  if (isa_.stack != nullptr)
    state.registers[isa_.stack->size.slot] = read_word(isa_.stack->size.slot);
  const auto exists = [&](int slot) {
    return isa_.register_at(slot) != nullptr && !absent_[slot] &&
           !is_past_frame(isa_, state.registers, slot);
  };
  for (int slot = 0; slot < isa_.slots(); ++slot) {
    if (exists(slot)) state.registers[slot] = read_word(slot);
  }
  const auto again = static_cast<int>(bench_.noise() % isa_.slots());
  if (exists(again) && read_word(again) != state.registers[again]) {
    broken_rule("a debug read changes {}", isa_.register_at(again)->name);
  }
  if (read_control(ControlRegister::kRangeBase) != range_.base ||
      read_control(ControlRegister::kRangeSize) != range_.size) {
    broken_rule("the range registers do not read as they were written");
  }
  return state;
}

bool SimulatedCore::run_until_halted(bool one_step, std::uint64_t limit, const RetireSink& sink,
                                     Halt& halt) {
  const DebugPins& debug = bench_.pins().debug;
  const std::uint64_t hang_limit = bench_.options().hang_limit;
  const std::uint64_t retired_before = halt.retired;
  operate(one_step ? DebugOp::kStep : DebugOp::kResume);
  *debug.op = static_cast<std::uint8_t>(DebugOp::kHalt);
  if (at_full_speed_) pace_->restart();

  bool asked_to_halt = false;
  // Once a halt is asked for, commits no longer count as progress.
  for (std::uint64_t stalled = 0; stalled < hang_limit; ++stalled) {
    const Retirement* retirement = bench_.settle();
    const bool halted = *debug.halted != 0;
    bool halt_pending = *debug.valid != 0 && *debug.ready == 0;
    if (retirement != nullptr) {
      if (halt.trap != Trap::kNone) broken_rule("the core runs on after a trap");
      if (one_step && halt.retired != retired_before) broken_rule("a step commits twice");
      if (!range_.contains(isa_, pc_)) broken_rule("the core runs {:#x}, outside its range", pc_);
      if (sink) sink(*retirement);
      if (at_full_speed_) pace_->commit(*retirement, bench_.cycles());
      pc_ = retirement->next_pc;
      halt = {Halt::Cause::kLimit, halt.retired + 1, retirement->trap, retirement->pc,
              retirement->bits};
      const int pause = halts_.next();
      if (!asked_to_halt) stalled = 0;
      if (!asked_to_halt && !one_step && (pause != 0 || halt.retired >= limit)) {
        asked_to_halt = halt_pending = true;
        steps_owed_ = std::max(pause - 1, 0);
      }
    }
    bench_.clock();
    *debug.valid = halt_pending ? 1 : 0;
    if (halted && !halt_pending)
      return asked_to_halt || (one_step && halt.retired != retired_before);
  }
  hung(asked_to_halt ? "did not halt" : "retired nothing", hang_limit);
}

void SimulatedCore::check_halt(const Halt& halt) {
  if (!bench_.memory_idle()) broken_rule("the core is halted with a memory request outstanding");
  if (const Address pc = read_control(ControlRegister::kPc); pc != pc_) {
    broken_rule("the debug port's pc is {:#x}, but the retire port left it at {:#x}", pc, pc_);
  }
  const std::uint32_t cause = operate(DebugOp::kRead, control_address(ControlRegister::kCause, 0));
  if (cause != static_cast<std::uint32_t>(halt.trap)) {
    broken_rule("the debug port's cause is {}, but the last commit's trap is {}", cause,
                trap_name(halt.trap));
  }
  // Only now would an alias of the cause show.
  for (int i = 0; i < kAbsentAddresses && cause != 0; ++i) check_absent_register();
}

Halt SimulatedCore::run(std::uint64_t limit, const RetireSink& sink) {
  if (Waves* waves = bench_.waves()) waves->mark_started();
  Halt halt;
  while (halt.retired < limit) {
    const bool one_step = steps_owed_ > 0;
    if (one_step) --steps_owed_;
    const bool was_asked = run_until_halted(one_step, limit, sink, halt);
    check_halt(halt);
    if (halt.trap != Trap::kNone || !range_.contains(isa_, pc_)) {
      halt.cause = halt.trap != Trap::kNone ? Halt::Cause::kTrap : Halt::Cause::kLeftRange;
      break;
    }
    if (!was_asked) broken_rule("the core halts for no reason before {:#x}", pc_);
  }
  return halt;
}

}  // namespace assay
