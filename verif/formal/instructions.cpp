#include "verif/formal/instructions.hpp"

#include <ranges>

#include "verif/cases/vector_file.hpp"
#include "verif/stimulus/case_builder.hpp"

namespace assay::formal {
namespace {

constexpr int kLayoutAttempts = 2000;

Word word_in(const Claim& claim, const Assignment& example) {
  Word word = 0;
  for (int i = 0; i < width(claim.word()); ++i) word |= Word{example[claim.word()[i]]} << i;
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
  CaseBuilder builder(isa, start, OnTrap::kEnd, isa.max_bytes);
  if (!builder.append(word_in(claim, example))) return std::nullopt;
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
  const Word word = word_in(claim, example);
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

Report prove_set(const Subject& subject, const WordSet& set, Solver& solver,
                 bool cut_products) try {
  if (set.instruction != nullptr && specify(subject.isa, *set.instruction).graph.has(Op::kFloat)) {
    return {Status::kOutOfScope, "floating point"};
  }
  const Claim claim(subject, set, cut_products);
  const Answer assumptions = solver.solve(claim.logic(), claim.assumed()).answer;
  if (assumptions == Answer::kNever) return {Status::kRefuted, "every input is forbidden"};
  if (assumptions == Answer::kTimedOut) return {Status::kTimedOut, "in meeting the assumptions"};

  const Solver::Result result = solver.solve(claim.logic(), claim.broken());
  if (result.answer == Answer::kTimedOut) {
    return {Status::kTimedOut, cut_products ? "" : "it fails with the product cut out"};
  }
  if (result.example) {
    // A counterexample may need a product that no factors give.
    if (claim.has_cut()) return prove_set(subject, set, solver, false);
    return refutation(subject, claim, set, *result.example);
  }
  if (claim.divides()) return {Status::kOutOfScope, "division: all but its result is proved"};
  return {Status::kProved, claim.has_cut() ? "with the product cut out" : ""};
} catch (const TooLarge& error) {
  return {Status::kTimedOut, error.what()};
}

}  // namespace

Report prove_instruction(const Subject& subject, const Instruction* instruction, Solver& solver) {
  const std::vector<WordSet> sets = instruction != nullptr
                                        ? word_sets(*instruction)
                                        : std::vector<WordSet>{{nullptr, subject.isa.word_bytes}};
  Report worst{Status::kProved};
  for (const WordSet& set : sets) {
    const Report report = prove_set(subject, set, solver, true);
    if (worst.status == Status::kProved || report.fails()) worst = report;
    if (worst.status == Status::kRefuted) break;
  }
  worst.name = instruction != nullptr ? instruction->name : "illegal words";
  worst.group = instruction != nullptr ? "instructions" : worst.name;
  return worst;
}

}  // namespace assay::formal
