// What judge_qemu.cpp and the guest program judge_stub.c send each other: one reply to a request.
#pragma once

#ifdef __cplusplus
#include <cstdint>
#else
#include <stdint.h>
#endif

enum {
  // A case may use the pages from kLowest to below kHighest, apart from those of the stub.
  kLowest = 0x10000,
  kHighest = 0x7fff0000,
  kStubBase = 0x5a3c0000,
  kStubBytes = 0x80000,
  kPageBytes = 4096,
  kMostPages = 4,
  kMostWords = 16,
  // Every word of a case's pages that it does not list: `break 0x2a5, 0x15a`.
  kFence = 0x02a5568d,
};

// Linux numbers them in its own way on MIPS.
enum { kSigIll = 4, kSigTrap = 5, kSigFpe = 8, kSigBus = 10, kSigSegv = 11, kSigTimer = 28 };

struct StubState {
  uint32_t pc;
  uint32_t registers[42];  // By number: r0-r31, lo0-lo3, hi0-hi3, dspcontrol, userlocal.
  uint32_t word_count;     // In a reply, it may be more than there is room for.
  struct {
    uint32_t address;
    uint32_t value;
  } words[kMostWords];
};

struct StubRequest {
  struct StubState state;
  uint32_t linked;  // The address that an `ll` has read, or 0.
  uint32_t page_count;
  uint32_t pages[kMostPages];
};

struct StubReply {
  struct StubState state;
  uint32_t signal;
  uint32_t signal_code;
};
