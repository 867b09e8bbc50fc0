// What judge_qemu.cpp and the guest program judge_stub.c send each other: one reply to a request.
// The layout is the same for a guest of either width.
#pragma once

#ifdef __cplusplus
#include <cstdint>
#else
#include <stdint.h>
#endif

enum {
  // A case may use the pages from kLowest to below kHighest, apart from those of the stub. At 64
  // bits it may go on up to 2 to the power kWideAddressBits, where QEMU's own mappings begin.
  kLowest = 0x10000,
  kHighest = 0x7fff0000,
  kWideAddressBits = 38,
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

// The numbers of the registers.
enum {
  kLo = 32,
  kHi = 36,
  kDspControl = 40,
  kUserLocal = 41,
  kLlBit = 42,
  kFcsr = 43,
  kMsacsr = 44,
  kFr = 45,
  kW = 64,
};

struct StubState {
  uint64_t pc;
  uint64_t registers[kFr + 1];
  uint64_t vectors[32][2];
  uint64_t word_count;  // In a reply, it may be more than there is room for.
  struct {
    uint64_t address;
    uint64_t value;
  } words[kMostWords];
};

struct StubRequest {
  struct StubState state;
  uint64_t linked;        // The address that an `ll` or `lld` has read, or 0.
  uint32_t linked_bytes;  // Which of the two.
  uint32_t has_msa;       // Without it, the FPU and MSA are left alone.
  uint64_t page_count;
  uint64_t pages[kMostPages];
};

struct StubReply {
  struct StubState state;
  uint32_t signal;
  uint32_t signal_code;
};
