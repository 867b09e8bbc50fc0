// Coverage bins for what a packet is made of, and for what passes between its instructions.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "verif/hexagon/family.hpp"

namespace assay::hexagon {
namespace {

template <class A, class B>
bool share_bytes(const A& a, const B& b) {
  return a.address - b.address < Address(b.bytes) || b.address - a.address < Address(a.bytes);
}

// What a packet did, in the terms that the shapes ask about.
struct Sketch {
  Sketch(const Step& step, const Observation& seen) : step(step), seen(seen) {
    const Parts all = step.packet.parts();
    for (int i = 0; i < step.packet.count; ++i) {
      if (has(all[i], kExtender)) ++extenders;
      if (has(all[i], kEndsLoop)) loops = static_cast<int>(all[i].word & 3);
      if (has(all[i], kExtender | kEndsLoop)) continue;
      parts[size] = &all[i];
      written[size++] = written_by(all[i]);
      if (!has(all[i], kNewValue)) continue;
      producer = producer_of(all, i);
      consumer = &all[i];
    }
    const std::uint32_t last = word_at(step.packet.bits, (step.packet.bytes / 4) - 1);
    if (parse_of(last) == Parse::kDuplex)
      duplex = static_cast<int>((last >> 29 << 1) | ((last >> 13) & 1));
  }

  // Whether an instruction and a later one pass the test.
  template <class Test>
  [[nodiscard]] bool has_pair(Test test) const {
    for (int later = 1; later < size; ++later) {
      for (int earlier = 0; earlier < later; ++earlier) {
        if (test(earlier, later)) return true;
      }
    }
    return false;
  }
  [[nodiscard]] bool has_pair(Traits first, Traits second) const {
    return has_pair([&](int a, int b) { return has(*parts[a], first) && has(*parts[b], second); });
  }
  [[nodiscard]] bool feeds(int from, int to) const {
    return has(*parts[to], kNewPredicate) &&
           (written[from] & register_set(kP0 + condition_of(*parts[to]).predicate)) != 0;
  }
  [[nodiscard]] bool has_two_writers(Registers of) const {
    return has_pair([&](int a, int b) { return (written[a] & written[b] & of) != 0; });
  }
  [[nodiscard]] bool has_new_predicate() const {
    return std::any_of(parts.begin(), parts.begin() + size,
                       [](const Part* part) { return has(*part, kNewPredicate); });
  }
  // With no new value in the packet, whatever an instruction reads is old.
  [[nodiscard]] bool reads_what_an_earlier_one_writes() const {
    if (producer != nullptr || size < 2 || extenders != 0) return false;
    const auto reads = std::span(seen.reads).subspan(seen.part_ends.front().reads);
    return std::ranges::any_of(reads, [&](const WordRead& read) {
      return read.slot < kC0 && (written[0] & register_set(read.slot)) != 0;
    });
  }
  [[nodiscard]] bool loads_what_it_stores() const {
    return seen.loads.size() == 1 && step.effects.stores.size() == 1 &&
           share_bytes(seen.loads.front(), step.effects.stores.front());
  }
  [[nodiscard]] bool jumps() const { return step.effects.flow != Flow::kNext; }
  [[nodiscard]] bool goes_round() const { return jumps() && step.pc - step.next_pc < 256; }

  const Step& step;
  const Observation& seen;
  std::array<const Part*, Packet::kMaxParts> parts{};
  std::array<Registers, Packet::kMaxParts> written{};
  int size = 0;
  int extenders = 0;
  int loops = 0;
  int duplex = -1;  // Its class.
  const Part* producer = nullptr;
  const Part* consumer = nullptr;
};

// One bin, or with a count, one for each value from 1 that `find` gives.
struct Shape {
  const char* name;
  int (*find)(const Sketch& s);
  int count = 1;
};

// clang-format off
constexpr auto kShapes = std::to_array<Shape>({
  {"{} instructions", [](const Sketch& s) { return s.size; }, 4},
  {"{} words", [](const Sketch& s) { return s.step.packet.bytes / 4; }, 4},
  {"{} extenders", [](const Sketch& s) { return s.extenders; }, 2},
  {"a duplex of class 0", [](const Sketch& s) -> int { return s.duplex == 0; }},
  {"a duplex of class {}", [](const Sketch& s) { return s.duplex; }, 14},
  {"a duplex as word {}", [](const Sketch& s) { return s.duplex < 0 ? 0 : s.step.packet.bytes / 4; }, 4},
  {"an extended duplex", [](const Sketch& s) -> int {
     return s.duplex >= 0 && is_extended(s.parts[s.size - 2]->word); }},
  {"a new value from {} instructions back", [](const Sketch& s) -> int {
     if (s.consumer == nullptr) return 0;
     return operand_with(*s.consumer->instruction, kNewValue)->field(s.consumer->word) >> 1; }, 3},
  {"a new value past an extender", [](const Sketch& s) -> int {
     return s.producer != nullptr && is_extended(s.consumer->word); }},
  {"a new value from a load", [](const Sketch& s) -> int {
     return s.producer != nullptr && has(*s.producer, kLoad); }},
  {"a new value from a conditional instruction", [](const Sketch& s) -> int {
     return s.producer != nullptr && has(*s.producer, kConditional); }},
  {"a new predicate from an earlier instruction", [](const Sketch& s) -> int {
     return s.has_pair([&](int a, int b) { return s.feeds(a, b); }); }},
  {"a new predicate from a later instruction", [](const Sketch& s) -> int {
     return s.has_pair([&](int a, int b) { return s.feeds(b, a); }); }},
  {"two writers of a predicate", [](const Sketch& s) -> int { return s.has_two_writers(kPredicates); }},
  {"two writers of a predicate, and a new predicate", [](const Sketch& s) -> int {
     return s.has_two_writers(kPredicates) && s.has_new_predicate(); }},
  {"two conditional writers of a register", [](const Sketch& s) -> int {
     return s.has_two_writers(register_set(0, kC0)); }},
  {"the old value of a register that it writes", [](const Sketch& s) -> int {
     return s.reads_what_an_earlier_one_writes(); }},
  {"two jumps, and one is taken", [](const Sketch& s) -> int {
     return s.jumps() && s.has_pair(kJump, kJump); }},
  {"two jumps, and none is taken", [](const Sketch& s) -> int {
     return !s.jumps() && s.has_pair(kJump, kJump); }},
  {"two loads", [](const Sketch& s) -> int { return s.seen.loads.size() == 2 && s.has_pair(kLoad, kLoad); }},
  {"two stores to one byte", [](const Sketch& s) -> int {
     const auto& stores = s.step.effects.stores;
     return stores.size() == 2 && share_bytes(stores[0], stores[1]); }},
  {"a load and then a store of one byte", [](const Sketch& s) -> int {
     return s.loads_what_it_stores() && s.has_pair(kLoad, kStore); }},
  {"a store and then a load of one byte", [](const Sketch& s) -> int {
     return s.loads_what_it_stores() && s.has_pair(kStore, kLoad); }},
  {"loop 0 goes round", [](const Sketch& s) -> int { return s.loops == 1 && s.goes_round(); }},
  {"loop 1 goes round", [](const Sketch& s) -> int { return s.loops == 2 && s.goes_round(); }},
  {"one of two loops goes round", [](const Sketch& s) -> int { return s.loops == 3 && s.goes_round(); }},
  {"a loop of one packet", [](const Sketch& s) -> int { return s.loops != 0 && s.step.next_pc == s.step.pc; }},
  {"a duplex ends a loop", [](const Sketch& s) -> int { return s.loops != 0 && s.duplex >= 0; }},
});
// clang-format on

}  // namespace

// A packet that faults has the last bins alone.
std::vector<std::string> shape_names() {
  std::vector<std::string> names;
  for (const Shape& shape : kShapes) {
    for (int value = 1; value <= shape.count; ++value) {
      names.push_back(fmt::format(fmt::runtime(shape.name), value));
    }
  }
  for (const Trap trap : {Trap::kAddress, Trap::kFp}) {
    names.push_back(fmt::format("a trap, {}, cancels other instructions", trap_name(trap)));
  }
  return names;
}

void find_packet_shapes(const Step& step, const Observation& seen, std::vector<int>& found) {
  const Sketch sketch(step, seen);
  const Trap trap = step.effects.trap;
  int first = 0;
  for (const Shape& shape : kShapes) {
    const int value = is_fault(trap) ? 0 : shape.find(sketch);
    if (value > 0) found.push_back(first + value - 1);
    first += shape.count;
  }
  if (sketch.size > 2 && (trap == Trap::kAddress || trap == Trap::kFp))
    found.push_back(first + (trap == Trap::kFp ? 1 : 0));
}

}  // namespace assay::hexagon
