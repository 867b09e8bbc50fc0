#include "verif/board/bring_up.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "verif/board/board_runner.hpp"
#include "verif/cores/named_subsets.hpp"
#include "verif/lockstep/explain.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay {
namespace {

using Target = Bridge::Target;

constexpr Seconds kLongestTryOfRate{1};
constexpr std::string_view kLoadOurs =
    "the bitstream: `make program` builds and loads this checkout's";

struct StepFailed : std::runtime_error {
  StepFailed(const std::string& finding, std::string_view suspects,
             const std::string& evidence = {})
      : std::runtime_error(finding), detail(fmt::format("{}  look at {}\n", evidence, suspects)) {}

  std::string detail;
};

// A word that should keep what is written to it.
struct Cell {
  std::string name;
  std::uint16_t address;
  std::uint32_t exists;
};

class BringUp {
 public:
  BringUp(SerialPort& port, Bridge& bridge, const BringUpOptions& options)
      : port_(port), bridge_(bridge), options_(options) {}

  const Subset* run() {
    const bool passed = step("link", &BringUp::link) && step("identity", &BringUp::identity) &&
                        step("memory", &BringUp::memory) &&
                        step("registers", &BringUp::registers) &&
                        step("instruction", &BringUp::instruction);
    return passed ? subset_ : nullptr;
  }

 private:
  bool step(std::string_view name, std::string (BringUp::*action)()) {
    StepResult result{name};
    try {
      result.finding = (this->*action)();
      result.passed = true;
    } catch (const StepFailed& failure) {
      result.finding = failure.what();
      result.detail = failure.detail;
    } catch (const LinkError& error) {
      result.finding = error.what();
    }
    options_.show(result);
    return result.passed;
  }

  bool answers_at(int baud) {
    try {
      port_.set_baud(baud);
      Bridge(port_, std::min(options_.timeout / 4, kLongestTryOfRate)).connect();
      return true;
    } catch (const NoReply&) {
      return false;
    } catch (const InputError&) {
      return false;
    }
  }

  std::string link() {
    const int baud = port_.baud();
    try {
      bridge_.connect();
      return fmt::format("{} baud", baud);
    } catch (const NoReply& silence) {
      const std::string finding = fmt::format("at {} baud, {}", baud, silence.what());
      for (const BaudRate& rate : kBaudRates) {
        if (rate.baud == baud || !answers_at(rate.baud)) continue;
        throw StepFailed(finding,
                         fmt::format("the rate: the board answers to --baud {}", rate.baud));
      }
      throw StepFailed(
          finding,
          "the heartbeat LED. If it does not blink, run `make program`. If it does,\n"
          "  check that this is the board's own port (it may have two), and the UART's pins",
          "  no other rate works either\n");
    }
  }

  std::string identity() {
    const Identity& board = bridge_.identity();
    if (!board.is_assay) throw StepFailed("the board's design is not assay's", kLoadOurs);
    if (board.version != Identity::kVersion) {
      throw StepFailed(fmt::format("the board has version {} of the link, and this host has {}",
                                   board.version, Identity::kVersion),
                       kLoadOurs);
    }
    const auto found = std::ranges::find(all_isas(), board.isa, &Isa::name);
    const std::string has = "the board has " + in_quotes(board.isa);
    if (options_.isa != nullptr && options_.isa->name != board.isa) {
      throw StepFailed(fmt::format("{}, not {}", has, options_.isa->name),
                       "the bitstream: `make program` takes CORE=NAME");
    }
    if (found == all_isas().end()) {
      throw StepFailed(has + ", which this assay was built without", "ISA= in `make build`");
    }
    isa_ = *found;
    if (8 * board.address_bytes != isa_->address_bits ||
        board.instruction_bytes != isa_->max_bytes) {
      throw StepFailed(has + ", but with other widths than this assay's", kLoadOurs);
    }
    return fmt::format("{} at {:g} MHz, {} retire lanes, {} pages of {} bytes", isa_->name,
                       board.clock_hz / 1e6, board.lanes, board.pages, Identity::kPageBytes);
  }

  // Noise finds two cells that are one, and its complement then gives each bit its other value.
  void walk(Target target, const std::vector<Cell>& cells, std::string_view suspects) {
    std::string first;
    std::vector<std::uint32_t> wrong_bits(cells.size());
    for (const std::uint32_t flip : {0U, ~0U}) {
      const auto pattern = [=](const Cell& cell) {
        return static_cast<std::uint32_t>(derive_seed(0, cell.address)) ^ flip;
      };
      for (const Cell& cell : cells) bridge_.write(target, cell.address, pattern(cell));
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::uint32_t due = pattern(cells[i]) & cells[i].exists;
        bridge_.read(target, cells[i].address, [&, i, due](std::uint32_t word) {
          wrong_bits[i] |= word ^ due;
          if (word == due || !first.empty()) return;
          first = fmt::format("{} reads as {:#010x}, not {:#010x}", cells[i].name, word, due);
        });
      }
    }
    bridge_.finish();
    if (first.empty()) return;
    std::uint32_t all = 0;
    for (const std::uint32_t bits : wrong_bits) all |= bits;
    throw StepFailed(
        first, suspects,
        fmt::format("  wrong in {} of {} words, in the bits {:#010x}\n",
                    cells.size() - std::ranges::count(wrong_bits, 0), cells.size(), all));
  }

  std::string memory() {
    const int bytes = bridge_.identity().pages * Identity::kPageBytes;
    std::vector<Cell> cells;
    for (int offset = 0; offset < bytes; offset += 4) {
      cells.push_back(
          {fmt::format("the word at {:#x}", offset), static_cast<std::uint16_t>(offset / 4), ~0U});
    }
    // By itself, because until it has come, any later silence looks like a reset of the board.
    bridge_.reset_core();
    bridge_.finish();
    walk(Target::kMemory, cells,
         "the block RAM in the synthesis log, the timing report, and the power");
    return fmt::format("{} bytes", bytes);
  }

  // A register that a core does not have reads as 0, whatever is written to it.
  bool fits(const Subset& subset) {
    std::uint32_t kept = 0;
    for (int slot = 0; slot < isa_->slots(); ++slot) {
      if (subset.has_slot(slot)) continue;
      bridge_.write(Target::kCore, isa_->port_address(slot), ~0U);
      bridge_.read(Target::kCore, isa_->port_address(slot),
                   [&](std::uint32_t word) { kept |= word; });
    }
    bridge_.finish();
    return kept == 0;
  }

  std::string registers() {
    bool halted = false;
    bridge_.ask_for_report(1, [&](const Report& report) { halted = report.halted; });
    bridge_.finish();
    if (!halted) throw StepFailed("the core is not halted after its reset", "its reset and clock");

    subset_ = &find_subset(isa_->name);
    for (const Subset* subset : named_subsets(*isa_)) {
      if (subset->slots().size() < subset_->slots().size() && fits(*subset)) subset_ = subset;
    }

    std::vector<Cell> cells;
    for (const int slot : subset_->slots()) {
      cells.push_back({slot_name(*isa_, slot), isa_->port_address(slot), isa_->exists(slot)});
    }
    for (const auto& [reg, name] : {std::pair{ControlRegister::kPc, "the pc"},
                                    std::pair{ControlRegister::kRangeBase, "the range base"},
                                    std::pair{ControlRegister::kRangeSize, "the range size"}}) {
      for (int word = 0; 32 * word < isa_->address_bits; ++word) {
        cells.push_back({fmt::format("word {} of {}", word, name), control_address(reg, word),
                         static_cast<std::uint32_t>(isa_->address_mask() >> (32 * word))});
      }
    }
    walk(Target::kCore, cells, "the core's debug port and register files, and the timing report");
    if (subset_->is_whole()) return fmt::format("{} words", cells.size());
    return fmt::format("{} words, which are those of {}", cells.size(), subset_->core().name);
  }

  std::string instruction() {
    const auto catalog = subset_->make_catalog();
    const auto& scope = catalog->scope();
    Random random(1);
    const auto plain = std::ranges::find_if(
        scope, [&](const Instruction* one) { return catalog->facts(*one).is_plain(); });
    Case test = SingleCases(*catalog, random).next(plain != scope.end() ? **plain : *scope.front());
    test.isa = isa_;
    std::optional<Failure> failure;
    BoardRunner runner(bridge_, *subset_);
    runner.submit({.test = test,
                   .on_outcome = [&](const Case&, const Outcome& end) { failure = end.failure; }});
    runner.finish();
    if (failure) {
      throw StepFailed(failure->headline,
                       "the page tags, the core's fetch and retire ports, and the timing report",
                       failure->detail);
    }
    return test.name;
  }

  SerialPort& port_;
  Bridge& bridge_;
  const BringUpOptions& options_;
  const Isa* isa_ = nullptr;
  const Subset* subset_ = nullptr;
};

}  // namespace

const Subset* bring_up(SerialPort& port, Bridge& bridge, const BringUpOptions& options) {
  return BringUp(port, bridge, options).run();
}

}  // namespace assay
