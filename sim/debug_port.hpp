// The codes of the debug port, as in docs/ports.md.
#pragma once

#include <cstdint>

namespace assay {

enum class DebugOp : std::uint8_t { kRead, kWrite, kHalt, kResume, kStep };

enum class ControlRegister : std::uint16_t { kPc = 0x3f0, kRangeBase, kRangeSize, kCause };

}  // namespace assay
