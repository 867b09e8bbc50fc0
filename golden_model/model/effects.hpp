// What one instruction or packet does. Bodies read the state as it was and only add to this record,
// which gives packets their parallel semantics and lets a trap cancel everything.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "golden_model/float/operation.hpp"
#include "golden_model/model/basics.hpp"

namespace assay {

// Registers live in one array of 32-bit words, and a slot is an index into it.
struct WordWrite {
  int slot;
  std::uint32_t mask;
  std::uint32_t value;
  std::uint32_t unspecified;  // Bits that a correct core may leave with any value.
};

struct Store {
  Address address;
  int bytes;  // At most 8.
  std::uint64_t value;
};

enum class Flow : std::uint8_t { kNext, kJump, kJumpAfterSlot };

// A change to the names of registers. model/register_stack.hpp carries it out.
struct Renaming {
  enum class Kind : std::uint8_t { kRotate, kPush, kPop, kResize, kFlush };

  Kind kind;
  int count;  // Of registers.
  int slot;   // Of a rotation: its first register, and the places by which they move up.
  int by;
};

struct Effects {
  std::vector<Renaming> renamings;  // In order, and before the writes, which use the new names.
  std::vector<WordWrite> writes;
  std::vector<Store> stores;
  Flow flow = Flow::kNext;
  Address target = 0;
  Trap trap = Trap::kNone;
  WordWrite status{};               // What the trap itself writes, if its mask is not 0.
  const char* forbidden = nullptr;  // Why the architecture gives these inputs no meaning.

  void clear() {
    renamings.clear();
    writes.clear();
    stores.clear();
    flow = Flow::kNext;
    trap = Trap::kNone;
    status.mask = 0;
    forbidden = nullptr;
  }
};

struct WordRead {
  int slot;
  std::uint32_t mask;
};

struct Load {
  Address address;
  int bytes;
};

// A floating-point operation, and where its operands came from.
struct FloatUse {
  struct Operand {
    Word bits = 0;
    int slot = -1;  // Negative if no register holds it.
    int lsb = 0;
    int second_slot = -1;  // Any further words follow this one.
  };

  fp::Operation operation;
  std::array<Operand, 3> operands{};
};

struct Instruction;

// One outcome of one probe, numbered as in the instruction's Spec.
struct BinHit {
  const Instruction* instruction;
  int bin;
};

// What the probed build of a body records besides its effects.
struct Observation {
  std::vector<WordRead> reads;
  std::vector<Load> loads;
  std::vector<FloatUse> floats;
  std::vector<BinHit> hits;
  // For each part of a parallel packet: how many reads and writes there were once it had run.
  struct PartEnd {
    int reads;
    int writes;
  };
  std::vector<PartEnd> part_ends;

  void end_part(std::size_t writes) {
    part_ends.push_back({static_cast<int>(reads.size()), static_cast<int>(writes)});
  }
  void clear() {
    reads.clear();
    loads.clear();
    floats.clear();
    hits.clear();
    part_ends.clear();
  }
};

}  // namespace assay
