// What a core says that one instruction or packet did: the retire port's beats, put together.
#pragma once

#include <cstdint>
#include <vector>

#include "golden_model/model/effects.hpp"

namespace assay {

struct RegisterWrite {
  std::uint16_t address;  // As on the ports: {word, number}.
  std::uint32_t value;    // The whole word after the write.
};

struct Retirement {
  Address pc = 0;
  Address next_pc = 0;
  Word bits = 0;  // Bits past the instruction's length mean nothing.
  Trap trap = Trap::kNone;
  std::vector<RegisterWrite> writes;
  std::vector<Store> stores;
  std::vector<Store> spills;  // Of a register stack, in order. They come before the instruction.
};

// Assignment would call memmove for each of the lists, which are mostly empty.
inline void copy_retirement(const Retirement& from, Retirement& to) {
  const auto copy = [](const auto& items, auto& copies) {
    copies.clear();
    for (const auto& item : items) copies.push_back(item);
  };
  to.pc = from.pc;
  to.next_pc = from.next_pc;
  to.bits = from.bits;
  to.trap = from.trap;
  copy(from.writes, to.writes);
  copy(from.stores, to.stores);
  copy(from.spills, to.spills);
}

}  // namespace assay
