#include "verif/regress/bugs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "verif/cases/runner.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/cores/core_device.hpp"
#include "verif/regress/grouping.hpp"

namespace assay {
namespace {

constexpr std::size_t kDrawnCycles = 24;
constexpr std::uint64_t kWaveCommits = 300;
constexpr std::size_t kMostSuspects = 8;

std::string plural(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string describe_waits(const Timing& timing) {
  constexpr std::array<std::string_view, kDelayNames.size()> kSubjects{
      "fetch request", "fetch response", "data request", "data response", "retire beat", "commit"};
  std::vector<std::string> items;
  for (std::size_t kind = 0; kind < kSubjects.size(); ++kind) {
    for (std::size_t i = 0; i < timing.listed[kind].size(); ++i) {
      const int delay = timing.listed[kind][i];
      if (delay == 0) continue;
      items.push_back(
          static_cast<Delay>(kind) == Delay::kHalt
              ? fmt::format("a halt and {} after commit {}", plural(delay - 1, "step"), i + 1)
              : fmt::format("{} {} waits {}", kSubjects[kind], i + 1, plural(delay, "cycle")));
    }
  }
  return fmt::format("{}", fmt::join(items, ", "));
}

// The options that a command needs to choose this core and to be as patient as this run.
std::string core_options(const CoreType& core, const RegressOptions& options) {
  std::string text = core.name == core.isa_name ? "" : " --core " + shell_word(core.name);
  if (options.hang_limit != SimulationOptions::kDefaultHangLimit) {
    text += fmt::format(" --max-stall {}", options.hang_limit);
  }
  return text;
}

void save_repro(const CoreType& core, const RegressOptions& options, const Repro& repro, Bug& bug) {
  Case named = repro.test;
  named.name = bug.cause;
  const std::string line = vector_line(named) + '\n';
  // Named by content, so that a later run replaces no repro that someone is working on.
  const Path stem = options.out / "failures" /
                    fmt::format("{}-{:08x}", core.name, derive_seed(0, line) & low_bits(32));
  make_folder(stem.parent_path());
  bug.repro_file = stem.string() + ".jsonl";
  bug.wave_file = stem.string() + ".fst";
  write_file(bug.repro_file, line);
  bug.replay_command =
      fmt::format("{} check {}{}", options.command, shell_word(bug.repro_file.string()),
                  core_options(core, options));

  const std::uint64_t agreed = repro.failure.agreed;
  const WaveOptions waves{bug.wave_file, agreed > kWaveCommits ? agreed - kWaveCommits : 1};
  CoreDevice simulated(
      core, {.hang_limit = options.hang_limit, .waves = waves, .logged_cycles = kDrawnCycles});
  Lockstep lockstep(simulated);
  run_case(lockstep, repro.test);
  simulated.bench().finish();
  bug.last_cycles = simulated.bench().log();
}

}  // namespace

std::vector<Bug> collect_bugs(const CoreResult& result, const RegressOptions& options) {
  std::vector<Bug> bugs = group_failures(result.tests);
  for (Bug& bug : bugs) {
    const TestResult& test = result.tests[bug.example];
    const Finding& finding = *test.finding;
    bug.report = (finding.repro ? finding.repro->failure : finding.failure).text();
    bug.listing = finding.diagnosis.listing;
    if (!bug.listing.empty()) bug.waits = describe_waits(finding.repro->test.start.timing);
    if (finding.repro) {
      save_repro(*result.core, options, *finding.repro, bug);
    } else {
      bug.replay_command =
          fmt::format("{} regress --isa {} --seed {} --instructions {} --test {}{}",
                      options.command, result.core->isa_name, options.seed, options.instructions,
                      shell_word(test.name), core_options(*result.core, options));
    }
  }
  return bugs;
}

std::string describe_bug(const CoreResult& result, const Bug& bug) {
  std::string text = fmt::format("{}: {}\n", result.core->name, bug.cause);
  text += fmt::format("It fails {}, such as {}", plural(bug.tests.size(), "test"),
                      result.tests[bug.example].name);
  if (!bug.suspects.empty()) {
    std::vector<std::string> names(bug.suspects.begin(), bug.suspects.end());
    names.resize(std::min(names.size(), kMostSuspects));
    text += fmt::format(", at {}", fmt::join(names, ", "));
    if (names.size() < bug.suspects.size()) {
      text += fmt::format(" and {} more", bug.suspects.size() - names.size());
    }
  }
  text += ".\n\n" + bug.report;
  if (!bug.listing.empty()) {
    text += fmt::format("\nShrunk to {}, which the model runs as:\n  {}\n",
                        plural(bug.listing.size(), "instruction"), fmt::join(bug.listing, "\n  "));
    if (!bug.waits.empty()) text += fmt::format("  and it needs this: {}\n", bug.waits);
  }
  text += fmt::format("\nreplay: {}\n", bug.replay_command);
  if (!bug.wave_file.empty()) text += fmt::format("waves:  {}\n", viewer_command(bug.wave_file));
  return text;
}

}  // namespace assay
