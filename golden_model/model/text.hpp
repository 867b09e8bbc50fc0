// Hex numbers and bytes as files and reports spell them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "golden_model/model/basics.hpp"

namespace assay {

using Bytes = std::vector<std::uint8_t>;

bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string lower_case(std::string_view text);
// A user's text for a message: escaped, and cut if it is long.
std::string in_quotes(std::string_view text);

// The parsers take either case and a leading 0x, and throw InputError.
// A number of up to `bits` bits, as 32-bit words from the least significant.
std::vector<std::uint32_t> parse_hex_words(std::string_view text, int bits);
std::uint64_t parse_hex(std::string_view text, int bits);
// Bytes in memory order, perhaps with spaces between them.
Bytes parse_hex_bytes(std::string_view text);

// With as many digits as `bits` needs, and no 0x.
std::string hex_words(std::span<const std::uint32_t> words, int bits);
std::string hex_bytes(std::span<const std::uint8_t> bytes);

Bytes to_bytes(Word word, int count);
// Of the first 16 bytes at most.
Word to_word(std::span<const std::uint8_t> bytes);

}  // namespace assay
