// Takes a board from a silent wire to one instruction. Each step relies only on those before it.
#pragma once

#include <functional>
#include <string>

#include "sim/board/bridge.hpp"
#include "sim/board/serial_port.hpp"
#include "verif/cores/subset.hpp"

namespace assay {

struct StepResult {
  std::string_view step;
  bool passed = false;
  std::string finding;
  std::string detail;  // Indented lines, each with its line end. The last say what to look at.
};

struct BringUpOptions {
  Seconds timeout{};
  const Isa* isa = nullptr;  // If it is given, the board must have it.
  std::function<void(const StepResult&)> show;
};

// Connects the bridge, which is on that port. Returns what the board's core has of its ISA, or null
// if a step failed.
const Subset* bring_up(SerialPort& port, Bridge& bridge, const BringUpOptions& options);

}  // namespace assay
