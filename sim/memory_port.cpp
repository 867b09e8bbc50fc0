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

void MemoryPort::refuse(Address address) const {
  const char* const port = pins_.write == nullptr ? "instruction" : "data";
  throw CoreError(
      CoreError::Kind::kProtocol,
      address % pins_.rdata.bytes().size() != 0
          ? fmt::format("the {} port asks for the misaligned address {:#x}", port, address)
          : fmt::format("the {} port has more than four requests outstanding", port));
}

void MemoryPort::accept() {
  const Address address = pins_.addr.get();
  const std::size_t width = pins_.rdata.bytes().size();
  if ((address & (width - 1)) != 0 || outstanding_ == kMaxOutstanding) refuse(address);
  Response& response = responses_[(oldest_ + outstanding_++) % kMaxOutstanding];
  response.wait = prompt_ ? 0 : response_delays_.next();
  if (width <= sizeof(Word)) {
    const Word line = memory_->load(address, static_cast<int>(width));
    std::memcpy(response.data.data(), &line, sizeof line);
  } else {
    memory_->read(address, std::span(response.data).first(width));
  }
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
