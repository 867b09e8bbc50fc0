// Runs the parts of a packet so that they act at once. A part may use what a later one produces, so
// the packet runs again until every such value is the one that was in fact produced.
#pragma once

#include <cstdint>
#include <vector>

#include "golden_model/model/effects.hpp"
#include "golden_model/model/isa.hpp"

namespace assay {

class ParallelRun {
 public:
  // Fills in the effects and the observation of `current_execution`, which start empty.
  void run(const Isa& isa, const Packet& packet, const Body* bodies);

  // For the running body: a register word as the packet leaves it.
  std::uint32_t newest(int slot);
  // For the running body: every part is to read this value.
  void forward(int slot, std::uint32_t value) { offered_.push_back({slot, value}); }

 private:
  struct Value {
    int slot;
    std::uint32_t value;

    bool operator==(const Value&) const = default;
  };
  struct Guess {
    int slot;
    std::uint32_t value;
    bool is_used;  // In this pass.
  };

  void run_once(const Isa& isa, const Packet& packet, const Body* bodies);
  void settle(const Isa& isa, const Packet& packet, const Body* bodies);
  bool correct_guesses();
  [[nodiscard]] bool is_produced(int slot) const;

  std::vector<Guess> guesses_;
  std::vector<Value> offered_;    // In this pass.
  std::vector<Value> forwarded_;  // In the last one.
  std::vector<std::uint32_t> forwarded_state_;
};

}  // namespace assay
