#include "verif/stimulus/case_chain.hpp"

#include <algorithm>

namespace assay {
namespace {

constexpr Address kChainMargin = 256;

}  // namespace

// A register that no instruction loads keeps its value, which may serve as well.
bool CaseChain::load_operands(const Test& is_wanted) {
  CaseBuilder& builder = builder_.value();
  for (const Segment& block : singles_.data()) {
    if (builder.is_free(block.address, block.bytes.size()))
      builder.plant(block.address, block.bytes);
  }
  SlotValues operands = singles_.operands();
  std::erase_if(operands,
                [&](const auto& word) { return loader_.loadable(word.first) == nullptr; });
  const auto is_there = [&](const auto& word) {
    return builder.machine().state()[word.first] == word.second &&
           !builder.is_unspecified(word.first);
  };
  if (std::ranges::all_of(operands, is_there)) return true;
  // Even those that are right, since to load one register may change another.
  return builder.attempt(singles_.commit(), operands) && is_wanted(builder) &&
         loader_.append(builder, operands);
}

bool CaseChain::add(const Test& is_wanted, Coverage* coverage) {
  const auto passes = [&](CaseBuilder& builder) {
    return builder.attempt(singles_.commit()) && is_wanted(builder);
  };
  if (!builder_ || !load_operands(is_wanted) || !passes(*builder_)) {
    CaseBuilder fresh(isa_, singles_.start(), OnTrap::kResume, kChainMargin);
    if (!passes(fresh)) return false;
    end();
    builder_.emplace(std::move(fresh)).attempt(singles_.commit());
  }
  if (coverage != nullptr) {
    coverage->break_sequence();
    coverage->observe(builder_->machine(), builder_->step(), builder_->seen());
  }
  builder_->accept();
  return true;
}

void CaseChain::end() {
  if (builder_) cases_.push_back(builder_->finish(CaseBuilder::Keep::kEverything));
  builder_.reset();
}

}  // namespace assay
