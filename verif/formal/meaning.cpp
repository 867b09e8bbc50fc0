#include "verif/formal/meaning.hpp"

#include <algorithm>
#include <ranges>

namespace assay::formal {
namespace {

constexpr int kShiftAmountBits = 7;
constexpr int kSmallDividendBits = 10;
constexpr int kTrapBits = 4;
constexpr Wide kLastWord = 3;  // Of a register in which elements are picked.
constexpr int kLongFactorBits = 64;

Bits as_unsigned(Bits bits) {
  bits.push_back(kLow);
  return bits;
}

// Such as a register's slot modulo its words. A table gives it exactly.
bool is_small_remainder(const Spec& spec, const Node& node) {
  if (node.op != Op::kRemainder) return false;
  const Node& dividend = spec.graph[node.a];
  const Node& divisor = spec.graph[node.b];
  return dividend.low >= 0 && dividend.high < (1 << kSmallDividendBits) &&
         divisor.op == Op::kConstant && divisor.low > 0;
}

// As in a test of alignment.
bool is_low_bits(const Spec& spec, const Node& node) {
  if (node.op != Op::kRemainder) return false;
  const Node& divisor = spec.graph[node.b];
  return spec.graph[node.a].low >= 0 && divisor.op == Op::kConstant && divisor.low > 0 &&
         (divisor.low & (divisor.low - 1)) == 0;
}

// The node whose negation this one is, or -1.
NodeId negated_by(const Graph& graph, NodeId id) {
  const auto is = [&](NodeId operand, Wide value) {
    return graph[operand].op == Op::kConstant && graph[operand].low == value;
  };
  const Node& node = graph[id];
  if (node.op == Op::kSubtract && is(node.a, 0)) return node.b;
  if (node.op == Op::kMultiply && is(node.a, -1)) return node.b;
  return node.op == Op::kMultiply && is(node.b, -1) ? node.a : -1;
}

}  // namespace

Meaning::Meaning(const Spec& spec, AnyState& state, Inputs inputs)
    : spec_(spec),
      state_(state),
      words_(state.words),
      inputs_(std::move(inputs)),
      terms_(spec.graph.size()) {
  const auto needs_division = [&](NodeId id) { return id >= 0 && needs_division_[id]; };
  for (NodeId id = 0; id < spec.graph.size(); ++id) {
    const Node& node = spec.graph[id];
    const bool is_exact = is_small_remainder(spec, node) || is_low_bits(spec, node);
    const bool divides = node.op == Op::kDivide || (node.op == Op::kRemainder && !is_exact);
    divides_ = divides_ || divides;
    needs_division_.push_back(divides || needs_division(node.a) || needs_division(node.b) ||
                              needs_division(node.c));
  }
}

// Fixed registers come first, and so are plain inputs.
void Meaning::make_reads() {
  for (const bool fixed : {true, false}) {
    for (NodeId id = 0; id < spec_.graph.size(); ++id) {
      const Node& node = spec_.graph[id];
      if (node.op != Op::kRead && node.op != Op::kLoad) continue;
      if ((spec_.graph[node.a].op == Op::kConstant) == fixed) term(id);
    }
  }
}

Bits Meaning::trap() {
  Bits code(kTrapBits, kLow);
  for (const Spec::Raise& raise : std::views::reverse(spec_.traps)) {
    const Bits raised = constant(static_cast<int>(raise.trap), kTrapBits);
    code = words_.choose(holds(raise.when), raised, code);
  }
  return code;
}

Bit Meaning::faults() {
  const Bits code = trap();
  Bit fault = kLow;
  for (const Spec::Raise& raise : spec_.traps) {
    if (!is_fault(raise.trap)) continue;
    fault = words_.either(fault, words_.is(code, static_cast<int>(raise.trap)));
  }
  return fault;
}

Meaning::Jump Meaning::jump(Flow flow) {
  Jump result{kLow, {}};
  for (const Spec::Jump& jump : spec_.jumps) {
    const Bit when = happens(jump.when);
    const Bits target = term(jump.target, width(inputs_.pc));
    result = {
      words_.choose(when, jump.flow == flow ? kHigh : kLow, result.taken),
      result.target.empty() ? target : words_.choose(when, target, result.target)
    };
  }
  if (result.target.empty()) result.target = inputs_.next_pc;
  return result;
}

Meaning::RegisterWord Meaning::after(const Bits& slot, const Bits& old_word) {
  RegisterWord word{old_word, Bits(32, kLow)};
  for (const Spec::Write& write : spec_.writes) {
    const Bit here = words_.equal(term(write.slot, width(slot)), slot);
    const Bit hit = words_.both(happens(write.when), here);
    const Bits mask = term(write.mask, 32);
    const auto merge = [&](const Bits& old, const Bits& bits) {
      return words_.choose(hit, words_.either(words_.both(old, inverted(mask)), bits), old);
    };
    const Bits open = term(write.unspecified, 32);
    word = {
        merge(word.value, words_.both(term(write.value, 32), mask)),
        merge(word.unspecified, needs_division_[write.value] ? words_.either(open, mask) : open)};
  }
  if (std::ranges::all_of(spec_.traps, [](const auto& raise) { return raise.slot < 0; }))
    return word;
  Bit trapped = kLow;
  for (const Spec::Raise& raise : spec_.traps) {
    const Bit wins = words_.both(invert(trapped), holds(raise.when));
    trapped = words_.either(trapped, wins);
    if (raise.slot < 0) continue;
    const Bit hit = words_.both(wins, words_.equal(term(raise.slot, width(slot)), slot));
    const Bits kept = words_.both(word.value, inverted(term(raise.mask, 32)));
    word.value = words_.choose(hit, words_.either(kept, term(raise.value, 32)), word.value);
  }
  return word;
}

StoredByte Meaning::stored_at(const Bits& address) {
  StoredByte byte;
  const int bits = width(address);
  for (const Spec::Store& store : spec_.stores) {
    for (int i = 0; i < store.bytes; ++i) {
      const Bit here =
          words_.equal(words_.add(term(store.address, bits), constant(i, bits)), address);
      const Bit hit = words_.both(happens(store.when), here);
      byte = {words_.either(byte.stored, hit),
              words_.choose(hit, slice(term(store.value, 8 * store.bytes), 8 * i, 8), byte.value)};
    }
  }
  return byte;
}

const Bits& Meaning::term(NodeId id) {
  if (terms_[id].empty()) {
    const Node& node = spec_.graph[id];
    terms_[id] = sign_extended(translate(node), node.bits());
    if (node.low >= 0) terms_[id].back() = kLow;
  }
  return terms_[id];
}

// An element that an operand picks is chosen among the words of its register, as a core would.
Bits Meaning::read(const Node& node) {
  const int bits = state_.slot_bits;
  const auto adds = [&](NodeId id, Wide most) {
    const Node& sum = spec_.graph[id];
    return sum.op == Op::kAdd && spec_.graph[sum.b].low >= 0 && spec_.graph[sum.b].high <= most;
  };
  // The slot is the register's, plus the word that is picked, plus that within the element.
  NodeId slot = node.a;
  Wide within = 0;
  if (adds(slot, kLastWord) && spec_.graph[spec_.graph[slot].b].op == Op::kConstant) {
    within = spec_.graph[spec_.graph[slot].b].low;
    slot = spec_.graph[slot].a;
  }
  if (!adds(slot, kLastWord - within)) return state_.registers.define(term(node.a, bits));

  const Bits first = term(spec_.graph[slot].a, bits);
  std::vector<Bits> words;
  for (Wide word = within; std::ssize(words) <= kLastWord; word = std::min(word + 1, kLastWord)) {
    words.push_back(state_.registers.define(words_.add(first, constant(word, bits))));
  }
  return words_.look_up(words, term(spec_.graph[slot].b, 2));
}

Bits Meaning::load(const Node& node) {
  const int bits = width(inputs_.pc);
  Bits value;
  for (int i = 0; i < spec_.graph[node.b].low; ++i) {
    const Bits byte = state_.memory.define(words_.add(term(node.a, bits), constant(i, bits)));
    value.insert(value.end(), byte.begin(), byte.end());
  }
  return value;
}

Bits Meaning::multiply(const Node& node) {
  const int bits = node.bits();
  if (spec_.graph[node.a].op == Op::kConstant) {
    return words_.multiply(term(node.b, bits), term(node.a, bits));
  }
  if (spec_.graph[node.b].op == Op::kConstant) {
    return words_.multiply(term(node.a, bits), term(node.b, bits));
  }
  if (std::min(width(term(node.a)), width(term(node.b))) >= kLongFactorBits) {
    return state_.products.define_long(term(node.a), term(node.b), bits);
  }
  // Where a definition negates a factor, as of a conjugate, a core subtracts the product.
  for (const auto& [factor, other] : {std::pair{node.a, node.b}, {node.b, node.a}}) {
    if (const NodeId negated = negated_by(spec_.graph, factor); negated >= 0) {
      const Bits product =
          state_.products.define(term(other), term(negated), {-node.high, -node.low});
      return words_.subtract(constant(0, bits), sign_extended(product, bits));
    }
  }
  return state_.products.define(term(node.a), term(node.b), {node.low, node.high});
}

Bits Meaning::translate(const Node& node) {
  // In a fixed order, which makes the problem the same with any compiler.
  for (const NodeId operand : {node.a, node.b, node.c}) {
    if (operand >= 0) term(operand);
  }
  const int bits = node.bits();
  const auto number = [&](NodeId id) { return static_cast<int>(spec_.graph[id].low); };
  if (is_small_remainder(spec_, node)) {
    std::vector<Bits> table(1U << kSmallDividendBits);
    for (int i = 0; i < std::ssize(table); ++i) table[i] = constant(i % number(node.b), bits);
    return words_.look_up(table, term(node.a, kSmallDividendBits));
  }
  if (is_low_bits(spec_, node)) {
    return words_.both(term(node.a, bits), constant(spec_.graph[node.b].low - 1, bits));
  }
  switch (node.op) {
    case Op::kConstant: return constant(node.low, bits);
    case Op::kWord: return as_unsigned(inputs_.word);
    case Op::kPc: return as_unsigned(inputs_.pc);
    case Op::kNextPc: return as_unsigned(inputs_.next_pc);
    case Op::kRead: return as_unsigned(read(node));
    case Op::kLoad: return as_unsigned(load(node));
    case Op::kAdd: return words_.add(term(node.a, bits), term(node.b, bits));
    case Op::kSubtract: return words_.subtract(term(node.a, bits), term(node.b, bits));
    case Op::kMultiply: return multiply(node);
    case Op::kOperands:
    case Op::kFloat:
    case Op::kDivide:
    case Op::kRemainder: return words_.inputs(bits);
    case Op::kAnd: return words_.both(term(node.a, bits), term(node.b, bits));
    case Op::kOr: return words_.either(term(node.a, bits), term(node.b, bits));
    case Op::kXor: return words_.differ(term(node.a, bits), term(node.b, bits));
    case Op::kShiftLeft:
      return words_.shift_left(term(node.a, bits), term(node.b, kShiftAmountBits));
    case Op::kShiftRight:
      return words_.shift_right_signed(term(node.a), term(node.b, kShiftAmountBits));
    case Op::kEqual: {
      const int common = std::max(width(term(node.a)), width(term(node.b)));
      return {words_.equal(term(node.a, common), term(node.b, common)), kLow};
    }
    case Op::kLess: return {words_.less(term(node.a), term(node.b)), kLow};
    case Op::kExtract: {
      const int lsb = number(node.b);
      return as_unsigned(slice(term(node.a, lsb + number(node.c)), lsb, number(node.c)));
    }
    case Op::kSignExtend: return term(node.a, number(node.b));
    case Op::kPopcount: return as_unsigned(words_.count_ones(term(node.a, number(node.b))));
    case Op::kPick: return words_.choose(holds(node.a), term(node.b, bits), term(node.c, bits));
  }
  throw std::logic_error("proofs lack an operation of the library");
}

}  // namespace assay::formal
