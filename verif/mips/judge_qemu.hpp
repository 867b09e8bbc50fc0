// What the parts of the MIPS judge share.
#pragma once

#include <algorithm>
#include <memory>

#include "verif/crosscheck/judge.hpp"

namespace assay::mips {

// Runs cases in QEMU's user mode, inside the program judge_stub.c.
std::unique_ptr<Emulator> make_qemu(const Isa& isa);
std::vector<KnownFault<ResultDispute>> qemu_faults();

constexpr std::uint32_t field(Word word, int msb, int lsb) {
  return static_cast<std::uint32_t>((word >> lsb) & low_bits(msb - lsb + 1));
}

constexpr std::uint32_t mask(int msb, int lsb) {
  return static_cast<std::uint32_t>(low_bits(msb - lsb + 1) << lsb);
}

inline bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) != 0;
}

// Null if it has none.
inline const Operand* find_operand(const Instruction& instruction, std::string_view name) {
  const auto found = std::ranges::find(instruction.operands, name, &Operand::name);
  return found != instruction.operands.end() ? &*found : nullptr;
}

// Up to 64 bits of the register with this number.
inline std::uint64_t value_of(const Isa& isa, const std::vector<std::uint32_t>& state, int number) {
  const Register& reg = isa.register_numbered(number);
  return state[reg.slot] | (reg.words() > 1 ? std::uint64_t{state[reg.slot + 1]} << 32 : 0);
}

}  // namespace assay::mips
