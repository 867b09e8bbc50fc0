// What the definitions tell the packet rules, and whatever composes packets, about an instruction.
#pragma once

#include <cstdint>

#include "golden_model/model/isa.hpp"

namespace assay::hexagon {

using Traits = std::uint64_t;

constexpr Traits trait(int bit) { return Traits{1} << bit; }

// The slots that it can use.
inline constexpr Traits kSlot0 = trait(0);
inline constexpr Traits kSlot1 = trait(1);
inline constexpr Traits kSlot2 = trait(2);
inline constexpr Traits kSlot3 = trait(3);
inline constexpr Traits kAnySlot = kSlot0 | kSlot1 | kSlot2 | kSlot3;

// What it is.
inline constexpr Traits kAlu32 = trait(4);
inline constexpr Traits kXtype = trait(5);
inline constexpr Traits kFloat = trait(6);
inline constexpr Traits kLoad = trait(7);
inline constexpr Traits kStore = trait(8);
inline constexpr Traits kJump = trait(9);
inline constexpr Traits kExtender = trait(10);
inline constexpr Traits kHalf = trait(11);  // Of a duplex.
inline constexpr Traits kEndsLoop0 = trait(12);
inline constexpr Traits kEndsLoop1 = trait(13);
inline constexpr Traits kEndsLoop = kEndsLoop0 | kEndsLoop1;

// The company that it keeps.
inline constexpr Traits kSolo = trait(14);
inline constexpr Traits kOnlyBesideArithmetic = trait(15);  // ALU32, and XTYPE that is not kFloat.
inline constexpr Traits kOnlyAlu32InSlot1 = trait(16);
inline constexpr Traits kNoStoreInSlot1 = trait(17);
inline constexpr Traits kMayJumpFirst = trait(18);  // Of two jumps.
inline constexpr Traits kMayJumpSecond = trait(19);

// Its condition, which is an operand unless it is always p0.
inline constexpr Traits kConditional = trait(20);
inline constexpr Traits kNegated = trait(21);
inline constexpr Traits kNewPredicate = trait(22);

// Its other operands.
inline constexpr Traits kExtendable = trait(23);
inline constexpr Traits kNewValue = trait(24);
inline constexpr Traits kWritten = trait(25);
inline constexpr Traits kResult = trait(26);  // A later instruction can take it as a new value.
inline constexpr Traits kControl = trait(27);

// What it writes besides its operands.
inline constexpr Traits kWritesP0 = trait(28);
inline constexpr Traits kWritesP1 = trait(29);
inline constexpr Traits kWritesP3 = trait(30);
inline constexpr Traits kWritesSp = trait(31);
inline constexpr Traits kWritesFp = trait(32);
inline constexpr Traits kWritesLr = trait(33);
inline constexpr Traits kWritesLoop0 = trait(34);
inline constexpr Traits kWritesLoop1 = trait(35);
inline constexpr Traits kWritesFlags = trait(36);    // Some bits of usr.
inline constexpr Traits kLatePredicate = trait(37);  // Too late for .new, or to be ANDed.

// It holds an address, which is whole only with an extender.
inline constexpr Traits kMustExtend = trait(38);

// Whether it has any of them.
constexpr bool has(const Packet::Part& part, Traits traits) {
  return (part.instruction->traits & traits) != 0;
}

// Its first operand with any of them, or null.
constexpr const Operand* operand_with(const Instruction& instruction, Traits traits) {
  for (const Operand& operand : instruction.operands) {
    if ((operand.type->traits & traits) != 0) return &operand;
  }
  return nullptr;
}

}  // namespace assay::hexagon
