// The library that bodies are written in, over the primitives of whichever build includes it.
// docs/definitions.md is its manual.

// clang-format off
#include "golden_model/semantics/integers.inc"
#include "golden_model/semantics/choices.inc"
#include "golden_model/semantics/registers.inc"
#include "golden_model/semantics/packets.inc"
#include "golden_model/semantics/renaming.inc"
#include "golden_model/semantics/narrowing.inc"
#include "golden_model/semantics/operand_probes.inc"
#include "golden_model/semantics/floats.inc"
// clang-format on
