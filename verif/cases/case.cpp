#include "verif/cases/case.hpp"

#include <fmt/format.h>

#include "golden_model/host/abi.hpp"
#include "golden_model/host/initial_stack.hpp"

namespace assay {

Case program_case(const std::string& name, Program program, std::vector<std::string> arguments) {
  const Isa& isa = *program.isa;
  Case result{.name = name,
              .isa = &isa,
              .start = {.pc = program.entry,
                        .registers = isa.default_state(),
                        .memory = std::move(program.segments),
                        .range = program.code},
              .on_trap = OnTrap::kServe,
              .image = program.image};
  if (program.may_fall_off_end) {
    result.end_of_code = (program.code.base + program.code.size) & isa.address_mask();
  }
  for (const auto& [slot, value] : program.settings) result.start.registers[slot] = value;
  if (isa.stack != nullptr) result.start.registers[isa.stack->base] = kBackingStore;
  if (isa.stack_pointer >= 0) {
    arguments.insert(arguments.begin(), name);
    Segment stack = initial_stack(program, arguments);
    result.start.registers[isa.register_numbered(isa.stack_pointer).slot] =
        stack.address - isa.abi->stack_scratch;
    // First, so that an image which lies there replaces it.
    result.start.memory.insert(result.start.memory.begin(), std::move(stack));
  } else if (!arguments.empty()) {
    throw InputError(fmt::format("{}: {} has no stack to pass arguments on", name, isa.name));
  }
  return result;
}

}  // namespace assay
