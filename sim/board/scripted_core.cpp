#include "sim/board/scripted_core.hpp"

#include <algorithm>
#include <utility>

namespace assay {
namespace {

// Each leg has one report, which must hold all of it.
constexpr std::uint64_t kMostCommitsInLeg = 8;

}  // namespace

bool ScriptedCore::launch(const Start& start) {
  const auto is_long = [](const Forecast::Leg& leg) { return leg.commits > kMostCommitsInLeg; };
  if (legs_.empty() || std::ranges::any_of(legs_, is_long) || !memory_.has_room_for_all()) {
    return false;
  }
  send_start(start);
  for (const Forecast::Leg& leg : legs_) {
    if (leg.new_pc) send_control(ControlRegister::kPc, *leg.new_pc);
    bridge_.operate(DebugOp::kResume);
    bridge_.ask_for_report(leg.commits + 1,
                           [this](Report report) { reports_.push_back(std::move(report)); });
    ask_for_stop([this](Stop stop) { stops_.push_back(stop); });
  }
  ask_for_state();
  bridge_.when_answered([this] { is_answered_ = true; });
  return true;
}

Halt ScriptedCore::run(std::uint64_t limit, const RetireSink& sink) {
  const std::size_t leg = next_leg_++;
  if (leg == legs_.size() || std::exchange(new_pc_, std::nullopt) != legs_[leg].new_pc) {
    throw OffScript();
  }
  Halt halt;
  take_commits(reports_[leg], sink, halt);
  if (!reports_[leg].halted) throw OffScript();
  check_stop(stops_[leg], pc_, halt.trap);
  find_cause(halt, limit);
  return halt;
}

void ScriptedCore::require_end_of_script() const {
  if (next_leg_ != legs_.size() || new_pc_) throw OffScript();
}

State ScriptedCore::state() {
  require_end_of_script();
  return state_;
}

const Memory& ScriptedCore::memory() {
  require_end_of_script();
  return memory_.content();
}

}  // namespace assay
