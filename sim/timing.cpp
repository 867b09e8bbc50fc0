#include "sim/timing.hpp"

#include <algorithm>

namespace assay {
namespace {

// Each kind gets its own rate in each test: a hazard may need one port slow and the others fast.
constexpr std::array kWaitChances{0, 0, 0, 30, 100, 300, 700};
constexpr std::array kHaltChances{0, 0, 0, 2, 10, 100};
constexpr int kLongestWait = 12;

}  // namespace

bool Timing::has_delays() const {
  return seed != 0 || std::ranges::any_of(listed, [](const auto& delays) {
           return std::ranges::any_of(delays, [](int delay) { return delay != 0; });
         });
}

Timing Timing::as_lists(std::size_t transfers) const {
  Timing result{.noise = noise};
  for (std::size_t kind = 0; kind < listed.size(); ++kind) {
    DelayStream stream(*this, static_cast<Delay>(kind));
    auto& delays = result.listed[kind];
    while (delays.size() < transfers) delays.push_back(static_cast<std::uint8_t>(stream.next()));
    while (!delays.empty() && delays.back() == 0) delays.pop_back();
  }
  return result;
}

DelayStream::DelayStream(const Timing& timing, Delay kind)
    : random_(derive_seed(timing.seed, static_cast<std::uint64_t>(kind))) {
  if (timing.seed == 0) {
    listed_ = timing.listed[static_cast<std::size_t>(kind)];
  } else {
    chance_ = kind == Delay::kHalt ? random_.one_of(kHaltChances) : random_.one_of(kWaitChances);
  }
}

int DelayStream::draw() {
  if (random_.below(1000) >= chance_) return 0;
  return 1 + random_.below(random_.percent(90) ? 3 : kLongestWait);
}

}  // namespace assay
