// Reads a file of JSON objects, one to a line, which may be gzipped.
#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "golden_model/model/basics.hpp"

struct gzFile_s;  // NOLINT(readability-identifier-naming): the name is zlib's.

namespace assay {

using Json = nlohmann::ordered_json;

class JsonLines {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{16} << 20;

  // "-" is standard input. This and next() throw InputError, with the file and line.
  explicit JsonLines(const std::string& path);

  // Passes the next object to `parse`. Returns false at the end, or if Ctrl-C cut a read short.
  template <class Parse>
  bool next(Parse parse) {
    try {
      if (!read_line()) return false;
      parse(parse_line());
      return true;
    } catch (const InputError& error) {
      throw InputError(place() + ": " + error.what());
    }
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  // "file:line"
  [[nodiscard]] std::string place() const { return name_ + ":" + std::to_string(line_number_); }

 private:
  int next_byte();  // -1 at the end, and '\n' for any line end.
  bool read_line();
  [[nodiscard]] Json parse_line() const;

  std::string name_;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  std::uint64_t line_number_ = 0;
  std::vector<char> buffer_ = std::vector<char>(1 << 14);
  std::string_view unread_;
  bool after_return_ = false;
  std::string damage_;
  std::string line_;
};

// The accessors throw InputError, which names `key`.
// Null if the object has no such key, in either case, or its value is null.
const Json* find_member(const Json& object, std::string_view key);
const Json& member(const Json& object, std::string_view key);
const std::string& as_text(const Json& value, std::string_view key);
const Json& as_object(const Json& value, std::string_view key);
std::uint64_t as_count(const Json& value, std::string_view key, std::uint64_t largest);

// Runs `parse`, and puts `key` before the message of an InputError.
template <class Parse>
decltype(auto) within(std::string_view key, Parse parse) {
  try {
    return parse();
  } catch (const InputError& error) {
    throw InputError(std::string(key) + ": " + error.what());
  }
}

// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Json& value, int indent = -1);

}  // namespace assay
