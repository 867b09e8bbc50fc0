#include <fmt/format.h>

#include <cctype>

#include "golden_model/gen/emit.hpp"

namespace assay::gen {

std::string emit_opcode_package(const Definitions& definitions, std::string_view name) {
  const int word_bits = 8 * definitions.isa().at("WordBytes").get<int>();
  const Word frame_bits = definitions.isa().at("FrameBits").get<std::uint64_t>();
  std::string package = identifier(name);
  for (char& c : package) c = static_cast<char>(std::tolower(c));
  std::size_t widest = 0;
  for (const auto& instruction : definitions.instructions()) {
    widest = std::max(widest, instruction.name.size());
  }

  std::string text = banner(name);
  text +=
      "// The first word of each instruction, with ? at operand bits: for casez and case inside.\n";
  text += fmt::format("package {}_opcode_pkg;\n\n", package);
  text += "  // A decoder may implement a subset.\n  /* verilator lint_off UNUSEDPARAM */\n";
  for (const InstructionDef& instruction : definitions.instructions()) {
    const int own_bits = instruction.record->at("PatternBits");
    const int bits = own_bits != 0 ? own_bits : word_bits;
    const Word mask = (instruction.mask | instruction.always_zero) & ~frame_bits;
    std::string pattern;
    for (int bit = bits - 1; bit >= 0; --bit) {
      const bool fixed = ((mask >> bit) & 1) != 0;
      pattern += fixed ? static_cast<char>('0' + ((instruction.match >> bit) & 1)) : '?';
    }
    text += fmt::format("  localparam logic [{}:0] OP_{:{}} = {}'b{};\n", bits - 1,
                        identifier(instruction.name), widest, bits, pattern);
  }
  return text + "  /* verilator lint_on UNUSEDPARAM */\n\nendpackage\n";
}

}  // namespace assay::gen
