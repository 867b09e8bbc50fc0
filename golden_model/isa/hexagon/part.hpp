// The word of a packet's part. It means the same wherever the part stands:
//
//   bits 31:0   an instruction with the parse bits 11, or a group in 18:16 over a 13-bit half
//   bit 32      it is extended
//   bits 63:38  the extender's bits
//   bits 68:64  the register that its new value names
//
// operands.td reads the same bits.
#pragma once

#include <cstdint>

#include "golden_model/model/basics.hpp"

namespace assay::hexagon {

inline constexpr int kParseLsb = 14;
inline constexpr std::uint32_t kParseBits = 3U << kParseLsb;
inline constexpr int kGroupLsb = 16;
inline constexpr std::uint32_t kHalfBits = 0x1fff;
inline constexpr int kExtendedBit = 32;
inline constexpr int kNewRegisterLsb = 64;

// The end of a loop is a part too, with a bit for each loop where a half would be.
enum class Group : std::uint8_t { kNone, kL1, kL2, kA, kS1, kS2, kEndLoop };

constexpr Word in_group(Group group, std::uint32_t bits) {
  return (static_cast<std::uint32_t>(group) << kGroupLsb) | (bits & kHalfBits);
}
constexpr Group group_of(Word half) { return static_cast<Group>((half >> kGroupLsb) & 7); }

constexpr bool is_extended(Word word) { return ((word >> kExtendedBit) & 1) != 0; }
// Bits 31:6 of an extended immediate, in place.
constexpr std::uint32_t extension_of(Word word) {
  return static_cast<std::uint32_t>(word >> kExtendedBit) & ~std::uint32_t{63};
}
constexpr int new_register(Word word) { return static_cast<int>(word >> kNewRegisterLsb) & 31; }

}  // namespace assay::hexagon
