#include "sim/datasheet.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "sim/debug_port.hpp"

namespace assay {
namespace {

std::vector<const Datasheet*>& datasheets() {
  static std::vector<const Datasheet*> all;
  return all;
}

// What the rows of a datasheet go by. In a bundle that is one slot's word, which may be illegal.
Word word_of(const Isa& isa, const Datasheet::Commit& commit) {
  if (isa.bundle_slots == 1) return commit.bits;
  const Packet packet = isa.decode_at(commit.pc, commit.bits);
  return packet.count != 0 ? packet.part[0].word : ~Word{0};
}

std::string name_of(const Isa& isa, Word bits) {
  if (isa.parallel) return isa.disassemble(isa.decode(bits));
  const Instruction* instruction = isa.match(bits);
  return instruction != nullptr ? std::string(instruction->name) : "an illegal word";
}

}  // namespace

Datasheet::Datasheet(int elf_machine, std::span<const Row> rows,
                     std::span<const std::string_view> cleared_by_reset)
    : elf_machine_(elf_machine), rows_(rows), cleared_(cleared_by_reset) {
  datasheets().push_back(this);
}

Datasheet::~Datasheet() { std::erase(datasheets(), this); }

const Datasheet& Datasheet::of(const Isa& isa) {
  for (const Datasheet* datasheet : datasheets()) {
    if (datasheet->elf_machine_ == isa.elf_machine) return *datasheet;
  }
  throw std::logic_error(fmt::format("{} has no datasheet", isa.name));
}

std::optional<int> Datasheet::execute_cycles(const Instruction& instruction) const {
  const std::string name(instruction.name);
  const std::string unit = fmt::format("unit:{}", instruction.unit);
  for (const Row& row : rows_) {
    if (fnmatch(row.instructions, name.c_str(), 0) == 0 ||
        fnmatch(row.instructions, unit.c_str(), 0) == 0) {
      return row.cycles;
    }
  }
  return 1;
}

PaceCheck::PaceCheck(const Isa& isa, const Datasheet& datasheet)
    : isa_(isa), datasheet_(datasheet) {
  for (const Instruction& instruction : isa.instructions) {
    execute_cycles_.push_back(datasheet.execute_cycles(instruction));
  }
}

std::optional<int> PaceCheck::packet_cycles(const Packet& packet) const {
  int sum = 0;
  for (const Packet::Part& part : packet.parts()) {
    const std::optional<int> cycles = execute_cycles_[part.instruction->index];
    if (!cycles) return std::nullopt;
    sum += *cycles;
  }
  return packet.count == 0 ? std::nullopt : std::optional(sum);
}

std::optional<int> PaceCheck::execute_cycles(Word bits) const {
  if (isa_.parallel) return packet_cycles(isa_.decode(bits));
  if (const Instruction* found = isa_.match(bits)) return execute_cycles_[found->index];
  const bool is_assigned = std::ranges::any_of(
      isa_.instructions, [&](const Instruction& one) { return (bits & one.mask) == one.match; });
  return is_assigned ? std::nullopt : datasheet_.unassigned_word_cycles();
}

void PaceCheck::check(std::uint64_t cycles) {
  const Address pc = history_[0].pc;
  Allowed& known = allowed_[((pc / 4) + pc % 4) % allowed_.size()];
  if (cycles <= known.cycles && known.history == history_) return;
  require_promised(cycles);
  known = {history_, cycles};
}

void PaceCheck::require_promised(std::uint64_t cycles) const {
  const std::optional<int> own_cycles = execute_cycles(word_of(isa_, history_[0]));
  if (!own_cycles || std::cmp_less_equal(cycles, *own_cycles)) return;
  const auto older = std::span(history_).subspan(1);
  const auto is_illegal = [&](const auto& commit) {
    return isa_.match(word_of(isa_, commit)) == nullptr;
  };
  if (!isa_.parallel && std::ranges::any_of(older, is_illegal)) return;
  const auto is_promised = [&](const auto& commit) {
    return execute_cycles(word_of(isa_, commit)).has_value();
  };
  const int most = *own_cycles + datasheet_.idle_cycles(isa_, history_);
  if (cycles > static_cast<std::uint64_t>(most) && std::ranges::all_of(older, is_promised)) {
    broken_rule("{} commits {} cycles after {}, but the core's page allows {}",
                name_of(isa_, word_of(isa_, history_[0])), cycles,
                name_of(isa_, word_of(isa_, history_[1])), most);
  }
}

}  // namespace assay
