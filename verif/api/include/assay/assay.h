/* The C API of assay: the golden model, the stimulus generator and the lockstep checker.
 *
 * - A call that can fail returns a status, and leaves the reason in assay_last_error().
 * - Handles share nothing. Threads may use different ones at once, and may read the same test.
 * - A struct that begins with `size` may grow. Zero it, and set that to its sizeof.
 * - A pointer that the library returns lasts until the next call on the same handle.
 *
 * A word address is that of the retire and debug ports: {word[5:0], number[9:0]}.
 */
#ifndef ASSAY_ASSAY_H
#define ASSAY_ASSAY_H

/* NOLINTBEGIN(readability-identifier-naming,modernize-deprecated-headers) */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum assay_status {
  ASSAY_OK = 0,
  ASSAY_CHECK_FAILED = 1,   /* The core is at fault. The error is the checker's report. */
  ASSAY_BAD_INPUT = 2,      /* An argument or a file cannot be used. */
  ASSAY_PROGRAM_FAILED = 3, /* It faulted, exited with an error or did something forbidden. */
  ASSAY_INTERNAL_ERROR = 4  /* Such as running out of memory. */
} assay_status;

/* The codes of the retire port. */
enum {
  ASSAY_TRAP_NONE = 0,
  ASSAY_TRAP_ILLEGAL = 1,
  ASSAY_TRAP_OVERFLOW = 2,
  ASSAY_TRAP_ADDRESS = 3,
  ASSAY_TRAP_BREAK = 4,
  ASSAY_TRAP_TRAP = 5,
  ASSAY_TRAP_FP = 6,
  ASSAY_TRAP_SYSCALL = 7,
  ASSAY_TRAP_EXIT = 8
};

/* Add ASSAY_NEXT_WORD to the address of a word for the 32 bits above it. */
enum {
  ASSAY_WORD_PC = 0x3f0,
  ASSAY_WORD_RANGE_BASE = 0x3f1,
  ASSAY_WORD_RANGE_SIZE = 0x3f2,
  ASSAY_NEXT_WORD = 0x400
};

typedef struct assay_test assay_test;
typedef struct assay_generator assay_generator;
typedef struct assay_model assay_model;
typedef struct assay_checker assay_checker;

const char* assay_version(void);
/* Why this thread's last failed call failed. It lasts until the next one. */
const char* assay_last_error(void);

/* Instruction sets. The names in these structs last for ever.
 *
 * Any `isa` may also name a subset, such as mips32-small. That has fewer registers and instructions
 * to list, to generate and to request of a bench, and shares its tests with the whole ISA. */

typedef struct assay_isa_info {
  uint32_t size;
  uint32_t address_bits;
  uint32_t longest_instruction; /* In bytes. */
  uint32_t registers;
  uint32_t instructions;
  const char* name;
} assay_isa_info;

typedef struct assay_register_info {
  uint32_t size;
  uint32_t number; /* The address of its lowest word. */
  uint32_t bits;
  uint32_t internal; /* The retire port does not report it. */
  const char* name;
} assay_register_info;

typedef struct assay_instruction_info {
  uint32_t size;
  const char* name;
  const char* unit;
} assay_instruction_info;

/* The instruction sets of this library, and then NULL. */
const char* assay_isa_name(size_t index);
assay_status assay_isa_describe(const char* isa, assay_isa_info* info);
assay_status assay_isa_register(const char* isa, size_t index, assay_register_info* info);
assay_status assay_isa_find_register(const char* isa, const char* name, assay_register_info* info);
assay_status assay_isa_instruction(const char* isa, size_t index, assay_instruction_info* info);
/* The instruction, packet or bundle that `bytes` begin with. The text lasts until this thread
 * disassembles again. `length` may be NULL. */
assay_status assay_disassemble(const char* isa, const uint8_t* bytes, size_t count,
                               const char** text, size_t* length);

/* Tests: a starting state, code, and what the host does about traps. */

/* An ELF file, for which `isa` may be NULL or empty; assembly (*.s); or a raw image. */
assay_status assay_test_from_file(const char* path, const char* isa, assay_test** test);
/* The program's standard input. */
assay_status assay_test_set_input(assay_test* test, const uint8_t* bytes, size_t count);
const char* assay_test_name(const assay_test* test);
const char* assay_test_isa(const assay_test* test);
/* Writes a generated test as a vector file, for `assay check`. */
assay_status assay_test_save(const assay_test* test, const char* path);
void assay_test_free(assay_test* test);

/* `instructions` holds names, patterns such as mul* and units such as unit:alu, between commas or
 * spaces. NULL or empty is the whole ISA, and illegal words too. */
assay_status assay_generator_new(const char* isa, uint64_t seed, const char* instructions,
                                 assay_generator** generator);
/* One instruction, with its delay slot if it has one. The instructions take turns. */
assay_status assay_generator_single(assay_generator* generator, assay_test** test);
/* A random program that commits about `length` instructions. A very long one may run out of room
 * for its code, and end sooner. */
assay_status assay_generator_program(assay_generator* generator, uint64_t length,
                                     assay_test** test);
void assay_generator_free(assay_generator* generator);

/* What one instruction or packet does. */

typedef struct assay_write {
  uint32_t address;
  uint32_t value;       /* The whole word after the write. */
  uint32_t unspecified; /* From the model: bits in which a correct core may differ. */
} assay_write;

typedef struct assay_access {
  uint64_t address;
  uint64_t value; /* The first byte is in bits 7:0. */
  uint32_t bytes; /* 1 to 8. */
} assay_access;

typedef struct assay_commit {
  uint32_t size;
  uint32_t trap;
  uint64_t pc;
  uint64_t next_pc;
  uint8_t bits[16];
  const assay_write* writes;
  size_t write_count;
  const assay_access* stores;
  size_t store_count;
  /* The model gives these, and the checker does not read them. */
  const assay_access* loads;
  size_t load_count;
  size_t length; /* In bytes. */
} assay_commit;

/* The model. A new one has default registers, a pc of 0 and a memory of zeros. */

typedef struct assay_progress {
  uint32_t size;
  uint32_t ended;      /* The test that was loaded is over. */
  uint64_t commits;    /* Since it was loaded. */
  int32_t exit_status; /* -1 unless the program has exited. */
} assay_progress;

assay_status assay_model_new(const char* isa, assay_model** model);
/* Copies a test in. From then on the model serves each trap as it commits it. */
assay_status assay_model_load(assay_model* model, const assay_test* test);
/* Words of registers and of the pc. A write drops the bits that do not exist. */
assay_status assay_model_read_word(assay_model* model, uint32_t address, uint32_t* value);
assay_status assay_model_write_word(assay_model* model, uint32_t address, uint32_t value);
assay_status assay_model_read_memory(assay_model* model, uint64_t address, uint8_t* bytes,
                                     size_t count);
assay_status assay_model_write_memory(assay_model* model, uint64_t address, const uint8_t* bytes,
                                      size_t count);
/* What the next step would do. It changes nothing. */
assay_status assay_model_peek(assay_model* model, assay_commit* commit);
/* The pc of what follows the next instruction, packet or slot in memory. */
assay_status assay_model_successor(assay_model* model, uint64_t* pc);
/* `commit` may be NULL. */
assay_status assay_model_step(assay_model* model, assay_commit* commit);
/* Runs the test to its end, and judges it. To need more than `limit` steps is a failure. */
assay_status assay_model_run(assay_model* model, uint64_t limit);
assay_status assay_model_progress(assay_model* model, assay_progress* progress);
/* Takes what the program has written to stream 1 or 2 since it was last taken. */
assay_status assay_model_take_output(assay_model* model, int stream, const uint8_t** bytes,
                                     size_t* count);
void assay_model_free(assay_model* model);

/* The checker. It steps a model of its own with each commit of a core. */

enum {
  ASSAY_REQUEST_DONE = 0,         /* The test is over, and it passed. */
  ASSAY_REQUEST_WRITE_WORD = 1,   /* Write `value` to the core's word at `address`. */
  ASSAY_REQUEST_WRITE_MEMORY = 2, /* Write `count` `bytes` at `address`. */
  ASSAY_REQUEST_RESUME = 3,       /* Resume the core, and check its commits until it halts. */
  ASSAY_REQUEST_CHECK_WORD = 4,   /* Read that word for assay_checker_check_word(). */
  ASSAY_REQUEST_CHECK_MEMORY = 5  /* Read `count` bytes for assay_checker_check_memory(). */
};

/* One thing that a bench must do to a halted core or its memory. */
typedef struct assay_request {
  uint32_t size;
  uint32_t kind;
  uint64_t address;
  uint32_t value;
  const uint8_t* bytes;
  size_t count; /* The bytes lie within one aligned block of 64. */
} assay_request;

assay_status assay_checker_new(const char* isa, assay_checker** checker);
/* The checker owns it. Whatever a bench does to the core unasked, it must do to this too. */
assay_model* assay_checker_model(assay_checker* checker);
/* Begins a test, and forgets earlier failures. */
assay_status assay_checker_load(assay_checker* checker, const assay_test* test);
/* Requests load the test, run it, serve its traps and read back its final state. A bench that does
 * those things in its own way need not ask. */
assay_status assay_checker_next_request(assay_checker* checker, assay_request* request);
/* Parts of a beat, which count towards the next commit. */
assay_status assay_checker_add_write(assay_checker* checker, uint32_t address, uint32_t value);
assay_status assay_checker_add_store(assay_checker* checker, uint64_t address, uint64_t value,
                                     uint32_t bytes);
/* A store of a beat with retire_spill_o set: a spill of the register stack, or the next piece of
 * one. */
assay_status assay_checker_add_spill(assay_checker* checker, uint64_t address, uint64_t value,
                                     uint32_t bytes);
/* If this fails, the model stays before the instruction. */
assay_status assay_checker_commit(assay_checker* checker, const assay_commit* commit);
/* Compare the state of a halted core, which finds what its retire port hid. */
assay_status assay_checker_check_word(assay_checker* checker, uint32_t address, uint32_t value);
assay_status assay_checker_check_memory(assay_checker* checker, uint64_t address,
                                        const uint8_t* bytes, size_t count);
/* Fails the test for a reason of the bench's, such as a hang. The report adds the last commits. */
assay_status assay_checker_fail(assay_checker* checker, const char* reason);
/* The verdict. It fails if any check did, if nothing was committed, if a test that was loaded has
 * not ended, or if its program failed. */
assay_status assay_checker_finish(assay_checker* checker);
void assay_checker_free(assay_checker* checker);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(readability-identifier-naming,modernize-deprecated-headers) */

#endif
