#include <fmt/format.h>

#include "verif/cases/interrupt.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/cli/commands.hpp"
#include "verif/cores/named_subsets.hpp"
#include "verif/cores/subset.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay::cli {

int run(const GenCommand& command) {
  const Subset& subset = find_subset(command.isa);
  const auto catalog = subset.make_catalog(command.instructions);
  Random random(derive_seed(parse_seed(command.seed), subset.isa().name));
  SingleCases cases(*catalog, random);
  for (std::uint64_t index = 0; index < command.count; ++index) {
    if (interrupted()) return kInterrupted;
    Case test = next_within(subset, cases);
    test.start.timing = {};
    fmt::print("{}\n", vector_line(test));
  }
  return kPassed;
}

}  // namespace assay::cli
