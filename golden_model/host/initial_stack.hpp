// The stack with which Linux starts a program: argc, argv, an empty environment, and auxv.
#pragma once

#include <span>
#include <string>

#include "golden_model/host/program.hpp"

namespace assay {

// The stack pointer is lower only if the arguments need more room than lies between these two.
inline constexpr Address kStackPointer = 0x7fff'0000;
inline constexpr Address kStackEnd = 0x8000'0000;
// That of a register stack lies above the memory stack, and grows away from it.
inline constexpr Address kBackingStore = kStackEnd;

// The stack pointer is the address of the result. Throws InputError if the arguments are too long.
Segment initial_stack(const Program& program, std::span<const std::string> arguments);

}  // namespace assay
