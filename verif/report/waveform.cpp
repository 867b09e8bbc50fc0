// Draws the handshakes of a core's last cycles, what retired in them, and what was wrong.
#include <algorithm>
#include <array>
#include <utility>

#include "verif/lockstep/explain.hpp"
#include "verif/report/markup.hpp"

namespace assay::report {
namespace {

using Handshake = PortCycle::Handshake;
using In = Difference::In;

// In pixels.
constexpr int kNamesWidth = 104;
constexpr int kWantedWidth = 990;
constexpr int kNarrowestCycle = 40;
constexpr int kWidestCycle = 100;
constexpr int kMargin = 8;
constexpr int kRowPitch = 19;
constexpr int kTraceHeight = 13;
constexpr int kPortGap = 7;
constexpr int kNotePitch = 17;
constexpr double kCharacterWidth = 7.3;

struct Port {
  std::string_view name, address, response;
  Handshake PortCycle::* handshake;
};

constexpr std::array<Port, 3> kPorts{{{"imem", "addr", "rvalid", &PortCycle::fetch},
                                      {"dmem", "addr", "rvalid", &PortCycle::data},
                                      {"retire", "pc", "commit", &PortCycle::retire}}};

bool commits(const PortCycle& cycle) {
  return cycle.retire.valid && cycle.retire.ready && cycle.retire.response;
}

int width_of(std::size_t characters) {
  return static_cast<int>(static_cast<double>(characters) * kCharacterWidth);
}

std::string value_text(const Isa& isa, const Difference& difference, std::uint64_t value) {
  switch (difference.in) {
    case In::kTrap: return std::string(trap_name(static_cast<Trap>(value)));
    case In::kPc:
    case In::kSpillAddress:
    case In::kNextPc: return address_text(isa, value);
    case In::kRegister: {
      const int bits = std::min(32, isa.register_at(static_cast<int>(difference.where))->bits);
      return fmt::format("0x{:0{}x}", value, (bits + 3) / 4);
    }
    case In::kMemory: return fmt::format("{:#04x}", value);
    default: return fmt::format("{:#010x}", value);
  }
}

std::string with_differences_marked(std::string_view text, std::string_view other) {
  if (text.size() != other.size() || !text.starts_with("0x")) return escape_markup(text);
  std::string svg;
  for (std::size_t i = 0; i < text.size(); ++i) {
    svg += text[i] == other[i] ? std::string(1, text[i])
                               : fmt::format(R"(<tspan class="differs">{}</tspan>)", text[i]);
  }
  return svg;
}

class Drawing {
 public:
  Drawing(const Isa& isa, const std::deque<PortCycle>& cycles, const Failure& failure)
      : isa_(isa),
        cycles_(cycles),
        failure_(failure),
        count_(static_cast<int>(cycles.size())),
        pitch_(std::clamp(kWantedWidth / count_, kNarrowestCycle, kWidestCycle)),
        width_(x_of(count_) + kMargin) {}

  std::string figure() {
    draw_cycle_numbers();
    draw_clock();
    for (const Port& port : kPorts) {
      y_ += kPortGap;
      draw_bit(port, "valid", &Handshake::valid);
      draw_bit(port, "ready", &Handshake::ready);
      draw_addresses(port);
      draw_bit(port, port.response, &Handshake::response);
    }
    const std::string grid = draw_grid();
    draw_commits();
    draw_failure();
    return fmt::format(
        R"(<figure class="wave"><h4>The last {0} of the repro</h4><div class="panes">
<svg width="{1}" height="{3}" aria-hidden="true">{4}</svg>
<div class="scroll" tabindex="0"><svg class="traces" width="{2}" height="{3}" role="img"
aria-label="The fetch, data and retire handshakes">{5}{6}</svg></div></div>
<figcaption>{7}</figcaption></figure>
)",
        counted(count_, "cycle"), kNamesWidth, width_, y_, names_, grid, traces_, caption());
  }

 private:
  // A mismatch stops the run in the cycle of its commit. The other failures have no such cycle.
  [[nodiscard]] bool fails_in_last_cycle() const {
    return failure_.kind == Failure::Kind::kMismatch && commits(cycles_.back());
  }
  [[nodiscard]] int x_of(int cycle) const { return kMargin + (cycle * pitch_); }
  [[nodiscard]] int middle_of(int cycle) const { return x_of(cycle) + (pitch_ / 2); }
  [[nodiscard]] bool follows_halt(int cycle) const {
    return cycle != 0 && cycles_[cycle].cycle != cycles_[cycle - 1].cycle + 1;
  }

  [[nodiscard]] std::string caption() const {
    std::string text = "The marked cycle commits the instruction that differs.";
    if (failure_.kind == Failure::Kind::kHiddenState) {
      text = "Every commit agreed. The difference was found in the state, after the core halted.";
    } else if (!fails_in_last_cycle()) {
      text = "The check failed in the last of these cycles, or in the halt that followed.";
    }
    for (int i = 0; i < count_; ++i) {
      if (follows_halt(i)) return text + " A dashed line stands for cycles spent halted.";
    }
    return text;
  }

  // Returns the top of the row.
  int add_row(std::string_view name) {
    names_ += fmt::format(R"(<text y="{}">{}</text>)", y_ + kTraceHeight - 2, name);
    return std::exchange(y_, y_ + kRowPitch);
  }

  void draw_cycle_numbers() {
    const int baseline = add_row("cycle") + kTraceHeight - 2;
    for (int i = 0; i < count_; ++i) {
      const std::string number = std::to_string(cycles_[i].cycle);
      if (width_of(number.size()) > pitch_ && (count_ - i) % 2 == 0) continue;
      traces_ += fmt::format(R"(<text class="number" x="{}" y="{}">{}</text>)", middle_of(i),
                             baseline, number);
    }
  }

  void draw_clock() {
    std::string path = fmt::format("M{} {}", x_of(0), add_row("clk") + kTraceHeight);
    for (int i = 0; i < count_; ++i) {
      path += fmt::format("v-{0}H{1}v{0}H{2}", kTraceHeight, middle_of(i), x_of(i + 1));
    }
    traces_ += fmt::format(R"(<path class="clock" d="{}"/>)", path);
  }

  void draw_bit(const Port& port, std::string_view name, bool Handshake::* bit) {
    const int high = add_row(fmt::format("{}_{}", port.name, name));
    const int low = high + kTraceHeight;
    const auto level = [&](int i) { return cycles_[i].*port.handshake.*bit ? high : low; };
    std::string path;
    for (int i = 0; i < count_; ++i) path += fmt::format("V{}H{}", level(i), x_of(i + 1));
    traces_ += fmt::format(
        R"(<path class="high" d="M{0} {1}{3}V{1}"/><path class="bit" d="M{0} {2}{3}"/>)", x_of(0),
        low, level(0), path);
  }

  // One box for each request, from the cycle that offers it to the one that takes it.
  void draw_addresses(const Port& port) {
    const int top = add_row(fmt::format("{}_{}", port.name, port.address));
    const int middle = top + (kTraceHeight / 2);
    traces_ += fmt::format(R"(<path class="idle" d="M{} {}H{}"/>)", x_of(0), middle, x_of(count_));
    const auto at = [&](int i) -> const Handshake& { return cycles_[i].*port.handshake; };
    for (int first = 0, end = 1; first < count_; first = end++) {
      if (!at(first).valid) continue;
      const Address address = at(first).address;
      while (end < count_ && !at(end - 1).ready && at(end).valid && at(end).address == address) {
        ++end;
      }
      const int width = x_of(end) - x_of(first);
      const std::string whole = address_text(isa_, address);
      const std::string shown =
          width_of(whole.size()) <= width - kMargin ? whole : "…" + whole.substr(whole.size() - 4);
      traces_ += fmt::format(
          R"(<g class="bus"><title>{0}</title><path d="M{1} {2}l3-7h{3}l3 7l-3 7h-{3}z"/>)"
          R"(<text x="{4}" y="{5}">{6}</text></g>)",
          whole, x_of(first), middle, width - 6, x_of(first) + (width / 2), middle + 4, shown);
    }
  }

  [[nodiscard]] std::string draw_grid() const {
    std::string svg;
    if (fails_in_last_cycle()) {
      svg += fmt::format(R"(<rect class="failing" x="{}" width="{}" height="{}"/>)",
                         x_of(count_ - 1), pitch_, y_);
    }
    for (int i = 0; i <= count_; ++i) {
      svg += fmt::format(R"(<path class="{}" d="M{} 0V{}"/>)",
                         i < count_ && follows_halt(i) ? "halt" : "edge", x_of(i), y_);
    }
    return svg;
  }

  // Each commit hangs lower than the one before, so that its text passes under their leaders.
  void draw_commits() {
    const int top = y_ - kRowPitch + kTraceHeight;
    std::string texts;
    y_ += kPortGap;
    for (int i = 0; i < count_; ++i) {
      if (!commits(cycles_[i])) continue;
      const std::string text =
          isa_.disassemble(isa_.decode_at(cycles_[i].retire.address, cycles_[i].retired_bits));
      const bool fails = i == count_ - 1 && fails_in_last_cycle();
      const bool fits_left = width_of(text.size()) + kMargin <= middle_of(i);
      const int row = add_row(texts.empty() ? "retires" : "") + (kTraceHeight / 2);
      y_ -= kRowPitch - kNotePitch;
      traces_ += fmt::format(R"(<path class="leader{}" d="M{} {}V{}h{}"/>)", fails ? " bad" : "",
                             middle_of(i), top, row, fits_left ? -4 : 4);
      texts += fmt::format(R"(<text class="retired{}" x="{}" y="{}" text-anchor="{}">{}</text>)",
                           fails ? " bad" : "", middle_of(i) + (fits_left ? -kMargin : kMargin),
                           row + 4, fits_left ? "end" : "start", escape_markup(text));
      if (!fits_left) width_ = std::max(width_, middle_of(i) + kMargin + width_of(text.size()));
    }
    traces_ += texts;
  }

  void draw_failure() {
    struct Line {
      std::string svg;
      std::size_t characters;
    };
    std::vector<Line> lines;
    if (failure_.differences.empty()) {
      lines.push_back({"✗ " + std::string(failure_name()), failure_name().size() + 2});
    } else {
      const Difference& first = failure_.differences.front();
      const std::string subject = subject_of(isa_, first);
      const std::string rtl = value_text(isa_, first, first.rtl);
      const std::string model =
          first.in == In::kAbsentRegister ? "none" : value_text(isa_, first, first.model);
      const auto side = [&](std::string_view name, const std::string& value,
                            const std::string& other, bool wrote) {
        const std::string_view note = wrote ? "" : " (not written)";
        lines.push_back({fmt::format("{}{}{}", name, with_differences_marked(value, other), note),
                         name.size() + value.size() + note.size()});
      };
      lines.push_back({"✗ " + escape_markup(subject), subject.size() + 2});
      side("rtl   ", rtl, model, first.rtl_wrote);
      side("model ", model, rtl, first.model_wrote);
    }

    const int width = width_of(std::ranges::max(lines, {}, &Line::characters).characters) + 16;
    const int height = (static_cast<int>(lines.size()) * kNotePitch) + kMargin;
    const int left = std::max(kMargin, x_of(count_) - width);
    width_ = std::max(width_, left + width + kMargin);
    if (!fails_in_last_cycle()) {
      traces_ += fmt::format(R"(<path class="leader bad" d="M{} 0V{}"/>)", x_of(count_), y_ + 4);
    }
    traces_ +=
        fmt::format(R"(<g class="values"><rect x="{}" y="{}" width="{}" height="{}" rx="4"/>)",
                    left, y_, width, height);
    for (const Line& line : lines) {
      y_ += kNotePitch;
      traces_ += fmt::format(R"(<text x="{}" y="{}">{}</text>)", left + kMargin, y_, line.svg);
    }
    traces_ += "</g>";
    y_ += kMargin + 2;
  }

  [[nodiscard]] std::string_view failure_name() const {
    switch (failure_.kind) {
      case Failure::Kind::kAssertion: return "an assertion fails";
      case Failure::Kind::kHang: return "the core hangs";
      case Failure::Kind::kProtocol: return "a rule of the ports is broken";
      default: return "the test fails";
    }
  }

  const Isa& isa_;
  const std::deque<PortCycle>& cycles_;
  const Failure& failure_;
  int count_;
  int pitch_;
  int width_;
  int y_ = 4;
  std::string names_;
  std::string traces_;
};

}  // namespace

std::string waveform(const Isa& isa, const std::deque<PortCycle>& cycles, const Failure& failure) {
  return Drawing(isa, cycles, failure).figure();
}

}  // namespace assay::report
