#include "golden_model/model/memory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "golden_model/model/random.hpp"

namespace assay {
namespace {

// Calls visit(page base, offset in the page, part of `bytes`) for each page that the bytes touch.
template <class Byte, class Visit>
void by_page(Address address, std::span<Byte> bytes, Visit visit) {
  while (!bytes.empty()) {
    const Address offset = address % Memory::kPageBytes;
    const std::size_t count = std::min<std::size_t>(bytes.size(), Memory::kPageBytes - offset);
    visit(address - offset, offset, bytes.first(count));
    address += count;
    bytes = bytes.subspan(count);
  }
}

}  // namespace

Memory::Page* Memory::find_page(Address base) const {
  CachedPage& cached = cache_[cache_index(base)];
  if (cached.base != base) {
    const auto found = pages_.find(base);
    if (found == pages_.end()) return nullptr;
    cached = {base, found->second.get()};
  }
  return cached.page;
}

// Saved repros name a background by its seed, so this function must never change.
void Memory::read_background(Address address, std::span<std::uint8_t> bytes) const {
  while (!bytes.empty()) {
    const std::uint64_t noise = background_ == 0 ? 0 : derive_seed(background_, address / 8);
    const std::uint64_t wanted = noise >> (8 * (address % 8));
    const std::size_t count = std::min<std::size_t>(bytes.size(), 8 - (address % 8));
    if (count == sizeof wanted) {
      std::memcpy(bytes.data(), &wanted, sizeof wanted);
    } else {
      for (std::size_t i = 0; i < count; ++i) bytes[i] = wanted >> (8 * i);
    }
    address += count;
    bytes = bytes.subspan(count);
  }
}

void Memory::read_uncached(Address address, std::span<std::uint8_t> bytes) const {
  by_page(address, bytes, [&](Address base, Address offset, std::span<std::uint8_t> part) {
    if (const Page* page = find_page(base)) {
      std::memcpy(part.data(), page->data() + offset, part.size());
    } else {
      read_background(base + offset, part);
    }
  });
}

Word Memory::load_uncached(Address address, int bytes) const {
  Word value = 0;
  read_uncached(address,
                {reinterpret_cast<std::uint8_t*>(&value), static_cast<std::size_t>(bytes)});
  return value;
}

void Memory::store_uncached(Address address, int bytes, Word value) {
  write(address, {reinterpret_cast<std::uint8_t*>(&value), static_cast<std::size_t>(bytes)});
}

Bytes Memory::read(Address address, std::size_t count) const {
  Bytes bytes(count);
  read_uncached(address, bytes);
  return bytes;
}

void Memory::write(Address address, std::span<const std::uint8_t> bytes) {
  by_page(address, bytes, [&](Address base, Address offset, std::span<const std::uint8_t> part) {
    Page* page = find_page(base);
    if (page == nullptr) {
      if ((pages_.size() + 1) * kPageBytes > limit_) {
        throw GuestError(fmt::format(
            "the guest passed the limit of {} MiB of memory, writing at {:#x} (--max-memory)",
            limit_ >> 20, base + offset));
      }
      page = pages_.emplace(base, std::make_unique<Page>()).first->second.get();
      if (background_ != 0) read_background(base, std::span(*page).first(kPageBytes));
    }
    std::memcpy(page->data() + offset, part.data(), part.size());
  });
}

std::optional<Address> Memory::first_difference(const Memory& other) const {
  std::optional<Address> lowest;
  for (const auto& [written, compared] : {std::pair{this, &other}, std::pair{&other, this}}) {
    for (const auto& [base, page] : written->pages_) {
      Page counterpart{};
      compared->read(base, std::span(counterpart).first(kPageBytes));
      if (*page == counterpart) continue;
      const Address at = base + (std::ranges::mismatch(*page, counterpart).in1 - page->begin());
      lowest = std::min(at, lowest.value_or(at));
    }
  }
  return lowest;
}

}  // namespace assay
