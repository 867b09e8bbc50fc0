// The files that a regression leaves for other tools. docs/formats.md describes them.
#pragma once

#include <string>

#include "verif/regress/results.hpp"

namespace assay {

std::string results_json(const Results& results);
std::string junit_xml(const Results& results);

// Safe as the text or a quoted attribute of XML or HTML. What XML cannot hold becomes U+FFFD.
std::string escape_markup(std::string_view text);

}  // namespace assay
