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

}  // namespace assay
