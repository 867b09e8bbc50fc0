#include "verif/regress/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace assay {

std::string BinCounts::percent() const {
  const int tenths = reachable() == 0 ? 0 : static_cast<int>(1000LL * hit / reachable());
  return tenths == 1000 ? "100%" : fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

int CoreResult::count(TestResult::Status status) const {
  return static_cast<int>(std::ranges::count(tests, status, &TestResult::status));
}

std::uint64_t CoreResult::instructions() const {
  std::uint64_t sum = 0;
  for (const TestResult& test : tests) sum += test.instructions;
  return sum;
}

std::uint64_t CoreResult::cycles() const {
  std::uint64_t sum = 0;
  for (const TestResult& test : tests) sum += test.cycles;
  return sum;
}

BinCounts CoreResult::count_bins(std::size_t first, std::size_t size) const {
  const auto part = std::span(bins).subspan(first, std::min(size, bins.size() - first));
  const auto with = [&](BinResult::Status status) {
    return static_cast<int>(std::ranges::count(part, status, &BinResult::status));
  };
  using enum BinResult::Status;
  return {with(kHit), with(kUnreachable), with(kEmpty)};
}

std::vector<CoveragePoint> CoreResult::coverage_curve() const {
  std::vector<std::uint64_t> starts{0};
  for (const TestResult& test : tests) starts.push_back(starts.back() + test.instructions);
  std::vector<std::uint64_t> hits;
  for (const BinResult& bin : bins) {
    if (bin.status == BinResult::Status::kHit) hits.push_back(starts[bin.test] + bin.step);
  }
  std::ranges::sort(hits);

  std::vector<CoveragePoint> curve{{0, 0}};
  for (const std::uint64_t at : hits) {
    if (curve.back().instructions != at) curve.push_back({at, curve.back().bins});
    ++curve.back().bins;
  }
  if (curve.back().instructions != starts.back())
    curve.push_back({starts.back(), curve.back().bins});
  return curve;
}

std::string_view verdict_name(Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames{"passed", "failed", "incomplete",
                                                   "nothing checked"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Verdict verdict_of(const CoreResult& core) {
  if (core.count(TestResult::Status::kFailed) != 0) return Verdict::kFailed;
  if (core.count(TestResult::Status::kNotRun) != 0) return Verdict::kIncomplete;
  return core.instructions() == 0 ? Verdict::kNothingChecked : Verdict::kPassed;
}

bool Results::is_complete() const {
  return std::ranges::all_of(
      cores, [](const CoreResult& core) { return core.count(TestResult::Status::kNotRun) == 0; });
}

Verdict Results::verdict() const {
  for (const Verdict verdict : {Verdict::kFailed, Verdict::kIncomplete, Verdict::kPassed}) {
    if (std::ranges::count(cores, verdict, verdict_of) != 0) return verdict;
  }
  return Verdict::kNothingChecked;
}

}  // namespace assay
