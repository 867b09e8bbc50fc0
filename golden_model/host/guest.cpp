#include "golden_model/host/guest.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <set>

namespace assay {
namespace {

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

}  // namespace

Console& standard_console() {
  static StandardConsole console;
  return console;
}

}  // namespace assay
