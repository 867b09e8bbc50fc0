#include <fmt/format.h>

#include "verif/cases/interrupt.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/cli/commands.hpp"
#include "verif/coverage/selection.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay::cli {

int run(const GenCommand& command) {
  const Isa& isa = find_isa(command.isa);
  require_matches({&isa}, command.instructions);
  const Catalog catalog(isa, select_instructions(isa, command.instructions));
  Random random(derive_seed(parse_seed(command.seed), isa.name));
  SingleCases cases(catalog, random);
  for (std::uint64_t index = 0; index < command.count; ++index) {
    if (interrupted()) return kInterrupted;
    Case test = cases.next_in_turn();
    test.start.timing = {};
    fmt::print("{}\n", vector_line(test));
  }
  return kPassed;
}

}  // namespace assay::cli
