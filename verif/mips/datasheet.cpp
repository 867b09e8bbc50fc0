// "The core" in docs/mips.md, for the base and DSP instructions of MIPS32.
#include "sim/datasheet.hpp"

#include <elf.h>

namespace assay {
namespace {

constexpr auto kRows = std::to_array<Datasheet::Row>({
    {"unit:fpu*", std::nullopt},
    {"unit:msa*", std::nullopt},
    {"unit:cop2*", std::nullopt},
    {"unit:divide", 34},
    {"mulq_rs.*", 3},
    {"unit:*multiply", 2},
    {"unit:dsp_dot", 2},
    {"*_r.*", 2},
    {"*_rs.*", 2},
});

class Mips : public Datasheet {
 public:
  Mips() : Datasheet(EM_MIPS, kRows) {}

  [[nodiscard]] int idle_cycles(const Isa& isa, const History& history) const override {
    const auto& [now, before, earlier] = history;
    const Instruction& previous = *isa.match(before.bits);
    const bool has_jumped = before.next_pc != before.pc + 4;
    if (has_jumped && previous.unit == "branch") return 3;  // It skipped its slot.
    // The ports do not show whether a branch to the instruction after its slot was taken.
    const bool may_jump_there =
        isa.match(earlier.bits)->unit == "branch" && !is_branch_elsewhere(isa, earlier);
    if (has_jumped || may_jump_there) return 2;
    return previous.unit == "load" && is_source(loaded_register(previous, before), now) ? 1 : 0;
  }

 private:
  static bool is_branch_elsewhere(const Isa& isa, const Commit& commit) {
    return isa.match(commit.bits)->name.starts_with('b') && (commit.bits & 0xffff) != 1;
  }

  static Word loaded_register(const Instruction& load, const Commit& commit) {
    const bool is_indexed = load.name.ends_with('x');
    return (commit.bits >> (is_indexed ? 11 : 16)) & 31;
  }

  // Both register fields count, whatever the instruction does with them.
  static bool is_source(Word gpr, const Commit& commit) {
    return gpr == ((commit.bits >> 21) & 31) || gpr == ((commit.bits >> 16) & 31);
  }
};

const Mips kMips;

}  // namespace
}  // namespace assay
