// The .td files themselves. The dump has only their base names, and no place for a body.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace assay::gen {

struct Location {
  std::filesystem::path file;
  int line = 0;

  [[nodiscard]] std::string text() const;
};

struct DefinitionError : std::runtime_error {
  DefinitionError(const Location& location, std::string_view message);
};

class Sources {
 public:
  // `schema` is the folder of assay's own definitions, if the files may extend them.
  Sources(const std::vector<std::filesystem::path>& files, std::filesystem::path project,
          std::filesystem::path schema);

  [[nodiscard]] bool is_ours(const std::filesystem::path& file) const;

  // A file as reports name it: from the project's folder, if it is inside.
  [[nodiscard]] std::string shown(const std::filesystem::path& file) const;

  // Completes "file.td:12". Among files of one name, the one with a definition on that line wins,
  // and then an extension's, which is where a mistake will be.
  [[nodiscard]] Location resolve(std::string_view short_location) const;
  // Where a piece of code starts, preferring a place close to `near`; else `near` itself.
  [[nodiscard]] Location find(std::string_view code, const Location& near) const;

 private:
  struct File {
    std::filesystem::path path;
    std::string text;
  };
  std::vector<File> files_;
  std::filesystem::path project_;
  std::filesystem::path schema_;
};

std::string read_text(const std::filesystem::path& path);

}  // namespace assay::gen
