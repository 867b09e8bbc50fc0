#include "verif/board/rehearsal.hpp"

#include <unordered_map>
#include <utility>

#include "sim/board/bridge.hpp"
#include "sim/device_wrapper.hpp"
#include "verif/cases/runner.hpp"
#include "verif/lockstep/lockstep.hpp"

namespace assay {
namespace {

// After these, pages come one at a time, as the core asks for them.
constexpr std::uint64_t kMostCommits = 200'000;
// A core fetches up to this far past an instruction, whether it goes that way or not.
constexpr Address kFetchAhead = 32;

// The model in lockstep with itself, because only a checker shows the loads of each step.
class Rehearsal : public DeviceWrapper, StepObserver {
 public:
  explicit Rehearsal(const Isa& isa) : model_(isa), lockstep_(model_) {
    wrap(lockstep_);
    lockstep_.checker().set_observer(this);
  }

  Halt run(std::uint64_t limit, const RetireSink& sink) override {
    need(lockstep_.checker().machine().pc(), kFetchAhead);
    const Halt halt = DeviceWrapper::run(limit, sink);
    forecast.legs.push_back({std::exchange(new_pc_, std::nullopt), halt.retired});
    stops_by_itself &= halt.cause != Halt::Cause::kLimit;
    return halt;
  }

  void set_pc(Address pc) override {
    new_pc_ = pc;
    DeviceWrapper::set_pc(pc);
  }

  Forecast forecast;
  bool stops_by_itself = true;

 private:
  void observe(const Machine& /*machine*/, const Step& step, const Observation& seen) override {
    for (const Load& load : seen.loads) need(load.address, load.bytes);
    for (const Store& store : step.effects.stores) need(store.address, store.bytes);
    need(step.next_pc, kFetchAhead);
    if (step.effects.flow != Flow::kNext) need(step.effects.target, kFetchAhead);
  }

  void need(Address first, Address bytes) {
    const std::uint64_t now = lockstep_.checker().agreed();
    for (const Address address : {first, first + bytes - 1}) {
      const Address page = address & isa().address_mask() & ~Address{Identity::kPageBytes - 1};
      std::uint64_t& until = listed_until_[page];
      if (now < until) continue;
      until = now + Forecast::kNeedLasts;
      forecast.needs.push_back({now, page});
    }
  }

  ModelDevice model_;
  Lockstep lockstep_;
  std::optional<Address> new_pc_;
  std::unordered_map<Address, std::uint64_t> listed_until_;
};

}  // namespace

Forecast rehearse(const Case& test, std::uint64_t limit) {
  Rehearsal rehearsal(*test.isa);
  run_case(rehearsal, test, {.limit = std::min(limit, kMostCommits)});
  if (test.on_trap == OnTrap::kServe || !rehearsal.stops_by_itself) rehearsal.forecast.legs.clear();
  return std::move(rehearsal.forecast);
}

}  // namespace assay
