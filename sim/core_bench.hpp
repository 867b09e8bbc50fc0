// One Verilated core with its clock, memory ports and retire monitor, a cycle at a time.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "sim/core.hpp"
#include "sim/device.hpp"
#include "sim/memory_port.hpp"
#include "sim/waves.hpp"

namespace assay {

// The handshakes of one cycle, for drawing.
struct PortCycle {
  struct Handshake {
    bool valid, ready, response;
    Address address;
  };

  std::uint64_t cycle;
  Handshake fetch, data, retire;  // For `retire`, the address is the pc and the response a commit.
  Word retired_bits;
};

struct SimulationOptions {
  static constexpr std::uint64_t kDefaultHangLimit = 10'000;

  std::uint64_t hang_limit = kDefaultHangLimit;  // Cycles without progress.
  std::optional<WaveOptions> waves;
  std::size_t logged_cycles = 0;  // How many of the last cycles of running to keep.
  // For a core built with coverage: one instance serves every test, and finish() writes this file.
  std::optional<Path> coverage_file;
};

class CoreBench {
 public:
  enum class Retiring : std::uint8_t {
    kTest,
    kSetUp,  // Beats are taken at once, and are neither counted in the waves nor logged.
    kRefused
  };

  CoreBench(const CoreType& type, SimulationOptions options);
  ~CoreBench();
  CoreBench(const CoreBench&) = delete;
  CoreBench& operator=(const CoreBench&) = delete;

  // Powers up a new instance, unless waves or coverage must go on, and resets it.
  void reset(const Start& start);
  // Resets the core alone. Memory keeps its contents, and the delays go on where they were.
  void reset_core();
  void set_retiring(Retiring retiring) { retiring_ = retiring; }

  // The first half of a cycle: drives the memory and retire inputs, lets the core settle, and takes
  // its outputs. Returns the commit that this cycle completes, or null.
  const Retirement* settle();
  // The second half: the rising edge. Throws CoreError if an assertion fails.
  void clock();

  // Ends the waves and writes the coverage.
  void finish();

  [[nodiscard]] const Pins& pins() const { return pins_; }
  [[nodiscard]] CoreInstance& instance() { return *core_; }
  [[nodiscard]] Memory& memory() { return memory_; }
  [[nodiscard]] MemoryPort& fetch_port() { return fetch_; }
  [[nodiscard]] MemoryPort& data_port() { return data_; }
  [[nodiscard]] bool memory_idle() const { return fetch_.idle() && data_.idle(); }
  [[nodiscard]] Waves* waves() const { return waves_.get(); }
  [[nodiscard]] bool is_recording() const { return recording_ || (waves_ && waves_->in_window()); }
  [[nodiscard]] bool is_watched() const { return options_.waves || options_.logged_cycles != 0; }
  [[nodiscard]] const SimulationOptions& options() const { return options_; }
  [[nodiscard]] std::uint64_t cycles() const { return cycle_; }
  [[nodiscard]] const std::deque<PortCycle>& log() const { return log_; }
  std::uint64_t noise() { return noise_.next(); }

 private:
  void power_up(std::uint32_t seed);
  void take_beat();
  void log_cycle();
  void dump_cycle();

  const CoreType& type_;
  SimulationOptions options_;
  std::unique_ptr<VerilatedContext> context_;
  std::unique_ptr<CoreInstance> core_;
  std::unique_ptr<Waves> waves_;
  Pins pins_{};
  Memory memory_;
  MemoryPort fetch_;
  MemoryPort data_;
  Acceptor retire_;
  Retiring retiring_ = Retiring::kTest;
  Random noise_{0};
  Retirement retirement_;
  bool committed_ = false;  // retirement_ is whole, and the next beat begins another.
  bool recording_ = false;  // This cycle goes into the waves, and is not there yet.
  std::uint64_t cycle_ = 0;
  std::deque<PortCycle> log_;
};

}  // namespace assay
