#include "sim/board/adapter.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>
#include <tuple>

#include "sim/board/baud_rates.hpp"

namespace assay {
namespace {

// No request takes this long, so a board that has been silent for it is waiting for the host.
constexpr double kQuietCycles = 10'000;

}  // namespace

Adapter::Adapter(double clock_hz, double latency)
    : clock_hz_(clock_hz), latency_(latency * clock_hz) {
  termios raw{};
  cfmakeraw(&raw);
  // To hold the host's side open too lets hosts come and go.
  if (openpty(&board_side_, &host_side_, nullptr, &raw, nullptr) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pseudo-terminal");
  }
  fcntl(board_side_, F_SETFL, O_NONBLOCK);
}

Adapter::~Adapter() {
  close(board_side_);
  close(host_side_);
}

std::string Adapter::path() const {
  const char* const name = ttyname(host_side_);
  if (name == nullptr) throw std::system_error(errno, std::generic_category(), "ttyname");
  return name;
}

bool Adapter::is_quiet() const { return to_board_.empty() && now_ > last_busy_ + kQuietCycles; }

void Adapter::exchange_with_host(int wait_milliseconds) {
  // What the host has no room for is lost, as in a real adapter.
  if (!to_host_.empty()) std::ignore = write(board_side_, to_host_.data(), to_host_.size());
  to_host_.clear();

  pollfd wanted{board_side_, POLLIN, 0};
  if (poll(&wanted, 1, wait_milliseconds) <= 0) return;
  std::array<std::uint8_t, 4096> bytes;
  const ssize_t count = read(board_side_, bytes.data(), bytes.size());
  for (ssize_t i = 0; i < count; ++i) to_board_.push_back({bytes[i], now_ + latency_});

  termios settings{};
  tcgetattr(host_side_, &settings);
  for (const BaudRate& rate : kBaudRates) {
    if (rate.code == cfgetospeed(&settings)) bit_time_ = clock_hz_ / rate.baud;
  }
}

bool Adapter::step(bool from_board) {
  ++now_;
  listen(from_board);
  const bool level = speak();
  if (bits_to_send_ != 0 || bits_heard_ != kBits) {
    if (first_busy_ == 0) first_busy_ = now_;
    last_busy_ = now_;
  }
  return level;
}

bool Adapter::speak() {
  if (bits_to_send_ != 0 && now_ >= next_edge_) {
    sending_ >>= 1;
    if (--bits_to_send_ != 0) next_edge_ += bit_time_;
  }
  if (bits_to_send_ == 0 && !to_board_.empty() && now_ >= to_board_.front().due) {
    sending_ = (0x100U | to_board_.front().byte) << 1;
    to_board_.pop_front();
    bits_to_send_ = kBits;
    time_speaking_ += kBits * bit_time_;
    // Bytes that follow one another keep the fraction of a cycle.
    next_edge_ = (now_ - next_edge_ < 1 ? next_edge_ : now_) + bit_time_;
  }
  return bits_to_send_ == 0 || (sending_ & 1) != 0;
}

void Adapter::listen(bool level) {
  if (bits_heard_ == kBits) {
    if (level) return;
    bits_heard_ = 0;
    hearing_ = 0;
    time_listening_ += kBits * bit_time_;
    next_sample_ = now_ + ((bit_time_ - 1) / 2);
  }
  if (now_ < next_sample_) return;
  next_sample_ += bit_time_;
  hearing_ |= (level ? 1U : 0U) << bits_heard_;
  if (++bits_heard_ == kBits) to_host_.push_back(hearing_ >> 1);
}

void Adapter::print_usage() const {
  const double cycles = last_busy_ - first_busy_ + 1;
  std::printf("%.3f s of board time; the line was %.0f%% busy to the board, and %.0f%% from it\n",
              cycles / clock_hz_, 100 * time_speaking_ / cycles, 100 * time_listening_ / cycles);
}

}  // namespace assay
