// Runs the real commands, as a user's shell would.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "golden_model/host/files.hpp"

namespace assay::test {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::EndsWith;
using Words = std::vector<std::string>;

inline const Path kBuild = ASSAY_BINARY_DIR;
inline const Path kSource = ASSAY_SOURCE_DIR;
inline const std::string kAssay = kBuild / "bin/assay";
inline const std::string kPlanted = kBuild / "bin/assay-planted";

inline ToolResult assay(Words words, std::string_view input = {}) {
  words.insert(words.begin(), kAssay);
  return run_tool(words, input);
}

inline std::string example(const std::string& name) {
  return kBuild / "examples/mips32" / (name + ".elf");
}

// Checks the status, and that the error has this in it.
inline void check_error(const ToolResult& result, int status, const std::string& cause) {
  CHECK(result.status == status);
  CHECK_THAT(result.err, ContainsSubstring(cause));
}

class Folder : public TemporaryFolder {
 public:
  std::string add(const std::string& name, std::string_view content) const {
    write_file(*this / name, content);
    return *this / name;
  }
};

}  // namespace assay::test
