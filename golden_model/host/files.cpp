#include "golden_model/host/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "golden_model/model/basics.hpp"

namespace assay {
namespace {

constexpr std::size_t kLargestFile = std::size_t{1} << 30;

[[noreturn]] void fail(const Path& path, std::string_view action, int error) {
  throw InputError(fmt::format("{}: cannot {}: {}", path.string(), action, std::strerror(error)));
}

}  // namespace

std::string read_file(const Path& path) {
  std::error_code no_size;
  const auto stated_size = std::filesystem::file_size(path, no_size);
  bool too_large = !no_size && stated_size > kLargestFile;

  std::ifstream file(path, std::ios::binary);
  std::string content;
  std::array<char, 1 << 16> block{};
  while (file && !too_large) {
    file.read(block.data(), block.size());
    content.append(block.data(), file.gcount());
    too_large = content.size() > kLargestFile;
  }
  if (too_large) throw InputError(path.string() + ": the file is past the limit of 1 GiB");
  if (!file.eof()) fail(path, "read it", errno);
  return content;
}

void write_file(const Path& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  file << content;
  file.close();
  if (!file) fail(path, "write it", errno);
}

void make_folder(const Path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) fail(path, "make this folder", error.value());
}

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::temp_directory_path() / "assay-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail(name, "make this folder", errno);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

ToolResult run_tool(const std::vector<std::string>& command, std::string_view input) {
  const TemporaryFolder folder;
  const std::array streams{folder / "in", folder / "out", folder / "err"};
  write_file(streams[0], input);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd < std::ssize(streams); ++fd) {
    posix_spawn_file_actions_addopen(&actions, fd, streams[fd].c_str(),
                                     fd == 0 ? O_RDONLY : O_WRONLY | O_CREAT, 0600);
  }
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail(command[0], "run this tool", error);

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail(command[0], "wait for this tool", errno);
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams[1]),
          read_file(streams[2])};
}

std::string llvm_tool(std::string_view name) { return std::string(name) + ASSAY_LLVM_SUFFIX; }

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("+,-./:=@_").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

}  // namespace assay
