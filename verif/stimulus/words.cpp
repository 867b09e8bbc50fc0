#include "verif/stimulus/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "verif/stimulus/values.hpp"

namespace assay {
namespace {

constexpr int kAliasChance = 8;
constexpr int kByFormChance = 20;  // Gives a form with one value the weight of one with a hundred.
constexpr int kDrawsForCode = 1000;
constexpr int kDrawsForMember = 4;
constexpr int kCrowdedChance = 30;

int random_field(const OperandValues& values, Random& random, int slot) {
  if (slot >= 0 && values.naming_slot[slot] >= 0) return values.naming_slot[slot];
  return random.one_of(random.percent(kByFormChance) ? random.one_of(values.by_form) : values.all);
}

}  // namespace

Word random_word(const InstructionFacts& facts, Random& random, std::span<const int> favoured,
                 int chance) {
  const Instruction& instruction = *facts.instruction;
  Word word = instruction.match;
  int last_slot = -1;
  for (std::size_t i = 0; i < instruction.operands.size(); ++i) {
    const Operand& operand = instruction.operands[i];
    if (facts.operands[i] == nullptr) {
      word = operand.with_field(word, corner_value(random, operand.type->bits));
      continue;
    }
    int slot = random.percent(kAliasChance) ? last_slot : -1;
    if (!favoured.empty() && random.percent(chance)) slot = random.one_of(favoured);
    word = operand.with_field(word, random_field(*facts.operands[i], random, slot));
    if (const int named = operand.choice(word)->slot; named >= 0) last_slot = named;
  }
  if (const int trailing = instruction.length(word) - instruction.bytes; trailing > 0) {
    word |= Word{corner_value(random, 8 * trailing)} << (8 * instruction.bytes);
  }
  return word;
}

Packet::Part random_part(const Catalog& catalog, const Instruction& instruction, Random& random,
                         std::span<const std::uint32_t> state, std::span<const int> favoured,
                         int chance) {
  const Word word = random_word(catalog.facts(instruction), random, favoured, chance);
  return {&instruction, catalog.composer().vary({&instruction, word}, state, random)};
}

Word random_commit(const Catalog& catalog, const Instruction& instruction, Random& random,
                   std::span<const std::uint32_t> state, std::span<const int> favoured,
                   int chance) {
  const Packet::Part part = random_part(catalog, instruction, random, state, favoured, chance);
  return catalog.composer().alone(part, Composer::Company::kAny, random);
}

Word random_code(const Catalog& catalog, const Instruction& instruction, Random& random) {
  for (int draw = 0; draw < kDrawsForCode; ++draw) {
    const Packet::Part part = random_part(catalog, instruction, random);
    if (const std::optional<Word> code = catalog.composer().pack({&part, 1}, random)) return *code;
  }
  throw InputError(fmt::format("{}:{}: no legal packet holds {}", instruction.file,
                               instruction.line, instruction.name));
}

Word random_packet(const Catalog& catalog, Random& random) {
  const Composer& composer = catalog.composer();
  const int size = 1 + random.below(composer.widest());
  std::vector<Packet::Part> parts;
  std::optional<Word> packet;
  for (int draw = 0; std::ssize(parts) < size && draw < kDrawsForMember * size; ++draw) {
    parts.push_back(random_part(catalog, *random.one_of(catalog.scope()), random));
    if (const std::optional<Word> larger = composer.pack(parts, random)) {
      packet = larger;
    } else {
      parts.pop_back();
    }
  }
  return packet ? *packet : random_code(catalog, *random.one_of(catalog.scope()), random);
}

bool is_in_scope(const Catalog& catalog, Word commit) {
  const auto has = [&](const Instruction* one) {
    return one != nullptr && catalog.facts(*one).first_bin >= 0;
  };
  if (catalog.has_bundles()) return has(catalog.isa().match(commit));
  const Packet packet = catalog.isa().decode(commit);
  return packet.count != 0 && std::ranges::all_of(packet.parts(), has, &Packet::Part::instruction);
}

bool is_illegal(const Catalog& catalog, Word code) {
  const Isa& isa = catalog.isa();
  if (!catalog.has_bundles()) return isa.decode(code).count == 0;
  return std::ranges::any_of(commits_in(isa, code),
                             [&](Word commit) { return isa.match(commit) == nullptr; });
}

int encoding_bits(const Catalog& catalog, const Instruction& instruction, Word code) {
  return 8 * (catalog.has_packets() ? catalog.isa().decode(code).bytes : instruction.bytes);
}

Word illegal_word(const Catalog& catalog, Random& random) {
  const Isa& isa = catalog.isa();
  for (int attempt = 0; attempt < 1'000'000; ++attempt) {
    const Instruction& near = random.one_of(isa.instructions);
    const bool is_crowded = catalog.composer().widest() > 1 && random.percent(kCrowdedChance);
    Word code = is_crowded ? random_packet(catalog, random) : random_code(catalog, near, random);
    if (random.percent(5)) code = (Word{random.next()} << 64) | random.next();
    const int bits = encoding_bits(catalog, near, code);
    for (int flips = random.percent(70) ? 1 : 2; flips > 0; --flips) {
      code ^= Word{1} << random.below(bits);
    }
    if (is_illegal(catalog, code)) return isa.decode(code).bits;
  }
  throw std::logic_error("this ISA seems to have no illegal word");
}

}  // namespace assay
