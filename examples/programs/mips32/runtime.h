// A runtime for programs without a C library: an entry point, three system calls, and printing.
// A program includes this once and defines main. To build one:
//
//   clang-19 --target=mipsel-linux-gnu -march=mips32r2 -mdspr2 -msoft-float -mno-abicalls -fno-pic
//       -ffreestanding -nostdlib -static -fuse-ld=lld -O2 fir_q15.c -o fir_q15
//
// If clang stops with "Cannot select: MipsISD::GPRel", add -G0.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __mips64
enum { kExit = 5058, kRead = 5000, kWrite = 5001 };
#else
enum { kExit = 4001, kRead = 4003, kWrite = 4004 };
#endif

// Returns the result, or the negated error number.
static inline int system_call(int number, int first, uintptr_t second, size_t third) {
  register long v0 __asm__("$2") = number;
  register long a0 __asm__("$4") = first;
  register uintptr_t a1 __asm__("$5") = second;
  register size_t a2 __asm__("$6") = third;
  register long failed __asm__("$7");
  __asm__ volatile("syscall"
                   : "+r"(v0), "=r"(failed)
                   : "r"(a0), "r"(a1), "r"(a2)
                   : "$1", "$3", "$8", "$9", "$10", "$11", "$12", "$13", "$14", "$15", "$24", "$25",
                     "hi", "lo", "memory");
  return failed ? -v0 : v0;
}

#include "../library.h"

// The entry point. The loader has set the stack pointer, but small data is reached through $gp.
__asm__(
    "  .text\n"
    "  .globl __start\n"
    "__start:\n"
    "  .set push\n"
    "  .set reorder\n"
#ifdef __mips64
    "  dla $gp, _gp\n"
    "  jal main\n"
    "  move $a0, $v0\n"
    "  li $v0, 5058\n"  // kExit
#else
    "  la $gp, _gp\n"
    "  addiu $sp, $sp, -16\n"  // A callee may save its four arguments here.
    "  jal main\n"
    "  move $a0, $v0\n"
    "  li $v0, 4001\n"  // kExit
#endif
    "  syscall\n"
    "  .set pop\n");
