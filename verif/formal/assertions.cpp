#include "verif/formal/assertions.hpp"

#include <map>
#include <set>

#include "verif/formal/jobs.hpp"
#include "verif/formal/simulation.hpp"

namespace assay::formal {
namespace {

using Check = Netlist::Check;
using Flavour = Check::Flavour;

constexpr int kSearchCycles = 8;
constexpr int kLongSearchCycles = 12;  // For a deep pipeline, if the first finds nothing.

// Some cycles of a design, from any state and with any inputs. Wide products are cut out.
class Window {
 public:
  enum class Rams : std::uint8_t { kKept, kAnything };

  explicit Window(const Netlist& design, Rams rams = Rams::kKept)
      : design_(design), simulation_(design, words, surroundings(rams)) {
    for (const Netlist::Ram& ram : design.rams) rams_.emplace_back(words, ram.width);
  }

  // The flip-flops begin with any values, while those of ABC begin as 0.
  std::unordered_map<Bit, Bit> close_loop() {
    const Bit started = words.input();
    std::vector<std::pair<Bit, Net>> flops;
    for (Net net = 0; net < std::ssize(design_.drivers); ++net) {
      if (design_.drivers[net].kind != Netlist::Kind::kFlop) continue;
      const Bit flop = words.input();
      flops.emplace_back(flop, design_.drivers[net].a);
      simulation_.set_values({net}, 0, {words.choose(started, flop, words.input())});
    }
    begin_cycle(started);
    std::unordered_map<Bit, Bit> next{{started, kHigh}};
    for (const auto& [flop, data] : flops) next[flop] = simulation_.value(data, 0);
    return next;
  }

  void begin_cycle(Bit out_of_reset) {
    out_of_reset_ = out_of_reset;
    simulation_.set("rst_ni", {out_of_reset});
  }
  void tick() { simulation_.tick(); }

  // An assertion or assumption fails in this cycle, or a cover is met. Reset silences all but
  // assumptions.
  Bit fires(const Check& check) {
    const Bit counts = check.flavour == Flavour::kAssume ? kHigh : out_of_reset_;
    if (counts == kLow) return kLow;
    const Bit enabled = words.both(counts, simulation_.value(check.enable, simulation_.cycle()));
    const Bit holds = simulation_.value(check.condition, simulation_.cycle());
    return words.both(enabled, check.flavour == Flavour::kCover ? holds : invert(holds));
  }

  Bit assumptions_hold() {
    Bit all = kHigh;
    for (const Check& check : design_.checks) {
      if (check.flavour == Flavour::kAssume) all = words.both(all, invert(fires(check)));
    }
    return all;
  }

  Words words;

 private:
  Simulation::Surroundings surroundings(Rams rams) {
    Simulation::Surroundings around;
    around.multiply = [this](const Bits& a, const Bits& b) { return products_.share(a, b); };
    if (rams == Rams::kKept) {
      around.contents = [this](int ram, const Bits& address) { return rams_[ram].define(address); };
    }
    return around;
  }

  const Netlist& design_;
  Products products_{words, true};
  Simulation simulation_;
  std::vector<AnyArray> rams_;
  Bit out_of_reset_ = kHigh;
};

using Checks = std::set<const Check*>;

// Some goals that a cycle in which the lemmas hold can break in the next; none only if no goal is
// such. The first of the two cycles may be that of reset, which makes this the base of the
// induction too.
Checks find_not_inductive(const Netlist& design, const Checks& goals, const Checks& lemmas,
                          Solver& solver) {
  Window window(design);
  Words& words = window.words;
  window.begin_cycle(words.input());
  Bit given = window.assumptions_hold();
  for (const Check* lemma : lemmas) given = words.both(given, invert(window.fires(*lemma)));
  window.tick();
  window.begin_cycle(kHigh);
  given = words.both(given, window.assumptions_hold());
  std::map<const Check*, Bit> fires;
  Bit any = kLow;
  for (const Check* goal : goals) any = words.either(any, fires[goal] = window.fires(*goal));

  const Solver::Result result = solver.solve(words, words.both(given, any), false);
  Checks found;
  for (const Check* goal : goals) {
    if (result.example && (*result.example)[fires[goal]]) found.insert(goal);
    if (result.answer == Answer::kTimedOut &&
        (goals.size() == 1 || !find_not_inductive(design, {goal}, lemmas, solver).empty())) {
      found.insert(goal);
    }
  }
  return found;
}

bool is_unreachable(const Netlist& design, const Check& check, Solver& solver) {
  Window window(design, Window::Rams::kAnything);
  Words& words = window.words;
  std::unordered_map<Bit, Bit> next = window.close_loop();
  const Bit broken_before = words.input();
  const Bit allowed = words.both(invert(broken_before), window.assumptions_hold());
  next[broken_before] = invert(allowed);
  return solver.decide(words, words.both(allowed, window.fires(check)), next) == Answer::kNever;
}

// Looks for a run from reset in which it fires, with the RAMs as they are.
Answer search_for(int cycles, const Netlist& design, const Check& check, Solver& solver) {
  Window window(design);
  Words& words = window.words;
  Bit allowed = kHigh;
  Bit fires = kLow;
  for (int cycle = 0; cycle <= cycles; ++cycle, window.tick()) {
    window.begin_cycle(cycle == 0 ? kLow : kHigh);
    allowed = words.both(allowed, window.assumptions_hold());
    fires = words.either(fires, words.both(allowed, window.fires(check)));
  }
  return solver.decide(words, fires);
}

Report search(const Netlist& design, const Check& check, Solver& solver) {
  Answer answer = search_for(kSearchCycles, design, check, solver);
  if (answer == Answer::kNever) answer = search_for(kLongSearchCycles, design, check, solver);
  if (check.flavour == Flavour::kCover) {
    if (answer == Answer::kPossible) return {Status::kProved, "a run meets this cover"};
    if (answer == Answer::kNever) return {Status::kRefuted, "no short run meets this cover"};
  }
  if (answer == Answer::kPossible) return {Status::kRefuted, "a run from reset breaks it"};
  return {Status::kTimedOut, "neither a proof nor a run was found"};
}

// For a design with no state.
Report prove_at_once(const Netlist& design, const Check& check, Solver& solver) {
  Window window(design);
  switch (solver.solve(window.words, window.fires(check)).answer) {
    case Answer::kNever: return {Status::kProved};
    case Answer::kPossible: return {Status::kRefuted};
    default: return {Status::kTimedOut};
  }
}

std::vector<Report> named(std::vector<Report> reports, const std::vector<const Check*>& checks,
                          const Path& root) {
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Path& file = checks[i]->file;
    reports[i].name =
        fmt::format("{}:{}", file.lexically_proximate(root).string(), checks[i]->line);
    reports[i].group = file.filename();
  }
  return reports;
}

bool depends_on(const Netlist& design, Net net, Net input, std::set<Net>& visited) {
  if (net == input) return true;
  if (!visited.insert(net).second) return false;
  return std::ranges::any_of(design.fan_in(net),
                             [&](Net other) { return depends_on(design, other, input, visited); });
}

}  // namespace

std::vector<Report> prove_assertions(const Netlist& design, const Path& root, Solver& solver,
                                     std::size_t jobs) {
  std::vector<const Check*> checks;
  Checks lemmas;
  for (const Check& check : design.checks) {
    if (check.flavour != Flavour::kAssume) checks.push_back(&check);
    if (check.flavour == Flavour::kAssert) lemmas.insert(&check);
  }
  if (lemmas.empty()) throw InputError("a design to prove has no assertion");

  // The induction leans on all the assertions. When one is not proved, the rest do without it.
  std::vector<Report> reports(checks.size(), {Status::kProved, "by induction"});
  const auto settle = [&](const Checks& chosen) {
    in_parallel(checks.size(), jobs, [&](std::size_t i) {
      const Check& check = *checks[i];
      if (!chosen.contains(&check)) return;
      reports[i] = check.flavour == Flavour::kAssert && is_unreachable(design, check, solver)
                       ? Report{Status::kProved, "by reachability"}
                       : search(design, check, solver);
    });
    for (std::size_t i = 0; i < checks.size(); ++i) {
      if (reports[i].fails()) lemmas.erase(checks[i]);
    }
  };
  Checks covers(checks.begin(), checks.end());
  std::erase_if(covers, [](const Check* check) { return check->flavour != Flavour::kCover; });
  settle(covers);
  for (Checks goals = lemmas; !goals.empty();) {
    const Checks found = find_not_inductive(design, goals, lemmas, solver);
    if (found.empty()) break;
    settle(found);
    std::erase_if(goals, [&](const Check* goal) { return found.contains(goal); });
  }
  return named(reports, checks, root);
}

std::vector<Report> prove_unit(const Netlist& design, const Path& root, Solver& solver,
                               std::size_t jobs) {
  std::vector<const Check*> checks;
  for (const Check& check : design.checks) {
    if (check.flavour != Flavour::kAssert) throw InputError("the proof of a unit only asserts");
    checks.push_back(&check);
  }
  if (checks.empty()) throw InputError("a unit to prove has no assertion");
  std::vector<Report> reports(checks.size());
  in_parallel(checks.size(), jobs,
              [&](std::size_t i) { reports[i] = prove_at_once(design, *checks[i], solver); });
  return named(reports, checks, root);
}

std::vector<Report> check_handshakes(const Netlist& design) {
  std::vector<Report> reports;
  for (const std::string port : {"imem", "dmem", "retire"}) {
    std::set<Net> visited;
    const bool depends = depends_on(design, design.port(port + "_valid_o").at(0),
                                    design.port(port + "_ready_i").at(0), visited);
    reports.push_back({.status = depends ? Status::kRefuted : Status::kProved,
                       .name = fmt::format("{0}_valid_o does not depend on {0}_ready_i", port),
                       .group = "handshakes"});
  }
  return reports;
}

}  // namespace assay::formal
