#include <numeric>

#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay {
namespace {

constexpr int kFruitlessDraws = 1500;
constexpr int kPlacements = 8;  // Of one answer from Z3, whose addresses may collide with its code.

class BinSearch {
 public:
  BinSearch(const Catalog& catalog, const Instruction& instruction, std::uint64_t seed)
      : catalog_(catalog),
        facts_(catalog.facts(instruction)),
        random_(seed),
        singles_(catalog, random_),
        coverage_(catalog) {}

  Stimulus run(std::uint64_t commits) {
    for (int fruitless = 0; fruitless < kFruitlessDraws && !empty_bins().empty(); ++fruitless) {
      const Step& step = singles_.draw(*facts_.instruction);
      if (is_news(step) && keep()) fruitless = 0;
    }
    ask_z3();
    while (result_.cases.size() < commits)
      result_.cases.push_back(singles_.next(*facts_.instruction));
    for (Case& test : result_.cases) {
      if (random_.percent(50)) test.start.timing.seed = random_.next() | 1;
    }
    return std::move(result_);
  }

 private:
  const std::vector<int>& empty_bins() {
    std::erase_if(empty_, [&](int bin) { return coverage_.is_hit(facts_.first_bin + bin); });
    return empty_;
  }

  bool is_news(const Step& step) {
    const std::size_t known = coverage_.hits().size();
    coverage_.break_sequence();
    coverage_.observe(singles_.machine(), step, singles_.seen());
    const bool news = coverage_.hits().size() != known;
    coverage_.truncate(known);
    return news;
  }

  bool keep() {
    const std::size_t known = coverage_.hits().size();
    std::optional<Case> test = singles_.build(&coverage_);
    if (!test || coverage_.hits().size() == known) {
      coverage_.truncate(known);
      return false;
    }
    result_.cases.push_back(std::move(*test));
    return true;
  }

  void ask_z3() {
    if (empty_bins().empty()) return;
    Solver solver(catalog_, *facts_.instruction);
    for (const int bin : empty_) {
      if (coverage_.is_hit(facts_.first_bin + bin)) continue;
      const Solver::Answer answer = solver.reach(bin);
      if (answer.verdict == Solver::Verdict::kUnreachable) {
        result_.unreachable.push_back(facts_.first_bin + bin);
      }
      if (answer.verdict != Solver::Verdict::kReached) continue;
      singles_.set(answer.word, answer.registers);
      for (int placement = 0; placement < kPlacements && !keep(); ++placement) {
      }
    }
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
};

}  // namespace

Stimulus bins_test(const Catalog& catalog, const Instruction& instruction, std::uint64_t seed,
                   std::uint64_t commits) {
  return BinSearch(catalog, instruction, seed).run(commits);
}

}  // namespace assay
