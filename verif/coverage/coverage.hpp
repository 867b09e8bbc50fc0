// Records which bins a stream of steps hits.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "verif/coverage/catalog.hpp"
#include "verif/lockstep/checker.hpp"

namespace assay {

class Coverage : public StepObserver {
 public:
  struct FirstHit {
    int bin;
    std::uint64_t step;  // Counted from 1.
  };

  // With a `focus`, nothing counts that only comes with the company which that instruction needs.
  explicit Coverage(const Catalog& catalog, const Instruction* focus = nullptr);

  void observe(const Machine& machine, const Step& step, const Observation& seen) override;
  // The next step does not follow the last one in the pipeline.
  void break_sequence() { position_ += Catalog::kFarthestPair; }
  // Forgets the hits after the first `count`.
  void truncate(std::size_t count);

  [[nodiscard]] bool is_hit(int bin) const { return is_hit_[bin] != 0; }
  [[nodiscard]] const std::vector<FirstHit>& hits() const { return hits_; }

 private:
  struct Written {
    std::uint64_t position = 0;
    std::uint32_t mask = 0;
    int unit = 0;
  };
  static constexpr int kRing = Catalog::kFarthestPair + 1;

  void mark(int bin) {
    if (bin < 0 || is_hit_[bin] != 0) return;
    is_hit_[bin] = 1;
    hits_.push_back({bin, steps_});
  }
  void mark_shapes(const Machine& machine, const Step& step, const Observation& seen);
  void mark_pairs(int unit, const WordRead& read);
  void follow_dependences(const Step& step, const Observation& seen, bool loses_result);

  const Catalog& catalog_;
  const Instruction* focus_;
  std::vector<char> is_hit_;
  std::vector<FirstHit> hits_;
  std::uint64_t steps_ = 0;
  std::uint64_t position_ = kRing;  // Counts steps too, but not the padding of bundles.
  std::vector<std::array<Written, kRing>> written_;  // By slot, and by position in a ring.
  std::vector<int> shapes_;
};

}  // namespace assay
