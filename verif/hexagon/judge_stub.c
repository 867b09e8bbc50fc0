// The guest program that runs cases in qemu-hexagon. It takes no signal: a case is entered and left
// by jumps that reach any address, and QEMU dies if the case goes anywhere else.
#include "judge_stub.h"

enum { kRead = 63, kWrite = 64, kExit = 93, kSetrlimit = 164, kMunmap = 215, kMmap = 222 };
enum { kMprotect = 226, kReadWriteExecute = 7 };

// In judge_stub.s.
_Noreturn void enter_case(void);
void leave_first(void);
void leave_second(void);
void load_vectors(const struct StubVectors* from);
void save_vectors(struct StubVectors* to);

_Alignas(8) struct StubHeader header;
_Alignas(kStubPageBytes) uint32_t springboard[kStubPageBytes / 4];
_Alignas(kStubVectorBytes) static struct StubVectors vectors;
static struct StubWord words[kMostStubWords];

static uint32_t call(uint32_t number, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  register uint32_t r0 __asm__("r0") = a, r1 __asm__("r1") = b, r2 __asm__("r2") = c;
  register uint32_t r3 __asm__("r3") = d, r4 __asm__("r4") = -1, r5 __asm__("r5") = 0;
  register uint32_t r6 __asm__("r6") = number;
  __asm__ volatile("trap0(#1)"
                   : "+r"(r0)
                   : "r"(r1), "r"(r2), "r"(r3), "r"(r4), "r"(r5), "r"(r6)
                   : "memory");
  return r0;
}

// The end of the input is the end of the program.
static void transfer(uint32_t direction, void* data, uint32_t bytes) {
  for (uint32_t done = 0; done < bytes;) {
    const int32_t moved =
        call(direction, direction == kWrite, (uint32_t)data + done, bytes - done, 0);
    if (moved <= 0) call(kExit, moved != 0, 0, 0, 0);
    done += moved;
  }
}

static void exchange(uint32_t direction) {
  transfer(direction, &header, sizeof header);
  if (header.has_vectors) transfer(direction, &vectors, sizeof vectors);
  transfer(direction, words, header.word_count * sizeof *words);
}

static void place_jump(uint32_t from, uint32_t to) {
  const uint32_t offset = to - from;
  uint32_t* packet = (uint32_t*)from;
  packet[0] = 0x00004000 | (offset >> 20 << 16) | ((offset >> 6) & 0x3fff);  // immext
  packet[1] = 0x5800c000 | ((offset & 63) << 1);                             // jump
}

// The words are in order. Whether this one is the first in its aligned block.
static int starts_block(uint32_t i, uint32_t bytes) {
  return i == 0 || (words[i].address ^ words[i - 1].address) >= bytes;
}

static volatile uint32_t* line_of(uint32_t i) {
  return (uint32_t*)(words[i].address & -kStubLineBytes);
}

static void load_memory(void) {
  enum { kPrivateFixedAnonymous = 0x32 };
  for (uint32_t i = 0; i < header.word_count; ++i) {
    if (starts_block(i, kStubPageBytes)) {
      call(kMmap, words[i].address & -kStubPageBytes, kStubPageBytes, kReadWriteExecute,
           kPrivateFixedAnonymous);
    }
    if (starts_block(i, kStubLineBytes)) {
      for (int at = 0; at < kStubLineBytes / 4; ++at) line_of(i)[at] = kStubFence;
    }
    *(uint32_t*)words[i].address = words[i].value;
  }
}

static void save_memory(void) {
  for (uint32_t i = 0; i < header.word_count; ++i) words[i].value = *(uint32_t*)words[i].address;
  for (uint32_t i = 0, listed = 0; i < header.word_count; ++i) {
    if (!starts_block(i, kStubLineBytes)) continue;
    for (volatile uint32_t* word = line_of(i); word != line_of(i) + kStubLineBytes / 4; ++word) {
      if (listed < header.word_count && words[listed].address == (uint32_t)word) {
        ++listed;
      } else if (*word != kStubFence) {
        header.strayed = 1;
      }
    }
  }
  for (uint32_t i = 0; i < header.word_count; ++i) {
    if (starts_block(i, kStubPageBytes)) {
      call(kMunmap, words[i].address & -kStubPageBytes, kStubPageBytes, 0, 0);
    }
  }
}

// To link to the stub's own memory is to drop the link. QEMU keeps a value for each size.
static void link(void) {
  const uint32_t address = header.linked != 0 ? header.linked : (uint32_t)&header;
  uint64_t unused;
  if (address % 8 == 0) __asm__ volatile("%0 = memd_locked(%1)" : "=r"(unused) : "r"(address));
  __asm__ volatile("r0 = memw_locked(%0)" ::"r"(address) : "r0");
}

_Noreturn static void next_case(void) {
  exchange(kRead);
  load_memory();
  place_jump(header.exits[1], (uint32_t)leave_second);
  place_jump(header.exits[0], (uint32_t)leave_first);
  place_jump((uint32_t)springboard, header.pc);
  if (header.has_vectors) load_vectors(&vectors);
  link();
  enter_case();
}

_Noreturn void finish_case(uint32_t exit) {
  if (header.has_vectors) save_vectors(&vectors);
  header.pc = header.exits[exit];
  save_memory();
  exchange(kWrite);
  next_case();
}

_Noreturn void start(void) {
  enum { kCpuLimit = 0, kCoreFileLimit = 4, kStubEnd = kStubBase + kStubBytes };
  static const uint32_t kNothing[2] = {0, 0};
  static const uint32_t kSeconds[2] = {20, 20};  // Ends a case that QEMU takes for a loop.
  call(kSetrlimit, kCoreFileLimit, (uint32_t)kNothing, 0, 0);
  call(kSetrlimit, kCpuLimit, (uint32_t)kSeconds, 0, 0);
  call(kMprotect, (uint32_t)springboard, sizeof springboard, kReadWriteExecute, 0);
  // A case may want the addresses of the stack that QEMU made.
  call(kMunmap, kLowest, kStubBase - kLowest, 0, 0);
  call(kMunmap, kStubEnd, kHighest - kStubEnd, 0, 0);
  next_case();
}
