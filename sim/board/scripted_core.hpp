// A short case whose commands are all sent at once, as its forecast has them, so that many cases
// can be on the line together. As a device, it then gives the answers that came.
#pragma once

#include "sim/board/board_core.hpp"

namespace assay {

// The run was not as forecast, so the later commands were wrong and their answers mean nothing.
struct OffScript : std::exception {};

class ScriptedCore : public BoardCore {
 public:
  ScriptedCore(Bridge& bridge, const BoardIsa& core, const Forecast& forecast)
      : BoardCore(bridge, core, forecast.needs), legs_(forecast.legs) {}

  // Queues the whole case. False, with nothing queued, if it needs a host that attends to it.
  bool launch(const Start& start);
  [[nodiscard]] bool is_answered() const { return is_answered_; }

  // These throw OffScript. They are for the same start, once it is answered.
  void load(const Start& /*start*/) override {}
  Halt run(std::uint64_t limit, const RetireSink& sink) override;
  void set_pc(Address pc) override { pc_ = new_pc_.emplace(pc); }
  State state() override;
  const Memory& memory() override;
  void write_word(int /*slot*/, std::uint32_t /*value*/) override { throw OffScript(); }
  void write_memory(Address /*address*/, std::span<const std::uint8_t> /*bytes*/) override {
    throw OffScript();
  }

 private:
  void require_end_of_script() const;

  std::vector<Forecast::Leg> legs_;
  std::vector<Report> reports_;  // By leg, as is the next.
  std::vector<Stop> stops_;
  bool is_answered_ = false;

  std::size_t next_leg_ = 0;
  std::optional<Address> new_pc_;
};

}  // namespace assay
