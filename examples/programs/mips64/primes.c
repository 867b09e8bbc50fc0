// Finds the largest primes below some powers of two, by Miller and Rabin's test in Montgomery form.
// To build it:
//
//   clang-19 --target=mips64el-linux-gnuabi64 -march=mips64r2 -msoft-float -mno-abicalls -fno-pic
//       -G0 -ffreestanding -nostdlib -static -fuse-ld=lld -O2 primes.c -o primes
#include "../mips32/runtime.h"

typedef unsigned __int128 Product;

typedef struct {
  uint64_t modulus;
  uint64_t inverse;  // Of the modulus, modulo 2^64.
  uint64_t one;      // 2^64, modulo the modulus.
} Field;

static uint64_t add(const Field* field, uint64_t a, uint64_t b) {
  return a >= field->modulus - b ? a - (field->modulus - b) : a + b;
}

static uint64_t multiply(const Field* field, uint64_t a, uint64_t b) {
  const Product product = (Product)a * b;
  const uint64_t high = product >> 64;
  const uint64_t excess = ((Product)((uint64_t)product * field->inverse) * field->modulus) >> 64;
  return high - excess + (high < excess ? field->modulus : 0);
}

static bool passes(const Field* field, int witness) {
  uint64_t base = 0, power = field->one;
  while (witness-- > 0) base = add(field, base, field->one);
  const uint64_t even = field->modulus - 1, minus_one = field->modulus - field->one;
  const int twos = __builtin_ctzll(even);
  for (int bit = 63 - __builtin_clzll(even); bit >= twos; --bit) {
    power = multiply(field, power, power);
    if ((even >> bit) & 1) power = multiply(field, power, base);
  }
  if (power == field->one) return true;
  for (int i = 1; i < twos && power != minus_one; ++i) power = multiply(field, power, power);
  return power == minus_one;
}

// These witnesses decide every odd number from 39 to 2^64.
static bool is_prime(uint64_t number) {
  static const uint8_t kWitnesses[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  Field field = {number, number, -number % number};
  for (int i = 0; i < 5; ++i) field.inverse *= 2 - number * field.inverse;
  for (size_t i = 0; i < COUNT(kWitnesses); ++i) {
    if (!passes(&field, kWitnesses[i])) return false;
  }
  return true;
}

int main(void) {
  static const struct {
    int bits, gap;
  } kKnown[] = {{32, 5}, {61, 1}, {64, 59}};
  for (size_t i = 0; i < COUNT(kKnown); ++i) {
    const uint64_t ones = UINT64_MAX >> (64 - kKnown[i].bits);
    uint64_t number = ones;
    while (!is_prime(number)) number -= 2;
    print_hex(number >> 32);
    print_hex(number);
    print(" is prime\n");
    check(ones - number + 1 == (uint64_t)kKnown[i].gap, "it is the known one");
  }
  return 0;
}
