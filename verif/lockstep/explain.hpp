// Puts differences and commits into words.
#pragma once

#include <string>
#include <vector>

#include "golden_model/model/machine.hpp"
#include "golden_model/model/retirement.hpp"
#include "verif/lockstep/failure.hpp"

namespace assay {

std::string address_text(const Isa& isa, Address address);
// A register's name, and the bits of this word if it has several.
std::string slot_name(const Isa& isa, int slot);
std::string subject_of(const Isa& isa, const Difference& difference);

// The two sides are "rtl" and "model", unless others are named.
struct SideNames {
  std::string_view rtl = "rtl";
  std::string_view model = "model";
};
std::string describe_differences(const Isa& isa, const std::vector<Difference>& differences,
                                 SideNames sides = {});

// One line: address, disassembly and effects.
std::string describe_retirement(const Isa& isa, const Retirement& retirement);

// For the step that `machine` is about to take: the lanes and fields that differ, the operands, the
// way that the definition went, and where it is.
Failure explain_mismatch(Machine& machine, std::uint64_t agreed,
                         const std::vector<Difference>& differences);

}  // namespace assay
