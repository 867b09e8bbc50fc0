// "Cycles" in docs/hvx-core.md, for a datapath that takes 8 beats for a vector.
#pragma once

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <string>

#include "golden_model/isa/hexagon/hvx_packet.hpp"

namespace assay::hexagon {

class VectorCycles {
 public:
  // What the vector unit adds to a packet, whose vector instructions are also steps of one cycle.
  static int of(const Isa& isa, const Packet& packet) {
    int cycles = 0;
    for (const Packet::Part& part : packet.parts()) {
      if (has(part, kHvx)) cycles += execute(isa, part) + commit(part);
    }
    return cycles == 0 ? 0 : cycles + kForPacket;
  }

 private:
  static constexpr int kBeats = 8;
  static constexpr int kLatency = 3;
  static constexpr int kForPacket = 5;
  static constexpr int kGatherElement = 12;
  static constexpr int kScatterElement = 6;
  static constexpr int kAddingElement = 9;

  static bool is(const Packet::Part& part, const char* pattern) {
    return fnmatch(pattern, std::string(part.instruction->name).c_str(), 0) == 0;
  }

  static bool fills_table(const Packet::Part& part) {
    constexpr std::array kPatterns{"V6_v*align*", "V6_vror",      "V6_vdeal*",
                                   "V6_v*pack*",  "V6_vshuff",    "V6_vshuff[bh]",
                                   "V6_v*delta",  "V6_vshuffvdd", "V6_vlutv*"};
    return std::ranges::any_of(kPatterns, [&](const char* pattern) { return is(part, pattern); });
  }

  static int vectors_written(const Packet::Part& part) {
    return has(part, kTemporary)
               ? 0
               : (vector_result(part, 0) >= 0 ? 1 : 0) + (vector_result(part, 1) >= 0 ? 1 : 0);
  }

  static int execute(const Isa& isa, const Packet::Part& part) {
    const int bytes = isa.register_named("q0").bits;
    const int elements = bytes / (is(part, "V6_v*mw*") ? 4 : 2);
    if (is(part, "V6_vgather*")) return 1 + (elements * kGatherElement);
    if (is(part, "V6_vscatter*")) {
      return kLatency + (elements * (is(part, "*_add") ? kAddingElement : kScatterElement));
    }
    if (is(part, "*_srls_*")) return 1;
    if (is(part, "V6_v[LS]32*")) {
      return (bytes / 8) + kLatency + (has(part, kUnaligned) ? 1 : 0) +
             (is(part, "V6_vS*") ? 1 : 0);
    }
    const int passes = std::max(vectors_written(part), 1) + (fills_table(part) ? 1 : 0);
    return (passes * kBeats) + kLatency;
  }

  static int commit(const Packet::Part& part) {
    const bool writes_predicate =
        operand_with(*part.instruction, kVectorPredicateResult) != nullptr;
    return (vectors_written(part) * kBeats) + (writes_predicate ? 1 : 0);
  }
};

}  // namespace assay::hexagon
