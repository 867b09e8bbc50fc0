// Colour, a progress bar and tables, where the output is a terminal that wants them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace assay::cli {

enum class Colour : std::uint8_t { kRed = 31, kGreen = 32, kYellow = 33 };

// For standard output.
std::string coloured(Colour colour, std::string_view text);

// For a user's text, which must not start a line of its own or steer the terminal.
std::string printable(std::string text);

// 1,234,567
std::string with_commas(std::uint64_t number);

// The first and last columns are aligned to the left, and the others to the right.
std::string table(const std::vector<std::vector<std::string>>& rows);

// On standard error.
void show_progress(std::string_view title, double fraction, std::string_view status);
void clear_progress();

}  // namespace assay::cli
