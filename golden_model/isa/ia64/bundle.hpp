// IA-64's bundles, and the words that the definitions take out of them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "golden_model/model/basics.hpp"

namespace assay::ia64 {

inline constexpr int kSlots = 3;
inline constexpr int kSlotBits = 41;
inline constexpr int kTemplateBits = 5;
inline constexpr int kBundleBytes = 16;

// An instruction's word has its slot in bits 40:0, one of these above it, and the L slot of an L+X
// instruction from bit 64. An A instruction stands in an M or an I slot.
enum class Unit : std::uint8_t { kA, kM, kI, kF, kB, kX };
inline constexpr int kLongSlotLsb = 64;

struct Template {
  std::string_view units;  // A letter for each slot; empty if the template is reserved.
  int inner_stop = -1;     // The slot, other than the last, that a stop follows.
};

// By bits 4:1 of a bundle. Bit 0 is a stop at its end.
// clang-format off
inline constexpr std::array<Template, 16> kTemplates{{
    {"mii"}, {"mii", 1}, {"mlx"}, {},      {"mmi"}, {"mmi", 0}, {"mfi"}, {"mmf"},
    {"mib"}, {"mbb"},    {},      {"bbb"}, {"mmb"}, {},         {"mfb"}, {},
}};
// clang-format on

constexpr const Template& template_of(Word bundle) { return kTemplates[(bundle >> 1) & 15]; }
constexpr bool is_long(Word bundle, int slot) {
  return slot == 1 && template_of(bundle).units == "mlx";
}
constexpr bool stops_after(Word bundle, int slot) {
  const bool is_last = slot == kSlots - 1 || is_long(bundle, slot);
  return is_last ? (bundle & 1) != 0 : slot == template_of(bundle).inner_stop;
}

constexpr Unit unit_of(Word word) { return static_cast<Unit>((word >> kSlotBits) & 7); }

constexpr Word slot_of(Word bundle, int slot) {
  return (bundle >> (kTemplateBits + (kSlotBits * slot))) & low_bits(kSlotBits);
}

// The word at a slot. If no instruction starts there, it is one that no definition matches.
constexpr Word word_at(Word bundle, int slot) {
  const auto in = [](Unit unit, Word bits) {
    return (static_cast<Word>(unit) << kSlotBits) | bits;
  };
  const std::string_view units = template_of(bundle).units;
  const Word bits = slot_of(bundle, slot);
  const bool is_alu = bits >> (kSlotBits - 1) != 0;  // Major opcodes 8 to 15.
  switch (units.empty() ? ' ' : units[slot]) {
    case 'm': return in(is_alu ? Unit::kA : Unit::kM, bits);
    case 'i': return in(is_alu ? Unit::kA : Unit::kI, bits);
    case 'f': return in(Unit::kF, bits);
    case 'b': return in(Unit::kB, bits);
    case 'l': return in(Unit::kX, slot_of(bundle, slot + 1)) | (bits << kLongSlotLsb);
    default: return ~Word{0};
  }
}

// The inverse of word_at(). It leaves the template as it is.
constexpr Word with_word(Word bundle, int slot, Word word) {
  const auto put = [&](int place, Word bits) {
    const int lsb = kTemplateBits + (kSlotBits * place);
    const Word mask = Word{low_bits(kSlotBits)} << lsb;
    bundle = (bundle & ~mask) | ((bits << lsb) & mask);
  };
  if (unit_of(word) == Unit::kX) put(slot++, word >> kLongSlotLsb);
  put(slot, word);
  return bundle;
}

// Whether a bundle's template, and the architecture, let a word stand in a slot.
constexpr bool may_stand_at(Word bundle, int slot, Word word) {
  constexpr int kRelativeBranch = 4;
  const bool is_loop_branch =
      unit_of(word) == Unit::kB && ((word >> 37) & 15) == kRelativeBranch && ((word >> 6) & 7) != 0;
  return word_at(with_word(bundle, slot, word), slot) == word &&
         (!is_loop_branch || slot == kSlots - 1);
}

inline std::string displacement_text(std::int64_t bytes) {
  return (bytes < 0 ? "." : ".+") + std::to_string(bytes);
}

// `slots` has the text of each instruction.
inline std::string bundle_text(Word bundle, std::span<const std::string> slots) {
  std::string text = "{ ." + std::string(template_of(bundle).units) + ";";
  std::string label;
  for (int slot = 0; slot < std::ssize(slots); ++slot) {
    std::string instruction = slots[slot];
    // GNU as may not have placed the last bundle yet, and then takes `.` for that one.
    if (const auto dot = instruction.find(" ."); dot != std::string::npos) {
      instruction.replace(dot, 2, " 1b");
      label = "1: ";
    }
    text += " " + instruction + (stops_after(bundle, slot) ? ";;" : ";");
  }
  return label + text + " }";
}

}  // namespace assay::ia64
