// The claim that a core does what the definitions say, for a set of words in every state.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "verif/cores/subset.hpp"
#include "verif/formal/framing.hpp"
#include "verif/formal/meaning.hpp"

namespace assay::formal {

// A value for each one-bit register that an instruction reads, by slot. Such a bit is a mode, which
// steers the core, and one proof for each value is far cheaper than one for both.
using Mode = std::map<int, bool>;

std::vector<Mode> modes(const Isa& isa, const Spec& spec);

struct Subject {
  // Throws InputError if no instruction does nothing.
  Subject(Netlist netlist, const Subset& what_it_has, const Framing& its_framing);

  Netlist core;
  const Subset& subset;
  const Isa& isa;
  const Framing& framing;
  Preparation prepared;
  Word no_operation;  // It fills the memory around the instruction.
};

class Claim {
 public:
  Claim(const Subject& subject, const WordSet& set, const Mode& mode, bool cut_products);

  [[nodiscard]] const Logic& logic() const { return words_; }
  [[nodiscard]] Bit assumed() const { return assumed_; }
  // High where the assumptions hold and the core is wrong.
  [[nodiscard]] Bit broken() const { return broken_; }
  [[nodiscard]] bool divides() const { return divides_; }
  [[nodiscard]] bool has_cut() const { return state_.products.has_cut(); }

  [[nodiscard]] const AnyState& state() const { return state_; }
  [[nodiscard]] const Bits& word() const { return word_; }
  [[nodiscard]] const Bits& code() const { return code_; }  // The word as it stands in memory.
  [[nodiscard]] const Bits& pc() const { return pc_; }
  // What the core gets wrong in a counterexample.
  [[nodiscard]] std::string fault(const Assignment& example) const;

 private:
  struct Check {
    const char* subject;
    Bit fails;
    bool names_register = false;
  };

  void choose_word(const Subset& subset, const WordSet& set);
  Bit has_length(const Instruction& instruction, int bytes);
  void fix_state(const Subject& subject, const Mode& mode);
  void watch_any_register(const Subject& subject);
  void check_step(const Subject& subject, Meaning& meaning, const Code& code, const Bits& next_pc);
  Bits of_watched(const std::function<Wide(int slot)>& property, int bits);

  Words words_;
  AnyState state_;
  Bits word_, code_, pc_;
  Bits slot_;  // The one that is watched.
  Bits exists_;
  Bit is_register_ = kLow;
  Bit is_reported_ = kLow;
  Watched watched_;
  std::vector<Check> checks_;
  Bit assumed_ = kHigh;
  Bit broken_ = kLow;
  bool divides_ = false;
};

}  // namespace assay::formal
