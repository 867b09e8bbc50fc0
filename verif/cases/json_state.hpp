// Registers and memory as vectors and traces spell them. The parsers throw InputError.
#pragma once

#include <span>
#include <vector>

#include "golden_model/host/program.hpp"
#include "verif/cases/json_lines.hpp"

namespace assay {

Address parse_address(const Isa& isa, const Json& value, std::string_view key);
Trap parse_trap(const Json& value);
std::vector<std::uint32_t> parse_register(const Register& reg, const Json& value);
// Hex address to hex bytes.
std::vector<Segment> parse_memory(const Isa& isa, const Json& value);

Json memory_json(std::span<const Segment> segments);
std::string address_json(Address address);

}  // namespace assay
