#include "verif/stimulus/directed.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {

Stimulus misaligned_pc_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits) {
  const Isa& isa = catalog.isa();
  Random random(seed);
  Stimulus stimulus;
  while (stimulus.cases.size() < commits) {
    Start start = random_start(isa, random);
    const int offset = isa.bundle_slots + random.below(isa.word_bytes - isa.bundle_slots);
    const Word code = random_code(catalog, *random.one_of(catalog.scope()), random);
    // The instruction is at the aligned address, and a case's first segment is at its pc.
    start.memory = {{start.pc + offset, to_bytes(code >> (8 * offset), isa.max_bytes)},
                    {start.pc, to_bytes(code, offset)}};
    start.pc += offset;
    start.range = {start.pc, start.memory.front().bytes.size()};
    Expected expected{.registers = start.registers,
                      .ignored = std::vector<std::uint32_t>(isa.slots()),
                      .pc = start.pc,
                      .trap = Trap::kAddress};
    stimulus.cases.push_back(
        {.isa = &isa, .start = std::move(start), .expected = std::move(expected)});
  }
  return stimulus;
}

}  // namespace assay
