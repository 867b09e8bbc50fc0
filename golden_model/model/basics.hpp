// The vocabulary of the whole model: wide integers, traps and errors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace assay {

// The bytes of an instruction or packet, the first in bits 7:0.
using Word = unsigned __int128;
// What a body computes with.
using Wide = __int128;
using Address = std::uint64_t;

// The low `count` bits, for a count of up to 64.
constexpr std::uint64_t low_bits(int count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// The values are the codes of the retire port.
enum class Trap : std::uint8_t {
  kNone,
  kIllegal,
  kOverflow,
  kAddress,
  kBreak,
  kTrap,
  kFp,
  kSyscall,
  kExit
};

inline constexpr std::array<std::string_view, 9> kTrapNames{
    "none", "illegal", "overflow", "address", "break", "trap", "fp", "syscall", "exit"};

constexpr std::string_view trap_name(Trap trap) {
  const auto code = static_cast<std::size_t>(trap);
  return code < kTrapNames.size() ? kTrapNames[code] : "an undefined code";
}

constexpr std::optional<Trap> find_trap(std::string_view name) {
  for (std::size_t code = 0; code < kTrapNames.size(); ++code) {
    if (kTrapNames[code] == name) return static_cast<Trap>(code);
  }
  return std::nullopt;
}

// A fault changes nothing and leaves the pc at its instruction. Other traps complete it.
constexpr bool is_fault(Trap trap) { return trap != Trap::kNone && trap < Trap::kSyscall; }

// A file or an option that cannot be used. The command exits with 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A guest that cannot go on: it passed a limit or did something forbidden. The command exits
// with 1.
struct GuestError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace assay
