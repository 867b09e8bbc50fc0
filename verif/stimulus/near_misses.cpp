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
  const auto legal_word = [&] { return random_word(catalog.facts(instruction), random); };
  const auto add_if_illegal = [&](Word word) {
    const Packet packet = catalog.isa().decode(word);
    if (packet.count == 0) words.push_back(packet.bits);
  };
  for (int bit = 0; bit < 8 * instruction.bytes; ++bit) {
    add_if_illegal(legal_word() ^ (Word{1} << bit));
  }
  if (instruction.always_legal) return;
  for (const Operand& operand : instruction.operands) {
    for (int draw = 0; draw < kFieldDraws; ++draw) {
      const Word word = legal_word();
      add_if_illegal(operand.with_field(word, random.bits(operand.type->bits)));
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
  Stimulus stimulus;
  for (auto word = words.begin(); word != words.end();) {
    CaseBuilder builder(isa, random_start(isa, random), OnTrap::kResume, kNearMissMargin);
    while (word != words.end() && builder.commits() < kWordsInCase && builder.append(*word)) ++word;
    stimulus.cases.push_back(builder.finish(CaseBuilder::Keep::kEverything));
  }
  return stimulus;
}

}  // namespace assay
