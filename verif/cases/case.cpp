#include "verif/cases/case.hpp"

namespace assay {
namespace {

// Below the middle of a 32-bit space, where Linux puts it. The zeros above it read as an argument
// count of 0 and an empty environment.
constexpr std::uint32_t kStackTop = 0x7fff'0000;

}  // namespace

Case program_case(const std::string& name, Program program) {
  const Isa& isa = *program.isa;
  Case result{.name = name,
              .isa = &isa,
              .start = {.pc = program.entry,
                        .registers = isa.default_state(),
                        .memory = std::move(program.segments),
                        .range = program.code},
              .on_trap = OnTrap::kServe};
  if (program.may_fall_off_end) {
    result.end_of_code = (program.code.base + program.code.size) & isa.address_mask();
  }
  if (isa.stack_pointer >= 0) {
    result.start.registers[isa.register_numbered(isa.stack_pointer).slot] = kStackTop;
  }
  return result;
}

}  // namespace assay
