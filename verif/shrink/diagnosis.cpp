#include "verif/shrink/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "verif/cases/runner.hpp"
#include "verif/lockstep/explain.hpp"
#include "verif/shrink/trigger.hpp"
#include "verif/stimulus/family.hpp"

namespace assay {
namespace {

using Kind = Failure::Kind;
using In = Difference::In;

struct Ran {
  const Instruction* instruction;  // Null if it is illegal.
  int company;                     // Other instructions of its packet.
  std::vector<WordRead> reads;
  std::vector<WordWrite> writes;
  bool accesses_memory;
};

class Collector : public StepObserver {
 public:
  // In a packet that has been shrunk, what an instruction needs comes before it.
  void observe(const Machine& machine, const Step& step, const Observation& seen) override {
    const Family* family = Family::of(machine.isa());
    Ran ran{nullptr, -1, seen.reads, step.effects.writes,
            !seen.loads.empty() || !step.effects.stores.empty()};
    for (const Packet::Part& part : step.packet.parts()) {
      if (family != nullptr && family->is_padding(*part.instruction)) continue;
      ran.instruction = part.instruction;
      ++ran.company;
    }
    if (ran.instruction != nullptr || step.packet.count == 0) steps.push_back(std::move(ran));
  }

  std::vector<Ran> steps;
};

std::string state_kind(const Isa& isa, const Difference& difference) {
  if (difference.in == In::kMemory) return "memory";
  if (difference.in != In::kRegister) return subject_of(isa, difference);
  return std::string(isa.register_at(static_cast<int>(difference.where))->group);
}

// The group of the latest register that one of these instructions passes to a later one.
std::optional<std::string_view> dependence(const Isa& isa, const std::vector<Ran>& steps) {
  for (auto consumer = steps.rbegin(); consumer != steps.rend(); ++consumer) {
    for (auto producer = consumer + 1; producer != steps.rend(); ++producer) {
      for (const WordWrite& write : producer->writes) {
        if (std::ranges::count(consumer->reads, write.slot, &WordRead::slot) != 0) {
          return isa.register_at(write.slot)->group;
        }
      }
    }
  }
  return std::nullopt;
}

std::string cause_of(const Repro& repro, const std::vector<Ran>& steps, bool is_state_right) {
  const Isa& isa = *repro.test.isa;
  const Failure& failure = repro.failure;
  if (failure.kind > Kind::kHiddenState) return rough_cause(failure);
  const std::string what = state_kind(isa, failure.differences.front());
  if (failure.kind == Kind::kHiddenState) {
    return fmt::format("a write to {} that the retire port does not report", what);
  }
  if (is_state_right) {
    return fmt::format("the core's state is right, but its retire port is wrong about {}", what);
  }
  if (steps.size() > 1) {
    if (const auto group = dependence(isa, steps))
      return fmt::format("a hazard through {}", *group);
    return std::ranges::count(steps, true, &Ran::accesses_memory) > 1
               ? "a hazard between memory accesses"
               : "a fault of sequence, with no data passed between the instructions";
  }
  if (failure.instruction == nullptr) return "the decoder takes a word that is illegal";
  const Instruction& suspect = steps.empty() ? *failure.instruction : *steps.front().instruction;
  return fmt::format("a wrong result {}in the {} unit{}",
                     repro.test.start.timing.has_delays() ? "under wait states " : "", suspect.unit,
                     !steps.empty() && steps.front().company > 0 ? ", in a packet of several" : "");
}

}  // namespace

std::string rough_cause(const Failure& failure) {
  if (failure.kind == Kind::kMismatch) {
    return failure.agreed == 0 ? "a mismatch at the first commit"
                               : "a mismatch that needs a long run";
  }
  if (failure.kind == Kind::kHiddenState) return "an unreported write that needs a long run";
  // Addresses and values differ from test to test, but the place of an assertion does not.
  static const std::regex values("\\b(0x[0-9a-f]+|[0-9a-f]{6,})\\b");
  return std::regex_replace(failure.headline, values, "...");
}

Diagnosis diagnose(Lockstep& lockstep, const Repro& repro) {
  const Isa& isa = lockstep.isa();
  Diagnosis diagnosis;
  ModelDevice model(isa);
  Lockstep watched_model(model);
  Collector collector;
  watched_model.checker().set_observer(&collector);
  run_case(watched_model, repro.test, {.sink = [&](const Retirement& retirement) {
             diagnosis.listing.push_back(describe_retirement(isa, retirement));
           }});

  const bool is_state_right = !run_case(lockstep.core(), repro.test).failure;
  diagnosis.cause = cause_of(repro, collector.steps, is_state_right);
  const Instruction* suspect = repro.failure.instruction;
  if (collector.steps.size() == 1) suspect = collector.steps.front().instruction;
  if (suspect != nullptr) diagnosis.suspect = suspect->name;
  const bool is_one_wrong_result = repro.failure.kind == Kind::kMismatch && suspect != nullptr &&
                                   collector.steps.size() == 1 && !is_state_right;
  if (is_one_wrong_result) diagnosis.trigger = find_trigger(lockstep, *suspect, repro.test);
  return diagnosis;
}

}  // namespace assay
