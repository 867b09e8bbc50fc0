// A runtime for programs without a C library: an entry point, three system calls, printing, and the
// routines that clang calls. A program includes this once and defines main. To build one:
//
//   clang-19 --target=hexagon-unknown-linux-musl -mv67 -ffreestanding -nostdlib -static
//       -fuse-ld=lld -O2 fft.c -o fft
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { kRead = 63, kWrite = 64, kExit = 93 };

// Returns the result, or the negated error number.
static inline int system_call(int number, int first, uintptr_t second, size_t third) {
  register int r0 __asm__("r0") = first;
  register uintptr_t r1 __asm__("r1") = second;
  register size_t r2 __asm__("r2") = third;
  register int r6 __asm__("r6") = number;
  __asm__ volatile("trap0(#1)" : "+r"(r0) : "r"(r1), "r"(r2), "r"(r6) : "memory");
  return r0;
}

#include "../library.h"

_Noreturn void _start(void) {
  int main(void);
  exit(main());
}

// Hexagon has no integer division.
uint32_t __hexagon_udivsi3(uint32_t dividend, uint32_t divisor) {
  if (dividend < divisor) return 0;
  uint32_t quotient = 0;
  for (int bit = __builtin_clz(divisor) - __builtin_clz(dividend); bit >= 0; --bit) {
    if (dividend < divisor << bit) continue;
    dividend -= divisor << bit;
    quotient |= 1u << bit;
  }
  return quotient;
}

uint32_t __hexagon_umodsi3(uint32_t dividend, uint32_t divisor) {
  return dividend - divisor * __hexagon_udivsi3(dividend, divisor);
}

// -Os calls this in place of the inline sequence, which it must therefore keep.
__attribute__((optnone)) float __hexagon_divsf3(float dividend, float divisor) {
  return dividend / divisor;
}

// At -Os, functions share the code that saves r16 and up below the frame pointer, and restores
// them.
__asm__(
    "  .text\n"
    "  .macro each_pair_from_top step\n"
    "    \\step 27, 26, -48\n"
    "    \\step 25, 24, -40\n"
    "    \\step 23, 22, -32\n"
    "    \\step 21, 20, -24\n"
    "    \\step 19, 18, -16\n"
    "    \\step 17, 16, -8\n"
    "  .endm\n"
    "  .macro save high, low, offset\n"
    "    __save_r16_through_r\\high: memd(fp + #\\offset) = r\\high:\\low\n"
    "  .endm\n"
    "  .macro restore high, low, offset\n"
    "    __restore_r16_through_r\\high\\()_and_deallocframe:\n"
    "    r\\high:\\low = memd(fp + #\\offset)\n"
    "  .endm\n"
    "  .macro restore_for_call high, low, offset\n"
    "    __restore_r16_through_r\\high\\()_and_deallocframe_before_tailcall:\n"
    "    r\\high:\\low = memd(fp + #\\offset)\n"
    "  .endm\n"
    "  each_pair_from_top save\n"
    "  jumpr lr\n"
    "  each_pair_from_top restore\n"
    "  dealloc_return\n"
    "  each_pair_from_top restore_for_call\n"
    "  { deallocframe; jumpr lr }\n");
