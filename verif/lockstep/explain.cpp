#include "verif/lockstep/explain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <set>

#include "golden_model/semantics/spec.hpp"

namespace assay {
namespace {

using In = Difference::In;

constexpr std::size_t kMostDifferences = 12;
constexpr std::size_t kMostChoices = 6;

std::string hex(std::uint64_t value, int bits) {
  return fmt::format("0x{:0{}x}", value, (bits + 3) / 4);
}

std::uint64_t bits_of(std::uint64_t word, int lsb, int bits) {
  return (word >> lsb) & low_bits(bits);
}

int word_bits(const Isa& isa, int slot) {
  const Register& reg = *isa.register_at(slot);
  return std::min(32, reg.bits - (32 * (slot - reg.slot)));
}

std::string value_text(const Isa& isa, const Difference& difference, std::uint64_t value,
                       bool wrote) {
  std::string text;
  switch (difference.in) {
    case In::kTrap: text = trap_name(static_cast<Trap>(value)); break;
    case In::kRegister:
      text = hex(value, word_bits(isa, static_cast<int>(difference.where)));
      break;
    case In::kMemory: text = hex(value, 8); break;
    case In::kPc:
    case In::kNextPc: text = address_text(isa, value); break;
    case In::kSpillAddress: return wrote ? address_text(isa, value) : "has nothing to spill";
    case In::kSpill: return hex(value, 64) + (wrote ? "" : " (not all of its bytes)");
    default: text = hex(value, 32);
  }
  return wrote ? text : text + " (not written)";
}

std::string describe_fields(const Isa& isa, const Difference& difference, SideNames sides) {
  std::string text;
  for (const Field& field : isa.fields) {
    if (field.slot != static_cast<int>(difference.where) || field.lsb + field.bits > 32 ||
        field.bits >= word_bits(isa, field.slot)) {
      continue;
    }
    const std::uint64_t rtl = bits_of(difference.rtl, field.lsb, field.bits);
    const std::uint64_t model = bits_of(difference.model, field.lsb, field.bits);
    if (rtl == model) continue;
    text += fmt::format("    field {}: {} {}, {} {}\n", field.name, sides.rtl, hex(rtl, field.bits),
                        sides.model, hex(model, field.bits));
  }
  return text;
}

std::string describe(const Isa& isa, const std::vector<Difference>& differences, SideNames sides,
                     const std::function<std::string(const Difference&)>& describe_lanes) {
  std::string text;
  for (const Difference& difference :
       std::span(differences).first(std::min(differences.size(), kMostDifferences))) {
    text += fmt::format("  {}: {} {}", subject_of(isa, difference), sides.rtl,
                        value_text(isa, difference, difference.rtl, difference.rtl_wrote));
    if (difference.in != In::kAbsentRegister) {
      text += fmt::format(", {} {}", sides.model,
                          value_text(isa, difference, difference.model, difference.model_wrote));
    }
    text += '\n';
    if (difference.in != In::kRegister) continue;
    const std::string fields = describe_fields(isa, difference, sides);
    text += fields.empty() && describe_lanes ? describe_lanes(difference) : fields;
  }
  if (differences.size() > kMostDifferences) {
    text += fmt::format("  and {} more\n", differences.size() - kMostDifferences);
  }
  return text;
}

// One instruction of a packet, with its definition worked out on the machine's state.
class Explanation {
 public:
  Explanation(const Machine& machine, const Step& step, const Packet::Part& part)
      : machine_(machine),
        isa_(machine.isa()),
        part_(part),
        spec_(specify(isa_, *part.instruction)),
        values_(spec_.graph.evaluate([&](const Node& node, Wide a, Wide b) -> Wide {
          switch (node.op) {
            case Op::kWord: return static_cast<Wide>(part.word) & node.high;
            case Op::kPc: return step.pc;
            case Op::kNextPc: return (step.pc + step.packet.bytes) & isa_.address_mask();
            case Op::kRead: return machine.state()[static_cast<int>(a)];
            default:
              return static_cast<Wide>(
                  machine.memory().load(static_cast<Address>(a), static_cast<int>(b)));
          }
        })) {}

  // The lanes are the pieces in which the definition writes the register.
  std::string lanes(const Difference& difference) {
    const auto slot = static_cast<int>(difference.where);
    const Register& reg = *isa_.register_at(slot);
    std::string text;
    std::set<std::uint32_t> seen;
    for (const Spec::Write& write : spec_.writes) {
      const auto mask = static_cast<std::uint32_t>(values_[write.mask]);
      const int bits = std::popcount(mask);
      const int lsb = std::countr_zero(mask);
      const bool is_lane =
          bits >= 8 && bits < reg.bits && lsb % bits == 0 && mask >> lsb == low_bits(bits);
      if (values_[write.when] == 0 || values_[write.slot] != slot || !is_lane ||
          ((difference.model ^ difference.rtl) & mask) == 0 || !seen.insert(mask).second) {
        continue;
      }
      const int position = (32 * (slot - reg.slot)) + lsb;
      wrong_lanes_.insert(position / bits);
      text +=
          fmt::format("    lane {} (bits {}:{}): rtl {}, model {}\n", position / bits,
                      position + bits - 1, position, hex(bits_of(difference.rtl, lsb, bits), bits),
                      hex(bits_of(difference.model, lsb, bits), bits));
    }
    return text;
  }

  [[nodiscard]] std::string operands() const {
    std::vector<std::string> items;
    std::set<const Register*> listed;
    for (const Spec::Read& read : spec_.reads) {
      const Register* reg = isa_.register_at(static_cast<int>(values_[read.slot]));
      if (values_[read.when] == 0 || reg == nullptr || !listed.insert(reg).second) continue;
      const auto words = std::span(machine_.state()).subspan(reg->slot, reg->words());
      items.push_back(fmt::format("{} = 0x{}", reg->name, hex_words(words, reg->bits)));
    }
    for (NodeId id = 0; id < spec_.graph.size(); ++id) {
      const Node& node = spec_.graph[id];
      if (node.op != Op::kLoad) continue;
      items.push_back(fmt::format(
          "[{}] = {}", address_text(isa_, static_cast<Address>(values_[node.a])),
          hex(static_cast<std::uint64_t>(values_[id]), 8 * static_cast<int>(values_[node.b]))));
    }
    return items.empty() ? "" : fmt::format("  operands: {}\n", fmt::join(items, ", "));
  }

  // Call lanes() first, so that this can keep to those that differ.
  [[nodiscard]] std::string definition() const {
    std::string text =
        fmt::format("  definition: {}:{}\n", part_.instruction->file, part_.instruction->line);
    std::size_t shown = 0;
    for (const Spec::Bin& bin : spec_.bins) {
      const bool is_other_lane =
          bin.lane >= 0 && !wrong_lanes_.empty() && !wrong_lanes_.contains(bin.lane);
      if (values_[bin.when] == 0 || !bin.is_in_body() || is_other_lane) continue;
      if (shown++ < kMostChoices) text += fmt::format("    {}\n", bin.name());
    }
    return text;
  }

 private:
  const Machine& machine_;
  const Isa& isa_;
  Packet::Part part_;
  Spec spec_;
  std::vector<Wide> values_;
  std::set<int> wrong_lanes_;
};

}  // namespace

std::string address_text(const Isa& isa, Address address) { return hex(address, isa.address_bits); }

std::string slot_name(const Isa& isa, int slot) {
  const Register& reg = *isa.register_at(slot);
  const int lsb = 32 * (slot - reg.slot);
  if (reg.words() == 1) return std::string(reg.name);
  return fmt::format("{}[{}:{}]", reg.name, lsb + word_bits(isa, slot) - 1, lsb);
}

std::string subject_of(const Isa& isa, const Difference& difference) {
  switch (difference.in) {
    case In::kPc: return "pc";
    case In::kInstruction: return "instruction bits";
    case In::kTrap: return "trap";
    case In::kRegister: return slot_name(isa, static_cast<int>(difference.where));
    case In::kAbsentRegister: return fmt::format("absent register {:#06x}", difference.where);
    case In::kMemory: return "byte at " + address_text(isa, difference.where);
    case In::kSpillAddress: return "address of a spill";
    case In::kSpill: return "spill to " + address_text(isa, difference.where);
    default: return "next pc";
  }
}

std::string describe_differences(const Isa& isa, const std::vector<Difference>& differences,
                                 SideNames sides) {
  return describe(isa, differences, sides, {});
}

std::string describe_retirement(const Isa& isa, const Retirement& retirement) {
  std::vector<std::string> effects;
  for (const RegisterWrite& write : retirement.writes) {
    const int slot = isa.slot_at(write.address);
    if (slot < 0) continue;
    effects.push_back(
        fmt::format("{} = {}", slot_name(isa, slot), hex(write.value, word_bits(isa, slot))));
  }
  for (const Store& store : retirement.stores) {
    effects.push_back(fmt::format("[{}] = {}", address_text(isa, store.address),
                                  hex(store.value, 8 * store.bytes)));
  }
  if (const auto& spills = retirement.spills; !spills.empty()) {
    effects.push_back(fmt::format("spills {} to {}", address_text(isa, spills.front().address),
                                  address_text(isa, spills.back().address + spills.back().bytes)));
  }
  if (retirement.trap != Trap::kNone) {
    effects.push_back(fmt::format("trap {}", trap_name(retirement.trap)));
  }
  return fmt::format("{}  {:{}}{}", address_text(isa, retirement.pc),
                     isa.disassemble(isa.decode_at(retirement.pc, retirement.bits)) +
                         (effects.empty() ? "" : "  "),
                     effects.empty() ? 1 : 32, fmt::join(effects, ", "));
}

Failure explain_mismatch(Machine& machine, std::uint64_t agreed,
                         const std::vector<Difference>& differences) {
  const Isa& isa = machine.isa();
  const Step& step = machine.evaluate();
  std::vector<Explanation> parts;
  for (const Packet::Part& part : step.packet.parts()) parts.emplace_back(machine, step, part);

  std::string detail = describe(isa, differences, {}, [&](const Difference& difference) {
    std::string text;
    for (Explanation& part : parts) text += part.lanes(difference);
    return text;
  });
  for (const Explanation& part : parts) detail += part.operands() + part.definition();
  return {.kind = Failure::Kind::kMismatch,
          .headline = fmt::format("mismatch at instruction {}, pc {}: {}", agreed + 1,
                                  address_text(isa, step.pc), isa.disassemble(step.packet)),
          .detail = std::move(detail),
          .agreed = agreed,
          .instruction = parts.empty() ? nullptr : step.packet.part.front().instruction,
          .differences = differences};
}

}  // namespace assay
