// The one thread of the program, its signals, and the machine that it believes itself to be on.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "golden_model/host/call.hpp"
#include "golden_model/model/random.hpp"

namespace assay {
namespace {

constexpr std::uint64_t kLargestSignalSet = 16;
constexpr int kStackLimit = 3;

Result end(const Call& call) {
  call.process.exit_status = call.int_argument(0) & 0xff;
  return 0;
}

Result set_thread_pointer(const Call& call) {
  if (call.convention().thread_pointer < 0) return kQuietlyUnserved;
  call.write_register(call.convention().thread_pointer, call.argument(0));
  return 0;
}

// An action is kept only to be given back.
Result signal_action(const Call& call) {
  const int signal = call.int_argument(0);
  const std::uint64_t set_bytes = call.argument(3);
  if (set_bytes > kLargestSignalSet || signal < 1 || signal > static_cast<int>(8 * set_bytes)) {
    return -EINVAL;
  }
  Bytes& action = call.process.signal_actions[signal];
  action.resize((std::size_t{2} * call.long_bytes()) + set_bytes);
  const Bytes old = action;
  if (call.argument(1) != 0) action = call.guest.read_memory(call.argument(1), action.size());
  return call.argument(2) == 0 ? 0 : call.store(call.argument(2), old);
}

Result signal_mask(const Call& call) {
  if (call.argument(3) > kLargestSignalSet) return -EINVAL;
  return call.argument(2) == 0 ? 0 : call.store(call.argument(2), Bytes(call.argument(3)));
}

template <int kSignalArgument>
Result send_signal(const Call& call) {
  const int target = call.int_argument(kSignalArgument - 1);
  const int signal = call.int_argument(kSignalArgument);
  if (target != kProcessId && target != 0) return -ESRCH;
  if (signal == 0) return 0;
  if (signal == SIGABRT) throw GuestError("the program aborted");
  throw GuestError(fmt::format("the program sent itself signal {}, which is not served", signal));
}

Result futex(const Call& call) {
  constexpr int kOperation = 0x7f;
  constexpr int kWait = 0;
  constexpr int kWaitForBits = 9;
  const int operation = call.int_argument(1) & kOperation;
  if (operation != kWait && operation != kWaitForBits) return 0;
  if (static_cast<int>(call.load(call.argument(0), 4)) != call.int_argument(2)) return -EAGAIN;
  throw GuestError("the program waits for another thread, and has none");
}

Result limit(const Call& call, int resource, Address address, int bytes, std::uint64_t none) {
  const std::uint64_t current = resource == kStackLimit ? AddressSpace::kStackBytes : none;
  return call.store(address, bytes, {current, none});
}

Result get_limit(const Call& call) {
  const int bytes = call.long_bytes();
  return limit(call, call.int_argument(0), call.argument(1), bytes, low_bits((8 * bytes) - 1));
}

Result get_wide_limit(const Call& call) {
  if (call.argument(3) == 0) return 0;
  return limit(call, call.int_argument(1), call.argument(3), 8, UINT64_MAX);
}

Result random_bytes(const Call& call) {
  constexpr std::uint64_t kMost = 1 << 25;
  Bytes bytes(std::min(call.argument(1), kMost));
  for (std::uint8_t& byte : bytes) byte = derive_seed(1, call.process.random_bytes_given++);
  return call.store(call.argument(0), bytes) == 0 ? std::ssize(bytes) : -EFAULT;
}

Result system_names(const Call& call) {
  constexpr std::size_t kFieldBytes = 65;
  Bytes bytes;
  for (const std::string_view name : std::to_array<std::string_view>(
           {"Linux", "assay", "6.1.0", "#1", call.guest.isa().name, "(none)"})) {
    const std::size_t field_end = bytes.size() + kFieldBytes;
    bytes.insert(bytes.end(), name.begin(), name.end());
    bytes.resize(field_end);
  }
  return call.store(call.argument(0), bytes);
}

// glibc's qsort asks, and picks an unstable algorithm if memory seems short.
Result system_figures(const Call& call) {
  constexpr std::uint64_t kMemory = 1 << 30;
  return call.store(call.argument(0), call.long_bytes(),
                    {0, 0, 0, 0, kMemory, kMemory, 0, 0, 0, 0, /*processes=*/1, 0, 0, /*unit=*/1});
}

Result processors(const Call& call) {
  const int bytes = call.long_bytes();
  if (call.argument(1) < static_cast<std::uint64_t>(bytes)) return -EINVAL;
  return call.store(call.argument(2), bytes, {1}) == 0 ? bytes : -EFAULT;
}

constexpr auto kTaskServices = std::to_array<Service>({
    {"exit", end},
    {"set_thread_area", set_thread_pointer},
    {"set_tid_address", always<kProcessId>},
    {"set_robust_list", always<0>},
    {"rseq", always<kQuietlyUnserved>},  // glibc tries it in every program, and does without.
    {"futex", futex},
    {"sched_yield", always<0>},
    {"sched_getaffinity", processors},
    {"getpid", always<kProcessId>},
    {"getppid", always<1>},
    {"getuid", always<kUserId>},
    {"rt_sigaction", signal_action},
    {"rt_sigprocmask", signal_mask},
    {"kill", send_signal<1>},
    {"tgkill", send_signal<2>},
    {"getrlimit", get_limit},
    {"prlimit64", get_wide_limit},
    {"getrandom", random_bytes},
    {"uname", system_names},
    {"sysinfo", system_figures},
});

}  // namespace

std::span<const Service> task_services() { return kTaskServices; }

}  // namespace assay
