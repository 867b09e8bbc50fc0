#include "verif/stimulus/words.hpp"

#include "verif/stimulus/values.hpp"

namespace assay {
namespace {

constexpr int kAliasChance = 8;
constexpr int kByFormChance = 20;  // Gives a form with one value the weight of one with a hundred.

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

Word illegal_word(const Catalog& catalog, Random& random) {
  const Isa& isa = catalog.isa();
  for (int attempt = 0; attempt < 1'000'000; ++attempt) {
    const Instruction& near = random.one_of(isa.instructions);
    Word word = random_word(catalog.facts(near), random);
    if (random.percent(5)) word = (Word{random.next()} << 64) | random.next();
    for (int flips = random.percent(70) ? 1 : 2; flips > 0; --flips) {
      word ^= Word{1} << random.below(std::size_t{8} * near.bytes);
    }
    if (const Packet packet = isa.decode(word); packet.count == 0) return packet.bits;
  }
  throw std::logic_error("this ISA seems to have no illegal word");
}

}  // namespace assay
