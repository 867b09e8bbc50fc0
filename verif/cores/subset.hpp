// The part of its ISA that a core says it implements.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "sim/core.hpp"
#include "verif/coverage/catalog.hpp"

namespace assay {

class Family;

struct Case;

// An instruction is one that the core does not claim to implement.
struct OutsideSubset : GuestError {
  using GuestError::GuestError;
};

class Subset {
 public:
  // It lasts as long as the program. Throws InputError if the core's declaration makes no sense.
  static const Subset& of(const CoreType& core);
  explicit Subset(const CoreType& core);

  [[nodiscard]] const CoreType& core() const { return core_; }
  [[nodiscard]] const Isa& isa() const { return isa_; }
  [[nodiscard]] bool is_whole() const { return is_whole_; }
  [[nodiscard]] bool has(const Packet& packet) const;
  [[nodiscard]] bool has(const Instruction& one) const { return has_instruction_[one.index]; }
  [[nodiscard]] bool has_slot(int slot) const { return has_slot_[slot]; }
  // Of the registers that it has.
  [[nodiscard]] std::vector<int> slots() const;
  // Throws OutsideSubset unless it has the code in `bits`, which lies at `pc`.
  void require(Address pc, Word bits) const;
  // The commits that a case takes on the model, or nothing if it leaves the subset.
  [[nodiscard]] std::optional<std::uint64_t> commits_within(const Case& test,
                                                            std::uint64_t limit) const;
  // For a core without the debug port: the registers that instructions load, the highest first.
  [[nodiscard]] const std::vector<const Register*>& loaded_registers() const { return loaded_; }
  // By slot, the bits of those that loading leaves unspecified. No instruction here reads them.
  [[nodiscard]] const std::map<int, std::uint32_t>& unloaded_bits() const { return unloaded_bits_; }

  // For stimulus and coverage. Cases that are made from it have the catalog's ISA, which may be a
  // narrower view of the core's. With `patterns`, it holds only the instructions that match one.
  [[nodiscard]] std::unique_ptr<Catalog> make_catalog(
      std::span<const std::string> patterns = {}) const;

 private:
  // The ISA with operands that name no absent register. It decodes and runs as the real one does.
  class View {
   public:
    explicit View(const Subset& subset);
    [[nodiscard]] const Isa& isa() const { return *isa_; }

   private:
    struct Narrowed {
      std::vector<std::string_view> forms;
      std::vector<Choice> choices;
      OperandType type;
    };

    const OperandType* narrow(const Subset& subset, const OperandType& type);

    std::string name_;
    std::map<const OperandType*, Narrowed> types_;
    std::deque<std::vector<Operand>> operands_;
    std::vector<Instruction> instructions_;
    std::optional<Isa> isa_;
  };

  [[noreturn]] void refuse(std::string_view cause) const;
  [[nodiscard]] bool has(const Choice& choice, const OperandType& type) const;
  [[nodiscard]] bool has_values(const Operand& operand) const;
  void mark_instructions(std::string_view patterns, bool present);
  void mark_absent_registers();
  // The name of the first of these words that the core lacks, or nothing.
  [[nodiscard]] std::string first_missing(const std::vector<Word>& code) const;
  // Returns what keeps it from being loaded in full, or nothing.
  std::string plan_load(const Family& family, const Register& reg);
  void plan_loading();

  const CoreType& core_;
  const Isa& isa_;
  std::vector<bool> has_instruction_;
  std::vector<bool> has_slot_;
  bool is_whole_ = true;
  std::vector<const Register*> loaded_;
  std::map<int, std::uint32_t> unloaded_bits_;
  mutable std::once_flag view_once_;
  mutable std::optional<View> view_;
};

}  // namespace assay
