#include <algorithm>
#include <array>
#include <numeric>

#include "verif/stimulus/case_chain.hpp"
#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/family.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay {
namespace {

constexpr int kFirstDraws = 1000;
constexpr int kLaterDraws = 50'000;
// Where the state is large so are some bodies, and a draw of one takes as long as dozens of others.
constexpr int kNodesOfAScalar = 1000;
constexpr int kMostHaste = 8;
constexpr int kPlacements = 8;  // Of given operands, whose addresses may collide with the code.
// A sum of products may overflow only when every lane of every operand is at the same extreme.
constexpr std::array<std::uint64_t, 9> kExtremes{
    0x8080808080808080, 0x8000800080008000, 0x8000000080000000,
    0x8000000000000000, 0x7f7f7f7f7f7f7f7f, 0x7fff7fff7fff7fff,
    0x7fffffff7fffffff, 0x7fffffffffffffff, 0xffffffffffffffff};

class BinSearch {
 public:
  BinSearch(const Catalog& catalog, const Instruction& instruction, std::uint64_t seed)
      : catalog_(catalog),
        facts_(catalog.facts(instruction)),
        random_(seed),
        singles_(catalog, random_),
        coverage_(catalog, &instruction) {
    if (catalog.has_large_state()) chain_.emplace(catalog, singles_, result_.cases);
  }

  Stimulus run(std::uint64_t commits) {
    for (const std::uint64_t extreme : kExtremes) add_case_with_only(extreme);
    draw(kFirstDraws);
    ask_z3(Solver::Effort::kQuick);
    // What is left has a multiplier in it, where draws are far cheaper than Z3.
    draw(kLaterDraws);
    ask_z3(Solver::Effort::kThorough);
    if (chain_) chain_->end();
    for (; kept_ < commits; ++kept_) result_.cases.push_back(singles_.next(*facts_.instruction));
    for (Case& test : result_.cases) {
      if (random_.percent(50)) test.start.timing.seed = random_.next() | 1;
      // A case that ends in a trap needs no range, and so can test a range size of 0.
      if (test.expected->trap != Trap::kNone && test.start.timing.seed != 0) test.start.range = {};
    }
    return std::move(result_);
  }

 private:
  void forget_hit_bins() {
    std::erase_if(empty_, [&](int bin) { return coverage_.is_hit(facts_.first_bin + bin); });
  }

  // If `is_narrow`, a register of two words holds the lower one, sign-extended.
  std::uint32_t word_of(std::uint64_t pattern, int slot, bool is_narrow) {
    const Isa& isa = catalog_.isa();
    const Register& reg = *isa.register_at(slot);
    if (is_narrow && reg.words() == 2) pattern = std::int64_t{static_cast<std::int32_t>(pattern)};
    const auto word = static_cast<std::uint32_t>(pattern >> (32 * ((slot - reg.slot) % 2)));
    const Family* family = Family::of(isa);
    return family != nullptr ? family->steer(isa, slot, word, random_) : word;
  }

  void add_case_with_only(std::uint64_t pattern) {
    for (int attempt = 0; attempt < kPlacements; ++attempt) {
      const Step& step = singles_.draw(*facts_.instruction);
      const auto& reads = singles_.seen().reads;
      const auto is_constant = [&](const auto& use) {
        return catalog_.isa().exists(use.slot) == 0;
      };
      if (step.effects.trap == Trap::kIllegal || std::ranges::any_of(reads, is_constant) ||
          std::ranges::any_of(step.effects.writes, is_constant)) {
        continue;
      }
      SlotValues registers;
      for (const WordRead& read : reads) {
        registers.emplace_back(read.slot, word_of(pattern, read.slot, attempt % 2 == 1));
      }
      singles_.set(registers);
      // A mode may have been drawn that switches the instruction off.
      if (singles_.evaluate().effects.trap != Trap::kIllegal && keep_as_it_is()) return;
    }
  }

  bool keep_as_it_is() {
    if (chain_) {
      const bool is_kept = chain_->add([](const CaseBuilder&) { return true; }, nullptr);
      kept_ += is_kept ? 1 : 0;
      return is_kept;
    }
    std::optional<Case> test = singles_.build();
    if (test) add(std::move(*test));
    return test.has_value();
  }

  void add(Case test) {
    result_.cases.push_back(std::move(test));
    ++kept_;
  }

  // Until that many in a row bring nothing.
  void draw(int patience) {
    if (chain_) patience /= std::clamp(facts_.spec.graph.size() / kNodesOfAScalar, 1, kMostHaste);
    for (int fruitless = 0; fruitless < patience && !empty_.empty(); ++fruitless) {
      const Step& step = singles_.draw(*facts_.instruction);
      if (!is_news(singles_.machine(), step, singles_.seen()) || !keep()) continue;
      fruitless = 0;
      forget_hit_bins();
    }
  }

  bool is_news(const Machine& machine, const Step& step, const Observation& seen) {
    const std::size_t known = coverage_.hits().size();
    coverage_.break_sequence();
    coverage_.observe(machine, step, seen);
    const bool news = coverage_.hits().size() != known;
    coverage_.truncate(known);
    return news;
  }

  bool keep() {
    const auto brings_news = [&](const CaseBuilder& builder) {
      return is_news(builder.machine(), builder.step(), builder.seen());
    };
    // A chain cannot go on from everywhere, such as a jump to the last byte of memory.
    if (chain_ && chain_->add(brings_news, &coverage_)) {
      ++kept_;
      return true;
    }
    const std::size_t known = coverage_.hits().size();
    std::optional<Case> test = singles_.build(&coverage_);
    if (!test || coverage_.hits().size() == known) {
      coverage_.truncate(known);
      return false;
    }
    add(std::move(*test));
    return true;
  }

  void ask_z3(Solver::Effort effort) {
    if (empty_.empty()) return;
    Solver solver(catalog_, *facts_.instruction);
    for (const int bin : std::vector(empty_)) {
      if (coverage_.is_hit(facts_.first_bin + bin)) continue;
      const Solver::Answer answer = solver.reach(bin, effort);
      if (answer.verdict == Solver::Verdict::kUnreachable) {
        result_.unreachable.push_back(facts_.first_bin + bin);
        std::erase(empty_, bin);
      } else if (answer.verdict == Solver::Verdict::kReached) {
        singles_.set({facts_.instruction, answer.word}, answer.registers);
        for (int placement = 0; placement < kPlacements && !keep();) ++placement;
      }
    }
    forget_hit_bins();
  }

  static std::vector<int> count_to(std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
  }

  const Catalog& catalog_;
  const InstructionFacts& facts_;
  Random random_;
  SingleCases singles_;
  Coverage coverage_;
  std::vector<int> empty_ = count_to(facts_.spec.bins.size());
  Stimulus result_;
  std::optional<CaseChain> chain_;
  std::uint64_t kept_ = 0;  // Runs of the instruction.
};

}  // namespace

Stimulus bins_test(const Catalog& catalog, const Instruction& instruction, std::uint64_t seed,
                   std::uint64_t commits) {
  return BinSearch(catalog, instruction, seed).run(commits);
}

}  // namespace assay
