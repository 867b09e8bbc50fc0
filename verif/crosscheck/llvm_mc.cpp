#include "verif/crosscheck/llvm_mc.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "golden_model/host/files.hpp"

namespace assay {
namespace {

constexpr std::string_view kPlace = "<stdin>:";
constexpr std::string_view kLabel = "line_";
constexpr std::string_view kEncoding = "encoding: [";

// Without the blanks around them.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (!line.empty()) lines.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
  }
  return lines;
}

// A packet stands between braces, with a line for each instruction. Its text has one line.
std::vector<std::string> texts_in(std::string_view listing) {
  std::vector<std::string> texts;
  bool in_packet = false;
  for (const std::string_view line : lines_of(listing)) {
    if (line.starts_with('.')) continue;
    if (in_packet) {
      in_packet = !line.starts_with('}');
      texts.back() += fmt::format("{} {}", in_packet && texts.back() != "{" ? ";" : "", line);
    } else {
      in_packet = line == "{";
      texts.emplace_back(line);
    }
  }
  return texts;
}

std::size_t number_at(std::string_view text) {
  std::size_t number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

// By line of the input, from 1.
std::map<std::size_t, std::string_view> messages(std::string_view log, std::string_view kind) {
  std::map<std::size_t, std::string_view> found;
  for (const std::string_view line : lines_of(log)) {
    const std::size_t at = line.find(kind);
    if (!line.starts_with(kPlace) || at == std::string_view::npos) continue;
    found.emplace(number_at(line.substr(kPlace.size())), line.substr(at + kind.size()));
  }
  return found;
}

[[noreturn]] void fail(const ToolResult& result, std::string_view what) {
  constexpr std::size_t kShown = 1000;
  const std::string_view log = result.err;
  throw InputError(fmt::format("{} {}, and ended with status {}:\n{}", llvm_tool("llvm-mc"), what,
                               result.status,
                               log.substr(log.size() - std::min(log.size(), kShown))));
}

ToolResult run_llvm_mc(std::string_view mode, std::span<const std::string_view> arguments,
                       std::string_view input) {
  std::vector<std::string> command{llvm_tool("llvm-mc"), std::string(mode)};
  command.insert(command.end(), arguments.begin(), arguments.end());
  ToolResult result = run_tool(command, input);
  // It ends with 1 if it refuses a line.
  if (result.status > 1) fail(result, "crashed");
  return result;
}

// From "0x01,0x02]". A byte that waits for a linker is a letter, and makes this false.
bool append_bytes(std::string_view list, Bytes& bytes) {
  constexpr std::size_t kItem = std::string_view("0x01,").size();
  for (; list.size() >= kItem && list.starts_with("0x"); list.remove_prefix(kItem)) {
    bytes.push_back(static_cast<std::uint8_t>(parse_hex(list.substr(0, kItem - 1), 8)));
  }
  return list.empty();
}

}  // namespace

std::vector<Assembled> assemble_lines(std::span<const std::string_view> arguments,
                                      std::string_view preamble,
                                      std::span<const std::string> lines) {
  // A line may become several instructions or none, so labels tell the answers apart.
  std::string input(preamble);
  const std::size_t first_line = std::ranges::count(preamble, '\n') + 1;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    input += fmt::format("{}{}: {}\n", kLabel, i, lines[i]);
  }
  const ToolResult result = run_llvm_mc("--show-encoding", arguments, input);

  std::vector<Assembled> answers;
  for (const std::string_view line : lines_of(result.out)) {
    if (line.starts_with(kLabel)) answers.emplace_back();
    const std::size_t at = line.find(kEncoding);
    if (at == std::string_view::npos || answers.empty()) continue;
    if (!append_bytes(line.substr(at + kEncoding.size()), answers.back().bytes)) {
      answers.back().refusal = "it took an operand for a symbol";
    }
  }
  if (answers.size() != lines.size()) fail(result, "did not answer for every line");
  for (const auto& [line, message] : messages(result.err, "error: ")) {
    if (line - first_line >= answers.size()) fail(result, "refused the preamble");
    answers[line - first_line].refusal = message;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!answers[i].refusal.empty()) {
      answers[i].bytes.clear();
    } else if (answers[i].bytes.empty() && !lines[i].empty()) {
      fail(result, fmt::format("gave neither bytes nor an error for {}", in_quotes(lines[i])));
    }
  }
  return answers;
}

std::vector<std::string> disassemble_words(std::span<const std::string_view> arguments,
                                           std::span<const Bytes> words) {
  // Brackets keep an instruction from running into the next word.
  std::string input;
  for (const Bytes& word : words) input += fmt::format("[{:#04x}]\n", fmt::join(word, " "));
  const ToolResult result = run_llvm_mc("--disassemble", arguments, input);

  const auto refused = messages(result.err, "warning: invalid instruction encoding");
  const std::vector<std::string> answers = texts_in(result.out);
  if (answers.size() + refused.size() != words.size()) {
    fail(result, "did not answer for every word");
  }
  std::vector<std::string> texts(words.size());
  for (std::size_t i = 0, next = 0; i < words.size(); ++i) {
    if (refused.contains(i + 1)) continue;
    texts[i] = answers.at(next++);
    std::ranges::replace(texts[i], '\t', ' ');
  }
  return texts;
}

}  // namespace assay
