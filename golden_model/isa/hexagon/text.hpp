// The assembly of a packet, and of the operands that depend on the rest of it.
#pragma once

#include <string>

#include "part.hpp"
#include "traits.hpp"

namespace assay::hexagon {

// What follows the # of an immediate, whose field has been scaled by 2^shift.
inline std::string immediate_text(Word word, Wide field, int shift, bool is_signed) {
  if (!is_extended(word)) return std::to_string(static_cast<std::int64_t>(field));
  const std::uint32_t value =
      extension_of(word) | (static_cast<std::uint32_t>(field >> shift) & 63);
  return "#" +
         (is_signed ? std::to_string(static_cast<std::int32_t>(value)) : std::to_string(value));
}

// From the address of the packet.
inline std::string target_text(Word word, Wide field) {
  return (is_extended(word) ? "#" : "") + immediate_text(word, field, 2, true);
}

inline std::string global_text(Word word, Wide field, int shift) {
  return (is_extended(word) ? "#" : "gp+#") + immediate_text(word, field, shift, false);
}

inline std::string new_value_text(Word word) {
  return "r" + std::to_string(new_register(word)) + ".new";
}

// An extender shows as the ## of the instruction after it.
inline std::string packet_text(const Packet& packet) {
  std::string inside;
  std::string after;
  bool has_stored = false;
  for (const Packet::Part& part : packet.parts()) {
    if (has(part, kExtender)) continue;
    const std::string text = part.instruction->disassemble(part.word);
    if (has(part, kEndsLoop)) {
      after += text;
      continue;
    }
    inside += (inside.empty() ? "" : "; ") + text;
    if (has_stored && has(part, kLoad)) after = ":mem_noshuf";
    has_stored = has_stored || has(part, kStore);
  }
  return "{ " + inside + " }" + after;
}

}  // namespace assay::hexagon
