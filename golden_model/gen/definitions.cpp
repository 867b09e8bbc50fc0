#include "golden_model/gen/definitions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <limits>
#include <set>

#include "golden_model/gen/diagram.hpp"

namespace assay::gen {
namespace {

constexpr int kFirstControlRegister = 0x3f0;
constexpr int kMaxRegisterBits = 2048;
constexpr int kMaxFormBits = 12;

// TableGen numbers anonymous records as it meets them.
int definition_order(const Record& record) {
  const std::string name = record.at("!name");
  constexpr std::string_view kAnonymous = "anonymous_";
  return name.starts_with(kAnonymous) ? std::stoi(name.substr(kAnonymous.size()))
                                      : std::numeric_limits<int>::max();
}

bool is_a(const Record& record, std::string_view class_name) {
  const Record& classes = record.at("!superclasses");
  return std::find(classes.begin(), classes.end(), class_name) != classes.end();
}

bool is_slice(const Record& dag) {
  const Record& arguments = dag.at("args");
  return dag.at("operator").at("printable") == "slice" && arguments.size() == 3 &&
         arguments[0][0].contains("def") && arguments[1][0].is_number() &&
         arguments[2][0].is_number();
}

bool is_blank(const Record& value) {
  if (!value.contains("operator") || value.at("operator").at("printable") != "blank") return false;
  const Record& arguments = value.at("args");
  return arguments.size() == 1 && arguments[0][0].is_number() && arguments[0][0] > 0;
}

// Lays out an encoding from its least significant end.
class EncodingReader {
 public:
  EncodingReader(const Definitions& definitions, InstructionDef& instruction)
      : definitions_(definitions), instruction_(instruction) {}

  int read(const Record& arguments) {
    for (auto argument = arguments.rbegin(); argument != arguments.rend(); ++argument) {
      const Record& value = argument->at(0);
      const Record& name = argument->at(1);
      if (value.is_array() && name.is_null()) {
        read_fixed_bits(value);
      } else if (is_blank(value) && name.is_null()) {
        position_ += value.at("args").at(0).at(0).get<int>();
      } else if (value.is_object() && name.is_string()) {
        read_operand(value, name);
      } else {
        fail(fmt::format("cannot tell the width of {} in the encoding; write 0b0101 or Type:$name",
                         value.is_object() ? value.at("printable").dump() : value.dump()));
      }
    }
    for (const OperandDef& operand : instruction_.operands) {
      int placed = 0;
      for (const Slice& slice : operand.slices) placed += slice.bits;
      if (placed != operand.type->at("Bits")) {
        fail(fmt::format("the encoding places {} bits of ${}, which has {}", placed, operand.name,
                         operand.type->at("Bits").get<int>()));
      }
    }
    std::ranges::reverse(instruction_.operands);
    return position_;
  }

 private:
  [[noreturn]] void fail(std::string_view message) const {
    throw DefinitionError(instruction_.location, fmt::format("{}: {}", instruction_.name, message));
  }

  void read_fixed_bits(const Record& bits) {
    for (const Record& bit : bits) {
      if (!bit.is_number()) fail(fmt::format("bit {} of the encoding is unassigned", position_));
      if (position_ < 128) {
        instruction_.mask |= Word{1} << position_;
        instruction_.match |= Word{bit.get<unsigned>()} << position_;
      }
      ++position_;
    }
  }

  void read_operand(const Record& value, const std::string& name) {
    const bool sliced = value.at("kind") == "dag";
    if (sliced ? !is_slice(value) : value.at("kind") != "def") {
      fail(fmt::format("write ${0} as Type:${0} or (slice Type, msb, lsb):${0}", name));
    }
    const Record& type = definitions_.follow(sliced ? value.at("args").at(0).at(0) : value);
    if (!is_a(type, "Operand")) fail(fmt::format("the type of ${} is not an Operand", name));
    const int bits = type.at("Bits");
    const int msb = sliced ? value.at("args").at(1).at(0).get<int>() : bits - 1;
    const int lsb = sliced ? value.at("args").at(2).at(0).get<int>() : 0;
    if (lsb < 0 || msb < lsb || msb >= bits) {
      fail(fmt::format("${} has no bits {}:{}", name, msb, lsb));
    }

    auto operand = std::ranges::find(instruction_.operands, name, &OperandDef::name);
    if (operand == instruction_.operands.end()) {
      operand = instruction_.operands.insert(operand, {name, &type, {}, {}});
    } else if (operand->type != &type) {
      fail(fmt::format("${} has two types", name));
    }
    const bool repeated = std::ranges::any_of(operand->slices, [&](const Slice& slice) {
      return lsb < slice.field_lsb + slice.bits && slice.field_lsb <= msb;
    });
    (repeated ? operand->repeats : operand->slices).push_back({position_, lsb, msb - lsb + 1});
    position_ += msb - lsb + 1;
  }

  const Definitions& definitions_;
  InstructionDef& instruction_;
  int position_ = 0;
};

}  // namespace

std::string identifier(std::string_view name) {
  std::string result;
  for (const unsigned char c : name) {
    result += std::isalnum(c) != 0 ? static_cast<char>(std::toupper(c)) : '_';
  }
  return result;
}

Definitions::Definitions(Record records, Sources sources)
    : records_(std::move(records)), sources_(std::move(sources)) {
  const auto isas = all("Isa");
  if (isas.empty()) throw std::runtime_error("error: the definitions have no Isa record");
  if (isas.size() > 1) throw DefinitionError(location(*isas[1]), "a second Isa record");
  isa_ = isas.front();
  check_all_set();
  check_sizes();

  read_registers();
  check_named_state();
  check_stack();
  for (const Record* type : all("Operand")) check_forms(*type);
  for (const Record* record : all("Instruction")) {
    instructions_.push_back(read_instruction(*record));
  }
  if (instructions_.empty()) throw DefinitionError(location(*isa_), "there are no instructions");
  check_distinct();
}

std::vector<const Record*> Definitions::all(const std::string& class_name) const {
  std::vector<const Record*> found;
  for (const Record& name : records_.at("!instanceof").value(class_name, Record::array())) {
    found.push_back(&records_.at(name.get<std::string>()));
  }
  std::ranges::stable_sort(found, {},
                           [](const Record* record) { return definition_order(*record); });
  return found;
}

const Record& Definitions::follow(const Record& reference) const {
  return records_.at(reference.at("def").get<std::string>());
}

const Record* Definitions::find(const std::string& name, std::string_view class_name) const {
  const auto found = records_.find(name);
  const bool is_record = found != records_.end() && found->contains("!superclasses");
  return is_record && is_a(*found, class_name) ? &*found : nullptr;
}

// The last place is the outermost: the `defm`, rather than the `def` in its multiclass.
Location Definitions::location(const Record& record) const {
  return sources_.resolve(record.at("!locs").back().get<std::string>());
}

const RegisterDef* Definitions::find_register(int number) const {
  const auto found = std::ranges::find(registers_, number, &RegisterDef::number);
  return found == registers_.end() ? nullptr : &*found;
}

int Definitions::slot(const Record& register_reference) const {
  return find_register(follow(register_reference).at("Number"))->slot;
}

void Definitions::require(bool holds, const Record& record, std::string_view problem) const {
  if (!holds) throw DefinitionError(location(record), problem);
}

// The dump has null for a field that is `?`.
void Definitions::check_all_set() const {
  const std::set<std::string> optional{"StackPointer", "Calls", "Failed",       "ThreadPointer",
                                       "Sets",         "Stack", "ArgumentShift"};
  for (const char* class_name :
       {"Isa", "SystemCalls", "ForeignElf", "ElfTest", "ElfRule", "Register", "RegisterFile",
        "RegisterStack", "View", "Form", "Operand", "Instruction", "Library"}) {
    for (const Record* record : all(class_name)) {
      for (const auto& [field, value] : record->items()) {
        require(!value.is_null() || optional.contains(field), *record, field + " is not set");
      }
    }
  }
}

void Definitions::check_sizes() const {
  const int address_bits = isa_->at("AddressBits");
  const int word_bytes = isa_->at("WordBytes");
  const int max_bytes = isa_->at("MaxBytes");
  require(address_bits >= 8 && address_bits <= 64, *isa_, "AddressBits must be from 8 to 64");
  require(std::has_single_bit(static_cast<unsigned>(word_bytes)), *isa_,
          "WordBytes must be a power of two");
  require(word_bytes > 0 && max_bytes >= word_bytes && max_bytes <= 16, *isa_,
          "MaxBytes must be from WordBytes to 16");
  const int slots = isa_->at("Slots");
  require(slots >= 1 && slots <= word_bytes, *isa_, "Slots must be from 1 to WordBytes");
  const auto has = [&](const char* code) { return !isa_->at(code).get<std::string>().empty(); };
  require(slots == 1 || (max_bytes == word_bytes && has("Frame") && has("PrintBundle")), *isa_,
          "a bundle is one word, and needs Frame and PrintBundle");
}

void Definitions::check_stack() const {
  for (const Record* calls : all("SystemCalls")) {
    require(calls->at("ArgumentShift").is_null() || !isa_->at("Stack").is_null(), *calls,
            "ArgumentShift needs an Isa with a Stack");
  }
  for (const Record* stack : all("RegisterStack")) {
    const int first = follow(stack->at("First")).at("Number");
    for (int number = first; number < first + stack->at("Count").get<int>(); ++number) {
      const RegisterDef* reg = find_register(number);
      require(reg != nullptr && reg->bits == 65, *stack,
              "the registers of a stack must be adjacent and have 65 bits");
    }
    for (const char* pointer : {"Base", "Stored", "Tags"}) {
      require(follow(stack->at(pointer)).at("Bits") == 64, *stack,
              fmt::format("{} must have 64 bits", pointer));
    }
  }
}

void Definitions::check_named_state() const {
  for (const Record* file : all("RegisterFile")) {
    const RegisterDef& first = *find_register(follow(file->at("First")).at("Number"));
    const int last = first.number + file->at("Count").get<int>() - 1;
    require(last >= first.number && find_register(last) != nullptr, *file,
            "the last register of the file does not exist");
    for (int number = first.number; number <= last; ++number) {
      const RegisterDef* reg = find_register(number);
      require(reg == nullptr ? first.bits <= 32 : reg->bits == first.bits, *file,
              "the registers of a file must be adjacent and of one width");
    }
  }
  const int slots = registers_.empty() ? 0 : registers_.back().end_slot();
  for (const Record* view : all("View")) {
    const int lsb = view->at("Lsb");
    const int bits = view->at("Bits");
    require(lsb >= 0 && bits > 0 && (32 * slot(view->at("Base"))) + lsb + bits <= 32 * slots, *view,
            "the view is empty or runs past the last register");
    require(lsb % 32 == 0 || (lsb % 32) + bits <= 32, *view,
            "a view must lie within one 32-bit word or start at the bottom of one");
  }
}

void Definitions::read_registers() {
  std::set<std::string> names;
  for (const Record* record : all("Register")) {
    const RegisterDef reg{record, record->at("Number"), record->at("Bits"), 0};
    const std::string name = record->at("Name");
    const auto check = [&](bool holds, std::string_view problem) {
      require(holds, *record, fmt::format("register {} {}", name, problem));
    };
    check(reg.number >= 0 && reg.number < kFirstControlRegister, "needs a number from 0 to 1007");
    check(reg.bits > 0 && reg.bits <= kMaxRegisterBits, "needs a width from 1 to 2048");
    check(record->at("Tag") == "" || (reg.bits > 32 && reg.bits % 32 == 1),
          "needs one bit above whole words, for its Tag");
    check(find_register(reg.number) == nullptr, "has the number of another");
    check(names.insert(identifier(name)).second, "is defined twice");
    registers_.push_back(reg);
  }
  // A gap in the numbers keeps its slots, so that adjacent numbers are a fixed stride apart.
  std::ranges::sort(registers_, {}, &RegisterDef::number);
  int next_slot = 0;
  int next_number = 0;
  for (RegisterDef& reg : registers_) {
    reg.slot = next_slot + (reg.number - next_number);
    next_slot = reg.end_slot();
    next_number = reg.number + 1;
  }
}

void Definitions::check_forms(const Record& type) const {
  const int bits = type.at("Bits");
  require(bits > 0 && bits <= 64, type, "an operand has 1 to 64 bits");
  require(type.at("Forms").empty() || bits <= kMaxFormBits, type,
          "an operand with forms has at most 12 bits");
  int unused_from = 0;
  for (const Record& reference : type.at("Forms")) {
    const Record& form = follow(reference);
    const int first = form.at("First");
    const int step = form.at("Step");
    const int last = (static_cast<int>(form.at("Texts").size()) - 1) * step;
    const int reg = form.at("Register");
    require(step > 0 && last >= 0, type, "a form needs a text and a positive step");
    require(first >= unused_from, type, "the forms of an operand must rise without overlapping");
    require(first + last < 1 << bits, type, "a form has values that do not fit the operand");
    for (int offset = 0; reg >= 0 && offset <= last; offset += step) {
      require(find_register(reg + offset) != nullptr, type,
              "a form names a register that does not exist");
    }
    unused_from = first + last + 1;
  }
}

InstructionDef Definitions::read_instruction(const Record& record) const {
  InstructionDef instruction{.record = &record,
                             .name = record.at("Name"),
                             .location = location(record),
                             .syntax = record.at("Syntax")};
  const Record& encoding = record.at("Encoding");
  const int bits = encoding.at("operator").at("printable") == "diagram"
                       ? read_diagram(*this, instruction)
                       : EncodingReader(*this, instruction).read(encoding.at("args"));
  const int word_bits = 8 * isa_->at("WordBytes").get<int>();
  const int max_bits = 8 * isa_->at("MaxBytes").get<int>();
  if (bits == 0 || bits % word_bits != 0 || bits > max_bits) {
    const int expected =
        std::clamp((bits + (word_bits / 2)) / word_bits * word_bits, word_bits, max_bits);
    throw DefinitionError(
        instruction.location,
        fmt::format("{}: the encoding assigns {} bits, not {}", instruction.name, bits, expected));
  }
  instruction.bytes = bits / 8;
  require(record.at("PatternBits") >= 0 && record.at("PatternBits") <= bits, record,
          fmt::format("{}: PatternBits must be from 0 to {}", instruction.name, bits));
  for (const OperandDef& operand : instruction.operands) {
    for (const Record& form : operand.type->at("Forms")) {
      require(bits + (8 * follow(form).at("TrailingBytes").get<int>()) <= max_bits, record,
              fmt::format("{}: the constant that trails ${} does not fit in MaxBytes",
                          instruction.name, operand.name));
    }
  }
  return instruction;
}

void Definitions::check_distinct() const {
  std::map<std::string, const InstructionDef*> names;
  for (auto later = instructions_.begin(); later != instructions_.end(); ++later) {
    const auto [named, is_new] = names.emplace(identifier(later->name), &*later);
    if (!is_new) {
      throw DefinitionError(later->location, fmt::format("{} is already defined at {}", later->name,
                                                         named->second->location.text()));
    }
    for (auto earlier = instructions_.begin(); earlier != later; ++earlier) {
      if (((earlier->match ^ later->match) & earlier->mask & later->mask) != 0) continue;
      throw DefinitionError(
          later->location,
          fmt::format("{} overlaps {} ({}): both match the word {:#010x}", later->name,
                      earlier->name, earlier->location.text(), earlier->match | later->match));
    }
  }
}

}  // namespace assay::gen
