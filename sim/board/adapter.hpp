// The USB serial adapter of a virtual board: a pseudo-terminal on one side, and two wires on the
// other. It keeps the baud rate that the host has set, right or wrong.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace assay {

class Adapter {
 public:
  // Each byte from the host is held back for `latency` seconds. Throws std::system_error.
  Adapter(double clock_hz, double latency);
  ~Adapter();
  Adapter(const Adapter&) = delete;
  Adapter& operator=(const Adapter&) = delete;

  [[nodiscard]] std::string path() const;
  // The board has nothing left to do for the host, so its clock may stop.
  [[nodiscard]] bool is_quiet() const;
  void exchange_with_host(int wait_milliseconds);
  // One cycle: takes the level of the board's output, and returns that of its input.
  bool step(bool from_board);
  // The board's time from the first bit to the last, and how much of it each wire was busy.
  void print_usage() const;

 private:
  static constexpr int kBits = 10;  // With the start and stop bits.

  struct Queued {
    std::uint8_t byte;
    double due;
  };

  bool speak();
  void listen(bool level);

  double clock_hz_;
  int board_side_ = -1;
  int host_side_ = -1;

  // Times are in cycles.
  double latency_;
  double bit_time_ = 1;
  double now_ = 0;
  double first_busy_ = 0;
  double last_busy_ = 0;
  double time_speaking_ = 0;
  double time_listening_ = 0;

  std::deque<Queued> to_board_;
  unsigned sending_ = 0;
  int bits_to_send_ = 0;
  double next_edge_ = 0;

  std::vector<std::uint8_t> to_host_;
  unsigned hearing_ = 0;
  int bits_heard_ = kBits;
  double next_sample_ = 0;
};

}  // namespace assay
