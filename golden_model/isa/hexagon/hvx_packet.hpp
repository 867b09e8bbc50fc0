// What HVX adds to the rules of packets, which docs/hvx.md states, and to the word of a part:
//
//   a .new store  bits 68:64  the vector that it stores
//                 bit 69      it names a gather instead
//                 bit 70      the vector is from a .tmp load
//   a gather      bits 95:64  the store that names it
//
// hvx_formats.td and hvx_memory.td read the same bits.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "packet_rules.hpp"
#include "part.hpp"
#include "traits.hpp"

namespace assay::hexagon {

inline constexpr Traits kHvx = trait(48);

// The vector units that it takes. Two of any kind are both multipliers, or both of the others.
inline constexpr Traits kAnyUnit = trait(49);
inline constexpr Traits kMultiplier = trait(50);
inline constexpr Traits kShifter = trait(51);
inline constexpr Traits kPermuter = trait(52);
inline constexpr Traits kTwoUnits = trait(53);

inline constexpr Traits kCurrent = trait(47);  // A .cur load.
inline constexpr Traits kUnaligned = trait(54);
inline constexpr Traits kTemporary = trait(55);  // A .tmp load, which does not write its result.
inline constexpr Traits kGather = trait(56);
inline constexpr Traits kAccumulates = trait(57);

// Its operands.
inline constexpr Traits kVectorResult = trait(58);
inline constexpr Traits kPairResult = trait(59);
inline constexpr Traits kVectorPredicateResult = trait(60);
inline constexpr Traits kNewVector = trait(61);
inline constexpr Traits kVectorSource = trait(62);  // It is read, and is no result.

inline constexpr int kGatheredBit = 69;
inline constexpr int kTemporaryBit = 70;
inline constexpr int kStoreWordLsb = 64;

inline std::string new_vector_text(Word word) {
  return ((word >> kGatheredBit) & 1) != 0 ? "vtmp" : "v" + std::to_string(new_register(word));
}

// The vector that bit 0 of a .new field chooses among the results of a part, or -1.
inline int vector_result(const Packet::Part& part, int which) {
  const auto& operands = part.instruction->operands;
  for (std::size_t left = operands.size(); left > 0; --left) {
    const Operand& operand = operands[left - 1];
    if ((operand.type->traits & kVectorResult) == 0) continue;
    if (which == 0 || has(part, kPairResult)) {
      return static_cast<int>(operand.field(part.word)) ^ which;
    }
    --which;
  }
  return -1;
}

// Bits 31:0 are the vectors, and the predicates follow.
inline Registers vector_results(const Packet::Part& part) {
  Registers results = 0;
  for (const int which : {0, 1}) {
    if (const int vector = vector_result(part, which); vector >= 0) results |= register_set(vector);
  }
  if (const Operand* predicate = operand_with(*part.instruction, kVectorPredicateResult)) {
    results |= register_set(32 + static_cast<int>(predicate->field(part.word)));
  }
  return results;
}

inline const char* check_vector_units(Parts parts) {
  const auto units = [&](Traits kind) {
    int count = 0;
    for (const Packet::Part& part : parts) {
      if (has(part, kind)) count += has(part, kTwoUnits) ? 2 : 1;
    }
    return count;
  };
  const auto doubles = std::ranges::count_if(
      parts, [](auto& part) { return has(part, kAnyUnit) && has(part, kTwoUnits); });
  const int multipliers = units(kMultiplier);
  const int shifters = units(kShifter);
  const int permuters = units(kPermuter);
  const int free_doubles = (multipliers == 0 ? 1 : 0) + (shifters + permuters == 0 ? 1 : 0);
  const bool fits = multipliers <= 2 && shifters <= 1 && permuters <= 1 &&
                    doubles <= free_doubles &&
                    multipliers + shifters + permuters + units(kAnyUnit) <= 4;
  return fits ? nullptr : "more instructions than the vector units can take";
}

// Only one store can have slot 0, so the slots see to those.
inline const char* check_vector_accesses(Parts parts) {
  const auto is_load = [](const Packet::Part& part) { return has(part, kHvx) && has(part, kLoad); };
  if (std::ranges::count_if(parts, is_load) > 1) return "two vector loads in a packet";
  if (std::ranges::none_of(parts, [](auto& part) { return has(part, kUnaligned); })) return nullptr;
  return check_slots(parts, kAnySlot & ~kSlot1);
}

inline const char* check_vector_writers(Parts parts) {
  std::array<Registers, Packet::kMaxParts> written{};
  Registers temporary = 0;
  Registers accumulated = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    (has(parts[i], kTemporary) ? temporary : written[i]) = vector_results(parts[i]);
    if (has(parts[i], kAccumulates)) accumulated |= written[i];
  }
  if ((temporary & accumulated) != 0) return "an accumulation into the register of a .tmp load";
  return check_writers(parts, std::span(written).first(parts.size()));
}

inline std::uint64_t new_vector_field(const Packet::Part& store) {
  return operand_with(*store.instruction, kNewVector)->field(store.word);
}

// The index of the part that a .new store counts back to, or -1.
inline int vector_producer_of(Parts parts, int store) {
  auto distance = static_cast<int>(new_vector_field(parts[store]) >> 1);
  for (int i = store - 1; i >= 0; --i) {
    if (has(parts[i], kHvx) && --distance == 0) return i;
  }
  return -1;
}

// Tells a .new store what it stores, and a gather where to.
inline const char* link_new_vector(Packet& packet, int index) {
  constexpr const char* kNoProducer = "a new vector that has no producer";
  const int found = vector_producer_of(packet.parts(), index);
  if (found < 0) return kNoProducer;
  Packet::Part& producer = packet.part[found];
  Packet::Part& store = packet.part[index];
  const auto which = static_cast<int>(new_vector_field(store) & 1);
  if (has(producer, kGather) && which == 0) {
    producer.word |= store.word << kStoreWordLsb;
    store.word |= Word{1} << kGatheredBit;
    return nullptr;
  }
  const int vector = vector_result(producer, which);
  if (vector < 0) return kNoProducer;
  store.word |= static_cast<Word>(vector) << kNewRegisterLsb;
  if (has(producer, kTemporary)) store.word |= Word{1} << kTemporaryBit;
  return check_producer(producer, store);
}

// Returns the rule that the packet breaks, or null.
inline const char* link_vectors(Packet& packet) {
  const Parts parts = packet.parts();
  if (std::ranges::none_of(parts, [](auto& part) { return has(part, kHvx); })) return nullptr;
  for (int i = 0; i < packet.count; ++i) {
    if (!has(packet.part[i], kNewVector)) continue;
    if (const char* problem = link_new_vector(packet, i)) return problem;
  }
  for (const Packet::Part& part : parts) {
    if (has(part, kGather) && (part.word >> kStoreWordLsb) == 0)
      return "a gather that no store names";
    const int second = vector_result(part, 1);
    if (second >= 0 && second == vector_result(part, 0)) return "two writes of one register";
  }
  if (parts.size() == 1) return nullptr;
  if (const char* problem = check_vector_units(parts)) return problem;
  if (const char* problem = check_vector_accesses(parts)) return problem;
  return check_vector_writers(parts);
}

}  // namespace assay::hexagon
