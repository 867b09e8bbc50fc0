#include "sim/board/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint8_t kFlag = 0x7e;
constexpr std::uint8_t kEscape = 0x7d;
constexpr std::uint8_t kEscapedBit = 0x20;
constexpr unsigned kNumbers = 64;
constexpr std::size_t kChecksumBytes = 2;
// A silence of this share of the timeout is taken as a lost frame.
constexpr double kPatience = 1.0 / 32;

enum class Kind : std::uint8_t { kRequest, kReplay, kOpen, kReply };

std::uint16_t checksum(std::span<const std::uint8_t> bytes) {
  std::uint16_t crc = 0xffff;
  for (const std::uint8_t byte : bytes) {
    crc ^= byte << 8;
    for (int bit = 0; bit < 8; ++bit) crc = (crc << 1) ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
  }
  return ~crc;
}

Bytes make_frame(Kind kind, std::size_t number, Bytes body = {}) {
  body.insert(body.begin(), (static_cast<unsigned>(kind) * kNumbers) + (number % kNumbers));
  const std::uint16_t crc = checksum(body);
  body.push_back(crc >> 8);
  body.push_back(crc & 0xff);

  Bytes frame{kFlag};
  for (const std::uint8_t byte : body) {
    const bool is_special = byte == kFlag || byte == kEscape;
    if (is_special) frame.push_back(kEscape);
    frame.push_back(is_special ? byte ^ kEscapedBit : byte);
  }
  frame.push_back(kFlag);
  return frame;
}

}  // namespace

Bytes Link::reply_frame(std::size_t number, const Bytes& reply) {
  return make_frame(Kind::kReply, number, reply);
}

void Link::write(const Bytes& frame) {
  line_.write(frame, timeout_);
  traffic_.sent += frame.size();
}

void Link::open() {
  unanswered_.clear();
  arrived_.clear();
  frame_.clear();
  in_flight_ = oldest_ = 0;
  write(make_frame(Kind::kOpen, 0));
}

void Link::send(const Bytes& request) {
  unanswered_.push_back(make_frame(Kind::kRequest, oldest_ + unanswered_.size(), request));
  fill_window();
}

void Link::fill_window() {
  while (in_flight_ < std::min(kWindow, unanswered_.size())) write(unanswered_[in_flight_++]);
}

// Either the request or its reply was lost. The board ignores a request that it already has.
void Link::retry() {
  ++traffic_.retries;
  write(make_frame(oldest_ == 0 ? Kind::kOpen : Kind::kReplay, oldest_));
  // If the first reply was only late, then a second opening has made the board forget it.
  if (oldest_ == 1) write(first_request_);
  in_flight_ = 0;
  fill_window();
}

Link::Heard Link::judge_frame() const {
  if (frame_.size() <= kChecksumBytes) return Heard::kDamage;
  const auto body = std::span(frame_).first(frame_.size() - kChecksumBytes);
  if (checksum(body) != ((frame_[body.size()] << 8) | frame_.back())) return Heard::kDamage;
  if (static_cast<Kind>(body.front() / kNumbers) != Kind::kReply) return Heard::kEcho;
  const unsigned ahead = (body.front() - oldest_) % kNumbers;
  return ahead == 0 ? Heard::kReply : ahead < kWindow ? Heard::kDamage : Heard::kOldReply;
}

std::optional<Link::Heard> Link::next_frame() {
  while (!arrived_.empty()) {
    const std::uint8_t byte = arrived_.front();
    arrived_.pop_front();
    const bool escaped = std::exchange(escaped_, byte == kEscape);
    if (byte != kFlag && byte != kEscape) frame_.push_back(escaped ? byte ^ kEscapedBit : byte);
    if (byte != kFlag || frame_.empty()) continue;
    const Heard heard = judge_frame();
    if (heard == Heard::kReply) reply_.assign(frame_.begin() + 1, frame_.end() - kChecksumBytes);
    frame_.clear();
    return heard;
  }
  return std::nullopt;
}

Seconds Link::line_time(std::size_t bytes) const {
  return Seconds(static_cast<double>(bytes * Line::kBitsPerByte) / line_.baud());
}

Bytes Link::receive() {
  const Seconds patience = timeout_ * kPatience + line_time(kWindow * kMostBytes);
  const auto deadline = Clock::now() + timeout_ + patience;
  auto silent_since = Clock::now();
  std::uint64_t bytes = 0;
  bool retried = false;
  bool echoed = false;
  for (;;) {
    while (const auto heard = next_frame()) {
      if (heard == Heard::kReply) {
        if (oldest_ == 0) first_request_ = unanswered_.front();
        unanswered_.pop_front();
        --in_flight_;
        ++oldest_;
        fill_window();
        return std::move(reply_);
      }
      echoed |= heard == Heard::kEcho;
      // Only once at once: what is already on its way will look like damage too.
      if (heard == Heard::kDamage && !std::exchange(retried, true)) retry();
    }
    if (Clock::now() > deadline) break;
    const Bytes news = line_.read(silent_since + patience - Clock::now());
    arrived_.insert(arrived_.end(), news.begin(), news.end());
    bytes += news.size();
    traffic_.received += news.size();
    const bool overdue = news.empty() && Clock::now() >= silent_since + patience;
    if (overdue) retry();
    if (overdue || !news.empty()) silent_since = Clock::now();
  }
  throw NoReply(echoed       ? "the port echoes what is sent to it"
                : bytes != 0 ? fmt::format("{} bytes came, but no good reply", bytes)
                             : fmt::format("nothing came in {:g} s", timeout_.count()));
}

}  // namespace assay
