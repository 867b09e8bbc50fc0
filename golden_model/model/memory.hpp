// A sparse little-endian memory in which every address exists.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>

#include "golden_model/model/basics.hpp"
#include "golden_model/model/text.hpp"

namespace assay {

static_assert(std::endian::native == std::endian::little, "assay needs a little-endian host");

class Memory {
 public:
  static constexpr int kPageBytes = 256;
  static constexpr std::uint64_t kDefaultLimit = std::uint64_t{256} << 20;

  // Bytes that were never written read as noise from `background`, or as zero if that is 0.
  // Writing to more than `limit` bytes' worth of pages throws GuestError.
  explicit Memory(std::uint64_t background = 0, std::uint64_t limit = kDefaultLimit)
      : background_(background), limit_(limit) {}

  void read(Address address, std::span<std::uint8_t> bytes) const {
    if (const std::uint8_t* place = cached(address, bytes.size())) {
      std::memcpy(bytes.data(), place, bytes.size());
    } else {
      read_uncached(address, bytes);
    }
  }
  [[nodiscard]] Bytes read(Address address, std::size_t count) const;
  void write(Address address, std::span<const std::uint8_t> bytes);

  // Up to 16 bytes as one number.
  [[nodiscard]] Word load(Address address, int bytes) const {
    const std::uint8_t* place = cached(address, bytes);
    if (place == nullptr) return load_uncached(address, bytes);
    const Word low = chunk_at(place) & low_bits(8 * bytes);
    if (bytes <= kChunkBytes) return low;
    return low | (Word{chunk_at(place + kChunkBytes) & low_bits(8 * (bytes - kChunkBytes))} << 64);
  }
  void store(Address address, int bytes, Word value) {
    std::uint8_t* place = cached(address, bytes);
    if (place == nullptr || bytes > kChunkBytes) return store_uncached(address, bytes, value);
    const std::uint64_t mask = low_bits(8 * bytes);
    const auto chunk = (chunk_at(place) & ~mask) | (static_cast<std::uint64_t>(value) & mask);
    std::memcpy(place, &chunk, sizeof chunk);
  }

  // Where these bytes are kept for as long as the memory lives, and 16 may be read. Null unless
  // they lie in one page that has been written to.
  [[nodiscard]] const std::uint8_t* place_of(Address address, int bytes) const {
    return find_page(address - (address % kPageBytes)) != nullptr ? cached(address, bytes)
                                                                  : nullptr;
  }

  // The lowest address at which two memories with the same background differ.
  [[nodiscard]] std::optional<Address> first_difference(const Memory& other) const;

 private:
  // Short accesses move whole chunks, which needs no call. The zeros after a page make room.
  static constexpr int kChunkBytes = 8;
  using Page = std::array<std::uint8_t, kPageBytes + sizeof(Word)>;
  struct CachedPage {
    Address base = 1;  // No page starts here.
    Page* page = nullptr;
  };
  static constexpr int kCachedPages = 256;

  static std::size_t cache_index(Address address) { return address / kPageBytes % kCachedPages; }
  static std::uint64_t chunk_at(const std::uint8_t* place) {
    std::uint64_t chunk = 0;
    std::memcpy(&chunk, place, sizeof chunk);
    return chunk;
  }
  // Null unless all of the bytes are in one page, and that is in the cache.
  [[nodiscard]] std::uint8_t* cached(Address address, std::size_t bytes) const {
    const CachedPage& entry = cache_[cache_index(address)];
    const Address offset = address % kPageBytes;
    const bool is_hit = entry.base == address - offset && offset + bytes <= kPageBytes;
    return is_hit ? entry.page->data() + offset : nullptr;
  }
  [[nodiscard]] Word load_uncached(Address address, int bytes) const;
  void store_uncached(Address address, int bytes, Word value);
  [[nodiscard]] Page* find_page(Address base) const;
  void read_uncached(Address address, std::span<std::uint8_t> bytes) const;
  void read_background(Address address, std::span<std::uint8_t> bytes) const;

  std::uint64_t background_;
  std::uint64_t limit_;
  std::unordered_map<Address, std::unique_ptr<Page>> pages_;
  mutable std::array<CachedPage, kCachedPages> cache_{};
};

}  // namespace assay
