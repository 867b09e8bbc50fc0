// Plain loops that clang turns into MSA code. Each runs again with vectorising forbidden, and the
// two results must be the same. For mips32:
//
//   clang-19 --target=mipsel-linux-gnu -march=mips32r5 -mmsa -mfp64 -mnan=2008 -mno-abicalls
//       -fno-pic -G0 -ffreestanding -nostdlib -static -fuse-ld=lld -O2 msa_loops.c -o msa_loops
#include "runtime.h"

// The scalar FPU has no fused multiply-add to match MSA's.
#pragma STDC FP_CONTRACT OFF

enum { kCount = 67 };  // No whole number of vectors.

// clang uses vector loads and stores only where it knows them to be aligned.
_Alignas(16) uint8_t bytes[kCount];
_Alignas(16) int16_t halves[kCount];
_Alignas(16) int32_t words[kCount];
_Alignas(16) float singles[kCount];
_Alignas(16) double doubles[kCount];

static inline int clamp(int value, int low, int high) {
  return value < low ? low : value > high ? high : value;
}

static void report(const char* name, const void* vector, const void* scalar, size_t size) {
  uint32_t hash = 0;
  for (size_t i = 0; i < size; ++i) {
    check(((const uint8_t*)vector)[i] == ((const uint8_t*)scalar)[i], name);
    hash = 31 * hash + ((const uint8_t*)vector)[i];
  }
  print_hex(hash);
  print(" ");
  print(name);
  print("\n");
}

// Left to itself, clang 19 takes a vector of MIPS to be no wider than a GPR.
// clang-format off
#define BOTH_WAYS(Type, expression)                                   \
  do {                                                                \
    enum { kLanes = 16 / sizeof(Type) };                              \
    static _Alignas(16) Type vector[kCount], scalar[kCount];          \
    _Pragma("clang loop vectorize_width(kLanes) interleave(disable)") \
    for (int i = 0; i < kCount; ++i) vector[i] = (expression);        \
    _Pragma("clang loop vectorize(disable) unroll(disable)")          \
    for (int i = 0; i < kCount; ++i) scalar[i] = (expression);        \
    report(#expression, vector, scalar, sizeof vector);               \
  } while (0)
// clang-format on

static __attribute__((noinline)) void fill(void) {
  uint32_t noise = 1;
  for (int i = 0; i < kCount; ++i) {
    noise = noise * 1664525 + 1013904223;
    bytes[i] = noise >> 24;
    halves[i] = noise >> 12;
    words[i] = (int32_t)noise >> 8;
    singles[i] = halves[i] / 7.0f;
    doubles[i] = words[i] / 3.0;
  }
}

int main(void) {
  fill();
  BOTH_WAYS(uint8_t, (bytes[i] * 3 + 7) ^ (bytes[i] >> 2));
  BOTH_WAYS(int16_t, clamp(halves[i], -9000, 12000));
  BOTH_WAYS(int32_t, words[i] < 0 ? -words[i] : words[i] * 5 + halves[i]);
  BOTH_WAYS(float, singles[i] * 1.5f + 1 / (singles[i] + 0.25f));
  BOTH_WAYS(int32_t, (int32_t)(singles[i] * words[i] / 65536));
  BOTH_WAYS(double, doubles[i] > 0 ? doubles[i] / 1e-3 : doubles[i] * doubles[i]);
  return 0;
}
