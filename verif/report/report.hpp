// report.html: one self-contained page on a regression.
#pragma once

#include <string>

#include "verif/regress/results.hpp"

namespace assay {

std::string report_html(const Results& results);

}  // namespace assay
