#include <fmt/format.h>
#include <sched.h>

#include <algorithm>

#include "verif/cli/commands.hpp"
#include "verif/cli/terminal.hpp"
#include "verif/cores/named_subsets.hpp"
#include "verif/cores/subset.hpp"
#include "verif/regress/bugs.hpp"
#include "verif/regress/journal.hpp"
#include "verif/regress/result_files.hpp"
#include "verif/report/report.hpp"

namespace assay::cli {
namespace {

constexpr std::uint64_t kMostShards = 1'000'000;
constexpr std::array kResultFiles{"results.json", "junit.xml", "report.html"};

// The cores that we may run on, which a batch system narrows.
int usable_cpus() {
  cpu_set_t cpus;
  return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : 1;
}

// Whether it is named as a subset is, in a build that has the core for the whole of that ISA too.
bool is_cut_down(const CoreType& core) {
  return std::ranges::count(all_cores(), core.isa_name, &CoreType::name) != 0 &&
         std::ranges::any_of(named_subsets(core.isa()), [&](const Subset* subset) {
           return subset->core().name == core.name;
         });
}

std::vector<const CoreType*> chosen_cores(const RegressCommand& command) {
  std::vector<const CoreType*> cores;
  const auto add = [&](const CoreType& core) {
    if (std::ranges::count(cores, &core) == 0) cores.push_back(&core);
  };
  for (const std::string& isa : command.isas) add(find_core(&find_isa(isa), command.core));
  if (cores.empty() && !command.core.empty()) add(find_core(nullptr, command.core));
  if (!cores.empty()) return cores;
  for (const CoreType& core : all_cores()) {
    if (!is_cut_down(core)) add(core);
  }
  return cores;
}

void parse_shard(std::string_view text, RegressOptions& options) {
  if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
    const std::uint64_t shard = parse_number("--shard", text.substr(0, slash));
    const std::uint64_t shards = parse_number("--shard", text.substr(slash + 1));
    if (shards != 0 && shard <= shards && shards <= kMostShards) {
      // Job arrays count from 0 or from 1, and either way cover every shard once.
      options.shard = static_cast<int>(shard == 0 ? shards : shard);
      options.shards = static_cast<int>(shards);
      return;
    }
  }
  throw InputError(fmt::format("--shard: {} is not K/N, with K up to N and N from 1 to {}",
                               in_quotes(text), kMostShards));
}

void write_results(const Path& out, const Results& results) {
  const auto& [json, junit, report] = kResultFiles;
  write_file(out / json, results_json(results));
  write_file(out / junit, junit_xml(results));
  write_file(out / report, report_html(results));
}

std::string coloured_verdict(Verdict verdict) {
  const Colour colour = verdict == Verdict::kPassed   ? Colour::kGreen
                        : verdict == Verdict::kFailed ? Colour::kRed
                                                      : Colour::kYellow;
  return coloured(colour, verdict_name(verdict));
}

void print_what_is_left_out(const CoreResult& result) {
  const CoreType& core = *result.core;
  const std::size_t tested = result.catalog->scope().size();
  const std::size_t all = core.isa().instructions.size();
  if (tested != all) {
    fmt::print("{}: tested on its subset, {} of the {} instructions of {}\n", core.name, tested,
               all, core.isa_name);
  }
  if (!core.traps_illegal_words) fmt::print("{}: illegal words are not tested\n", core.name);
  if (core.reset_address) {
    fmt::print("{}: no debug port, so its registers are seen only through the retire port\n",
               core.name);
  }
}

void print_summary(const Results& results, const Path& out) {
  std::vector<std::vector<std::string>> rows{
      {"core", "tests", "failed", "instructions", "bins hit", "coverage", "time", "verdict"}};
  for (const CoreResult& core : results.cores) {
    for (const Bug& bug : core.bugs) {
      fmt::print("{} {}\n", coloured(Colour::kRed, "BUG"), describe_bug(core, bug));
    }
    const BinCounts bins = core.count_bins();
    const int failed = core.count(TestResult::Status::kFailed);
    rows.push_back({std::string(core.core->name),
                    with_commas(core.count(TestResult::Status::kPassed) + failed),
                    with_commas(failed), with_commas(core.instructions()), with_commas(bins.hit),
                    bins.percent(), fmt::format("{:.1f} s", core.seconds),
                    coloured_verdict(verdict_of(core))});
  }
  fmt::print("{}\n", table(rows));
  for (const CoreResult& core : results.cores) print_what_is_left_out(core);
  fmt::print("{}: seed {}{}, report in {}\n", coloured_verdict(results.verdict()), results.seed,
             results.is_complete() ? "" : ", interrupted and so incomplete",
             (out / "report.html").string());
}

int conclude(const Results& results, const Path& out) {
  write_results(out, results);
  print_summary(results, out);
  if (results.verdict() == Verdict::kIncomplete) return kInterrupted;
  return results.verdict() == Verdict::kPassed ? kPassed : kFailed;
}

}  // namespace

int run(const RegressCommand& command) {
  RegressOptions options{.cores = chosen_cores(command),
                         .instructions = command.instructions,
                         .jobs = command.jobs != 0 ? command.jobs : usable_cpus(),
                         .test_patterns = command.tests,
                         .hang_limit = command.limits.stall,
                         .time_limit = command.seconds,
                         .resume = command.resume,
                         .out = command.out,
                         .command = shell_word(command.program_name)};
  parse_shard(command.shard, options);
  options.seed = parse_seed(command.seed);
  Regression regression(options);
  const Results& results = regression.results();

  // If this run is killed, the files must not be those of an earlier one that passed.
  make_folder(options.out);
  write_results(options.out, results);
  regression.run([](const Progress& progress) {
    show_progress(progress.core,
                  static_cast<double>(progress.tests_done) / static_cast<double>(progress.tests),
                  fmt::format("{} instructions, {} failed", with_commas(progress.instructions),
                              progress.failed));
  });
  clear_progress();
  return conclude(results, options.out);
}

int run(const MergeCommand& command) {
  const std::vector<Path> shards(command.shards.begin(), command.shards.end());
  if (Journal::is_in(command.out)) {
    throw InputError(fmt::format("--out: {} holds a run of its own; name another", command.out));
  }
  // If the shards are refused, the files must not be those of an earlier merge that passed.
  for (const char* name : kResultFiles) std::filesystem::remove(Path(command.out) / name);
  RegressOptions options = joined_options(shards);
  options.out = command.out;
  options.command = shell_word(command.program_name);
  Regression regression(options);
  regression.merge(shards);
  make_folder(options.out);
  return conclude(regression.results(), options.out);
}

}  // namespace assay::cli
