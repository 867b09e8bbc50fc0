// The parts of Hexagon's Judge.
#pragma once

#include <algorithm>
#include <memory>

#include "verif/crosscheck/crosscheck.hpp"

namespace assay::hexagon {

std::unique_ptr<Emulator> make_qemu(const Isa& isa);

// Each instruction in turn, with only the company that it needs.
Tally check_instructions(const Crosscheck& check);
// The random generator's packets.
Tally check_packets(const Crosscheck& check);
// What llvm-mc makes of any company must not be forbidden.
Tally check_rules(const Crosscheck& check);
Tally check_illegal_packets(const Crosscheck& check);

// The packet that a case of SingleCases starts with.
inline Packet packet_of(const Case& test) {
  const Bytes& code = test.start.memory.front().bytes;
  return test.isa->decode(to_word(std::span(code).first(std::min(code.size(), sizeof(Word)))));
}

// Whether the name of some part starts so.
inline bool holds(const Packet& packet, std::string_view name) {
  return std::ranges::any_of(packet.parts(), [&](const Packet::Part& part) {
    return part.instruction->name.starts_with(name);
  });
}

}  // namespace assay::hexagon
