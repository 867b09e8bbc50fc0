// A board's top level under Verilator, as RTL or as a netlist, with its UART on a pseudo-terminal.
// The build defines ASSAY_CLOCK_HZ and ASSAY_POWER_UP. docs/fpga.md describes its use.
#include <atomic>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <string_view>

#include "Vboard_top.h"
#include "sim/board/adapter.hpp"

namespace {

constexpr int kCyclesBetweenLooks = 256;
constexpr int kResetCycles = 256;
constexpr int kSleepMilliseconds = 100;

std::atomic<bool> button_pressed = false;
std::atomic<bool> switched_off = false;

void clock(Vboard_top& top) {
  for (const int level : {0, 1}) {
    top.clk_i = level;
    top.eval();
  }
}

void simulate(Vboard_top& top, assay::Adapter& adapter) {
  top.button_ni = top.uart_rx_i = 1;
  for (int i = 0; i < kResetCycles; ++i) clock(top);
  std::puts(adapter.path().c_str());
  std::fflush(stdout);

  while (!switched_off) {
    adapter.exchange_with_host(adapter.is_quiet() ? kSleepMilliseconds : 0);
    const bool pressed = button_pressed.exchange(false);
    if (adapter.is_quiet() && !pressed) continue;
    for (int i = 0; i < kCyclesBetweenLooks; ++i) {
      top.button_ni = pressed && i < kCyclesBetweenLooks / 4 ? 0 : 1;
      top.uart_rx_i = adapter.step(top.uart_tx_o != 0) ? 1 : 0;
      clock(top);
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  unsigned microseconds = 0;
  const std::string_view text = argc > 1 ? argv[1] : "0";
  const auto [end, error] = std::from_chars(text.begin(), text.end(), microseconds);
  if (argc > 2 || error != std::errc() || end != text.end()) {
    std::fprintf(stderr, "usage: %s [MICROSECONDS of latency for each round trip]\n", argv[0]);
    return 2;
  }
  std::signal(SIGUSR1, [](int) { button_pressed = true; });
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { switched_off = true; });

  try {
    VerilatedContext context;
    context.threads(1);
    context.randReset(ASSAY_POWER_UP);  // 0 is zeros, as in an FPGA, and 2 is noise.
    context.randSeed(1);
    Vboard_top top(&context);
    assay::Adapter adapter(ASSAY_CLOCK_HZ, microseconds * 1e-6);
    simulate(top, adapter);
    adapter.print_usage();
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s: %s\n", argv[0], failure.what());
    return 1;
  }
}
