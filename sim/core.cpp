#include "sim/core.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "golden_model/model/text.hpp"

namespace assay {
namespace {

std::vector<CoreType>& registry() {
  static std::vector<CoreType> cores;
  return cores;
}

}  // namespace

bool register_core(const CoreType& core) {
  registry().push_back(core);
  std::ranges::sort(registry(), {}, &CoreType::name);
  return true;
}

const std::vector<CoreType>& all_cores() { return registry(); }

const CoreType& find_core(const Isa* isa, std::string_view name) {
  std::vector<std::string_view> names;
  const CoreType* last = nullptr;
  for (const CoreType& core : registry()) {
    if (isa != nullptr && core.isa_name != isa->name) continue;
    if (equal_ignoring_case(core.name, name.empty() ? core.isa_name : name)) return core;
    names.push_back(core.name);
    last = &core;
  }
  if (name.empty() && names.size() == 1) return *last;
  const std::string kind = isa != nullptr ? fmt::format("{} core", isa->name) : "core";
  if (names.empty()) throw InputError(fmt::format("this build has no {}", kind));
  const std::string fault = name.empty() ? "choose a core with --core"
                                         : fmt::format("no {} is named {}", kind, in_quotes(name));
  throw InputError(fmt::format("{}; this build has {}", fault, fmt::join(names, ", ")));
}

}  // namespace assay
