// The known faults of QEMU.
#include <bit>
#include <cmath>

#include "golden_model/model/machine.hpp"
#include "verif/mips/judge_qemu.hpp"
#include "verif/mips/judge_stub.h"

namespace assay::mips {
namespace {

using In = Difference::In;

constexpr int kOuflag = 16;
// Of FCSR and MSACSR.
constexpr std::uint32_t kCause = mask(17, 12);
constexpr int kCauseToFlags = 10;
constexpr std::uint32_t kUnderflowEnable = mask(8, 8);
constexpr std::uint32_t kUnderflowCause = mask(13, 13);
// Inexact, Underflow and Overflow.
constexpr std::uint32_t kRoundingEnables = mask(9, 7);
constexpr std::uint32_t kRoundingCausesAndFlags = mask(14, 12) | mask(4, 2);
constexpr std::uint32_t kFlush = mask(24, 24);

bool is_register(const ResultDispute& dispute, const Difference& difference, int number) {
  return difference.in == In::kRegister &&
         dispute.test.isa->register_at(static_cast<int>(difference.where))->number == number;
}

std::uint64_t before(const ResultDispute& dispute, int number) {
  return value_of(*dispute.test.isa, dispute.before_last, number);
}

std::string_view name_of(const ResultDispute& dispute) { return dispute.last.instruction->name; }

// The only difference is in these bits of this register.
bool differs_only_in(const ResultDispute& dispute, int number, std::uint32_t bits) {
  const Difference& first = dispute.differences.front();
  return dispute.differences.size() == 1 && is_register(dispute, first, number) &&
         ((first.model ^ first.rtl) & ~bits) == 0;
}

bool only_kept(const ResultDispute& dispute, int number) {
  return differs_only_in(dispute, number, ~0U) &&
         dispute.differences.front().rtl == before(dispute, number);
}

bool writes_zero(const ResultDispute& dispute) {
  return std::ranges::any_of(dispute.last.instruction->operands, [&](const Operand& operand) {
    const Choice* choice = operand.choice(dispute.last.word);
    return choice != nullptr && choice->slot == 0 && !operand.type->is_read;
  });
}

//--- Integers ------------------------------------------------------------------------------------

bool skipped_dsp_instruction(const ResultDispute& dispute) {
  return dispute.last.instruction->unit.starts_with("dsp") && writes_zero(dispute) &&
         only_kept(dispute, kDspControl);
}

bool skipped_copy(const ResultDispute& dispute) {
  return name_of(dispute).starts_with("copy_") && writes_zero(dispute) &&
         dispute.test.expected->trap == Trap::kIllegal &&
         std::ranges::all_of(dispute.differences, [](const Difference& difference) {
           return difference.in == In::kTrap || difference.in == In::kPc;
         });
}

bool did_not_sign_extend(const ResultDispute& dispute) {
  const bool is_one = name_of(dispute).starts_with("extp") ||
                      is_one_of(name_of(dispute), {"subuh.qb", "subuh_r.qb", "modsub", "rddsp"});
  const Difference& first = dispute.differences.front();
  if (!is_one || dispute.differences.size() != 1 || first.in != In::kRegister) return false;
  const Register& reg = *dispute.test.isa->register_at(static_cast<int>(first.where));
  return reg.group == "gpr" && static_cast<int>(first.where) == reg.slot + 1;
}

bool saturated_wide_accumulator(const ResultDispute& dispute) {
  if (!dispute.last.instruction->name.starts_with("maq_sa.")) return false;
  const auto ac = static_cast<int>(field(dispute.last.word, 12, 11));
  const std::uint32_t sign = field(before(dispute, kLo + ac), 31, 31) != 0 ? ~0U : 0;
  return field(before(dispute, kHi + ac), 31, 0) != sign &&
         std::ranges::all_of(dispute.differences, [&](const Difference& difference) {
           return is_register(dispute, difference, kLo + ac) ||
                  is_register(dispute, difference, kHi + ac) ||
                  (is_register(dispute, difference, kDspControl) &&
                   (difference.model ^ difference.rtl) == 1U << (kOuflag + ac));
         });
}

bool is_sign_extended(std::uint64_t value) {
  return static_cast<std::int64_t>(value) == static_cast<std::int32_t>(value);
}

bool narrowed_accumulator(const ResultDispute& dispute) {
  const std::string_view name = name_of(dispute);
  const Operand* operand = find_operand(*dispute.last.instruction, "ac");
  if (dispute.test.isa->address_bits != 64 || operand == nullptr) return false;
  const auto ac = static_cast<int>(operand->field(dispute.last.word));
  if (is_one_of(name, {"mfhi", "mflo", "mthi", "mtlo"})) {
    const Difference& first = dispute.differences.front();
    return ac != 0 && dispute.differences.size() == 1 && first.in == In::kRegister &&
           dispute.test.isa->register_at(static_cast<int>(first.where))->slot + 1U == first.where;
  }
  return (name.starts_with("shilo") || name.starts_with("maq_sa.")) &&
         !(is_sign_extended(before(dispute, kLo + ac)) &&
           is_sign_extended(before(dispute, kHi + ac))) &&
         std::ranges::all_of(dispute.differences, [&](const Difference& difference) {
           return is_register(dispute, difference, kLo + ac) ||
                  is_register(dispute, difference, kHi + ac) ||
                  is_register(dispute, difference, kDspControl);
         });
}

bool failed_misaligned_sc(const ResultDispute& dispute) {
  const auto rt = static_cast<int>(field(dispute.last.word, 20, 16));
  return is_one_of(dispute.last.instruction->name, {"sc", "scd"}) &&
         dispute.test.expected->trap == Trap::kAddress &&
         std::ranges::all_of(dispute.differences, [&](const Difference& difference) {
           if (difference.in == In::kPc) return difference.rtl == difference.model + 4;
           // A register of 0, or a trap of `none`.
           return (difference.in == In::kTrap || is_register(dispute, difference, rt)) &&
                  difference.rtl == 0;
         });
}

bool trapped_with_arithmetic_code(const ResultDispute& dispute) {
  const Word word = dispute.last.word;
  const auto is_arithmetic = [](std::uint32_t code) { return code == 6 || code == 7; };
  bool has_code = false;
  if (dispute.test.expected->trap == Trap::kBreak) {
    // Linux takes the code from either half.
    has_code = is_arithmetic(field(word, 25, 6)) ||
               (field(word, 15, 6) == 0 && is_arithmetic(field(word, 25, 16)));
  } else if (dispute.test.expected->trap == Trap::kTrap) {
    has_code = field(word, 31, 26) == 0 && is_arithmetic(field(word, 15, 6));
  }
  const Difference& first = dispute.differences.front();
  return has_code && dispute.differences.size() == 1 && first.in == In::kTrap &&
         static_cast<Trap>(first.rtl) == Trap::kOverflow;
}

//--- Floating point ------------------------------------------------------------------------------

// The model's registers if these bits of FCSR had been clear. They are clear in the result too.
std::vector<std::uint32_t> result_without(const ResultDispute& dispute, std::uint32_t bits) {
  const int slot = dispute.test.isa->register_numbered(kFcsr).slot;
  Machine machine(*dispute.test.isa);
  machine.set_state(dispute.before_last);
  machine.set_word(slot, dispute.before_last[slot] & ~bits);
  machine.evaluate(dispute.last.word);
  machine.commit();
  return machine.state();
}

bool computes_scalar(const ResultDispute& dispute) {
  return is_one_of(dispute.last.instruction->unit, {"fpu", "fpu_divide"});
}

bool underflowed(const ResultDispute& dispute, const std::vector<std::uint32_t>& result) {
  return (value_of(*dispute.test.isa, result, kFcsr) & kUnderflowCause) != 0;
}

bool flushed_scalar_otherwise(const ResultDispute& dispute) {
  if (!computes_scalar(dispute) || (before(dispute, kFcsr) & kFlush) == 0) return false;
  std::vector<std::uint32_t> flushed = dispute.test.expected->registers;
  flushed[dispute.test.isa->register_numbered(kFcsr).slot] &= ~kFlush;
  return underflowed(dispute, flushed) || flushed != result_without(dispute, kFlush);
}

bool missed_exact_underflow(const ResultDispute& dispute) {
  return computes_scalar(dispute) && underflowed(dispute, dispute.test.expected->registers) &&
         !underflowed(dispute, result_without(dispute, kUnderflowEnable));
}

bool missed_exact_subnormal_half(const ResultDispute& dispute) {
  if (name_of(dispute) != "fexdo.h" || (before(dispute, kMsacsr) & kUnderflowEnable) == 0) {
    return false;
  }
  const auto is_exact_subnormal = [](std::uint32_t single) {
    const float units = std::ldexp(std::abs(std::bit_cast<float>(single)), 24);
    return units >= 1 && units < 1024 && units == std::floor(units);
  };
  const Word word = dispute.last.word;
  return std::ranges::any_of(
      std::array{field(word, 15, 11), field(word, 20, 16)}, [&](std::uint32_t source) {
        const Register& reg = dispute.test.isa->register_numbered(kW + static_cast<int>(source));
        return std::ranges::any_of(std::span(dispute.before_last).subspan(reg.slot, reg.words()),
                                   is_exact_subnormal);
      });
}

bool flushed_half(const ResultDispute& dispute) {
  return is_one_of(name_of(dispute), {"fexdo.h", "fexupl.w", "fexupr.w"}) &&
         (before(dispute, kMsacsr) & kFlush) != 0;
}

bool aborted(const ResultDispute& dispute) {
  return dispute.test.expected->trap == Trap::kFp && only_kept(dispute, kMsacsr);
}

bool kept_old_cause(const ResultDispute& dispute) {
  const std::uint32_t old = before(dispute, kMsacsr) & kCause;
  return (name_of(dispute).starts_with("ffq") || name_of(dispute).starts_with("fclass.")) &&
         differs_only_in(dispute, kMsacsr, old | (old >> kCauseToFlags));
}

bool called_reciprocal_inexact(const ResultDispute& dispute) {
  return (name_of(dispute).starts_with("frcp.") || name_of(dispute).starts_with("frsqrt.")) &&
         (differs_only_in(dispute, kMsacsr, kRoundingCausesAndFlags) ||
          (before(dispute, kMsacsr) & kRoundingEnables) != 0);
}

bool described_its_own_fpu(const ResultDispute& dispute) {
  const Word word = dispute.last.word;
  const auto rt = static_cast<int>(field(word, 20, 16));
  if (name_of(dispute) == "cfcmsa" && field(word, 15, 11) == 0) {
    return differs_only_in(dispute, static_cast<int>(field(word, 10, 6)), ~0U);
  }
  if (name_of(dispute) != "cfc1") return false;
  if (field(word, 15, 11) == 0) return differs_only_in(dispute, rt, ~0U);
  return dispute.test.isa->address_bits == 64 && differs_only_in(dispute, rt, mask(19, 18));
}

}  // namespace

std::vector<KnownFault<ResultDispute>> qemu_faults() {
  return {
      {"QEMU skips a DSP instruction that writes $0, and so its flags", skipped_dsp_instruction},
      {"QEMU tests only bits 32:31 when maq_sa starts outside Q31", saturated_wide_accumulator},
      {"QEMU fails a misaligned sc before it checks the address", failed_misaligned_sc},
      {"Linux signals traps with code 6 or 7 as arithmetic errors", trapped_with_arithmetic_code},
      {"QEMU does not sign-extend the results of some DSP instructions", did_not_sign_extend},
      {"QEMU's DSP takes HI and LO to be sign-extended words", narrowed_accumulator},
      {"QEMU skips a copy_s or copy_u to $0, and so its check of FR", skipped_copy},
      {"QEMU's FPU flushes no operand, and flushes a result with no flag",
       flushed_scalar_otherwise},
      {"QEMU's FPU does not trap on an enabled underflow that is exact", missed_exact_underflow},
      {"QEMU misses an enabled underflow to an exact 16-bit float", missed_exact_subnormal_half},
      {"QEMU flushes 16-bit floats, which MSA exempts", flushed_half},
      {"QEMU aborts on an enabled MSA exception, so only the trap itself is judged", aborted},
      {"QEMU keeps the old Cause in ffql, ffqr and fclass", kept_old_cause},
      {"QEMU raises just Inexact for any finite frcp or frsqrt, as an estimate may",
       called_reciprocal_inexact},
      {"QEMU's CPUs have their own FIR and MSAIR, and the 64-bit one has legacy NaNs",
       described_its_own_fpu},
  };
}

}  // namespace assay::mips
