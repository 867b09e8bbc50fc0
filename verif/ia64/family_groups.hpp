// The dependence rules of an instruction group: no instruction reads or writes what an earlier one
// of its group has written, with the architecture's exceptions. One that is predicated off does not
// count.
#pragma once

#include <cstdint>
#include <vector>

#include "golden_model/model/machine.hpp"

namespace assay::ia64 {

class InstructionGroup {
 public:
  explicit InstructionGroup(const Isa& isa);

  // `machine` has yet to commit the step.
  [[nodiscard]] bool admits(const Machine& machine, const Step& step,
                            const Observation& seen) const;
  void add(const Machine& machine, const Step& step, const Observation& seen);
  void stop();

 private:
  // Writers of one kind, other than kAlone, may share a target.
  enum class Sharing : std::uint8_t { kAlone, kAnd, kOr, kFirstOfPair, kSecondOfPair, kFlags };
  struct Claim {
    int slot;
    std::uint32_t mask;
    Sharing sharing;
    bool feeds_branch;  // A branch of the same group may read it.
  };

  void list_claims(const Machine& machine, const Step& step, std::vector<Claim>& claims) const;
  [[nodiscard]] bool is_in(int slot, int first) const { return slot == first || slot == first + 1; }

  int pr_, cfm_, fpsr_;  // Slots.
  std::vector<Claim> claims_;
  mutable std::vector<Claim> asked_;
  bool has_begun_ = false;
  bool has_allocated_ = false;
  bool must_end_ = false;
  bool has_read_p63_ = false;
};

}  // namespace assay::ia64
