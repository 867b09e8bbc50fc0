// Requests and replies over a line that may lose or damage bytes. Each request runs exactly once,
// and the replies come in order. rtl/fpga/assay_frame_*.sv are the other end.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "sim/board/line.hpp"

namespace assay {

// No reply came in time, however often it was asked for. The message says what came instead.
struct NoReply : LinkError {
  using LinkError::LinkError;
};

struct Traffic {
  std::uint64_t sent = 0;  // Bytes, as is the next.
  std::uint64_t received = 0;
  std::uint64_t retries = 0;
};

class Link {
 public:
  static constexpr std::size_t kMostBytes = 510;  // Of a request or a reply.
  static constexpr std::size_t kWindow = 3;       // The board has room for this many requests.

  Link(Line& line, Seconds timeout) : line_(line), timeout_(timeout) {}

  // What a board sends in answer to the request of that number.
  static Bytes reply_frame(std::size_t number, const Bytes& reply);

  // Starts afresh at both ends. Alone of all requests, the next one may run more than once.
  void open();
  void send(const Bytes& request);
  // The reply to the oldest request. Throws LinkError.
  Bytes receive();

  [[nodiscard]] const Traffic& traffic() const { return traffic_; }

 private:
  enum class Heard : std::uint8_t { kOldReply, kDamage, kEcho, kReply };

  void write(const Bytes& frame);
  void fill_window();
  void retry();
  // Takes bytes up to the end of the next frame, and leaves a reply in `reply_`.
  std::optional<Heard> next_frame();
  [[nodiscard]] Heard judge_frame() const;
  [[nodiscard]] Seconds line_time(std::size_t bytes) const;

  Line& line_;
  Seconds timeout_;
  Traffic traffic_;

  std::deque<Bytes> unanswered_;  // As frames. The first `in_flight_` have been written.
  std::size_t in_flight_ = 0;
  std::uint64_t oldest_ = 0;  // The number of the first of them.
  Bytes first_request_;

  std::deque<std::uint8_t> arrived_;
  Bytes frame_;
  bool escaped_ = false;
  Bytes reply_;
};

}  // namespace assay
