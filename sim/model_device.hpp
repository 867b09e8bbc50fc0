// The golden model by itself, as a device.
#pragma once

#include "golden_model/model/machine.hpp"
#include "sim/device.hpp"

namespace assay {

// What to do when an instruction has inputs that the architecture gives no meaning.
enum class OnForbidden : std::uint8_t { kRunOn, kThrow };

// Throws GuestError, saying what was forbidden.
[[noreturn]] void report_forbidden(const Isa& isa, const Step& step);

// Puts a machine in the state that `start` gives.
Machine make_machine(const Isa& isa, const Start& start);

// What a core would report for the step that `machine` has just committed.
void describe_commit(const Machine& machine, const Step& step, Retirement& retirement);

class ModelDevice : public Device {
 public:
  explicit ModelDevice(const Isa& isa, OnForbidden on_forbidden = OnForbidden::kRunOn)
      : machine_(isa), on_forbidden_(on_forbidden) {}

  void load(const Start& start) override;
  Halt run(std::uint64_t limit, const RetireSink& sink) override;
  void set_pc(Address pc) override { machine_.set_pc(pc); }
  State state() override { return {machine_.pc(), machine_.state()}; }
  const Memory& memory() override { return machine_.memory(); }

  [[nodiscard]] const Isa& isa() const override { return machine_.isa(); }
  std::uint32_t read_word(int slot) override { return machine_.state()[slot]; }
  void write_word(int slot, std::uint32_t value) override { machine_.set_word(slot, value); }
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override {
    machine_.memory().write(address, bytes);
  }

 private:
  Machine machine_;
  OnForbidden on_forbidden_;
  CodeRange range_;
  Retirement retirement_;
};

}  // namespace assay
