// Something that runs instructions for a host: the model, a simulated core, or both in lockstep.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "golden_model/host/guest.hpp"
#include "golden_model/host/program.hpp"
#include "golden_model/model/memory.hpp"
#include "golden_model/model/retirement.hpp"
#include "sim/timing.hpp"

namespace assay {

// Everything that decides a run.
struct Start {
  Address pc = kDefaultCodeAddress;
  std::vector<std::uint32_t> registers;  // By slot.
  std::vector<Segment> memory;
  std::uint64_t background = 0;  // Of the rest of memory, as in Memory.
  std::uint64_t memory_limit = Memory::kDefaultLimit;
  CodeRange range;
  Timing timing;

  [[nodiscard]] Memory make_memory() const;
};

struct Halt {
  enum class Cause : std::uint8_t { kTrap, kLeftRange, kLimit };

  Cause cause = Cause::kLimit;
  std::uint64_t retired = 0;
  // Of the last commit, if there was one.
  Trap trap = Trap::kNone;
  Address last_pc = 0;
  Word last_bits = 0;
};

struct State {
  Address pc = 0;
  std::vector<std::uint32_t> registers;
};

// A core that did not keep to the rules of its ports.
struct CoreError : std::runtime_error {
  enum class Kind : std::uint8_t { kAssertion, kHang, kProtocol };

  CoreError(Kind error_kind, const std::string& message)
      : std::runtime_error(message), kind(error_kind) {}
  Kind kind;
};

// The value that a waveform shows beside a commit.
struct WaveNote {
  std::string subject;  // Such as a register's name.
  std::uint64_t model = 0;
  std::uint64_t rtl = 0;
  bool mismatch = false;
};

using RetireSink = std::function<void(const Retirement&)>;

// A device is halted between calls. After one of them throws, only load() may follow.
class Device : public Guest {
 public:
  virtual void load(const Start& start) = 0;
  // Runs to a trap, to the end of the range, or for `limit` commits and the few that a core needs
  // to stop. `sink` may be empty.
  virtual Halt run(std::uint64_t limit, const RetireSink& sink) = 0;
  virtual void set_pc(Address pc) = 0;
  virtual State state() = 0;
  virtual const Memory& memory() = 0;

  // A device that records waves takes a note for the commit that it is passing to the sink, or for
  // the state that it has just read.
  [[nodiscard]] virtual bool takes_notes() const { return false; }
  virtual void note(const WaveNote& /*note*/) {}

  // Whether it may run a few commits past a failure, since nothing shows where it stopped.
  [[nodiscard]] virtual bool may_run_ahead() const { return false; }

  Bytes read_memory(Address address, std::size_t count) override {
    return memory().read(address, count);
  }
};

}  // namespace assay
