#include "golden_model/host/system_calls.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>

namespace assay {
namespace {

constexpr std::uint64_t kBlockBytes = 1 << 16;

class StandardConsole : public Console {
 public:
  std::int64_t read(std::span<std::uint8_t> bytes) override {
    const auto count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    return count < 0 ? -errno : count;
  }
  std::int64_t write(int fd, std::span<const std::uint8_t> bytes) override {
    const auto count = ::write(fd, bytes.data(), bytes.size());
    return count < 0 ? -errno : count;
  }
  void refused(std::uint64_t call_number) override {
    if (!reported_.insert(call_number).second) return;
    fmt::print(stderr, "assay: system call {} is not served, and returns ENOSYS\n", call_number);
  }

 private:
  std::set<std::uint64_t> reported_;
};

std::uint64_t read_register(Guest& guest, int number) {
  const Register& reg = guest.isa().register_numbered(number);
  const std::uint64_t upper = reg.words() > 1 ? guest.read_word(reg.slot + 1) : 0;
  return (upper << 32) | guest.read_word(reg.slot);
}

void write_register(Guest& guest, int number, std::uint64_t value) {
  const Register& reg = guest.isa().register_numbered(number);
  for (int word = 0; word < std::min(2, reg.words()); ++word) {
    guest.write_word(reg.slot + word, static_cast<std::uint32_t>(value >> (32 * word)));
  }
}

// Moves a buffer a block at a time, until it is done or a block falls short.
template <class MoveBlock>
std::int64_t transfer(Guest& guest, MoveBlock move_block) {
  const Address address = read_register(guest, guest.isa().calls.arguments[1]);
  const std::uint64_t count = read_register(guest, guest.isa().calls.arguments[2]);
  if (count > guest.isa().address_mask() - address || count > INT32_MAX) return -EFAULT;
  std::uint64_t done = 0;
  while (done < count) {
    const std::uint64_t wanted = std::min(kBlockBytes, count - done);
    const std::int64_t moved = move_block(address + done, wanted);
    if (moved < 0 && done == 0) return moved;
    done += std::max<std::int64_t>(moved, 0);
    if (moved != static_cast<std::int64_t>(wanted)) break;
  }
  return static_cast<std::int64_t>(done);
}

std::int64_t serve_read(Guest& guest, Console& console, std::uint64_t fd) {
  if (fd != STDIN_FILENO) return -EBADF;
  return transfer(guest, [&](Address address, std::size_t count) {
    Bytes bytes(count);
    const std::int64_t moved = console.read(bytes);
    if (moved > 0) guest.write_memory(address, std::span(bytes).first(moved));
    return moved;
  });
}

std::int64_t serve_write(Guest& guest, Console& console, std::uint64_t fd) {
  if (fd != STDOUT_FILENO && fd != STDERR_FILENO) return -EBADF;
  return transfer(guest, [&](Address address, std::size_t count) {
    return console.write(static_cast<int>(fd), guest.read_memory(address, count));
  });
}

}  // namespace

Console& standard_console() {
  static StandardConsole console;
  return console;
}

std::optional<int> serve_system_call(Guest& guest, Console& console) {
  const SystemCalls& calls = guest.isa().calls;
  if (calls.number < 0) throw GuestError(fmt::format("{} has no system calls", guest.isa().name));
  const std::uint64_t number = read_register(guest, calls.number);
  const std::uint64_t first = read_register(guest, calls.arguments[0]);
  if (std::ranges::count(calls.exit, number) != 0) return static_cast<int>(first & 0xff);

  std::int64_t result = -calls.no_such_call;
  if (number == calls.read) {
    result = serve_read(guest, console, first);
  } else if (number == calls.write) {
    result = serve_write(guest, console, first);
  } else {
    console.refused(number);
  }
  if (calls.failed >= 0) write_register(guest, calls.failed, result < 0 ? 1 : 0);
  write_register(guest, calls.result, calls.failed >= 0 ? std::abs(result) : result);
  return std::nullopt;
}

}  // namespace assay
