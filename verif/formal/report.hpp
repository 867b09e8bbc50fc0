// How proofs ended, and the text that says so.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace assay::formal {

enum class Status : std::uint8_t { kProved, kRefuted, kTimedOut, kOutOfScope };

struct Report {
  Status status;
  std::string note;    // The method, the reason, or what went wrong.
  std::string vector;  // A counterexample, as a line that `assay check` runs.
  std::string name;    // An instruction, or the place of an assertion.
  std::string group;   // Its row in the table.

  [[nodiscard]] bool fails() const {
    return status == Status::kRefuted || status == Status::kTimedOut;
  }
  [[nodiscard]] std::string line() const;
};

// A count for each group and status, and then a line for each proof that did not end as proved.
std::string summary(const std::string& title, const std::vector<Report>& reports);

}  // namespace assay::formal
