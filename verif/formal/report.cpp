#include "verif/formal/report.hpp"

#include <algorithm>
#include <array>

#include "verif/cli/terminal.hpp"

namespace assay::formal {
namespace {

constexpr std::array kStatusNames{"proved", "refuted", "timed out", "out of scope"};

}  // namespace

std::string Report::line() const {
  const std::string text = name + ": " + kStatusNames.at(static_cast<std::size_t>(status));
  return note.empty() ? text : text + ": " + note;
}

std::string summary(const std::string& title, const std::vector<Report>& reports) {
  std::vector<std::vector<std::string>> rows{{title}};
  rows[0].insert(rows[0].end(), kStatusNames.begin(), kStatusNames.end());
  std::string lines;
  for (const Report& report : reports) {
    if (report.status != Status::kProved) lines += "  " + report.line() + '\n';
    if (std::ranges::any_of(rows, [&](const auto& row) { return row[0] == report.group; }))
      continue;
    std::array<int, kStatusNames.size()> counts{};
    for (const Report& other : reports) {
      if (other.group == report.group) ++counts.at(static_cast<std::size_t>(other.status));
    }
    rows.push_back({report.group});
    for (const int count : counts) rows.back().push_back(std::to_string(count));
  }
  // A table aligns its last column to the left.
  for (std::size_t row = 1; row < rows.size(); ++row) {
    rows[row].back().insert(0, rows[0].back().size() - rows[row].back().size(), ' ');
  }
  return cli::table(rows) + lines;
}

}  // namespace assay::formal
