// What a floating-point operation should give, worked out with MPFR. It shares the types of
// golden_model/float and none of its code.
#pragma once

#include <cstdint>
#include <string>

#include "golden_model/float/float.hpp"

namespace assay::fp {

// The result and every event.
Result oracle(const Operation& operation, const Mode& mode, const Operands& operands);

// One line, for the report of a failure.
std::string describe(const Operation& operation, const Mode& mode, const Operands& operands);
std::string describe(const Result& result);

// How many cases a test should run: ASSAY_FLOAT_CASES if that is set, or else `quick`.
std::uint64_t cases_wanted(std::uint64_t quick);

}  // namespace assay::fp
