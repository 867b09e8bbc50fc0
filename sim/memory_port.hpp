// Serves a core's instruction or data port from a memory, with wait states.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "golden_model/model/memory.hpp"
#include "sim/core.hpp"
#include "sim/timing.hpp"

namespace assay {

// The ready of a valid/ready pair. It is known before the cycle begins, so one evaluation of the
// core settles a cycle however its ports depend on each other.
class Acceptor {
 public:
  Acceptor() = default;
  explicit Acceptor(DelayStream delays) : delays_(std::move(delays)), wait_(delays_.next()) {}

  [[nodiscard]] bool ready() const { return wait_ == 0; }
  // Call this once in each cycle in which valid is high. It says if there was a transfer.
  bool offer() {
    const bool accepted = ready();
    wait_ = accepted ? delays_.next() : wait_ - 1;
    return accepted;
  }

 private:
  DelayStream delays_;
  int wait_ = 0;
};

// Stands between a port and its memory.
class MemoryTap {
 public:
  virtual ~MemoryTap() = default;
  // It may change the line that a request has read.
  virtual void on_read(Address address, std::span<std::uint8_t> line) = 0;
  virtual void on_write(Address address, std::span<const std::uint8_t> bytes) = 0;
};

class MemoryPort {
 public:
  MemoryPort() = default;
  MemoryPort(const MemoryPins& pins, Memory& memory, DelayStream accept, DelayStream respond);

  // Sets the core's inputs for this cycle.
  void drive(std::uint64_t noise) {
    *pins_.ready = prompt_ || acceptor_.ready() ? 1 : 0;
    Response& oldest = responses_[oldest_];
    const bool responds = outstanding_ != 0 && oldest.wait-- == 0;
    *pins_.rvalid = responds ? 1 : 0;

    const auto rdata = pins_.rdata.bytes();
    for (std::size_t offset = 0; offset < rdata.size(); offset += 4) {
      std::memcpy(&rdata[offset], responds ? &oldest.data[offset] : static_cast<void*>(&noise), 4);
    }
    if (responds) {
      oldest_ = (oldest_ + 1) % kMaxOutstanding;
      --outstanding_;
    }
  }
  // Takes the core's request, once its outputs have settled. Throws CoreError.
  void sample() {
    if (*pins_.valid != 0 && (prompt_ || acceptor_.offer())) accept();
  }
  // A prompt port has no wait states, and keeps its delays for later.
  void set_prompt(bool prompt) { prompt_ = prompt; }
  void set_tap(MemoryTap* tap) { tap_ = tap; }
  void drop_requests() { outstanding_ = 0; }
  [[nodiscard]] bool idle() const { return outstanding_ == 0; }

 private:
  static constexpr unsigned kMaxOutstanding = 4;
  static constexpr int kWidestBytes = 256;

  struct Response {
    int wait;
    std::array<std::uint8_t, kWidestBytes> data;
  };

  void accept();
  [[noreturn]] void refuse(Address address) const;

  MemoryPins pins_{};
  Memory* memory_ = nullptr;
  MemoryTap* tap_ = nullptr;
  bool prompt_ = false;
  Acceptor acceptor_;
  DelayStream response_delays_;
  std::array<Response, kMaxOutstanding> responses_{};
  unsigned oldest_ = 0;
  unsigned outstanding_ = 0;
};

// Calls visit(offset, count) for each run of enabled bytes, cut into pieces of at most 8.
template <class Visit>
void for_each_enabled_run(const Bus& mask, std::size_t bytes, Visit visit) {
  for (std::size_t offset = 0; offset < bytes;) {
    const unsigned ahead = mask.bytes()[offset / 8] >> (offset % 8);
    if ((ahead & 1) == 0) {
      offset += std::min<std::size_t>(std::countr_zero(ahead), 8 - (offset % 8));
      continue;
    }
    std::size_t count = 1;
    while (count < 8 && offset + count < bytes && mask.bit(offset + count)) ++count;
    visit(offset, count);
    offset += count;
  }
}

}  // namespace assay
