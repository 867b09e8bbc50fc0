// Many bundles through one run of GNU as or objdump. Each throws InputError unless the tool answers
// for all of them.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "golden_model/isa/ia64/bundle.hpp"

namespace assay::ia64 {

struct Assembly {
  Word bundle = 0;
  std::string refusal;
};

// Each line is one bundle, which ends with a stop.
std::vector<Assembly> assemble_bundles(std::span<const std::string> lines);

// A broken dependence rule. Lines count from 0.
struct Violation {
  std::size_t line;
  std::size_t earlier_line;
  std::string warning;
};
std::vector<Violation> find_violations(std::span<const std::string> lines);

// The text of each slot, or "" where objdump sees no instruction. L+X is in slot 1.
using Reading = std::array<std::string, kSlots>;
std::vector<Reading> read_bundles(std::span<const Word> bundles);

}  // namespace assay::ia64
