#include "verif/shrink/shrink.hpp"

#include <algorithm>
#include <array>

#include "verif/cases/interrupt.hpp"
#include "verif/cases/runner.hpp"
#include "verif/shrink/draft.hpp"
#include "verif/stimulus/family.hpp"

namespace assay {
namespace {

using Kind = Failure::Kind;

constexpr int kPipelineDepth = 4;
constexpr std::array<std::uint64_t, 6> kShortWindows{0, 1, 2, 4, 8, 16};
constexpr std::array<std::uint64_t, 3> kLongWindows{32, 64, Recorder::kLongestWindow};
// A cut moves instructions against the wait states, so other delays are tried with it.
constexpr int kTimingsForWindow = 200;
constexpr int kTimingsForCut = 80;
constexpr int kTimingsForPart = 20;

class Shrinker {
 public:
  Shrinker(Lockstep& lockstep, const Case& test, const Failure& failure)
      : lockstep_(lockstep), isa_(*test.isa), test_(test), original_(failure) {}

  std::optional<Repro> run() {
    const bool is_near_failure =
        original_.kind != Kind::kHiddenState && find_window(original_.agreed, kNoLimit);
    if (!is_near_failure && !find_hidden_write()) return std::nullopt;
    cut_words();
    while (simplify_words()) cut_words();
    simplify_timing();
    simplify_state();
    return Repro{draft_.build(isa_).value(), failure_};
  }

 private:
  static constexpr std::uint64_t kNoLimit = RunOptions::kDefaultLimit;

  // A hidden write shows as a mismatch once something reads it, so those two count as one.
  [[nodiscard]] bool is_same_fault(const Failure& failure) const {
    if (original_.kind <= Kind::kHiddenState) return failure.kind <= Kind::kHiddenState;
    return failure.kind == original_.kind;
  }

  // Adopts the draft if it fails.
  bool adopt(const Draft& draft, const Case& built) {
    if (interrupted()) return false;
    Outcome outcome = run_case(lockstep_, built);
    if (!outcome.failure || !is_same_fault(*outcome.failure)) return false;
    draft_ = draft;
    failure_ = std::move(*outcome.failure);
    return true;
  }

  bool adopt(const Draft& draft) {
    const std::optional<Case> built = draft.build(isa_);
    return built && adopt(draft, *built);
  }

  bool adopt_with_some_timing(Draft draft, int timings) {
    std::optional<Case> built = draft.build(isa_);
    for (int i = 0; built && i < timings; ++i) {
      const Timing seeded{.seed = random_.next() | 1, .noise = draft.start.timing.noise};
      built->start.timing = draft.start.timing = seeded.as_lists(16 + (4 * draft.words.size()));
      if (adopt(draft, *built)) return true;
    }
    return false;
  }

  bool find_window(std::uint64_t agreed, std::uint64_t limit) {
    Recorder recorder(agreed);
    Checker& checker = lockstep_.checker();
    checker.set_observer(&recorder);
    run_case(lockstep_, test_, {.limit = limit});
    checker.set_observer(nullptr);
    recorder.run_ahead(checker.machine(), test_.start.range, 1 + kPipelineDepth);

    const auto window = [&](std::uint64_t before, std::uint64_t after) {
      Draft draft = recorder.window(before, after);
      draft.start.timing.noise = test_.start.timing.noise;
      return draft;
    };
    const auto try_windows = [&](std::span<const std::uint64_t> sizes) {
      return std::ranges::any_of(sizes,
                                 [&](std::uint64_t before) {
                                   return adopt(window(before, 1)) ||
                                          adopt(window(before, 1 + kPipelineDepth));
                                 }) ||
             (test_.start.timing.has_delays() &&
              std::ranges::any_of(sizes, [&](std::uint64_t before) {
                return adopt_with_some_timing(window(before, 1), kTimingsForWindow / 2) ||
                       adopt_with_some_timing(window(before, 1 + kPipelineDepth),
                                              kTimingsForWindow / 2);
              }));
    };
    return try_windows(kShortWindows) || try_windows(kLongWindows);
  }

  // Bisects for a point at which the core's state goes wrong.
  bool find_hidden_write() {
    std::uint64_t good = 0;
    std::uint64_t bad = original_.agreed + 1;
    std::optional<Failure> earliest;
    std::uint64_t earliest_limit = 0;
    while (bad - good > 1 && !interrupted()) {
      const std::uint64_t middle = good + ((bad - good) / 2);
      Outcome outcome = run_case(lockstep_, test_, {.limit = middle});
      const bool fails = outcome.failure && outcome.failure->blames_core();
      (fails ? bad : good) = middle;
      if (fails && outcome.failure->kind == Kind::kHiddenState) {
        earliest = std::move(outcome.failure);
        earliest_limit = middle;
      }
    }
    return earliest && find_window(earliest->agreed, earliest_limit);
  }

  bool cut(std::size_t first, std::size_t count) {
    const std::array drafts{draft_.without(isa_, first, count, true),
                            draft_.without(isa_, first, count, false)};
    if (std::ranges::any_of(drafts, [&](const Draft& draft) { return adopt(draft); })) return true;
    return draft_.start.timing.has_delays() && adopt_with_some_timing(drafts[0], kTimingsForCut);
  }

  void cut_words() {
    for (std::size_t count = std::max<std::size_t>(draft_.words.size() / 2, 1);;) {
      bool progress = false;
      for (std::size_t end = draft_.words.size(); end >= count && draft_.words.size() > count;) {
        progress = cut(end - count, count) || progress;
        end -= count;
      }
      if (count == 1 && !progress) return;
      count = std::max<std::size_t>(count / 2, 1);
    }
  }

  bool simplify_word(const Family& family, std::size_t index) {
    return std::ranges::any_of(family.simpler(isa_, draft_.words[index]), [&](Word code) {
      Draft draft = draft_;
      draft.words[index] = code;
      return adopt(draft) || adopt(draft_.with_results_of(isa_, index, code)) ||
             (draft.start.timing.has_delays() && adopt_with_some_timing(draft, kTimingsForPart));
    });
  }

  // Takes instructions out of packets and bundles. Returns whether it took any.
  bool simplify_words() {
    const Family* family = Family::of(isa_);
    bool progress = false;
    for (std::size_t index = 0; family != nullptr && index < draft_.words.size(); ++index) {
      while (simplify_word(*family, index)) progress = true;
    }
    return progress;
  }

  template <class Edit>
  bool try_edit(Edit edit) {
    Draft draft = draft_;
    edit(draft.start);
    return adopt(draft);
  }

  void simplify_timing() {
    try_edit([](Start& start) { start.timing.noise = Timing{}.noise; });
    if (try_edit([](Start& start) { start.timing.listed = {}; })) return;
    for (bool progress = true; progress;) {
      progress = false;
      for (std::size_t kind = 0; kind < kDelayNames.size(); ++kind) {
        const auto& delays = draft_.start.timing.listed[kind];
        if (!delays.empty() && try_edit([&](Start& start) { start.timing.listed[kind].clear(); })) {
          progress = true;
        }
        for (std::size_t i = delays.size(); i-- > 0;) {
          for (int shorter = 0; shorter < delays[i]; ++shorter) {
            progress |= try_edit([&](Start& start) { start.timing.listed[kind][i] = shorter; });
          }
        }
      }
    }
    draft_.start.timing = draft_.start.timing.as_lists(UINT16_MAX);
  }

  void simplify_state() {
    try_edit([](Start& start) { start.pc = kDefaultCodeAddress; });
    try_edit([](Start& start) { start.memory.clear(); });
    const std::vector<std::uint32_t> defaults = isa_.default_state();
    for (int count = isa_.slots(); count > 0; count = count == 1 ? 0 : (count + 1) / 2) {
      for (int first = 0; first < isa_.slots(); first += count) {
        const auto part = std::span(defaults).subspan(first, std::min(count, isa_.slots() - first));
        if (std::equal(part.begin(), part.end(), draft_.start.registers.begin() + first)) continue;
        try_edit([&](Start& start) { std::ranges::copy(part, start.registers.begin() + first); });
      }
    }
  }

  Lockstep& lockstep_;
  const Isa& isa_;
  const Case& test_;
  const Failure& original_;
  Random random_{0};
  Draft draft_;        // The smallest so far that fails,
  Failure failure_{};  // and how it does.
};

}  // namespace

std::optional<Repro> shrink(Lockstep& lockstep, const Case& test, const Failure& failure) {
  return Shrinker(lockstep, test, failure).run();
}

}  // namespace assay
