// The integer operations that all bodies reduce to, and the one statement of what they compute.
#pragma once

#include <cstdint>

#include "golden_model/model/basics.hpp"

namespace assay {

enum class Op : std::uint8_t {
  // Leaves of a symbolic value.
  kConstant,
  kWord,    // The instruction's bits.
  kPc,      // Its address.
  kNextPc,  // The address after it.
  kRead,    // The register word at slot a.
  kLoad,    // The b bytes at address a.

  kAdd,
  kSubtract,
  kMultiply,
  kDivide,  // Toward zero. This and the remainder give 0 for a divisor of 0.
  kRemainder,
  kAnd,
  kOr,
  kXor,
  kShiftLeft,  // By the low 7 bits of b, as is the next.
  kShiftRight,
  kEqual,
  kLess,
  kExtract,     // c bits of a from bit b, unsigned.
  kSignExtend,  // The low b bits of a, signed.
  kPopcount,    // Of the low b bits of a, up to 64.
  kPick,        // b if a is not zero, else c.
};

// Arithmetic wraps at 128 bits. The symbolic build refuses a body whose result that could change.
[[gnu::always_inline]] constexpr Wide compute(Op op, Wide a, Wide b, Wide c = 0) {
  const auto bits_a = static_cast<Word>(a);
  const auto bits_b = static_cast<Word>(b);
  switch (op) {
    case Op::kAdd: return static_cast<Wide>(bits_a + bits_b);
    case Op::kSubtract: return static_cast<Wide>(bits_a - bits_b);
    case Op::kMultiply: return static_cast<Wide>(bits_a * bits_b);
    case Op::kDivide: return b == 0 ? 0 : a / b;
    case Op::kRemainder: return b == 0 ? 0 : a % b;
    case Op::kAnd: return a & b;
    case Op::kOr: return a | b;
    case Op::kXor: return a ^ b;
    case Op::kShiftLeft: return static_cast<Wide>(bits_a << (b & 127));
    case Op::kShiftRight: return a >> (b & 127);
    case Op::kEqual: return a == b ? 1 : 0;
    case Op::kLess: return a < b ? 1 : 0;
    case Op::kExtract: return static_cast<Wide>((bits_a >> b) & ((Word{1} << c) - 1));
    case Op::kSignExtend: return static_cast<Wide>(bits_a << (128 - b)) >> (128 - b);
    case Op::kPopcount:
      return __builtin_popcountll(static_cast<std::uint64_t>(a) & low_bits(static_cast<int>(b)));
    case Op::kPick: return a != 0 ? b : c;
    default: return 0;
  }
}

}  // namespace assay
