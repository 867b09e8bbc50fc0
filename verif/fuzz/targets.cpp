#include "verif/fuzz/targets.hpp"

#include <cstdlib>
#include <map>

#include "golden_model/model/basics.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace fuzz = assay::fuzz;
  static const std::map<std::string_view, void (*)(std::string_view)> targets{
      {"elf", fuzz::elf},
      {"vectors", fuzz::vectors},
      {"trace", fuzz::trace},
      {"board", fuzz::board}};
  const char* const name = std::getenv("ASSAY_FUZZ");
  const auto target = targets.find(name != nullptr ? name : "");
  if (target == targets.end()) {
    throw std::invalid_argument("set ASSAY_FUZZ to elf, vectors, trace or board");
  }
  try {
    target->second({reinterpret_cast<const char*>(data), size});
  } catch (const assay::InputError&) {  // NOLINT(bugprone-empty-catch): a refusal is right.
  }
  return 0;
}
