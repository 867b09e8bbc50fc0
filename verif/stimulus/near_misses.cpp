#include <vector>

#include "verif/stimulus/case_builder.hpp"
#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {
namespace {

constexpr Address kNearMissMargin = 256;
constexpr std::size_t kWordsInCase = 200;
constexpr int kFieldDraws = 8;

// Each has other operands, since a decoder may overlook a bit for only some of them.
void add_near_misses(const Catalog& catalog, const Instruction& instruction, Random& random,
                     std::vector<Word>& words) {
  const auto add_if_illegal = [&](Word code) {
    if (is_illegal(catalog, code)) words.push_back(catalog.isa().decode(code).bits);
  };
  for (int bit = 0, bits = 1; bit < bits; ++bit) {
    const Word code = random_code(catalog, instruction, random);
    bits = encoding_bits(catalog, instruction, code);
    add_if_illegal(code ^ (Word{1} << bit));
  }
  if (instruction.always_legal) return;
  for (const Operand& operand : instruction.operands) {
    for (int draw = 0; draw < kFieldDraws; ++draw) {
      Packet::Part part = random_part(catalog, instruction, random);
      part.word = operand.with_field(part.word, random.bits(operand.type->bits));
      if (const auto code = catalog.composer().pack({&part, 1}, random)) add_if_illegal(*code);
    }
  }
}

}  // namespace

Stimulus near_misses_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits) {
  Random random(seed);
  std::vector<Word> words;
  while (words.size() < commits) {
    words.push_back(illegal_word(catalog, random));
    for (const Instruction* instruction : catalog.scope()) {
      add_near_misses(catalog, *instruction, random, words);
    }
  }

  const Isa& isa = catalog.isa();
  const std::size_t most = catalog.has_large_state() ? 10 * kWordsInCase : kWordsInCase;
  Stimulus stimulus;
  for (auto word = words.begin(); word != words.end();) {
    CaseBuilder builder(isa, random_start(isa, random), OnTrap::kResume, kNearMissMargin);
    // The other slots of a bundle run too, and may have become something that cannot stand there.
    for (; word != words.end() && builder.commits() < most; ++word) {
      if (!builder.append_code(*word) && builder.room() < kNearMissMargin) break;
    }
    if (builder.commits() != 0)
      stimulus.cases.push_back(builder.finish(CaseBuilder::Keep::kEverything));
  }
  return stimulus;
}

}  // namespace assay
