#include "golden_model/model/decode_cache.hpp"

namespace assay {
namespace {

// Code wraps around at the end of the address space.
Word fetch(const Isa& isa, const Memory& memory, Address address) {
  const Address last = isa.address_mask() - address;
  if (last >= sizeof(Word) - 1) return memory.load(address, isa.max_bytes);
  const int before = static_cast<int>(last) + 1;
  return memory.load(address, before) | (memory.load(0, sizeof(Word)) << (8 * before));
}

}  // namespace

const Packet& DecodeCache::fill(const Isa& isa, const Memory& memory, Address pc) {
  if (!isa.is_aligned(pc)) return uncached_ = {};
  const Address address = isa.code_address(pc);
  isa.decode(fetch(isa, memory, address), uncached_, isa.slot_of_pc(pc));
  if (index_mask_ == 0) {
    if (++misses_ < kMissesBeforeGrowing) return uncached_;
    entries_.resize(kEntries);
    index_mask_ = kEntries - 1;
  }
  // That a word is illegal may depend on the bytes after it.
  const std::uint8_t* code = memory.place_of(address, uncached_.bytes);
  if (code != nullptr && uncached_.count != 0) {
    entries_[index_of(pc)] = {pc, code, ~Word{0} >> (128 - (8 * uncached_.bytes)), uncached_};
  }
  return uncached_;
}

}  // namespace assay
