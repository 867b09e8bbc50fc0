#include "verif/ia64/judge_binutils.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cstring>
#include <sstream>

#include "golden_model/host/files.hpp"

namespace assay::ia64 {
namespace {

constexpr std::string_view kAs = "ia64-linux-gnu-as";
constexpr std::string_view kObjcopy = "ia64-linux-gnu-objcopy";
constexpr std::string_view kObjdump = "ia64-linux-gnu-objdump";
constexpr std::string_view kPadding = "{ .mii; nop.m 0; nop.i 0; nop.i 0;; }";

[[noreturn]] void fail(std::string_view tool, const ToolResult& result, std::string_view what) {
  constexpr std::size_t kShown = 1000;
  throw InputError(fmt::format("{} {}, and ended with status {}:\n{}", tool, what, result.status,
                               result.err.substr(0, kShown)));
}

ToolResult run_as(std::span<const std::string> lines, const Path& object, const char* mode) {
  ToolResult result = run_tool({std::string(kAs), mode, "-o", object},
                               fmt::format(".explicit; {}\n", fmt::join(lines, "\n")));
  if (result.status > 1) fail(kAs, result, "crashed");
  return result;
}

// The messages that hold `mark`, in order, each with its line from 0.
std::vector<std::pair<std::size_t, std::string>> messages(const std::string& log,
                                                          std::string_view mark) {
  constexpr std::string_view kPlace = "{standard input}:";
  std::vector<std::pair<std::size_t, std::string>> found;
  std::istringstream stream(log);
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with(kPlace) || line.find(mark) == std::string::npos) continue;
    std::size_t number = 0;
    const char* end = std::from_chars(&line[kPlace.size()], &line.back(), number).ptr;
    if (number != 0) found.emplace_back(number - 1, end + 2);
  }
  return found;
}

}  // namespace

std::vector<Assembly> assemble_bundles(std::span<const std::string> lines) {
  const TemporaryFolder folder;
  const Path object = folder / "bundles.o";
  std::vector<Assembly> answers(lines.size());
  // One refusal leaves no output at all, so padding takes the place of each.
  std::vector<std::string> accepted(lines.begin(), lines.end());
  for (ToolResult result; (result = run_as(accepted, object, "-xnone")).status != 0;) {
    const auto refusals = messages(result.err, "Error: ");
    if (refusals.empty()) fail(kAs, result, "named no line");
    const std::vector<std::string> tried = accepted;
    for (const auto& [line, message] : refusals) {
      if (line >= lines.size() || tried[line] == kPadding) fail(kAs, result, "lost its place");
      answers[line].refusal = message;
      accepted[line] = kPadding;
    }
  }
  const ToolResult copy = run_tool({std::string(kObjcopy), "-Obinary", "-j.text", object});
  const std::string bytes = read_file(object);
  if (copy.status != 0 || bytes.size() != kBundleBytes * lines.size()) {
    fail(kObjcopy, copy, "did not find one bundle for each line");
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::memcpy(&answers[i].bundle, &bytes[kBundleBytes * i], kBundleBytes);
  }
  return answers;
}

std::vector<Violation> find_violations(std::span<const std::string> lines) {
  const TemporaryFolder folder;
  std::vector<Violation> found;
  const ToolResult result = run_as(lines, folder / "groups.o", "-xexplicit");
  for (const auto& [line, message] : messages(result.err, "Warning: ")) {
    if (message.find("violate") != std::string::npos) found.push_back({line, line, message});
    if (!found.empty() && message.ends_with("conflicting usage")) found.back().earlier_line = line;
  }
  return found;
}

std::vector<Reading> read_bundles(std::span<const Word> bundles) {
  const TemporaryFolder folder;
  const Path image = folder / "bundles.bin";
  write_file(image, {reinterpret_cast<const char*>(bundles.data()), bundles.size_bytes()});
  const ToolResult result = run_tool(
      {std::string(kObjdump), "-Dz", "-bbinary", "-mia64-elf64", "--no-show-raw-insn", image});

  // A line is "  16:\t[MII] (p03) text". It puts the slots 6 bytes apart.
  constexpr std::size_t kTemplateColumns = std::string_view(":\t[MII] ").size();
  constexpr int kBytesOfSlot = 6;
  std::vector<Reading> readings(bundles.size());
  std::size_t answered = 0;
  std::istringstream stream(result.out);
  for (std::string line; std::getline(stream, line);) {
    const std::size_t colon = line.find(":\t");
    if (colon == std::string::npos || line.size() <= colon + kTemplateColumns) continue;
    const std::size_t address = std::stoull(line, nullptr, 16);
    const std::size_t slot = address % kBundleBytes / kBytesOfSlot;
    if (slot == 0) ++answered;
    const std::string text = line.substr(line.find_first_not_of(' ', colon + kTemplateColumns));
    if (!text.starts_with("data8")) readings.at(address / kBundleBytes)[slot] = text;
  }
  if (answered != bundles.size()) fail(kObjdump, result, "did not answer for every bundle");
  return readings;
}

}  // namespace assay::ia64
