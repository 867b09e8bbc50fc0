#include "golden_model/model/decode_tree.hpp"

namespace assay {

DecodeTree::DecodeTree(std::span<const Instruction> instructions) : nodes_(1) {
  std::vector<const Instruction*> all;
  for (const Instruction& instruction : instructions) all.push_back(&instruction);
  split(0, all);
}

void DecodeTree::split(std::size_t node, const std::vector<const Instruction*>& candidates) {
  constexpr int kMaxFieldBits = 8;
  Word fixed = ~Word{0};
  Word differing = 0;
  for (const Instruction* candidate : candidates) {
    fixed &= candidate->mask;
    differing |= candidate->match ^ candidates.front()->match;
  }
  const Word telling = fixed & differing;
  if (telling == 0) {
    const auto first = static_cast<int>(leaves_.size());
    leaves_.insert(leaves_.end(), candidates.begin(), candidates.end());
    nodes_[node] = {.first = first, .end = static_cast<int>(leaves_.size())};
    return;
  }

  int lsb = 0;
  while (((telling >> lsb) & 1) == 0) ++lsb;
  const auto mask = static_cast<unsigned>((telling >> lsb) & low_bits(kMaxFieldBits));
  const std::size_t first = nodes_.size();
  nodes_[node] = {.lsb = lsb, .mask = mask, .first = static_cast<int>(first)};
  nodes_.resize(first + mask + 1);

  std::vector<std::vector<const Instruction*>> children(mask + 1);
  for (const Instruction* candidate : candidates) {
    children[static_cast<unsigned>(candidate->match >> lsb) & mask].push_back(candidate);
  }
  for (unsigned value = 0; value <= mask; ++value) split(first + value, children[value]);
}

}  // namespace assay
