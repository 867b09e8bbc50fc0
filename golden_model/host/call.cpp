#include "golden_model/host/call.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace assay {
namespace {

// An argument among the last registers of a frame. Those that the frame lacks are 0.
std::uint64_t read_output(const Call& call, int unshifted) {
  const Isa& isa = call.guest.isa();
  const auto read = [&](const Field& field) {
    return static_cast<int>((call.guest.read_word(field.slot) >> field.lsb) & low_bits(field.bits));
  };
  const int number = unshifted + read(*call.convention().argument_shift);
  const int index = number - isa.register_at(isa.stack->first)->number;
  return index < std::min(read(isa.stack->size), isa.stack->count) ? call.read_register(number) : 0;
}

}  // namespace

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
  if (index < in_registers) {
    const int number = calls.arguments[index];
    return calls.argument_shift == nullptr ? read_register(number) : read_output(*this, number);
  }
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
  for (int word = 0; word < reg.words(); ++word) {
    guest.write_word(reg.slot + word,
                     word < 2 ? static_cast<std::uint32_t>(value >> (32 * word)) : 0);
  }
}

}  // namespace assay
