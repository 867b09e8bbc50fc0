// The host and the memories of a core in a Simulation. Like CoreBench, it knows only the ports of
// docs/ports.md. It never makes the core wait, and answers each request in the next cycle.
#pragma once

#include <unordered_map>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "verif/formal/preparation.hpp"

namespace assay::formal {

// The state before an instruction.
struct AnyState {
  AnyState(const Isa& instruction_set, Words& logic, bool cut_products);

  const Isa& isa;
  Words& words;
  int slot_bits;
  AnyArray registers;  // By slot, with the bits that do not exist.
  AnyArray memory;     // By byte.
  Products products;
};

// What becomes of one byte of memory.
struct StoredByte {
  Bit stored = kLow;
  Bits value = Bits(8, kLow);
};

// What the ports show of a run. One register word and one byte, at any address, stand for all.
struct Seen {
  struct Commit {
    Bit happened = kLow;
    Bits pc, next_pc, insn, trap;
  };

  Commit first, second;
  Bits retired_word;
  StoredByte retired_byte;
  StoredByte sent_byte;  // On the data port.
  Bit fetched_elsewhere = kLow;
  Bit halted = kLow;
};

struct Watched {
  Bits address;  // Of a register word.
  Bits old_word;
  Bits byte_address;
};

struct Code {
  std::vector<Bits> words;  // At the pc.
  Bits elsewhere;
};

class Host {
 public:
  // Begins where the preparation ends, as if it had written this state and pc.
  Host(const Netlist& core, const Preparation& prepared, AnyState& state, Bits pc);

  Seen step(const Code& code, const Watched& watched);
  Seen run_two_commits(const Code& code, const Watched& watched);

  Bits read(const Bits& address);
  Bits read_pc();
  // A debug read was not answered.
  [[nodiscard]] Bit ignored() const { return ignored_; }

 private:
  Simulation::Surroundings surroundings();
  Bit from_preparation(Bit bit);
  Bits read_ram(int ram, const Bits& address);
  void begin_cycle(Bit valid, DebugOperation operation, const Bits& address);
  void start(DebugOperation operation);
  Seen run(DebugOperation operation, const Code& code, const Watched& watched);
  void serve_fetch(const Code& code, Seen& seen);
  void serve_data(const Watched& watched, Seen& seen);
  void watch_retire(const Watched& watched, Seen& seen);
  void watch_store(Bit valid, const Bits& address, const Bits& mask, const Bits& data,
                   const Watched& watched, StoredByte& byte);
  Bit flag(const char* port) { return simulation_.get(port).at(0); }

  struct Response {
    Bit valid = kLow;
    Bits data;  // None for anything.
  };

  const Netlist& core_;
  const Preparation& prepared_;
  std::unordered_map<Bit, Bit> copies_;  // Of the preparation's gates.
  AnyState& state_;
  Words& words_;
  Simulation simulation_;
  Bits pc_;
  Response fetched_, loaded_;
  int fetches_ = 0;
  Bit ignored_ = kLow;
};

}  // namespace assay::formal
