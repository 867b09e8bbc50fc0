// A case that has the board to itself. The host follows it, and supplies pages as it needs them.
#pragma once

#include <deque>

#include "sim/board/board_core.hpp"

namespace assay {

class AttendedCore : public BoardCore {
 public:
  AttendedCore(Bridge& bridge, const BoardIsa& core, const Forecast& forecast)
      : BoardCore(bridge, core, forecast.needs) {}

  void load(const Start& start) override { send_start(start); }
  Halt run(std::uint64_t limit, const RetireSink& sink) override;
  void set_pc(Address pc) override;
  State state() override;
  const Memory& memory() override;
  void write_word(int slot, std::uint32_t value) override;
  void write_memory(Address address, std::span<const std::uint8_t> bytes) override;

 private:
  void synchronize();
  static void require_still_halted(const Report& report);
  void ask_for_report();
  Report next_report();

  std::uint64_t runs_ = 0;      // That have ended.
  std::uint64_t retired_ = 0;   // In those.
  std::deque<Report> reports_;  // Of this run.
  std::size_t reports_owed_ = 0;
  bool synchronized_ = false;  // The state and the memory are up to date.
};

}  // namespace assay
