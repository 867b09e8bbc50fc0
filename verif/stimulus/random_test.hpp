// Constrained-random programs: long runs of dependent instructions under wait states.
#pragma once

#include <cstdint>
#include <vector>

#include "verif/cases/case.hpp"
#include "verif/coverage/catalog.hpp"

namespace assay {

// At least `commits` instructions of the catalog's scope, and at most a few more. That is one case,
// unless its code runs out of room.
std::vector<Case> random_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits);

// The same as one case. If a few tries all run out of room, it is shorter.
Case random_program(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits);

}  // namespace assay
