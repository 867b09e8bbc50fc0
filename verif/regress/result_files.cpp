#include "verif/regress/result_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "verif/cases/json_lines.hpp"
#include "verif/regress/bugs.hpp"

namespace assay {
namespace {

using Status = TestResult::Status;

constexpr int kResultsFormat = 1;

Json test_json(const TestResult& test) {
  constexpr std::array kStatusNames{"not run", "passed", "failed"};
  Json object{{"name", test.name},
              {"seed", fmt::format("{:016x}", test.seed)},
              {"status", kStatusNames.at(static_cast<std::size_t>(test.status))},
              {"instructions", test.instructions},
              {"cycles", test.cycles}};
  if (test.finding) {
    object["cause"] = test.finding->diagnosis.cause;
    object["failure"] = test.finding->failure.text();
  }
  return object;
}

Json bug_json(const CoreResult& core, const Bug& bug) {
  Json object{{"cause", bug.cause},           {"tests", Json::array()},
              {"instructions", bug.suspects}, {"report", bug.report},
              {"listing", bug.listing},       {"waits", bug.waits},
              {"replay", bug.replay_command}};
  for (const std::size_t test : bug.tests) object["tests"].push_back(core.tests[test].name);
  if (!bug.repro_file.empty()) {
    object["repro"] = bug.repro_file.string();
    object["waves"] = bug.wave_file.string();
  }
  return object;
}

Json coverage_json(const CoreResult& core) {
  const BinCounts counts = core.count_bins();
  Json object{{"bins", core.bins.size()},
              {"hit", counts.hit},
              {"unreachable", Json::array()},
              {"empty", Json::array()}};
  for (int bin = 0; bin < std::ssize(core.bins); ++bin) {
    const BinResult::Status status = core.bins[bin].status;
    if (status == BinResult::Status::kHit) continue;
    object[status == BinResult::Status::kEmpty ? "empty" : "unreachable"].push_back(
        core.catalog->bin_name(bin));
  }
  return object;
}

Json core_json(const CoreResult& core) {
  Json object{{"core", core.core->name},
              {"isa", core.core->isa_name},
              {"verdict", verdict_name(verdict_of(core))},
              {"instructions", core.instructions()},
              {"cycles", core.cycles()},
              {"passed", core.count(Status::kPassed)},
              {"failed", core.count(Status::kFailed)},
              {"not_run", core.count(Status::kNotRun)},
              {"bugs", Json::array()},
              {"coverage", coverage_json(core)},
              {"tests", Json::array()}};
  for (const Bug& bug : core.bugs) object["bugs"].push_back(bug_json(core, bug));
  for (const TestResult& test : core.tests) object["tests"].push_back(test_json(test));
  return object;
}

std::string test_case_xml(const CoreResult& core, const TestResult& test) {
  std::string xml =
      fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")",
                  escape_markup(core.core->name), escape_markup(test.name), test.seconds);
  if (test.status == Status::kPassed) return xml + "/>\n";
  if (test.status == Status::kNotRun) return xml + "><skipped message=\"not run\"/></testcase>\n";
  const std::string& cause = test.finding->diagnosis.cause;
  std::string text = test.finding->failure.text();
  for (const Bug& bug : core.bugs) {
    if (std::ranges::count(bug.tests, &test - core.tests.data()) != 0)
      text += "\n" + describe_bug(core, bug);
  }
  return xml + fmt::format("><failure message=\"{}\">{}</failure></testcase>\n",
                           escape_markup(cause), escape_markup(text));
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : Json::parse(to_line(text)).get<std::string>()) {
    if (std::string_view("<>&\"'").find(c) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(c));
    } else if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t') {
      escaped += "\ufffd";
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string results_json(const Results& results) {
  Json object{{"format", kResultsFormat},
              {"verdict", verdict_name(results.verdict())},
              {"complete", results.is_complete()},
              {"seed", results.seed},
              {"instructions", results.instructions},
              {"shard", fmt::format("{}/{}", results.shard, results.shards)},
              {"cores", Json::array()}};
  for (const CoreResult& core : results.cores) object["cores"].push_back(core_json(core));
  return to_line(object, 1) + '\n';
}

std::string junit_xml(const Results& results) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"assay\">\n";
  for (const CoreResult& core : results.cores) {
    xml += fmt::format(
        R"(  <testsuite name="{}" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}">)"
        "\n",
        escape_markup(core.core->name), core.tests.size(), core.count(Status::kFailed),
        core.count(Status::kNotRun), core.seconds);
    for (const TestResult& test : core.tests) xml += test_case_xml(core, test);
    xml += "  </testsuite>\n";
  }
  // A reader of this file would take skipped tests, or none, for a pass.
  if (!results.is_complete() || results.verdict() == Verdict::kNothingChecked) {
    xml += fmt::format(
        R"(  <testsuite name="assay" tests="1" failures="0" errors="1" skipped="0">
    <testcase classname="assay" name="run"><error message="{}"/></testcase>
  </testsuite>
)",
        results.is_complete() ? "nothing was checked" : "the run is incomplete");
  }
  return xml + "</testsuites>\n";
}

}  // namespace assay
