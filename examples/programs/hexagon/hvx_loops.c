// Plain loops that clang turns into HVX code. Each runs again with vectorising forbidden, and the
// two results must be the same. Build it as runtime.h says, and add
//
//   -mhvx -mhvx-length=128b -fvectorize
//
// or 64b for hexagon-hvx64. It prints the same at either length.
#include "runtime.h"

enum { kCount = 259 };  // No whole number of vectors.

_Alignas(128) uint8_t bytes[kCount + 1];
_Alignas(128) int16_t halves[2 * kCount];
_Alignas(128) int32_t words[kCount];

static inline int clamp(int value, int low, int high) {
  return value < low ? low : value > high ? high : value;
}

static void report(const char* name, uint32_t vector_hash, uint32_t scalar_hash) {
  check(vector_hash == scalar_hash, name);
  print_hex(vector_hash);
  print(" ");
  print(name);
  print("\n");
}

// clang-format off
#define BOTH_WAYS(Type, expression)                                   \
  do {                                                                \
    static _Alignas(128) Type vector[kCount];                         \
    _Pragma("clang loop interleave(disable)")                         \
    for (int i = 0; i < kCount; ++i) vector[i] = (expression);        \
    const volatile Type* results = vector;                            \
    uint32_t vector_hash = 0, scalar_hash = 0;                        \
    _Pragma("clang loop vectorize(disable) unroll(disable)")          \
    for (int i = 0; i < kCount; ++i) {                                \
      vector_hash = 31 * vector_hash + results[i];                    \
      scalar_hash = 31 * scalar_hash + (Type)(expression);            \
    }                                                                 \
    report(#expression, vector_hash, scalar_hash);                    \
  } while (0)
// clang-format on

static __attribute__((noinline)) void fill(void) {
  uint32_t noise = 1;
  for (int i = 0; i < kCount; ++i) {
    noise = noise * 1664525 + 1013904223;
    bytes[i] = noise >> 24;
    halves[2 * i] = noise >> 12;
    halves[2 * i + 1] = noise >> 5;
    words[i] = (int32_t)noise >> 8;
  }
}

int main(void) {
  fill();
  BOTH_WAYS(uint8_t, (bytes[i] * 3 + 7) ^ (bytes[i] >> 2));
  BOTH_WAYS(uint8_t, (bytes[i] + bytes[i + 1] + 1) >> 1);
  BOTH_WAYS(int16_t, clamp(halves[i] + bytes[i], -9000, 12000));
  BOTH_WAYS(int16_t, (halves[i] * halves[i + 3]) >> 15);
  BOTH_WAYS(int32_t, words[i] < 0 ? -words[i] : words[i] * 5 + halves[i]);
  BOTH_WAYS(uint32_t, (uint32_t)words[i] * words[i] >> (bytes[i] & 15));
  return 0;
}
