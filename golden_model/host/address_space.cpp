#include "golden_model/host/address_space.hpp"

#include <algorithm>
#include <ranges>

#include "golden_model/host/abi.hpp"
#include "golden_model/host/initial_stack.hpp"

namespace assay {
namespace {

constexpr Address kLowestMapping = 0x10000;
constexpr Address kTopOfWideSpace = Address{1} << 40;
constexpr Address kChunkBytes = 1024;

// Makes the bytes at `address` those of `wanted`.
void update(Guest& guest, Address address, const Bytes& wanted) {
  if (guest.read_memory(address, wanted.size()) != wanted) guest.write_memory(address, wanted);
}

}  // namespace

AddressSpace::AddressSpace(const Isa& isa, const Extent& image)
    : page_bytes_(isa.abi->calls.page_bytes),
      top_(std::min(isa.address_bits > 32 ? kTopOfWideSpace : kStackEnd, isa.address_mask())),
      heap_base_((image.base + image.size + page_bytes_ - 1) & ~(page_bytes_ - 1)),
      heap_end_(heap_base_) {
  add(used_, 0, kLowestMapping);
  add(used_, kStackPointer - kStackBytes, kStackEnd);
  if (isa.stack != nullptr) add(used_, kBackingStore, kBackingStore + kStackBytes);
  if (heap_base_ > image.base) add(used_, image.base & ~(page_bytes_ - 1), heap_base_);
  ever_used_ = used_;
}

void AddressSpace::add(Ranges& ranges, Address base, Address end) {
  for (auto range = ranges.upper_bound(end); range != ranges.begin();) {
    if ((--range)->second < base) break;
    base = std::min(base, range->first);
    end = std::max(end, range->second);
    range = ranges.erase(range);
  }
  ranges.emplace(base, end);
}

Address AddressSpace::whole_pages(Address bytes) const {
  return bytes > top_ ? 0 : (bytes + page_bytes_ - 1) & ~(page_bytes_ - 1);
}

bool AddressSpace::fits(Address base, Address size) const {
  return base <= top_ && size <= top_ - base;
}

bool AddressSpace::is_free(Address base, Address size) const {
  if (!fits(base, size)) return false;
  const auto above = used_.lower_bound(base + size);
  return above == used_.begin() || std::prev(above)->second <= base;
}

std::optional<Address> AddressSpace::find_room(Address size) const {
  Address ceiling = top_ & ~(page_bytes_ - 1);
  for (const auto& [base, end] : std::views::reverse(used_)) {
    if (end <= ceiling && size <= ceiling - end) return ceiling - size;
    ceiling = std::min(ceiling, base);
  }
  return std::nullopt;
}

void AddressSpace::take(Guest& guest, Address base, Address size) {
  clear_used(guest, base, size);
  add(used_, base, base + size);
  add(ever_used_, base, base + size);
}

void AddressSpace::release(Address base, Address size) {
  const Address end = base + size;
  add(used_, base, end);
  const auto joined = std::prev(used_.upper_bound(base));
  const auto [joined_base, joined_end] = *joined;
  used_.erase(joined);
  if (joined_base < base) used_.emplace(joined_base, base);
  if (end < joined_end) used_.emplace(end, joined_end);
}

Address AddressSpace::move_heap_end(Guest& guest, Address end) {
  if (end < heap_base_ || end > top_) return heap_end_;
  const Address old_pages = whole_pages(heap_end_);
  const Address new_pages = whole_pages(end);
  if (new_pages > old_pages) {
    if (!is_free(old_pages, new_pages - old_pages)) return heap_end_;
    take(guest, old_pages, new_pages - old_pages);
  } else if (new_pages < old_pages) {
    release(new_pages, old_pages - new_pages);
  }
  // calloc counts on zeros in all that the heap gains, even within a page that it kept.
  if (end > heap_end_) clear_used(guest, heap_end_, std::min(end, old_pages) - heap_end_);
  return heap_end_ = end;
}

void AddressSpace::clear_used(Guest& guest, Address base, Address size) const {
  for (const auto& [used_base, used_end] : ever_used_) {
    const Address end = std::min(base + size, used_end);
    for (Address next = std::max(base, used_base); next < end; next += kChunkBytes) {
      update(guest, next, Bytes(std::min(kChunkBytes, end - next)));
    }
  }
}

void AddressSpace::copy(Guest& guest, Address from, Address to, Address size) {
  for (Address done = 0; done < size; done += kChunkBytes) {
    update(guest, to + done, guest.read_memory(from + done, std::min(kChunkBytes, size - done)));
  }
}

}  // namespace assay
