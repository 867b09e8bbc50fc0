// A serial port as raw bytes: 8 data bits, no parity, one stop bit, and no handshake lines.
#pragma once

#include <chrono>
#include <span>
#include <stdexcept>
#include <string>

#include "golden_model/model/text.hpp"
#include "sim/board/baud_rates.hpp"

namespace assay {

using Seconds = std::chrono::duration<double>;

// The board cannot be reached, or makes no sense. It says nothing about the core.
struct LinkError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class SerialPort {
 public:
  static constexpr int kBitsPerByte = 10;

  // These two throw InputError.
  SerialPort(std::string path, int baud);
  void set_baud(int baud);

  [[nodiscard]] int baud() const { return baud_; }

  // These two throw LinkError if the port has gone. A read may return nothing before its time.
  void write(std::span<const std::uint8_t> bytes, Seconds timeout);
  Bytes read(Seconds timeout);

 private:
  struct Descriptor {
    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int number;
  };

  // False if the time ran out.
  [[nodiscard]] bool wait_for(short event, Seconds timeout) const;
  [[noreturn]] void report_gone() const;

  std::string path_;
  Descriptor file_;
  int baud_ = 0;
};

}  // namespace assay
