// How the words of an instruction set stand in memory, for the proofs of instructions.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "golden_model/model/isa.hpp"
#include "verif/formal/words.hpp"

namespace assay::formal {

// Words that one proof takes together: legal ones of an instruction, or else illegal ones.
struct WordSet {
  const Instruction* instruction;
  int bytes;  // Of the commit.

  // The rest is for a family with packets. The set holds only words that have these bits.
  Word mask = 0;
  Word match = 0;
  Word steering = 0;  // Bits above the first word that name a register, and so are no mere data.
  // The bytes of a packet in which the word is all that has an effect. Without it, the word itself.
  std::function<Bits(Words& words, const Bits& word)> packet = nullptr;
  // For illegal words: the instructions that may stand where the word does. Without it, all may.
  std::function<bool(const Instruction& instruction)> admits = nullptr;

  // For a family with bundles, where `packet` gives the bundle.
  int slot = 0;
  int advance = 0;  // From the pc to its successor, if that is not `bytes`.
  Word data = 0;    // Bits of the word that are mere data.
};

// The values of some register words, by slot.
using FixedWords = std::map<int, std::uint32_t>;

// As it is here, each instruction is a commit. A family with packets derives from it.
class Framing {
 public:
  Framing() = default;
  Framing(const Framing&) = delete;
  Framing& operator=(const Framing&) = delete;
  virtual ~Framing() = default;

  // None if it is out of scope.
  [[nodiscard]] virtual std::vector<WordSet> legal_words(const Instruction& instruction) const;
  [[nodiscard]] virtual const char* why_out_of_scope(const Instruction& /*instruction*/) const {
    return "it has no meaning by itself";
  }
  // Each stands for its words that the core's subset of the definitions does not have.
  [[nodiscard]] virtual std::vector<WordSet> illegal_words(const Isa& isa) const;
  // A commit that does nothing, to fill memory. Throws InputError if there is none.
  [[nodiscard]] virtual Word no_operation(const Isa& isa) const;
  // State that every proof starts from, because it says where other registers are.
  [[nodiscard]] virtual FixedWords fixed_words(const Isa& /*isa*/) const { return {}; }
  // Why no solver should be asked about it, or null.
  [[nodiscard]] virtual const char* out_of_scope(const Instruction& /*instruction*/) const {
    return nullptr;
  }
};

const Framing& plain_framing();

}  // namespace assay::formal
