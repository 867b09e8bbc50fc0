// The tables that the generator fills in from the definitions. isa/assay.td describes each field.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "golden_model/model/basics.hpp"

namespace assay {

struct Register {
  std::string_view name;
  std::string_view group;
  int number;
  int bits;
  int slot;  // Of its lowest word.
  std::uint64_t exists;
  std::uint64_t default_value;
  bool internal;
  std::uint32_t anded = 0;
  std::uint32_t ones = 0;
  std::string_view tag;

  [[nodiscard]] constexpr int words() const { return (bits + 31) / 32; }
};

// One value of a field that has forms.
struct Choice {
  int form = -1;  // Negative if the value is illegal.
  std::string_view text;
  int slot = -1;  // Of the register that it names, if any.
  int trailing_bytes = 0;
};

struct OperandType {
  int bits;
  std::span<const std::string_view> forms;
  std::span<const Choice> choices;  // One for each value of the field; none for a number.
  int words;                        // Of the registers that it names.
  bool is_read;
  bool is_signed;
  bool hex;
  int scale;
  bool extendable = false;
  std::uint64_t traits = 0;
  std::string (*text)(Word word, Wide field) = nullptr;
};

// Bits of a field, and where they lie in the word.
struct Slice {
  int word_lsb;
  int field_lsb;
  int bits;
};

struct Operand {
  std::string_view name;
  const OperandType* type;
  std::span<const Slice> slices;
  std::span<const Slice> repeats;  // Other places that must hold the same bits.

  [[nodiscard]] std::uint64_t field(Word word) const {
    std::uint64_t value = 0;
    for (const Slice& slice : slices) {
      value |= (static_cast<std::uint64_t>(word >> slice.word_lsb) & low_bits(slice.bits))
               << slice.field_lsb;
    }
    return value;
  }
  [[nodiscard]] Word with_field(Word word, std::uint64_t value) const;
  // Null if the operand is a number.
  [[nodiscard]] const Choice* choice(Word word) const {
    return type->choices.empty() ? nullptr : &type->choices[field(word)];
  }
};

// Assembly text, followed by an operand or a computed number.
struct SyntaxPiece {
  std::string_view text;
  int operand = -1;
  std::int64_t (*compute)(Word) = nullptr;
};

struct Instruction {
  std::string_view name;
  std::string_view mnemonic;
  std::string_view unit;
  int index;  // In its Isa.
  int bytes;  // Without a trailing constant.
  Word mask;
  Word match;
  std::span<const Operand> operands;
  std::span<const SyntaxPiece> syntax;
  bool always_legal;  // Every word that matches is this instruction, and `bytes` long.
  std::string_view syntax_source;
  std::string_view meaning;  // Its constants and body, as written.
  std::string_view file;
  int line;
  std::uint64_t traits = 0;  // With those of its operands.

  // For a word that matches: its length, or 0 if an operand is illegal.
  [[nodiscard]] int length(Word word) const { return always_legal ? bytes : varying_length(word); }
  [[nodiscard]] int varying_length(Word word) const;
  // Takes the fields in the order of the encoding.
  [[nodiscard]] Word encode(std::initializer_list<std::uint64_t> fields) const;
  [[nodiscard]] std::string operand_text(const Operand& operand, Word word) const;
  [[nodiscard]] std::string disassemble(Word word) const;
};

}  // namespace assay
