// What an ISA's definitions say about its programs. isa/assay.td describes each field.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace assay {

struct Field;

struct NumberedCall {
  std::uint64_t number;
  std::string_view name;
};

struct StatLayout {
  int bytes = 0;
  int mode = 0;
  int block_size = 0;
};

// Registers are given by number, or as -1.
struct SystemCalls {
  int number = -1;
  std::span<const int> arguments;
  int stack_arguments = -1;
  int result = -1;
  int failed = -1;
  int thread_pointer = -1;
  std::span<const NumberedCall> served;
  int no_such_call = 0;
  int page_bytes = 4096;
  int map_anonymous = 0;
  StatLayout stat;
  int failed_value = 1;
  const Field* argument_shift = nullptr;
};

struct ForeignElf {
  std::uint32_t mask;
  std::uint32_t value;
  std::string_view reason;
};

struct ElfTest {
  std::uint32_t segment_type;
  std::uint32_t offset;
  std::uint32_t mask;
  std::span<const std::uint32_t> values;
};

struct ElfRule {
  std::span<const ElfTest> when;
  std::string_view warning;
  int set_register;
  std::uint32_t value;
};

struct Abi {
  std::span<const ForeignElf> foreign_elf;
  std::span<const ElfRule> elf_rules;
  SystemCalls calls;
  int stack_scratch = 0;
  std::string_view binutils;
};

}  // namespace assay
