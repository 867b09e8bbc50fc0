#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>

#include "golden_model/gen/emit.hpp"

namespace assay::gen {
namespace {

std::string literal(const Record& text) { return fmt::format("{:?}", text.get<std::string>()); }

std::string literal(Word word) {
  return fmt::format("(Word{{{:#x}U}} << 64 | {:#x}U)", static_cast<std::uint64_t>(word >> 64),
                     static_cast<std::uint64_t>(word));
}

// The body as written, without its outer blank lines and common indentation.
std::string meaning(const InstructionDef& instruction) {
  std::vector<std::string> lines = constant_declarations(instruction);
  std::istringstream body(instruction.record->at("Body").get<std::string>());
  std::size_t indent = std::string::npos;
  for (std::string line; std::getline(body, line);) {
    const std::size_t start = line.find_first_not_of(" \r");
    if (start == std::string::npos) continue;
    indent = std::min(indent, start);
    lines.push_back(line.substr(indent, line.find_last_not_of(" \r") + 1 - indent));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

// C++ that ORs the traits of a record onto what stands before it.
std::string traits(const Record& record) {
  std::string text;
  for (const Record& trait : record.at("Traits")) text += " | " + trait.get<std::string>();
  return text;
}

// The C++ names in an expression.
std::vector<std::string> names_in(std::string_view expression) {
  std::string spaced(expression);
  std::ranges::replace_if(
      spaced, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
  std::istringstream words(spaced);
  std::vector<std::string> names;
  for (std::string word; words >> word;) {
    if (std::isdigit(word.front()) == 0) names.push_back(word);
  }
  return names;
}

class TableWriter {
 public:
  explicit TableWriter(const Definitions& definitions) : definitions_(definitions) {}

  std::string write(std::string_view name, const std::optional<Extension>& extension) {
    const Record& isa = definitions_.isa();
    const std::string registers = array("Register", register_rows());
    std::vector<std::string> rows;
    for (const auto& instruction : definitions_.instructions()) {
      rows.push_back(instruction_row(instruction, rows.size()));
    }
    const std::string instructions = array("Instruction", rows);
    rows.clear();
    for (const Record& argument : isa.at("Assembler")) rows.push_back(literal(argument));
    if (extension && !rows.empty()) {
      rows.push_back(literal("-I" + extension->macro_folder.string()));
    }
    const std::string assembler = array("std::string_view", rows);
    const std::string fields = array("Field", field_rows());
    const std::string abi = abi_table();
    const std::string print = print_function();
    const std::string bundles = bundle_members();
    const std::string stack = stack_table();
    const bool has_frame = !isa.at("Frame").get<std::string>().empty();

    return banner(name) +
           fmt::format(
               R"(#include "golden_model/host/abi.hpp"
#include "golden_model/model/isa.hpp"
#include "golden_model/semantics/operations.hpp"
{headers}
namespace assay {{
namespace frames::isa_{id} {{ void frame(const Isa& isa, Word bits, Packet& packet); }}
namespace native::isa_{id} {{ extern const Body bodies[]; }}
namespace probed::isa_{id} {{ extern const Body bodies[]; }}
namespace symbolic::isa_{id} {{ extern const Body bodies[]; }}
namespace {{
{using}constexpr Wide extract(Word word, int lsb, int bits) {{
  return compute(Op::kExtract, word, lsb, bits);
}}
constexpr Wide sext(Wide value, int bits) {{ return compute(Op::kSignExtend, value, bits); }}
{arrays}
const Isa isa({{{name:?}, {title}, {address_bits}, {word_bytes}, {max_bytes},
  {registers}, {instructions},
  native::isa_{id}::bodies, probed::isa_{id}::bodies, symbolic::isa_{id}::bodies, {frame},
  {elf_machine}, {elf_bits}, {assembler}, {stack_pointer}, {abi}, {fields}, {print}, {parallel},
  {bundles_and_stack}}});
}}
}}
)",
               fmt::arg("id", identifier(name)), fmt::arg("arrays", arrays_),
               fmt::arg("name", extension ? std::string_view(extension->base) : name),
               fmt::arg("title", literal(isa.at("Title"))),
               fmt::arg("address_bits", isa.at("AddressBits").dump()),
               fmt::arg("word_bytes", isa.at("WordBytes").dump()),
               fmt::arg("max_bytes", isa.at("MaxBytes").dump()), fmt::arg("registers", registers),
               fmt::arg("instructions", instructions),
               fmt::arg("frame",
                        has_frame ? "frames::isa_" + identifier(name) + "::frame" : "nullptr"),
               fmt::arg("elf_machine", isa.at("ElfMachine").dump()),
               fmt::arg("elf_bits", isa.at("ElfBits").dump()), fmt::arg("assembler", assembler),
               fmt::arg("stack_pointer", register_number(isa.at("StackPointer"))),
               fmt::arg("abi", abi), fmt::arg("fields", fields), fmt::arg("print", print),
               fmt::arg("parallel", isa.at("Parallel") != 0),
               fmt::arg("bundles_and_stack", bundles + ", " + stack),
               fmt::arg("headers", family_headers(definitions_)),
               fmt::arg("using", family_namespace(definitions_)));
  }

 private:
  // Defines an array, once for equal contents, and returns an expression for its span.
  std::string array(std::string_view type, const std::vector<std::string>& rows) {
    if (rows.empty()) return "{}";
    const std::string contents = fmt::format("[] = {{\n  {}}};\n", fmt::join(rows, ",\n  "));
    const auto [entry, is_new] =
        names_.try_emplace(std::string(type) + contents, fmt::format("table{}", names_.size()));
    if (is_new) arrays_ += fmt::format("constexpr {} {}{}", type, entry->second, contents);
    return entry->second;
  }

  [[nodiscard]] std::string register_number(const Record& reference) const {
    return reference.is_null() ? "-1" : definitions_.follow(reference).at("Number").dump();
  }

  [[nodiscard]] std::vector<std::string> register_rows() const {
    std::vector<std::string> rows;
    for (const RegisterDef& reg : definitions_.registers()) {
      const Record& record = *reg.record;
      rows.push_back(fmt::format(
          "{{{}, {}, {}, {}, {}, {:#x}U, {:#x}U, {}, {:#x}U, {:#x}U, {}}}",
          literal(record.at("Name")), literal(record.at("Group")), reg.number, reg.bits, reg.slot,
          record.at("Exists").get<std::uint64_t>(), record.at("Default").get<std::uint64_t>(),
          record.at("Internal") != 0, record.at("Anded").get<std::uint32_t>(),
          record.at("Ones").get<std::uint32_t>(), literal(record.at("Tag"))));
    }
    return rows;
  }

  [[nodiscard]] std::string field_row(const Record& view) const {
    const int lsb = view.at("Lsb");
    return fmt::format("{{{}, {}, {}, {}}}", literal(view.at("Name")),
                       definitions_.slot(view.at("Base")) + (lsb / 32), lsb % 32,
                       view.at("Bits").dump());
  }

  [[nodiscard]] std::vector<std::string> field_rows() const {
    std::vector<std::string> rows;
    for (const Record* view : definitions_.all("View")) rows.push_back(field_row(*view));
    return rows;
  }

  std::string stack_table() {
    if (definitions_.isa().at("Stack").is_null()) return "nullptr";
    const Record& stack = definitions_.follow(definitions_.isa().at("Stack"));
    const auto slot = [&](const char* name) { return definitions_.slot(stack.at(name)); };
    return array("RegisterStack",
                 {fmt::format("{{{}, {}, {}, {}, {}, {}}}", slot("First"), stack.at("Count").dump(),
                              field_row(definitions_.follow(stack.at("Size"))), slot("Base"),
                              slot("Stored"), slot("Tags"))});
  }

  std::string bundle_members() {
    const Record& isa = definitions_.isa();
    if (isa.at("Slots") == 1) return "1, nullptr";
    arrays_ += fmt::format(
        "std::string print_bundle(Word bits, std::span<const std::string> slots) {{\n{}}}\n",
        code_in_place(definitions_, isa.at("PrintBundle"), definitions_.location(isa)));
    return isa.at("Slots").dump() + ", print_bundle";
  }

  [[nodiscard]] std::vector<std::string> foreign_rows() const {
    std::vector<std::string> rows;
    for (const Record& reference : definitions_.isa().at("Foreign")) {
      const Record& foreign = definitions_.follow(reference);
      rows.push_back(fmt::format("{{{}U, {}U, {}}}", foreign.at("Mask").dump(),
                                 foreign.at("Value").dump(), literal(foreign.at("Reason"))));
    }
    return rows;
  }

  std::vector<std::string> elf_rule_rows() {
    std::vector<std::string> rows;
    for (const Record& rule_reference : definitions_.isa().at("ElfRules")) {
      const Record& rule = definitions_.follow(rule_reference);
      std::vector<std::string> tests;
      for (const Record& reference : rule.at("When")) {
        const Record& test = definitions_.follow(reference);
        std::vector<std::string> values;
        for (const Record& value : test.at("Values")) values.push_back(value.dump());
        tests.push_back(fmt::format("{{{}, {}, {}, {}}}", test.at("SegmentType").dump(),
                                    test.at("Offset").dump(), test.at("Mask").dump(),
                                    array("std::uint32_t", values)));
      }
      rows.push_back(fmt::format("{{{}, {}, {}, {}}}", array("ElfTest", tests),
                                 literal(rule.at("Warning")), register_number(rule.at("Sets")),
                                 rule.at("Value").dump()));
    }
    return rows;
  }

  [[nodiscard]] std::vector<std::string> call_rows(const Record& calls) const {
    std::vector<std::string> rows;
    std::set<std::int64_t> taken;
    const auto add = [&](const Record& numbers, const Record& name) {
      // A single number iterates as a list of one.
      for (const Record& number : numbers) {
        if (!number.is_number() || !name.is_string() ||
            !taken.insert(number.get<std::int64_t>()).second) {
          throw DefinitionError(
              definitions_.location(calls),
              fmt::format("the system call {} needs a name and its own number", numbers.dump()));
        }
        rows.push_back(fmt::format("{{{} + {}, {}}}", calls.at("FirstNumber").dump(), number.dump(),
                                   literal(name)));
      }
    };
    add(calls.at("Read"), "read");
    add(calls.at("Write"), "write");
    add(calls.at("Exit"), "exit");
    for (const Record& call : calls.at("Others").at("args")) add(call.at(0), call.at(1));
    return rows;
  }

  std::string system_calls() {
    if (definitions_.isa().at("Calls").is_null()) return "{}";
    const Record& calls = definitions_.follow(definitions_.isa().at("Calls"));
    std::vector<std::string> arguments;
    for (const Record& argument : calls.at("Arguments")) {
      arguments.push_back(register_number(argument));
    }
    const auto number = [&](const char* field) { return calls.at(field).dump(); };
    const auto reg = [&](const char* field) { return register_number(calls.at(field)); };
    const std::string argument_table = array("int", arguments);
    const Record& shift = calls.at("ArgumentShift");
    const std::string shift_table =
        shift.is_null() ? "nullptr" : array("Field", {field_row(definitions_.follow(shift))});
    return fmt::format("{{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {{{}, {}, {}}}, {}, {}}}",
                       reg("Number"), argument_table, number("StackArguments"), reg("Result"),
                       reg("Failed"), reg("ThreadPointer"), array("NumberedCall", call_rows(calls)),
                       number("NoSuchCall"), number("PageBytes"), number("MapAnonymous"),
                       number("StatBytes"), number("StatMode"), number("StatBlockSize"),
                       number("FailedValue"), shift_table);
  }

  std::string abi_table() {
    const std::string foreign = array("ForeignElf", foreign_rows());
    const std::string rules = array("ElfRule", elf_rule_rows());
    return array("Abi", {fmt::format("{{{}, {}, {}, {}, {}}}", foreign, rules, system_calls(),
                                     definitions_.isa().at("StackScratch").dump(),
                                     literal(definitions_.isa().at("Binutils")))});
  }

  std::string print_function() {
    const std::string code = definitions_.isa().at("Print");
    if (code.empty()) return "nullptr";
    arrays_ +=
        fmt::format("std::string print(const Packet& packet) {{\n{}}}\n",
                    code_in_place(definitions_, code, definitions_.location(definitions_.isa())));
    return "print";
  }

  std::string text_function(const Record& type) {
    const std::string code = type.at("Text");
    if (code.empty()) return "nullptr";
    const std::string name = fmt::format("computed{}", computed_++);
    arrays_ += line_directive(definitions_.location(type));
    arrays_ += fmt::format("std::string {}(Word word, Wide field) {{ return {}; }}\n", name, code);
    return name;
  }

  struct TypeTable {
    std::string address;
    bool always_legal = true;
  };

  const TypeTable& operand_type(const Record& type) {
    const auto [entry, is_new] = types_.try_emplace(&type);
    TypeTable& table = entry->second;
    if (!is_new) return table;

    const int bits = type.at("Bits");
    std::vector<std::string> forms;
    std::vector<std::string> choices(type.at("Forms").empty() ? 0 : 1 << bits, "{}");
    int words = 0;
    for (const Record& reference : type.at("Forms")) {
      const Record& form = definitions_.follow(reference);
      int offset = 0;
      for (const Record& text : form.at("Texts")) {
        const int number = form.at("Register");
        const RegisterDef* reg = number < 0 ? nullptr : definitions_.find_register(number + offset);
        if (reg != nullptr) words = (reg->bits + 31) / 32 * type.at("Span").get<int>();
        choices[form.at("First").get<int>() + offset] =
            fmt::format("{{{}, {}, {}, {}}}", forms.size(), literal(text),
                        reg != nullptr ? reg->slot : -1, form.at("TrailingBytes").dump());
        offset += form.at("Step").get<int>();
      }
      forms.push_back(literal(form.at("Name")));
      if (form.at("TrailingBytes") != 0) table.always_legal = false;
    }
    if (std::ranges::count(choices, "{}") != 0) table.always_legal = false;
    const std::string form_table = array("std::string_view", forms);
    const std::string choice_table = array("Choice", choices);
    const std::string text = text_function(type);
    table.address =
        array("OperandType",
              {fmt::format("{{{}, {}, {}, {}, {}, {}, {}, {}, {}, 0{}, {}}}", bits, form_table,
                           choice_table, words, type.at("ValueBits") != 0, type.at("Signed") != 0,
                           type.at("Hex") != 0, type.at("Scale").dump(), type.at("Extendable") != 0,
                           traits(type), text)});
    return table;
  }

  std::string slices(const std::vector<Slice>& list) {
    std::vector<std::string> rows;
    rows.reserve(list.size());
    for (const Slice& slice : list) {
      rows.push_back(fmt::format("{{{}, {}, {}}}", slice.word_lsb, slice.field_lsb, slice.bits));
    }
    return array("Slice", rows);
  }

  std::string computed_number(const InstructionDef& instruction, std::string_view expression) {
    const std::string name = fmt::format("computed{}", computed_++);
    arrays_ += line_directive(instruction.location);
    arrays_ += fmt::format("std::int64_t {}(Word word) {{ ", name);
    for (const OperandDef& operand : instruction.operands) {
      arrays_ += fmt::format("const Wide {} = {}; ", operand.name, value_expression(operand));
    }
    arrays_ += fmt::format("return {}; }}\n", expression);
    return name;
  }

  std::string syntax(const InstructionDef& instruction) {
    const std::string& source = instruction.syntax;
    const auto fail = [&](std::string_view message) {
      throw DefinitionError(instruction.location,
                            fmt::format("{}: the syntax {}", instruction.name, message));
    };
    const auto& operands = instruction.operands;
    const auto find_operand = [&](std::string_view name) {
      return std::ranges::find(operands, name, &OperandDef::name);
    };
    std::set<std::string> shown;
    std::vector<std::string> pieces;
    for (std::string_view rest = source; !rest.empty();) {
      const std::size_t open = rest.find('{');
      const std::size_t close = rest.find('}');
      if (open == close) {
        pieces.push_back(fmt::format("{{{:?}}}", rest));
        break;
      }
      if (close == std::string_view::npos || close < open) fail("has an unmatched brace");
      const std::string_view inside = rest.substr(open + 1, close - open - 1);
      const std::vector<std::string> names = names_in(inside);
      if (names.empty()) fail("has braces without an operand");
      for (const std::string& name : names) {
        if (find_operand(name) == operands.end()) {
          fail(fmt::format("names {}, which is not in the encoding", name));
        }
        shown.insert(name);
      }
      if (const auto operand = find_operand(inside); operand != operands.end()) {
        pieces.push_back(
            fmt::format("{{{:?}, {}}}", rest.substr(0, open), operand - operands.begin()));
      } else {
        pieces.push_back(fmt::format("{{{:?}, -1, {}}}", rest.substr(0, open),
                                     computed_number(instruction, inside)));
      }
      rest.remove_prefix(close + 1);
    }
    for (const OperandDef& operand : operands) {
      if (!shown.contains(operand.name)) fail(fmt::format("leaves out ${}", operand.name));
    }
    return array("SyntaxPiece", pieces);
  }

  std::string instruction_row(const InstructionDef& instruction, std::size_t index) {
    bool always_legal = true;
    std::string all_traits = traits(*instruction.record);
    std::vector<std::string> operands;
    for (const OperandDef& operand : instruction.operands) {
      const TypeTable& type = operand_type(*operand.type);
      always_legal = always_legal && type.always_legal && operand.repeats.empty();
      all_traits += traits(*operand.type);
      const std::string first = slices(operand.slices);
      operands.push_back(fmt::format("{{{:?}, {}, {}, {}}}", operand.name, type.address, first,
                                     slices(operand.repeats)));
    }
    const Record& record = *instruction.record;
    const std::string operand_table = array("Operand", operands);
    const std::filesystem::path& file = instruction.location.file;
    return fmt::format("{{{:?}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {:?}, {:?}, {:?}, {}, 0{}}}",
                       instruction.name, literal(record.at("Mnemonic")), literal(record.at("Unit")),
                       index, instruction.bytes, literal(instruction.mask),
                       literal(instruction.match), operand_table, syntax(instruction), always_legal,
                       instruction.syntax, meaning(instruction), definitions_.sources().shown(file),
                       instruction.location.line, all_traits);
  }

  const Definitions& definitions_;
  std::string arrays_;
  std::map<std::string, std::string> names_;
  std::map<const Record*, TypeTable> types_;
  int computed_ = 0;
};

}  // namespace

std::string emit_tables(const Definitions& definitions, std::string_view name,
                        const std::optional<Extension>& extension) {
  return TableWriter(definitions).write(name, extension);
}

}  // namespace assay::gen
