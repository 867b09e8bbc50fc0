#include "verif/formal/solver.hpp"

#include <csignal>
#include <sstream>

namespace assay::formal {
namespace {

// Glucose is the quickest to show that a goal is never met, but ABC keeps no example from it.
constexpr const char* kTry = "&glucose2 -C 10000";
constexpr const char* kDecide = "&glucose2";
// Sweeping merges the points at which the two sides agree, and a SAT solver takes what is left.
constexpr const char* kSolve = "&fraig -x -C 1000; &put; dsat";
constexpr const char* kFind = "&put; dsat";
constexpr const char* kReach = "&scl; &put; pdr -t";

// The logic that a goal depends on, numbered as it is met, so that nothing else shows in the text.
class Cone {
 public:
  Cone(const Logic& logic, Bit goal, const Solver::NextValues& next) : logic_(logic) {
    goal_ = copy(goal);
    // NOLINTNEXTLINE(modernize-loop-convert): copying adds leaves.
    for (std::size_t i = 0; i < leaves_.size(); ++i) {
      const Bit leaf = leaves_[i];
      (next.contains(leaf) ? flops_ : inputs_).push_back(leaf);
      if (next.contains(leaf)) next_values_.push_back(copy(next.at(leaf)));
    }
  }

  [[nodiscard]] const Bits& inputs() const { return inputs_; }

  // In binary AIGER.
  [[nodiscard]] std::string text() const {
    std::vector<Bit> numbers(plain_.size());
    Bit count = 0;
    for (const Bits* group : {&inputs_, &flops_}) {
      for (const Bit leaf : *group) numbers[copies_.at(leaf / 2) / 2] = 2 * ++count;
    }
    const auto number = [&](Bit bit) { return numbers[bit / 2] + (bit % 2); };
    std::string gates;
    const auto put = [&](Bit delta) {
      for (; delta >= 0x80; delta >>= 7) gates += static_cast<char>(delta | 0x80);
      gates += static_cast<char>(delta);
    };
    for (Bit bit = 0; bit < 2 * plain_.size(); bit += 2) {
      const Logic::Gate& gate = plain_.gate(bit);
      if (gate.kind != Logic::Kind::kAnd) continue;
      numbers[bit / 2] = 2 * ++count;
      const Bit larger = std::max(number(gate.a), number(gate.b));
      put((2 * count) - larger);
      put(larger - std::min(number(gate.a), number(gate.b)));
    }
    std::string text = fmt::format("aig {} {} {} 1 {}\n", count, inputs_.size(), flops_.size(),
                                   count - leaves_.size());
    for (const Bit next : next_values_) text += fmt::format("{}\n", number(next));
    return fmt::format("{}{}\n{}", text, number(goal_), gates);
  }

 private:
  Bit copy(Bit bit) {
    if (!copies_.contains(bit / 2)) {
      const Logic::Gate gate = logic_.gate(bit);
      Bit result = kLow;
      if (gate.kind == Logic::Kind::kInput) {
        leaves_.push_back(bit & ~1U);
        result = plain_.input();
      } else {
        const Bit a = copy(gate.a);
        const Bit b = copy(gate.b);
        result = gate.kind == Logic::Kind::kAnd ? plain_.both(a, b)
                                                : plain_.choose(copy(gate.test), a, b);
      }
      copies_[bit / 2] = result;
    }
    return copies_.at(bit / 2) ^ (bit % 2);
  }

  const Logic& logic_;
  Logic plain_;
  std::unordered_map<Bit, Bit> copies_{{0, kLow}};
  Bits leaves_, inputs_, flops_, next_values_;
  Bit goal_;
};

bool has(const std::string& text, const char* phrase) {
  return text.find(phrase) != std::string::npos;
}

}  // namespace

// ABC exits with 0 whatever it finds, so only its words count. The answer is "never", "possible"
// with any example that ABC gives, "open" at a limit on conflicts, or nothing if time ran out.
std::string Solver::ask(const std::string& circuit, const std::string& commands) {
  const auto work = [&]() -> std::string {
    const TemporaryFolder folder;
    write_file(folder / "goal.aig", circuit);
    write_file(folder / "example", "");
    const ToolResult abc = run_tool(
        {"prlimit", fmt::format("--cpu={}", seconds_), "yosys-abc", "-s", "-q",
         fmt::format(R"(&read "{}"; {}; write_cex -n "{}")", (folder / "goal.aig").string(),
                     commands, (folder / "example").string())});
    if (abc.status == 128 + SIGKILL) return "";
    if (abc.status == 0) {
      if (has(abc.out, "UNSATISFIABLE") || has(abc.out, "Property proved")) return "never";
      if (has(abc.out, "INDETERMINATE")) return "open";
      if (has(abc.out, "SATISFIABLE") || has(abc.out, "was asserted in frame")) {
        return "possible\n" + read_file(folder / "example");
      }
    }
    throw InputError(fmt::format("yosys-abc failed with {}: {}{}", abc.status, abc.out, abc.err));
  };
  const Cache::Answer answer = cache_.ask(commands + '\n' + circuit, work);
  ++asked_;
  if (answer.cached) ++cached_;
  return answer.text;
}

Solver::Result Solver::solve(const Logic& logic, Bit goal, bool sweeps) {
  if (goal == kLow) return {Answer::kNever};
  Assignment example(logic);
  example.update();
  if (example[goal]) return {Answer::kPossible, example};

  const Cone cone(logic, goal, {});
  const std::string circuit = cone.text();
  std::string answer = ask(circuit, sweeps ? kTry : kDecide);
  if (answer != "never" && (sweeps || !answer.empty()))
    answer = ask(circuit, sweeps ? kSolve : kFind);
  if (!answer.starts_with("possible"))
    return {answer == "never" ? Answer::kNever : Answer::kTimedOut};
  std::istringstream lines(answer);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("pi")) continue;  // As in pi12@0=1
    example.set(cone.inputs().at(std::stoul(line.substr(2))), line.ends_with('1'));
  }
  example.update();
  if (!example[goal]) throw std::logic_error("yosys-abc gave an example that is not one");
  return {Answer::kPossible, example};
}

Answer Solver::decide(const Logic& logic, Bit goal, const NextValues& next) {
  if (goal == kLow) return Answer::kNever;
  if (next.empty() && logic.samples(goal) != 0) return Answer::kPossible;
  const std::string answer = ask(Cone(logic, goal, next).text(), next.empty() ? kDecide : kReach);
  if (answer.empty() || answer == "open") return Answer::kTimedOut;
  return answer == "never" ? Answer::kNever : Answer::kPossible;
}

}  // namespace assay::formal
