// Plots coverage against instructions run. Positions are percentages, so the plot takes any width
// and its text keeps its size.
#include <algorithm>
#include <array>
#include <cmath>

#include "verif/report/markup.hpp"

namespace assay::report {
namespace {

// The curve is drawn on a square grid of this many steps, which bounds its size.
constexpr int kSteps = 1000;

std::string power_of_ten(int exponent) {
  constexpr std::array kDigits{"1", "10", "100"};
  constexpr std::array kPrefixes{"", "k", "M", "G", "T", "P", "E"};
  return fmt::format("{}{}", kDigits.at(exponent % 3), kPrefixes.at(exponent / 3));
}

double logarithm(std::uint64_t instructions) {
  return std::log10(static_cast<double>(std::max<std::uint64_t>(instructions, 1)));
}

std::string axes(int decades) {
  std::string svg;
  for (int percent = 0; percent <= 100; percent += 25) {
    svg += fmt::format(R"(<line x2="100%" y1="{0}%" y2="{0}%"/>)"
                       R"(<text x="-8" y="{0}%" dy="4" text-anchor="end">{1}%</text>)",
                       100 - percent, percent);
  }
  for (int decade = 0; decade <= decades; ++decade) {
    svg += fmt::format(R"(<line x1="{0:.2f}%" x2="{0:.2f}%" y2="100%"/>)"
                       R"(<text x="{0:.2f}%" y="100%" dy="17" text-anchor="middle">{1}</text>)",
                       100.0 * decade / decades, power_of_ten(decade));
  }
  return svg + R"(<text x="50%" y="100%" dy="36" text-anchor="middle">)"
               "instructions run (log scale)</text>"
               R"(<text x="-40" y="-14">reachable bins hit</text>)";
}

}  // namespace

std::string coverage_plot(const CoreResult& core) {
  const std::vector<CoveragePoint> curve = core.coverage_curve();
  const BinCounts bins = core.count_bins();
  const int decades = std::max(1, static_cast<int>(std::ceil(logarithm(core.instructions()))));
  const auto x_of = [&](const CoveragePoint& point) {
    return std::lround(kSteps * logarithm(point.instructions) / decades);
  };
  const auto y_of = [&](const CoveragePoint& point) {
    return kSteps - (std::int64_t{kSteps} * point.bins / std::max(bins.reachable(), 1));
  };

  std::string path = fmt::format("M0 {}", kSteps);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    if (i + 1 < curve.size() && x_of(curve[i + 1]) == x_of(curve[i])) continue;
    path += fmt::format("H{}V{}", x_of(curve[i]), y_of(curve[i]));
  }
  const CoveragePoint& last_rise = *std::ranges::find(curve, bins.hit, &CoveragePoint::bins);
  return fmt::format(
      R"(<figure class="plot"><h3>Against instructions run</h3>
<svg role="img" aria-label="Coverage against instructions run">{0}
<svg viewBox="0 0 {1} {1}" preserveAspectRatio="none">
<path class="area" d="{2}V{1}"/><path class="curve" d="{2}"/></svg>
<circle cx="{3:.1f}%" cy="{4:.1f}%" r="4"/></svg>
<figcaption>The dot is the last new bin: {5} after {6} of {7}.</figcaption></figure>
)",
      axes(decades), kSteps, path, 100.0 * static_cast<double>(x_of(last_rise)) / kSteps,
      100.0 * static_cast<double>(y_of(last_rise)) / kSteps, bins.percent(),
      grouped(last_rise.instructions), counted(core.instructions(), "instruction"));
}

}  // namespace assay::report
