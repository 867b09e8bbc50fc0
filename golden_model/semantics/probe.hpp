// A probe is a place in a body with several outcomes, each of which is a coverage bin.
#pragma once

#include <array>
#include <source_location>
#include <span>
#include <string_view>

namespace assay {

struct ProbeKind {
  std::string_view name;
  std::span<const std::string_view> outcomes;
};

using Site = std::source_location;

// In place of the number of a lane that has no bins.
inline constexpr int kUnwatchedLane = -2;

namespace outcomes {
inline constexpr std::array<std::string_view, 1> kRuns{"runs"};
inline constexpr std::array<std::string_view, 2> kTruth{"false", "true"};
inline constexpr std::array<std::string_view, 3> kOrder{"less", "equal", "greater"};
inline constexpr std::array<std::string_view, 5> kRange{"below", "at the minimum", "inside",
                                                        "at the maximum", "above"};
inline constexpr std::array<std::string_view, 4> kRounding{"exact", "down", "tie", "up"};
inline constexpr std::array<std::string_view, 5> kCorners{"zero", "one", "all ones",
                                                          "top bit alone", "all but the top bit"};
inline constexpr std::array<std::string_view, 2> kAlias{"different", "same register"};
inline constexpr std::array<std::string_view, 3> kCount{"none", "some", "all"};
inline constexpr std::array<std::string_view, 16> kOffsets{
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"};
}  // namespace outcomes

}  // namespace assay
