#include "verif/crosscheck/crosscheck.hpp"

#include <fmt/format.h>

#include <chrono>

#include "verif/cases/interrupt.hpp"
#include "verif/cli/commands.hpp"
#include "verif/cli/terminal.hpp"
#include "verif/coverage/selection.hpp"

namespace assay::cli {
namespace {

constexpr std::size_t kMostDisputes = 8;
constexpr std::size_t kMostMnemonics = 16;
constexpr std::size_t kColumns = 100;

template <class Counts>
std::uint64_t total(const Counts& counts) {
  std::uint64_t sum = 0;
  for (const auto& [name, count] : counts) sum += count;
  return sum;
}

// A list after a heading, in indented lines.
template <class Items>
std::string wrapped(std::string text, const Items& items) {
  std::size_t line_start = 0;
  std::string_view comma;
  for (const auto& item : items) {
    text += std::exchange(comma, ",");
    if (text.size() - line_start + item.size() + 2 > kColumns) {
      line_start = text.size() + 1;
      text += "\n   ";
    }
    text += fmt::format(" {}", item);
  }
  return text + "\n";
}

std::vector<std::string> commonest(const std::map<std::string, std::uint64_t>& counts) {
  std::multimap<std::uint64_t, std::string_view, std::greater<>> by_count;
  for (const auto& [mnemonic, count] : counts) by_count.emplace(count, mnemonic);
  std::vector<std::string> items;
  for (const auto& [count, mnemonic] : by_count) {
    if (items.size() == kMostMnemonics) {
      items.push_back(fmt::format("and {} more", counts.size() - kMostMnemonics));
      break;
    }
    items.push_back(fmt::format("{} ({})", mnemonic, with_commas(count)));
  }
  return items;
}

std::string describe_remarks(const Tally& tally) {
  std::string text;
  for (const auto& [reason, count] : tally.known) {
    text += fmt::format("  {} known: {}\n", with_commas(count), reason);
  }
  if (tally.redrawn != 0) {
    text += fmt::format("  {} more drawn and set aside, as the judge cannot run them\n",
                        with_commas(tally.redrawn));
  }
  if (tally.untried != 0) {
    text += fmt::format("  {} agreed only in that there was no text to assemble\n",
                        with_commas(tally.untried));
  }
  if (!tally.out_of_scope.empty()) {
    text += wrapped("  real instructions out of scope:", commonest(tally.out_of_scope));
  }
  for (const auto& [reason, names] : tally.unjudged) {
    text += wrapped(fmt::format("  {} not judged, as {}:", names.size(), reason), names);
  }
  return text;
}

std::string agreement(bool failed) {
  if (failed) return coloured(Colour::kRed, "failed");
  return interrupted() ? coloured(Colour::kYellow, "incomplete")
                       : coloured(Colour::kGreen, "passed");
}

class Summary {
 public:
  void run(Crosscheck check, std::string_view subject, std::string_view judge,
           Tally (*checker)(const Crosscheck&)) {
    if (interrupted()) return;
    const std::string title = fmt::format("{} {}", check.catalog.isa().name, subject);
    check.on_progress = [&](std::uint64_t done) {
      show_progress(title, static_cast<double>(done) / static_cast<double>(check.count),
                    with_commas(done));
    };
    const auto start = std::chrono::steady_clock::now();
    const Tally tally = checker(check);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    clear_progress();

    print_reports(title, tally);
    std::string remarks = describe_remarks(tally);
    const bool is_empty = !tally.judged_any && !interrupted();
    if (is_empty) remarks += "  nothing was judged, which is not a pass\n";
    if (!remarks.empty()) remarks_ += fmt::format("{}:\n{}", title, remarks);
    const bool failed = tally.disagreed != 0 || is_empty;
    failed_ = failed_ || failed;
    rows_.push_back({title, std::string(judge), with_commas(tally.agreed),
                     with_commas(total(tally.known)), with_commas(total(tally.out_of_scope)),
                     with_commas(tally.disagreed), fmt::format("{:.1f} s", time.count()),
                     agreement(failed)});
  }

  void add_unjudged_results(const Isa& isa, const Judge& judge) {
    remarks_ += fmt::format(
        "{} results:\n  there is no outside judge of results: only encodings are checked\n",
        isa.name);
    if (!judge.results_remark.empty()) remarks_ += fmt::format("  {}\n", judge.results_remark);
    rows_.push_back({fmt::format("{} results", isa.name), "none", "-", "-", "-", "-", "-",
                     coloured(Colour::kYellow, "not judged")});
  }

  [[nodiscard]] int finish(std::uint64_t seed) const {
    fmt::print("{}{}{}\n{}: seed {}{}\n", remarks_, remarks_.empty() ? "" : "\n", table(rows_),
               agreement(failed_), seed, interrupted() ? ", interrupted" : "");
    if (interrupted()) return kInterrupted;
    return failed_ ? kFailed : kPassed;
  }

 private:
  static void print_reports(std::string_view title, const Tally& tally) {
    std::vector<std::string_view> others;
    std::size_t shown = 0;
    for (const auto& [name, report] : tally.reports) {
      if (shown++ < kMostDisputes) {
        fmt::print("{} {}: {}\n", coloured(Colour::kRed, "FAIL"), title, report);
      } else {
        others.push_back(name);
      }
    }
    if (!others.empty())
      fmt::print("{}\n", wrapped(fmt::format("{} also differ in", title), others));
  }

  std::vector<std::vector<std::string>> rows_{
      {"check", "judge", "agreed", "known", "out of scope", "disagreed", "time", "verdict"}};
  std::string remarks_;
  bool failed_ = false;
};

}  // namespace

int run(const CrosscheckCommand& command) {
  const std::vector<const Isa*> isas =
      command.isa.empty() ? all_isas() : std::vector{&find_isa(command.isa)};
  require_matches(isas, command.instructions);
  const std::uint64_t seed = parse_seed(command.seed);

  Summary summary;
  for (const Isa* isa : isas) {
    const auto scope = select_instructions(*isa, command.instructions);
    if (scope.empty()) continue;
    const Judge& judge = find_judge(*isa);
    const Catalog catalog(*isa, scope);
    const Crosscheck check{catalog, judge, seed, command.count};
    if (judge.make_emulator) {
      summary.run(check, "results", judge.emulator_name, check_results);
    } else {
      summary.add_unjudged_results(*isa, judge);
    }
    const std::vector<OwnCheck> by_llvm{{"legal words", "LLVM", check_legal_words},
                                        {"illegal words", "LLVM", check_illegal_words, true}};
    for (const OwnCheck& one : judge.own_checks.empty() ? by_llvm : judge.own_checks) {
      if (one.needs_whole_isa && !catalog.is_whole_isa()) continue;
      summary.run(check, one.subject, one.judge, one.run);
    }
  }
  return summary.finish(seed);
}

}  // namespace assay::cli
