// The two sides of a system call: the halted machine, and the streams that it may reach.
#pragma once

#include <cstdint>
#include <span>

#include "golden_model/model/isa.hpp"
#include "golden_model/model/text.hpp"

namespace assay {

// What the host may do to a halted machine.
class Guest {
 public:
  virtual ~Guest() = default;

  [[nodiscard]] virtual const Isa& isa() const = 0;
  virtual std::uint32_t read_word(int slot) = 0;
  virtual void write_word(int slot, std::uint32_t value) = 0;
  virtual Bytes read_memory(Address address, std::size_t count) = 0;
  virtual void write_memory(Address address, std::span<const std::uint8_t> bytes) = 0;
};

// A guest's standard streams. As it stands, the input is empty and the output is dropped.
class Console {
 public:
  virtual ~Console() = default;

  // These return a count of bytes, or -errno.
  virtual std::int64_t read(std::span<std::uint8_t> /*bytes*/) { return 0; }
  virtual std::int64_t write(int /*fd*/, std::span<const std::uint8_t> bytes) {
    return std::ssize(bytes);
  }
  virtual void refused(std::uint64_t /*call_number*/) {}
};

// The streams of this process.
Console& standard_console();

}  // namespace assay
