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

  // Solvers know nothing of these but the range of the result.
  kOperands,  // No value: it holds a, b and c for the next.
  kFloat,     // fp::call of operation a in mode b on the operands c.
};

// Arithmetic wraps at 128 bits. The symbolic build refuses a body whose result that could change.
// Bodies inline this thousands of times, so the operation is chosen before the optimiser runs.
template <Op Which>
[[gnu::always_inline]] constexpr Wide compute(Wide a, Wide b, [[maybe_unused]] Wide c = 0) {
  if constexpr (Which == Op::kAdd) return static_cast<Wide>(Word(a) + Word(b));
  if constexpr (Which == Op::kSubtract) return static_cast<Wide>(Word(a) - Word(b));
  if constexpr (Which == Op::kMultiply) return static_cast<Wide>(Word(a) * Word(b));
  if constexpr (Which == Op::kDivide) return b == 0 ? 0 : a / b;
  if constexpr (Which == Op::kRemainder) return b == 0 ? 0 : a % b;
  if constexpr (Which == Op::kAnd) return a & b;
  if constexpr (Which == Op::kOr) return a | b;
  if constexpr (Which == Op::kXor) return a ^ b;
  if constexpr (Which == Op::kShiftLeft) return static_cast<Wide>(Word(a) << (b & 127));
  if constexpr (Which == Op::kShiftRight) return a >> (b & 127);
  if constexpr (Which == Op::kEqual) return static_cast<Wide>(a == b);
  if constexpr (Which == Op::kLess) return static_cast<Wide>(a < b);
  if constexpr (Which == Op::kExtract) {
    return static_cast<Wide>((Word(a) >> b) & ((Word{1} << c) - 1));
  }
  if constexpr (Which == Op::kSignExtend) {
    return static_cast<Wide>(Word(a) << (128 - b)) >> (128 - b);
  }
  if constexpr (Which == Op::kPopcount) {
    return __builtin_popcountll(static_cast<std::uint64_t>(a) & low_bits(static_cast<int>(b)));
  }
  if constexpr (Which == Op::kPick) return a != 0 ? b : c;
}

constexpr Wide compute(Op op, Wide a, Wide b, Wide c = 0) {
  switch (op) {
    case Op::kAdd: return compute<Op::kAdd>(a, b);
    case Op::kSubtract: return compute<Op::kSubtract>(a, b);
    case Op::kMultiply: return compute<Op::kMultiply>(a, b);
    case Op::kDivide: return compute<Op::kDivide>(a, b);
    case Op::kRemainder: return compute<Op::kRemainder>(a, b);
    case Op::kAnd: return compute<Op::kAnd>(a, b);
    case Op::kOr: return compute<Op::kOr>(a, b);
    case Op::kXor: return compute<Op::kXor>(a, b);
    case Op::kShiftLeft: return compute<Op::kShiftLeft>(a, b);
    case Op::kShiftRight: return compute<Op::kShiftRight>(a, b);
    case Op::kEqual: return compute<Op::kEqual>(a, b);
    case Op::kLess: return compute<Op::kLess>(a, b);
    case Op::kExtract: return compute<Op::kExtract>(a, b, c);
    case Op::kSignExtend: return compute<Op::kSignExtend>(a, b);
    case Op::kPopcount: return compute<Op::kPopcount>(a, b);
    case Op::kPick: return compute<Op::kPick>(a, b, c);
    default: return 0;
  }
}

}  // namespace assay
