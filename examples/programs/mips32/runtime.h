// A runtime for programs without a C library: an entry point, three system calls, and printing.
// A program includes this once and defines main. To build one:
//
//   clang-19 --target=mipsel-linux-gnu -march=mips32r2 -mdspr2 -msoft-float -mno-abicalls -fno-pic
//       -ffreestanding -nostdlib -static -fuse-ld=lld -O2 fir_q15.c -o fir_q15
//
// If clang stops with "Cannot select: MipsISD::GPRel", add -G0.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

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

static inline _Noreturn void exit(int status) {
  for (;;) system_call(kExit, status, 0, 0);
}

static inline int read(int file, void* buffer, size_t size) {
  return system_call(kRead, file, (uintptr_t)buffer, size);
}

static inline int write(int file, const void* buffer, size_t size) {
  return system_call(kWrite, file, (uintptr_t)buffer, size);
}

static inline void print(const char* text) {
  size_t size = 0;
  while (text[size]) ++size;
  while (size > 0) {
    int written = write(1, text, size);
    if (written <= 0) exit(1);
    text += written;
    size -= written;
  }
}

static inline void print_digits(uint32_t value, uint32_t base, int least_digits) {
  char text[33];
  char* digit = &text[32];
  *digit = '\0';
  while (least_digits-- > 0 || value != 0) {
    *--digit = "0123456789abcdef"[value % base];
    value /= base;
  }
  print(digit);
}

static inline void print_int(int32_t value) {
  if (value < 0) print("-");
  print_digits(value < 0 ? -(uint32_t)value : (uint32_t)value, 10, 1);
}

static inline void print_hex(uint32_t value) { print_digits(value, 16, 8); }

// Ends the program with status 1 unless the claim holds.
static inline void check(bool holds, const char* claim) {
  if (holds) return;
  print("FAILED: ");
  print(claim);
  print("\n");
  exit(1);
}

// The compiler calls these two to copy and to clear arrays and structures.
void* memcpy(void* restrict to, const void* restrict from, size_t size) {
  for (size_t i = 0; i < size; ++i) ((char*)to)[i] = ((const char*)from)[i];
  return to;
}

void* memset(void* to, int byte, size_t size) {
  for (size_t i = 0; i < size; ++i) ((char*)to)[i] = (char)byte;
  return to;
}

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
