// Boolean functions as a graph of AND gates, simplified as it is built.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <unordered_map>
#include <vector>

namespace assay::formal {

// Twice the number of a gate, plus 1 if it is inverted, as in AIGER.
using Bit = std::uint32_t;
using Bits = std::vector<Bit>;  // From the least significant.

inline constexpr Bit kLow = 0;
inline constexpr Bit kHigh = 1;

constexpr Bit invert(Bit bit) { return bit ^ 1; }
constexpr bool is_constant(Bit bit) { return bit <= kHigh; }

struct TooLarge : std::runtime_error {
  TooLarge() : std::runtime_error("the problem is too large to write down") {}
};

// A function of selectors alone is kept as a decision diagram, so it has just one form. With the
// instruction word made of selectors, a decoder's outputs fold to constants however it is written.
// A diagram can explode, so there is a limit, past which any function here throws TooLarge.
class Logic {
 public:
  enum class Kind : std::uint8_t { kConstant, kInput, kAnd, kDecision };

  struct Gate {
    Kind kind = Kind::kConstant;
    Bit a = kLow;     // A decision is a if its test is high, and b if not.
    Bit b = kLow;     // Operands come before their users.
    Bit test = kLow;  // The later it was made, the sooner it is tested.
    std::uint64_t samples = 0;
  };

  Bit input();
  Bits inputs(int count);
  Bit selector() { return as_selector(input()); }
  // The same function, which diagrams from now on treat as a variable of its own.
  Bit as_selector(Bit bit);

  Bit both(Bit a, Bit b);
  Bit either(Bit a, Bit b) { return invert(both(invert(a), invert(b))); }
  Bit differ(Bit a, Bit b) { return choose(a, invert(b), b); }
  Bit choose(Bit test, Bit high, Bit low);

  // For functions of selectors: `bit` at the nearest point where `care`, which is not kLow, holds.
  // Applied to each selector, it gives functions that take all the values that meet `care`, and no
  // others (Coudert and Madre's generalized cofactor).
  Bit constrain(Bit bit, Bit care);

  [[nodiscard]] const Gate& gate(Bit bit) const { return gates_[bit / 2]; }
  // Its values for 64 fixed, random assignments. They can show that it is possible, and no more.
  [[nodiscard]] std::uint64_t samples(Bit bit) const {
    return bit % 2 == 0 ? gate(bit).samples : ~gate(bit).samples;
  }
  [[nodiscard]] std::size_t size() const { return gates_.size(); }

 private:
  using Key = std::array<Bit, 3>;
  struct Hash {
    std::size_t operator()(const Key& key) const noexcept;
  };
  using Known = std::unordered_map<Key, Bit, Hash>;

  Bit intern(const Gate& gate, const Key& key);
  Bit decision(Bit test, Bit high, Bit low);
  Bit both_decisions(Bit a, Bit b);
  Bit given(Bit condition, Bit bit);
  [[nodiscard]] Bit cofactor(Bit bit, Bit test, bool value) const;

  std::vector<Gate> gates_{1};
  Known known_gates_;
  Known conjunctions_;
  Known constrained_;
  std::unordered_map<Bit, Key> choices_;  // The operands of each choice that a diagram makes.
};

// A value for every input, at first 0, and so for every gate.
class Assignment {
 public:
  explicit Assignment(const Logic& logic) : logic_(&logic), values_(logic.size()) {}

  // The gates follow at the next update().
  void set(Bit input, bool value) { values_[input / 2] = value ? 1 : 0; }
  void update();

  [[nodiscard]] bool operator[](Bit bit) const { return values_[bit / 2] != bit % 2; }
  // Of up to 64 bits.
  [[nodiscard]] std::uint64_t number(std::span<const Bit> bits) const;

 private:
  const Logic* logic_;
  std::vector<std::uint8_t> values_;
};

}  // namespace assay::formal
