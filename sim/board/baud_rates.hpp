// The rates that a host can set, fastest first.
#pragma once

#include <termios.h>

#include <array>

namespace assay {

struct BaudRate {
  int baud;
  speed_t code;
};

inline constexpr std::array<BaudRate, 9> kBaudRates{{{3'000'000, B3000000},
                                                     {2'000'000, B2000000},
                                                     {1'500'000, B1500000},
                                                     {1'000'000, B1000000},
                                                     {921'600, B921600},
                                                     {500'000, B500000},
                                                     {460'800, B460800},
                                                     {230'400, B230400},
                                                     {115'200, B115200}}};

}  // namespace assay
