#include "verif/formal/instructions.hpp"

#include <ranges>

#include "golden_model/model/register_stack.hpp"
#include "verif/cases/vector_file.hpp"
#include "verif/stimulus/case_builder.hpp"

namespace assay::formal {
namespace {

constexpr int kLayoutAttempts = 2000;

Word word_in(const Bits& bits, const Assignment& example) {
  Word word = 0;
  for (int i = 0; i < width(bits); ++i) word |= Word{example[bits[i]]} << i;
  return word;
}

// Nothing if its code, data and jump target collide.
std::optional<Case> lay_out(const Claim& claim, Word no_operation, const Assignment& example) {
  const AnyState& state = claim.state();
  const Isa& isa = state.isa;
  Start start{.pc = example.number(claim.pc()), .registers = isa.default_state()};
  // Backward, since the first entry for an index is the one that counts.
  for (const AnyArray::Entry& entry : std::views::reverse(state.registers.entries())) {
    const auto slot = static_cast<int>(example.number(entry.index));
    if (slot < isa.slots()) start.registers[slot] = example.number(entry.value) & isa.exists(slot);
  }
  for (const AnyArray::Entry& entry : std::views::reverse(state.memory.entries())) {
    const auto byte = static_cast<std::uint8_t>(example.number(entry.value));
    start.memory.push_back({example.number(entry.index), {byte}});
  }
  settle_state(isa, start.registers);
  start.pc = isa.code_address(start.pc);  // Any slots before its own do nothing.
  CaseBuilder builder(isa, start, OnTrap::kEnd, isa.max_bytes);
  const Word code = word_in(claim.code(), example);
  if (!(isa.bundle_slots > 1 ? builder.append_code(code) : builder.append(code))) {
    return std::nullopt;
  }
  if (builder.in_delay_slot() && !builder.append(no_operation)) return std::nullopt;
  return builder.finish(CaseBuilder::Keep::kEverything);
}

// A solver favours zeros, which put everything at one address. Changing inputs that the fault does
// not need moves them apart.
std::optional<Case> find_layout(const Claim& claim, Word no_operation, Assignment& example) {
  Bits inputs;
  for (Bit bit = 0; bit < 2 * claim.logic().size(); bit += 2) {
    if (claim.logic().gate(bit).kind == Logic::Kind::kInput) inputs.push_back(bit);
  }
  Random random(1);
  std::optional<Case> test = lay_out(claim, no_operation, example);
  for (int attempt = 0; attempt < kLayoutAttempts && !test; ++attempt) {
    Assignment other = example;
    // The earliest inputs are the pc, the word and the operands.
    const Bit input = inputs[random.below(random.below(inputs.size()) + 1) >> random.below(8)];
    other.set(input, !other[input]);
    other.update();
    if (!other[claim.broken()]) continue;
    example = other;
    test = lay_out(claim, no_operation, example);
  }
  return test;
}

Report refutation(const Subject& subject, const Claim& claim, const WordSet& set,
                  Assignment example) {
  const Isa& isa = subject.isa;
  std::optional<Case> test = find_layout(claim, subject.no_operation, example);
  const Word word = word_in(claim.word(), example);
  const std::string text = set.instruction != nullptr
                               ? set.instruction->disassemble(word)
                               : fmt::format("the word {:#x}", word & low_bits(8 * isa.word_bytes));
  Report report{Status::kRefuted, fmt::format("{} is wrong in {}", text, claim.fault(example))};
  if (test) {
    test->name = "counterexample";
    if (set.instruction != nullptr) test->op = set.instruction->name;
    report.vector = vector_line(*test);
  } else {
    report.note += fmt::format(", at pc {:#x}; no vector can hold it", example.number(claim.pc()));
  }
  return report;
}

// Nothing if every input is forbidden.
std::optional<Report> prove_mode(const Subject& subject, const WordSet& set, const Mode& mode,
                                 Solver& solver, bool cut_products) try {
  const Claim claim(subject, set, mode, cut_products);
  const Answer assumptions = solver.decide(claim.logic(), claim.assumed());
  if (assumptions == Answer::kNever) return std::nullopt;
  if (assumptions == Answer::kTimedOut) {
    return Report{Status::kTimedOut, "in meeting the assumptions"};
  }

  // Nothing in the definition matches the inside of a divider, so to sweep it is wasted work.
  const Solver::Result result = solver.solve(claim.logic(), claim.broken(), !claim.divides());
  if (result.answer == Answer::kTimedOut) {
    return Report{Status::kTimedOut, cut_products ? "" : "it fails with the product cut out"};
  }
  if (result.example) {
    // A counterexample may need a product that no factors give.
    if (claim.has_cut()) return prove_mode(subject, set, mode, solver, false);
    return refutation(subject, claim, set, *result.example);
  }
  if (claim.divides()) return Report{Status::kOutOfScope, "division: all but its result is proved"};
  return Report{Status::kProved, claim.has_cut() ? "with the product cut out" : ""};
} catch (const TooLarge& error) {
  return Report{Status::kTimedOut, error.what()};
}

void keep_worst(Report& worst, const Report& report) {
  if (worst.status == Status::kRefuted) return;
  if (report.fails() || (worst.status == Status::kProved && !report.note.empty())) worst = report;
}

Report prove_set(const Subject& subject, const WordSet& set, Solver& solver) {
  std::vector<Mode> all(1);
  if (set.instruction != nullptr) {
    const Spec spec = specify(subject.isa, *set.instruction);
    if (spec.graph.has(Op::kFloat)) return {Status::kOutOfScope, "floating point"};
    if (!spec.renamings.empty()) return {Status::kOutOfScope, "it renames registers"};
    if (const char* why = subject.framing.out_of_scope(*set.instruction)) {
      return {Status::kOutOfScope, why};
    }
    all = modes(subject.isa, spec);
  }
  Report worst{Status::kProved};
  bool has_input = false;
  for (const Mode& mode : all) {
    const std::optional<Report> report = prove_mode(subject, set, mode, solver, true);
    if (report) keep_worst(worst, *report);
    has_input = has_input || report;
    if (worst.status == Status::kRefuted) break;
  }
  return has_input ? worst : Report{Status::kRefuted, "every input is forbidden"};
}

}  // namespace

Report prove_instruction(const Subject& subject, const Instruction* instruction, Solver& solver) {
  const std::vector<WordSet> sets = instruction != nullptr
                                        ? subject.framing.legal_words(*instruction)
                                        : subject.framing.illegal_words(subject.isa);
  Report worst{Status::kProved};
  if (sets.empty()) {
    worst = {Status::kOutOfScope,
             instruction != nullptr ? subject.framing.why_out_of_scope(*instruction) : ""};
  }
  for (const WordSet& set : sets) {
    keep_worst(worst, prove_set(subject, set, solver));
    if (worst.status == Status::kRefuted) break;
  }
  worst.name = instruction != nullptr ? instruction->name : "illegal words";
  worst.group = instruction != nullptr ? "instructions" : worst.name;
  return worst;
}

}  // namespace assay::formal
