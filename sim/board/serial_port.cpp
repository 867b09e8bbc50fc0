#include "sim/board/serial_port.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/serial.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace assay {
namespace {

constexpr std::size_t kReadBytes = 4096;

bool may_try_again() { return errno == EAGAIN || errno == EINTR; }

// A USB adapter otherwise holds each short reply for 16 ms. Other ports have no such setting.
void ask_for_low_latency(int file) {
  serial_struct serial{};
  if (ioctl(file, TIOCGSERIAL, &serial) != 0) return;
  serial.flags |= ASYNC_LOW_LATENCY;
  ioctl(file, TIOCSSERIAL, &serial);
}

}  // namespace

SerialPort::Descriptor::~Descriptor() {
  if (number >= 0) close(number);
}

SerialPort::SerialPort(std::string path, int baud)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
  if (file_.number < 0) {
    const char* const hint = errno == EACCES ? "; on Debian, join the group dialout" : "";
    throw InputError(fmt::format("{}: {}{}", path_, std::strerror(errno), hint));
  }
  if (isatty(file_.number) == 0) throw InputError(path_ + ": this is not a serial port");
  if (flock(file_.number, LOCK_EX | LOCK_NB) != 0) {
    throw InputError(path_ + ": another program is using this port");
  }
  set_baud(baud);
  ask_for_low_latency(file_.number);
}

void SerialPort::set_baud(int baud) {
  const auto* rate = std::ranges::find(kBaudRates, baud, &BaudRate::baud);
  if (rate == kBaudRates.end()) {
    std::string rates;
    for (const BaudRate& known : kBaudRates) rates += fmt::format(" {}", known.baud);
    throw InputError(fmt::format("--baud: {} is not one of{}", baud, rates));
  }
  termios settings{};
  settings.c_cflag = CS8 | CLOCAL | CREAD;
  settings.c_cc[VMIN] = 1;  // So that a read of 0 bytes can only mean a hang-up.
  cfsetspeed(&settings, rate->code);
  if (tcsetattr(file_.number, TCSANOW, &settings) != 0 || tcflush(file_.number, TCIOFLUSH) != 0) {
    throw InputError(fmt::format("{}: cannot set {} baud: {}", path_, baud, std::strerror(errno)));
  }
  baud_ = baud;
}

bool SerialPort::wait_for(short event, Seconds timeout) const {
  pollfd wanted{file_.number, event, 0};
  const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(timeout).count();
  return poll(&wanted, 1, std::max(static_cast<int>(milliseconds), 0)) != 0;
}

void SerialPort::report_gone() const {
  throw LinkError(path_ + " has gone: the board was unplugged or lost power");
}

void SerialPort::write(std::span<const std::uint8_t> bytes, Seconds timeout) {
  while (!bytes.empty()) {
    if (!wait_for(POLLOUT, timeout)) throw LinkError(path_ + " takes no more bytes");
    const ssize_t count = ::write(file_.number, bytes.data(), bytes.size());
    if (count < 0 && !may_try_again()) report_gone();
    bytes = bytes.subspan(std::max<ssize_t>(count, 0));
  }
}

Bytes SerialPort::read(Seconds timeout) {
  if (!wait_for(POLLIN, timeout)) return {};
  Bytes bytes(kReadBytes);
  const ssize_t count = ::read(file_.number, bytes.data(), bytes.size());
  if (count == 0 || (count < 0 && !may_try_again())) report_gone();
  bytes.resize(std::max<ssize_t>(count, 0));
  return bytes;
}

}  // namespace assay
