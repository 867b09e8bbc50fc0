// Finds the one instruction whose fixed bits a word has.
#pragma once

#include <span>
#include <vector>

#include "golden_model/model/instruction.hpp"

namespace assay {

class DecodeTree {
 public:
  // No two of the instructions may overlap; the generator sees to that.
  explicit DecodeTree(std::span<const Instruction> instructions);

  [[nodiscard]] const Instruction* find(Word word) const {
    const Node* node = nodes_.data();
    while (node->mask != 0) {
      node = &nodes_[node->first + (static_cast<unsigned>(word >> node->lsb) & node->mask)];
    }
    for (int i = node->first; i < node->end; ++i) {
      if ((word & leaves_[i]->mask) == leaves_[i]->match) return leaves_[i];
    }
    return nullptr;
  }

 private:
  // With a mask, a field selects among the nodes from `first`. Without, a range of leaves.
  struct Node {
    int lsb = 0;
    unsigned mask = 0;
    int first = 0;
    int end = 0;
  };

  void split(std::size_t node, const std::vector<const Instruction*>& candidates);

  std::vector<Node> nodes_;
  std::vector<const Instruction*> leaves_;
};

}  // namespace assay
