// One system call, as the function that serves it sees it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "golden_model/host/abi.hpp"
#include "golden_model/host/address_space.hpp"

namespace assay {

inline constexpr int kUserId = 1000;
inline constexpr int kProcessId = 100;
inline constexpr int kTicksPerSecond = 100;

// The size of a pointer, and of a C `long`.
inline int long_bytes(const Isa& isa) { return isa.address_bits > 32 ? 8 : 4; }
// Numbers of one size, as they lie in memory.
Bytes pack(std::span<const std::uint64_t> values, int bytes_each);

struct ProcessState {
  AddressSpace space;
  std::map<int, int> streams{{0, 0}, {1, 1}, {2, 2}};  // Of the console, by file descriptor.
  std::map<int, Bytes> signal_actions;
  std::uint64_t nanoseconds_slept = 0;
  std::uint64_t random_bytes_given = 0;
  std::optional<int> exit_status;
};

struct Call {
  [[nodiscard]] const SystemCalls& convention() const { return guest.isa().abi->calls; }
  [[nodiscard]] int long_bytes() const { return assay::long_bytes(guest.isa()); }
  [[nodiscard]] std::uint64_t argument(int index) const;
  [[nodiscard]] int int_argument(int index) const { return static_cast<int>(argument(index)); }
  [[nodiscard]] bool is_buffer(Address address, std::uint64_t count) const;

  [[nodiscard]] std::uint64_t load(Address address, int bytes) const;
  // These return 0, or -EFAULT.
  [[nodiscard]] int store(Address address, std::span<const std::uint8_t> bytes) const;
  [[nodiscard]] int store(Address address, int bytes_each,
                          const std::vector<std::uint64_t>& values) const;

  [[nodiscard]] std::uint64_t read_register(int number) const;
  void write_register(int number, std::uint64_t value) const;

  Guest& guest;
  Console& console;
  ProcessState& process;
  std::uint64_t commits;
};

// A result, or -errno. Only the errors up to ERANGE have one number on all of Linux's ports.
using Result = std::int64_t;
inline constexpr Result kQuietlyUnserved = INT64_MIN;

struct Service {
  std::string_view name;
  Result (*serve)(const Call& call);
};

template <Result kResult>
Result always(const Call& /*call*/) {
  return kResult;
}

std::span<const Service> file_services();
std::span<const Service> memory_services();
std::span<const Service> task_services();
std::span<const Service> time_services();

}  // namespace assay
