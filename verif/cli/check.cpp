#include <fmt/format.h>

#include <map>

#include "verif/cases/interrupt.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/cli/sides.hpp"
#include "verif/cli/terminal.hpp"

namespace assay::cli {

int run(const CheckCommand& command) {
  check_side_options(command.sides);
  std::map<const Isa*, Sides> sides;
  std::uint64_t passed = 0;
  std::uint64_t failed = 0;

  const auto check_case = [&](Case& test, const std::string& place) {
    if (!command.sides.wave.empty() && !sides.empty() && !sides.contains(test.isa)) {
      throw InputError(place + ": one wave file cannot hold the cores of two ISAs");
    }
    Sides& side =
        sides.try_emplace(test.isa, *test.isa, command.sides, OnForbidden::kRunOn).first->second;
    test.start.memory_limit = command.sides.limits.memory_mib << 20;
    const Outcome outcome =
        run_case(side.device(), test, {.limit = command.sides.limits.instructions});
    if (!outcome.failure) {
      ++passed;
    } else if (outcome.failure->kind != Failure::Kind::kInterrupted) {
      ++failed;
      fmt::print("FAIL {}: {}\n{}\n", place, printable(test.name), outcome.failure->text());
    }
    return !interrupted();
  };
  const auto finish = [&] {
    for (auto& [isa, side] : sides) side.finish();
  };

  try {
    for (const std::string& file : command.files) require_different_files(file, command.sides.wave);
    for (const std::string& file : command.files) {
      if (!interrupted()) read_vectors(file, check_case);
    }
  } catch (const InputError&) {
    finish();
    if (passed + failed != 0) {
      fmt::print(stderr, "assay: stopped at bad input, after {} cases of which {} failed\n",
                 passed + failed, failed);
    }
    throw;
  }
  finish();
  if (interrupted()) fmt::print("interrupted: this run is incomplete\n");
  fmt::print("{} passed, {} failed\n", passed, failed);
  if (interrupted()) return kInterrupted;
  return failed == 0 ? kPassed : kFailed;
}

}  // namespace assay::cli
