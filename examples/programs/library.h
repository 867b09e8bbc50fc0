// What programs without a C library share. A family's runtime.h includes this, after it has defined
// system_call and the numbers kExit, kRead and kWrite.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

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
