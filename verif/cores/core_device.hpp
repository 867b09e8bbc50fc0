// Any registered core as a device: with the debug port or without, and held to its subset.
#pragma once

#include <memory>

#include "sim/core_bench.hpp"
#include "sim/device_wrapper.hpp"
#include "verif/cores/subset.hpp"

namespace assay {

class CoreDevice : public DeviceWrapper {
 public:
  // Throws InputError if the core's declaration makes no sense.
  explicit CoreDevice(const CoreType& type, SimulationOptions options = {});

  void load(const Start& start) override;
  // Throws OutsideSubset.
  Halt run(std::uint64_t limit, const RetireSink& sink) override;
  void set_pc(Address pc) override;
  // An absent register keeps the value that it was loaded with.
  State state() override;

  [[nodiscard]] CoreBench& bench() { return *bench_; }
  [[nodiscard]] const CoreType& type() const { return subset_.core(); }

 private:
  template <class Core>
  void adopt(std::unique_ptr<Core> core);
  void require_next_in_subset();

  const Subset& subset_;
  std::unique_ptr<Device> core_;
  CoreBench* bench_ = nullptr;
  Address pc_ = 0;
  CodeRange range_;
  std::vector<std::uint32_t> loaded_;
};

}  // namespace assay
