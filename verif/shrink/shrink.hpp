// Cuts a failing case down to the few instructions, values and wait states that make it fail.
#pragma once

#include <optional>

#include "verif/cases/case.hpp"
#include "verif/lockstep/lockstep.hpp"

namespace assay {

struct Repro {
  Case test;  // With an expected result, and its delays as lists: a vector.
  Failure failure;
};

// `failure` is what `test` gives on `lockstep`, and blames the core. Returns nothing if no window
// of the run fails by itself. The result depends on nothing but the case and the core.
std::optional<Repro> shrink(Lockstep& lockstep, const Case& test, const Failure& failure);

}  // namespace assay
