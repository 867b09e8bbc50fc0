// Many lines or words through one run of llvm-mc. Both throw InputError unless it answers for each.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "golden_model/model/text.hpp"

namespace assay {

struct Assembled {
  Bytes bytes;  // Empty if the line was refused.
  std::string refusal;
};

// An empty line gives no bytes.
std::vector<Assembled> assemble_lines(std::span<const std::string_view> arguments,
                                      std::string_view preamble,
                                      std::span<const std::string> lines);

// Each word is at most one instruction or packet. Its text is empty if it is refused.
std::vector<std::string> disassemble_words(std::span<const std::string_view> arguments,
                                           std::span<const Bytes> words);

}  // namespace assay
