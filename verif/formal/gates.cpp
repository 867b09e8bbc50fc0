#include "verif/formal/gates.hpp"

#include <algorithm>
#include <map>

namespace assay::formal {
namespace {

using Kind = Netlist::Kind;

class Builder {
 public:
  Builder(const WordCell& cell, std::vector<Netlist::Driver>& drivers)
      : cell_(cell), drivers_(drivers) {}

  Net gate(Kind kind, Net a, Net b, Net select = 0) {
    drivers_.push_back({kind, a, b, select});
    return static_cast<Net>(drivers_.size() - 1);
  }
  Net invert(Net a) { return a <= 1 ? 1 - a : gate(Kind::kXor, a, 1); }

  Net reduce(Kind kind, const Nets& nets) {
    Net result = nets.at(0);
    for (std::size_t i = 1; i < nets.size(); ++i) result = gate(kind, result, nets[i]);
    return result;
  }
  Net any_a() { return reduce(Kind::kOr, cell_.a); }
  Net all_a() { return reduce(Kind::kAnd, cell_.a); }
  Net logical(Kind kind) {
    const Net a = any_a();
    return gate(kind, a, reduce(Kind::kOr, cell_.b));
  }

  Nets bitwise(Kind kind) { return bitwise(kind, cell_.width); }
  Nets complement() {
    Nets result = extended(cell_.a, cell_.width);
    for (Net& net : result) net = invert(net);
    return result;
  }
  Net differs() { return reduce(Kind::kOr, bitwise(Kind::kXor, operand_width())); }
  Nets add(bool subtract) { return add(cell_.a, cell_.b, subtract, cell_.width); }
  Net a_is_less() { return add(cell_.a, cell_.b, true, operand_width() + 1).back(); }
  Net b_is_less() { return add(cell_.b, cell_.a, true, operand_width() + 1).back(); }

  // Of a parallel multiplexer, at most one select is high. Its `b` has a word for each.
  Nets multiplex() {
    Nets result = cell_.a;
    for (std::size_t arm = 0; arm < cell_.select.size(); ++arm) {
      for (std::size_t i = 0; i < result.size(); ++i) {
        const Net other = cell_.b.at((arm * result.size()) + i);
        if (other != result[i]) result[i] = gate(Kind::kMux, result[i], other, cell_.select[arm]);
      }
    }
    return result;
  }

 private:
  [[nodiscard]] std::size_t operand_width() const {
    return std::max(cell_.a.size(), cell_.b.size());
  }

  [[nodiscard]] Nets extended(Nets nets, std::size_t bits) const {
    const Net fill = cell_.is_signed ? nets.back() : 0;
    nets.resize(bits, fill);
    return nets;
  }

  Nets bitwise(Kind kind, std::size_t bits) {
    Nets result = extended(cell_.a, bits);
    const Nets b = extended(cell_.b, bits);
    for (std::size_t i = 0; i < bits; ++i) result[i] = gate(kind, result[i], b[i]);
    return result;
  }

  // The same ripple of carries as in Words::add, so that the two sides of a proof look alike.
  Nets add(const Nets& augend, const Nets& addend, bool subtract, std::size_t bits) {
    Nets a = extended(augend, bits);
    const Nets b = extended(addend, bits);
    Net carry = subtract ? 1 : 0;
    for (std::size_t i = 0; i < bits; ++i) {
      const Net other = subtract ? invert(b[i]) : b[i];
      const Net propagate = gate(Kind::kXor, a[i], other);
      const Net generate = gate(Kind::kAnd, a[i], other);
      a[i] = gate(Kind::kXor, propagate, carry);
      carry = gate(Kind::kOr, generate, gate(Kind::kAnd, propagate, carry));
    }
    return a;
  }

  const WordCell& cell_;
  std::vector<Netlist::Driver>& drivers_;
};

const std::map<std::string, Nets (*)(Builder&)>& recipes() {
  static const std::map<std::string, Nets (*)(Builder&)> table{
      {"$not", [](Builder& b) { return b.complement(); }},
      {"$and", [](Builder& b) { return b.bitwise(Kind::kAnd); }},
      {"$or", [](Builder& b) { return b.bitwise(Kind::kOr); }},
      {"$xor", [](Builder& b) { return b.bitwise(Kind::kXor); }},
      {"$mux", [](Builder& b) { return b.multiplex(); }},
      {"$pmux", [](Builder& b) { return b.multiplex(); }},
      {"$add", [](Builder& b) { return b.add(false); }},
      {"$sub", [](Builder& b) { return b.add(true); }},
      {"$reduce_and", [](Builder& b) { return Nets{b.all_a()}; }},
      {"$reduce_or", [](Builder& b) { return Nets{b.any_a()}; }},
      {"$reduce_bool", [](Builder& b) { return Nets{b.any_a()}; }},
      {"$logic_not", [](Builder& b) { return Nets{b.invert(b.any_a())}; }},
      {"$logic_and", [](Builder& b) { return Nets{b.logical(Kind::kAnd)}; }},
      {"$logic_or", [](Builder& b) { return Nets{b.logical(Kind::kOr)}; }},
      {"$ne", [](Builder& b) { return Nets{b.differs()}; }},
      {"$eq", [](Builder& b) { return Nets{b.invert(b.differs())}; }},
      {"$lt", [](Builder& b) { return Nets{b.a_is_less()}; }},
      {"$ge", [](Builder& b) { return Nets{b.invert(b.a_is_less())}; }},
      {"$gt", [](Builder& b) { return Nets{b.b_is_less()}; }},
      {"$le", [](Builder& b) { return Nets{b.invert(b.b_is_less())}; }},
  };
  return table;
}

}  // namespace

std::string word_cell_selection() {
  std::string selection;
  for (const auto& [type, recipe] : recipes()) selection += " t:" + type;
  return selection + " %%";
}

std::optional<Nets> build_gates(const WordCell& cell, std::vector<Netlist::Driver>& drivers) {
  const auto recipe = recipes().find(cell.type);
  if (recipe == recipes().end()) return std::nullopt;
  Builder builder(cell, drivers);
  Nets result = recipe->second(builder);
  result.resize(cell.width, 0);
  return result;
}

}  // namespace assay::formal
