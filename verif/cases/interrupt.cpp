#include "verif/cases/interrupt.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

// `timeout` signals a process and then its group, which is one request and not two.
constexpr std::chrono::milliseconds kSameRequest{500};

std::atomic<Clock::time_point> first_signal;

void on_signal(int number) {
  Clock::time_point first{};
  if (first_signal.compare_exchange_strong(first, Clock::now())) return;
  if (Clock::now() - first < kSameRequest) return;
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void catch_interrupts() {
  // Without SA_RESTART, a read that waits for a terminal returns.
  struct sigaction action = {};
  action.sa_handler = on_signal;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

bool interrupted() { return first_signal.load() != Clock::time_point{}; }

}  // namespace assay
