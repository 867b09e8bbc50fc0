#include "verif/cli/sides.hpp"

#include <fmt/format.h>

namespace assay::cli {
namespace {

WaveOptions wave_options(const SideOptions& options) {
  WaveOptions waves{.path = options.wave};
  const std::string_view window = options.wave_window;
  if (window.empty()) return waves;
  const std::size_t colon = window.find(':');
  if (colon != std::string_view::npos) {
    const auto first = window.substr(0, colon);
    const auto last = window.substr(colon + 1);
    if (!first.empty()) waves.first = parse_number("--wave-window", first);
    if (!last.empty()) waves.last = parse_number("--wave-window", last);
    if (waves.first <= waves.last && waves.last != 0) return waves;
  }
  throw InputError("--wave-window takes FIRST:LAST, two counts of instructions that rise from 1");
}

}  // namespace

void check_side_options(const SideOptions& options) {
  if (options.on == "model" && !options.wave.empty()) {
    throw InputError("--wave records the RTL, so it cannot go with --on model");
  }
  if (!options.wave.empty()) check_wave_path(wave_options(options).path);
}

void require_different_files(const std::string& input, const std::string& output) {
  std::error_code missing;
  if (std::filesystem::equivalent(input, output, missing)) {
    throw InputError(output + ": this is an input too, and would be overwritten");
  }
}

Sides::Sides(const Isa& isa, const SideOptions& options, OnForbidden on_forbidden)
    : wave_(options.wave) {
  if (options.on == "model") {
    device_ = &model_.emplace(isa, on_forbidden);
    return;
  }
  SimulationOptions simulation{.hang_limit = options.limits.stall};
  if (!wave_.empty()) simulation.waves = wave_options(options);
  device_ = &core_.emplace(find_core(&isa, options.core), simulation);
  if (options.on == "both") device_ = &lockstep_.emplace(*core_, on_forbidden);
  // A program that leaves the subset fails instead, as one does that is unpredictable.
  if (on_forbidden == OnForbidden::kRunOn) device_ = &sieve_.emplace(*device_);
}

void Sides::Sieve::load(const Start& start) {
  ++cases;
  DeviceWrapper::load(start);
}

Halt Sides::Sieve::run(std::uint64_t limit, const RetireSink& sink) {
  try {
    return DeviceWrapper::run(limit, sink);
  } catch (const OutsideSubset& error) {
    ++outside;
    throw CheckFailed({Failure::Kind::kInterrupted, error.what()});
  }
}

void Sides::finish() {
  finish_waves();
  if (!sieve_ || !core_ || sieve_->outside == 0) return;
  const std::string count = fmt::format("{} of {} cases are outside the subset of {}",
                                        sieve_->outside, sieve_->cases, core_->type().name);
  const bool has_other_error = std::current_exception() != nullptr;
  if (sieve_->outside == sieve_->cases && !has_other_error) {
    throw InputError(count + ", so nothing was checked");
  }
  fmt::print("{}, and were not checked\n", count);
}

void Sides::finish_waves() {
  if (wave_.empty() || core_->bench().waves() == nullptr) return;
  core_->bench().finish();
  if (core_->bench().waves()->is_empty()) {
    fmt::print(stderr, "assay: the run ended before --wave-window, so {} is empty\n", wave_);
  } else {
    fmt::print(stderr, "assay: to see the waves: {}\n", viewer_command(wave_));
  }
}

}  // namespace assay::cli
