// How the surroundings of a core behave in time: wait states, halts and power-up values.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "golden_model/model/random.hpp"

namespace assay {

// The first five are cycles that a transfer waits. For kHalt, n > 0 has the host halt the core
// after a commit, step it n - 1 times, and resume.
enum class Delay : std::uint8_t { kFetch, kFetchResponse, kData, kDataResponse, kRetire, kHalt };

inline constexpr std::array<std::string_view, 6> kDelayNames{
    "fetch", "fetch_response", "data", "data_response", "retire", "halt"};

struct Timing {
  // For each kind, the delays of the first transfers.
  std::array<std::vector<std::uint8_t>, kDelayNames.size()> listed;
  // If this is not 0, all delays are drawn from it instead.
  std::uint64_t seed = 0;
  // Seeds the state at power-up, and what the core sees on wires that mean nothing.
  std::uint32_t noise = 1;

  [[nodiscard]] bool has_delays() const;
  // The same for the first `transfers` of each kind, but as lists, which can be saved and edited.
  [[nodiscard]] Timing as_lists(std::size_t transfers) const;
};

// The delays of one kind, in order.
class DelayStream {
 public:
  DelayStream() = default;
  DelayStream(const Timing& timing, Delay kind);

  int next() {
    if (chance_ != 0) return draw();
    return index_ < listed_.size() ? listed_[index_++] : 0;
  }

 private:
  int draw();

  std::vector<std::uint8_t> listed_;
  std::size_t index_ = 0;
  Random random_{0};
  int chance_ = 0;  // Out of 1000.
};

}  // namespace assay
