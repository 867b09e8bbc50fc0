#include "verif/coverage/selection.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "golden_model/model/text.hpp"

namespace assay {

std::vector<const Instruction*> select_instructions(const Isa& isa,
                                                    std::span<const std::string> patterns) {
  constexpr std::string_view kUnit = "unit:";
  std::vector<const Instruction*> selected;
  for (const Instruction& instruction : isa.instructions) {
    const auto matches = [&](const std::string& pattern) {
      const bool is_unit = equal_ignoring_case(pattern.substr(0, kUnit.size()), kUnit);
      const std::string subject =
          is_unit ? fmt::format("{}{}", kUnit, instruction.unit) : std::string(instruction.name);
      return fnmatch(pattern.c_str(), subject.c_str(), FNM_CASEFOLD) == 0;
    };
    if (patterns.empty() || std::ranges::any_of(patterns, matches))
      selected.push_back(&instruction);
  }
  return selected;
}

void require_matches(const std::vector<const Isa*>& isas, std::span<const std::string> patterns) {
  for (const std::string& pattern : patterns) {
    const auto has_none = [&](const Isa* isa) {
      return select_instructions(*isa, {&pattern, 1}).empty();
    };
    if (std::ranges::all_of(isas, has_none)) {
      throw InputError(
          fmt::format("no instruction matches {}; `assay list` shows them", in_quotes(pattern)));
    }
  }
}

}  // namespace assay
