// The packets in which Hexagon's instructions are proved. Each stands alone if it may, and else
// beside an instruction that copies a register to itself.
#include "golden_model/isa/hexagon/packet.hpp"
#include "verif/formal/framing.hpp"

namespace assay::formal {
namespace {

using hexagon::Group;
using hexagon::Parse;
using hexagon::Traits;

constexpr std::uint32_t kNop = 0x7f000000;
constexpr std::uint32_t kTransfer = 0x70600000;  // r0=r0
constexpr std::uint32_t kAnd = 0x6b000000;       // p0=and(p0,p0)
constexpr std::uint32_t kTransferHalf = 0x1000;  // r0=r0, in a duplex
constexpr Word kExtended = Word{1} << hexagon::kExtendedBit;
constexpr int kExtensionLsb = hexagon::kExtendedBit + 6;
constexpr int kHalfWidth = 13;

void put(Bits& word, int lsb, const Bits& field) { std::ranges::copy(field, word.begin() + lsb); }

void append(Bits& packet, Bits word, Parse parse) {
  put(word, hexagon::kParseLsb, constant(static_cast<int>(parse), 2));
  packet.insert(packet.end(), word.begin(), word.end());
}

Bits with_fields(std::uint32_t word, const Bits& field, std::initializer_list<int> places) {
  Bits bits = constant(word, 32);
  for (const int lsb : places) put(bits, lsb, field);
  return bits;
}

Bits extender_for(const Bits& word) {
  Bits extender(32, kLow);
  put(extender, 0, slice(word, kExtensionLsb, 14));
  put(extender, 16, slice(word, kExtensionLsb + 14, 12));
  return extender;
}

// A half stands low, unless it is extended. Its partner has another register than bits 3:0 name.
Bits duplex_for(const Bits& word, Group group, bool stands_high) {
  const Word half = hexagon::in_group(group, 0);
  const Word partner = hexagon::in_group(Group::kA, kTransferHalf);
  const int partner_lsb = stands_high ? 0 : 16;
  Bits duplex = with_fields(
      stands_high ? hexagon::duplex_of(half, partner) : hexagon::duplex_of(partner, half),
      inverted(slice(word, 0, 3)), {partner_lsb, partner_lsb + 4});
  put(duplex, 16 - partner_lsb, slice(word, 0, kHalfWidth));
  return duplex;
}

struct Company {
  bool extended = false;
  Group group = Group::kNone;
  const Operand* new_value = nullptr;
  bool new_predicate = false;
  const Operand* condition = nullptr;  // Without one, a new predicate is p0.

  [[nodiscard]] int words() const {
    return 1 + (extended ? 1 : 0) + (new_value != nullptr ? 1 : 0) + (new_predicate ? 1 : 0);
  }

  Bits operator()(Words& /*logic*/, const Bits& word) const {
    Bits packet;
    if (new_predicate) {
      const Bits number =
          condition != nullptr ? slice(word, condition->slices.front().word_lsb, 2) : Bits{};
      append(packet, with_fields(kAnd, number, {0, 8, 16}), Parse::kGoesOn);
    }
    if (new_value != nullptr) {
      const Bits number = slice(word, hexagon::kNewRegisterLsb, 5);
      append(packet, with_fields(kTransfer, number, {0, 16}), Parse::kGoesOn);
    }
    if (extended) append(packet, extender_for(word), Parse::kGoesOn);
    if (group == Group::kNone) {
      append(packet, slice(word, 0, 32), Parse::kLast);
    } else {
      append(packet, duplex_for(word, group, extended), Parse::kDuplex);
    }
    return packet;
  }
};

WordSet words_in(const Company& company, const Instruction* instruction) {
  WordSet set{.instruction = instruction, .bytes = 4 * company.words(), .packet = company};
  const bool is_half = company.group != Group::kNone;
  set.mask = kExtended | (is_half ? ~hexagon::kHalfBits : hexagon::kParseBits);
  set.match = (company.extended ? kExtended : 0) |
              (is_half ? hexagon::in_group(company.group, 0) : hexagon::kParseBits);
  if (company.new_value != nullptr) {
    // It counts back one instruction.
    const int distance_lsb = company.new_value->slices.front().word_lsb + 1;
    set.mask |= Word{3} << distance_lsb;
    set.match |= Word{1} << distance_lsb;
    set.steering = Word{31} << hexagon::kNewRegisterLsb;
  }
  return set;
}

WordSet end_of_loops(const Instruction& instruction) {
  const bool ends_0 = (instruction.traits & hexagon::kEndsLoop0) != 0;
  const bool ends_1 = (instruction.traits & hexagon::kEndsLoop1) != 0;
  Bits nops;
  append(nops, constant(kNop, 32), ends_0 ? Parse::kEndsLoop : Parse::kGoesOn);
  append(nops, constant(kNop, 32), ends_1 ? Parse::kEndsLoop : Parse::kGoesOn);
  append(nops, constant(kNop, 32), Parse::kLast);
  return {.instruction = &instruction,
          .bytes = width(nops) / 8,
          .packet = [nops](Words&, const Bits&) { return nops; }};
}

// Data decides how long these take, so that every later cycle holds both outcomes. Some proofs then
// have a million gates.
bool is_too_slow(const Instruction& instruction) {
  const auto is = [&](Traits traits) { return (instruction.traits & traits) != 0; };
  return is(hexagon::kStore) || (is(hexagon::kLoad) && is(hexagon::kConditional));
}

class HexagonFraming : public Framing {
 public:
  [[nodiscard]] std::vector<WordSet> legal_words(const Instruction& instruction) const override {
    const auto is = [&](Traits traits) { return (instruction.traits & traits) != 0; };
    if (is(hexagon::kExtender) || is_too_slow(instruction)) return {};
    if (is(hexagon::kEndsLoop)) return {end_of_loops(instruction)};
    Company company{
        .group = is(hexagon::kHalf) ? hexagon::group_of(instruction.match) : Group::kNone,
        .new_value = hexagon::operand_with(instruction, hexagon::kNewValue),
        // A compound writes the predicate that it tests.
        .new_predicate = is(hexagon::kNewPredicate) && !is(hexagon::kWritesP0 | hexagon::kWritesP1),
        .condition = hexagon::operand_with(instruction, hexagon::kConditional)};
    std::vector<WordSet> sets;
    if (!is(hexagon::kMustExtend)) sets.push_back(words_in(company, &instruction));
    company.extended = true;
    if (is(hexagon::kExtendable)) sets.push_back(words_in(company, &instruction));
    return sets;
  }

  [[nodiscard]] const char* why_out_of_scope(const Instruction& instruction) const override {
    return is_too_slow(instruction) ? "a store, or a conditional load"
                                    : Framing::why_out_of_scope(instruction);
  }

  // A word or a half that is undefined, an extender that is last, and what cannot be extended.
  [[nodiscard]] std::vector<WordSet> illegal_words(const Isa& /*isa*/) const override {
    std::vector<WordSet> sets;
    const auto add = [&](bool extended, Group group) {
      sets.push_back(words_in({.extended = extended, .group = group}, nullptr));
      sets.back().admits = [extended](const Instruction& other) {
        return extended ? (other.traits & hexagon::kExtendable) != 0
                        : (other.traits & hexagon::kExtender) == 0;
      };
    };
    // Every half of the groups L1 and S1 is defined.
    for (const Group group : {Group::kL2, Group::kA, Group::kS2}) add(false, group);
    add(true, Group::kA);
    // Compounds and extenders take other numbers of steps, so they are proved apart. Each set has
    // the first bits of a compound, 00010, up to one that differs.
    constexpr Word kCompound = 0x10000000;
    for (const bool extended : {false, true}) {
      for (int differing = 31; differing >= 26; --differing) {
        const Word prefix = low_bits(32) & ~low_bits(std::max(differing, 27));
        add(extended, Group::kNone);
        sets.back().mask |= prefix;
        sets.back().match |= (kCompound ^ (Word{1} << differing)) & prefix;
      }
    }
    return sets;
  }

  [[nodiscard]] Word no_operation(const Isa& /*isa*/) const override {
    return kNop | hexagon::kParseBits;
  }
};

}  // namespace

const Framing& hexagon_framing() {
  static const HexagonFraming framing;
  return framing;
}

}  // namespace assay::formal
