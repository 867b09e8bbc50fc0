// A device that passes everything to another, for one that changes only a little.
#pragma once

#include "sim/device.hpp"

namespace assay {

class DeviceWrapper : public Device {
 public:
  void load(const Start& start) override { inner_->load(start); }
  Halt run(std::uint64_t limit, const RetireSink& sink) override {
    return inner_->run(limit, sink);
  }
  void set_pc(Address pc) override { inner_->set_pc(pc); }
  State state() override { return inner_->state(); }
  const Memory& memory() override { return inner_->memory(); }
  [[nodiscard]] bool takes_notes() const override { return inner_->takes_notes(); }
  void note(const WaveNote& note) override { inner_->note(note); }
  [[nodiscard]] bool may_run_ahead() const override { return inner_->may_run_ahead(); }

  [[nodiscard]] const Isa& isa() const override { return inner_->isa(); }
  std::uint32_t read_word(int slot) override { return inner_->read_word(slot); }
  void write_word(int slot, std::uint32_t value) override { inner_->write_word(slot, value); }
  Bytes read_memory(Address address, std::size_t count) override {
    return inner_->read_memory(address, count);
  }
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override {
    inner_->write_memory(address, bytes);
  }

 protected:
  // Call this first.
  void wrap(Device& inner) { inner_ = &inner; }

 private:
  Device* inner_ = nullptr;
};

}  // namespace assay
