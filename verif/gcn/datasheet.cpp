// "The core" in docs/gcn.md.
#include "sim/datasheet.hpp"

#include <elf.h>

namespace assay {
namespace {

constexpr auto kRows = std::to_array<Datasheet::Row>({
    {"s_m[ia][nx]_*", 2},  {"s_abs*", 2},         {"s_?sh[lr]_?64", 3}, {"s_bfe_u64", 3},
    {"s_bitcmp?_b64", 3},  {"s_bfe_i32", 2},      {"s_bfe_i64", 4},     {"s_sext*", 2},
    {"s_bfm_b32", 2},      {"s_bfm_b64", 4},      {"s_bitset?_b32", 2}, {"s_bitset?_b64", 4},
    {"s_setreg*", 2},      {"s_bcnt*64", 4},      {"s_bcnt*", 2},       {"s_f[fl]*64", 4},
    {"s_f[fl]*", 2},       {"s_wqm_b32", 2},      {"s_wqm_b64", 5},     {"s_movrel*", 2},
    {"s_cbranch_join", 2}, {"*_saveexec_b64", 3}, {"*_fork", 12},       {"s_mul*", 2},
});

constexpr auto kClearedByReset =
    std::to_array<std::string_view>({"vcc_lo", "vcc_hi", "exec_lo", "exec_hi"});

class Gcn : public Datasheet {
 public:
  Gcn() : Datasheet(EM_AMDGPU, kRows, kClearedByReset) {}

  [[nodiscard]] std::optional<int> unassigned_word_cycles() const override { return 1; }

  [[nodiscard]] int idle_cycles(const Isa& isa, const History& history) const override {
    const bool has_literal = isa.decode(history[0].bits).bytes > isa.word_bytes;
    return (has_literal ? 1 : 0) + (may_have_jumped(isa, history[1]) ? 2 : 0);
  }

 private:
  // The ports do not show whether a branch to the next instruction was taken.
  static bool may_have_jumped(const Isa& isa, const Commit& commit) {
    const Instruction& instruction = *isa.match(commit.bits);
    if (commit.next_pc != commit.pc + instruction.length(commit.bits)) return true;
    if (instruction.unit == "fork") return true;
    if (instruction.name.starts_with("s_cbranch")) return (commit.bits & 0xffff) == 0;
    return instruction.unit == "branch";
  }
};

const Gcn kGcn;

}  // namespace
}  // namespace assay
