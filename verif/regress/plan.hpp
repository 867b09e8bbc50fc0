// The tests of a regression. Their names and order depend on the ISA and the size alone.
#pragma once

#include <fnmatch.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "verif/stimulus/directed.hpp"

namespace assay {

class Subset;

struct PlannedTest {
  std::string name;
  std::uint64_t commits;  // It runs at least this many.
  std::function<Stimulus(std::uint64_t seed)> make;

  // As for --test: a shell pattern, in either case.
  [[nodiscard]] bool matches(const std::string& pattern) const {
    return fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
  }
};

// Directed tests and programs, as far as half of `commits` has room for them, and then random
// tests. Given the subset that made the catalog, they keep within it.
std::vector<PlannedTest> plan_tests(const Catalog& catalog, std::uint64_t commits,
                                    const Subset* subset = nullptr);

std::uint64_t test_seed(std::uint64_t run_seed, const Isa& isa, std::string_view test_name);

}  // namespace assay
