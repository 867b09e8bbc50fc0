#include "golden_model/semantics/graph.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "golden_model/model/random.hpp"
#include "golden_model/semantics/float_call.hpp"
#include "golden_model/semantics/ranges.hpp"

namespace assay {
namespace {

Range range_of(const Node& node) { return {node.low, node.high}; }

// Whether the low 128 bits of the result depend only on the low 128 bits of the operands.
bool tolerates_wrapping(Op op, const Node& a, const Node& b, const Node& c) {
  switch (op) {
    case Op::kDivide:
    case Op::kRemainder:
    case Op::kShiftRight:
    case Op::kEqual:
    case Op::kLess: return !a.wrapped && !b.wrapped;
    case Op::kPick: return !a.wrapped;
    case Op::kExtract: return !a.wrapped || b.low + c.low <= 128;
    default: return true;
  }
}

bool drops_high_bits(Op op, const Node& a, const Node& b) {
  const auto is_mask = [](const Node& node) { return !node.wrapped && node.low >= 0; };
  return op == Op::kExtract || op == Op::kSignExtend || op == Op::kPopcount ||
         (op == Op::kAnd && (is_mask(a) || is_mask(b)));
}

// Narrows the range of a value by what a condition says of it. The result may be empty.
Range assuming(const Graph& graph, NodeId condition, bool holds, NodeId value, Range range) {
  const Node& test = graph[condition];
  if (test.op == Op::kEqual && graph.is(test.b, 0)) {
    return assuming(graph, test.a, !holds, value, range);
  }
  if (test.op == Op::kAnd && holds) {
    return assuming(graph, test.a, true, value, assuming(graph, test.b, true, value, range));
  }
  if (test.op == Op::kLess) {
    const NodeId lower = holds ? test.a : test.b;
    const NodeId upper = holds ? test.b : test.a;
    const int gap = holds ? 1 : 0;
    if (value == lower) range.high = std::min(range.high, graph[upper].high - gap);
    if (value == upper) range.low = std::max(range.low, graph[lower].low + gap);
  }
  return range;
}

// Each arm counts only for the values with which it is picked. That bounds a checked register
// index, and the results of min, max and clamp.
Range picked(const Graph& graph, NodeId condition, NodeId first, NodeId second) {
  const Range a = assuming(graph, condition, true, first, range_of(graph[first]));
  const Range b = assuming(graph, condition, false, second, range_of(graph[second]));
  if (a.low > a.high) return range_of(graph[second]);
  if (b.low > b.high) return range_of(graph[first]);
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

}  // namespace

int Node::bits() const { return signed_bits({low, high}); }

NodeId& Graph::entry_for(const Node& node) {
  const auto key = [](const Node& one) { return std::tie(one.op, one.a, one.b, one.c, one.low); };
  auto place = static_cast<std::uint64_t>(node.low ^ (node.low >> 64));
  for (const int part : {static_cast<int>(node.op), node.a, node.b, node.c}) {
    place = (place * kGoldenRatio) + part;
  }
  for (place = scramble(place);; ++place) {
    NodeId& entry = known_[place & (known_.size() - 1)];
    if (entry < 0 || key(nodes_[entry]) == key(node)) return entry;
  }
}

NodeId Graph::intern(const Node& node) {
  constexpr std::size_t kFirstSize = 256;
  if (2 * nodes_.size() >= known_.size()) {
    known_.assign(std::max(kFirstSize, 2 * known_.size()), -1);
    for (NodeId id = 0; id < size(); ++id) entry_for(nodes_[id]) = id;
  }
  NodeId& entry = entry_for(node);
  if (entry < 0) {
    entry = size();
    nodes_.push_back(node);
  }
  return entry;
}

NodeId Graph::constant(Wide value) { return intern({.low = value, .high = value}); }

NodeId Graph::input(Op op, Wide low, Wide high, NodeId a, NodeId b) {
  return intern({.op = op, .a = a, .b = b, .low = low, .high = high});
}

NodeId Graph::same_as_operand(Op op, NodeId a, NodeId b, NodeId c) const {
  const Node& first = nodes_[a];
  switch (op) {
    case Op::kAdd:
    case Op::kOr:
    case Op::kXor:
      if (is(a, 0)) return b;
      [[fallthrough]];
    case Op::kSubtract:
    case Op::kShiftLeft:
    case Op::kShiftRight: return is(b, 0) ? a : -1;
    case Op::kMultiply:
      if (is(a, 1)) return b;
      return is(b, 1) ? a : -1;
    case Op::kAnd:
      if (is(a, 1) && nodes_[b].low >= 0 && nodes_[b].high <= 1) return b;
      return is(b, -1) ? a : -1;
    case Op::kExtract:
      return is(b, 0) && first.low >= 0 && first.high >> nodes_[c].low == 0 ? a : -1;
    case Op::kSignExtend: return first.bits() <= nodes_[b].low ? a : -1;
    case Op::kPick:
      if (b == c || first.low > 0 || first.high < 0) return b;
      return is(a, 0) ? c : -1;
    default: return -1;
  }
}

NodeId Graph::apply(Op op, NodeId a, NodeId b, NodeId c) {
  const Node x = nodes_[a];
  const Node y = nodes_[b];
  const Node z = c < 0 ? Node{} : nodes_[c];
  if (x.op == Op::kConstant && y.op == Op::kConstant && z.op == Op::kConstant) {
    return constant(compute(op, x.low, y.low, z.low));
  }
  if (!tolerates_wrapping(op, x, y, z)) {
    throw std::range_error(
        "a value that may need more than 128 bits is used for more than its low bits");
  }
  if (const NodeId same = same_as_operand(op, a, b, c); same >= 0) return same;

  const std::optional<Range> exact = op == Op::kPick
                                         ? picked(*this, a, b, c)
                                         : result_range(op, range_of(x), range_of(y), range_of(z));
  const bool wrapped =
      !exact || ((x.wrapped || y.wrapped || z.wrapped) && !drops_high_bits(op, x, y));
  const Range range = wrapped ? kWholeRange : exact.value_or(kWholeRange);
  if (range.low == range.high) return constant(range.low);
  return intern({op, a, b, c, range.low, range.high, wrapped});
}

NodeId Graph::float_call(NodeId operation, NodeId mode, const std::array<NodeId, 3>& operands) {
  const NodeId list = intern({Op::kOperands, operands[0], operands[1], operands[2], 0, 1});
  const Wide largest = (Wide{1} << (fp::kEventsLsb + fp::kEventBits)) - 1;
  return intern({Op::kFloat, operation, mode, list, 0, largest});
}

bool Graph::has(Op op) const { return std::ranges::count(nodes_, op, &Node::op) != 0; }

std::uint32_t Graph::possible_bits(NodeId id) const {
  const Node& node = nodes_[id];
  if (node.op == Op::kConstant) return static_cast<std::uint32_t>(node.low);
  if (node.op == Op::kShiftLeft && nodes_[node.b].low >= 0 && nodes_[node.b].high < 128) {
    std::uint32_t bits = 0;
    for (Wide amount = nodes_[node.b].low; amount <= nodes_[node.b].high && amount < 32; ++amount) {
      bits |= possible_bits(node.a) << amount;
    }
    return bits;
  }
  return node.low < 0 ? ~0U : static_cast<std::uint32_t>(low_bits(node.bits() - 1));
}

std::vector<Wide> Graph::evaluate(
    const std::function<Wide(const Node&, Wide, Wide)>& input_value) const {
  std::vector<Wide> values;
  values.reserve(nodes_.size());
  const auto value = [&](NodeId id) { return id < 0 ? 0 : values[id]; };
  for (const Node& node : nodes_) {
    if (node.op == Op::kConstant) {
      values.push_back(node.low);
    } else if (is_input(node.op)) {
      values.push_back(input_value(node, value(node.a), value(node.b)));
    } else if (node.op == Op::kFloat) {
      const Node& in = nodes_[node.c];
      values.push_back(
          fp::call(value(node.a), value(node.b), value(in.a), value(in.b), value(in.c)));
    } else {
      values.push_back(compute(node.op, value(node.a), value(node.b), value(node.c)));
    }
  }
  return values;
}

}  // namespace assay
