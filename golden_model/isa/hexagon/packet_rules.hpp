// Which instructions may stand together in a packet. Each check gives the reason why some may not,
// or null. docs/hexagon.md states the rules.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "part.hpp"
#include "traits.hpp"

namespace assay::hexagon {

using Parts = std::span<const Packet::Part>;

// A bit for each register number. The scalar registers have one slot each, at their numbers.
using Registers = Word;

constexpr Registers register_set(int first, int count = 1) {
  return Registers{low_bits(count)} << first;
}

inline constexpr int kC0 = 32;
inline constexpr int kP0 = 64;
inline constexpr Registers kPredicates = register_set(kP0, 4);
inline constexpr Registers kPredicatesAsOne = register_set(kC0 + 4);
inline constexpr Registers kUsr = register_set(kC0 + 8);
inline constexpr Registers kPc = register_set(kC0 + 9);

// What it may write, whatever its condition.
struct Writes {
  Registers registers = 0;
  bool has_repeat = false;

  void add(Registers more) {
    has_repeat = has_repeat || (registers & more) != 0;
    registers |= more;
  }
};

inline Writes writes_of(const Packet::Part& part) {
  static constexpr auto kImplied = std::to_array<std::pair<Traits, Registers>>({
      {kWritesP0, register_set(kP0)},
      {kWritesP1, register_set(kP0 + 1)},
      {kWritesP3, register_set(kP0 + 3)},
      {kWritesSp, register_set(29)},
      {kWritesFp, register_set(30)},
      {kWritesLr, register_set(31)},
      {kWritesLoop0 | kEndsLoop0, register_set(kC0, 2)},
      {kWritesLoop1 | kEndsLoop1, register_set(kC0 + 2, 2)},
  });
  Writes writes;
  for (const auto& [traits, registers] : kImplied) {
    if (has(part, traits)) writes.add(registers);
  }
  for (const Operand& operand : part.instruction->operands) {
    const OperandType& type = *operand.type;
    if ((type.traits & kWritten) == 0) continue;
    const int first = (type.traits & kControl) != 0
                          ? kC0 + static_cast<int>(operand.field(part.word))
                          : operand.choice(part.word)->slot;
    writes.add(register_set(first, type.words));
  }
  if ((writes.registers & kPredicatesAsOne) != 0) writes.add(kPredicates);
  return writes;
}

inline Registers written_by(const Packet::Part& part) { return writes_of(part).registers; }

struct Condition {
  int predicate = -1;  // If it has none.
  bool is_negated = false;

  bool operator==(const Condition&) const = default;
};

inline Condition condition_of(const Packet::Part& part) {
  if (!has(part, kConditional)) return {};
  const Operand* operand = operand_with(*part.instruction, kConditional);
  const int implied = has(part, kWritesP1) ? 1 : 0;
  return {operand != nullptr ? static_cast<int>(operand->field(part.word)) : implied,
          has(part, kNegated)};
}

// Each instruction takes the highest slot that is left below the one before it.
inline const char* check_slots(Parts parts, Traits free = kAnySlot) {
  const std::size_t last =
      parts.size() - (parts.size() > 1 && has(parts.back(), kEndsLoop) ? 2 : 1);
  for (const Packet::Part& part : parts) {
    if (has(part, kExtender | kEndsLoop)) continue;
    const bool leaves_slot1 = has(parts[last], kOnlyAlu32InSlot1) && !has(part, kAlu32);
    const Traits slots = part.instruction->traits & free & ~(leaves_slot1 ? kSlot1 : 0);
    if (slots == 0) return "instructions that do not fit the slots in their order";
    free &= std::bit_floor(slots) - 1;
  }
  return nullptr;
}

inline const char* check_pair(const Packet::Part& earlier, const Packet::Part& later) {
  if (has(earlier, kSolo) || has(later, kSolo)) return "an instruction that must be alone is not";
  if (has(earlier, kJump) && has(later, kEndsLoop)) return "a jump in a packet that ends a loop";
  if (has(later, kEndsLoop)) return nullptr;

  const auto is_arithmetic = [](const Packet::Part& part) {
    return has(part, kAlu32 | kXtype) && !has(part, kFloat);
  };
  if ((has(earlier, kOnlyBesideArithmetic) && !is_arithmetic(later)) ||
      (has(later, kOnlyBesideArithmetic) && !is_arithmetic(earlier))) {
    return "a lock or a barrier beside something other than integer arithmetic";
  }
  if (has(earlier, kStore) && (!has(later, kLoad | kStore) || has(later, kNoStoreInSlot1))) {
    return "a store in slot 1 that slot 0 does not allow";
  }
  if (has(earlier, kJump) && has(later, kJump) &&
      !(has(earlier, kMayJumpFirst) && has(later, kMayJumpSecond))) {
    return "two jumps that cannot share a packet";
  }
  return nullptr;
}

inline const char* check_company(Parts parts) {
  for (auto earlier = parts.begin(); earlier != parts.end(); ++earlier) {
    if (has(*earlier, kExtender)) continue;
    for (auto later = earlier + 1; later != parts.end(); ++later) {
      if (has(*later, kExtender)) continue;
      if (const char* problem = check_pair(*earlier, *later)) return problem;
    }
  }
  const auto jumps = std::ranges::count_if(parts, [](auto& part) { return has(part, kJump); });
  return jumps > 2 ? "more than two jumps in a packet" : nullptr;
}

// Writers of one register must have conditions that could exclude each other. If two of them are
// in fact true, the model finds that as it runs.
inline const char* check_writers(Parts parts, std::span<const Registers> written) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if ((written[i] & kUsr) != 0 &&
        std::ranges::any_of(parts, [](auto& part) { return has(part, kWritesFlags); })) {
      return "a transfer to usr beside an instruction that can change it";
    }
    for (std::size_t j = 0; j < i; ++j) {
      const Registers both = written[i] & written[j] & ~kPredicates;
      if (both == 0) continue;
      const Condition one = condition_of(parts[i]);
      const Condition other = condition_of(parts[j]);
      const auto writers =
          std::ranges::count_if(written, [&](auto set) { return (set & both) != 0; });
      if (one.predicate < 0 || other.predicate < 0 || one == other ||
          (one.predicate == other.predicate && writers > 2)) {
        return "two writes of one register in a packet";
      }
    }
  }
  return nullptr;
}

inline const char* check_predicates(Parts parts, std::span<const Registers> written) {
  Registers early = 0;
  Registers late = 0;
  Registers wanted = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Registers predicates = written[i] & kPredicates;
    const bool is_late = has(parts[i], kLatePredicate) || (written[i] & kPredicatesAsOne) != 0;
    if ((predicates & (is_late ? early | late : late)) != 0) {
      return "a late write of a predicate beside another";
    }
    (is_late ? late : early) |= predicates;
    if (has(parts[i], kNewPredicate))
      wanted |= register_set(kP0 + condition_of(parts[i]).predicate);
  }
  return (wanted & ~early) != 0 ? "a new predicate that has no producer" : nullptr;
}

inline const char* check_producer(const Packet::Part& producer, const Packet::Part& consumer) {
  if (has(consumer, kJump) && has(producer, kFloat)) return "a jump on a new floating-point value";
  if (has(producer, kConditional) && condition_of(producer) != condition_of(consumer)) {
    return "a new value whose producer has another condition";
  }
  return nullptr;
}

inline const char* broken_rule(Parts parts) {
  std::array<Registers, Packet::kMaxParts> sets{};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Writes writes = writes_of(parts[i]);
    if (writes.has_repeat) return "two writes of one register";
    if ((writes.registers & kPc) != 0) return "a transfer to pc";
    if (has(parts[i], kMustExtend) && !is_extended(parts[i].word)) {
      return "an absolute address without an extender";
    }
    sets[i] = writes.registers;
  }
  if (parts.size() == 1 && !has(parts.front(), kNewPredicate)) return nullptr;
  if (const char* problem = check_slots(parts)) return problem;
  if (const char* problem = check_company(parts)) return problem;
  const std::span<const Registers> written(sets.data(), parts.size());
  if (const char* problem = check_writers(parts, written)) return problem;
  return check_predicates(parts, written);
}

}  // namespace assay::hexagon
