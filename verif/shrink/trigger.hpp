// Finds the corner of a definition at which a core goes wrong, by trying other operands on it.
#pragma once

#include <string>

#include "verif/cases/case.hpp"
#include "verif/lockstep/lockstep.hpp"

namespace assay {

// `failing` is a case of this one instruction. Returns the name of a bin of its body that every
// failing trial hits and no passing one does, or nothing.
std::string find_trigger(Lockstep& lockstep, const Instruction& instruction, const Case& failing);

}  // namespace assay
