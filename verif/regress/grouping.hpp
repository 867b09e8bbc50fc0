// Decides which failed tests show the same bug.
#pragma once

#include <vector>

#include "verif/regress/results.hpp"

namespace assay {

// Tests go together if they have the same cause, or fail at the same corner of their definitions,
// as instructions of several units do when a block that they share is wrong. This fills in each
// bug's cause, tests, example and suspects.
std::vector<Bug> group_failures(const std::vector<TestResult>& tests);

}  // namespace assay
