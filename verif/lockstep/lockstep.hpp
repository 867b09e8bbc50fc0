// A core and the model as one device, which throws CheckFailed for the first commit that differs.
#pragma once

#include <array>

#include "sim/device.hpp"
#include "verif/lockstep/checker.hpp"

namespace assay {

class Lockstep : public Device {
 public:
  explicit Lockstep(Device& core, OnForbidden on_forbidden = OnForbidden::kRunOn)
      : core_(core), checker_(core.isa(), on_forbidden) {}

  void load(const Start& start) override;
  Halt run(std::uint64_t limit, const RetireSink& sink) override;
  void set_pc(Address pc) override;
  // These two compare all of it.
  State state() override;
  const Memory& memory() override;

  [[nodiscard]] const Isa& isa() const override { return checker_.machine().isa(); }
  std::uint32_t read_word(int slot) override { return checker_.machine().state()[slot]; }
  void write_word(int slot, std::uint32_t value) override;
  Bytes read_memory(Address address, std::size_t count) override {
    return checker_.machine().memory().read(address, count);
  }
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override;

  [[nodiscard]] Checker& checker() { return checker_; }
  [[nodiscard]] Device& core() { return core_; }

 private:
  static constexpr std::size_t kBatch = 64;

  template <class Action>
  decltype(auto) explaining(Action action);
  void note_agreement(const Retirement& retirement);
  void check(const Retirement& retirement, const RetireSink& sink);
  Halt run_in_batches(std::uint64_t limit, const RetireSink& sink);

  Device& core_;
  Checker checker_;
  std::array<Retirement, kBatch> batch_;
};

}  // namespace assay
