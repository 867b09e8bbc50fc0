#include "verif/hexagon/family.hpp"

#include <elf.h>

#include <algorithm>
#include <stdexcept>

namespace assay::hexagon {
namespace {

constexpr unsigned kScratch = 0;
constexpr int kQ0 = 160;
constexpr int kV0 = 128;
constexpr std::uint32_t kTrapEnables = 0x1fU << 25;

// Finding an instruction by name is slow. Every ISA of the family encodes these alike.
struct Vocabulary {
  explicit Vocabulary(const Isa& isa)
      : extender(isa.instruction("A4_ext")),
        set(isa.instruction("A2_tfrsi")),
        copy(isa.instruction("A2_tfr")),
        copy_half(isa.instruction("SA1_tfr")),
        to_predicate(isa.instruction("C2_tfrrp")),
        predicate_and(isa.instruction("C2_and")),
        to_control(isa.instruction("A2_tfrrcr")) {}

  Instruction extender, set, copy, copy_half, to_predicate, predicate_and, to_control;
};

const Vocabulary& vocabulary(const Isa& isa) {
  static const Vocabulary kWords(isa);
  return kWords;
}

Part extender_of(const Isa& isa, Part part) {
  const Instruction& extender = vocabulary(isa).extender;
  return {&extender, extender.encode({extension_of(part.word) >> 6})};
}

// Each instruction gets a packet of its own.
class PacketWriter {
 public:
  PacketWriter(const Isa& isa, std::vector<Word>& code) : isa_(isa), code_(code) {}

  void add(Part part) {
    const std::array parts{extender_of(isa_, part), part};
    code_.push_back(join(std::span(parts).subspan(is_extended(part.word) ? 0 : 1)));
  }

  // Returns the register.
  unsigned load(unsigned gpr, std::uint32_t value) {
    const Part part = make_part(vocabulary(isa_).set, {{"Rd", gpr}, {"imm", value}});
    const bool is_short = value + 0x8000 < 0x10000;
    add(is_short ? part : extended(part, value));
    return gpr;
  }

 private:
  const Isa& isa_;
  std::vector<Word>& code_;
};

// A circular buffer that is short enough for a step to pass its ends.
std::uint32_t random_modifier(Random& random) {
  const std::uint32_t increment = (random.below(16) - 8) & 0x7ff;
  const std::uint32_t k = random.percent(70) ? 0 : random.below(6);
  return ((increment >> 7) << 28) | (k << 24) | ((increment & 127) << 17) | random.below(100);
}

// The packets with one member less, or with a plainer one in its place.
void add_simpler(const Isa& isa, const std::vector<Member>& members, std::size_t index,
                 std::vector<Word>& packets) {
  const auto offer = [&](std::optional<Part> instead, std::size_t count = 1) {
    std::vector<Member> edited = members;
    const auto place = edited.begin() + static_cast<std::ptrdiff_t>(index);
    if (instead) {
      *place = {*instead, place->id, has(*instead, kNewValue | kNewVector) ? place->producer : -1};
    } else {
      edited.erase(place, place + static_cast<std::ptrdiff_t>(count));
    }
    if (const std::optional<Word> packet = lay_out(isa, edited)) packets.push_back(*packet);
  };
  const Part part = members[index].part;
  const auto is = [&](Part other) { return part.instruction->name == other.instruction->name; };
  offer(std::nullopt);
  if (has(part, kHalf)) {
    if (index + 1 < members.size() && has(members[index + 1].part, kHalf)) offer(std::nullopt, 2);
    for (const int field : {0, 2}) {
      if (!is(idle_half(isa, field))) offer(idle_half(isa, field));
    }
  } else if (const Part nop = make_part(isa.instruction("A2_nop")); !is(nop)) {
    offer(nop);
    const Operand* result = operand_with(*part.instruction, kResult | kWritten);
    const int slot = result != nullptr ? result->choice(part.word)->slot : -1;
    if (slot >= 0 && isa.register_at(slot)->group != "control") {
      const Part copy = copy_of_register(isa, isa.register_at(slot)->number);
      if (copy.instruction != nullptr && !is(copy)) offer(copy);
    }
  }
  if (is_extended(part.word)) offer(Part{part.instruction, word_at(part.word, 0)});
}

class Hexagon : public Family {
 public:
  Hexagon() : Family(EM_QDSP6) {}

  bool load_word(const Isa& isa, int slot, std::uint32_t value,
                 std::vector<Word>& code) const override {
    PacketWriter out(isa, code);
    const Vocabulary& words = vocabulary(isa);
    const auto number = static_cast<unsigned>(isa.register_at(slot)->number);
    if (number < kC0) {
      out.load(number, value);
    } else if (number < kP0) {
      out.add(
          make_part(words.to_control, {{"Cd", number - kC0}, {"Rs", out.load(kScratch, value)}}));
    } else if (number < kP0 + 4) {
      out.add(make_part(words.to_predicate,
                        {{"Pd", number - kP0}, {"Rs", out.load(kScratch, value & 0xff)}}));
    } else {
      return false;
    }
    return true;
  }

  // A vector predicate comes from the bytes of v0.
  bool load_from_memory(const Isa& isa, const Register& reg, std::span<const std::uint32_t> state,
                        Address address, Bytes& data, std::vector<Word>& code) const override {
    if (reg.number < kV0) return false;
    const bool is_predicate = reg.number >= kQ0;
    const int bits = is_predicate ? 1 : 8;
    for (int lsb = 0; lsb < reg.bits; lsb += bits) {
      data.push_back((state[reg.slot + (lsb / 32)] >> (lsb % 32)) & low_bits(bits));
    }
    PacketWriter out(isa, code);
    static const Instruction kLoadVector = isa.instruction("V6_vL32b_ai");
    static const Instruction kToPredicate = isa.instruction("V6_vandvrt");
    out.add(make_part(kLoadVector, {{"Vd", is_predicate ? 0 : reg.number - kV0},
                                    {"base", out.load(kScratch, address)}}));
    if (is_predicate)
      out.add(make_part(kToPredicate, {{"Qd", reg.number - kQ0}, {"Rt", out.load(kScratch, ~0U)}}));
    return true;
  }

  std::uint32_t steer(const Isa& isa, int slot, std::uint32_t value,
                      Random& random) const override {
    const Register& reg = *isa.register_at(slot);
    if (reg.number < kC0 || reg.number >= kP0) return value;
    if (reg.name == "usr") {
      const auto usr = static_cast<std::uint32_t>(random.percent(50) ? random.next() : value);
      return random.percent(85) ? usr & ~kTrapEnables : usr;
    }
    if (reg.name.starts_with("sa")) return random.percent(92) ? value & ~3U : value;
    if (reg.name.starts_with("lc")) return random.percent(40) ? random.below(4) : value;
    if (reg.name.starts_with("frame")) return random.percent(60) ? 0 : value;
    return reg.name.starts_with('m') && random.percent(35) ? random_modifier(random) : value;
  }

  [[nodiscard]] std::unique_ptr<Composer> composer(const Catalog& catalog) const override {
    return new_composer(catalog);
  }

  [[nodiscard]] bool is_padding(const Instruction& instruction) const override {
    return (instruction.traits & kExtender) != 0 || instruction.name == "A2_nop";
  }

  [[nodiscard]] std::vector<Word> simpler(const Isa& isa, Word code) const override {
    const Packet packet = isa.decode(code);
    std::vector<Word> packets;
    const std::vector<Member> members = members_of(packet);
    for (std::size_t index = 0; index < members.size(); ++index) {
      add_simpler(isa, members, index, packets);
    }
    // One word may be all that is illegal.
    for (int index = 0; packet.count == 0 && packet.bytes > 4 && 4 * index < packet.bytes;
         ++index) {
      const std::uint32_t word = word_at(code, index);
      packets.push_back(ends_packet(word) ? word : word | kParseBits);
    }
    return packets;
  }

  void jump_far(const Isa& isa, Address target, std::vector<Word>& code) const override {
    PacketWriter out(isa, code);
    out.add(make_part(isa.instruction("J2_jumpr"), {{"Rs", out.load(kScratch, target)}}));
  }

  void jump_near(const Isa& isa, Address from, Address target,
                 std::vector<Word>& code) const override {
    PacketWriter(isa, code).add(
        make_part(isa.instruction("J2_jump"), {{"target", (target - from) / 4}}));
  }
};

const Hexagon kHexagon;

}  // namespace

Part make_part(const Instruction& instruction, Fields fields) {
  Word word = instruction.match;
  for (const auto& [name, value] : fields) {
    const auto operand = std::ranges::find(instruction.operands, name, &Operand::name);
    if (operand == instruction.operands.end())
      throw std::invalid_argument(std::string(instruction.name) + " lacks " + std::string(name));
    word = operand->with_field(word, value);
  }
  return {&instruction, word};
}

Part extended(Part part, std::uint32_t value) {
  const Operand& operand = *operand_with(*part.instruction, kExtendable);
  const std::uint64_t field = (operand.field(part.word) & ~63ULL) | (value & 63);
  const Word word = operand.with_field(part.word, field) & ~(Word{~0U} << kExtendedBit);
  return {part.instruction, word | (Word{(value & ~63U) | 1} << kExtendedBit)};
}

Part copy_of_register(const Isa& isa, int number) {
  if (number < kC0) return make_part(vocabulary(isa).copy, {{"Rd", number}, {"Rs", number}});
  if (number >= kP0 + 4) return {};
  const int p = number - kP0;
  return make_part(vocabulary(isa).predicate_and, {{"Pd", p}, {"Ps", p}, {"Pt", p}});
}

Part idle_half(const Isa& isa, int field) {
  return make_part(vocabulary(isa).copy_half, {{"Rd", field}, {"Rs", field}});
}

std::vector<Member> members_of(const Packet& packet) {
  std::vector<Member> members;
  for (int i = 0; i < packet.count; ++i) {
    const Part& part = packet.part[i];
    if (has(part, kExtender)) continue;
    if (has(part, kNewVector)) {
      members.push_back({part, i, vector_producer_of(packet.parts(), i)});
      continue;
    }
    const Part* producer = has(part, kNewValue) ? producer_of(packet.parts(), i) : nullptr;
    members.push_back(
        {part, i, producer != nullptr ? static_cast<int>(producer - packet.part.data()) : -1});
  }
  return members;
}

std::optional<Word> lay_out(const Isa& isa, std::span<const Member> members) {
  std::array<Part, 2 * Packet::kMaxParts> parts{};
  std::size_t count = 0;
  for (auto member = members.begin(); member != members.end(); ++member) {
    Part part = member->part;
    if (has(part, kNewValue)) {
      const auto producer =
          std::ranges::find(members.begin(), member, member->producer, &Member::id);
      if (producer == member) return std::nullopt;
      part.word = operand_with(*part.instruction, kNewValue)
                      ->with_field(part.word, 2 * (member - producer));
    }
    if (has(part, kNewVector)) {
      const auto producer =
          std::ranges::find(members.begin(), member, member->producer, &Member::id);
      const auto distance =
          std::count_if(producer, member, [](const Member& one) { return has(one.part, kHvx); });
      part.word = operand_with(*part.instruction, kNewVector)
                      ->with_field(part.word, (2 * distance) | (new_vector_field(part) & 1));
    }
    if (is_extended(part.word)) parts[count++] = extender_of(isa, part);
    parts[count++] = part;
  }
  const Packet packet = isa.decode(join(std::span(parts).first(count)));
  return packet.count != 0 && packet.forbidden == nullptr ? std::optional(packet.bits)
                                                          : std::nullopt;
}

}  // namespace assay::hexagon
