// Runs in qemu-mipsel and qemu-mips64el. Every case ends in a signal: its own trap, a fence of
// `break`, or a fetch from no page. The handler reports the signal's frame, and returns into the
// next case through it. The compiler uses no FPU register here, so those outlive the signal.
#include "judge_stub.h"

#ifdef __mips64
#define CALL(o32, n64) (5000 + (n64))
#else
#define CALL(o32, n64) (4000 + (o32))
#endif

enum {
  kExit = CALL(1, 58),
  kRead = CALL(3, 0),
  kWrite = CALL(4, 1),
  kSetrlimit = CALL(75, 155),
  kMunmap = CALL(91, 11),
  kSetitimer = CALL(104, 36),
  kPrctl = CALL(192, 153),
  kSigreturn = CALL(193, 211),
  kSigaction = CALL(194, 13),
  kSigaltstack = CALL(206, 129),
  kMmap = CALL(210, 9),
  kSetThreadArea = CALL(283, 242),
};

// ucontext_t as QEMU lays it out, as far as it is needed.
#ifdef __mips64
struct Context {
  uint64_t header[5], gpr[32], fpr[32], hi[4], lo[4], pc;
  uint32_t fpu[2], dspcontrol;
};
#else
struct Context {
  uint32_t header[6], unused[2];
  uint64_t pc, gpr[32], fpr[32];
  uint32_t fpu[4], dspcontrol;
  uint64_t hi0, lo0;
  struct {
    uint32_t hi, lo;
  } upper[3];
};
#endif

#define WITH_MSA(text) ".set push\n.set hardfloat\n.set msa\n" text "\n.set pop"
#define EACH_VECTOR(text)                                                                 \
  WITH_MSA(                                                                               \
      ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27," \
      "28,29,30,31\n" text "\n.endr")

static struct StubRequest request;
static struct StubReply reply;
static uint64_t signal_stack[4096];

// Any failure ends the stub, with the low byte of the call's number as its status.
static uintptr_t call(uintptr_t number, uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d) {
  register uintptr_t v0 __asm__("$2") = number;
  register uintptr_t a0 __asm__("$4") = a;
  register uintptr_t a1 __asm__("$5") = b;
  register uintptr_t a2 __asm__("$6") = c;
  register uintptr_t a3 __asm__("$7") = d;
  __asm__ volatile(
#ifdef __mips64
      "move $8, $0\n move $9, $0\n syscall"
#else
      "addiu $sp, -32\n sw $0, 16($sp)\n sw $0, 20($sp)\n syscall\n addiu $sp, 32"
#endif
      : "+r"(v0), "+r"(a3)
      : "r"(a0), "r"(a1), "r"(a2)
      : "$1", "$3", "$8", "$9", "$10", "$11", "$12", "$13", "$14", "$15", "$24", "$25", "hi", "lo",
        "memory");
  if (a3 != 0) call(kExit, number, 0, 0, 0);
  return v0;
}

static void save_registers(const struct Context* context) {
  uint64_t* registers = reply.state.registers;
  reply.state.pc = (uintptr_t)context->pc;
  for (int i = 0; i < 32; ++i) registers[i] = context->gpr[i];
  for (int i = 0; i < 4; ++i) {
#ifdef __mips64
    registers[kLo + i] = context->lo[i];
    registers[kHi + i] = context->hi[i];
#else
    registers[kLo + i] = i == 0 ? context->lo0 : context->upper[i - 1].lo;
    registers[kHi + i] = i == 0 ? context->hi0 : context->upper[i - 1].hi;
#endif
  }
  registers[kDspControl] = context->dspcontrol;
  uintptr_t userlocal;
  __asm__ volatile("rdhwr %0, $29" : "=r"(userlocal));
  registers[kUserLocal] = userlocal;
}

static void load_registers(struct Context* context) {
  const uint64_t* registers = request.state.registers;
  context->pc = request.state.pc;
  for (int i = 0; i < 32; ++i) context->gpr[i] = registers[i];
  for (int i = 0; i < 4; ++i) {
#ifdef __mips64
    context->lo[i] = registers[kLo + i];
    context->hi[i] = registers[kHi + i];
#else
    if (i == 0) context->lo0 = registers[kLo];
    if (i == 0) context->hi0 = registers[kHi];
    if (i != 0) context->upper[i - 1].lo = registers[kLo + i];
    if (i != 0) context->upper[i - 1].hi = registers[kHi + i];
#endif
  }
  context->dspcontrol = registers[kDspControl];
  call(kSetThreadArea, registers[kUserLocal], 0, 0, 0);
}

// A change of mode moves words between the low halves of the registers, but the frame has those.
static void set_fr(uintptr_t fr) {
  enum { kSetFpMode = 45 };
  call(kPrctl, kSetFpMode, fr, 0, 0);
}

static void save_vectors(const struct Context* context) {
  uint32_t fcsr, msacsr;
  set_fr(1);
  __asm__ volatile(WITH_MSA("cfc1 %0, $31\n cfcmsa %1, $1") : "=r"(fcsr), "=r"(msacsr));
  __asm__ volatile(EACH_VECTOR("st.d $w\\n, \\n * 16(%0)")::"r"(reply.state.vectors) : "memory");
  for (int i = 0; i < 32; ++i) reply.state.vectors[i][0] = context->fpr[i];
  reply.state.registers[kFcsr] = fcsr;
  reply.state.registers[kMsacsr] = msacsr;
}

static void load_vectors(struct Context* context) {
  const uint32_t fcsr = request.state.registers[kFcsr], msacsr = request.state.registers[kMsacsr];
  set_fr(1);
  __asm__ volatile(WITH_MSA("ctc1 %0, $31\n ctcmsa $1, %1")::"r"(fcsr), "r"(msacsr));
  __asm__ volatile(EACH_VECTOR("ld.d $w\\n, \\n * 16(%0)")::"r"(request.state.vectors) : "memory");
  for (int i = 0; i < 32; ++i) context->fpr[i] = request.state.vectors[i][0];
  set_fr(request.state.registers[kFr]);
}

static void save_memory(void) {
  struct StubState* state = &reply.state;
  state->word_count = 0;
  for (uint32_t page = 0; page < request.page_count; ++page) {
    const uint32_t* words = (const uint32_t*)(uintptr_t)request.pages[page];
    for (const uint32_t* word = words; word != words + kPageBytes / 4; ++word) {
      if (*word == kFence || state->word_count++ >= kMostWords) continue;
      state->words[state->word_count - 1].address = (uintptr_t)word;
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
    *(uint32_t*)(uintptr_t)request.state.words[i].address = request.state.words[i].value;
  }
  // To link to the stub's own memory is to drop the link.
  const uintptr_t linked = request.linked != 0 ? request.linked : (uintptr_t)&request;
  uintptr_t unused;
  __asm__ volatile("ll %0, 0(%1)" : "=r"(unused) : "r"(linked) : "memory");
#ifdef __mips64
  if (request.linked_bytes == 8) {
    __asm__ volatile("lld %0, 0(%1)" : "=r"(unused) : "r"(linked) : "memory");
  }
#endif
}

static void on_signal(uint32_t signal, const uint32_t* info, struct Context* context) {
  if (request.page_count != 0) {
    reply.signal = signal;
    reply.signal_code = info[1];
    save_registers(context);
    if (request.has_msa) save_vectors(context);
    save_memory();
    call(kWrite, 1, (uintptr_t)&reply, sizeof reply, 0);
  }
  if (call(kRead, 0, (uintptr_t)&request, sizeof request, 0) != sizeof request) {
    call(kExit, 0, 0, 0, 0);
  }
  load_memory();
  load_registers(context);
  if (request.has_msa) load_vectors(context);

  // A second of CPU time ends a case that QEMU takes for a loop.
  enum { kCpuTimer = 1 };
  static const uintptr_t kOneSecond[4] = {0, 0, 1, 0};
  call(kSetitimer, kCpuTimer, (uintptr_t)kOneSecond, 0, 0);

  // QEMU's own return path is unmapped. The frame starts six words before `info`.
  __asm__ volatile("move $sp, %0\n li $2, %1\n syscall" ::"r"(info - 6), "i"(kSigreturn)
                   : "memory");
}

static void start(void) {
  enum { kWithInfoOnOwnStack = 0x08000008, kMaskBytes = 16, kStubEnd = kStubBase + kStubBytes };
  enum { kCoreFileLimit = 4 };
  static const uint32_t kSignals[] = {kSigIll, kSigTrap, kSigFpe, kSigBus, kSigSegv, kSigTimer};
  static const uintptr_t kStack[3] = {(uintptr_t)signal_stack, sizeof signal_stack};
  static const uintptr_t kAction[6] = {kWithInfoOnOwnStack, (uintptr_t)on_signal};
  static const uintptr_t kNothing[2] = {0, 0};
  call(kSetrlimit, kCoreFileLimit, (uintptr_t)kNothing, 0, 0);
  call(kSigaltstack, (uintptr_t)kStack, 0, 0, 0);
  for (uint32_t i = 0; i < sizeof kSignals / sizeof *kSignals; ++i) {
    call(kSigaction, kSignals[i], (uintptr_t)kAction, 0, kMaskBytes);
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
