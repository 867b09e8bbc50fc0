// The outside judges of MIPS, and the known faults of LLVM.
#include <elf.h>

#include <algorithm>

#include "verif/mips/judge_qemu.hpp"

namespace assay::mips {
namespace {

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
  const bool is_branch = dispute.ours.part.front().instruction->unit.ends_with("branch");
  if (!is_branch || !name_of(dispute).starts_with('b') || !is_llvm_text(dispute)) return false;
  if (field(word, 15, 0) == 0x7fff) return dispute.text.ends_with(" 131072");
  return became(dispute, (word & mask(31, 16)) | field(word + 1, 15, 0));
}

bool printed_alias(const EncodingDispute& dispute) {
  const Word word = dispute.ours.bits;
  const auto with_function = [&](unsigned code) { return (word & mask(31, 6)) | code; };
  if (is_one_of(name_of(dispute), {"addu", "daddu"}) && field(word, 20, 16) == 0) {
    return dispute.text.starts_with("move ") && became(dispute, with_function(0b100101));
  }
  return name_of(dispute) == "jalr" && field(word, 15, 11) == 0 &&
         dispute.text.starts_with("jr ") && became(dispute, with_function(0b001000));
}

bool refused_forbidden_word(const EncodingDispute& dispute) {
  const std::uint32_t rd = field(dispute.ours.bits, 15, 11);
  const std::uint32_t lsb = field(dispute.ours.bits, 10, 6);
  const std::string_view name = name_of(dispute);
  const bool has_bad_field = (is_one_of(name, {"ins", "dins", "dinsu"}) && rd < lsb) ||
                             (is_one_of(name, {"ext", "dextm", "dextu"}) && lsb + rd > 31);
  return dispute.assembled.empty() && !dispute.text.empty() &&
         (has_bad_field || (name.starts_with("jalr") && rd == field(dispute.ours.bits, 25, 21)));
}

// Our text is not excused.
bool printed_constant_unsigned(const EncodingDispute& dispute) {
  const Instruction& instruction = *dispute.ours.part.front().instruction;
  if (!instruction.unit.starts_with("msa") || !is_llvm_text(dispute)) return false;
  return std::ranges::any_of(instruction.operands, [&](const Operand& operand) {
    const std::uint64_t value = operand.field(dispute.ours.bits);
    return operand.type->is_signed && value >> (operand.type->bits - 1) != 0 &&
           dispute.text.ends_with(", " + std::to_string(value));
  });
}

bool printed_whole_field_as_empty(const EncodingDispute& dispute) {
  return name_of(dispute) == "dinsm" && field(dispute.ours.bits, 15, 6) == 31U << 5 &&
         is_llvm_text(dispute) && dispute.text.ends_with(", 0, 0");
}

bool lacks_instruction(const EncodingDispute& dispute) {
  return is_one_of(name_of(dispute), {"mfhc2", "mthc2", "prefx"}) && dispute.assembled.empty();
}

//--- Illegal words -------------------------------------------------------------------------------

bool is_out_of_scope(Word word) {
  constexpr std::uint32_t kPairedSingle = 22;
  const std::uint32_t rs = field(word, 25, 21);
  const std::uint32_t function = field(word, 5, 0);
  switch (field(word, 31, 26)) {
    case 0b010000: return true;  // COP0
    case 0b010001:               // COP1: paired single, and control registers that we lack.
      return rs == kPairedSingle || (rs == 16 && function == 0b100110) ||
             ((rs == 2 || rs == 6) && field(word, 10, 0) == 0 && field(word, 15, 11) < 31);
    case 0b010010: return field(word, 10, 0) != 0 || rs == 2 || rs >= 6;  // COP2, with a select
    case 0b011100: return function == 0b111111;                           // sdbbp
    case 0b011111:  // rdhwr, of another register or with a select
      return function == 0b111011 && field(word, 15, 6) != 29U << 5;
    case 0b011101:               // jalx enters MIPS16 code.
    case 0b101111: return true;  // cache
    default: return false;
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
  return dropped(dispute, mask(20, 11), {"clo", "clz", "dclo", "dclz"}) &&
         became(dispute, word | (either << 16) | (either << 11));
}

bool dropped_sync_zeros(const EncodingDispute& dispute) {
  return dropped(dispute, mask(25, 11), {"sync"});
}

const bool kRegistered = register_judge({
    .elf_machine = EM_MIPS,
    .emulator_name = "QEMU",
    .make_emulator = make_qemu,
    .result_faults = qemu_faults(),
    .preamble = ".set noreorder\n.set noat\n.set nomacro\n",
    .is_out_of_scope = is_out_of_scope,
    .legal_faults =
        {{"LLVM prints a branch's offset 4 greater than it assembles it",
          printed_offset_from_branch},
         {"LLVM prints `move` or `jr`, which it assembles to another word", printed_alias},
         {"LLVM refuses a field or a jalr that we decode but forbid", refused_forbidden_word},
         {"LLVM prints a negative MSA constant as unsigned", printed_constant_unsigned},
         {"LLVM prints 0 as the size of a dinsm of 64 bits", printed_whole_field_as_empty},
         {"LLVM lacks mfhc2, mthc2 and prefx", lacks_instruction}},
    .illegal_faults = {{"LLVM ignores the zeros above a short DSP constant", dropped_upper_bits},
                       {"LLVM ORs the two destinations of clo and clz", merged_destinations},
                       {"LLVM ignores the zeros of sync", dropped_sync_zeros}},
});

}  // namespace
}  // namespace assay::mips
