// A core that has been reset, and has had any values written to its registers and its pc through
// the debug port. That takes hundreds of cycles, so it is worked out once for all proofs.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "verif/formal/framing.hpp"
#include "verif/formal/simulation.hpp"

namespace assay::formal {

enum class DebugOperation : std::uint8_t { kRead, kWrite, kHalt, kResume, kStep };

inline constexpr int kDebugCycles = 4;  // For the answer to an operation.

Bits pc_address(int word);

// Sets the inputs of a cycle in which nothing makes the core wait. Empty bits stay anything.
void drive_ports(Simulation& simulation, Bit reset, Bit valid, DebugOperation operation,
                 const Bits& address, const Bits& data);

class Preparation {
 public:
  static constexpr int kPc = -1;
  static constexpr int kNoSlot = -2;

  // What an input of logic() stands for.
  struct Origin {
    int slot;  // Or kPc.
    int bit;
  };

  // Throws InputError.
  Preparation(const Netlist& core, const Isa& isa, FixedWords fixed);

  [[nodiscard]] const Logic& logic() const { return words_; }
  [[nodiscard]] const FixedWords& fixed() const { return fixed_; }
  // The host wrote it: it is a word of a register, and not past the frame.
  [[nodiscard]] bool is_loaded(int slot) const { return loaded_.contains(slot); }
  // A function of the values written, or kUnknown.
  [[nodiscard]] Bit flop(Net net) const { return flops_[net]; }
  [[nodiscard]] bool is_set_by_reset(Net net) const { return is_constant(after_reset_[net]); }
  [[nodiscard]] Origin origin(Bit input) const;
  // The slot whose value is exactly this 32-bit column of an entry, or kNoSlot. The last column may
  // be narrower.
  [[nodiscard]] int slot_in(int ram, int entry, int column) const;

 private:
  Bit run_cycle(Bit reset, Bit valid, const Bits& address, const Bits& data);
  void write(const Bits& address, const Bits& data);
  void write_ram(std::vector<Bits>& entries, const Netlist::WritePort& port, Simulation& cycle);

  const Netlist& core_;
  FixedWords fixed_;
  std::set<int> loaded_;
  Words words_;
  Bits pc_;
  std::vector<Bits> values_;  // By slot.
  Nets flop_nets_;
  Bits flops_, after_reset_;             // By net.
  std::vector<std::vector<Bits>> rams_;  // By entry.
};

}  // namespace assay::formal
