#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "verif/board/board_runner.hpp"
#include "verif/board/bring_up.hpp"
#include "verif/cases/interrupt.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/cli/commands.hpp"
#include "verif/cli/terminal.hpp"
#include "verif/cores/core_device.hpp"
#include "verif/lockstep/lockstep.hpp"
#include "verif/regress/plan.hpp"

namespace assay::cli {
namespace {

using Clock = std::chrono::steady_clock;

// A sick board fails everything, and its first few reports say all there is to say.
constexpr std::uint64_t kMostReports = 10;

bool is_vector_file(const std::string& path) {
  const std::string extension = lower_case(Path(path).extension().string());
  return path == "-" || extension == ".jsonl" || extension == ".gz";
}

std::string verdict(bool passed) {
  return passed ? coloured(Colour::kGreen, "pass") : coloured(Colour::kRed, "FAIL");
}

void show_step(const StepResult& result) {
  fmt::print("{:<12} {}  {}\n{}", result.step, verdict(result.passed), result.finding,
             result.detail);
  std::fflush(stdout);
}

// Whether to doubt the RTL or what was made of it.
std::string_view second_opinion(const Subset& subset, const Case& test, std::uint64_t limit) {
  const auto type = std::ranges::find(all_cores(), subset.core().name, &CoreType::name);
  if (type == all_cores().end()) return "";
  CoreDevice core(*type);
  Lockstep lockstep(core);
  const auto failure = run_case(lockstep, test, {.limit = limit}).failure;
  return failure && failure->blames_core()
             ? "  The simulated core fails this too, so look at the RTL.\n"
             : "  The simulated core does not fail this. Look at the bitstream: whether it is "
               "this\n"
               "  checkout's, its timing report, and `make gates`.\n";
}

class Session {
 public:
  Session(const BoardCommand& command, const Subset& subset, Bridge& bridge)
      : command_(command),
        subset_(subset),
        isa_(subset.isa()),
        bridge_(bridge),
        runner_(bridge, subset) {}

  void run_plan(std::uint64_t seed) {
    const auto catalog = subset_.make_catalog();
    const std::vector<PlannedTest> plan =
        chosen(plan_tests(*catalog, command_.instructions, &subset_));
    for (std::size_t i = 0; i < plan.size() && !interrupted(); ++i) {
      const std::string& name = plan[i].name;
      show_progress(isa_.name, static_cast<double>(i) / static_cast<double>(plan.size()), name);
      const std::string replay = fmt::format(
          "  for this test alone, here or in `assay regress --core {}`:\n"
          "    --seed {} --instructions {} --test {}\n",
          subset_.core().name, seed, command_.instructions, shell_word(name));
      for (Case& test : plan[i].make(test_seed(seed, isa_, name)).cases) {
        submit(name.substr(0, name.find('/')), name, replay,
               {.test = std::move(test), .on_forbidden = OnForbidden::kThrow});
        if (interrupted()) break;
      }
    }
  }

  void run_file(const std::string& path) {
    if (is_vector_file(path)) {
      read_vectors(path, [&](Case& test, const std::string& place) {
        ++vectors_;
        if (test.isa == &isa_ && !subset_.is_whole() &&
            !subset_.commits_within(test, command_.max_instructions)) {
          ++outside_;
        } else {
          submit(path, place, "", {.test = std::move(test)});
        }
        return !interrupted();
      });
      return;
    }
    // An ELF file names its own ISA, which submit() then compares with the board's.
    const bool is_elf = read_file(path).starts_with("\177ELF");
    submit(
        path, path, "",
        {.test = load_program_case({.file = path, .isa = std::string(is_elf ? "" : isa_.name)}, {}),
         .options = {.console = &standard_console()},
         .on_forbidden = OnForbidden::kThrow});
  }

  void finish() {
    runner_.finish();
    clear_progress();
  }

  [[nodiscard]] std::string progress() const {
    return fmt::format("after {} cases of which {} failed", total_.cases, total_.failed);
  }

  [[nodiscard]] int summarize() const {
    const std::string outside = fmt::format("{} of {} cases are outside the subset of {}", outside_,
                                            vectors_, subset_.core().name);
    if (total_.cases == 0 && !interrupted()) {
      throw InputError(outside_ == 0 ? "no case was run" : outside + ", so nothing was checked");
    }
    std::vector<std::vector<std::string>> rows{
        {"tests", "cases", "failed", "instructions", "verdict"}};
    for (const Tally& tally : tallies_) {
      rows.push_back({printable(tally.name), with_commas(tally.cases), with_commas(tally.failed),
                      with_commas(tally.instructions), verdict(tally.failed == 0)});
    }
    const Traffic& traffic = bridge_.traffic();
    fmt::print("\n{}\n{:.1f} s, {} bytes sent, {} received, {} retries\n", table(rows),
               Seconds(Clock::now() - started_).count(), with_commas(traffic.sent),
               with_commas(traffic.received), with_commas(traffic.retries));
    if (outside_ != 0) fmt::print("{}, and were not checked\n", outside);
    if (interrupted()) fmt::print("interrupted: this run is incomplete\n");
    fmt::print("{} passed, {} failed\n", total_.cases - total_.failed, total_.failed);
    if (interrupted()) return kInterrupted;
    return total_.failed == 0 ? kPassed : kFailed;
  }

 private:
  struct Tally {
    std::string name;
    std::uint64_t cases = 0;
    std::uint64_t failed = 0;
    std::uint64_t instructions = 0;
  };

  [[nodiscard]] std::vector<PlannedTest> chosen(std::vector<PlannedTest> plan) const {
    for (const std::string& pattern : command_.tests) {
      if (std::ranges::none_of(plan, [&](const auto& test) { return test.matches(pattern); })) {
        throw InputError("--test: no test of this run matches " + in_quotes(pattern));
      }
    }
    std::erase_if(plan, [&](const PlannedTest& test) {
      return !command_.tests.empty() &&
             std::ranges::none_of(command_.tests, [&](auto& text) { return test.matches(text); });
    });
    return plan;
  }

  void submit(const std::string& group, const std::string& place, const std::string& replay,
              BoardJob job) {
    if (job.test.isa != &isa_) {
      throw InputError(fmt::format("{}: this is for {}, but the board has {}", place,
                                   job.test.isa->name, isa_.name));
    }
    job.options.limit = command_.max_instructions;
    job.on_outcome = [=, this](const Case& test, const Outcome& outcome) {
      if (outcome.failure && outcome.failure->kind == Failure::Kind::kInterrupted) return;
      if (tallies_.empty() || tallies_.back().name != group) tallies_.push_back({group});
      for (Tally* tally : {&tallies_.back(), &total_}) {
        ++tally->cases;
        tally->failed += outcome.failure ? 1 : 0;
        tally->instructions += outcome.retired;
      }
      if (outcome.failure) report(test, place, *outcome.failure, replay);
    };
    runner_.submit(std::move(job));
  }

  void report(const Case& test, const std::string& place, const Failure& failure,
              const std::string& replay) {
    if (std::exchange(last_failed_, place) == place) return;
    clear_progress();
    const bool has_name = !test.name.empty() && test.name != place;
    fmt::print("{} {}\n", verdict(false), printable(has_name ? place + ": " + test.name : place));
    if (++reports_ <= kMostReports) {
      fmt::print(
          "{}{}{}\n", failure.text(),
          failure.blames_core() ? second_opinion(subset_, test, command_.max_instructions) : "",
          replay);
    }
    std::fflush(stdout);
  }

  const BoardCommand& command_;
  const Subset& subset_;
  const Isa& isa_;
  Bridge& bridge_;
  BoardRunner runner_;
  Clock::time_point started_ = Clock::now();
  std::vector<Tally> tallies_;
  Tally total_;
  std::string last_failed_;
  std::uint64_t reports_ = 0;
  std::uint64_t vectors_ = 0;
  std::uint64_t outside_ = 0;
};

int run_tests(const BoardCommand& command, std::uint64_t seed, Session& session) {
  try {
    if (command.files.empty()) session.run_plan(seed);
    for (const std::string& file : command.files) {
      if (!interrupted()) session.run_file(file);
    }
  } catch (const InputError&) {
    session.finish();
    fmt::print(stderr, "assay: stopped at bad input, {}\n", session.progress());
    throw;
  }
  session.finish();
  return session.summarize();
}

}  // namespace

int run(const BoardCommand& command) {
  const BringUpOptions options{.timeout = Seconds(command.timeout),
                               .isa = command.isa.empty() ? nullptr : &find_isa(command.isa),
                               .show = show_step};
  const std::uint64_t seed = parse_seed(command.seed);
  SerialPort port(command.port, command.baud);
  Bridge bridge(port, options.timeout);
  const Subset* subset = bring_up(port, bridge, options);
  if (subset == nullptr) return interrupted() ? kInterrupted : kFailed;

  Session session(command, *subset, bridge);
  try {
    return run_tests(command, seed, session);
  } catch (const LinkError& error) {
    clear_progress();
    std::fflush(stdout);
    fmt::print(stderr, "assay: {}\nassay: this run is incomplete: it stopped {}\n", error.what(),
               session.progress());
    return kFailed;
  }
}

}  // namespace assay::cli
