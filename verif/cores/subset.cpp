#include "verif/cores/subset.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <iterator>
#include <ranges>
#include <sstream>

#include "golden_model/model/machine.hpp"
#include "golden_model/model/text.hpp"
#include "sim/model_device.hpp"
#include "verif/cases/runner.hpp"
#include "verif/coverage/selection.hpp"
#include "verif/stimulus/family.hpp"

namespace assay {
namespace {

// A family may load small and large values by different instructions.
constexpr std::array<std::uint32_t, 2> kSampleValues{0, 0x7654'3210};

std::vector<std::string> split(std::string_view list) {
  std::istringstream words{std::string(list)};
  return {std::istream_iterator<std::string>(words), {}};
}

// Whether one of an instruction's reads, or of its writes, may reach the slot.
template <class Accesses>
bool may_reach(const Spec& spec, const Accesses& accesses, int slot) {
  return std::ranges::any_of(accesses, [&](const auto& access) {
    const auto& slots = spec.graph[access.slot];
    return !spec.graph.is(access.when, 0) && slots.low <= slot && slot <= slots.high;
  });
}

std::uint32_t bits_left_unspecified(const Isa& isa, int slot, const std::vector<Word>& code) {
  Machine machine(isa);
  std::uint32_t bits = 0;
  for (const Word word : code) {
    for (const WordWrite& write : machine.evaluate(word).effects.writes) {
      if (write.slot == slot) bits |= write.unspecified & isa.exists(slot);
    }
    machine.commit();
  }
  return bits;
}

}  // namespace

const Subset& Subset::of(const CoreType& core) {
  static std::mutex mutex;
  static std::map<const CoreType*, Subset> subsets;
  const std::scoped_lock lock(mutex);
  return subsets.try_emplace(&core, core).first->second;
}

Subset::Subset(const CoreType& core)
    : core_(core),
      isa_(core.isa()),
      has_instruction_(isa_.instructions.size(), core.instructions.empty()),
      has_slot_(isa_.slots(), true) {
  mark_instructions(core.instructions, true);
  mark_instructions(core.excepted, false);
  mark_absent_registers();
  for (const Instruction& instruction : isa_.instructions) {
    if (!std::ranges::all_of(instruction.operands, [&](auto& one) { return has_values(one); })) {
      has_instruction_[instruction.index] = false;
    }
  }
  const auto count = std::count(has_instruction_.begin(), has_instruction_.end(), true);
  if (count == 0) refuse("its subset holds no instruction");
  is_whole_ = count == std::ssize(has_instruction_) && core.absent_registers.empty() &&
              core.traps_illegal_words;
  if (core.reset_address) plan_loading();
}

void Subset::refuse(std::string_view cause) const {
  throw InputError(fmt::format("assay_add_core({}): {}", core_.name, cause));
}

void Subset::mark_instructions(std::string_view patterns, bool present) {
  for (const std::string& pattern : split(patterns)) {
    const auto matches = select_instructions(isa_, {&pattern, 1});
    if (matches.empty()) {
      refuse(fmt::format("no {} instruction matches {}", isa_.name, in_quotes(pattern)));
    }
    for (const Instruction* instruction : matches) has_instruction_[instruction->index] = present;
  }
}

void Subset::mark_absent_registers() {
  for (const std::string& pattern : split(core_.absent_registers)) {
    bool matched = false;
    for (const Register& reg : isa_.registers) {
      if (fnmatch(pattern.c_str(), std::string(reg.name).c_str(), FNM_CASEFOLD) != 0) continue;
      std::fill_n(has_slot_.begin() + reg.slot, reg.words(), false);
      matched = true;
    }
    if (!matched) refuse(fmt::format("no {} register matches {}", isa_.name, in_quotes(pattern)));
  }
}

bool Subset::has(const Choice& choice, const OperandType& type) const {
  for (int word = 0; choice.slot >= 0 && word < type.words; ++word) {
    if (!has_slot_[choice.slot + word]) return false;
  }
  return choice.form >= 0;
}

bool Subset::has_values(const Operand& operand) const {
  const OperandType& type = *operand.type;
  return type.choices.empty() ||
         std::ranges::any_of(type.choices, [&](const Choice& one) { return has(one, type); });
}

bool Subset::has(const Packet& packet) const {
  if (packet.count == 0) return core_.traps_illegal_words;
  for (const auto& [instruction, word] : packet.parts()) {
    if (!has_instruction_[instruction->index]) return false;
    if (core_.absent_registers.empty()) continue;
    for (const Operand& operand : instruction->operands) {
      const Choice* choice = operand.choice(word);
      if (choice != nullptr && !has(*choice, *operand.type)) return false;
    }
  }
  return true;
}

std::vector<int> Subset::slots() const {
  std::vector<int> present;
  for (int slot = 0; slot < isa_.slots(); ++slot) {
    if (isa_.register_at(slot) != nullptr && has_slot_[slot]) present.push_back(slot);
  }
  return present;
}

void Subset::require(Address pc, Word bits) const {
  if (is_whole_ || !isa_.is_aligned(pc)) return;
  const Packet packet = isa_.decode_at(pc, bits);
  if (has(packet)) return;
  throw OutsideSubset(fmt::format("`{}` at pc {:#x} is outside the subset of {}",
                                  isa_.disassemble(packet), pc, core_.name));
}

std::optional<std::uint64_t> Subset::commits_within(const Case& test, std::uint64_t limit) const {
  bool stays = true;
  RunOptions options{.limit = limit};
  if (!is_whole_) {
    options.sink = [&](const Retirement& commit) {
      stays = !isa_.is_aligned(commit.pc) || has(isa_.decode_at(commit.pc, commit.bits));
      if (!stays) throw GuestError("outside the subset");
    };
  }
  ModelDevice model(isa_);
  const std::uint64_t commits = run_case(model, test, options).retired;
  return stays ? std::optional(commits) : std::nullopt;
}

std::string Subset::first_missing(const std::vector<Word>& code) const {
  for (const Word word : code) {
    if (const Packet packet = isa_.decode(word); !has(packet)) return isa_.disassemble(packet);
  }
  return "";
}

std::string Subset::plan_load(const Family& family, const Register& reg) {
  std::vector<std::uint32_t> state = isa_.default_state();
  std::vector<Word> code;
  for (std::size_t sample = 0; sample < kSampleValues.size() * reg.words(); ++sample) {
    state[reg.slot + (sample % reg.words())] = kSampleValues[sample / reg.words()];
    if (!family.load_register(isa_, reg, low_bits(reg.words()), state, code)) {
      return "no instruction can load it";
    }
  }
  if (const std::string missing = first_missing(code); !missing.empty()) {
    return fmt::format("it is loaded by `{}`, which the subset lacks", missing);
  }
  loaded_.push_back(&reg);
  std::string obstacle;
  for (int slot = reg.slot; slot < reg.slot + reg.words(); ++slot) {
    if (const std::uint32_t bits = bits_left_unspecified(isa_, slot, code); bits != 0) {
      unloaded_bits_[slot] = bits;
      obstacle = fmt::format("no instruction can load its bits {:#x}", bits);
    }
  }
  return obstacle;
}

void Subset::plan_loading() {
  const Address reset = core_.reset_address.value_or(0);
  if (reset > isa_.address_mask() || reset % isa_.word_bytes != 0) {
    refuse(fmt::format("no {} instruction can stand at RESET_ADDRESS {:#x}", isa_.name, reset));
  }
  const Family* family = Family::of(isa_);
  if (family == nullptr) refuse(fmt::format("a core of {} needs the debug port", isa_.name));
  std::vector<Word> code;
  for (const std::uint32_t target : kSampleValues) family->jump_far(isa_, target, code);
  family->jump_near(isa_, 0, 0, code);
  if (const std::string missing = first_missing(code); !missing.empty()) {
    refuse(fmt::format("without the debug port, a test starts by `{}`, which the subset lacks",
                       missing));
  }

  std::map<int, std::string> obstacles;  // By slot.
  for (const Register& reg : std::views::reverse(isa_.registers)) {
    if (isa_.exists(reg.slot) == 0 || !has_slot_[reg.slot]) continue;
    const std::string obstacle = plan_load(*family, reg);
    for (int word = 0; word < reg.words() && !obstacle.empty(); ++word) {
      obstacles[reg.slot + word] = obstacle;
    }
  }
  for (const Instruction& instruction : isa_.instructions) {
    if (obstacles.empty() || !has_instruction_[instruction.index]) continue;
    const Spec spec = specify(isa_, instruction);
    for (const auto& [slot, obstacle] : obstacles) {
      const bool may_write = !unloaded_bits_.contains(slot) && may_reach(spec, spec.writes, slot);
      if (!may_write && !may_reach(spec, spec.reads, slot)) continue;
      refuse(fmt::format(
          "{0} uses {1}, and without the debug port {2}; leave out {0} with EXCEPT, or name {1} in "
          "ABSENT_REGISTERS if the core has none",
          instruction.name, isa_.register_at(slot)->name, obstacle));
    }
  }
}

std::unique_ptr<Catalog> Subset::make_catalog(std::span<const std::string> patterns) const {
  require_matches({&isa_}, patterns);
  for (const std::string& pattern : patterns) {
    const auto matches = select_instructions(isa_, {&pattern, 1});
    if (std::ranges::any_of(matches, [&](const Instruction* one) { return has(*one); })) continue;
    throw InputError(
        fmt::format("no instruction of {} matches {}", core_.name, in_quotes(pattern)));
  }
  if (!is_whole_) std::call_once(view_once_, [&] { view_.emplace(*this); });
  const Isa& view = view_ ? view_->isa() : isa_;
  std::vector<const Instruction*> scope;
  for (const Instruction* instruction : select_instructions(isa_, patterns)) {
    if (has(*instruction)) scope.push_back(&view.instructions[instruction->index]);
  }
  return std::make_unique<Catalog>(view, std::move(scope));
}

Subset::View::View(const Subset& subset)
    : name_(fmt::format("{} of {}", subset.isa_.name, subset.core_.name)) {
  for (Instruction instruction : subset.isa_.instructions) {
    auto& operands =
        operands_.emplace_back(instruction.operands.begin(), instruction.operands.end());
    for (Operand& operand : operands) {
      if (subset.has_values(operand)) operand.type = narrow(subset, *operand.type);
    }
    instruction.operands = operands;
    instructions_.push_back(instruction);
  }
  // Stimulus mixes in illegal words when its scope is all of the ISA. This spare rules that out.
  if (!subset.core_.traps_illegal_words) instructions_.push_back(instructions_.back());

  IsaTables tables = static_cast<const IsaTables&>(subset.isa_);
  tables.name = name_;
  isa_.emplace(tables).instructions = instructions_;
}

const OperandType* Subset::View::narrow(const Subset& subset, const OperandType& type) {
  const auto [entry, is_new] = types_.try_emplace(&type);
  auto& [forms, choices, narrowed] = entry->second;
  if (!is_new) return &narrowed;
  std::map<int, int> new_form;
  for (Choice choice : type.choices) {
    if (!subset.has(choice, type)) {
      choices.emplace_back();
      continue;
    }
    const auto [form, is_first] = new_form.try_emplace(choice.form, forms.size());
    if (is_first) forms.push_back(type.forms[choice.form]);
    choice.form = form->second;
    choices.push_back(choice);
  }
  narrowed = type;
  narrowed.forms = forms;
  narrowed.choices = choices;
  return &narrowed;
}

}  // namespace assay
