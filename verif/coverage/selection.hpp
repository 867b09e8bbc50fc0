// Chooses instructions by patterns: a name, a shell pattern such as mul*, or unit:NAME.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "golden_model/model/isa.hpp"

namespace assay {

// In the ISA's order; all of them if there is no pattern.
std::vector<const Instruction*> select_instructions(const Isa& isa,
                                                    std::span<const std::string> patterns);

// Throws InputError unless each pattern matches an instruction of one of the ISAs.
void require_matches(const std::vector<const Isa*>& isas, std::span<const std::string> patterns);

}  // namespace assay
