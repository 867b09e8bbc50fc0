// The device that --on asks for: the model, a core, or the two in lockstep.
#pragma once

#include <optional>

#include "verif/cli/commands.hpp"
#include "verif/cores/core_device.hpp"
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
  [[nodiscard]] CoreDevice* core() { return core_ ? &*core_ : nullptr; }
  // Completes the waves and says how to open them, and says how many vectors were outside the
  // core's subset. Throws InputError if all of them were.
  void finish();

 private:
  // Ends a vector that leaves the core's subset with no verdict, as Ctrl-C does, and counts it.
  struct Sieve : DeviceWrapper {
    explicit Sieve(Device& inner) { wrap(inner); }
    void load(const Start& start) override;
    Halt run(std::uint64_t limit, const RetireSink& sink) override;

    std::uint64_t cases = 0;
    std::uint64_t outside = 0;
  };

  void finish_waves();

  std::string wave_;
  std::optional<ModelDevice> model_;
  std::optional<CoreDevice> core_;
  std::optional<Lockstep> lockstep_;
  std::optional<Sieve> sieve_;
  Device* device_;
};

}  // namespace assay::cli
