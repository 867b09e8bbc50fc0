#include "verif/api/session.hpp"

#include <assay/assay.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "verif/lockstep/explain.hpp"

namespace assay::api {
namespace {

// Where the word at `address` lies in the pc, if it is a part of that.
std::optional<int> pc_shift(std::uint32_t address) {
  if (address == ASSAY_WORD_PC) return 0;
  if (address == ASSAY_WORD_PC + ASSAY_NEXT_WORD) return 32;
  return std::nullopt;
}

}  // namespace

std::int64_t BufferedConsole::read(std::span<std::uint8_t> bytes) {
  const auto rest = std::span(input_).subspan(consumed_);
  const std::size_t count = std::min(bytes.size(), rest.size());
  std::ranges::copy(rest.first(count), bytes.begin());
  consumed_ += count;
  return static_cast<std::int64_t>(count);
}

std::int64_t BufferedConsole::write(int fd, std::span<const std::uint8_t> bytes) {
  Bytes& output = output_.at(fd - 1);
  if (output.size() + bytes.size() > Memory::kDefaultLimit) {
    throw GuestError(fmt::format("the program wrote more than {} MiB that nothing took",
                                 Memory::kDefaultLimit >> 20));
  }
  output.insert(output.end(), bytes.begin(), bytes.end());
  return std::ssize(bytes);
}

Bytes BufferedConsole::take(int fd) {
  if (fd != 1 && fd != 2) throw InputError(fmt::format("a program has no output stream {}", fd));
  return std::exchange(output_[fd - 1], {});
}

void Session::load(const Test& test) {
  const Case& definition = test.definition;
  if (definition.isa != &isa()) {
    throw InputError(fmt::format("{}: this test is for {}, but the model is of {}", definition.name,
                                 definition.isa->name, isa().name));
  }
  checker_.load(definition.start);
  rules_ = {definition.on_trap, definition.start.range, definition.end_of_code};
  console_ = BufferedConsole(test.input);
  process_ = std::make_unique<Process>(isa(), definition.image);
  commits_ = last_pc_ = last_bits_ = 0;
  final_trap_ = Trap::kNone;
  exit_status_.reset();
}

int Session::slot_at(std::uint32_t address) const {
  const int slot = address > UINT16_MAX ? -1 : isa().slot_at(static_cast<std::uint16_t>(address));
  if (slot >= 0) return slot;
  throw InputError(fmt::format("{} has no register word at {:#06x}", isa().name, address));
}

std::uint32_t Session::word(std::uint32_t address) const {
  const Machine& model = checker_.machine();
  if (const auto shift = pc_shift(address)) return static_cast<std::uint32_t>(model.pc() >> *shift);
  return model.state()[slot_at(address)];
}

void Session::set_word(std::uint32_t address, std::uint32_t value) {
  if (const auto shift = pc_shift(address)) {
    machine().set_pc((machine().pc() & ~(low_bits(32) << *shift)) | (Address{value} << *shift));
  } else {
    machine().write_word(slot_at(address), value);
  }
}

bool Session::has_ended() const {
  return rules_ &&
         (final_trap_ != Trap::kNone || !rules_->range.contains(isa(), checker_.machine().pc()));
}

void Session::commit(const Step& step) {
  if (has_ended()) throw InputError("the model cannot step, because its test has ended");
  if (step.effects.forbidden != nullptr) report_forbidden(isa(), step);
  machine().commit();
  committed(step.pc, step.packet.bits, step.effects.trap);
}

void Session::run(std::uint64_t limit) {
  if (!has_test()) throw InputError("the model has no test to run");
  for (std::uint64_t steps = 0; !has_ended(); ++steps) {
    if (steps == limit) {
      throw GuestError(fmt::format("still running after the limit of {} instructions, at pc {}",
                                   limit, address_text(isa(), machine().pc())));
    }
    commit(machine().evaluate());
  }
  judge_program();
}

void Session::committed(Address pc, Word bits, Trap trap) {
  ++commits_;
  last_pc_ = pc;
  last_bits_ = bits;
  if (trap == Trap::kNone || !has_test()) return;
  final_trap_ = trap;  // It stands if serving throws.
  if (serve(trap)) final_trap_ = Trap::kNone;
}

bool Session::serve(Trap trap) {
  if (rules_->on_trap == OnTrap::kEnd) return false;
  if (rules_->on_trap == OnTrap::kResume) {
    if (is_fault(trap)) jump(address_after_fault(isa(), last_pc_, last_packet().bytes));
    return true;
  }
  if (trap == Trap::kExit) exit_status_ = 0;
  if (trap != Trap::kSyscall) return false;
  exit_status_ = process_->serve(*this, console_, commits_);
  return !exit_status_;
}

Packet Session::last_packet() const { return isa().decode_at(last_pc_, last_bits_); }

void Session::judge_program() const {
  if (!rules_ || rules_->on_trap != OnTrap::kServe || exit_status_ == 0) return;
  if (exit_status_) {
    throw GuestError(fmt::format("the program exited with status {}", *exit_status_));
  }
  const std::string last =
      fmt::format("pc {}: {}", address_text(isa(), last_pc_), isa().disassemble(last_packet()));
  if (final_trap_ != Trap::kNone) {
    throw GuestError(
        fmt::format("the program trapped with `{}` at {}", trap_name(final_trap_), last));
  }
  const Address pc = checker_.machine().pc();
  if (pc == rules_->end_of_code) return;
  throw GuestError(
      fmt::format("the program left its code for {}, after {}", address_text(isa(), pc), last));
}

Test generated_test(Case definition) {
  definition.start.timing = {};
  Test test{.definition = std::move(definition)};
  Session session(*test.definition.isa);
  session.load(test);
  for (Observation seen; !session.has_ended();) {
    const Step& step = session.machine().evaluate(&seen);
    // A load that faults reads nothing, and may run past the top of memory.
    if (is_fault(step.effects.trap)) seen.loads.clear();
    session.commit(step);
    test.data.insert(test.data.end(), seen.loads.begin(), seen.loads.end());
  }
  return test;
}

}  // namespace assay::api
