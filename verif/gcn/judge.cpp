// The outside judge of GCN is LLVM's assembler. Nothing judges its results.
#include "verif/crosscheck/judge.hpp"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace assay::gcn {
namespace {

constexpr std::uint64_t kLiteral = 255;

struct NamedCode {
  std::uint64_t code;
  std::string_view single;
  std::string_view pair;
};

// The names that LLVM has for operand codes, in GFX7 or in a later generation.
constexpr auto kNamedCodes = std::to_array<NamedCode>({
    {104, "flat_scratch_lo", "flat_scratch"},
    {105, "flat_scratch_hi"},
    {106, "vcc_lo", "vcc"},
    {107, "vcc_hi"},
    {108, "tba_lo", "tba"},
    {109, "tba_hi"},
    {110, "tma_lo", "tma"},
    {111, "tma_hi"},
    {124, "m0"},
    {125, "null"},
    {126, "exec_lo", "exec"},
    {127, "exec_hi"},
    {235, "src_shared_base"},
    {236, "src_shared_limit"},
    {237, "src_private_base"},
    {238, "src_private_limit"},
    {239, "src_pops_exiting_wave_id"},
    {240, "0.5"},
    {241, "-0.5"},
    {242, "1.0"},
    {243, "-1.0"},
    {244, "2.0"},
    {245, "-2.0"},
    {246, "4.0"},
    {247, "-4.0"},
    {248, "0.15915494", "0.15915494309189532"},
    {251, "src_vccz"},
    {252, "src_execz"},
    {253, "src_scc"},
    {254, "src_lds_direct"},
    {kLiteral, "0x12345678"},
});

// Whether or not the operand may have this code. Empty if the code has no name.
std::string spell_code(std::uint64_t code, bool is_pair) {
  const auto numbered = [&](std::string_view stem, std::uint64_t index) {
    return is_pair ? fmt::format("{}[{}:{}]", stem, index, index + 1)
                   : fmt::format("{}{}", stem, index);
  };
  if (code < 104) return numbered("s", code);
  if (code >= 112 && code < 124) return numbered("ttmp", code - 112);
  if (code >= 128 && code <= 192) return std::to_string(code - 128);
  if (code > 192 && code <= 208) return fmt::format("-{}", code - 192);
  const auto* named = std::ranges::find(kNamedCodes, code, &NamedCode::code);
  if (named == kNamedCodes.end()) return "";
  return std::string(is_pair && !named->pair.empty() ? named->pair : named->single);
}

// For a word that has the opcode of an instruction, and an operand that we refuse.
std::string spell(const Isa& isa, Word word) {
  const auto instruction = std::ranges::find_if(
      isa.instructions, [&](const Instruction& one) { return (word & one.mask) == one.match; });
  if (instruction == isa.instructions.end()) return "";
  std::string text = fmt::format("{} ", instruction->mnemonic);
  for (const SyntaxPiece& piece : instruction->syntax) {
    text += piece.text;
    if (piece.operand < 0) continue;
    const Operand& operand = instruction->operands[piece.operand];
    const std::string name = operand.choice(word) == nullptr
                                 ? instruction->operand_text(operand, word)
                                 : spell_code(operand.field(word), operand.type->words == 2);
    if (name.empty()) return "";
    text += name;
  }
  return text;
}

// The scalar formats, and no others, start with the bits 10.
bool is_vector_or_memory(Word word) { return ((word >> 30) & 3) != 0b10; }

// The code of the inline constant that stands for a literal, or that of the literal if none does.
std::uint64_t shortest_code(std::uint32_t literal, bool is_pair) {
  constexpr std::array kFloats{0.5F, -0.5F, 1.0F, -1.0F, 2.0F, -2.0F, 4.0F, -4.0F};
  if (literal <= 64) return 128 + literal;
  if (is_pair) return kLiteral;
  if (-literal <= 16) return 192 + -literal;
  const auto* found = std::ranges::find(kFloats, std::bit_cast<float>(literal));
  return found == kFloats.end() ? kLiteral : 240 + (found - kFloats.begin());
}

bool inlined_literal(const EncodingDispute& dispute) {
  auto [instruction, word] = dispute.ours.part.front();
  const auto literal = static_cast<std::uint32_t>(word >> 32);
  for (const Operand& operand : instruction->operands) {
    if (operand.choice(word) == nullptr || operand.field(word) != kLiteral) continue;
    word = operand.with_field(word, shortest_code(literal, operand.type->words == 2));
  }
  return dispute.assembled == to_bytes(word, instruction->length(word));
}

bool took_flag_as_base(const EncodingDispute& dispute) {
  const auto source = static_cast<std::uint8_t>(dispute.ours.bits);
  return dispute.text.starts_with("s_movrels_b32 ") && source >= 251 && source <= 253;
}

const bool kRegistered = register_judge({
    .elf_machine = EM_AMDGPU,
    // GFX10 went back to the scalar opcodes of GFX7.
    .relative = {"-triple=amdgcn", "-mcpu=gfx1010", "-mattr=+wavefrontsize64"},
    .spell = spell,
    .is_out_of_scope = is_vector_or_memory,
    .legal_faults = {{"LLVM turns a literal into an inline constant if it can", inlined_literal}},
    .illegal_faults = {{"LLVM lets s_movrels_b32 index from a flag", took_flag_as_base}},
});

}  // namespace
}  // namespace assay::gcn
