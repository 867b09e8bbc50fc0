// Bodies on native integers: the golden model.
#pragma once

#include <type_traits>
#include <utility>

#include "golden_model/semantics/execution.hpp"
#include "golden_model/semantics/float_bins.hpp"
#include "golden_model/semantics/float_call.hpp"
#include "golden_model/semantics/operations.hpp"
#include "golden_model/semantics/probe.hpp"

namespace assay::native {

inline constexpr bool kPredicated = false;

#include "golden_model/semantics/concrete.inc"
#include "golden_model/semantics/library.inc"

}  // namespace assay::native
