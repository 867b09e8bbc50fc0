// The Spec of an instruction as logic.
#pragma once

#include <vector>

#include "golden_model/semantics/spec.hpp"
#include "verif/formal/host.hpp"

namespace assay::formal {

class Meaning {
 public:
  struct Inputs {
    Bits word, pc, next_pc;
  };
  struct RegisterWord {
    Bits value, unspecified;
  };
  struct Jump {
    Bit taken;
    Bits target;
  };

  Meaning(const Spec& spec, AnyState& state, Inputs inputs);

  // Defines every register and byte that it reads, as must be done before the core runs.
  void make_reads();

  // These take a fault into account.
  Bits trap();
  Bit faults();
  Jump jump(Flow flow);
  RegisterWord after(const Bits& slot, const Bits& old_word);
  StoredByte stored_at(const Bits& address);

  Bit holds(NodeId id) { return words_.any(term(id)); }
  // Whether it divides. A quotient or a remainder leaves its register unspecified.
  [[nodiscard]] bool divides() const { return divides_; }

 private:
  // Signed, and as narrow as its range allows.
  const Bits& term(NodeId id);
  Bits term(NodeId id, int bits) { return sign_extended(term(id), bits); }
  Bits translate(const Node& node);
  Bits read(const Node& node);
  Bits load(const Node& node);
  Bits multiply(const Node& node);
  Bit happens(NodeId when) { return words_.both(invert(faults()), holds(when)); }

  const Spec& spec_;
  AnyState& state_;
  Words& words_;
  Inputs inputs_;
  std::vector<Bits> terms_;
  std::vector<bool> needs_division_;
  bool divides_ = false;
};

}  // namespace assay::formal
