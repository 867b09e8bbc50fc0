// What the fuzzers drive. Each takes any bytes, and must refuse them with our own error or finish.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace assay::fuzz {

inline constexpr std::uint64_t kMostCommits = 200;

void elf(std::string_view input);
void vectors(std::string_view input);
void trace(std::string_view input);
void board(std::string_view input);

}  // namespace assay::fuzz

// Runs the one that the variable ASSAY_FUZZ names.
// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
