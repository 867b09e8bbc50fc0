// Whole files, temporary folders and outside tools. Everything here throws InputError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

using Path = std::filesystem::path;

// Refuses a file of more than 1 GiB.
std::string read_file(const Path& path);
void write_file(const Path& path, std::string_view content);
void make_folder(const Path& path);

class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  Path operator/(const Path& name) const { return path_ / name; }

 private:
  Path path_;
};

struct ToolResult {
  int status;  // As a shell gives it: 128 plus the number of a fatal signal.
  std::string out;
  std::string err;
};

// Runs a program from PATH, without a shell.
ToolResult run_tool(const std::vector<std::string>& command, std::string_view input = {});

// The installed name of an LLVM tool, such as llvm-mc-19.
std::string llvm_tool(std::string_view name);

// A word that a POSIX shell reads back as exactly `text`.
std::string shell_word(std::string_view text);

}  // namespace assay
