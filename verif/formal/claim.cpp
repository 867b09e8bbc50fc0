#include "verif/formal/claim.hpp"

#include <bit>
#include <numeric>

namespace assay::formal {
namespace {

Spec illegal_spec() {
  Spec spec;
  spec.forbidden = spec.graph.constant(0);
  spec.traps.push_back({spec.graph.constant(1), Trap::kIllegal});
  return spec;
}

Bits field_of(const Operand& operand, const Bits& word) {
  Bits field(operand.type->bits, kLow);
  for (const Slice& part : operand.slices) {
    std::copy_n(word.begin() + part.word_lsb, part.bits, field.begin() + part.field_lsb);
  }
  return field;
}

// Fields interleave, which keeps the diagram of a comparison between two of them small. What
// follows the first word is data, whose diagrams would explode.
std::vector<int> selector_order(const Isa& isa, const WordSet& set) {
  const int bits = 8 * isa.word_bytes;
  std::vector<int> order(bits);
  std::iota(order.begin(), order.end(), 0);
  for (int bit = bits; bit < 8 * isa.max_bytes; ++bit) {
    if (((set.steering >> bit) & 1) != 0) order.push_back(bit);
  }
  std::erase_if(order, [&](int bit) { return ((set.data >> bit) & 1) != 0; });
  if (set.instruction == nullptr) return order;
  std::vector<int> rank(std::size_t{8} * isa.max_bytes, bits);
  for (const Operand& operand : set.instruction->operands) {
    for (const Slice& part : operand.slices) {
      for (int i = 0; i < part.bits; ++i) rank[part.word_lsb + i] = part.field_lsb + i;
    }
  }
  for (int i = bits; i < std::ssize(order); ++i) rank[order[i]] = i - bits;
  std::ranges::stable_sort(order, {}, [&](int bit) { return rank[bit]; });
  return order;
}

Code as_fetched(const Subject& subject, const Bits& bits, int bytes) {
  const auto step = static_cast<int>(subject.core.port("imem_rdata_i").size());
  Code code{.elsewhere = constant(static_cast<Wide>(subject.no_operation), step)};
  for (int lsb = 0; lsb < 8 * bytes; lsb += step) code.words.push_back(slice(bits, lsb, step));
  return code;
}

}  // namespace

std::vector<Mode> modes(const Isa& isa, const Spec& spec) {
  std::vector<Mode> all(1);
  for (NodeId id = 0; id < spec.graph.size(); ++id) {
    const Node& node = spec.graph[id];
    if (node.op != Op::kRead || spec.graph[node.a].op != Op::kConstant) continue;
    const auto slot = static_cast<int>(spec.graph[node.a].low);
    if (isa.exists(slot) != 1) continue;
    const std::size_t count = all.size();
    for (std::size_t i = 0; i < count; ++i) {
      all[i][slot] = false;
      all.emplace_back(Mode(all[i]))[slot] = true;
    }
  }
  return all;
}

Subject::Subject(Netlist netlist, const Subset& what_it_has, const Framing& its_framing)
    : core(std::move(netlist)),
      subset(what_it_has),
      isa(subset.isa()),
      framing(its_framing),
      prepared(core, isa, framing.fixed_words(isa)),
      no_operation(framing.no_operation(isa)) {}

Claim::Claim(const Subject& subject, const WordSet& set, const Mode& mode, bool cut_products)
    : state_(subject.isa, words_, cut_products), pc_(words_.inputs(subject.isa.address_bits)) {
  const Isa& isa = subject.isa;
  const int alignment_bits = std::countr_zero(static_cast<unsigned>(isa.word_bytes));
  std::ranges::copy(constant(set.slot, alignment_bits), pc_.begin());
  choose_word(subject.subset, set);
  code_ = set.packet ? set.packet(words_, word_) : word_;
  fix_state(subject, mode);
  const Spec spec = set.instruction != nullptr ? specify(isa, *set.instruction) : illegal_spec();
  const Bits next_pc =
      words_.add(pc_, constant(set.advance != 0 ? set.advance : set.bytes, width(pc_)));
  Meaning meaning(spec, state_, {word_, pc_, next_pc});
  divides_ = meaning.divides();
  meaning.make_reads();
  watch_any_register(subject);
  const Code code = as_fetched(subject, code_, set.bytes);
  check_step(subject, meaning, code, next_pc);

  // A branch shows its target only when its delay slot commits.
  if (const Meaning::Jump delayed = meaning.jump(Flow::kJumpAfterSlot); delayed.taken != kLow) {
    Host host(subject.core, subject.prepared, state_, pc_);
    const Seen::Commit slot = host.run_two_commits(code, watched_).second;
    const Bit right = words_.both(slot.happened, words_.equal(slot.next_pc, delayed.target));
    checks_.push_back({"the pc after the delay slot", words_.both(delayed.taken, invert(right))});
  }

  assumed_ = words_.both(invert(meaning.holds(spec.forbidden)), state_.products.in_range());
  for (const Check& check : checks_) broken_ = words_.either(broken_, check.fails);
  broken_ = words_.both(assumed_, broken_);
}

// The word ranges over just the set, so that its legality needs no assumption.
void Claim::choose_word(const Subset& subset, const WordSet& set) {
  const Isa& isa = state_.isa;
  word_ = words_.inputs(8 * isa.max_bytes);
  const std::vector<int> order = selector_order(isa, set);
  for (const int bit : order) word_[bit] = words_.selector();
  for (int bit = 0; bit < width(word_); ++bit) {
    if (((set.mask >> bit) & 1) != 0) word_[bit] = ((set.match >> bit) & 1) != 0 ? kHigh : kLow;
  }
  const auto is = [&](const Instruction& instruction) {
    const Spec spec = specify(isa, instruction);
    return Meaning(spec, state_, {word_}).holds(spec.legal);
  };
  Bit care = kHigh;
  if (set.instruction != nullptr) {
    care = is(*set.instruction);
    if (!set.packet) care = words_.both(care, has_length(*set.instruction, set.bytes));
  } else {
    for (const Instruction& other : isa.instructions) {
      const bool can_match = ((other.match ^ set.match) & other.mask & set.mask) == 0;
      if (can_match && subset.has(other) && (!set.admits || set.admits(other))) {
        care = words_.both(care, invert(is(other)));
      }
    }
  }
  if (care != kHigh && words_.gate(care).kind != Logic::Kind::kDecision) {
    throw InputError("a set of words to prove is empty, or depends on more than the first word");
  }
  for (const int bit : order) word_[bit] = words_.constrain(word_[bit], care);
}

Bit Claim::has_length(const Instruction& instruction, int bytes) {
  Bit reaches = bytes == instruction.bytes ? kHigh : kLow;
  Bit passes = kLow;
  for (const Operand& operand : instruction.operands) {
    for (int value = 0; value < std::ssize(operand.type->choices); ++value) {
      const int length = instruction.bytes + operand.type->choices[value].trailing_bytes;
      if (length < bytes || length == instruction.bytes) continue;
      Bit& outcome = length == bytes ? reaches : passes;
      outcome = words_.either(outcome, words_.is(field_of(operand, word_), value));
    }
  }
  return words_.both(reaches, invert(passes));
}

Bits Claim::of_watched(const std::function<Wide(int slot)>& property, int bits) {
  std::vector<Bits> table(1U << state_.slot_bits);
  for (int slot = 0; slot < std::ssize(table); ++slot) table[slot] = constant(property(slot), bits);
  return words_.look_up(table, slot_);
}

// As settle_state() does, besides the mode and what the preparation fixed.
void Claim::fix_state(const Subject& subject, const Mode& mode) {
  const Isa& isa = state_.isa;
  const auto fix = [&](int slot, const Bits& word) {
    state_.registers.fix(constant(slot, state_.slot_bits), word);
  };
  for (const auto& [slot, value] : mode) {
    Bits word = words_.inputs(32);
    word[0] = value ? kHigh : kLow;
    fix(slot, word);
  }
  for (const auto& [slot, value] : subject.prepared.fixed()) fix(slot, constant(value, 32));
  for (const Register& reg : isa.registers) {
    if (reg.ones != 0) fix(reg.slot, words_.either(words_.inputs(32), constant(reg.ones, 32)));
  }
  if (isa.stack == nullptr) return;
  for (int word = 0; word < isa.register_at(isa.stack->base)->words(); ++word) {
    const Bits pointer = words_.inputs(32);
    fix(isa.stack->base + word, pointer);
    fix(isa.stack->stored + word, pointer);
  }
}

void Claim::watch_any_register(const Subject& subject) {
  const Isa& isa = state_.isa;
  const auto is_register = [&](int slot) {
    return subject.prepared.is_loaded(slot) && subject.subset.has_slot(slot);
  };
  slot_ = words_.inputs(state_.slot_bits);
  exists_ = of_watched([&](int slot) { return is_register(slot) ? isa.exists(slot) : 0; }, 32);
  watched_ = {
      of_watched([&](int slot) { return is_register(slot) ? isa.port_address(slot) : slot; }, 16),
      words_.both(state_.registers.define(slot_), exists_), words_.inputs(width(pc_))};
  is_register_ = of_watched(is_register, 1)[0];
  is_reported_ = of_watched(
      [&](int slot) { return is_register(slot) && !isa.register_at(slot)->internal; }, 1)[0];
}

void Claim::check_step(const Subject& subject, Meaning& meaning, const Code& code,
                       const Bits& next_pc) {
  const int bits = width(code.elsewhere) * static_cast<int>(code.words.size());
  const Meaning::RegisterWord word = meaning.after(slot_, watched_.old_word);
  const StoredByte byte = meaning.stored_at(watched_.byte_address);
  const Meaning::Jump jump = meaning.jump(Flow::kJump);
  const Bits new_pc =
      words_.choose(meaning.faults(), pc_, words_.choose(jump.taken, jump.target, next_pc));

  Host host(subject.core, subject.prepared, state_, pc_);
  const Seen seen = host.step(code, watched_);
  const Bits final_pc = host.read_pc();
  const Bits final_word = host.read(watched_.address);

  const auto differs = [&](const Bits& a, const Bits& b) { return invert(words_.equal(a, b)); };
  const auto wrong_word = [&](Bit applies, const Bits& actual) {
    const Bits wrong = words_.differ(actual, words_.both(word.value, exists_));
    const Bits open = words_.both(word.unspecified, exists_);
    return words_.both(applies, words_.any(words_.both(wrong, inverted(open))));
  };
  const auto wrong_byte = [&](const StoredByte& actual) {
    return words_.either(words_.differ(actual.stored, byte.stored),
                         differs(actual.value, byte.value));
  };
  const Seen::Commit& commit = seen.first;
  checks_ = {
      {"the address of a fetch", seen.fetched_elsewhere},
      {"the number of commits", words_.either(invert(commit.happened), seen.second.happened)},
      {"halting", words_.either(invert(seen.halted), host.ignored())},
      {"the trap", differs(commit.trap, meaning.trap())},
      {"the retired pc", differs(commit.pc, pc_)},
      {"the retired word", differs(slice(commit.insn, 0, bits), slice(code_, 0, bits))},
      {"the next pc", words_.either(differs(commit.next_pc, new_pc), differs(final_pc, new_pc))},
      {"the value of ", wrong_word(is_register_, final_word), true},
      {"the retired value of ", wrong_word(is_reported_, seen.retired_word), true},
      {"a store", wrong_byte(seen.sent_byte)},
      {"a retired store", wrong_byte(seen.retired_byte)},
  };
}

std::string Claim::fault(const Assignment& example) const {
  const Check& check =
      *std::ranges::find_if(checks_, [&](const Check& any) { return example[any.fails]; });
  std::string text = check.subject;
  if (check.names_register) {
    text += state_.isa.register_at(static_cast<int>(example.number(slot_)))->name;
  }
  return text;
}

}  // namespace assay::formal
