// The context of the body that is running on this thread. It is ambient so that bodies and their
// helpers can name registers as a manual does.
#pragma once

#include <cstdint>

#include "golden_model/model/effects.hpp"
#include "golden_model/model/memory.hpp"

namespace assay {

class ParallelRun;

struct Execution {
  const std::uint32_t* state = nullptr;
  const Memory* memory = nullptr;
  Effects* effects = nullptr;
  Address address_mask = 0;
  Address pc = 0;
  int packet_bytes = 0;

  // The probed build alone uses these.
  Observation* observation = nullptr;
  const Instruction* instruction = nullptr;
  int next_bin = 0;
  bool active = true;  // False inside an arm that is not taken.

  // Only in a parallel packet. model/parallel_run.cpp has the functions.
  ParallelRun* parallel = nullptr;
  bool has_jumped = false;
  std::size_t earlier_writes = 0;  // Of the parts before the running one, as is the next.
  std::size_t earlier_stores = 0;

  void begin_probes(const Instruction& running) {
    instruction = &running;
    next_bin = 0;
  }
  [[nodiscard]] std::uint32_t newest_word(int slot) const;
  void forward_word(int slot, std::uint32_t value) const;
  [[nodiscard]] std::uint64_t after_earlier_stores(Address address, int bytes,
                                                   std::uint64_t value) const;
};

inline constinit thread_local Execution current_execution
    __attribute__((tls_model("initial-exec")));

}  // namespace assay
