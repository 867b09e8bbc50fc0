// Groups failed tests by cause, and saves what it takes to debug each group.
#pragma once

#include <string>
#include <vector>

#include "verif/regress/regression.hpp"

namespace assay {

// Writes a repro, waves and a GTKWave save file for each bug into the folder `failures`.
std::vector<Bug> collect_bugs(const CoreResult& result, const RegressOptions& options);

// All of it, for a terminal.
std::string describe_bug(const CoreResult& result, const Bug& bug);

}  // namespace assay
