#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "verif/stimulus/case_builder.hpp"
#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/single_case.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {
namespace {

constexpr int kDraws = 200;
constexpr int kDrawsInPackets = 24;  // Where thousands of instructions share a few flags.
constexpr int kAttempts = 30;
constexpr int kMostFlagRegisters = 8;  // A larger group is a file of data, whatever its width.

struct StateBit {
  int slot;
  std::uint32_t mask;

  auto operator<=>(const StateBit&) const = default;
};

using Writers = std::vector<const InstructionFacts*>;

bool holds_flags(const Isa& isa, int slot) {
  const std::string_view group = isa.register_at(slot)->group;
  return isa.exists(slot) != ~0U &&
         std::ranges::count(isa.registers, group, &Register::group) <= kMostFlagRegisters;
}

// The bits of registers that are less than a word and are written a field at a time.
std::map<StateBit, Writers> field_bits(const Catalog& catalog, SingleCases& singles) {
  const int draws = catalog.composer().widest() > 1 ? kDrawsInPackets : kDraws;
  std::map<StateBit, Writers> bits;
  for (const Instruction* instruction : catalog.scope()) {
    const InstructionFacts& facts = catalog.facts(*instruction);
    if (facts.jumps || facts.accesses_memory) continue;
    std::map<int, std::uint32_t> written;  // By slot.
    for (int draw = 0; draw < draws; ++draw) {
      for (const WordWrite& write : singles.draw(*instruction).effects.writes) {
        if (write.mask != ~0U) written[write.slot] |= write.mask & catalog.isa().exists(write.slot);
      }
    }
    for (const auto& [slot, masks] : written) {
      if (masks == 0 || !holds_flags(catalog.isa(), slot)) continue;
      for (std::uint32_t mask = 1; mask != 0; mask <<= 1) {
        if ((masks & mask) != 0) bits[{slot, mask}].push_back(&facts);
      }
    }
  }
  return bits;
}

// Runs a word once, and then again from its own result with the one bit flipped.
std::optional<Case> try_to_change(const Isa& isa, StateBit bit, Word word, Random& random) {
  Start start = random_start(isa, random);
  CaseBuilder first(isa, start, OnTrap::kEnd, isa.word_bytes);
  if (!first.append(word)) return std::nullopt;
  const std::uint32_t result = first.machine().state()[bit.slot];
  start.registers[bit.slot] = result ^ bit.mask;
  CaseBuilder second(isa, std::move(start), OnTrap::kEnd, isa.word_bytes);
  if (!second.append(word) || second.machine().state()[bit.slot] != result) return std::nullopt;
  return second.finish(CaseBuilder::Keep::kEverything);
}

}  // namespace

Stimulus one_bit_changes_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits) {
  Random random(seed);
  Stimulus stimulus;
  SingleCases singles(catalog, random);
  const std::map<StateBit, Writers> bits = field_bits(catalog, singles);
  for (const auto& [bit, writers] : bits) {
    for (std::uint64_t count = 0; count < commits / bits.size(); ++count) {
      std::optional<Case> test;
      for (int attempt = 0; attempt < kAttempts && !test; ++attempt) {
        const Word word = random_commit(catalog, *random.one_of(writers)->instruction, random);
        test = try_to_change(catalog.isa(), bit, word, random);
      }
      if (test) stimulus.cases.push_back(std::move(*test));
    }
  }
  while (stimulus.cases.size() < commits) stimulus.cases.push_back(singles.next_in_turn());
  return stimulus;
}

}  // namespace assay
