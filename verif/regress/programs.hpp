// The programs that assay_add_program() has built into this command.
#pragma once

#include <string_view>
#include <vector>

namespace assay {

struct BuiltInProgram {
  std::string_view name;
  std::string_view isa_name;
  std::string_view elf;
};

bool register_program(const BuiltInProgram& program);
// By name.
const std::vector<BuiltInProgram>& built_in_programs();

}  // namespace assay
