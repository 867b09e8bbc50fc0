// What the page of one of our cores promises beyond docs/ports.md: its speed, and what reset
// clears.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "golden_model/model/retirement.hpp"

namespace assay {

class Datasheet {
 public:
  struct Row {
    const char* instructions;   // A shell pattern, on names and on unit:NAME.
    std::optional<int> cycles;  // In execute. Without it, nothing is promised.
  };

  struct Commit {
    Address pc = 0;
    Address next_pc = 0;
    Word bits = 0;

    bool operator==(const Commit&) const = default;
  };
  using History = std::array<Commit, 3>;  // The newest first.

  // It serves the cores of every ISA with this ELF machine that ask for it. The first row that
  // matches an instruction counts, and with none it takes one cycle. Those of a packet add up.
  Datasheet(int elf_machine, std::span<const Row> rows,
            std::span<const std::string_view> cleared_by_reset = {});
  virtual ~Datasheet();
  Datasheet(const Datasheet&) = delete;
  Datasheet& operator=(const Datasheet&) = delete;

  static const Datasheet& of(const Isa& isa);

  [[nodiscard]] std::optional<int> execute_cycles(const Instruction& instruction) const;
  // For a word that has the fixed bits of no instruction.
  [[nodiscard]] virtual std::optional<int> unassigned_word_cycles() const { return std::nullopt; }
  // The most cycles that execute may idle before the newest commit, with no wait states. The older
  // two are legal.
  [[nodiscard]] virtual int idle_cycles(const Isa& isa, const History& history) const = 0;
  [[nodiscard]] std::span<const std::string_view> cleared_by_reset() const { return cleared_; }

 private:
  int elf_machine_;
  std::span<const Row> rows_;
  std::span<const std::string_view> cleared_;
};

// Holds the cycles from each commit to the next against a datasheet.
class PaceCheck {
 public:
  PaceCheck(const Isa& isa, const Datasheet& datasheet);

  // The pipeline is empty, so the next commits show how long it takes to fill.
  void restart() { known_ = 0; }

  // Throws CoreError if the commit is late.
  void commit(const Retirement& retirement, std::uint64_t cycle) {
    history_ = {{{retirement.pc, retirement.next_pc, retirement.bits}, history_[0], history_[1]}};
    if (++known_ >= history_.size() && cycle - last_cycle_ > 1) check(cycle - last_cycle_);
    last_cycle_ = cycle;
  }

 private:
  [[nodiscard]] std::optional<int> execute_cycles(Word bits) const;
  [[nodiscard]] std::optional<int> packet_cycles(const Packet& packet) const;
  void check(std::uint64_t cycles);
  void require_promised(std::uint64_t cycles) const;

  const Isa& isa_;
  const Datasheet& datasheet_;
  std::vector<std::optional<int>> execute_cycles_;  // By instruction.
  Datasheet::History history_;
  // A loop waits in the same places each time round.
  struct Allowed {
    Datasheet::History history;
    std::uint64_t cycles = 0;
  };
  std::vector<Allowed> allowed_{256};
  std::size_t known_ = 0;
  std::uint64_t last_cycle_ = 0;
};

}  // namespace assay
