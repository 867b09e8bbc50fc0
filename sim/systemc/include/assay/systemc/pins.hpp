// Not public: signals for the ports of a Verilated module, whatever types their widths gave them.
#pragma once

#include <assay/assay.hpp>
#include <cstring>
#include <systemc>
#include <type_traits>

namespace assay::systemc::detail {

class Pin {
 public:
  virtual ~Pin() = default;

  // Rounded up to whole words.
  [[nodiscard]] virtual std::size_t bytes() const = 0;
  [[nodiscard]] virtual std::uint32_t word(std::size_t index) const = 0;
  // Of bytes() bytes.
  virtual void set(const Bytes& value) = 0;

  void set(std::uint32_t value) {
    Bytes wide(bytes());
    std::memcpy(wide.data(), &value, sizeof value);
    set(wide);
  }
  [[nodiscard]] bool bit(std::size_t index = 0) const {
    return ((word(index / 32) >> (index % 32)) & 1) != 0;
  }
  [[nodiscard]] std::uint64_t number() const {
    return word(0) | (bytes() > 4 ? std::uint64_t{word(1)} << 32 : 0);
  }
  [[nodiscard]] Bytes value() const {
    Bytes result(bytes());
    for (std::size_t i = 0; i < result.size(); i += 4) {
      const std::uint32_t part = word(i / 4);
      std::memcpy(&result[i], &part, sizeof part);
    }
    return result;
  }
};

template <class Value>
class Signal final : public Pin {
 public:
  template <class Port>
  explicit Signal(Port& port) : signal_(port.basename()) {
    port.bind(signal_);
  }

  [[nodiscard]] std::size_t bytes() const override {
    if constexpr (std::is_integral_v<Value>) {
      return std::max<std::size_t>(sizeof(Value), 4);
    } else {
      return std::size_t{4} * signal_.read().size();
    }
  }
  [[nodiscard]] std::uint32_t word(std::size_t index) const override {
    if constexpr (std::is_integral_v<Value>) {
      return static_cast<std::uint32_t>(std::uint64_t{signal_.read()} >> (32 * index));
    } else {
      return signal_.read().get_word(static_cast<int>(index));
    }
  }
  void set(const Bytes& value) override {
    Value next{};
    if constexpr (std::is_integral_v<Value>) {
      std::memcpy(&next, value.data(), sizeof next);
    } else {
      for (int i = 0; i < next.size(); ++i) {
        std::uint32_t part = 0;
        std::memcpy(&part, &value[std::size_t{4} * i], sizeof part);
        next.set_word(i, part);
      }
    }
    signal_.write(next);
  }

 private:
  sc_core::sc_signal<Value, sc_core::SC_MANY_WRITERS> signal_;
};

// Calls visit(offset, count) for each run of enabled bytes, in pieces of at most `longest`.
template <class Visit>
void for_each_run(const Pin& mask, std::size_t bytes, std::size_t longest, Visit visit) {
  for (std::size_t offset = 0; offset < bytes;) {
    std::size_t count = 0;
    while (count < longest && offset + count < bytes && mask.bit(offset + count)) ++count;
    if (count != 0) visit(offset, count);
    offset += std::max<std::size_t>(count, 1);
  }
}

}  // namespace assay::systemc::detail
