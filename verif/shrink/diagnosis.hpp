// What can be said of a failure once it is shrunk.
#pragma once

#include <string>
#include <vector>

#include "verif/shrink/shrink.hpp"

namespace assay {

struct Diagnosis {
  // One line that is the same for the failures of one bug, as nearly as we can tell.
  std::string cause;
  std::string trigger;  // The bin that tells failing operands from passing ones, if one does.
  std::vector<std::string> listing;  // The repro as the model runs it, a line to an instruction.
  std::string suspect;               // The name of the instruction to look at, if there is one.
};

Diagnosis diagnose(Lockstep& lockstep, const Repro& repro);

// The cause of a failure that could not be shrunk.
std::string rough_cause(const Failure& failure);

}  // namespace assay
