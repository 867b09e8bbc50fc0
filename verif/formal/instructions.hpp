// Proves instructions on a whole core, one step at a time.
#pragma once

#include "verif/formal/claim.hpp"
#include "verif/formal/report.hpp"
#include "verif/formal/solver.hpp"

namespace assay::formal {

// With no instruction, proves that every undefined word is illegal and has no other effect.
Report prove_instruction(const Subject& subject, const Instruction* instruction, Solver& solver);

}  // namespace assay::formal
