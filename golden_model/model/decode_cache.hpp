// Keeps the packets that a loop has decoded. Each use compares an entry with the bytes that it was
// made from, so a store to code need not tell the cache.
#pragma once

#include <cstring>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "golden_model/model/memory.hpp"

namespace assay {

class DecodeCache {
 public:
  // The packet at `pc`, which lasts until the next call. Every call must give the same memory.
  const Packet& decode(const Isa& isa, const Memory& memory, Address pc) {
    const Entry& entry = entries_[index_of(pc)];
    Word bits = 0;
    std::memcpy(&bits, entry.code, sizeof bits);
    const bool is_current = entry.pc == pc && (bits & entry.mask) == entry.packet.bits;
    return is_current ? entry.packet : fill(isa, memory, pc);
  }

 private:
  static constexpr std::array<std::uint8_t, sizeof(Word)> kNowhere{};
  // A vector or a random test runs its code once, so the cache starts with one entry and no use.
  static constexpr int kMissesBeforeGrowing = 8192;
  static constexpr std::size_t kEntries = 2048;

  // As it is made, an entry matches nothing.
  struct Entry {
    Address pc = 0;
    const std::uint8_t* code = kNowhere.data();
    Word mask = 0;
    Packet packet{.bits = 1};
  };

  // The low bits of a pc count the slots of a bundle.
  [[nodiscard]] std::size_t index_of(Address pc) const {
    return ((pc / 4) + (pc % 4)) & index_mask_;
  }
  const Packet& fill(const Isa& isa, const Memory& memory, Address pc);

  std::vector<Entry> entries_{1};
  std::size_t index_mask_ = 0;
  int misses_ = 0;
  Packet uncached_;
};

}  // namespace assay
