// Clocks that count commits, so that every run of a program sees the same times.
#include <array>
#include <cerrno>
#include <ctime>

#include "golden_model/host/call.hpp"

namespace assay {
namespace {

constexpr std::uint64_t kSecond = 1'000'000'000;
constexpr std::uint64_t kMicrosecond = 1000;
constexpr std::uint64_t kCommit = 10;
constexpr std::uint64_t kStartOf2020 = 1'577'836'800 * kSecond;

// In nanoseconds.
std::optional<std::uint64_t> read_clock(const Call& call, int clock) {
  const std::uint64_t busy = call.commits * kCommit;
  const std::uint64_t elapsed = busy + call.process.nanoseconds_slept;
  switch (clock) {
    case CLOCK_REALTIME:
    case CLOCK_REALTIME_COARSE: return kStartOf2020 + elapsed;
    case CLOCK_MONOTONIC:
    case CLOCK_MONOTONIC_RAW:
    case CLOCK_MONOTONIC_COARSE:
    case CLOCK_BOOTTIME: return elapsed;
    case CLOCK_PROCESS_CPUTIME_ID:
    case CLOCK_THREAD_CPUTIME_ID: return busy;
    default: return std::nullopt;
  }
}

std::uint64_t now(const Call& call, int clock) { return read_clock(call, clock).value_or(0); }

// A 32-bit port has some calls twice: with times in longs, and in 64 bits.
int field_bytes(const Call& call, bool is_wide) { return is_wide ? 8 : call.long_bytes(); }

template <bool kIsWide>
Result get_time(const Call& call) {
  const auto time = read_clock(call, call.int_argument(0));
  if (!time) return -EINVAL;
  return call.store(call.argument(1), field_bytes(call, kIsWide),
                    {*time / kSecond, *time % kSecond});
}

template <bool kIsWide>
Result get_resolution(const Call& call) {
  if (!read_clock(call, call.int_argument(0))) return -EINVAL;
  if (call.argument(1) == 0) return 0;
  return call.store(call.argument(1), field_bytes(call, kIsWide), {0, 1});
}

// Moves the clocks on by the time at `address`, or up to it.
Result sleep(const Call& call, Address address, int bytes, std::uint64_t from) {
  const std::uint64_t seconds = call.load(address, bytes);
  const std::uint64_t nanoseconds = call.load(address + bytes, call.long_bytes());
  if (seconds >> ((8 * bytes) - 1) != 0 || nanoseconds >= kSecond) return -EINVAL;
  const std::uint64_t until = (seconds * kSecond) + nanoseconds;
  if (until > from) call.process.nanoseconds_slept += until - from;
  return 0;
}

template <bool kIsWide>
Result sleep_by_clock(const Call& call) {
  const auto time = read_clock(call, call.int_argument(0));
  if (!time) return -EINVAL;
  const bool is_absolute = (call.int_argument(1) & TIMER_ABSTIME) != 0;
  return sleep(call, call.argument(2), field_bytes(call, kIsWide), is_absolute ? *time : 0);
}

Result time_of_day(const Call& call) {
  if (call.argument(0) == 0) return 0;
  const std::uint64_t time = now(call, CLOCK_REALTIME);
  return call.store(call.argument(0), call.long_bytes(),
                    {time / kSecond, time % kSecond / kMicrosecond});
}

Result seconds_now(const Call& call) {
  const std::uint64_t seconds = now(call, CLOCK_REALTIME) / kSecond;
  const Address address = call.argument(0);
  if (address != 0 && call.store(address, call.long_bytes(), {seconds}) != 0) return -EFAULT;
  return static_cast<Result>(seconds);
}

Result ticks(const Call& call) {
  constexpr std::uint64_t kTick = kSecond / kTicksPerSecond;
  const std::uint64_t busy = now(call, CLOCK_PROCESS_CPUTIME_ID) / kTick;
  const Address address = call.argument(0);
  if (address != 0 && call.store(address, call.long_bytes(), {busy, 0, 0, 0}) != 0) return -EFAULT;
  return static_cast<Result>(now(call, CLOCK_MONOTONIC) / kTick);
}

Result usage(const Call& call) {
  constexpr int kFields = 18;
  const std::uint64_t busy = now(call, CLOCK_PROCESS_CPUTIME_ID);
  std::vector<std::uint64_t> fields{busy / kSecond, busy % kSecond / kMicrosecond};
  fields.resize(kFields);
  return call.store(call.argument(1), call.long_bytes(), fields);
}

constexpr auto kTimeServices = std::to_array<Service>({
    {"clock_gettime", get_time<false>},
    {"clock_gettime64", get_time<true>},
    {"clock_getres", get_resolution<false>},
    {"clock_getres64", get_resolution<true>},
    {"clock_nanosleep", sleep_by_clock<false>},
    {"clock_nanosleep64", sleep_by_clock<true>},
    {"nanosleep",
     [](const Call& call) { return sleep(call, call.argument(0), call.long_bytes(), 0); }},
    {"gettimeofday", time_of_day},
    {"time", seconds_now},
    {"times", ticks},
    {"getrusage", usage},
});

}  // namespace

std::span<const Service> time_services() { return kTimeServices; }

}  // namespace assay
