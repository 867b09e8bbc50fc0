// What a link needs of the wires to a board.
#pragma once

#include <chrono>
#include <span>
#include <stdexcept>

#include "golden_model/model/text.hpp"

namespace assay {

using Seconds = std::chrono::duration<double>;

// The board cannot be reached, or makes no sense. It says nothing about the core.
struct LinkError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Line {
 public:
  static constexpr int kBitsPerByte = 10;

  virtual ~Line() = default;
  [[nodiscard]] virtual int baud() const = 0;
  // These two throw LinkError if the line has gone. A read may return nothing before its time.
  virtual void write(std::span<const std::uint8_t> bytes, Seconds timeout) = 0;
  virtual Bytes read(Seconds timeout) = 0;
};

}  // namespace assay
