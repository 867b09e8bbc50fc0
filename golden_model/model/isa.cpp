#include "golden_model/model/isa.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "golden_model/model/text.hpp"

namespace assay {
namespace {

std::vector<const Isa*>& registry() {
  static std::vector<const Isa*> isas;
  return isas;
}

}  // namespace

Isa::Isa(const IsaTables& tables) : IsaTables(tables), tree_(instructions) {
  for (const Instruction& one : instructions) by_name_.emplace(lower_case(one.name), &one);
  for (const Register& reg : registers) {
    by_number_.at(reg.number) = &reg;
    exists_.resize(reg.slot);
    owner_.resize(reg.slot);
    port_addresses_.resize(reg.slot);
    for (int word = 0; word < reg.words(); ++word) {
      const std::uint64_t exists = word < 2 ? reg.exists >> (32 * word) : ~std::uint64_t{0};
      exists_.push_back(static_cast<std::uint32_t>(exists & low_bits(reg.bits - (32 * word))));
      owner_.push_back(&reg);
      port_addresses_.push_back(static_cast<std::uint16_t>((word << kNumberBits) | reg.number));
    }
  }
  // A name with a space is that of a core's narrower view, which any thread may make at any time.
  if (name.find(' ') != std::string_view::npos) return;
  registry().push_back(this);
  std::ranges::sort(registry(), {}, &Isa::name);
}

Isa::~Isa() { std::erase(registry(), this); }

const Instruction* Isa::match(Word word) const {
  const Instruction* found = tree_.find(word);
  return found != nullptr && found->length(word) != 0 ? found : nullptr;
}

void Isa::decode(Word bits, Packet& packet, int slot) const {
  packet.slot = slot;
  packet.advance = slot + 1 < bundle_slots ? 1 : word_bytes - slot;
  packet.count = 0;
  packet.forbidden = nullptr;
  packet.bytes = word_bytes;
  if (frame != nullptr) {
    frame(*this, bits, packet);
  } else if (const Instruction* found = tree_.find(bits)) {
    if (const int length = found->length(bits); length != 0) {
      packet.bytes = length;
      packet.part[packet.count++] = {found, bits};
    }
  }
  if (bundle_slots == 1) packet.advance = packet.bytes;
  packet.bits = bits & (~Word{0} >> (128 - (8 * packet.bytes)));
}

Packet Isa::decode(Word bits) const {
  Packet packet;
  decode(bits, packet);
  return packet;
}

Packet Isa::decode_at(Address pc, Word bits) const {
  Packet packet;
  if (is_aligned(pc)) decode(bits, packet, slot_of_pc(pc));
  return packet;
}

std::string Isa::source_line(const Packet& packet) const {
  if (bundle_slots == 1 || packet.bytes == 0) return disassemble(packet);
  std::vector<std::string> texts;
  Packet one;
  for (int slot = 0; slot < bundle_slots; slot += one.advance) {
    decode(packet.bits, one, slot);
    if (one.count == 0) return disassemble(one);
    texts.push_back(disassemble(one));
  }
  return print_bundle(packet.bits, texts);
}

std::string Isa::disassemble(const Packet& packet) const {
  std::vector<std::string> parts;
  if (packet.count == 0) {
    for (int byte = 0; byte < packet.bytes; byte += 4) {
      parts.push_back(fmt::format("{:#010x}", static_cast<std::uint32_t>(packet.bits >> 8 * byte)));
    }
    return parts.empty() ? "(nothing fetched)" : fmt::format(".long {}", fmt::join(parts, ", "));
  }
  if (print != nullptr) return print(packet);
  for (const auto& [instruction, word] : packet.parts()) {
    parts.push_back(instruction->disassemble(word));
  }
  return parts.size() == 1 ? parts.front() : fmt::format("{{ {} }}", fmt::join(parts, "; "));
}

const Instruction* Isa::find_instruction(std::string_view instruction_name) const {
  const auto found = by_name_.find(lower_case(instruction_name));
  return found == by_name_.end() ? nullptr : found->second;
}

const Register* Isa::find_register(std::string_view register_name) const {
  const auto found = std::ranges::find_if(
      registers, [&](const Register& reg) { return equal_ignoring_case(reg.name, register_name); });
  return found == registers.end() ? nullptr : &*found;
}

const Instruction& Isa::instruction(std::string_view instruction_name) const {
  if (const Instruction* found = find_instruction(instruction_name)) return *found;
  throw InputError(fmt::format("{} has no instruction {}", name, in_quotes(instruction_name)));
}

const Register& Isa::register_named(std::string_view register_name) const {
  if (const Register* found = find_register(register_name)) return *found;
  throw InputError(fmt::format("unknown register {} in {}", in_quotes(register_name), name));
}

const Register& Isa::register_numbered(int number) const {
  if (number >= 0 && number < std::ssize(by_number_) && by_number_[number] != nullptr) {
    return *by_number_[number];
  }
  throw InputError(fmt::format("{} has no register number {}", name, number));
}

std::vector<std::uint32_t> Isa::default_state() const {
  std::vector<std::uint32_t> state(slots());
  for (const Register& reg : registers) {
    for (int word = 0; word < std::min(2, reg.words()); ++word) {
      state[reg.slot + word] = (reg.default_value >> (32 * word)) & exists(reg.slot + word);
    }
  }
  return state;
}

const std::vector<const Isa*>& all_isas() { return registry(); }

const Isa& find_isa(std::string_view name) {
  std::vector<std::string_view> known;
  for (const Isa* isa : registry()) {
    if (equal_ignoring_case(isa->name, name)) return *isa;
    known.push_back(isa->name);
  }
  throw InputError(
      fmt::format("unknown ISA {}; this build has {}", in_quotes(name), fmt::join(known, ", ")));
}

}  // namespace assay
