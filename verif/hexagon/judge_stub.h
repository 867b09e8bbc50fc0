// What judge_qemu.cpp and the guest program judge_stub.c send each other. A request and its reply
// are each a StubHeader, then StubVectors if it says so, and then its StubWords.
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
  kStubBytes = 0x100000,
  kStubPageBytes = 0x10000,
  kMostStubWords = 2048,
  // A page is watched in lines, and in those that a case uses, every other word is kStubFence.
  kStubLineBytes = 512,
  kStubFence = 0x6ea5f5a5,
  kStubVectorBytes = 128,
};

struct StubHeader {
  uint32_t registers[32];  // judge_stub.s knows the places of these two.
  uint32_t control[18];
  uint32_t pc;
  uint32_t exits[2];  // Where the case may end. A jump back to the stub takes 8 bytes at each.
  uint32_t linked;    // The address that a locked load has read, or 0.
  uint32_t has_vectors;
  uint32_t word_count;
  uint32_t strayed;  // In a reply: it wrote a word that the request does not list.
};

struct StubVectors {
  uint8_t v[32][kStubVectorBytes];
  uint8_t q[4][kStubVectorBytes];  // A byte for each bit.
};

struct StubWord {
  uint32_t address;
  uint32_t value;
};
