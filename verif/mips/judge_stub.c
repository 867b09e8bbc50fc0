// Runs in qemu-mipsel. Every case ends in a signal: its own trap, a fence of `break`, or a fetch
// from no page. The handler reports the signal's frame, and returns into the next case through it.
#include "judge_stub.h"

enum { kLo = 32, kHi = 36, kDspControl = 40, kUserLocal = 41 };

enum {
  kExit = 4001,
  kRead = 4003,
  kWrite = 4004,
  kMunmap = 4091,
  kSetitimer = 4104,
  kSigreturn = 4193,
  kSigaction = 4194,
  kSigaltstack = 4206,
  kMmap = 4210,
  kSetThreadArea = 4283,
};

// The start of ucontext_t in the o32 ABI.
struct Context {
  uint32_t header[6], unused[2];
  uint64_t pc, gpr[32], fpr[32];
  uint32_t fpu[4], dspcontrol;
  uint64_t hi0, lo0;
  struct {
    uint32_t hi, lo;
  } upper[3];
};

static struct StubRequest request;
static struct StubReply reply;
static uint64_t signal_stack[4096];

// Any failure ends the stub, with the low byte of the call's number as its status.
static uint32_t call(uint32_t number, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  register uint32_t v0 __asm__("$2") = number;
  register uint32_t a0 __asm__("$4") = a;
  register uint32_t a1 __asm__("$5") = b;
  register uint32_t a2 __asm__("$6") = c;
  register uint32_t a3 __asm__("$7") = d;
  __asm__ volatile("addiu $sp, -32\n sw $0, 16($sp)\n sw $0, 20($sp)\n syscall\n addiu $sp, 32"
                   : "+r"(v0), "+r"(a3)
                   : "r"(a0), "r"(a1), "r"(a2)
                   : "$1", "$3", "$8", "$9", "$10", "$11", "$12", "$13", "$14", "$15", "$24", "$25",
                     "hi", "lo", "memory");
  if (a3 != 0) call(kExit, number, 0, 0, 0);
  return v0;
}

static void save_registers(const struct Context* context) {
  uint32_t* registers = reply.state.registers;
  reply.state.pc = context->pc;
  for (int i = 0; i < 32; ++i) registers[i] = context->gpr[i];
  for (int i = 0; i < 4; ++i) {
    registers[kLo + i] = i == 0 ? context->lo0 : context->upper[i - 1].lo;
    registers[kHi + i] = i == 0 ? context->hi0 : context->upper[i - 1].hi;
  }
  registers[kDspControl] = context->dspcontrol;
  __asm__ volatile("rdhwr %0, $29" : "=r"(registers[kUserLocal]));
}

static void load_registers(struct Context* context) {
  const uint32_t* registers = request.state.registers;
  context->pc = request.state.pc;
  for (int i = 0; i < 32; ++i) context->gpr[i] = registers[i];
  context->lo0 = registers[kLo];
  context->hi0 = registers[kHi];
  for (int i = 1; i < 4; ++i) {
    context->upper[i - 1].lo = registers[kLo + i];
    context->upper[i - 1].hi = registers[kHi + i];
  }
  context->dspcontrol = registers[kDspControl];
  call(kSetThreadArea, registers[kUserLocal], 0, 0, 0);
}

static void save_memory(void) {
  struct StubState* state = &reply.state;
  state->word_count = 0;
  for (uint32_t page = 0; page < request.page_count; ++page) {
    const uint32_t* words = (const uint32_t*)request.pages[page];
    for (const uint32_t* word = words; word != words + kPageBytes / 4; ++word) {
      if (*word == kFence || state->word_count++ >= kMostWords) continue;
      state->words[state->word_count - 1].address = (uint32_t)word;
      state->words[state->word_count - 1].value = *word;
    }
    call(kMunmap, request.pages[page], kPageBytes, 0, 0);
  }
}

static void load_memory(void) {
  enum { kReadWriteExecute = 7, kPrivateFixedAnonymous = 0x812 };
  for (uint32_t page = 0; page < request.page_count; ++page) {
    uint32_t* words = (uint32_t*)call(kMmap, request.pages[page], kPageBytes, kReadWriteExecute,
                                      kPrivateFixedAnonymous);
    for (int i = 0; i < kPageBytes / 4; ++i) words[i] = kFence;
  }
  for (uint32_t i = 0; i < request.state.word_count; ++i) {
    *(uint32_t*)request.state.words[i].address = request.state.words[i].value;
  }
  // To link to the stub's own memory is to drop the link.
  const uint32_t linked = request.linked != 0 ? request.linked : (uint32_t)&request;
  uint32_t unused;
  __asm__ volatile("ll %0, 0(%1)" : "=r"(unused) : "r"(linked) : "memory");
}

static void on_signal(uint32_t signal, const uint32_t* info, struct Context* context) {
  if (request.page_count != 0) {
    reply.signal = signal;
    reply.signal_code = info[1];
    save_registers(context);
    save_memory();
    call(kWrite, 1, (uint32_t)&reply, sizeof reply, 0);
  }
  if (call(kRead, 0, (uint32_t)&request, sizeof request, 0) != sizeof request) {
    call(kExit, 0, 0, 0, 0);
  }
  load_memory();
  load_registers(context);

  // A second of CPU time ends a case that QEMU takes for a loop.
  enum { kCpuTimer = 1 };
  static const uint32_t kOneSecond[4] = {0, 0, 1, 0};
  call(kSetitimer, kCpuTimer, (uint32_t)kOneSecond, 0, 0);

  // QEMU's own return path is unmapped. The frame starts six words before `info`.
  __asm__ volatile("move $sp, %0\n li $2, %1\n syscall" ::"r"(info - 6), "i"(kSigreturn)
                   : "memory");
}

static void start(void) {
  enum { kWithInfoOnOwnStack = 0x08000008, kMaskBytes = 16, kStubEnd = kStubBase + kStubBytes };
  static const uint32_t kSignals[] = {kSigIll, kSigTrap, kSigFpe, kSigBus, kSigSegv, kSigTimer};
  static const uint32_t kStack[3] = {(uint32_t)signal_stack, sizeof signal_stack};
  static const uint32_t kAction[6] = {kWithInfoOnOwnStack, (uint32_t)on_signal};
  call(kSigaltstack, (uint32_t)kStack, 0, 0, 0);
  for (uint32_t i = 0; i < sizeof kSignals / sizeof *kSignals; ++i) {
    call(kSigaction, kSignals[i], (uint32_t)kAction, 0, kMaskBytes);
  }
  // A case may want the addresses of the stack that QEMU made.
  call(kMunmap, kLowest, kStubBase - kLowest, 0, 0);
  call(kMunmap, kStubEnd, kHighest - kStubEnd, 0, 0);
  __builtin_trap();
}

void __start(void) {
  static uint64_t stack[256];
  __asm__ volatile("move $sp, %0\n jr %1" ::"r"(&stack[250]), "r"(start));
}
