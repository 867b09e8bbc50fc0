// The device that --on asks for: the model, a core, or the two in lockstep.
#pragma once

#include <optional>

#include "sim/simulated_core.hpp"
#include "verif/cli/commands.hpp"
#include "verif/lockstep/lockstep.hpp"

namespace assay::cli {

// Throws InputError for options that cannot go together.
void check_side_options(const SideOptions& options);
// Throws InputError rather than let `output` replace `input`.
void require_different_files(const std::string& input, const std::string& output);

class Sides {
 public:
  Sides(const Isa& isa, const SideOptions& options, OnForbidden on_forbidden);

  [[nodiscard]] Device& device() { return *device_; }
  // Null on the model.
  [[nodiscard]] SimulatedCore* core() { return core_ ? &*core_ : nullptr; }
  // Completes the waves, and says how to open them.
  void finish();

 private:
  std::string wave_;
  std::optional<ModelDevice> model_;
  std::optional<SimulatedCore> core_;
  std::optional<Lockstep> lockstep_;
  Device* device_;
};

}  // namespace assay::cli
