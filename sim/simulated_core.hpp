// A Verilated core as a device: the host's side of its debug port.
#pragma once

#include "sim/core_bench.hpp"
#include "sim/datasheet.hpp"
#include "sim/debug_port.hpp"
#include "sim/device.hpp"

namespace assay {

class SimulatedCore : public Device {
 public:
  // `absent` marks the slots that a subset leaves out. state() gives 0 for them.
  explicit SimulatedCore(const CoreType& type, SimulationOptions options = {},
                         std::vector<bool> absent = {});

  void load(const Start& start) override;
  Halt run(std::uint64_t limit, const RetireSink& sink) override;
  void set_pc(Address pc) override;
  State state() override;
  const Memory& memory() override { return bench_.memory(); }
  [[nodiscard]] bool takes_notes() const override { return bench_.is_recording(); }
  void note(const WaveNote& note) override { bench_.waves()->note(note); }
  [[nodiscard]] bool may_run_ahead() const override { return !bench_.is_watched(); }

  [[nodiscard]] const Isa& isa() const override { return isa_; }
  std::uint32_t read_word(int slot) override;
  void write_word(int slot, std::uint32_t value) override;
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override {
    bench_.memory().write(address, bytes);
  }

  [[nodiscard]] CoreBench& bench() { return bench_; }

 private:
  void idle();
  std::uint32_t operate(DebugOp op, std::uint16_t address = 0, std::uint32_t data = 0);
  Address read_control(ControlRegister reg);
  void write_control(ControlRegister reg, Address value);
  void check_reset();
  void check_control_registers();
  void check_absent_register();
  // Returns whether the host asked for the halt.
  bool run_until_halted(bool one_step, std::uint64_t limit, const RetireSink& sink, Halt& halt);
  void check_halt(const Halt& halt);

  const Isa& isa_;
  CoreBench bench_;
  std::vector<bool> absent_;
  const Datasheet* datasheet_;
  std::vector<bool> cleared_by_reset_;  // By slot.
  std::optional<PaceCheck> pace_;
  bool at_full_speed_ = false;  // The case has no wait states, and the core has a datasheet.
  CodeRange range_;
  Address pc_ = 0;  // As the retire port last gave it.
  DelayStream halts_;
  int steps_owed_ = 0;
};

}  // namespace assay
