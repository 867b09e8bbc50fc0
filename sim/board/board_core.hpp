// The core on a board, as a device for one case: what its two ways of running have in common.
#pragma once

#include "sim/board/paged_memory.hpp"

namespace assay {

struct BoardIsa {
  const Isa& isa;
  // Of the registers that the core has. The others keep the values that they start with.
  std::vector<int> slots;
};

// Beside what any device throws, it throws LinkError. It has no use for the wait states of a Start.
// The bridge calls back into it, so the bridge must finish or abandon before it is destroyed.
class BoardCore : public Device {
 public:
  [[nodiscard]] const Isa& isa() const override { return isa_; }
  std::uint32_t read_word(int slot) override { return state().registers[slot]; }

 protected:
  // What the debug port says of a halt.
  struct Stop {
    Address pc = 0;
    std::uint32_t cause = 0;
  };

  // The bridge is connected, to a core of this ISA.
  BoardCore(Bridge& bridge, const BoardIsa& core, std::vector<Forecast::Need> needs)
      : bridge_(bridge), isa_(core.isa), memory_(bridge, std::move(needs)), slots_(core.slots) {}

  // These only queue.
  void send_start(const Start& start);
  void send_control(ControlRegister reg, Address value);
  void ask_for_state();
  void ask_for_stop(std::function<void(Stop)> reader);

  // These throw CoreError if the core has broken a rule of its ports.
  void take_commits(const Report& report, const RetireSink& sink, Halt& halt);
  void find_cause(Halt& halt, std::uint64_t limit) const;
  static void check_stop(Stop stop, Address pc, Trap trap);

  Bridge& bridge_;
  const Isa& isa_;
  PagedMemory memory_;
  Address pc_ = 0;  // As the retire port last gave it.
  State state_;     // As the debug port last gave it.

 private:
  void ask_for_pc(Address& pc);

  std::vector<int> slots_;
  CodeRange range_;
  Address stop_pc_ = 0;
};

}  // namespace assay
