// A core that runs ahead of the checker fails just as one that waits for it.
#include "verif/lockstep/lockstep.hpp"

#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "sim/device_wrapper.hpp"
#include "verif/cases/runner.hpp"

namespace assay {
namespace {

constexpr int kCommits = 200;
constexpr int kNever = -1;

// The model as a core, with one wrong result and a failed assertion, after so many commits each.
class AilingCore : public DeviceWrapper {
 public:
  AilingCore(const Isa& isa, bool runs_ahead, int wrong_at, int asserts_at)
      : model_(isa), runs_ahead_(runs_ahead), wrong_at_(wrong_at), asserts_at_(asserts_at) {
    wrap(model_);
  }

  [[nodiscard]] bool may_run_ahead() const override { return runs_ahead_; }
  Halt run(std::uint64_t limit, const RetireSink& sink) override {
    return DeviceWrapper::run(limit, [&](Retirement commit) {
      if (commits_ == asserts_at_) throw CoreError(CoreError::Kind::kAssertion, "planted");
      if (commits_++ == wrong_at_) commit.writes.at(0).value ^= 4;
      sink(commit);
    });
  }

 private:
  ModelDevice model_;
  bool runs_ahead_;
  int wrong_at_;
  int asserts_at_;
  int commits_ = 0;
};

struct Seen {
  std::uint64_t agreed = 0;
  std::optional<Failure::Kind> kind;
  std::string report;
  int traced = 0;

  bool operator==(const Seen&) const = default;
};

Seen run_ailing(bool runs_ahead, int wrong_at, int asserts_at) {
  const Isa& isa = find_isa("mips32");
  const std::string source = fmt::format(".rept {}\naddiu $2, $2, 1\n.endr\n", kCommits);
  AilingCore core(isa, runs_ahead, wrong_at, asserts_at);
  Lockstep lockstep(core);
  Seen seen;
  const Outcome outcome = run_case(lockstep, program_case("count", assemble("a.s", source, isa)),
                                   {.sink = [&](const Retirement&) { ++seen.traced; }});
  seen.agreed = lockstep.checker().agreed();
  if (outcome.failure) {
    seen.kind = outcome.failure->kind;
    seen.report = outcome.failure->text();
  }
  return seen;
}

TEST_CASE("every commit of a core that runs ahead is checked") {
  CHECK(run_ailing(true, kNever, kNever) == Seen{.agreed = kCommits, .traced = kCommits});
}

TEST_CASE("a core that runs ahead is blamed for its first fault") {
  const int first = GENERATE(0, 62, 63, 64, kCommits - 2);
  CAPTURE(first);

  const Seen mismatch = run_ailing(false, first, kNever);
  CHECK(mismatch.kind == Failure::Kind::kMismatch);
  CHECK(mismatch.traced == first + 1);
  CHECK(run_ailing(true, first, kNever) == mismatch);
  CHECK(run_ailing(true, first, first + 1) == mismatch);

  const Seen assertion = run_ailing(false, kNever, first);
  CHECK(assertion.kind == Failure::Kind::kAssertion);
  CHECK(run_ailing(true, first + 1, first) == assertion);
}

}  // namespace
}  // namespace assay
