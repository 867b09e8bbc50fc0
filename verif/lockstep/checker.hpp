// Steps the model with each commit of a core, and compares the two.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "golden_model/model/machine.hpp"
#include "sim/model_device.hpp"
#include "verif/lockstep/failure.hpp"

namespace assay {

class StepObserver {
 public:
  virtual ~StepObserver() = default;
  // The core agrees with this step, which the machine has not committed yet.
  virtual void observe(const Machine& machine, const Step& step, const Observation& seen) = 0;
};

// Every check throws CheckFailed, and then leaves the machine before the step that failed.
class Checker {
 public:
  explicit Checker(const Isa& isa, OnForbidden on_forbidden = OnForbidden::kRunOn);

  void load(const Start& start);
  void check(const Retirement& retirement);
  void check_state(const State& state) const;
  void check_memory(const Memory& memory) const;
  // A core's error, with the instructions that led to it.
  [[nodiscard]] Failure explain(const CoreError& error);

  // The host changes this as it changes the core, between commits.
  [[nodiscard]] Machine& machine() { return machine_; }
  [[nodiscard]] const Machine& machine() const { return machine_; }
  [[nodiscard]] std::uint64_t agreed() const { return agreed_; }
  void set_observer(StepObserver* observer) { observer_ = observer; }

 private:
  static constexpr int kRemembered = 8;

  void follow_spills(const Retirement& retirement);
  [[noreturn]] void fail_commit();
  void compare_net_effects(const Step& step, const Retirement& retirement);
  void compare_control(const Step& step, const Retirement& retirement);
  void compare_registers(const Step& step, const Retirement& retirement);
  void compare_stores(const Step& step, const Retirement& retirement);
  [[noreturn]] void fail_hidden(std::vector<Difference> differences) const;
  [[nodiscard]] std::string history(std::string_view heading = "before it") const;

  Machine machine_;
  OnForbidden on_forbidden_;
  CodeRange range_;
  StepObserver* observer_ = nullptr;
  Observation observation_;
  std::uint64_t agreed_ = 0;
  std::array<Retirement, kRemembered> recent_;
  std::vector<Difference> differences_;
  // By slot, and current only for the words that this commit names.
  std::vector<std::uint32_t> model_words_;
  std::vector<std::uint32_t> rtl_words_;
};

// With no history.
Failure failure_of(const CoreError& error);

}  // namespace assay
