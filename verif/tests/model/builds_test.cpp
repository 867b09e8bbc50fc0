// For every instruction of every linked instruction set: the three builds of its body agree, and so
// do the three ways to tell whether a word is that instruction.

#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <map>

#include "golden_model/model/random.hpp"
#include "golden_model/semantics/execution.hpp"
#include "golden_model/semantics/spec.hpp"

namespace assay {
namespace {

constexpr int kMostTrials = 200;
constexpr int kTrialsOfAnIsa = 40'000;  // In a large one, many instructions share each body.
constexpr int kManyInstructions = 1000;

// Small numbers, and lanes of corner values, reach arms that uniform bits do not.
std::uint32_t biased_word(Random& random) {
  constexpr std::array<std::uint32_t, 6> kHalves{0, 1, 0x7fff, 0x8000, 0x807f, 0xffff};
  switch (random.below(4)) {
    case 0: return random.bits(random.below(7));
    case 1: {
      const std::uint32_t high = random.one_of(kHalves);
      return (high << 16) | random.one_of(kHalves);
    }
    default: return random.bits(32);
  }
}

Word random_bits(const Isa& isa, Random& random) {
  const Word high = random.next();
  return ((high << 64) | random.next()) >> (128 - (8 * isa.max_bytes));
}

Word matching_word(const Isa& isa, const Instruction& instruction, Random& random) {
  return (random_bits(isa, random) & ~instruction.mask) | instruction.match;
}

Word legal_word(const Isa& isa, const Instruction& instruction, Random& random) {
  Word word = matching_word(isa, instruction, random);
  for (const Operand& operand : instruction.operands) {
    const OperandType& type = *operand.type;
    if (type.choices.empty()) {
      word = operand.with_field(word, random.percent(50) ? biased_word(random) : random.next());
      continue;
    }
    const int form = random.below(type.forms.size());
    do {
      word = operand.with_field(word, random.next());
    } while (operand.choice(word)->form != form);
  }
  return word;
}

struct Inputs {
  Inputs(const Isa& isa, Word bits, int bytes, Random& random)
      : word(bits), length(bytes), memory(random.next()), address_mask(isa.address_mask()) {
    const Address near = random.percent(10) ? -Address{1} : random.next();
    pc = near & address_mask & -Address(isa.word_bytes);
    for (int slot = 0; slot < isa.slots(); ++slot) {
      state.push_back(biased_word(random) & isa.exists(slot));
    }
  }

  Word word;
  int length;
  Memory memory;
  Address address_mask;
  Address pc;
  std::vector<std::uint32_t> state;
};

struct Outcome {
  Effects effects;
  Observation observation;
};

Outcome run(Body body, const Instruction& instruction, const Inputs& inputs) {
  Outcome outcome;
  current_execution = {.state = inputs.state.data(),
                       .memory = &inputs.memory,
                       .effects = &outcome.effects,
                       .address_mask = inputs.address_mask,
                       .pc = inputs.pc,
                       .packet_bytes = inputs.length,
                       .observation = &outcome.observation,
                       .instruction = &instruction};
  body(inputs.word);
  return outcome;
}

std::vector<Wide> evaluate(const Spec& spec, const Inputs& inputs) {
  return spec.graph.evaluate([&](const Node& node, Wide a, Wide b) -> Wide {
    switch (node.op) {
      case Op::kWord: return static_cast<Wide>(inputs.word);
      case Op::kPc: return inputs.pc;
      case Op::kNextPc: return (inputs.pc + inputs.length) & inputs.address_mask;
      case Op::kRead: return inputs.state.at(a);
      default: return static_cast<Wide>(inputs.memory.load(a, static_cast<int>(b)));
    }
  });
}

Outcome interpret(const Spec& spec, const std::vector<Wide>& values) {
  const auto holds = [&](NodeId id) { return values[id] != 0; };
  const auto index = [&](NodeId id) { return static_cast<int>(values[id]); };
  const auto u32 = [&](NodeId id) { return static_cast<std::uint32_t>(values[id]); };
  const auto u64 = [&](NodeId id) { return static_cast<std::uint64_t>(values[id]); };
  Outcome outcome;
  auto& [effects, observation] = outcome;
  for (const auto& [when, slot, mask, value, unspecified] : spec.writes) {
    if (!holds(when)) continue;
    effects.writes.push_back({index(slot), u32(mask), u32(value) & u32(mask), u32(unspecified)});
  }
  for (const auto& [when, address, value, bytes] : spec.stores) {
    if (holds(when)) effects.stores.push_back({u64(address), bytes, u64(value)});
  }
  for (const auto& [when, kind, count, slot, by] : spec.renamings) {
    if (holds(when)) effects.renamings.push_back({kind, index(count), index(slot), index(by)});
  }
  for (const auto& [when, target, flow] : spec.jumps) {
    if (!holds(when)) continue;
    effects.flow = flow;
    effects.target = u64(target);
  }
  for (const auto& [when, trap, slot, mask, value] : spec.traps) {
    if (!holds(when) || effects.trap != Trap::kNone) continue;
    effects.trap = trap;
    if (slot >= 0) effects.status = {index(slot), u32(mask), u32(value)};
  }
  if (holds(spec.forbidden)) effects.forbidden = "forbidden";
  for (const auto& [when, slot, mask] : spec.reads) {
    if (holds(when)) observation.reads.push_back({index(slot), u32(mask)});
  }
  for (int bin = 0; bin < std::ssize(spec.bins); ++bin) {
    if (holds(spec.bins[bin].when)) observation.hits.push_back({nullptr, bin});
  }
  return outcome;
}

// Writes count by their net effect.
std::string describe(const Effects& effects) {
  std::map<int, WordWrite> net;
  for (const auto& [slot, mask, value, unspecified] : effects.writes) {
    if ((mask | unspecified) == 0) continue;
    WordWrite& sum = net[slot];
    sum = {slot, sum.mask | mask, (sum.value & ~mask) | value,
           (sum.unspecified & ~mask) | unspecified};
  }
  std::string text =
      fmt::format("trap {}, forbidden {}, flow {} to {:#x}\n", trap_name(effects.trap),
                  effects.forbidden != nullptr, static_cast<int>(effects.flow), effects.target);
  text += fmt::format("status: slot {} = {:#x}, mask {:#x}\n", effects.status.slot,
                      effects.status.value, effects.status.mask);
  for (const auto& [slot, write] : net) {
    text += fmt::format("slot {} = {:#x}, mask {:#x}, unspecified {:#x}\n", slot, write.value,
                        write.mask, write.unspecified);
  }
  for (const auto& [kind, count, slot, by] : effects.renamings) {
    text += fmt::format("renaming {} of {} at {} by {}\n", static_cast<int>(kind), count, slot, by);
  }
  for (const auto& [address, bytes, value] : effects.stores) {
    text += fmt::format("{} bytes at {:#x} = {:#x}\n", bytes, address, value);
  }
  return text;
}

std::string describe(const Observation& observation) {
  std::string text = "reads";
  for (const auto& [slot, mask] : observation.reads) text += fmt::format(" {}:{:x}", slot, mask);
  text += "\nbins";
  for (const BinHit& hit : observation.hits) text += fmt::format(" {}", hit.bin);
  return text;
}

// The first node whose value is outside the range that sets its width, or -1.
NodeId first_out_of_range(const Graph& graph, const std::vector<Wide>& values) {
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (values[id] < graph[id].low || values[id] > graph[id].high) return id;
    if ((static_cast<std::uint32_t>(values[id]) & ~graph.possible_bits(id)) != 0) return id;
  }
  return -1;
}

const Instruction* linear_scan(const Isa& isa, Word word) {
  // Pointers, because this file is not optimised and the loop runs some 10^8 times.
  const Instruction* end = isa.instructions.data() + isa.instructions.size();
  for (const Instruction* candidate = isa.instructions.data(); candidate != end; ++candidate) {
    if ((word & candidate->mask) == candidate->match && candidate->length(word) != 0)
      return candidate;
  }
  return nullptr;
}

template <class Check>
void for_each_instruction(Check check) {
  REQUIRE(all_isas().size() > 1);  // The toy is one.
  for (const Isa* isa : all_isas()) {
    for (const Instruction& instruction : isa->instructions) {
      INFO(isa->name << " " << instruction.name);
      Random random(derive_seed(1, instruction.name));
      check(*isa, instruction, specify(*isa, instruction), random);
    }
  }
}

TEST_CASE("The native, probed and symbolic builds of every body agree", "[builds]") {
  for_each_instruction([](const Isa& isa, const Instruction& instruction, const Spec& spec,
                          Random& random) {
    int allowed = 0;
    const auto trials = std::min<int>(kMostTrials, kTrialsOfAnIsa / std::ssize(isa.instructions));
    for (int trial = 0; trial < (allowed > 0 ? trials : 10 * kMostTrials); ++trial) {
      const Word word = legal_word(isa, instruction, random);
      INFO("trial " << trial << ": " << instruction.disassemble(word));
      REQUIRE(isa.match(word) == &instruction);
      const Inputs inputs(isa, word, instruction.length(word), random);
      const std::vector<Wide> values = evaluate(spec, inputs);
      const Outcome native = run(isa.native_bodies[instruction.index], instruction, inputs);
      const Outcome probed = run(isa.probed_bodies[instruction.index], instruction, inputs);
      const Outcome symbolic = interpret(spec, values);

      REQUIRE(current_execution.next_bin == std::ssize(spec.bins));
      REQUIRE(describe(probed.effects) == describe(native.effects));
      REQUIRE(describe(symbolic.effects) == describe(native.effects));
      REQUIRE(describe(symbolic.observation) == describe(probed.observation));
      REQUIRE(first_out_of_range(spec.graph, values) == -1);
      if (native.effects.forbidden == nullptr) ++allowed;
    }
    CHECK(allowed > 0);
  });
}

TEST_CASE("The decoder agrees with a linear scan and with Spec::legal", "[builds]") {
  for_each_instruction(
      [](const Isa& isa, const Instruction& instruction, const Spec& spec, Random& random) {
        Inputs inputs(isa, 0, instruction.bytes, random);
        const auto check = [&](Word word) {
          INFO(fmt::format("word {:#x}", word));
          const Instruction* expected = linear_scan(isa, word);
          REQUIRE(isa.match(word) == expected);
          inputs.word = word;
          REQUIRE((evaluate(spec, inputs)[spec.legal] != 0) == (expected == &instruction));
          if (isa.frame != nullptr) return;
          const Packet packet = isa.decode(word);
          REQUIRE((packet.count == 0 ? nullptr : packet.part[0].instruction) == expected);
          REQUIRE(packet.bytes == (expected != nullptr ? expected->length(word) : isa.word_bytes));
        };
        // Above a part of a packet is only what the frame tells it.
        const int bits = 8 * (isa.parallel ? instruction.bytes : isa.max_bytes);
        const int stride = 1 + static_cast<int>(std::ssize(isa.instructions) / kManyInstructions);
        for (int bit = 0; bit < bits; ++bit) {
          check(legal_word(isa, instruction, random) ^ (Word{1} << bit));
          if (bit % stride != 0) continue;
          check(matching_word(isa, instruction, random));
          check(random_bits(isa, random));
        }
      });
}

}  // namespace
}  // namespace assay
