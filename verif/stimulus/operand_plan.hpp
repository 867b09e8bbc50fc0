// The register values that a random test will load just before its next commit.
#pragma once

#include <cstdint>

#include "verif/stimulus/register_loader.hpp"

namespace assay {

class OperandPlan {
 public:
  OperandPlan(const Catalog& catalog, CaseBuilder& builder, Random& random);

  [[nodiscard]] bool is_empty() const { return loads_.empty(); }
  [[nodiscard]] const SlotValues& loads() const { return loads_; }
  void clear() { loads_.clear(); }
  void restore(const SlotValues& loads) { loads_ = loads; }
  // False if instructions cannot load the register.
  bool set(const Register& reg, std::uint64_t value);

  // Attempts a commit as if the loads had run.
  bool attempt(Word commit) { return builder_.attempt(commit, loads_); }
  // Each of these three follows an attempt of the commit, and ends with another.
  bool redraw_operands(Word commit);
  bool redraw_floats(Word commit);
  bool aim(Word commit, int base_slot);

  bool append_loads() { return loads_.empty() || loader_.append(builder_, loads_); }

 private:
  std::uint32_t& load_of(int slot);
  void add_to_load(const Register& base, Address step);

  const Isa& isa_;
  CaseBuilder& builder_;
  Random& random_;
  RegisterLoader loader_;
  Address hot_address_;
  SlotValues loads_;
};

}  // namespace assay
