// Registers whose names move: rotation, and a stack of frames over a backing store. The state
// always holds registers under their current names, so a renaming moves their values.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "golden_model/model/effects.hpp"
#include "golden_model/model/isa.hpp"
#include "golden_model/model/memory.hpp"

namespace assay {

// Such a word holds nothing, so the host neither writes nor compares it.
bool is_past_frame(const Isa& isa, std::span<const std::uint32_t> state, int slot);

// The words that a host loads and compares, in the order in which it must load them.
std::vector<int> visible_slots(const Isa& isa, std::span<const std::uint32_t> state);

// Makes a state what a core holds once it is loaded: fixed ones are set, nothing is dirty, and the
// words past the frame are 0.
void settle_state(const Isa& isa, std::span<std::uint32_t> state);

// Holds the dirty registers: those of callers that are not in memory yet. It finds them by the
// addresses in the state, so to set an earlier state undoes a call.
class StackEngine {
 public:
  using State = std::vector<std::uint32_t>;

  // Works out a step's renamings, and adds what they write and store to its effects.
  void evaluate(const Isa& isa, const State& state, const Memory& memory, Effects& effects,
                Observation* observation);
  // After the renamings of the last evaluation, and before its writes.
  [[nodiscard]] const State& renamed() const { return renamed_; }
  void commit(const Isa& isa, State& state, Memory& memory);

  [[nodiscard]] static bool overwrites_dirty(const Isa& isa, const State& state,
                                             const Store& store);
  // Nothing if nothing is dirty.
  [[nodiscard]] std::optional<Store> next_spill(const Isa& isa, const State& state) const;
  // Something must be dirty.
  void spill(const Isa& isa, State& state, Memory& memory);

 private:
  struct Value {
    std::uint64_t data = 0;
    bool tag = false;
  };
  struct Pointers;
  class Evaluation;

  [[nodiscard]] Value dirty_at(Address address) const;
  Store step_spill(Pointers& pointers) const;

  std::unordered_map<Address, Value> dirty_;
  State renamed_;
  State wrapped_;  // Room for a rotation.
  std::vector<std::pair<Address, Value>> pushed_;
  bool flushes_ = false;
};

}  // namespace assay
