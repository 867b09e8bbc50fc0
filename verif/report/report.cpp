#include "verif/report/report.hpp"

#include <fmt/ranges.h>

#include <array>

#include "verif/report/markup.hpp"

namespace assay {
namespace {

using report::counted;
using report::grouped;
using Status = TestResult::Status;

// results.json has the rest.
constexpr std::size_t kMostListedTests = 100;

struct Look {
  std::string_view style, sign, title;
};

Look look_of(Verdict verdict) {
  constexpr std::array<Look, 4> kLooks{{{"good", "✓", "Passed"},
                                        {"bad", "✗", "Failed"},
                                        {"warn", "!", "Incomplete"},
                                        {"warn", "!", "Nothing checked"}}};
  return kLooks.at(static_cast<std::size_t>(verdict));
}

std::string explain_verdict(const Results& results) {
  std::uint64_t tests = 0, failed = 0, not_run = 0, bugs = 0, instructions = 0;
  std::string unchecked;
  for (const CoreResult& core : results.cores) {
    tests += core.tests.size();
    failed += core.count(Status::kFailed);
    not_run += core.count(Status::kNotRun);
    bugs += core.bugs.size();
    instructions += core.instructions();
    if (verdict_of(core) == Verdict::kNothingChecked) {
      unchecked += fmt::format(" Nothing was checked on {}.", escape_markup(core.core->name));
    }
  }
  const std::string unfinished =
      fmt::format("{} of {} did not run: the regression was stopped, or it is still going.",
                  grouped(not_run), counted(tests, "test"));
  switch (results.verdict()) {
    case Verdict::kPassed:
      return fmt::format("The RTL agreed with the model on {}, in {}.{}",
                         counted(instructions, "instruction"), counted(tests, "test"), unchecked);
    case Verdict::kFailed:
      return fmt::format("{} of {} failed, from {}.{}", grouped(failed), counted(tests, "test"),
                         counted(bugs, "bug"),
                         not_run == 0 ? "" : " The run is also incomplete. " + unfinished);
    case Verdict::kIncomplete: return unfinished + " This is not a pass.";
    default: return "No instruction was compared with the model. This is not a pass.";
  }
}

std::string header(const Results& results) {
  const Look look = look_of(results.verdict());
  return fmt::format(
      R"(<header class="{}"><span class="sign" aria-hidden="true">{}</span>
<div><h1 id="verdict">{}</h1><p>{}</p></div>
<p class="run"><b>assay regress</b><span>seed {}</span><span>{} a core</span>{}</p></header>
)",
      look.style, look.sign, look.title, explain_verdict(results), results.seed,
      counted(results.instructions, "instruction"),
      results.shards == 1
          ? ""
          : fmt::format("<span>only shard {} of {}</span>", results.shard, results.shards));
}

std::string core_row(const CoreResult& core, std::size_t index) {
  const Verdict verdict = verdict_of(core);
  const Look look = look_of(verdict);
  std::string name = escape_markup(core.core->name);
  if (core.instructions() != 0) name = fmt::format(R"(<a href="#core-{}">{}</a>)", index, name);
  return fmt::format(R"(<tr><th scope="row">{}</th><td class="verdict {}">{} {}</td>)"
                     R"(<td data-name="passed">{}</td><td data-name="failed">{}</td>)"
                     R"(<td data-name="not run">{}</td><td data-name="instructions">{}</td>)"
                     R"(<td data-name="cycles">{}</td><td data-name="time">{:.1f} s</td>)"
                     R"(<td data-name="coverage" class="share">{}</td></tr>)",
                     name, look.style, look.sign, verdict_name(verdict),
                     grouped(core.count(Status::kPassed)), grouped(core.count(Status::kFailed)),
                     grouped(core.count(Status::kNotRun)), grouped(core.instructions()),
                     grouped(core.cycles()), core.seconds, report::meter(core.count_bins()));
}

std::string core_table(const Results& results) {
  std::string html =
      R"(<table class="cores"><thead><tr><th>Core<th class="verdict">Verdict<th>Tests passed)"
      "<th>Failed<th>Not run<th>Instructions<th>Cycles<th>Time"
      R"(<th class="share">Coverage</thead><tbody>)";
  for (std::size_t i = 0; i < results.cores.size(); ++i) html += core_row(results.cores[i], i);
  return html + "</tbody></table>\n";
}

std::string failing_tests(const CoreResult& core, const Bug& bug) {
  std::string html = fmt::format(R"(<details class="list"><summary>{}</summary><ul class="tests">)",
                                 counted(bug.tests.size(), "failing test"));
  const std::size_t listed = std::min(bug.tests.size(), kMostListedTests);
  for (const std::size_t index : std::span(bug.tests).first(listed)) {
    const TestResult& test = core.tests[index];
    html += fmt::format("<li><b>{}</b> {}\n", escape_markup(test.name),
                        escape_markup(test.finding->failure.headline));
  }
  if (listed < bug.tests.size()) {
    html += fmt::format("<li>and {} more, in results.json", grouped(bug.tests.size() - listed));
  }
  return html + "</ul></details>\n";
}

std::string what_went_wrong(const Bug& bug, const Failure& failure) {
  std::string html =
      fmt::format(R"(<div><h4>What went wrong</h4><pre class="report">{}</pre></div>)",
                  escape_markup(bug.report));
  if (failure.instruction != nullptr) {
    html += fmt::format("<div><h4>What the definition of {} says</h4>{}</div>",
                        escape_markup(failure.instruction->name),
                        report::meaning(*failure.instruction));
  }
  return R"(<div class="pair">)" + html + "</div>\n";
}

std::string listing(const Bug& bug) {
  if (bug.listing.empty()) return "<h4>Not shrunk</h4><p>No shorter test that fails was found.</p>";
  return fmt::format(
      R"(<h4>Shrunk to {}, which the model runs as</h4><pre>{}</pre><p class="waits">{}.</p>)",
      counted(bug.listing.size(), "instruction"),
      escape_markup(fmt::format("{}", fmt::join(bug.listing, "\n"))),
      bug.waits.empty() ? "It needs no wait states"
                        : "<b>It needs this timing:</b> " + escape_markup(bug.waits));
}

std::string commands(const Bug& bug) {
  const auto command = [](std::string_view title, std::string_view text) {
    return fmt::format("<h4>{}</h4><pre>{}</pre>", title, escape_markup(text));
  };
  return fmt::format(
      R"(<div class="commands">{}{}</div>)", command("Replay", bug.replay_command),
      bug.wave_file.empty() ? "" : command("Open the waves", viewer_command(bug.wave_file)));
}

std::string bug_title(const CoreResult& core, const Bug& bug, int number) {
  return fmt::format(R"(<span class="tag">Bug {}</span> {}: {})", number,
                     escape_markup(core.core->name), escape_markup(bug.cause));
}

std::string bug_article(const CoreResult& core, const Bug& bug, int number) {
  const TestResult& example = core.tests[bug.example];
  std::string html = fmt::format(
      R"(<article class="bug" id="bug-{}"><h3>{}</h3>
<p class="note">It fails {}{} <code>{}</code>)",
      number, bug_title(core, bug, number), counted(bug.tests.size(), "test"),
      bug.tests.size() == 1 ? ":" : ", such as", escape_markup(example.name));
  const char* separator = ", at ";
  for (const std::string& suspect : bug.suspects) {
    html += fmt::format("{}<code>{}</code>", separator, escape_markup(suspect));
    separator = ", ";
  }
  const Finding& finding = *example.finding;
  const Failure& failure = finding.repro ? finding.repro->failure : finding.failure;
  const std::string wave =
      bug.last_cycles.empty() ? "" : report::waveform(core.core->isa(), bug.last_cycles, failure);
  return html + fmt::format(R"(.</p>
{}{}<div class="repro">{}<div>{}{}</div></div></article>
)",
                            what_went_wrong(bug, failure), listing(bug), wave, commands(bug),
                            failing_tests(core, bug));
}

std::string bug_section(const Results& results) {
  std::string index;
  std::string articles;
  int number = 0;
  for (const CoreResult& core : results.cores) {
    for (const Bug& bug : core.bugs) {
      articles += bug_article(core, bug, ++number);
      index += fmt::format(R"(<a href="#bug-{}">{}</a>)", number, bug_title(core, bug, number));
    }
  }
  if (number == 0) return "";
  return fmt::format("<section><h2>Bugs</h2>{}\n{}</section>\n",
                     number == 1 ? "" : "<nav>" + index + "</nav>", articles);
}

std::string coverage_section(const CoreResult& core, std::size_t index) {
  if (core.instructions() == 0) return "";
  const BinCounts bins = core.count_bins();
  return fmt::format(
      R"(<section id="core-{}"><h2>Coverage of {}</h2>
<p class="note">{} of {} hit, {} empty. Another {} proved unreachable.
The bins come from the definitions, and only a case that passes can hit one.</p>
{}</section>
)",
      index, escape_markup(core.core->name), grouped(bins.hit), counted(bins.reachable(), "bin"),
      grouped(bins.empty), grouped(bins.unreachable), report::coverage_map(core));
}

}  // namespace

std::string report_html(const Results& results) {
  std::string html = fmt::format(
      R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}: assay regress, seed {}</title>
<style>
{}</style></head><body>
)",
      look_of(results.verdict()).title, results.seed, report::style_sheet());
  html += header(results) + "<main>\n" + core_table(results) + bug_section(results);
  for (std::size_t i = 0; i < results.cores.size(); ++i) {
    html += coverage_section(results.cores[i], i);
  }
  return html + "</main></body></html>\n";
}

}  // namespace assay
