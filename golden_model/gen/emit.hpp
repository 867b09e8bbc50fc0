// The texts that the generator writes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "golden_model/gen/definitions.hpp"

namespace assay::gen {

enum class Build : std::uint8_t { kNative, kProbed, kSymbolic };

constexpr std::string_view build_name(Build build) {
  return std::array{"native", "probed", "symbolic"}.at(static_cast<std::size_t>(build));
}

// An extension has a `name` of its own in generated code, but commands call it by that of its base.
struct Extension {
  std::string base;
  std::filesystem::path macro_folder;
};

std::string emit_tables(const Definitions& definitions, std::string_view name,
                        const std::optional<Extension>& extension);
std::string emit_bodies(const Definitions& definitions, std::string_view name, Build build,
                        const std::optional<Extension>& extension, std::string_view lender);
std::string emit_opcode_package(const Definitions& definitions, std::string_view name);
// An assembler macro for each instruction that an extension adds.
std::string emit_macros(const Definitions& definitions, std::string_view name);

// Shared by the emitters.
std::string banner(std::string_view name);
std::string line_directive(const Location& location);
// The definitions' own C++, under a directive that points at where it is written.
std::string code_in_place(const Definitions& definitions, const std::string& code,
                          const Location& near);
// The directives that include the Isa's Headers, and that use their Namespace.
std::string family_headers(const Definitions& definitions);
std::string family_namespace(const Definitions& definitions);
// C++ for the value of a field of `word`, given a function extract(word, lsb, bits).
std::string field_expression(const OperandDef& operand);
// The same after the sign and scale of a number.
std::string value_expression(const OperandDef& operand);
// The `where` constants of an instruction as C++ declarations, one a line.
std::vector<std::string> constant_declarations(const InstructionDef& instruction);

}  // namespace assay::gen
