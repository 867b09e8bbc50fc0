// What one test gave, as a line of JSON: a worker's reply, and an entry of the journal.
#pragma once

#include <string>
#include <string_view>

#include "verif/regress/worker.hpp"

namespace assay {

struct TestRecord {
  std::string core;
  TestResult result;
  TestCoverage coverage;
};

// Without its line end.
std::string record_line(const TestRecord& record);
// Throws InputError.
TestRecord parse_record(std::string_view line);

}  // namespace assay
