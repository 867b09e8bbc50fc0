#include "verif/cases/json_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace assay {

Address parse_address(const Isa& isa, const Json& value, std::string_view key) {
  const std::string& text = as_text(value, key);
  return within(key, [&] { return parse_hex(text, isa.address_bits); });
}

Trap parse_trap(const Json& value) {
  const std::string& name = as_text(value, "trap");
  if (const auto trap = find_trap(lower_case(name))) return *trap;
  throw InputError(fmt::format("unknown trap {}; the traps are {}", in_quotes(name),
                               fmt::join(kTrapNames, ", ")));
}

std::vector<std::uint32_t> parse_register(const Register& reg, const Json& value) {
  const std::string& text = as_text(value, reg.name);
  return within(reg.name, [&] { return parse_hex_words(text, reg.bits); });
}

std::vector<Segment> parse_memory(const Isa& isa, const Json& value) {
  std::vector<Segment> segments;
  for (const auto& item : as_object(value, "mem").items()) {
    within("mem", [&] {
      Segment segment{parse_hex(item.key(), isa.address_bits),
                      parse_hex_bytes(as_text(item.value(), item.key()))};
      if (segment.bytes.empty()) return;
      if (segment.bytes.size() - 1 > isa.address_mask() - segment.address) {
        throw InputError(
            fmt::format("the bytes at {:x} run past the top of memory", segment.address));
      }
      segments.push_back(std::move(segment));
    });
  }
  return segments;
}

Json memory_json(std::span<const Segment> segments) {
  Json object = Json::object();
  for (const Segment& segment : segments) {
    object[address_json(segment.address)] = hex_bytes(segment.bytes);
  }
  return object;
}

std::string address_json(Address address) { return fmt::format("{:x}", address); }

}  // namespace assay
