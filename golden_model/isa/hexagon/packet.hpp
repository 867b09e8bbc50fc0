// From the words of a packet to its parts, and back.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "hvx_packet.hpp"
#include "packet_rules.hpp"
#include "part.hpp"
#include "traits.hpp"

namespace assay::hexagon {

inline constexpr int kMaxWords = 4;

enum class Parse : std::uint8_t { kDuplex, kGoesOn, kEndsLoop, kLast };

constexpr std::uint32_t word_at(Word bits, int index) {
  return static_cast<std::uint32_t>(bits >> (32 * index));
}
constexpr Parse parse_of(std::uint32_t word) { return static_cast<Parse>((word >> kParseLsb) & 3); }
constexpr bool ends_packet(std::uint32_t word) {
  return parse_of(word) == Parse::kLast || parse_of(word) == Parse::kDuplex;
}

struct DuplexClass {
  Group high;
  Group low;

  bool operator==(const DuplexClass&) const = default;
};

// By bits 31:29 and 13.
inline constexpr auto kDuplexClasses = [] {
  using enum Group;
  return std::to_array<DuplexClass>({{kL1, kL1},
                                     {kL1, kL2},
                                     {kL2, kL2},
                                     {kA, kA},
                                     {kA, kL1},
                                     {kA, kL2},
                                     {kA, kS1},
                                     {kA, kS2},
                                     {kL1, kS1},
                                     {kL2, kS1},
                                     {kS1, kS1},
                                     {kS1, kS2},
                                     {kL1, kS2},
                                     {kL2, kS2},
                                     {kS2, kS2},
                                     {kNone, kNone}});
}();

// Returns false if the word is not defined, or cannot take the extender before it.
inline bool add_part(const Isa& isa, Word word, std::span<Packet::Part> parts) {
  Packet::Part& part = parts.back();
  part = {isa.match(word), word};
  if (part.instruction == nullptr) return false;
  if (parts.size() == 1) return true;
  const Packet::Part& before = parts[parts.size() - 2];
  if (!has(before, kExtender)) return true;
  const Word extension = before.instruction->operands.front().field(before.word) << 6;
  part.word |= (extension | 1) << kExtendedBit;
  return has(part, kExtendable);
}

// The part that a new value counts back to, or null.
inline const Packet::Part* producer_of(std::span<const Packet::Part> parts, int consumer) {
  const auto& [instruction, word] = parts[consumer];
  auto distance = static_cast<int>(operand_with(*instruction, kNewValue)->field(word) >> 1);
  for (int i = consumer - 1; i >= 0; --i) {
    if (!has(parts[i], kExtender) && --distance == 0) return &parts[i];
  }
  return nullptr;
}

// Tells each consumer which register its new value is.
inline void link_new_values(Packet& packet) {
  for (int i = 0; i < packet.count; ++i) {
    Packet::Part& consumer = packet.part[i];
    if (!has(consumer, kNewValue)) continue;
    const Packet::Part* producer = producer_of(packet.parts(), i);
    if (producer == nullptr || !has(*producer, kResult)) {
      packet.forbidden = "a new value that has no producer";
      continue;
    }
    const int number = operand_with(*producer->instruction, kResult)->choice(producer->word)->slot;
    consumer.word |= static_cast<Word>(number) << kNewRegisterLsb;
    if (const char* problem = check_producer(*producer, consumer)) packet.forbidden = problem;
  }
}

inline void frame(const Isa& isa, Word bits, Packet& packet) {
  int words = 1;
  while (words < kMaxWords && !ends_packet(word_at(bits, words - 1))) ++words;
  packet.bytes = 4 * words;
  if (!ends_packet(word_at(bits, words - 1))) return;

  int count = 0;
  const auto add = [&](Word word) {
    return add_part(isa, word, std::span(packet.part).first(++count));
  };
  std::uint32_t loops = 0;
  for (int i = 0; i < words; ++i) {
    const std::uint32_t word = word_at(bits, i);
    if (i < 2 && parse_of(word) == Parse::kEndsLoop) loops |= 1U << i;
    if (parse_of(word) == Parse::kDuplex) {
      const auto [high, low] = kDuplexClasses[((word >> 29) << 1) | ((word >> 13) & 1)];
      if (!add(in_group(high, word >> 16)) || !add(in_group(low, word))) return;
    } else if (!add(word | kParseBits)) {
      return;
    }
  }
  if (has(packet.part[count - 1], kExtender)) return;
  if (loops != 0 && !add(in_group(Group::kEndLoop, loops))) return;

  packet.count = count;
  packet.forbidden = broken_rule(packet.parts());
  link_new_values(packet);
  if (const char* problem = link_vectors(packet)) packet.forbidden = problem;
}

// The word that holds two halves. It has the illegal class if no other has their groups.
constexpr std::uint32_t duplex_of(Word high, Word low) {
  const DuplexClass groups{group_of(high), group_of(low)};
  const auto code = static_cast<std::uint32_t>(
      std::find(kDuplexClasses.begin(), kDuplexClasses.end() - 1, groups) - kDuplexClasses.begin());
  const std::uint32_t halves = ((high & kHalfBits) << 16) | (low & kHalfBits);
  return ((code >> 1) << 29) | ((code & 1) << 13) | halves;
}

// The inverse of frame(), which adds no extender and moves no part. If they cannot be a packet in
// this order, or are too few words to mark their loops, the result is illegal.
inline Word join(std::span<const Packet::Part> parts) {
  constexpr Word kIllegal = duplex_of(0, 0);
  std::uint32_t loops = 0;
  if (!parts.empty() && has(parts.back(), kEndsLoop)) {
    loops = parts.back().word & 3;
    parts = parts.first(parts.size() - 1);
  }
  const bool has_duplex = parts.size() >= 2 && has(parts.back(), kHalf);
  const int last = static_cast<int>(parts.size()) - (has_duplex ? 2 : 1);
  if (last < 0 || last >= kMaxWords || (loops >> last) != 0) return kIllegal;
  if (has(parts[last], kHalf) != has_duplex || has(parts[last], kEndsLoop)) return kIllegal;

  Word bits = has_duplex ? duplex_of(parts[last].word, parts.back().word)
                         : word_at(parts[last].word, 0) | kParseBits;
  for (int i = last - 1; i >= 0; --i) {
    if (has(parts[i], kHalf | kEndsLoop)) return kIllegal;
    const Parse parse = ((loops >> i) & 1) != 0 ? Parse::kEndsLoop : Parse::kGoesOn;
    bits = (bits << 32) | (word_at(parts[i].word, 0) & ~kParseBits) |
           (static_cast<std::uint32_t>(parse) << kParseLsb);
  }
  return bits;
}

}  // namespace assay::hexagon
