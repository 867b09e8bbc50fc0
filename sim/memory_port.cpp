#include "sim/memory_port.hpp"

#include <fmt/format.h>

#include "sim/device.hpp"

namespace assay {

MemoryPort::MemoryPort(const MemoryPins& pins, Memory& memory, DelayStream accept,
                       DelayStream respond)
    : pins_(pins),
      memory_(&memory),
      acceptor_(std::move(accept)),
      response_delays_(std::move(respond)) {
  if (pins.rdata.bytes().size() > kWidestBytes) {
    throw InputError(fmt::format("a memory port is wider than {} bits", 8 * kWidestBytes));
  }
}

void MemoryPort::drive(std::uint64_t noise) {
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

void MemoryPort::accept() {
  const Address address = pins_.addr.get();
  const std::size_t width = pins_.rdata.bytes().size();
  const char* const port = pins_.write == nullptr ? "instruction" : "data";
  if ((address & (width - 1)) != 0) {
    throw CoreError(
        CoreError::Kind::kProtocol,
        fmt::format("the {} port asks for the misaligned address {:#x}", port, address));
  }
  if (outstanding_ == kMaxOutstanding) {
    throw CoreError(CoreError::Kind::kProtocol,
                    fmt::format("the {} port has more than four requests outstanding", port));
  }
  Response& response = responses_[(oldest_ + outstanding_++) % kMaxOutstanding];
  response.wait = prompt_ ? 0 : response_delays_.next();
  memory_->read(address, std::span(response.data).first(width));
  if (tap_ != nullptr) tap_->on_read(address, std::span(response.data).first(width));
  if (pins_.write == nullptr) return;

  if (*pins_.write != 0) {
    for_each_enabled_run(pins_.mask, width, [&](std::size_t offset, std::size_t count) {
      const auto bytes = pins_.wdata.bytes().subspan(offset, count);
      memory_->write(address + offset, bytes);
      if (tap_ != nullptr) tap_->on_write(address + offset, bytes);
    });
  }
  // A real bus need not return the bytes that were not asked for.
  for (std::size_t offset = 0; offset < width; ++offset) {
    if (!pins_.mask.bit(offset)) response.data[offset] ^= 0xa5;
  }
}

}  // namespace assay
