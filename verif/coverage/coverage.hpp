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

  explicit Coverage(const Catalog& catalog) : catalog_(catalog), is_hit_(catalog.bins()) {}

  void observe(const Machine& machine, const Step& step, const Observation& seen) override;
  // The next step does not follow the last one in the pipeline.
  void break_sequence();
  // Forgets the hits after the first `count`.
  void truncate(std::size_t count);

  [[nodiscard]] bool is_hit(int bin) const { return is_hit_[bin] != 0; }
  [[nodiscard]] const std::vector<FirstHit>& hits() const { return hits_; }

 private:
  struct Producer {
    int unit = 0;
    std::vector<WordWrite> writes;
  };

  void mark(int bin) {
    if (bin < 0 || is_hit_[bin] != 0) return;
    is_hit_[bin] = 1;
    hits_.push_back({bin, steps_});
  }
  void mark_pairs(int unit, const WordRead& read);

  const Catalog& catalog_;
  std::vector<char> is_hit_;
  std::vector<FirstHit> hits_;
  std::uint64_t steps_ = 0;
  std::array<Producer, Catalog::kFarthestPair> producers_;  // By step, in a ring.
};

}  // namespace assay
