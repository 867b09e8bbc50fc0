// Stands in for libFuzzer, and runs a target once on each file.
#include <fmt/format.h>

#include "golden_model/host/files.hpp"
#include "verif/fuzz/targets.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): as under libFuzzer, an exception is a crash.
int main(int argc, char** argv) {
  for (const char* const path : std::span(argv + 1, argv + argc)) {
    fmt::print(stderr, "{}\n", path);
    const std::string input = assay::read_file(path);
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
  }
  return argc > 1 ? 0 : 2;
}
