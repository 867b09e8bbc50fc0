// Tests that aim at empty coverage bins. Each steers by what it has hit itself and by nothing else,
// so its cases do not depend on which other tests run.
#pragma once

#include <cstdint>
#include <vector>

#include "verif/cases/case.hpp"
#include "verif/coverage/catalog.hpp"

namespace assay {

struct Stimulus {
  std::vector<Case> cases;
  std::vector<int> unreachable;  // Bins that Z3 has proved to be so.
};

// For each bin of one instruction: random draws first, and then Z3. More cases make up `commits`.
Stimulus bins_test(const Catalog& catalog, const Instruction& instruction, std::uint64_t seed,
                   std::uint64_t commits);

// For each pair with this unit as the producer, run back to back with no wait states.
Stimulus pairs_test(const Catalog& catalog, int unit, std::uint64_t seed);

// At least `commits` illegal words. Each bit of each instruction is flipped in turn, and operands
// get codes that they do not have.
Stimulus near_misses_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits);

// Instructions that change just one bit of a register of flags or modes, for each such bit. A core
// that reports or stores only what has changed must notice each.
Stimulus one_bit_changes_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits);

// Cases that start inside an instruction, which must not run. On some ISAs no jump can get there.
Stimulus misaligned_pc_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits);

}  // namespace assay
