// "Cycles" in docs/hexagon-core.md.
#include "sim/datasheet.hpp"

#include <elf.h>

#include <algorithm>

#include "golden_model/isa/hexagon/traits.hpp"
#include "verif/hexagon/vector_cycles.hpp"

namespace assay::hexagon {
namespace {

constexpr auto kCycleRows = std::to_array<Datasheet::Row>({
    {"V6_*", 1},        {"A4_ext", 0},      {"J2_endloop*", 0},   {"J4_*_jump_*", 2},
    {"J4_jumpset?", 2}, {"M4_*pmpy*", 1},   {"unit:multiply", 2}, {"M?_*cm[ap]*", 2},
    {"M2_cnac*", 2},    {"F2_?fclass", 1},  {"F2_?fimm_?", 1},    {"F2_dfmpyl?", 2},
    {"unit:float", 7},  {"L?_load*", 2},    {"L4_return*", 2},    {"SL2_return*", 2},
    {"unit:load", 2},   {"L4_*_memop*", 4}, {"*_allocframe", 4},  {"S?_store?_locked", 3},
    {"unit:store", 3},  {"Y2_dczeroa", 9},
});

bool any_part(const Packet& packet, Traits traits) {
  return std::ranges::any_of(packet.parts(), [&](const auto& part) { return has(part, traits); });
}

template <class Test>
bool any_name(const Packet& packet, Test test) {
  return std::ranges::any_of(packet.parts(),
                             [&](const auto& part) { return test(part.instruction->name); });
}

class Hexagon : public Datasheet {
 public:
  Hexagon() : Datasheet(EM_QDSP6, kCycleRows) {}

  [[nodiscard]] int idle_cycles(const Isa& isa, const History& history) const override {
    const Packet now = isa.decode(history[0].bits);
    const Packet before = isa.decode(history[1].bits);
    const int words = now.bytes / isa.word_bytes;
    // The commit shares the beat of the last store, unless the vector unit's beats come between.
    const int vector = VectorCycles::of(isa, now);
    const int own_delays = vector + (any_part(now, kLoad) && any_part(now, kNewValue) ? 1 : 0) -
                           (vector == 0 && any_part(now, kStore) ? 1 : 0);

    // The ports do not show whether a jump to the next packet was taken.
    if (any_part(before, kJump | kEndsLoop)) return kRefillCycles + words + own_delays;

    const auto steps = std::ranges::count_if(
        before.parts(), [](const auto& part) { return !has(part, kExtender); });
    return std::max(words - static_cast<int>(steps), 0) + (any_part(before, kLoad) ? 1 : 0) +
           (writes_control(before) || reads_control(now) ? 1 : 0) + own_delays;
  }

 private:
  static constexpr int kRefillCycles = 4;

  static bool writes_control(const Packet& packet) {
    return any_part(packet, kWritesLoop0 | kWritesLoop1) ||
           any_name(packet, [](std::string_view name) {
             return name == "A2_tfrrcr" || name == "A4_tfrpcp" || name.ends_with("_locked");
           });
  }

  static bool reads_control(const Packet& packet) {
    return any_name(
        packet, [](std::string_view name) { return name == "A2_tfrcrr" || name == "A4_tfrcpp"; });
  }
};

const Hexagon kHexagonDatasheet;

}  // namespace
}  // namespace assay::hexagon
