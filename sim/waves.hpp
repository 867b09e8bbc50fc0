// A waveform of a core, with the harness's notes beside it and a GTKWave save file to show them.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>

#include "golden_model/host/files.hpp"
#include "sim/core.hpp"
#include "sim/device.hpp"

class Vlockstep;

namespace assay {

struct WaveOptions {
  Path path;  // *.fst or *.vcd
  // The commits to record, counted from 1. From 0, reset and loading are recorded too.
  std::uint64_t first = 0;
  std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
};

// Throws InputError unless the name is that of a wave file.
void check_wave_path(const Path& path);
Path save_file_for(const Path& wave_path);
// The shell command that opens a wave file with its save file.
std::string viewer_command(const Path& wave_path);

class Waves {
 public:
  // Throws InputError if the file cannot be written.
  Waves(WaveOptions options, VerilatedContext& context, CoreInstance& core, const CoreType& type);
  ~Waves();
  Waves(const Waves&) = delete;
  Waves& operator=(const Waves&) = delete;

  void mark_started();
  // Whether to record the cycle that begins now.
  [[nodiscard]] bool in_window() const;
  [[nodiscard]] bool is_empty() const { return !first_run_time_ && options_.first != 0; }
  void commit(const Retirement& retirement);
  void note(const WaveNote& note);
  // Records half a cycle, the one with the clock high first.
  void dump(std::uint64_t cycle, bool clock_high);
  // Completes the files. Throws InputError.
  void finish();

 private:
  [[nodiscard]] std::string save_file() const;

  WaveOptions options_;
  const Isa& isa_;
  std::string top_;
  Pins pins_;
  std::optional<TemporaryFolder> before_conversion_;
  std::unique_ptr<Vlockstep> notes_;
  std::unique_ptr<VerilatedFstC> file_;
  bool started_ = false;
  std::optional<std::uint64_t> first_run_time_;
  std::optional<std::uint64_t> mismatch_time_;
};

}  // namespace assay
