#include "golden_model/semantics/symbolic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "golden_model/semantics/ranges.hpp"
#include "golden_model/semantics/spec.hpp"

namespace assay::symbolic {
namespace {

struct Builder {
  const Isa* isa = nullptr;
  Spec* spec = nullptr;
  NodeId path = -1;  // The conjunction of the open guards.
  int lane = -1;
  std::vector<int> partial_slots;  // Those that lack some bits.
};

thread_local Builder builder;

Graph& graph() { return builder.spec->graph; }
Int path() { return Int::of_node(builder.path); }
Int to_address(Int value) { return zext(value, builder.isa->address_bits); }
Int address_input(Op op) { return Int::of_node(graph().input(op, 0, builder.isa->address_mask())); }

// In a long file of registers that end within a word, the words repeat. Otherwise this is their
// count.
int period_of_widths(int low, int high) {
  constexpr int kShortestFile = 16;
  const Register* reg = builder.isa->register_at(low);
  const int period = reg != nullptr ? reg->words() : 1;
  bool repeats = period > 1 && high - low >= kShortestFile * period;
  for (int slot = low + period; repeats && slot <= high; ++slot) {
    repeats = builder.isa->exists(slot) == builder.isa->exists(slot - period);
  }
  return repeats ? period : high - low + 1;
}

Int existing_bits(Int slot) {
  const Node range = graph()[slot.node()];
  if (range.low < 0 || range.high >= builder.isa->slots()) {
    misuse("a register view runs past the last register");
  }
  const auto low = static_cast<int>(range.low);
  const auto high = static_cast<int>(range.high);
  const int period = period_of_widths(low, high);
  const Int place = low + period > high ? slot : low + ((slot - low) % period);
  NodeId exists = Int(~0U).node();
  for (auto candidate = std::ranges::lower_bound(builder.partial_slots, low);
       candidate != builder.partial_slots.end() && *candidate < low + period; ++candidate) {
    exists =
        pick(place == *candidate, builder.isa->exists(*candidate), Int::of_node(exists)).node();
  }
  return Int::of_node(exists);
}

void require_one_word(Int mask) {
  if (mask.is_constant() && mask.constant() >> 32 != 0) {
    misuse("a register view straddles two 32-bit words");
  }
}

void require_access_size(int bytes) {
  if (bytes < 1 || bytes > 8) misuse("a load or store has 1 to 8 bytes");
}

Int field_of(Int word, std::span<const Slice> slices) {
  Int field = 0;
  for (const Slice& slice : slices) {
    field |= extract(word, slice.word_lsb, slice.bits) << slice.field_lsb;
  }
  return field;
}

Int legal_choice(Int field, std::span<const Choice> choices) {
  Int legal = 1;
  for (int value = 0; value < std::ssize(choices); ++value) {
    if (choices[value].form < 0) legal &= field != value;
  }
  return legal;
}

Int legal_word(const Instruction& instruction) {
  const Int word = instruction_word(0);
  Int legal = (word & static_cast<Wide>(instruction.mask)) == static_cast<Wide>(instruction.match);
  for (const Operand& operand : instruction.operands) {
    const Int field = field_of(word, operand.slices);
    legal &= legal_choice(field, operand.type->choices);
    for (const Slice& slice : operand.repeats) {
      legal &=
          extract(word, slice.word_lsb, slice.bits) == extract(field, slice.field_lsb, slice.bits);
    }
  }
  return legal;
}

}  // namespace

Int Int::of_node(int node) {
  Int value = graph()[node].low;
  if (graph()[node].op != Op::kConstant) value.node_ = node;
  return value;
}

int Int::node() const { return is_constant() ? graph().constant(constant_) : node_; }

Int& Int::operator=(const Int& other) {  // NOLINT(bugprone-unhandled-self-assignment)
  const Int merged = pick(path(), other, *this);
  constant_ = merged.constant_;
  node_ = merged.node_;
  return *this;
}

Int apply_to_nodes(Op op, Int a, Int b, Int c) {
  if (op == Op::kPopcount && b.constant() > 64) misuse("a count looks at more than 64 bits");
  if (op == Op::kExtract && (b.constant() > 127 || c.constant() > 127)) {
    misuse("an extracted field starts past bit 127 or has more than 127 bits");
  }
  const NodeId first = a.node();
  const NodeId second = b.node();
  const NodeId third = op == Op::kExtract || op == Op::kPick ? c.node() : -1;
  return Int::of_node(graph().apply(op, first, second, third));
}

Guard::Guard(Int condition) : outer_(builder.path) { builder.path = (path() && condition).node(); }
Guard::~Guard() { builder.path = outer_; }

void probe(ProbeKind kind, std::string_view label, Int outcome, Site site) {
  if (builder.lane == kUnwatchedLane) return;
  std::string_view file = site.file_name();
  file.remove_prefix(file.rfind('/') + 1);
  // A fault cancels the result, so nothing that happens after it can be seen.
  NodeId is_seen = builder.path;
  for (const Spec::Raise& raise : builder.spec->traps) {
    if (is_fault(raise.trap)) is_seen = (Int::of_node(is_seen) & !Int::of_node(raise.when)).node();
  }
  for (int i = 0; i < std::ssize(kind.outcomes); ++i) {
    builder.spec->bins.push_back({(Int::of_node(is_seen) & (outcome == i)).node(), kind.name, label,
                                  kind.outcomes[i], builder.lane, file,
                                  static_cast<int>(site.line())});
  }
}

int enter_lane(int lane) { return std::exchange(builder.lane, lane); }

void misuse(const char* problem) { throw std::range_error(problem); }

Int instruction_word(Word /*word*/) {
  const int bits = 8 * builder.isa->max_bytes;
  const Range range = bits < 128 ? Range{0, (Wide{1} << bits) - 1} : kWholeRange;
  return Int::of_node(graph().input(Op::kWord, range.low, range.high));
}

Int pc() { return address_input(Op::kPc); }
Int next_pc() { return address_input(Op::kNextPc); }

Int read_bits(Int slot, Int lsb, int bits) {
  const Int mask = ones(bits) << lsb;
  require_one_word(mask);
  builder.spec->reads.push_back({builder.path, slot.node(), mask.node()});
  const Int word = Int::of_node(graph().input(Op::kRead, 0, ~0U, slot.node()));
  const Int exists = existing_bits(slot);
  const bool whole = exists.is_constant() && exists.constant() == ~0U;
  return zext((whole ? word : word & exists) >> lsb, bits);
}

Int newest_bits(Int slot, Int lsb, int bits) {
  NodeId word = (read_bits(slot, lsb, bits) << lsb).node();
  for (const Spec::Write& write : builder.spec->writes) {
    const Int applies = Int::of_node(write.when) && Int::of_node(write.slot) == slot;
    const Int mask = pick(applies, Int::of_node(write.mask), 0);
    word = merge(mask, Int::of_node(write.value), Int::of_node(word)).node();
  }
  return zext(Int::of_node(word) >> lsb, bits);
}

void write_word(Int slot, Int mask, Int value, Int unspecified) {
  require_one_word(mask | unspecified);
  existing_bits(slot);
  builder.spec->writes.push_back(
      {builder.path, slot.node(), mask.node(), value.node(), unspecified.node()});
}

Int load(Int address, int bytes) {
  require_access_size(bytes);
  return Int::of_node(graph().input(Op::kLoad, 0, low_bits(8 * bytes), to_address(address).node(),
                                    Int(bytes).node()));
}

void store(Int address, int bytes, Int value) {
  require_access_size(bytes);
  builder.spec->stores.push_back(
      {builder.path, to_address(address).node(), zext(value, 8 * bytes).node(), bytes});
}

void record_renaming(Renaming::Kind kind, Int count, Int slot, Int by) {
  if (builder.isa->stack == nullptr) misuse("registers are renamed, but the Isa has no Stack");
  builder.spec->renamings.push_back({builder.path, kind, count.node(), slot.node(), by.node()});
}

void set_flow(Flow flow, Int target) {
  builder.spec->jumps.push_back({builder.path, to_address(target).node(), flow});
}

void trap(Trap cause) { builder.spec->traps.push_back({builder.path, cause}); }

void trap_with_status(Trap cause, Int slot, Int mask, Int value) {
  existing_bits(slot);
  builder.spec->traps.push_back({builder.path, cause, slot.node(), mask.node(), value.node()});
}

Int float_call(const fp::Operation& operation, Int mode, Int a, Int b, Int c) {
  const std::array operands{a.node(), b.node(), c.node()};
  const NodeId what = Int(fp::as_integer(operation)).node();
  return Int::of_node(graph().float_call(what, mode.node(), operands));
}

void forbid(Int condition, const char* /*reason*/) {
  builder.spec->forbidden = (Int::of_node(builder.spec->forbidden) | (path() && condition)).node();
}

}  // namespace assay::symbolic

namespace assay {

std::string Spec::Bin::name() const {
  return fmt::format("{}{}{}{}: {}", kind, label.empty() ? "" : " ", label,
                     lane < 0 ? "" : fmt::format(", lane {}", lane), outcome);
}

Spec specify(const Isa& isa, const Instruction& instruction) {
  Spec spec;
  spec.forbidden = spec.graph.constant(0);
  symbolic::builder = {.isa = &isa, .spec = &spec, .path = spec.graph.constant(1)};
  for (int slot = 0; slot < isa.slots(); ++slot) {
    if (isa.exists(slot) != ~0U) symbolic::builder.partial_slots.push_back(slot);
  }
  try {
    spec.legal = symbolic::legal_word(instruction).node();
    isa.symbolic_bodies[instruction.index](0);
  } catch (const std::range_error& error) {
    symbolic::builder = {};
    throw InputError(fmt::format("{}:{}: in {}, {}", instruction.file, instruction.line,
                                 instruction.name, error.what()));
  }
  symbolic::builder = {};
  return spec;
}

}  // namespace assay
