// The three standard streams, which always look like pipes, and a file system with nothing in it.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "golden_model/host/call.hpp"

namespace assay {
namespace {

constexpr std::uint64_t kBlockBytes = 1 << 16;
constexpr int kMostDescriptors = 1024;
constexpr std::uint64_t kMostBuffers = 1024;
constexpr std::uint32_t kPipeMode = S_IFIFO | S_IRUSR | S_IWUSR;
constexpr std::uint32_t kPipeBlockBytes = 4096;
constexpr StatLayout kStatx{.bytes = 256, .mode = 28, .block_size = 4};

// The stream that the first argument names, or -1.
int stream_of(const Call& call) {
  const auto found = call.process.streams.find(call.int_argument(0));
  return found == call.process.streams.end() ? -1 : found->second;
}

Result read_block(const Call& call, Address address, std::size_t count) {
  Bytes bytes(count);
  const Result moved = call.console.read(bytes);
  if (moved > 0) call.guest.write_memory(address, std::span(bytes).first(moved));
  return moved;
}

Result write_block(const Call& call, Address address, std::size_t count) {
  return call.console.write(stream_of(call), call.guest.read_memory(address, count));
}

// Moves buffers a block at a time, until they are done or a block falls short.
Result transfer(const Call& call, bool is_read, std::span<const Extent> buffers) {
  const int stream = stream_of(call);
  if (stream < 0 || is_read != (stream == STDIN_FILENO)) return -EBADF;
  std::uint64_t total = 0;
  for (const auto& [address, count] : buffers) {
    if (!call.is_buffer(address, count) || (total += count) > INT32_MAX) return -EFAULT;
  }
  Result done = 0;
  for (const auto& [address, count] : buffers) {
    for (std::uint64_t offset = 0; offset < count; offset += kBlockBytes) {
      const std::uint64_t wanted = std::min(kBlockBytes, count - offset);
      const Result moved = (is_read ? read_block : write_block)(call, address + offset, wanted);
      if (moved < 0) return done == 0 ? moved : done;
      done += moved;
      if (moved != static_cast<Result>(wanted)) return done;
    }
  }
  return done;
}

template <bool kIsRead>
Result transfer_one(const Call& call) {
  return transfer(call, kIsRead, std::array{Extent{call.argument(1), call.argument(2)}});
}

template <bool kIsRead>
Result transfer_list(const Call& call) {
  if (call.argument(2) > kMostBuffers) return -EINVAL;
  const int size = call.long_bytes();
  std::vector<Extent> buffers(call.argument(2));
  for (Address entry = call.argument(1); Extent & buffer : buffers) {
    buffer = {call.load(entry, size), call.load(entry + size, size)};
    entry += Address{2} * size;
  }
  return transfer(call, kIsRead, buffers);
}

template <Result kResult>
Result if_open(const Call& call) {
  return stream_of(call) < 0 ? -EBADF : kResult;
}

Result close_stream(const Call& call) {
  return call.process.streams.erase(call.int_argument(0)) == 0 ? -EBADF : 0;
}

Result duplicate_to(const Call& call, int descriptor) {
  const int stream = stream_of(call);
  if (stream < 0 || descriptor < 0 || descriptor >= kMostDescriptors) return -EBADF;
  call.process.streams[descriptor] = stream;
  return descriptor;
}

Result duplicate_from(const Call& call, int lowest) {
  while (call.process.streams.contains(lowest)) ++lowest;
  return lowest >= kMostDescriptors ? -EMFILE : duplicate_to(call, lowest);
}

Result control(const Call& call) {
  const int stream = stream_of(call);
  if (stream < 0) return -EBADF;
  switch (call.int_argument(1)) {
    case F_DUPFD:
    case F_DUPFD_CLOEXEC: return duplicate_from(call, call.int_argument(2));
    case F_GETFL: return stream == STDIN_FILENO ? O_RDONLY : O_WRONLY;
    case F_GETFD:
    case F_SETFD:
    case F_SETFL: return 0;
    default: return -EINVAL;
  }
}

Result describe_stream(const Call& call, Address address, const StatLayout& layout,
                       std::uint32_t first_word = 0) {
  if (stream_of(call) < 0) return -EBADF;
  if (layout.bytes == 0) return kQuietlyUnserved;
  Bytes bytes(layout.bytes);
  std::memcpy(bytes.data(), &first_word, sizeof first_word);
  std::memcpy(&bytes.at(layout.mode), &kPipeMode, sizeof kPipeMode);
  std::memcpy(&bytes.at(layout.block_size), &kPipeBlockBytes, sizeof kPipeBlockBytes);
  return call.store(address, bytes);
}

bool has_path(const Call& call) { return call.load(call.argument(1), 1) != 0; }

Result stat_descriptor(const Call& call) {
  return describe_stream(call, call.argument(1), call.convention().stat);
}

Result stat_at(const Call& call) {
  return has_path(call) ? -ENOENT : describe_stream(call, call.argument(2), call.convention().stat);
}

Result stat_extended(const Call& call) {
  constexpr std::uint32_t kHasBasicFields = 0x7ff;
  return has_path(call) ? -ENOENT
                        : describe_stream(call, call.argument(4), kStatx, kHasBasicFields);
}

Result working_folder(const Call& call) {
  constexpr std::array<std::uint8_t, 2> kRoot{'/', '\0'};
  if (call.argument(1) < kRoot.size()) return -ERANGE;
  return call.store(call.argument(0), kRoot) == 0 ? std::ssize(kRoot) : -EFAULT;
}

constexpr auto kFileServices = std::to_array<Service>({
    {"read", transfer_one<true>},
    {"write", transfer_one<false>},
    {"readv", transfer_list<true>},
    {"writev", transfer_list<false>},
    {"close", close_stream},
    {"dup", [](const Call& call) { return duplicate_from(call, 0); }},
    {"dup2", [](const Call& call) { return duplicate_to(call, call.int_argument(1)); }},
    {"fcntl", control},
    {"ioctl", if_open<-ENOTTY>},
    {"lseek", if_open<-ESPIPE>},
    {"fsync", if_open<-EINVAL>},
    {"fstat", stat_descriptor},
    {"fstatat", stat_at},
    {"statx", stat_extended},
    {"getcwd", working_folder},
    {"path", always<-ENOENT>},  // Any call that names a file.
});

}  // namespace

std::span<const Service> file_services() { return kFileServices; }

}  // namespace assay
