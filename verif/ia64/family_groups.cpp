#include "verif/ia64/family_groups.hpp"

#include <tuple>

#include "verif/ia64/family.hpp"

namespace assay::ia64 {
namespace {

constexpr std::uint32_t kP63 = 1U << 31;

bool is_branch(const Instruction& instruction) {
  return instruction.name.starts_with("br.") || instruction.name.starts_with("brl.");
}

bool is_qualified(const Machine& machine, Packet::Part part) {
  const Operand* qp = operand_named(*part.instruction, "qp");
  const std::uint64_t pr = value_of(machine.isa(), machine.state(), kPr) | 1;
  return qp == nullptr || ((pr >> qp->field(part.word)) & 1) != 0;
}

// It depends on an alloc, even where neither happens to rename or to spill.
bool must_wait_for_alloc(const Machine& machine, Packet::Part part) {
  const std::string_view name = part.instruction->name;
  const bool asks_stack_engine =
      name.find("ar.bsp") != name.npos || name.find("ar.rnat") != name.npos;
  return part.instruction->unit == "loop" || (asks_stack_engine && is_qualified(machine, part));
}

}  // namespace

InstructionGroup::InstructionGroup(const Isa& isa)
    : pr_(isa.register_numbered(kPr).slot),
      cfm_(isa.register_numbered(kCfm).slot),
      fpsr_(isa.register_numbered(kFpsr).slot) {}

// A step claims more than it writes: a parallel compare may leave its targets as they are, and a
// floating-point instruction may raise no flag. It claims less where it only renames predicates.
void InstructionGroup::list_claims(const Machine& machine, const Step& step,
                                   std::vector<Claim>& claims) const {
  const auto [instruction, word] = step.packet.part.front();
  const std::string_view name = instruction->name;
  const bool is_float = unit_of(word) == Unit::kF;
  const bool is_compare = instruction->unit == "compare";
  const bool renames = instruction->unit == "frame" || instruction->unit == "loop";
  for (const WordWrite& write : step.effects.writes) {
    if (is_in(write.slot, pr_) && renames) {
      if (instruction->unit == "loop" && write.slot != pr_)
        claims.push_back({write.slot, kP63, Sharing::kAlone, false});
    } else if (is_in(write.slot, pr_)) {
      if (!is_compare) claims.push_back({write.slot, write.mask, Sharing::kAlone, !is_float});
    } else if (!is_float || !is_in(write.slot, fpsr_)) {
      const bool feeds_branch = name == "mov/to-br" || name.starts_with("mov.i/to-ar.pfs");
      claims.push_back({write.slot, write.mask, Sharing::kAlone, feeds_branch});
    }
  }
  const bool runs = is_qualified(machine, {instruction, word});
  if (runs && operand_named(*instruction, "sf") != nullptr) {
    for (const int slot : {fpsr_, fpsr_ + 1}) claims.push_back({slot, ~0U, Sharing::kFlags, false});
  }
  if (!is_compare || (!runs && step.effects.writes.empty())) return;

  const auto has = [&](std::string_view type) { return name.find(type) != std::string_view::npos; };
  Sharing first = has(".or") ? Sharing::kOr : has(".and") ? Sharing::kAnd : Sharing::kAlone;
  Sharing second = first;
  // GNU as lets .or.andcm share a target only with its own type.
  if (has(".andcm"))
    std::tie(first, second) = std::pair(Sharing::kFirstOfPair, Sharing::kSecondOfPair);
  for (const auto& [target, sharing] : {std::pair{"p1", first}, std::pair{"p2", second}}) {
    const auto number = static_cast<int>(operand_named(*instruction, target)->field(word));
    if (number != 0) claims.push_back({pr_ + (number / 32), 1U << (number % 32), sharing, true});
  }
}

bool InstructionGroup::admits(const Machine& machine, const Step& step,
                              const Observation& seen) const {
  if (step.packet.count == 0) return true;
  const auto [instruction, word] = step.packet.part.front();
  if (must_end_ || (has_begun_ && starts_group(*instruction))) return false;
  // The one rule about a write after a read.
  if (has_read_p63_ && instruction->unit == "loop") return false;
  if (has_allocated_ && must_wait_for_alloc(machine, {instruction, word})) return false;
  if (claims_.empty()) return true;

  const bool is_float = unit_of(word) == Unit::kF;
  const bool branches = is_branch(*instruction);
  // Only alloc writes cfm without ending the group, and what follows sees the new frame.
  const auto sees_stale = [&](const WordRead& read) {
    return !is_in(read.slot, cfm_) && std::ranges::any_of(claims_, [&](const Claim& claim) {
      return claim.slot == read.slot && (claim.mask & read.mask) != 0 &&
             !(branches && claim.feeds_branch) && !(is_float && claim.sharing == Sharing::kFlags);
    });
  };
  const auto collides = [&](const Claim& mine) {
    return std::ranges::any_of(claims_, [&](const Claim& claim) {
      return claim.slot == mine.slot && (claim.mask & mine.mask) != 0 &&
             (claim.sharing != mine.sharing || claim.sharing == Sharing::kAlone);
    });
  };
  asked_.clear();
  list_claims(machine, step, asked_);
  return std::ranges::none_of(seen.reads, sees_stale) && std::ranges::none_of(asked_, collides);
}

void InstructionGroup::add(const Machine& machine, const Step& step, const Observation& seen) {
  if (step.effects.trap != Trap::kNone || step.effects.flow != Flow::kNext) return stop();
  has_begun_ = true;
  has_allocated_ |= step.packet.part.front().instruction->name == "alloc";
  must_end_ = ends_group(*step.packet.part.front().instruction);
  has_read_p63_ |= std::ranges::any_of(seen.reads, [&](const WordRead& read) {
    return read.slot == pr_ + 1 && (read.mask & kP63) != 0;
  });
  list_claims(machine, step, claims_);
}

void InstructionGroup::stop() {
  claims_.clear();
  has_begun_ = has_allocated_ = must_end_ = has_read_p63_ = false;
}

}  // namespace assay::ia64
