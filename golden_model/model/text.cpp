#include "golden_model/model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <charconv>

namespace assay {
namespace {

char lower(char c) { return static_cast<char>(std::tolower(static_cast<unsigned char>(c))); }

std::string_view without_prefix(std::string_view text) {
  return equal_ignoring_case(text.substr(0, 2), "0x") ? text.substr(2) : text;
}

bool all_hex(std::string_view digits) {
  return digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::uint32_t digits_value(std::string_view digits) {
  std::uint32_t value = 0;
  std::from_chars(digits.begin(), digits.end(), value, 16);
  return value;
}

}  // namespace

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  return fmt::format("{:?}{}", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

std::vector<std::uint32_t> parse_hex_words(std::string_view text, int bits) {
  std::string_view digits = text;
  while (digits.starts_with(' ')) digits.remove_prefix(1);
  while (digits.ends_with(' ')) digits.remove_suffix(1);
  digits = without_prefix(digits);
  if (digits.empty() || !all_hex(digits)) {
    throw InputError(fmt::format("{} is not a hex number", in_quotes(text)));
  }
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  const auto width = (4 * (std::ssize(digits) - 1)) +
                     static_cast<int>(std::bit_width(digits_value(digits.substr(0, 1))));
  if (width > bits) {
    throw InputError(
        fmt::format("{} is too wide: it needs {} bits, not {}", in_quotes(text), width, bits));
  }
  std::vector<std::uint32_t> words((bits + 31) / 32);
  for (std::uint32_t& word : words) {
    const std::size_t count = std::min<std::size_t>(8, digits.size());
    word = digits_value(digits.substr(digits.size() - count));
    digits.remove_suffix(count);
  }
  return words;
}

std::uint64_t parse_hex(std::string_view text, int bits) {
  auto words = parse_hex_words(text, bits);
  words.resize(2);
  return (std::uint64_t{words[1]} << 32) | words[0];
}

Bytes parse_hex_bytes(std::string_view text) {
  Bytes bytes;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t space = std::min(rest.find(' '), rest.size());
    const std::string_view group = rest.substr(0, space);
    const std::string_view digits = without_prefix(group);
    rest.remove_prefix(std::min(space + 1, rest.size()));
    if (!all_hex(digits) || digits.empty() != group.empty()) {
      throw InputError(fmt::format("{} is not hex bytes", in_quotes(text)));
    }
    if (digits.size() % 2 != 0) {
      throw InputError(fmt::format("{} has an odd number of hex digits", in_quotes(text)));
    }
    for (std::size_t i = 0; i < digits.size(); i += 2) {
      bytes.push_back(static_cast<std::uint8_t>(digits_value(digits.substr(i, 2))));
    }
  }
  return bytes;
}

std::string hex_words(std::span<const std::uint32_t> words, int bits) {
  const std::string all = fmt::format("{:08x}", fmt::join(words.rbegin(), words.rend(), ""));
  return all.substr(all.size() - ((bits + 3) / 4));
}

std::string hex_bytes(std::span<const std::uint8_t> bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

Bytes to_bytes(Word word, int count) {
  Bytes bytes(count);
  for (int i = 0; i < count; ++i) bytes[i] = static_cast<std::uint8_t>(word >> (8 * i));
  return bytes;
}

Word to_word(std::span<const std::uint8_t> bytes) {
  Word word = 0;
  for (std::size_t i = 0; i < std::min(bytes.size(), sizeof(Word)); ++i) {
    word |= Word{bytes[i]} << (8 * i);
  }
  return word;
}

}  // namespace assay
