#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "golden_model/gen/emit.hpp"

namespace assay::gen {
namespace {

// Corners mean something only in a field this wide, and fit an Int only up to the other width.
constexpr int kNarrowestWithCorners = 3;
constexpr int kWidestWithCorners = 64;

std::string named_state(const Definitions& definitions) {
  std::string text;
  for (const Record* file : definitions.all("RegisterFile")) {
    text += line_directive(definitions.location(*file));
    text += fmt::format(
        "constexpr RegisterFile {}{{{}, {}, {}, {}}};\n", file->at("Name").get<std::string>(),
        definitions.slot(file->at("First")), file->at("Count").get<int>(),
        definitions.follow(file->at("First")).at("Bits").get<int>(), file->at("Signed") != 0);
  }
  for (const Record* view : definitions.all("View")) {
    const int lsb = view->at("Lsb");
    text += line_directive(definitions.location(*view));
    text += fmt::format(
        "constexpr Reg {}{{{}, {}, {}, false}};\n", view->at("Name").get<std::string>(),
        definitions.slot(view->at("Base")) + (lsb / 32), lsb % 32, view->at("Bits").get<int>());
  }
  return text;
}

// C++ for the slot of the register that an operand names, or `otherwise`. Empty if it never does.
std::string named_slot(const Definitions& definitions, const OperandDef& operand, int otherwise) {
  std::string slot;
  int covered_to = -1;
  int last_offset = 0;
  const std::string field = field_expression(operand);
  for (const Record& reference : operand.type->at("Forms")) {
    const Record& form = definitions.follow(reference);
    if (form.at("Register") < 0) continue;
    const RegisterDef& reg = *definitions.find_register(form.at("Register"));
    const int stride = (reg.bits + 31) / 32;
    const int first = form.at("First");
    const int offset = reg.slot - (first * stride);
    if (slot.empty()) slot = fmt::format("{} * {} + {}", field, stride, offset);
    if (covered_to >= 0 && offset != last_offset) {
      slot =
          fmt::format("pick({0} >= {1}, {0} * {2} + {3}, {4})", field, first, stride, offset, slot);
    }
    last_offset = offset;
    covered_to = first + (static_cast<int>(form.at("Texts").size()) * form.at("Step").get<int>());
  }
  return slot.empty() ? ""
                      : fmt::format("pick({} < {}, {}, {})", field, covered_to, slot, otherwise);
}

// Whether two operands can name registers of one group.
bool may_alias(const Definitions& definitions, const OperandDef& a, const OperandDef& b) {
  const auto group = [&](const Record& form) {
    const int number = definitions.follow(form).at("Register");
    return number < 0 ? Record() : definitions.find_register(number)->record->at("Group");
  };
  for (const Record& one : a.type->at("Forms")) {
    for (const Record& other : b.type->at("Forms")) {
      if (!group(one).is_null() && group(one) == group(other)) return true;
    }
  }
  return false;
}

std::string form_probe(const Definitions& definitions, const OperandDef& operand) {
  std::vector<std::string> names;
  std::vector<int> starts;
  for (const Record& reference : operand.type->at("Forms")) {
    names.push_back(definitions.follow(reference).at("Name"));
    starts.push_back(definitions.follow(reference).at("First"));
  }
  return fmt::format(
      "{{ static constexpr std::string_view forms[] = {{{:?}}}; static constexpr int starts[] = "
      "{{{}}};"
      " cover_form({:?}, {}, forms, starts, site); }} ",
      fmt::join(names, ", "), fmt::join(starts, ", "), operand.name, field_expression(operand));
}

std::string operand_probes(const Definitions& definitions, const InstructionDef& instruction) {
  std::string text = "cover_instruction(site); ";
  const auto& operands = instruction.operands;
  for (auto operand = operands.begin(); operand != operands.end(); ++operand) {
    const Record& type = *operand->type;
    const int value_bits = type.at("ValueBits");
    if (type.at("Forms").size() > 1) text += form_probe(definitions, *operand);
    if (type.at("Forms").empty() && type.at("Bits") >= kNarrowestWithCorners) {
      text += fmt::format("cover_corners({:?}, {}, {}, site); ", operand->name,
                          field_expression(*operand), type.at("Bits").get<int>());
    } else if (value_bits >= kNarrowestWithCorners && value_bits <= kWidestWithCorners) {
      text += fmt::format("cover_corners({0:?}, {0}, {1}, site); ", operand->name, value_bits);
    }
    const std::string slot = named_slot(definitions, *operand, -1);
    for (auto other = operands.begin(); other != operand && !slot.empty(); ++other) {
      if (!may_alias(definitions, *operand, *other)) continue;
      const std::string other_slot = named_slot(definitions, *other, -2);
      text += fmt::format("cover_alias(\"{} and {}\", {} == {}, site); ", other->name,
                          operand->name, slot, other_slot);
    }
  }
  return text;
}

// Writes a function for each instruction. What many of them would repeat is compiled once.
class FunctionWriter {
 public:
  FunctionWriter(const Definitions& definitions, Build build)
      : definitions_(definitions), build_(build) {}

  // All that is not the body stands on one line, so that a mistake in it points at the definition.
  std::string function(const InstructionDef& instruction) {
    line_ = line_directive(instruction.location);
    std::string head =
        fmt::format("void run_{}(Word bits) {{ const Int word = instruction_word(bits); ",
                    identifier(instruction.name));
    std::string parameters;
    std::string arguments;
    for (const OperandDef& operand : instruction.operands) {
      const std::string bind = shared(
          "static auto",
          fmt::format("(const Int word) {{ const Int field = {}; return {}; }}",
                      value_expression(operand), operand.type->at("Bind").get<std::string>()));
      head += fmt::format("const auto {} = {}(word); ", operand.name, bind);
      parameters += ", const auto& " + operand.name;
      arguments += ", " + operand.name;
    }
    if (build_ != Build::kNative) {
      const std::string probes =
          shared("[[gnu::noinline]] static void",
                 fmt::format("(const Site site, const Int word{}) {{ {}}}", parameters,
                             operand_probes(definitions_, instruction)));
      head += fmt::format("{}(Site::current(), word{}); ", probes, arguments);
    }
    return fmt::format(
        "{}{}{} {{\n{}}}}}\n", line_, head, fmt::join(constant_declarations(instruction), " "),
        code_in_place(definitions_, instruction.record->at("Body"), instruction.location));
  }

 private:
  // The name of a function with this text, which is defined where it is first needed.
  std::string shared(std::string_view result, const std::string& text) {
    const auto [entry, is_new] = names_.try_emplace(text, fmt::format("shared{}", names_.size()));
    if (is_new) line_ += fmt::format("{} {}{} ", result, entry->second, text);
    return entry->second;
  }

  const Definitions& definitions_;
  Build build_;
  std::string line_;
  std::map<std::string, std::string> names_;
};

// It runs for every packet, so it is compiled with the native bodies and not with the tables.
std::string frame_function(const Definitions& definitions, std::string_view name) {
  const std::string code = definitions.isa().at("Frame");
  if (code.empty()) return "";
  return fmt::format(
      "#include \"golden_model/model/isa.hpp\"\n{}"
      "namespace assay::frames::isa_{} {{\n{}"
      "void frame(const Isa& isa, Word bits, Packet& packet) {{\n{}}}\n}}\n",
      family_headers(definitions), identifier(name), family_namespace(definitions),
      code_in_place(definitions, code, definitions.location(definitions.isa())));
}

// A new register could move the slots that are compiled into the bodies of the base.
bool keeps_registers_of_base(const Definitions& definitions) {
  return std::ranges::all_of(definitions.registers(), [&](const RegisterDef& reg) {
    return definitions.sources().is_ours(definitions.location(*reg.record).file);
  });
}

}  // namespace

std::string emit_bodies(const Definitions& definitions, std::string_view name, Build build,
                        const std::optional<Extension>& extension, std::string_view lender) {
  std::string text = banner(name);
  if (build == Build::kNative) text += frame_function(definitions, name);
  text += fmt::format(
      "#include \"golden_model/semantics/{0}.hpp\"\n"
      "#include \"golden_model/semantics/keywords.hpp\"\n\n"
      "namespace assay::{0}::isa_{1} {{\nnamespace {{\n",
      build_name(build), identifier(name));
  text += named_state(definitions);
  for (const Record* library : definitions.all("Library")) {
    text += code_in_place(definitions, library->at("Text"), definitions.location(*library));
  }
  text += "}\n";

  // An extension or a variant links to the bodies that another ISA has compiled already.
  const bool has_base = extension && keeps_registers_of_base(definitions);
  const auto compiled_in = [&](const InstructionDef& instruction) -> std::string_view {
    if (extension && !(has_base && definitions.sources().is_ours(instruction.location.file))) {
      return {};
    }
    if (!lender.empty() && instruction.record->at("Varies") == 0) return lender;
    return extension ? extension->base : std::string_view();
  };
  FunctionWriter writer(definitions, build);
  std::string borrowed;
  std::vector<std::string> functions;
  for (const InstructionDef& instruction : definitions.instructions()) {
    const std::string run = "run_" + identifier(instruction.name);
    if (const std::string_view other = compiled_in(instruction); !other.empty()) {
      const std::string base = "isa_" + identifier(other);
      borrowed += fmt::format("namespace {} {{ void {}(Word); }}\n", base, run);
      functions.push_back(fmt::format("{}::{}", base, run));
    } else {
      text += writer.function(instruction);
      functions.push_back(run);
    }
  }
  return text + fmt::format(
                    "}}\nnamespace assay::{} {{\n{}namespace isa_{} {{\n"
                    "extern void (*const bodies[])(Word) = {{\n{}}};\n}}\n}}\n",
                    build_name(build), borrowed, identifier(name), fmt::join(functions, ",\n"));
}

}  // namespace assay::gen
