#include "golden_model/model/instruction.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

Word Operand::with_field(Word word, std::uint64_t value) const {
  for (const auto& places : {slices, repeats}) {
    for (const Slice& slice : places) {
      word &= ~(Word{low_bits(slice.bits)} << slice.word_lsb);
      word |= Word{(value >> slice.field_lsb) & low_bits(slice.bits)} << slice.word_lsb;
    }
  }
  return word;
}

int Instruction::varying_length(Word word) const {
  int trailing = 0;
  for (const Operand& operand : operands) {
    if (!operand.repeats.empty() && operand.with_field(word, operand.field(word)) != word) return 0;
    if (const Choice* choice = operand.choice(word)) {
      if (choice->form < 0) return 0;
      trailing = std::max(trailing, choice->trailing_bytes);
    }
  }
  return bytes + trailing;
}

Word Instruction::encode(std::initializer_list<std::uint64_t> fields) const {
  if (fields.size() != operands.size()) {
    throw std::invalid_argument(fmt::format("{} has {} operands", name, operands.size()));
  }
  Word word = match;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    word = operands[i].with_field(word, fields.begin()[i]);
  }
  return word;
}

std::string Instruction::operand_text(const Operand& operand, Word word) const {
  const OperandType& type = *operand.type;
  Wide value = operand.field(word);
  if (type.is_signed && (value >> (type.bits - 1)) != 0) value -= Wide{1} << type.bits;
  value *= type.scale;
  if (type.text != nullptr) return type.text(word, value);
  if (const Choice* choice = operand.choice(word)) {
    if (choice->trailing_bytes == 0) return std::string(choice->text);
    const auto trailing = static_cast<std::uint64_t>(word >> (8 * bytes));
    return fmt::format("{:#x}", trailing & low_bits(8 * choice->trailing_bytes));
  }
  return type.hex ? fmt::format("{:#x}", value) : fmt::format("{}", value);
}

std::string Instruction::disassemble(Word word) const {
  std::string text(mnemonic);
  if (!text.empty() && !syntax.empty()) text += ' ';
  for (const SyntaxPiece& piece : syntax) {
    text += piece.text;
    if (piece.operand >= 0) text += operand_text(operands[piece.operand], word);
    if (piece.compute != nullptr) text += std::to_string(piece.compute(word));
  }
  return text;
}

}  // namespace assay
