// The golden model: architectural state, and the instructions that change it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "golden_model/model/decode_cache.hpp"
#include "golden_model/model/effects.hpp"
#include "golden_model/model/isa.hpp"
#include "golden_model/model/memory.hpp"
#include "golden_model/model/parallel_run.hpp"
#include "golden_model/model/register_stack.hpp"

namespace assay {

// An instruction or packet that has been worked out but has changed nothing yet.
struct Step {
  Address pc = 0;
  Address next_pc = 0;
  bool in_delay_slot = false;
  Packet packet;  // Of no bytes if the pc is misaligned.
  Effects effects;
};

class Machine {
 public:
  explicit Machine(const Isa& isa, Memory initial_memory = Memory());

  // Works out the instruction at the pc. The result lasts until the next evaluation.
  // With an observation, it runs the probed build of the bodies and fills that in.
  const Step& evaluate(Observation* observation = nullptr);
  // The same, as if `bits` were in memory there.
  const Step& evaluate(Word bits, Observation* observation = nullptr);
  // Applies the last evaluation. Unspecified bits keep the value that the body left.
  void commit();
  const Step& step() {
    evaluate();
    commit();
    return step_;
  }
  // The same up to `limit` times, but faster, and returns how often. It stops before a step that
  // traps, is forbidden or leaves the range.
  std::uint64_t run_plain_steps(std::uint64_t limit, CodeRange range);

  [[nodiscard]] const Isa& isa() const { return *isa_; }
  [[nodiscard]] Address pc() const { return pc_; }
  // Forgets a branch that waits for its delay slot.
  void set_pc(Address pc);
  [[nodiscard]] const std::vector<std::uint32_t>& state() const { return state_; }
  // Drops bits that do not exist.
  void set_word(int slot, std::uint32_t value) { state_[slot] = value & isa_->exists(slot); }
  // As the debug port would: it also keeps fixed ones, and a new backing store has nothing dirty.
  void write_word(int slot, std::uint32_t value);
  // The state under the names that the last evaluation's writes use.
  [[nodiscard]] const std::vector<std::uint32_t>& renamed_state() const {
    return step_.effects.renamings.empty() ? state_ : stack_.renamed();
  }
  // What the register stack would store next, if anything; and that step, between two commits.
  [[nodiscard]] std::optional<Store> next_spill() const { return stack_.next_spill(*isa_, state_); }
  void spill() { stack_.spill(*isa_, state_, memory_); }
  void set_state(const std::vector<std::uint32_t>& state);
  [[nodiscard]] Memory& memory() { return memory_; }
  [[nodiscard]] const Memory& memory() const { return memory_; }

 private:
  void enter(Observation* observation);
  const Step& evaluate_packet(Observation* observation);
  void execute(const Packet& packet, const Body* bodies, Observation* observation);
  void apply_effects();
  void run_stack(Observation* observation);

  const Isa* isa_;
  std::vector<std::uint32_t> state_;
  Memory memory_;
  Address pc_ = 0;
  std::optional<Address> after_slot_;
  Step step_;
  DecodeCache decoded_;
  StackEngine stack_;
  ParallelRun parallel_;
};

// Where a host that ignores a fault goes on.
Address address_after_fault(const Isa& isa, Address pc, int bytes);

}  // namespace assay
