// Everything that assay runs is a case: a test vector, a repro, a random test or a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/device.hpp"

namespace assay {

struct Expected {
  std::vector<std::uint32_t> registers;  // By slot, as is the next.
  std::vector<std::uint32_t> ignored;
  std::optional<Address> pc;
  std::vector<Segment> memory;  // Over the initial memory.
  Trap trap = Trap::kNone;
};

enum class OnTrap : std::uint8_t {
  kEnd,
  kResume,  // The host steps over a fault, and does nothing about other traps.
  kServe,   // As an operating system would: it serves system calls, and a fault is a failure.
};

struct Case {
  std::string name;
  std::string op;  // The instruction under test, if there is just one.
  const Isa* isa = nullptr;
  // Except in a program, the first segment is the code at the pc.
  Start start;
  OnTrap on_trap = OnTrap::kEnd;
  // Of a program: the address past its last instruction, if to get there is a normal end.
  std::optional<Address> end_of_code;
  Extent image;  // Of a program: its heap begins above this.
  // For code that spins without changing anything: it ends after this many commits or a few more.
  std::optional<std::uint64_t> commits;
  std::optional<Expected> expected;
};

// Registers start at their defaults, apart from the stack pointer and the program's settings.
// `name` is argv[0], and `arguments` are the rest.
Case program_case(const std::string& name, Program program,
                  std::vector<std::string> arguments = {});

}  // namespace assay
