// Expressions over an instruction's inputs, shared and simplified as they are built.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "golden_model/semantics/operations.hpp"

namespace assay {

using NodeId = int;

struct Node {
  Op op = Op::kConstant;
  NodeId a = -1;  // Operands come before their users.
  NodeId b = -1;
  NodeId c = -1;
  Wide low = 0;  // The value is always within low..high.
  Wide high = 0;
  bool wrapped = false;  // The exact value may need more than 128 bits, and only those are kept.

  // The width in two's complement that holds every value.
  [[nodiscard]] int bits() const;
};

class Graph {
 public:
  NodeId constant(Wide value);
  // An input whose value is within low..high.
  NodeId input(Op op, Wide low, Wide high, NodeId a = -1, NodeId b = -1);
  // Throws std::range_error if the result would depend on bits lost by wrapping.
  NodeId apply(Op op, NodeId a, NodeId b, NodeId c = -1);
  NodeId float_call(NodeId operation, NodeId mode, const std::array<NodeId, 3>& operands);

  [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id]; }
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] bool is(NodeId id, Wide value) const {
    return nodes_[id].low == value && nodes_[id].high == value;
  }
  [[nodiscard]] bool has(Op op) const;
  // Which of the low 32 bits can be set.
  [[nodiscard]] std::uint32_t possible_bits(NodeId id) const;

  // The value of every node. `input_value` gets an input node and the values of its a and b.
  [[nodiscard]] std::vector<Wide> evaluate(
      const std::function<Wide(const Node&, Wide, Wide)>& input_value) const;

 private:
  NodeId& entry_for(const Node& node);
  NodeId intern(const Node& node);
  [[nodiscard]] NodeId same_as_operand(Op op, NodeId a, NodeId b, NodeId c) const;

  std::vector<Node> nodes_;
  // A hash table of the nodes, open and at most half full. A map would take thrice their memory.
  std::vector<NodeId> known_;
};

constexpr bool is_input(Op op) { return op > Op::kConstant && op < Op::kAdd; }

}  // namespace assay
