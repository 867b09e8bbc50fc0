// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

#include "golden_model/model/basics.hpp"

namespace assay {

inline constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

// The finaliser of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t key) {
  return scramble((seed + 1) * kGoldenRatio ^ scramble(key + kGoldenRatio));
}

constexpr std::uint64_t derive_seed(std::uint64_t seed, std::string_view name) {
  for (const char c : name) seed = derive_seed(seed, static_cast<unsigned char>(c));
  return seed;
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += kGoldenRatio); }
  std::uint64_t bits(int count) { return next() & low_bits(count); }
  // From 0 to limit - 1.
  int below(std::size_t limit) { return static_cast<int>((Word{next()} * limit) >> 64); }
  bool percent(int chance) { return below(100) < chance; }

  template <class Range>
  decltype(auto) one_of(const Range& range) {
    return std::begin(range)[below(std::size(range))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace assay
