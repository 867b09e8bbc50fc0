// A serial port as raw bytes: 8 data bits, no parity, one stop bit, and no handshake lines.
#pragma once

#include <string>

#include "sim/board/baud_rates.hpp"
#include "sim/board/line.hpp"

namespace assay {

class SerialPort : public Line {
 public:
  // These two throw InputError.
  SerialPort(std::string path, int baud);
  void set_baud(int baud);

  [[nodiscard]] int baud() const override { return baud_; }
  void write(std::span<const std::uint8_t> bytes, Seconds timeout) override;
  Bytes read(Seconds timeout) override;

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
