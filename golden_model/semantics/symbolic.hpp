// Bodies on symbolic values: running one builds its Spec.
#pragma once

#include <type_traits>
#include <utility>

#include "golden_model/model/effects.hpp"
#include "golden_model/semantics/float_bins.hpp"
#include "golden_model/semantics/float_call.hpp"
#include "golden_model/semantics/operations.hpp"
#include "golden_model/semantics/probe.hpp"

namespace assay::symbolic {

// A constant, which needs no graph and so may be a global, or a node of the Spec being built.
class Int {
 public:
  template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number> || std::is_same_v<Number, Wide>
  constexpr Int(Number number) : constant_(static_cast<Wide>(number)) {}
  constexpr Int(const Int&) = default;
  // Inside a guard, takes the new value only where the guard holds.
  Int& operator=(const Int& other);

  static Int of_node(int node);
  [[nodiscard]] int node() const;

  [[nodiscard]] constexpr bool is_constant() const { return node_ < 0; }
  [[nodiscard]] constexpr Wide constant() const { return constant_; }

 private:
  Wide constant_;
  int node_ = -1;
};

Int apply_to_nodes(Op op, Int a, Int b, Int c);

template <Op Which>
constexpr Int apply(Int a, Int b, Int c = 0) {
  if (a.is_constant() && b.is_constant() && c.is_constant()) {
    return compute<Which>(a.constant(), b.constant(), c.constant());
  }
  return apply_to_nodes(Which, a, b, c);
}

// Where a view lies.
using Place = Int;
constexpr Place place_if(Int valid, Int place) { return apply<Op::kPick>(valid, place, 0); }

class Guard {
 public:
  explicit Guard(Int condition);
  ~Guard();
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;
  explicit operator bool() const { return true; }

 private:
  int outer_;
};

inline constexpr bool kHasBins = true;

void probe(ProbeKind kind, std::string_view label, Int outcome, Site site);
// Returns the lane that it leaves.
int enter_lane(int lane);
[[noreturn]] void misuse(const char* problem);
Int instruction_word(Word word);
Int pc();
Int next_pc();
Int read_bits(Int slot, Int lsb, int bits);
void write_word(Int slot, Int mask, Int value, Int unspecified);
Int load(Int address, int bytes);
inline Int load_after_stores(Int address, int bytes) { return load(address, bytes); }
Int newest_bits(Int slot, Int lsb, int bits);
inline void forward_word(Int /*slot*/, Int /*value*/) {}
inline Int has_jumped() { return 0; }
void store(Int address, int bytes, Int value);
void record_renaming(Renaming::Kind kind, Int count, Int slot, Int by);
void set_flow(Flow flow, Int target);
void trap(Trap cause);
void trap_with_status(Trap cause, Int slot, Int mask, Int value);
Int float_call(const fp::Operation& operation, Int mode, Int a, Int b, Int c);
// Only the probed build tells stimulus where floats come from.
inline void note_float_use(const fp::Operation& /*operation*/) {}
inline void note_float_operand(int /*index*/, Int /*bits*/, Int /*slot*/, Int /*lsb*/,
                               Int /*second_slot*/) {}
void forbid(Int condition, const char* reason);

#include "golden_model/semantics/library.inc"

}  // namespace assay::symbolic
