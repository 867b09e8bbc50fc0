// Test vectors, format 1, as docs/formats.md describes it. A repro is a vector too.
#pragma once

#include <functional>
#include <string>

#include "verif/cases/case.hpp"

namespace assay {

// Passes each case, with its "file:line", to `visit` until that returns false. "-" is standard
// input. Throws InputError, also for a file with no case.
void read_vectors(const std::string& path,
                  const std::function<bool(Case&, const std::string& place)>& visit);

// One line, without its end. The case has an expected result, and its delays are lists.
std::string vector_line(const Case& test);
// The reverse. Throws InputError, or the JSON library's error.
Case parse_vector(std::string_view line);

}  // namespace assay
