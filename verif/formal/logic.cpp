#include "verif/formal/logic.hpp"

#include <algorithm>

#include "golden_model/model/random.hpp"

namespace assay::formal {

constexpr std::size_t kMostEntries = 8'000'000;

std::size_t Logic::Hash::operator()(const Key& key) const noexcept {
  return scramble(((std::uint64_t{key[0]} << 32) | key[1]) + (key[2] * kGoldenRatio));
}

Bit Logic::input() {
  gates_.push_back({.kind = Kind::kInput, .samples = scramble(gates_.size() * kGoldenRatio)});
  return static_cast<Bit>(2 * (gates_.size() - 1));
}

Bits Logic::inputs(int count) {
  Bits bits(count);
  for (Bit& bit : bits) bit = input();
  return bits;
}

Bit Logic::as_selector(Bit bit) {
  if (is_constant(bit) || gate(bit).kind == Kind::kDecision) return bit;
  return decision(bit & ~1U, kHigh, kLow) ^ (bit % 2);
}

Bit Logic::intern(const Gate& gate, const Key& key) {
  if (gates_.size() + conjunctions_.size() > kMostEntries) throw TooLarge();
  const auto [entry, is_new] = known_gates_.try_emplace(key, static_cast<Bit>(2 * gates_.size()));
  if (is_new) gates_.push_back(gate);
  return entry->second;
}

Bit Logic::both(Bit a, Bit b) {
  if (a == kLow || b == kLow || a == invert(b)) return kLow;
  if (a == kHigh || a == b) return b;
  if (b == kHigh) return a;
  if (gate(a).kind == Kind::kDecision && gate(b).kind == Kind::kDecision) {
    return both_decisions(a, b);
  }
  return intern({Kind::kAnd, a, b, kLow, samples(a) & samples(b)},
                {std::min(a, b), std::max(a, b), kLow});
}

Bit Logic::choose(Bit test, Bit high, Bit low) {
  const bool is_diagram = gate(test).kind == Kind::kDecision;
  if (is_diagram) {
    high = given(test, high);
    low = given(invert(test), low);
  }
  if (high == low) return high;
  if (high == kHigh) return either(test, low);
  if (low == kHigh) return either(invert(test), high);
  const Bit if_high = both(test, high);
  const Bit result = either(if_high, both(invert(test), low));
  if (is_diagram && gate(result).kind == Kind::kAnd && result > std::max(high, low) + 1) {
    choices_.try_emplace(result, Key{test, high, low});
  }
  return result;
}

// Looks through the choices that a condition settles.
Bit Logic::given(Bit condition, Bit bit) {
  const auto choice = choices_.find(bit);
  if (choice == choices_.end()) return bit;
  const auto [test, high, low] = choice->second;
  if (both(condition, test) == kLow) return given(condition, low);
  if (both(condition, invert(test)) == kLow) return given(condition, high);
  return bit;
}

// The low branch is never inverted, which makes the form unique.
Bit Logic::decision(Bit test, Bit high, Bit low) {
  if (high == low) return high;
  if (low % 2 != 0) return invert(decision(test, invert(high), invert(low)));
  const std::uint64_t sampled = (samples(test) & samples(high)) | (~samples(test) & samples(low));
  return intern({Kind::kDecision, high, low, test, sampled}, {high, low, test});
}

Bit Logic::cofactor(Bit bit, Bit test, bool value) const {
  const Gate& top = gate(bit);
  return top.test == test ? (value ? top.a : top.b) ^ (bit % 2) : bit;
}

Bit Logic::both_decisions(Bit a, Bit b) {
  const Key key{std::min(a, b), std::max(a, b)};
  if (const auto known = conjunctions_.find(key); known != conjunctions_.end()) {
    return known->second;
  }
  const Bit test = std::max(gate(a).test, gate(b).test);
  const Bit high = both(cofactor(a, test, true), cofactor(b, test, true));
  const Bit low = both(cofactor(a, test, false), cofactor(b, test, false));
  return conjunctions_[key] = decision(test, high, low);
}

Bit Logic::constrain(Bit bit, Bit care) {
  if (care == kHigh || is_constant(bit)) return bit;
  const Key key{bit, care};
  if (const auto known = constrained_.find(key); known != constrained_.end()) return known->second;
  const Bit test = std::max(gate(bit).test, gate(care).test);
  const auto branch = [&](bool value) {
    if (cofactor(care, test, value) == kLow) value = !value;
    return constrain(cofactor(bit, test, value), cofactor(care, test, value));
  };
  const Bit high = branch(true);
  const Bit low = branch(false);
  return constrained_[key] = decision(test, high, low);
}

void Assignment::update() {
  const Assignment& value = *this;
  for (Bit bit = 2; bit < 2 * values_.size(); bit += 2) {
    const Logic::Gate& gate = logic_->gate(bit);
    if (gate.kind == Logic::Kind::kAnd) set(bit, value[gate.a] && value[gate.b]);
    if (gate.kind == Logic::Kind::kDecision) set(bit, value[value[gate.test] ? gate.a : gate.b]);
  }
}

std::uint64_t Assignment::number(std::span<const Bit> bits) const {
  std::uint64_t result = 0;
  for (std::size_t i = 0; i < bits.size(); ++i) result |= std::uint64_t{(*this)[bits[i]]} << i;
  return result;
}

}  // namespace assay::formal
