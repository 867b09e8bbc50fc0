#include "verif/cases/json_lines.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <cstring>
#include <set>
#include <utility>

#include "golden_model/model/text.hpp"
#include "verif/cases/interrupt.hpp"

namespace assay {
namespace {

constexpr int kDeepestNesting = 64;

}  // namespace

JsonLines::JsonLines(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      file_(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"), gzclose) {
  if (!file_) throw InputError(fmt::format("{}: cannot read it: {}", name_, std::strerror(errno)));
}

int JsonLines::next_byte() {
  if (unread_.empty() && damage_.empty()) {
    const int size = gzread(file_.get(), buffer_.data(), buffer_.size());
    unread_ = {buffer_.data(), static_cast<std::size_t>(std::max(size, 0))};
    // zlib forgets an early end at the next read, but the lines before it still count.
    int error = Z_OK;
    const std::string_view message = gzerror(file_.get(), &error);
    if (error != Z_OK) damage_ = message.substr(message.rfind(": ") + 2);
  }
  if (unread_.empty()) return -1;
  const auto byte = static_cast<unsigned char>(unread_.front());
  unread_.remove_prefix(1);
  if (std::exchange(after_return_, byte == '\r') && byte == '\n') return next_byte();
  return byte == '\r' ? '\n' : byte;
}

bool JsonLines::read_line() {
  for (int c = 0; c != -1;) {
    line_.clear();
    ++line_number_;
    while ((c = next_byte()) != -1 && c != '\n') {
      if (c == 0) throw InputError("this is not UTF-8 text: it holds a NUL byte");
      if (line_.size() == kLongestLine) throw InputError("the line is past the limit of 16 MiB");
      line_ += static_cast<char>(c);
    }
    if (c == -1) {
      if (interrupted()) return false;
      if (!damage_.empty()) throw InputError("cannot read it: " + damage_);
    }
    // Files that were joined may have a byte order mark on any line.
    if (line_.starts_with("\xef\xbb\xbf")) line_.erase(0, 3);
    if (line_.find_first_not_of(" \t") != std::string::npos) return true;
  }
  return false;
}

Json JsonLines::parse_line() const {
  std::vector<std::set<std::string>> open_objects;
  const auto vet = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    using enum Json::parse_event_t;
    if (depth > kDeepestNesting) throw InputError("the JSON is nested more than 64 deep");
    if (event == object_start) open_objects.emplace_back();
    if (event == object_end) open_objects.pop_back();
    if (event == key && !open_objects.back().insert(lower_case(parsed.get<std::string>())).second) {
      throw InputError(
          fmt::format("the key {} stands twice", in_quotes(parsed.get<std::string>())));
    }
    return true;
  };
  try {
    Json value = Json::parse(line_, vet);
    if (!value.is_object()) throw InputError("each line must be one JSON object");
    return value;
  } catch (const Json::exception& error) {
    // The library counts lines within the text that it was given.
    const std::string_view cause = error.what();
    const std::size_t start = cause.find("column");
    throw InputError(
        fmt::format("broken JSON: {:.200}", cause.substr(start == cause.npos ? 0 : start)));
  }
}

const Json* find_member(const Json& object, std::string_view key) {
  for (const auto& item : object.items()) {
    if (equal_ignoring_case(item.key(), key) && !item.value().is_null()) return &item.value();
  }
  return nullptr;
}

const Json& member(const Json& object, std::string_view key) {
  if (const Json* found = find_member(object, key)) return *found;
  throw InputError(fmt::format("the key \"{}\" is missing", key));
}

const std::string& as_text(const Json& value, std::string_view key) {
  if (value.is_string()) return value.get_ref<const std::string&>();
  throw InputError(
      fmt::format("{} must be a string, not a JSON {}", in_quotes(key), value.type_name()));
}

const Json& as_object(const Json& value, std::string_view key) {
  if (value.is_object()) return value;
  throw InputError(
      fmt::format("{} must be an object, not a JSON {}", in_quotes(key), value.type_name()));
}

std::uint64_t as_count(const Json& value, std::string_view key, std::uint64_t largest) {
  if (value.is_number_unsigned() && value <= largest) return value;
  throw InputError(fmt::format("{} must be a whole number from 0 to {}", in_quotes(key), largest));
}

std::string to_line(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace assay
