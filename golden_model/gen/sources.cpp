#include "golden_model/gen/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <sstream>

namespace assay::gen {
namespace {

std::string line_of(const std::string& text, int number) {
  std::istringstream lines(text);
  std::string line;
  for (int i = 0; i < number; ++i) {
    if (!std::getline(lines, line)) return "";
  }
  return line;
}

}  // namespace

std::string Location::text() const { return fmt::format("{}:{}", file.string(), line); }

DefinitionError::DefinitionError(const Location& location, std::string_view message)
    : std::runtime_error(fmt::format("{}: error: {}", location.text(), message)) {}

std::string read_text(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error(fmt::format("{}: error: cannot read it", path.string()));
  return (std::ostringstream() << file.rdbuf()).str();
}

Sources::Sources(const std::vector<std::filesystem::path>& files, std::filesystem::path project,
                 std::filesystem::path schema)
    : project_(std::move(project)), schema_(std::move(schema)) {
  for (const auto& path : files) {
    files_.push_back({std::filesystem::absolute(path), read_text(path)});
  }
  std::ranges::stable_partition(files_, [&](const File& file) { return !is_ours(file.path); });
}

bool Sources::is_ours(const std::filesystem::path& file) const {
  const std::string relative = file.lexically_relative(schema_).string();
  return !schema_.empty() && !relative.empty() && !relative.starts_with("..");
}

std::string Sources::shown(const std::filesystem::path& file) const {
  const std::string relative = file.lexically_relative(project_).string();
  return relative.empty() || relative.starts_with("..") ? file.string() : relative;
}

Location Sources::resolve(std::string_view short_location) const {
  const std::size_t colon = short_location.rfind(':');
  const std::filesystem::path name = short_location.substr(0, colon);
  Location location{name, std::stoi(std::string(short_location.substr(colon + 1)))};
  for (const File& file : files_) {
    if (file.path.filename() != name.filename()) continue;
    location.file = file.path;
    if (line_of(file.text, location.line).find("def") != std::string::npos) break;
  }
  return location;
}

Location Sources::find(std::string_view code, const Location& near) const {
  constexpr int kOtherFile = 1'000'000;
  Location best = near;
  int best_distance = std::numeric_limits<int>::max();
  const std::string fragment = fmt::format("[{{{}}}]", code);
  for (const File& file : files_) {
    for (std::size_t at = file.text.find(fragment); at != std::string::npos;
         at = file.text.find(fragment, at + 1)) {
      const auto before = std::string_view(file.text).substr(0, at);
      const int line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
      const int distance = file.path == near.file ? std::abs(line - near.line) : kOtherFile;
      if (distance < best_distance) {
        best = {file.path, line};
        best_distance = distance;
      }
    }
  }
  return best;
}

}  // namespace assay::gen
