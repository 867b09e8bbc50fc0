// "The core" in docs/mips.md, and the cycles of docs/floating-point.md, for MIPS32.
#include "sim/datasheet.hpp"

#include <elf.h>

#include <algorithm>

namespace assay {
namespace {

constexpr auto kRows = std::to_array<Datasheet::Row>({
    // The cycles that a coprocessor's access stays in writeback.
    {"[ls]w*c[12]", 3},
    {"[ls][du]*c[12]", 4},
    {"unit:msa_load", 7},
    {"unit:msa_store", 7},

    {"abs.[sd]", 2},
    {"neg.[sd]", 2},
    {"rsqrt.s", 69},
    {"rsqrt.d", 127},
    {"div.s", 35},
    {"sqrt.s", 35},
    {"recip.s", 35},
    {"unit:fpu_divide", 64},
    {"m[as][du][db].[sd]", 15},
    {"nm*.[sd]", 15},
    {"unit:fpu", 8},

    {"fclass.w", 5},
    {"fclass.d", 3},
    {"frsqrt.w", 237},
    {"frsqrt.d", 241},
    {"fdiv.w", 119},
    {"fsqrt.w", 119},
    {"frcp.w", 119},
    {"fdiv.d", 121},
    {"fsqrt.d", 121},
    {"frcp.d", 121},
    {"fexdo.h", 15},
    {"ftq.h", 15},
    {"fill.*", 2},
    {"f*.w", 11},
    {"unit:msa_float", 9},

    {"[dm][io][vd]_[su].b", 22},
    {"[dm][io][vd]_[su].h", 38},
    {"[dm][io][vd]_[su].w", 70},
    {"unit:msa_divide", 134},
    {"unit:msa_multiply", 4},
    {"unit:msa_alu", 2},
    {"unit:msa_permute", 2},
    {"copy_*", 2},
    {"insert.*", 2},

    {"unit:divide", 34},
    {"mulq_rs.*", 3},
    {"unit:*multiply", 2},
    {"unit:dsp_dot", 2},
    {"*_r.*", 2},
    {"*_rs.*", 2},
});

// The fields of a word that may name a register, by their lowest bit.
enum class RegisterField : std::uint8_t { kRs = 21, kRt = 16, kRd = 11, kSa = 6 };

// A commit, as far as hazards go.
class Issued {
 public:
  Issued(const Isa& isa, const Datasheet::Commit& commit)
      : isa_(isa), commit_(commit), instruction_(*isa.match(commit.bits)) {}

  [[nodiscard]] bool is_branch() const { return instruction_.unit.ends_with("branch"); }
  [[nodiscard]] bool has_jumped() const { return commit_.next_pc != commit_.pc + 4; }
  // The ports do not show whether a branch to the instruction after its slot was taken.
  [[nodiscard]] bool may_jump_over_slot() const {
    return is_branch() && (!instruction_.name.starts_with('b') || (commit_.bits & 0xffff) == 1);
  }
  [[nodiscard]] bool is_coprocessor_load() const {
    return instruction_.name.starts_with('l') &&
           (instruction_.unit.ends_with("_memory") || instruction_.unit == "msa_load");
  }

  // Both register fields count, whatever the instruction does with them.
  [[nodiscard]] bool waits_for_gpr(const Issued& load) const {
    if (load.instruction_.unit != "load") return false;
    const bool is_indexed = load.instruction_.name.ends_with('x');
    const int gpr = load.field(is_indexed ? RegisterField::kRd : RegisterField::kRt);
    const bool rs_is_rd = is_msa() && !is_branch() && instruction_.name != "lsa";
    return gpr == field(rs_is_rd ? RegisterField::kRd : RegisterField::kRs) ||
           gpr == field(RegisterField::kRt);
  }

  [[nodiscard]] bool waits_for_coprocessor(const Issued& writer) const {
    const Operand* destination = writer.result();
    if (destination == nullptr || is_cop2() != writer.is_cop2()) return false;
    const auto written = static_cast<int>(destination->field(writer.commit_.bits));
    // The ports do not show `fr` either, and without it a pair counts as one register.
    const int ignored = is_cop2() || is_msa() || writer.is_msa() ? 0 : 1;
    const auto is_written = [&](int source) { return (source | ignored) == (written | ignored); };
    if (is_msa_integer()) {
      return is_written(field(RegisterField::kRt)) || is_written(field(RegisterField::kRd)) ||
             is_written(field(RegisterField::kSa));
    }
    return std::ranges::any_of(instruction_.operands, [&](const Operand& operand) {
      return (operand.type->is_read || &operand != result()) && is_coprocessor_register(operand) &&
             is_written(static_cast<int>(operand.field(commit_.bits)));
    });
  }

 private:
  [[nodiscard]] int field(RegisterField which) const {
    return static_cast<int>(commit_.bits >> static_cast<int>(which)) & 31;
  }
  [[nodiscard]] bool is_msa() const { return instruction_.unit.starts_with("msa"); }
  [[nodiscard]] bool is_cop2() const { return instruction_.unit.starts_with("cop2"); }
  [[nodiscard]] bool is_msa_integer() const {
    constexpr std::array<std::string_view, 4> kOthers{"msa_float", "msa_branch", "msa_load",
                                                      "msa_store"};
    return is_msa() && std::ranges::count(kOthers, instruction_.unit) == 0 &&
           instruction_.name.find('.') != std::string_view::npos;
  }

  [[nodiscard]] bool is_coprocessor_register(const Operand& operand) const {
    const Choice* choice = operand.choice(commit_.bits);
    return choice != nullptr && choice->slot >= 0 && isa_.register_at(choice->slot)->bits > 32;
  }

  // In assembly the result comes first, except in a move to a coprocessor.
  [[nodiscard]] const Operand* result() const {
    const bool stores = instruction_.unit == "msa_store" ||
                        (instruction_.unit.ends_with("_memory") && !is_coprocessor_load());
    if (stores || is_branch() || instruction_.name.starts_with("c.")) return nullptr;
    for (const SyntaxPiece& piece : instruction_.syntax) {
      if (piece.operand < 0) continue;
      const Operand& operand = instruction_.operands[piece.operand];
      if (is_coprocessor_register(operand)) return &operand;
      if (!instruction_.name.starts_with("mt")) break;
    }
    return nullptr;
  }

  const Isa& isa_;
  const Datasheet::Commit& commit_;
  const Instruction& instruction_;
};

class Mips : public Datasheet {
 public:
  Mips() : Datasheet(EM_MIPS, kRows) {}

  [[nodiscard]] int idle_cycles(const Isa& isa, const History& history) const override {
    const Issued now(isa, history[0]);
    const Issued before(isa, history[1]);
    const Issued earlier(isa, history[2]);
    if (before.has_jumped() && before.is_branch()) return 3;  // It skipped its slot.
    if (before.has_jumped() || earlier.may_jump_over_slot()) return 2;
    const bool waits = now.waits_for_gpr(before) || now.waits_for_coprocessor(before) ||
                       (earlier.is_coprocessor_load() && now.waits_for_coprocessor(earlier));
    return waits ? 1 : 0;
  }
};

const Mips kMips;

}  // namespace
}  // namespace assay
