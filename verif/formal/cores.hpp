// The cores to prove. CMake writes the list from each family's proofs.cmake.
#pragma once

#include <string>
#include <vector>

#include "golden_model/host/files.hpp"

namespace assay::formal {

class Framing;

struct Core {
  std::string name;  // That of its ISA, or of the subset that it has.
  std::string isa;
  bool is_main;  // It is proved unless another is asked for.
  const Framing& (*framing)();
  std::string top;             // The module, or a configuration that swaps some of its parts.
  std::string assertions_top;  // The same for its assertions, which may do without more parts.
  std::vector<Path> sources;
  std::vector<Path> binds;  // They add assertions, assumptions and covers to the core.
  std::vector<Path> units;  // Each has a module of its own name that checks a part by itself.
};

struct Build {
  Path root;  // Of the checkout.
  Path folder;
  Path tools;
  std::vector<Core> cores;
};

Build this_build();

}  // namespace assay::formal
