#include "golden_model/host/call.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace assay {

Bytes pack(std::span<const std::uint64_t> values, int bytes_each) {
  Bytes bytes;
  for (const std::uint64_t value : values) {
    for (int byte = 0; byte < bytes_each; ++byte) bytes.push_back(value >> (8 * byte));
  }
  return bytes;
}

std::uint64_t Call::argument(int index) const {
  const SystemCalls& calls = convention();
  const int in_registers = static_cast<int>(calls.arguments.size());
  if (index < in_registers) return read_register(calls.arguments[index]);
  if (calls.stack_arguments < 0) return 0;
  const Address offset = calls.stack_arguments + ((index - in_registers) * long_bytes());
  return load(read_register(guest.isa().stack_pointer) + offset, long_bytes());
}

bool Call::is_buffer(Address address, std::uint64_t count) const {
  return count <= guest.isa().address_mask() - address && count <= INT32_MAX;
}

std::uint64_t Call::load(Address address, int bytes) const {
  std::uint64_t value = 0;
  std::memcpy(&value, guest.read_memory(address & guest.isa().address_mask(), bytes).data(), bytes);
  return value;
}

int Call::store(Address address, std::span<const std::uint8_t> bytes) const {
  if (address == 0 || !is_buffer(address, bytes.size())) return -EFAULT;
  guest.write_memory(address, bytes);
  return 0;
}

int Call::store(Address address, int bytes_each, const std::vector<std::uint64_t>& values) const {
  return store(address, pack(values, bytes_each));
}

std::uint64_t Call::read_register(int number) const {
  const Register& reg = guest.isa().register_numbered(number);
  const std::uint64_t upper = reg.words() > 1 ? guest.read_word(reg.slot + 1) : 0;
  return (upper << 32) | guest.read_word(reg.slot);
}

void Call::write_register(int number, std::uint64_t value) const {
  const Register& reg = guest.isa().register_numbered(number);
  for (int word = 0; word < std::min(2, reg.words()); ++word) {
    guest.write_word(reg.slot + word, static_cast<std::uint32_t>(value >> (32 * word)));
  }
}

}  // namespace assay
