// What a regression found.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sim/core_bench.hpp"
#include "verif/coverage/catalog.hpp"
#include "verif/shrink/diagnosis.hpp"

namespace assay {

struct Finding {
  Failure failure;  // In the test itself.
  Diagnosis diagnosis;
  std::optional<Repro> repro;  // Nothing for a program that could not be shrunk.
};

struct TestResult {
  enum class Status : std::uint8_t { kNotRun, kPassed, kFailed };

  std::string name;
  std::uint64_t seed = 0;
  Status status = Status::kNotRun;
  std::uint64_t instructions = 0;  // That agreed with the model.
  std::uint64_t cycles = 0;
  double seconds = 0;
  std::unique_ptr<Finding> finding;
};

// The failed tests that have one cause.
struct Bug {
  std::string cause;
  std::vector<std::size_t> tests;  // Indexes into CoreResult::tests.
  std::size_t example = 0;         // The test with the shortest repro, which the rest describe.
  std::set<std::string> suspects;  // Instructions, from all of its tests.
  std::string report;
  std::vector<std::string> listing;
  std::string waits;  // The delays of the repro in words, if it has any.
  Path repro_file;    // This and the next are empty if there is no repro.
  Path wave_file;
  std::string replay_command;
  std::deque<PortCycle> last_cycles;
};

struct BinResult {
  enum class Status : std::uint8_t { kEmpty, kUnreachable, kHit };

  Status status = Status::kEmpty;
  // Where it was first hit, in the order of the plan.
  std::size_t test = 0;
  std::uint64_t step = 0;
};

struct BinCounts {
  int hit = 0;
  int unreachable = 0;
  int empty = 0;

  [[nodiscard]] int reachable() const { return hit + empty; }
  // Rounded down, so that 100% means all.
  [[nodiscard]] std::string percent() const;
};

struct CoveragePoint {
  std::uint64_t instructions;
  int bins;
};

struct CoreResult {
  const CoreType* core = nullptr;
  std::unique_ptr<const Catalog> catalog;
  std::vector<TestResult> tests;  // Those of this shard.
  std::vector<BinResult> bins;    // Only cases that pass hit bins.
  std::vector<Bug> bugs;
  double seconds = 0;

  [[nodiscard]] int count(TestResult::Status status) const;
  [[nodiscard]] std::uint64_t instructions() const;
  [[nodiscard]] std::uint64_t cycles() const;
  // All of the bins, or some from `first`.
  [[nodiscard]] BinCounts count_bins(std::size_t first = 0, std::size_t size = SIZE_MAX) const;
  // Bins hit against instructions run, with a point wherever that rises, and one at the end.
  [[nodiscard]] std::vector<CoveragePoint> coverage_curve() const;
};

// A failure outranks an interruption. A run that checked nothing is not a pass.
enum class Verdict : std::uint8_t { kPassed, kFailed, kIncomplete, kNothingChecked };
std::string_view verdict_name(Verdict verdict);
Verdict verdict_of(const CoreResult& core);

struct Results {
  std::uint64_t seed = 0;
  std::uint64_t instructions = 0;  // Asked for, of each core.
  int shard = 1;
  int shards = 1;
  std::vector<CoreResult> cores;

  [[nodiscard]] bool is_complete() const;
  [[nodiscard]] Verdict verdict() const;
};

}  // namespace assay
