// What the parts of the report share. Each returns HTML, with every name in it escaped.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "verif/regress/result_files.hpp"
#include "verif/regress/results.hpp"

namespace assay::report {

// The text of report.css.
std::string_view style_sheet();

// The last cycles of a bug's repro, which must have some.
std::string waveform(const Isa& isa, const std::deque<PortCycle>& cycles, const Failure& failure);
std::string coverage_plot(const CoreResult& core);
std::string coverage_map(const CoreResult& core);

// 1,234,567
inline std::string grouped(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

inline std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

// The syntax and the body, as the definition gives them.
inline std::string meaning(const Instruction& instruction) {
  std::string operands(instruction.syntax_source);
  std::erase_if(operands, [](char c) { return c == '{' || c == '}'; });
  return fmt::format("<pre class=\"meaning\"><b>{} {}</b>\n{}</pre>",
                     escape_markup(instruction.mnemonic), escape_markup(operands),
                     escape_markup(instruction.meaning));
}

// The share of the reachable bins that were hit, as a bar and a number.
inline std::string meter(const BinCounts& bins) {
  if (bins.reachable() == 0) return "none reachable";
  return fmt::format(R"(<span class="meter"><i style="width:{0}"></i></span>{0})", bins.percent());
}

}  // namespace assay::report
