// Why a test failed, as data and as text for a person.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "golden_model/model/instruction.hpp"

namespace assay {

struct Difference {
  enum class In : std::uint8_t {
    kPc,
    kInstruction,
    kTrap,
    kRegister,
    kAbsentRegister,
    kMemory,
    kNextPc,
    kSpillAddress,
    kSpill
  };

  In in;
  Address where = 0;  // A slot, a port address of an absent register, or an address in memory.
  std::uint64_t model = 0;
  std::uint64_t rtl = 0;
  bool rtl_wrote = true;
  bool model_wrote = true;
};

struct Failure {
  enum class Kind : std::uint8_t {
    kMismatch,     // A commit differs from the model's.
    kHiddenState,  // Every commit agrees, but the state does not.
    kAssertion,
    kHang,
    kProtocol,
    kWrongResult,  // The final state is not the one that a vector gives.
    kGuest,        // The program itself failed.
    kLimit,
    kInterrupted
  };

  Kind kind;
  std::string headline;
  std::string detail;                        // Indented lines, each with its line end.
  std::uint64_t agreed = 0;                  // Commits that passed before it.
  const Instruction* instruction = nullptr;  // Of a mismatch, unless the word is illegal.
  std::vector<Difference> differences;

  [[nodiscard]] std::string text() const { return headline + "\n" + detail; }
  [[nodiscard]] bool blames_core() const { return kind <= Kind::kProtocol; }
};

struct CheckFailed : std::exception {
  explicit CheckFailed(Failure why) : failure(std::move(why)) {}
  [[nodiscard]] const char* what() const noexcept override { return failure.headline.c_str(); }

  Failure failure;
};

}  // namespace assay
