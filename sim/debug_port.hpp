// What every host of the debug port needs. docs/ports.md gives its codes and rules.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <utility>

#include "sim/device.hpp"

namespace assay {

enum class DebugOp : std::uint8_t { kRead, kWrite, kHalt, kResume, kStep };

enum class ControlRegister : std::uint16_t { kPc = 0x3f0, kRangeBase, kRangeSize, kCause };

inline std::uint16_t control_address(ControlRegister reg, int word) {
  return static_cast<std::uint16_t>((word << Isa::kNumberBits) | static_cast<int>(reg));
}

template <class... Arguments>
[[noreturn]] void broken_rule(fmt::format_string<Arguments...> rule, Arguments&&... arguments) {
  throw CoreError(CoreError::Kind::kProtocol,
                  fmt::format(rule, std::forward<Arguments>(arguments)...));
}

}  // namespace assay
