#include "verif/coverage/solver.hpp"

#include <fmt/format.h>
#include <z3++.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

namespace assay {
namespace {

constexpr unsigned kQuickSteps = 300'000;
constexpr unsigned kThoroughSteps = 30'000'000;
constexpr int kShiftAmountBits = 7;

int width(const z3::expr& value) { return static_cast<int>(value.get_sort().bv_size()); }

// Every value is signed, and as narrow as its range allows.
z3::expr resized(const z3::expr& value, int bits) {
  if (bits == width(value)) return value;
  return bits < width(value) ? value.extract(bits - 1, 0) : z3::sext(value, bits - width(value));
}

z3::expr as_unsigned(const z3::expr& value) { return z3::zext(value, 1); }

z3::expr truth(const z3::expr& condition) {
  return z3::ite(condition, condition.ctx().bv_val(1, 2), condition.ctx().bv_val(0, 2));
}

// Unsigned.
z3::expr popcount(const z3::expr& value) {
  const int bits = width(value);
  if (bits == 1) return value;
  const z3::expr high = as_unsigned(popcount(value.extract(bits - 1, bits / 2)));
  return high + resized(as_unsigned(popcount(value.extract((bits / 2) - 1, 0))), width(high));
}

// The values that a product may have nearest to its bounds: those of operands at or next to theirs.
std::set<Wide> outermost_products(const Node& a, const Node& b) {
  const auto ends = [](const Node& node) {
    return std::array{node.low, std::min(node.low + 1, node.high),
                      std::max(node.high - 1, node.low), node.high};
  };
  std::set<Wide> products;
  for (const Wide x : ends(a)) {
    for (const Wide y : ends(b)) products.insert(x * y);
  }
  return products;
}

}  // namespace

class Solver::Problem {
 public:
  // A sum of products may miss one value only because no product is next to the greatest. Bit by
  // bit that takes minutes to prove, and as a fact about free products no time. What is unreachable
  // with free products is so in truth.
  enum class Products : std::uint8_t { kExact, kFree };

  Problem(const Catalog& catalog, const Instruction& instruction, Products products)
      : catalog_(catalog),
        products_(products),
        facts_(catalog.facts(instruction)),
        graph_(facts_.spec.graph),
        terms_(graph_.size()),
        word_(context_.bv_const("word", 8 * catalog.isa().max_bytes)) {
    solver_.set("ctrl_c", false);
    solver_.add(holds(facts_.spec.legal) && !holds(facts_.spec.forbidden));
  }

  Answer reach(int bin, unsigned steps) {
    const NodeId when = facts_.spec.bins[bin].when;
    if (graph_.is(when, 0)) return {Verdict::kUnreachable};
    z3::expr goal = holds(when);
    if (catalog_.needs_result(facts_.first_bin + bin)) goal = goal && keeps_result();
    const z3::check_result result = check(goal, steps);
    if (result == z3::unsat) return {Verdict::kUnreachable};
    if (result == z3::unknown) return {Verdict::kUndecided};

    const z3::model model = solver_.get_model();
    Answer answer{Verdict::kReached};
    for (int lsb = 0; lsb < width(word_); lsb += 8) {
      answer.word |= Word{value_in(model, word_.extract(lsb + 7, lsb))} << lsb;
    }
    for (const auto& [slot, value] : reads_) {
      answer.registers.emplace_back(value_in(model, slot), value_in(model, value));
    }
    return answer;
  }

  template <class Access>
  std::uint32_t accessible_bits(const std::vector<Access>& accesses, std::span<const int> slots,
                                std::uint32_t claimed) {
    z3::expr touched = context_.bv_val(0, 32);
    for (const Access& access : accesses) {
      const z3::expr is_among =
          slot_is(access.slot, [&](int slot) { return std::ranges::binary_search(slots, slot); });
      touched = touched | z3::ite(holds(access.when) && is_among, resized(term(access.mask), 32),
                                  context_.bv_val(0, 32));
    }
    std::uint32_t found = 0;
    while (found != claimed) {
      const z3::check_result result = check((touched & context_.bv_val(claimed & ~found, 32)) != 0);
      if (result != z3::sat) return result == z3::unsat ? found : claimed;
      found |= value_in(solver_.get_model(), touched) & claimed;
    }
    return found;
  }

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }
  [[nodiscard]] const InstructionFacts& facts() const { return facts_; }

 private:
  static std::uint32_t value_in(const z3::model& model, const z3::expr& value) {
    return model.eval(value, true).get_numeral_uint();
  }

  z3::check_result check(const z3::expr& goal, unsigned steps = kQuickSteps) {
    solver_.set("rlimit", steps);
    const z3::expr asked = context_.bool_const(fmt::format("goal{}", questions_++).c_str());
    solver_.add(z3::implies(asked, goal));
    z3::expr_vector assumptions(context_);
    assumptions.push_back(asked);
    return solver_.check(assumptions);
  }

  z3::expr holds(NodeId id) { return term(id) != 0; }

  template <class Predicate>
  z3::expr slot_is(NodeId id, Predicate predicate) {
    z3::expr_vector choices(context_);
    for (auto slot = static_cast<int>(graph_[id].low); slot <= graph_[id].high; ++slot) {
      if (predicate(slot)) choices.push_back(resized(term(id), 32) == slot);
    }
    return z3::mk_or(choices);
  }

  // As Coverage judges it: a fault writes nothing, and so loses nothing.
  z3::expr keeps_result() {
    z3::expr_vector losses(context_);
    for (const Spec::Write& write : facts_.spec.writes) {
      const z3::expr is_lost =
          slot_is(write.slot, [&](int slot) { return catalog_.isa().exists(slot) == 0; });
      if (!is_lost.simplify().is_false()) losses.push_back(holds(write.when) && is_lost);
    }
    z3::expr keeps = !z3::mk_or(losses);
    for (const Spec::Raise& raise : facts_.spec.traps) {
      if (is_fault(raise.trap)) keeps = keeps || holds(raise.when);
    }
    return keeps;
  }

  z3::expr term(NodeId id) {
    std::optional<z3::expr>& known = terms_[id];
    if (!known) known = resized(translate(id), graph_[id].bits());
    return *known;
  }

  z3::expr variable(NodeId id, int bits) {
    return context_.bv_const(fmt::format("input{}", id).c_str(), bits);
  }

  // Two reads of one slot give one value.
  z3::expr read(NodeId id) {
    const z3::expr slot = resized(term(graph_[id].a), 32);
    z3::expr value = variable(id, 32);
    for (const auto& [other_slot, other_value] : reads_) {
      solver_.add(z3::implies(slot == other_slot, value == other_value));
    }
    reads_.emplace_back(slot, value);
    return value;
  }

  z3::expr constant(Wide value) {
    return context_.bv_val(fmt::format("{}", static_cast<Word>(value)).c_str(), 128);
  }

  z3::expr free_product(NodeId id) {
    const Node& node = graph_[id];
    const std::set<Wide> outer = outermost_products(graph_[node.a], graph_[node.b]);
    if (outer.size() < 2) return translate_binary(node);
    const z3::expr product = variable(id, node.bits());
    const auto number = [&](Wide value) { return resized(constant(value), node.bits()); };
    solver_.add(product == number(*outer.begin()) || product == number(*outer.rbegin()) ||
                (z3::sge(product, number(*std::next(outer.begin()))) &&
                 z3::sle(product, number(*std::next(outer.rbegin())))));
    return product;
  }

  z3::expr translate(NodeId id) {
    const Node& node = graph_[id];
    switch (node.op) {
      case Op::kConstant: return constant(node.low);
      case Op::kMultiply:
        return products_ == Products::kFree && !node.wrapped ? free_product(id)
                                                             : translate_binary(node);
      case Op::kWord: return as_unsigned(word_);
      case Op::kRead: return as_unsigned(read(id));
      case Op::kPc:
      case Op::kNextPc:
      case Op::kFloat:  // Any result will do, so what is unreachable with it is so in truth.
      case Op::kLoad: return as_unsigned(variable(id, node.bits() - 1));
      case Op::kPick:
        return z3::ite(holds(node.a), resized(term(node.b), node.bits()),
                       resized(term(node.c), node.bits()));
      case Op::kExtract:
      case Op::kSignExtend:
      case Op::kPopcount: return translate_field(node);
      case Op::kShiftLeft:
      case Op::kShiftRight: return translate_shift(node);
      default: return translate_binary(node);
    }
  }

  z3::expr translate_field(const Node& node) {
    const auto b = static_cast<int>(graph_[node.b].low);
    if (node.op == Op::kSignExtend) return resized(term(node.a), b);
    if (node.op == Op::kExtract) {
      const auto bits = static_cast<int>(graph_[node.c].low);
      if (bits == 0) return context_.bv_val(0, 1);
      return as_unsigned(resized(term(node.a), b + bits).extract(b + bits - 1, b));
    }
    const z3::expr value = resized(term(node.a), b);
    z3::expr count = as_unsigned(popcount(value));
    // Plain facts, which a SAT solver finds only with great effort.
    solver_.add((count == 0) == (value == 0) && (count == b) == (~value == 0));
    return count;
  }

  z3::expr translate_shift(const Node& node) {
    const bool left = node.op == Op::kShiftLeft;
    const int bits = std::max(left ? node.bits() : graph_[node.a].bits(), kShiftAmountBits + 1);
    const z3::expr value = resized(term(node.a), bits);
    const z3::expr amount = resized(as_unsigned(resized(term(node.b), kShiftAmountBits)), bits);
    return left ? z3::shl(value, amount) : z3::ashr(value, amount);
  }

  z3::expr translate_binary(const Node& node) {
    // The low bits of a sum or a product need only the low bits of its operands.
    const bool needs_all = node.op == Op::kDivide || node.op == Op::kRemainder ||
                           node.op == Op::kEqual || node.op == Op::kLess;
    const int bits =
        needs_all ? std::max(graph_[node.a].bits(), graph_[node.b].bits()) + 1 : node.bits();
    const z3::expr a = resized(term(node.a), bits);
    const z3::expr b = resized(term(node.b), bits);
    switch (node.op) {
      case Op::kAdd: return a + b;
      case Op::kSubtract: return a - b;
      case Op::kMultiply: return a * b;
      case Op::kDivide: return z3::ite(b == 0, b, a / b);
      case Op::kRemainder: return z3::ite(b == 0, b, z3::srem(a, b));
      case Op::kAnd: return a & b;
      case Op::kOr: return a | b;
      case Op::kXor: return a ^ b;
      case Op::kEqual: return truth(a == b);
      case Op::kLess: return truth(z3::slt(a, b));
      default: throw std::logic_error("the solver lacks an operation of the library");
    }
  }

  const Catalog& catalog_;
  Products products_;
  const InstructionFacts& facts_;
  const Graph& graph_;
  z3::context context_;
  z3::solver solver_{context_, "QF_BV"};
  std::vector<std::optional<z3::expr>> terms_;
  z3::expr word_;
  std::vector<std::pair<z3::expr, z3::expr>> reads_;
  int questions_ = 0;
};

Solver::Solver(const Catalog& catalog, const Instruction& instruction)
    : problem_(std::make_unique<Problem>(catalog, instruction, Problem::Products::kExact)) {}

Solver::~Solver() = default;

Solver::Answer Solver::reach(int bin, Effort effort) {
  Answer answer = problem_->reach(bin, effort == Effort::kQuick ? kQuickSteps : kThoroughSteps);
  const InstructionFacts& facts = problem_->facts();
  if (answer.verdict != Verdict::kUndecided || effort != Effort::kQuick ||
      !facts.spec.graph.has(Op::kMultiply)) {
    return answer;
  }
  if (!relaxed_) {
    relaxed_ = std::make_unique<Problem>(problem_->catalog(), *facts.instruction,
                                         Problem::Products::kFree);
  }
  const bool is_proved = relaxed_->reach(bin, kQuickSteps).verdict == Verdict::kUnreachable;
  return is_proved ? Answer{Verdict::kUnreachable} : answer;
}

std::uint32_t Solver::accessible_bits(Access access, std::span<const int> slots,
                                      std::uint32_t bits) {
  const Spec& spec = problem_->facts().spec;
  return access == Access::kRead ? problem_->accessible_bits(spec.reads, slots, bits)
                                 : problem_->accessible_bits(spec.writes, slots, bits);
}

}  // namespace assay
