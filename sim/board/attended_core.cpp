#include "sim/board/attended_core.hpp"

#include <utility>

namespace assay {
namespace {

// A report without a commit has waited at least 256 cycles for one.
constexpr int kMostEmptyReports = 64;

[[noreturn]] void report_hang(const Report& last, bool asked_to_halt) {
  std::string why = asked_to_halt ? "the core did not halt" : "the core stopped retiring";
  if (last.missing_page)
    why += fmt::format(", and waits for the page at {:#x}", *last.missing_page);
  throw CoreError(CoreError::Kind::kHang, why);
}

}  // namespace

void AttendedCore::set_pc(Address pc) {
  synchronized_ = false;
  pc_ = pc;
  send_control(ControlRegister::kPc, pc);
}

void AttendedCore::write_word(int slot, std::uint32_t value) {
  synchronized_ = false;
  bridge_.write(Bridge::Target::kCore, isa_.port_address(slot), value & isa_.exists(slot));
}

void AttendedCore::write_memory(Address address, std::span<const std::uint8_t> bytes) {
  synchronize();
  memory_.write(address, bytes);
  synchronized_ = false;
}

void AttendedCore::synchronize() {
  if (!synchronized_) ask_for_state();
  bridge_.finish();
  synchronized_ = true;
}

State AttendedCore::state() {
  synchronize();
  return state_;
}

const Memory& AttendedCore::memory() {
  synchronize();
  return memory_.content();
}

void AttendedCore::require_still_halted(const Report& report) {
  if (!report.halted || !report.commits.empty()) broken_rule("the core runs without a resume");
}

void AttendedCore::ask_for_report() {
  bridge_.ask_for_report(Bridge::kAsManyAsFit, [this, run = runs_](Report report) {
    if (run == runs_) {
      reports_.push_back(std::move(report));
    } else {
      require_still_halted(report);
    }
  });
  bridge_.flush();
  ++reports_owed_;
}

Report AttendedCore::next_report() {
  while (reports_.empty()) bridge_.take_reply();
  Report report = std::move(reports_.front());
  reports_.pop_front();
  --reports_owed_;
  return report;
}

Halt AttendedCore::run(std::uint64_t limit, const RetireSink& sink) {
  Halt halt;
  if (limit == 0) return halt;
  synchronized_ = false;
  bridge_.operate(limit == 1 ? DebugOp::kStep : DebugOp::kResume);

  bool asked_to_halt = false;
  int empty_reports = 0;
  for (Report report; !report.halted;) {
    if (empty_reports == kMostEmptyReports) report_hang(report, asked_to_halt);
    if (halt.retired >= limit && !std::exchange(asked_to_halt, true)) {
      bridge_.operate(DebugOp::kHalt);
    }
    if (report.missing_page && memory_.supply(*report.missing_page, retired_ + halt.retired)) {
      ask_for_report();
    }
    // A full window keeps the line busy.
    while (reports_owed_ < Link::kWindow) ask_for_report();
    report = next_report();
    take_commits(report, sink, halt);
    // Once a halt is asked for, commits no longer count as progress.
    empty_reports = report.commits.empty() || asked_to_halt ? empty_reports + 1 : 0;
  }

  // Nothing waits for the last reports, or for the stop. They are checked when they come.
  ++runs_;
  retired_ += halt.retired;
  reports_owed_ = 0;
  for (const Report& late : std::exchange(reports_, {})) require_still_halted(late);
  ask_for_stop([pc = pc_, trap = halt.trap](Stop stop) { check_stop(stop, pc, trap); });
  find_cause(halt, limit);
  return halt;
}

}  // namespace assay
