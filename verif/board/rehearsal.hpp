// Runs a case on the model alone, to learn what it will need of a board.
#pragma once

#include "sim/board/forecast.hpp"
#include "verif/cases/case.hpp"

namespace assay {

// `limit` is that of the real run, in commits.
Forecast rehearse(const Case& test, std::uint64_t limit);

}  // namespace assay
