// Asks ABC, as Yosys ships it, whether a bit can be high.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <unordered_map>

#include "verif/formal/cache.hpp"
#include "verif/formal/logic.hpp"

namespace assay::formal {

enum class Answer : std::uint8_t { kNever, kPossible, kTimedOut };

class Solver {
 public:
  struct Result {
    Answer answer;
    std::optional<Assignment> example;  // From solve(), if it is possible.
  };
  // For each input that is a flip-flop, which starts at 0: its value in the next cycle.
  using NextValues = std::unordered_map<Bit, Bit>;

  // Each question gets `seconds` of CPU time, so the load on the machine changes no answer.
  Solver(const Path& cache, int seconds) : cache_(cache / "answers"), seconds_(seconds) {}

  // Sweeping suits a goal that compares two ways to compute the same thing.
  Result solve(const Logic& logic, Bit goal, bool sweeps = true);
  // With no example. With flip-flops, in any cycle, by property-directed reachability.
  Answer decide(const Logic& logic, Bit goal, const NextValues& next = {});

  [[nodiscard]] int asked() const { return asked_; }
  [[nodiscard]] int cached() const { return cached_; }

 private:
  std::string ask(const std::string& circuit, const std::string& commands);

  Cache cache_;
  int seconds_;
  std::atomic<int> asked_ = 0;
  std::atomic<int> cached_ = 0;
};

}  // namespace assay::formal
