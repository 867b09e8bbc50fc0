// The outside judges of MIPS, QEMU and LLVM, and their known faults.
#include <elf.h>

#include <algorithm>

#include "verif/mips/judge_qemu.hpp"

namespace assay::mips {
namespace {

using In = Difference::In;

constexpr int kLo0 = 32;
constexpr int kHi0 = 36;
constexpr int kDspControl = 40;
constexpr int kOuflag = 16;

constexpr std::uint32_t field(Word word, int msb, int lsb) {
  return static_cast<std::uint32_t>((word >> lsb) & low_bits(msb - lsb + 1));
}

constexpr std::uint32_t mask(int msb, int lsb) {
  return static_cast<std::uint32_t>(low_bits(msb - lsb + 1) << lsb);
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) != 0;
}

//--- Results -------------------------------------------------------------------------------------

bool is_register(const Difference& difference, int slot) {
  return difference.in == In::kRegister && difference.where == static_cast<Address>(slot);
}

bool skipped_dsp_instruction(const ResultDispute& dispute) {
  const auto& [instruction, word] = dispute.last;
  const bool writes_zero = std::ranges::any_of(instruction->operands, [&](const Operand& operand) {
    const Choice* choice = operand.choice(word);
    return choice != nullptr && choice->slot == 0 && !operand.type->is_read;
  });
  const Difference& first = dispute.differences.front();
  return instruction->unit.starts_with("dsp") && writes_zero && dispute.differences.size() == 1 &&
         is_register(first, kDspControl) && first.rtl == dispute.before_last[kDspControl];
}

bool saturated_wide_accumulator(const ResultDispute& dispute) {
  if (!dispute.last.instruction->name.starts_with("maq_sa.")) return false;
  const auto ac = static_cast<int>(field(dispute.last.word, 12, 11));
  const std::uint32_t sign = field(dispute.before_last[kLo0 + ac], 31, 31) != 0 ? ~0U : 0;
  return dispute.before_last[kHi0 + ac] != sign &&
         std::ranges::all_of(dispute.differences, [&](const Difference& difference) {
           return is_register(difference, kLo0 + ac) || is_register(difference, kHi0 + ac) ||
                  (is_register(difference, kDspControl) &&
                   (difference.model ^ difference.rtl) == 1U << (kOuflag + ac));
         });
}

bool failed_misaligned_sc(const ResultDispute& dispute) {
  const auto rt = static_cast<int>(field(dispute.last.word, 20, 16));
  return dispute.last.instruction->name == "sc" && dispute.test.expected->trap == Trap::kAddress &&
         std::ranges::all_of(dispute.differences, [&](const Difference& difference) {
           if (difference.in == In::kPc) return difference.rtl == difference.model + 4;
           // A register of 0, or a trap of `none`.
           return (difference.in == In::kTrap || is_register(difference, rt)) &&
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

//--- Legal words ---------------------------------------------------------------------------------

std::string_view name_of(const EncodingDispute& dispute) {
  return dispute.ours.part.front().instruction->name;
}

bool is_llvm_text(const EncodingDispute& dispute) {
  return dispute.text != dispute.isa.disassemble(dispute.ours);
}

bool became(const EncodingDispute& dispute, Word word) {
  return dispute.assembled == to_bytes(word, 4);
}

bool printed_offset_from_branch(const EncodingDispute& dispute) {
  const Word word = dispute.ours.bits;
  const bool is_branch = dispute.ours.part.front().instruction->unit == "branch";
  if (!is_branch || !name_of(dispute).starts_with('b') || !is_llvm_text(dispute)) return false;
  if (field(word, 15, 0) == 0x7fff) return dispute.text.ends_with(" 131072");
  return became(dispute, (word & mask(31, 16)) | field(word + 1, 15, 0));
}

bool printed_alias(const EncodingDispute& dispute) {
  const Word word = dispute.ours.bits;
  const auto with_function = [&](unsigned code) { return (word & mask(31, 6)) | code; };
  if (name_of(dispute) == "addu" && field(word, 20, 16) == 0) {
    return dispute.text.starts_with("move ") && became(dispute, with_function(0b100101));
  }
  return name_of(dispute) == "jalr" && field(word, 15, 11) == 0 &&
         dispute.text.starts_with("jr ") && became(dispute, with_function(0b001000));
}

bool refused_forbidden_word(const EncodingDispute& dispute) {
  const std::uint32_t rd = field(dispute.ours.bits, 15, 11);
  const std::uint32_t lsb = field(dispute.ours.bits, 10, 6);
  const std::string_view name = name_of(dispute);
  return dispute.assembled.empty() && !dispute.text.empty() &&
         ((name == "ins" && rd < lsb) || (name == "ext" && lsb + rd > 31) ||
          (name.starts_with("jalr") && rd == field(dispute.ours.bits, 25, 21)));
}

//--- Illegal words -------------------------------------------------------------------------------

bool is_out_of_scope(Word word) {
  const std::uint32_t major = field(word, 31, 26);
  const std::uint32_t function = field(word, 5, 0);
  switch (major) {
    case 0b000000: return function == 0b000001;  // movf and movt test the FPU's flags.
    case 0b011100: return function == 0b111111;  // sdbbp
    case 0b011111:                               // rdhwr, of another register or with a select
      return function == 0b111011 && field(word, 15, 6) != 29U << 5;
    case 0b011101:               // jalx enters MIPS16 code.
    case 0b101111: return true;  // cache
    default: {
      const bool is_coprocessor = major >> 2 == 0b0100;
      const bool is_their_access = major >> 4 == 0b11 && (major % 4 == 1 || major % 4 == 2);
      return is_coprocessor || is_their_access;
    }
  }
}

// LLVM reads the word as one of these, and drops only these bits of it.
bool dropped(const EncodingDispute& dispute, std::uint32_t bits,
             std::initializer_list<std::string_view> names) {
  const Word again = to_word(dispute.assembled);
  const Packet packet = dispute.isa.decode(again);
  return dispute.assembled.size() == 4 && packet.count != 0 &&
         is_one_of(packet.part.front().instruction->name, names) &&
         ((again ^ dispute.ours.bits) & ~Word{bits}) == 0;
}

bool dropped_upper_bits(const EncodingDispute& dispute) {
  return dropped(dispute, mask(25, 24),
                 {"shll.qb", "shrl.qb", "shra.qb", "shra_r.qb", "repl.qb"}) ||
         dropped(dispute, mask(25, 25),
                 {"shll.ph", "shll_s.ph", "shrl.ph", "shra.ph", "shra_r.ph"}) ||
         dropped(dispute, mask(15, 13), {"balign"});
}

bool merged_destinations(const EncodingDispute& dispute) {
  const Word word = dispute.ours.bits;
  const Word either = field(word, 20, 16) | field(word, 15, 11);
  return dropped(dispute, mask(20, 11), {"clo", "clz"}) &&
         became(dispute, word | (either << 16) | (either << 11));
}

bool dropped_sync_zeros(const EncodingDispute& dispute) {
  return dropped(dispute, mask(25, 11), {"sync"});
}

const bool kRegistered = register_judge({
    .elf_machine = EM_MIPS,
    .emulator_name = "QEMU",
    .make_emulator = make_qemu,
    .result_faults =
        {{"QEMU skips a DSP instruction that writes $0, and so its flags", skipped_dsp_instruction},
         {"QEMU tests only bits 32:31 when maq_sa starts outside Q31", saturated_wide_accumulator},
         {"QEMU fails a misaligned sc before it checks the address", failed_misaligned_sc},
         {"Linux signals traps with code 6 or 7 as arithmetic errors",
          trapped_with_arithmetic_code}},
    .preamble = ".set noreorder\n.set noat\n.set nomacro\n",
    .is_out_of_scope = is_out_of_scope,
    .legal_faults = {{"LLVM prints a branch's offset 4 greater than it assembles it",
                      printed_offset_from_branch},
                     {"LLVM prints `move` or `jr`, which it assembles to another word",
                      printed_alias},
                     {"LLVM refuses an ext, ins or jalr that we decode but forbid",
                      refused_forbidden_word}},
    .illegal_faults = {{"LLVM ignores the zeros above a short DSP constant", dropped_upper_bits},
                       {"LLVM ORs the two destinations of clo and clz", merged_destinations},
                       {"LLVM ignores the zeros of sync", dropped_sync_zeros}},
});

}  // namespace
}  // namespace assay::mips
