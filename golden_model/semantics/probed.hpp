// Bodies on native integers, recording what they read and which coverage bins they reach.
#pragma once

#include <type_traits>
#include <utility>

#include "golden_model/semantics/execution.hpp"
#include "golden_model/semantics/float_bins.hpp"
#include "golden_model/semantics/float_call.hpp"
#include "golden_model/semantics/operations.hpp"
#include "golden_model/semantics/probe.hpp"

namespace assay::probed {

inline constexpr bool kPredicated = true;

#include "golden_model/semantics/concrete.inc"
#include "golden_model/semantics/library.inc"

}  // namespace assay::probed
