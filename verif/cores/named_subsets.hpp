// The subsets that assay_add_subset() declares. A bench or a board has no registered core to ask.
#pragma once

#include <vector>

#include "sim/core.hpp"

namespace assay {

struct Case;
class SingleCases;
class Subset;

// Each is a CoreType that cannot be instantiated. The source that CMake generates calls this.
bool register_subset(const CoreType& declaration);
std::vector<const Subset*> named_subsets(const Isa& isa);
// The subset of that name, or all of the ISA of that name. Throws InputError.
const Subset& find_subset(std::string_view name);

// The next case in turn that keeps to the subset, from one of its catalogs.
Case next_within(const Subset& subset, SingleCases& cases);

}  // namespace assay
