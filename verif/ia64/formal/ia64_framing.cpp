// Where IA-64's words stand in a bundle for the proofs, and the frame that they run in.
//
// Each instruction is proved in one place among no-ops, and the places take turns.
// placement_properties.sv shows that the decoder treats all places of a unit alike.
#include "golden_model/isa/ia64/bundle.hpp"
#include "verif/formal/framing.hpp"

namespace assay::formal {
namespace {

using ia64::kBundleBytes;
using ia64::kSlotBits;
using ia64::kSlots;

constexpr Word kUnitBits = Word{7} << kSlotBits;
constexpr Word kAluBit = Word{1} << (kSlotBits - 1);

// 88 registers, of which 20 are locals and 40 rotate. No base is 0, so every name has moved.
constexpr std::uint64_t kFrame =
    88 | (20 << 7) | (5 << 14) | (13 << 18) | (29 << 25) | (std::uint64_t{11} << 32);

struct Place {
  Word bundle;  // Of no-ops, unless the template is reserved.
  int slot;
};

Word no_operations(int template_index) {
  const std::string_view units = ia64::kTemplates[template_index].units;
  Word bundle = static_cast<Word>(template_index) << 1;
  for (int slot = 0; slot < std::ssize(units); ++slot) {
    const Word nop = units[slot] == 'b' ? Word{2} << 37 : Word{1} << 27;
    bundle = ia64::with_word(bundle, slot, nop);
  }
  return bundle;
}

std::vector<Place> places() {
  std::vector<Place> all;
  for (int index = 0; index < std::ssize(ia64::kTemplates); ++index) {
    for (int slot = 0; slot < kSlots; ++slot) all.push_back({no_operations(index), slot});
  }
  return all;
}

WordSet words_at(const Place& place, const Instruction* instruction) {
  const bool is_long = ia64::is_long(place.bundle, place.slot);
  const auto bundle_of = [=](Words& words, const Bits& word) {
    Bits bundle = constant(static_cast<Wide>(place.bundle), 8 * kBundleBytes);
    bundle[0] = words.input();  // The stop at its end.
    auto at = bundle.begin() + ia64::kTemplateBits + (std::ptrdiff_t{kSlotBits} * place.slot);
    if (is_long) at = std::copy_n(word.begin() + ia64::kLongSlotLsb, kSlotBits, at);
    std::copy_n(word.begin(), kSlotBits, at);
    return bundle;
  };
  const Word long_slot = Word{low_bits(kSlotBits)} << ia64::kLongSlotLsb;
  return {.instruction = instruction,
          .bytes = kBundleBytes,
          .mask = ~(kUnitBits | low_bits(kSlotBits) | (is_long ? long_slot : 0)),
          .packet = bundle_of,
          .slot = place.slot,
          .advance = is_long || place.slot == kSlots - 1 ? kBundleBytes - place.slot : 1,
          .data = long_slot};
}

class Ia64Framing : public Framing {
 public:
  [[nodiscard]] std::vector<WordSet> legal_words(const Instruction& instruction) const override {
    std::vector<Place> fitting = places();
    std::erase_if(fitting, [&](const Place& place) {
      return !ia64::may_stand_at(place.bundle, place.slot, instruction.match);
    });
    return {words_at(fitting.at(instruction.index % fitting.size()), &instruction)};
  }

  // In every slot of every template. The top bit of a slot may change its unit.
  [[nodiscard]] std::vector<WordSet> illegal_words(const Isa& /*isa*/) const override {
    std::vector<WordSet> sets;
    for (const Place& place : places()) {
      const auto unit_with = [&](Word bits) {
        const Word bundle = ia64::with_word(place.bundle, place.slot, bits);
        return ia64::word_at(bundle, place.slot) & kUnitBits;
      };
      WordSet set = words_at(place, nullptr);
      set.admits = [=](const Instruction& instruction) {
        return ia64::may_stand_at(place.bundle, place.slot, instruction.match);
      };
      set.mask |= kUnitBits;
      set.match = unit_with(0);
      if (unit_with(kAluBit) != set.match) {
        set.mask |= kAluBit;
        sets.push_back(set);
        set.match = unit_with(kAluBit) | kAluBit;
      }
      sets.push_back(set);
    }
    return sets;
  }

  [[nodiscard]] Word no_operation(const Isa& /*isa*/) const override { return no_operations(0); }

  [[nodiscard]] FixedWords fixed_words(const Isa& isa) const override {
    const int slot = isa.register_named("cfm").slot;
    return {{slot, static_cast<std::uint32_t>(kFrame)}, {slot + 1, kFrame >> 32}};
  }

  [[nodiscard]] const char* out_of_scope(const Instruction& instruction) const override {
    const std::string_view name = instruction.name;
    if (name.starts_with("xma")) return "it runs on the floating-point unit";
    const bool accesses = name.starts_with("ld") || name.starts_with("st");
    const bool is_plain = name.size() == 3;  // As ld8 is, and neither ldf8 nor ld8/imm.
    return accesses && !is_plain ? "memory, with an increment or a floating-point register"
                                 : nullptr;
  }
};

}  // namespace

const Framing& ia64_framing() {
  static const Ia64Framing framing;
  return framing;
}

}  // namespace assay::formal
