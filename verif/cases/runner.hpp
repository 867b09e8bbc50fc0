// Runs a case on a device, and judges it.
#pragma once

#include <cstdint>
#include <optional>

#include "verif/cases/case.hpp"
#include "verif/lockstep/failure.hpp"

namespace assay {

struct RunOptions {
  static constexpr std::uint64_t kDefaultLimit = 100'000'000;

  std::uint64_t limit = kDefaultLimit;  // Of commits.
  Console* console = nullptr;           // Without one, a program reads and prints nothing.
  RetireSink sink;
};

struct Outcome {
  std::uint64_t retired = 0;
  std::optional<Failure> failure;
};

// Unless a commit fails first, this reads the whole state at the end, which a Lockstep compares.
Outcome run_case(Device& device, const Case& test, const RunOptions& options = {});

}  // namespace assay
