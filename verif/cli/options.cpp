#include <fmt/format.h>

#include <charconv>
#include <random>

#include "verif/cli/commands.hpp"

namespace assay::cli {

std::uint64_t parse_number(std::string_view option, std::string_view text) {
  const bool is_hex = equal_ignoring_case(text.substr(0, 2), "0x");
  std::uint64_t value = 0;
  const auto [end, error] =
      std::from_chars(text.begin() + (is_hex ? 2 : 0), text.end(), value, is_hex ? 16 : 10);
  if (error != std::errc() || end != text.end()) {
    throw InputError(
        fmt::format("{}: {} is not a whole number below 2^64", option, in_quotes(text)));
  }
  return value;
}

std::uint64_t parse_seed(std::string_view text) {
  if (!equal_ignoring_case(text, "random")) return parse_number("--seed", text);
  const std::uint64_t seed = std::random_device()();
  fmt::print(stderr, "assay: chose --seed {}\n", seed);
  return seed;
}

Case load_program_case(const ProgramOptions& options, const Limits& limits) {
  const Isa* isa = options.isa.empty() ? nullptr : &find_isa(options.isa);
  const Address address =
      options.address.empty() ? kDefaultCodeAddress : parse_number("--address", options.address);
  Program loaded = load_program(options.file, isa, address);
  for (const std::string& warning : loaded.warnings) {
    fmt::print(stderr, "assay: warning: {}\n", warning);
  }
  Case program = program_case(options.file, std::move(loaded), options.arguments);
  program.start.memory_limit = limits.memory_mib << 20;
  return program;
}

}  // namespace assay::cli
