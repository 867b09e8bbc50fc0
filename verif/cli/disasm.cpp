#include <fmt/format.h>

#include "verif/cli/commands.hpp"

namespace assay::cli {

int run(const DisasmCommand& command) {
  const Isa& isa = find_isa(command.isa);
  Bytes code;
  for (std::string text : command.hex) {
    // llvm-mc prints an encoding as [0x01,0x02].
    std::ranges::replace_if(
        text,
        [](unsigned char c) { return std::isspace(c) != 0 || c == ',' || c == '[' || c == ']'; },
        ' ');
    const Bytes bytes = parse_hex_bytes(text);
    code.insert(code.end(), bytes.begin(), bytes.end());
  }
  if (code.empty()) throw InputError("there are no bytes to disassemble");

  std::string text;
  for (std::span<const std::uint8_t> rest = code; !rest.empty();) {
    const Packet packet = isa.decode(to_word(rest));
    if (std::cmp_greater(packet.bytes, rest.size())) {
      throw InputError(
          fmt::format("the instruction at byte {} is cut short: it has {} of its {} bytes",
                      code.size() - rest.size(), rest.size(), packet.bytes));
    }
    text += isa.source_line(packet) + '\n';
    rest = rest.subspan(packet.bytes);
  }
  fmt::print("{}", text);
  return kPassed;
}

}  // namespace assay::cli
