#include "golden_model/gen/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace assay::gen {
namespace {

[[noreturn]] void refuse(const InstructionDef& instruction, std::string_view message) {
  throw DefinitionError(instruction.location, fmt::format("{}: {}", instruction.name, message));
}

// The syntax names each operand by its record. It is rewritten with the names that bodies use.
void read_named_operands(const Definitions& definitions, InstructionDef& instruction) {
  std::string& syntax = instruction.syntax;
  for (std::size_t open = syntax.find('{'); open != std::string::npos;
       open = syntax.find('{', open + 1)) {
    const std::string named = syntax.substr(open + 1, syntax.find('}', open) - open - 1);
    const Record* type = definitions.find(named, "Operand");
    if (type == nullptr || type->at("Letter").get<std::string>().size() != 1) {
      refuse(instruction,
             fmt::format("the syntax names {}, which is not an Operand with a Letter", named));
    }
    const std::string variable = type->at("Variable");
    const std::string& name = variable.empty() ? named : variable;
    syntax.replace(open + 1, named.size(), name);
    if (std::ranges::count(instruction.operands, type, &OperandDef::type) != 0) continue;
    for (const OperandDef& other : instruction.operands) {
      if (other.name == name || other.type->at("Letter") == type->at("Letter")) {
        refuse(instruction, fmt::format("{} has the letter or the name of another operand", named));
      }
    }
    instruction.operands.push_back({name, type, {}, {}});
  }
}

// The bits of a field that some legal value sets.
std::uint64_t settable_bits(const Definitions& definitions, const Record& type) {
  std::uint64_t bits = type.at("Forms").empty() ? ~std::uint64_t{0} : 0;
  for (const Record& reference : type.at("Forms")) {
    const Record& form = definitions.follow(reference);
    for (std::size_t i = 0; i < form.at("Texts").size(); ++i) {
      bits |= form.at("First").get<unsigned>() + (i * form.at("Step").get<unsigned>());
    }
  }
  return bits;
}

// `picture` starts at bit 0, and loses the operand's letters.
void place_operand(const Definitions& definitions, InstructionDef& instruction, OperandDef& operand,
                   std::string& picture) {
  const char letter = operand.type->at("Letter").get<std::string>().front();
  const int bits = operand.type->at("Bits");
  if (const auto drawn = std::ranges::count(picture, letter); drawn != bits) {
    refuse(instruction,
           fmt::format("the diagram has {} bits of {}, which needs {}", drawn, operand.name, bits));
  }
  const std::uint64_t settable = settable_bits(definitions, *operand.type);
  for (int placed = 0; placed < bits; ++placed) {
    const auto position = static_cast<int>(picture.find(letter));
    picture[position] = '-';
    if (((settable >> placed) & 1) == 0) instruction.always_zero |= Word{1} << position;
    std::vector<Slice>& slices = operand.slices;
    if (slices.empty() || slices.back().word_lsb + slices.back().bits != position) {
      slices.push_back({position, placed, 0});
    }
    ++slices.back().bits;
  }
}

}  // namespace

int read_diagram(const Definitions& definitions, InstructionDef& instruction) {
  const Record& arguments = instruction.record->at("Encoding").at("args");
  if (arguments.size() != 1 || !arguments[0][0].is_string()) {
    refuse(instruction, "a diagram is one string");
  }
  std::string picture = arguments[0][0];
  std::erase(picture, ' ');
  std::ranges::reverse(picture);
  const auto bits = static_cast<int>(picture.size());
  if (bits > 128) return bits;

  read_named_operands(definitions, instruction);
  for (OperandDef& operand : instruction.operands) {
    place_operand(definitions, instruction, operand, picture);
  }
  for (int bit = 0; bit < bits; ++bit) {
    if (picture[bit] == '-') continue;
    if (picture[bit] != '0' && picture[bit] != '1') {
      refuse(instruction, fmt::format("the diagram has the letter {}, but the syntax names no "
                                      "operand with it",
                                      picture[bit]));
    }
    instruction.mask |= Word{1} << bit;
    if (picture[bit] == '1') instruction.match |= Word{1} << bit;
  }
  return bits;
}

}  // namespace assay::gen
