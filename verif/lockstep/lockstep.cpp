#include "verif/lockstep/lockstep.hpp"

#include <span>
#include <utility>

#include "verif/lockstep/explain.hpp"

namespace assay {

template <class Action>
decltype(auto) Lockstep::explaining(Action action) {
  try {
    return action();
  } catch (const CoreError& error) {
    throw CheckFailed(checker_.explain(error));
  } catch (const CheckFailed& failed) {
    if (core_.takes_notes()) {
      const Difference& first = failed.failure.differences.front();
      core_.note({subject_of(isa(), first), first.model, first.rtl, true});
    }
    throw;
  }
}

void Lockstep::load(const Start& start) {
  checker_.load(start);
  explaining([&] { core_.load(start); });
}

void Lockstep::note_agreement(const Retirement& retirement) {
  const Machine& machine = checker_.machine();
  if (retirement.writes.empty()) {
    core_.note({"next pc", machine.pc(), retirement.next_pc});
    return;
  }
  const RegisterWrite& write = retirement.writes.front();
  const int slot = isa().slot_at(write.address);
  core_.note({slot_name(isa(), slot), machine.state()[slot], write.value});
}

void Lockstep::check(const Retirement& retirement, const RetireSink& sink) {
  // First, so that a trace holds the commit that fails.
  if (sink) sink(retirement);
  checker_.check(retirement);
}

// A cycle of a Verilated core fills the host's instruction cache, so the two take long turns.
Halt Lockstep::run_in_batches(std::uint64_t limit, const RetireSink& sink) {
  std::size_t waiting = 0;
  const auto catch_up = [&] {
    for (const Retirement& retirement : std::span(batch_).first(std::exchange(waiting, 0))) {
      check(retirement, sink);
    }
  };
  try {
    const Halt halt = core_.run(limit, [&](const Retirement& retirement) {
      copy_retirement(retirement, batch_[waiting++]);
      if (waiting == kBatch) catch_up();
    });
    catch_up();
    return halt;
  } catch (...) {
    catch_up();  // A mismatch before the core's error is the one to report.
    throw;
  }
}

Halt Lockstep::run(std::uint64_t limit, const RetireSink& sink) {
  return explaining([&] {
    if (core_.may_run_ahead()) return run_in_batches(limit, sink);
    return core_.run(limit, [&](const Retirement& retirement) {
      check(retirement, sink);
      if (core_.takes_notes()) note_agreement(retirement);
    });
  });
}

void Lockstep::set_pc(Address pc) {
  checker_.machine().set_pc(pc);
  explaining([&] { core_.set_pc(pc); });
}

State Lockstep::state() {
  return explaining([&] {
    State state = core_.state();
    checker_.check_state(state);
    return state;
  });
}

const Memory& Lockstep::memory() {
  explaining([&] { checker_.check_memory(core_.memory()); });
  return checker_.machine().memory();
}

void Lockstep::write_word(int slot, std::uint32_t value) {
  checker_.machine().set_word(slot, value);
  explaining([&] { core_.write_word(slot, value); });
}

void Lockstep::write_memory(Address address, std::span<const std::uint8_t> bytes) {
  checker_.machine().memory().write(address, bytes);
  core_.write_memory(address, bytes);
}

}  // namespace assay
