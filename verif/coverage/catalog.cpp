#include "verif/coverage/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "verif/stimulus/family.hpp"

namespace assay {
namespace {

int intern(std::vector<std::string_view>& names, std::string_view name) {
  const auto index = static_cast<int>(std::ranges::find(names, name) - names.begin());
  if (index == std::ssize(names)) names.push_back(name);
  return index;
}

}  // namespace

Catalog::Catalog(const Isa& isa, std::vector<const Instruction*> scope)
    : isa_(isa), scope_(std::move(scope)) {
  for (int slot = 0; slot < isa.slots(); ++slot) {
    const Register* reg = isa.register_at(slot);
    group_of_.push_back(reg != nullptr ? intern(groups_, reg->group) : -1);
  }
  for (const Instruction& instruction : isa.instructions) facts_.push_back(learn(instruction));
  if (scope_.empty()) {
    for (const Instruction& instruction : isa.instructions) scope_.push_back(&instruction);
  }
  for (const Instruction* instruction : scope_) {
    InstructionFacts& facts = facts_[instruction->index];
    facts.first_bin = first_shape_bin();
    for (const Spec::Bin& bin : facts.spec.bins) {
      needs_result_.push_back(bin.kind != "operand form" && bin.kind != "aliasing" ? 1 : 0);
    }
  }
  const Family* family = Family::of(isa);
  composer_ = family != nullptr ? family->composer(*this) : std::make_unique<Composer>();
  if (is_whole_isa()) shapes_ = composer_->shapes();
  list_pairs();
}

InstructionFacts Catalog::learn(const Instruction& instruction) {
  InstructionFacts facts{.instruction = &instruction,
                         .spec = specify(isa_, instruction),
                         .unit = intern(units_, instruction.unit),
                         .reads = std::vector<std::uint32_t>(groups_.size()),
                         .writes = std::vector<std::uint32_t>(groups_.size())};
  const Spec& spec = facts.spec;
  facts.jumps = !spec.jumps.empty();
  facts.accesses_memory = !spec.stores.empty() || spec.graph.has(Op::kLoad);
  const Family* family = Family::of(isa_);
  facts.is_padding = family != nullptr && family->is_padding(instruction);
  for (const Operand& operand : instruction.operands) {
    facts.operands.push_back(values_of(*operand.type));
  }
  for (const Spec::Read& read : spec.reads) {
    if (!spec.graph.is(read.when, 0)) note_access(spec, read.slot, read.mask, facts.reads);
  }
  for (const Spec::Write& write : spec.writes) {
    if (!spec.graph.is(write.when, 0)) note_access(spec, write.slot, write.mask, facts.writes);
  }
  for (const Spec::Raise& raise : spec.traps) {
    if (raise.slot >= 0) note_access(spec, raise.slot, raise.mask, facts.writes);
  }
  return facts;
}

const OperandValues* Catalog::values_of(const OperandType& type) {
  if (type.choices.empty()) return nullptr;
  const auto [entry, is_new] = operand_values_.try_emplace(&type);
  OperandValues& values = entry->second;
  if (!is_new) return &values;
  values.by_form.resize(type.forms.size());
  values.naming_slot.assign(isa_.slots(), -1);
  for (int value = 0; value < std::ssize(type.choices); ++value) {
    const Choice& choice = type.choices[value];
    if (choice.form < 0) continue;
    values.all.push_back(value);
    values.by_form[choice.form].push_back(value);
    if (choice.slot >= 0) std::fill_n(values.naming_slot.begin() + choice.slot, type.words, value);
  }
  return &values;
}

void Catalog::note_access(const Spec& spec, NodeId slot, NodeId mask,
                          std::vector<std::uint32_t>& bits) const {
  const std::uint32_t possible = spec.graph.possible_bits(mask);
  const auto last = static_cast<int>(spec.graph[slot].high);
  for (auto candidate = static_cast<int>(spec.graph[slot].low); candidate <= last; ++candidate) {
    if (group_of_[candidate] >= 0) bits[group_of_[candidate]] |= possible & isa_.exists(candidate);
  }
}

void Catalog::list_pairs() {
  const auto units = static_cast<int>(units_.size());
  const auto groups = static_cast<int>(groups_.size());
  pair_bins_.assign(pair_index({units, 0, 0, 1}), -1);
  for (int group = 0; group < groups; ++group) {
    std::vector<std::uint32_t> reads(units);
    std::vector<std::uint32_t> writes(units);
    for (const Instruction* instruction : scope_) {
      reads[facts(*instruction).unit] |= facts(*instruction).reads[group];
      writes[facts(*instruction).unit] |= facts(*instruction).writes[group];
    }
    for (int producer = 0; producer < units; ++producer) {
      for (int consumer = 0; consumer < units; ++consumer) {
        if ((writes[producer] & reads[consumer]) == 0) continue;
        for (int distance = 1; distance <= kFarthestPair; ++distance) {
          const PairBin pair{producer, consumer, group, distance};
          pair_bins_[pair_index(pair)] = bins();
          pairs_.push_back(pair);
        }
      }
    }
  }
}

std::string Catalog::bin_name(int bin) const {
  if (bin >= first_pair_bin()) {
    const PairBin& pair = pairs_[bin - first_pair_bin()];
    return fmt::format("{} to {} through {}, distance {}", units_[pair.producer],
                       units_[pair.consumer], groups_[pair.group], pair.distance);
  }
  if (bin >= first_shape_bin()) return "shape: " + shapes_[bin - first_shape_bin()];
  const auto after = std::ranges::upper_bound(scope_, bin, {}, [&](const Instruction* instruction) {
    return facts(*instruction).first_bin;
  });
  const InstructionFacts& owner = facts(**(after - 1));
  return fmt::format("{}: {}", owner.instruction->name,
                     owner.spec.bins[bin - owner.first_bin].name());
}

}  // namespace assay
