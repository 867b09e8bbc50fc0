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
    const CachedPage& cached = cache_[cache_index(address)];
    const Address offset = address % kPageBytes;
    if (cached.base == address - offset && offset + bytes.size() <= kPageBytes) {
      std::memcpy(bytes.data(), cached.page->data() + offset, bytes.size());
    } else {
      read_uncached(address, bytes);
    }
  }
  [[nodiscard]] Bytes read(Address address, std::size_t count) const;
  void write(Address address, std::span<const std::uint8_t> bytes);

  // Up to 16 bytes as one number.
  [[nodiscard]] Word load(Address address, int bytes) const {
    Word value = 0;
    read(address, {reinterpret_cast<std::uint8_t*>(&value), static_cast<std::size_t>(bytes)});
    return value;
  }
  void store(Address address, int bytes, Word value) {
    write(address, {reinterpret_cast<std::uint8_t*>(&value), static_cast<std::size_t>(bytes)});
  }

  // The lowest address at which two memories with the same background differ.
  [[nodiscard]] std::optional<Address> first_difference(const Memory& other) const;

 private:
  using Page = std::array<std::uint8_t, kPageBytes>;
  struct CachedPage {
    Address base = 1;  // No page starts here.
    Page* page = nullptr;
  };
  static constexpr int kCachedPages = 256;

  static std::size_t cache_index(Address address) { return address / kPageBytes % kCachedPages; }
  [[nodiscard]] Page* find_page(Address base) const;
  void read_uncached(Address address, std::span<std::uint8_t> bytes) const;
  void read_background(Address address, std::span<std::uint8_t> bytes) const;

  std::uint64_t background_;
  std::uint64_t limit_;
  std::unordered_map<Address, std::unique_ptr<Page>> pages_;
  mutable std::array<CachedPage, kCachedPages> cache_{};
};

}  // namespace assay
