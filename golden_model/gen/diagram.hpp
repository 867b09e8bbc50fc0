// Encodings drawn as a manual draws them: (diagram "0110 ssss 00 dddd").
#pragma once

#include "golden_model/gen/definitions.hpp"

namespace assay::gen {

// Fills in the fixed bits, the operands and the syntax, and returns the number of bits.
int read_diagram(const Definitions& definitions, InstructionDef& instruction);

}  // namespace assay::gen
