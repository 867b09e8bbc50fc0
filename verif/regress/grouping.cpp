#include "verif/regress/grouping.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace assay {
namespace {

// Smaller is easier to read.
auto rank(const TestResult& test) {
  const Finding& finding = *test.finding;
  std::size_t delays = 0;
  if (finding.repro) {
    for (const auto& list : finding.repro->test.start.timing.listed) {
      delays += list.size() - std::ranges::count(list, 0);
    }
  }
  const std::size_t length = finding.diagnosis.listing.size();
  const bool is_about_suspect = test.name.ends_with("/" + finding.diagnosis.suspect);
  return std::tuple(!finding.repro, length == 0, length, delays, !is_about_suspect);
}

// Disjoint sets of strings.
class Sets {
 public:
  std::string root(std::string key) const {
    for (auto next = parents_.find(key); next != parents_.end(); next = parents_.find(key)) {
      key = next->second;
    }
    return key;
  }

  void join(const std::string& a, const std::string& b) {
    if (root(a) != root(b)) parents_[root(a)] = root(b);
  }

 private:
  std::map<std::string, std::string> parents_;
};

std::string common_cause(const std::vector<TestResult>& tests, const Bug& bug) {
  std::set<std::string> triggers;
  for (const std::size_t index : bug.tests)
    triggers.insert(tests[index].finding->diagnosis.trigger);
  if (triggers.size() == 1 && !triggers.begin()->empty()) {
    return fmt::format("a wrong result at the corner \"{}\"", *triggers.begin());
  }
  return tests[bug.example].finding->diagnosis.cause;
}

}  // namespace

std::vector<Bug> group_failures(const std::vector<TestResult>& tests) {
  Sets sets;
  for (const TestResult& test : tests) {
    if (test.finding && !test.finding->diagnosis.trigger.empty()) {
      sets.join(test.finding->diagnosis.cause, test.finding->diagnosis.trigger);
    }
  }

  std::vector<Bug> bugs;
  std::map<std::string, std::size_t> bug_of_root;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const Finding* finding = tests[index].finding.get();
    if (finding == nullptr) continue;
    const auto [entry, is_new] =
        bug_of_root.try_emplace(sets.root(finding->diagnosis.cause), bugs.size());
    if (is_new) bugs.push_back({.example = index});
    Bug& bug = bugs[entry->second];
    bug.tests.push_back(index);
    if (!finding->diagnosis.suspect.empty()) bug.suspects.insert(finding->diagnosis.suspect);
    if (rank(tests[index]) < rank(tests[bug.example])) bug.example = index;
  }
  for (Bug& bug : bugs) bug.cause = common_cause(tests, bug);
  return bugs;
}

}  // namespace assay
