// Lays out code by running it: each instruction goes wherever the model's pc has got to. So a case
// needs no labels, any branch may be taken, and no instruction runs twice.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "golden_model/model/machine.hpp"
#include "verif/cases/case.hpp"
#include "verif/coverage/solver.hpp"

namespace assay {

class CaseBuilder {
 public:
  // Data is kept apart from code in aligned blocks of this size.
  static constexpr Address kBlockBytes = 16;

  // `margin` is the free space that a jump must land in, and that data must leave ahead of the pc.
  CaseBuilder(const Isa& isa, Start start, OnTrap on_trap, Address margin);

  // Works out `bits` as the next instruction. False if it cannot stand here: it is forbidden, it
  // reads bits that a core may have left with any value, or code and data would collide.
  bool attempt(Word bits);
  // The same, supposing other register values. The result cannot be accepted.
  bool attempt(Word bits, const SlotValues& supposed);
  // From now on an instruction may read unspecified bits. What it does then depends on the core, so
  // the case will expect no result and only lockstep can judge it. Its code must be in one piece.
  void allow_unspecified_reads() { may_read_unspecified_ = code_.size() == 1 && run_ != nullptr; }
  [[nodiscard]] const Step& step() const { return *step_; }
  [[nodiscard]] const Observation& seen() const { return seen_; }
  // Adds the instruction of the last attempt, which succeeded.
  void accept();
  bool append(Word bits) {
    const bool fits = attempt(bits);
    if (fits) accept();
    return fits;
  }

  [[nodiscard]] const Machine& machine() const { return machine_; }
  [[nodiscard]] std::uint64_t commits() const { return commits_; }
  [[nodiscard]] bool has_ended() const { return final_trap_ != Trap::kNone || spins_; }
  [[nodiscard]] bool in_delay_slot() const { return in_delay_slot_; }
  // Free bytes at the pc.
  [[nodiscard]] Address room() const { return room_; }
  [[nodiscard]] bool is_unspecified(int slot) const { return unspecified_[slot] != 0; }

  enum class Keep : std::uint8_t {
    kEverything,
    kWhatIsUsed  // Other registers start at their defaults, and other memory at zero.
  };
  // The case, with the model's result as the expected one. It has at least one instruction.
  [[nodiscard]] Case finish(Keep keep) const;

 private:
  [[nodiscard]] Address room_at(Address address) const;
  [[nodiscard]] Address room_for_code(Address address) const;  // It does not wrap around.
  [[nodiscard]] bool can_land(Address target, Address reserved_bytes) const;
  [[nodiscard]] bool reads_unspecified() const;
  [[nodiscard]] bool fits();
  [[nodiscard]] bool is_spin() const;
  [[nodiscard]] Address successor() const;
  void list_blocks();
  void place_code();
  void finish_registers(Case& result, Keep keep) const;
  void finish_memory(Case& result, Keep keep) const;

  const Isa& isa_;
  Start start_;
  OnTrap on_trap_;
  Address margin_;
  Machine machine_;
  const Step* step_ = nullptr;
  Observation seen_;
  std::vector<Address> step_blocks_;

  std::map<Address, Bytes> code_;
  Bytes* run_ = nullptr;  // The piece of code_ that ends at the pc, if any.
  std::set<Address> blocks_;
  Address room_;
  std::vector<std::uint32_t> unspecified_;  // By slot, as is the next.
  std::vector<char> is_used_;
  std::uint64_t commits_ = 0;
  bool may_read_unspecified_ = false;
  bool has_read_unspecified_ = false;
  bool in_delay_slot_ = false;
  bool ran_misaligned_ = false;
  bool trapped_ = false;
  bool spins_ = false;
  Trap final_trap_ = Trap::kNone;
};

}  // namespace assay
