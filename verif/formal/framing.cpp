#include "verif/formal/framing.hpp"

#include <set>

#include "golden_model/semantics/spec.hpp"

namespace assay::formal {

// A set for each length.
std::vector<WordSet> Framing::legal_words(const Instruction& instruction) const {
  std::set<int> lengths{instruction.bytes};
  for (const Operand& operand : instruction.operands) {
    for (const Choice& choice : operand.type->choices) {
      lengths.insert(instruction.bytes + choice.trailing_bytes);
    }
  }
  std::vector<WordSet> sets;
  sets.reserve(lengths.size());
  for (const int bytes : lengths) sets.push_back({&instruction, bytes});
  return sets;
}

std::vector<WordSet> Framing::illegal_words(const Isa& isa) const {
  return {{nullptr, isa.word_bytes}};
}

Word Framing::no_operation(const Isa& isa) const {
  for (const Instruction& instruction : isa.instructions) {
    const Spec spec = specify(isa, instruction);
    if (instruction.always_legal && spec.writes.empty() && spec.stores.empty() &&
        spec.jumps.empty() && spec.traps.empty()) {
      return instruction.match;
    }
  }
  throw InputError(std::string(isa.name) + " has no instruction that does nothing");
}

const Framing& plain_framing() {
  static const Framing framing;
  return framing;
}

}  // namespace assay::formal
