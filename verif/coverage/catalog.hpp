// What stimulus and coverage know of an instruction set. All of it comes from the definitions.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "golden_model/semantics/spec.hpp"
#include "verif/stimulus/composer.hpp"

namespace assay {

// The legal values of a field that has forms.
struct OperandValues {
  std::vector<int> all;
  std::vector<std::vector<int>> by_form;
  std::vector<int> naming_slot;  // By slot: a value that names it, or -1.
};

struct InstructionFacts {
  const Instruction* instruction;
  Spec spec;
  int unit;
  int first_bin = -1;  // Negative outside the scope.
  bool jumps;
  bool accesses_memory;
  bool is_padding;
  std::vector<const OperandValues*> operands;  // Null for a number.
  // By register group: the bits of a word that it may read or write. Either may claim too much.
  std::vector<std::uint32_t> reads;
  std::vector<std::uint32_t> writes;

  // It runs on to the next instruction whatever its operands.
  [[nodiscard]] bool is_plain() const { return !jumps && !accesses_memory && spec.traps.empty(); }
};

// One unit reads what another wrote `distance` instructions before.
struct PairBin {
  int producer;
  int consumer;
  int group;
  int distance;
};

// Bins are numbered with those of each instruction first, then the shapes, and then the pairs.
class Catalog {
 public:
  static constexpr int kFarthestPair = 3;

  // The scope is the instructions to generate and cover. If it is empty, that is all of them.
  explicit Catalog(const Isa& isa, std::vector<const Instruction*> scope = {});
  Catalog(const Catalog&) = delete;
  Catalog& operator=(const Catalog&) = delete;

  [[nodiscard]] const Isa& isa() const { return isa_; }
  [[nodiscard]] const std::vector<const Instruction*>& scope() const { return scope_; }
  [[nodiscard]] bool is_whole_isa() const { return scope_.size() == facts_.size(); }
  [[nodiscard]] const InstructionFacts& facts(const Instruction& instruction) const {
    return facts_[instruction.index];
  }

  [[nodiscard]] const Composer& composer() const { return *composer_; }
  [[nodiscard]] bool has_bundles() const { return isa_.bundle_slots > 1; }
  [[nodiscard]] bool has_packets() const { return composer_->widest() > 1 && !has_bundles(); }
  // To load and read every register costs as much as hundreds of instructions.
  [[nodiscard]] bool has_large_state() const { return isa_.slots() > kLargeState; }

  [[nodiscard]] const std::vector<std::string_view>& units() const { return units_; }
  [[nodiscard]] const std::vector<std::string_view>& groups() const { return groups_; }
  // -1 for a slot with no register.
  [[nodiscard]] int group_of(int slot) const { return group_of_[slot]; }

  [[nodiscard]] int bins() const { return first_pair_bin() + static_cast<int>(pairs_.size()); }
  [[nodiscard]] int first_shape_bin() const { return static_cast<int>(needs_result_.size()); }
  // A narrower scope than the ISA has none.
  [[nodiscard]] int shapes() const { return static_cast<int>(shapes_.size()); }
  [[nodiscard]] int first_pair_bin() const { return first_shape_bin() + shapes(); }
  [[nodiscard]] const std::vector<PairBin>& pairs() const { return pairs_; }
  // -1 if there is no such bin.
  [[nodiscard]] int bin_of(const PairBin& pair) const { return pair_bins_[pair_index(pair)]; }
  // A bin that counts only when the result goes to a register that can show it.
  [[nodiscard]] bool needs_result(int bin) const { return needs_result_[bin] != 0; }
  [[nodiscard]] std::string bin_name(int bin) const;

 private:
  static constexpr int kLargeState = 512;

  InstructionFacts learn(const Instruction& instruction);
  const OperandValues* values_of(const OperandType& type);
  void note_access(const Spec& spec, NodeId slot, NodeId mask,
                   std::vector<std::uint32_t>& bits) const;
  void list_pairs();
  [[nodiscard]] std::size_t pair_index(const PairBin& pair) const {
    const std::size_t units = (pair.producer * units_.size()) + pair.consumer;
    return (((units * groups_.size()) + pair.group) * kFarthestPair) + pair.distance - 1;
  }

  const Isa& isa_;
  std::vector<const Instruction*> scope_;
  std::vector<std::string_view> units_;
  std::vector<std::string_view> groups_;
  std::vector<int> group_of_;
  std::map<const OperandType*, OperandValues> operand_values_;
  std::vector<InstructionFacts> facts_;
  std::unique_ptr<const Composer> composer_;
  std::vector<char> needs_result_;
  std::vector<std::string> shapes_;
  std::vector<PairBin> pairs_;
  std::vector<int> pair_bins_;
};

}  // namespace assay
