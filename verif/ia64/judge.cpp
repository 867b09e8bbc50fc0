// The outside judges of IA-64 are GNU as and objdump. Debian has no simulator, so results are
// judged only by the vectors that were recorded from Ski.
#include <elf.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "sim/model_device.hpp"
#include "verif/cases/runner.hpp"
#include "verif/crosscheck/rounds.hpp"
#include "verif/ia64/judge_binutils.hpp"
#include "verif/lockstep/lockstep.hpp"
#include "verif/stimulus/random_test.hpp"
#include "verif/stimulus/words.hpp"

namespace assay::ia64 {
namespace {

struct Sample {
  Word bundle;
  int slot;
};

// What binutils made of a sample.
struct Dispute {
  const Isa& isa;
  Sample sample;
  std::string reading;  // Of its slot, by objdump.
  Assembly assembly;    // Of our text, if it is legal.

  [[nodiscard]] Word word() const { return word_at(sample.bundle, sample.slot); }
};

bool matches(const char* pattern, const std::string& text) {
  return fnmatch(pattern, text.c_str(), FNM_EXTMATCH) == 0;
}

// What docs/ia64.md says that we define, as objdump spells it. This comes from that page and not
// from the definitions, so that a form which they lack is a disagreement.
constexpr auto kPromised = std::to_array<const char*>({
    "@(add|adds|addl|addp4|sub|shladd|shladdp4|and|andcm|or|xor|movl|popcnt) *",
    "@(shl|shr|shr.u|shrp|extr|extr.u|dep|dep.z|[sz]xt?|czx?.?) *",
    "@(cmp|cmp4|tbit|tnat|nop|break|[gs]etf|fcmp|fclass|fmerge|fcvt|xma|xmpy).*",
    "f@(ma|ms|nma|add|sub|mpy|nmpy|norm|rcpa|abs|neg|negabs)[. ]*",
    "@(ld|st)@([1248]|f[sde8]|f.fill|f.spill)?(.nt1|.nta) *",
    "@(alloc|flushrs|clrrrb|brl)*",
    "br.@(few|many|cond|call|ret|cloop|[cw]top|[cw]exit)*",
    "mov*([.a-z]) @([rfb]+([0-9])|pr|pr.rot)=@([-0-9]|[rfb][0-9]|pr|ip)*([-0-9a-fx,;])",
    "mov.i *ar.@(pfs|lc|ec)?([=;]*)",
    "mov.m *ar.@(fpsr|rsc|bspstore|rnat)?([=;]*)",
    "mov.m *=ar.bsp?(;;)",
});

bool is_promised(const std::string& reading) {
  return std::ranges::any_of(kPromised, [&](const char* form) { return matches(form, reading); });
}

std::string without_qualifier(const std::string& reading) {
  return reading.starts_with('(') ? reading.substr(reading.find(' ') + 1) : reading;
}

// The Itanium 9500 made a blank bit of loads and stores into a third bit of their hint.
std::string without_memory_hint(std::string reading) {
  if (!matches("@(ld|st)*.@(nt?|d?) *", without_qualifier(reading))) return reading;
  const std::size_t dot = reading.rfind('.');
  return reading.erase(dot, reading.find(' ', dot) - dot);
}

const std::vector<KnownFault<Dispute>> kLegalFaults{
    {"GNU as cannot spell an alloc whose sizes trap",
     [](const Dispute& dispute) {
       if (!dispute.reading.starts_with("alloc")) return false;
       const Word size = (dispute.word() >> 13) & 127;
       const Word locals = (dispute.word() >> 20) & 127;
       return size > 96 || locals > size || 8 * ((dispute.word() >> 27) & 15) > size;
     }},
    {"GNU as adds both signs to a mask of fclass that has a type and no sign",
     [](const Dispute& dispute) {
       const Word with_signs = dispute.word() | (Word{3} << 33);
       return matches("*fclass.*", dispute.reading) && ((dispute.word() >> 33) & 3) == 0 &&
              word_at(dispute.assembly.bundle, dispute.sample.slot) == with_signs;
     }},
};

const std::vector<KnownFault<Dispute>> kIllegalFaults{
    {"objdump reads a loop branch outside slot 2",
     [](const Dispute& dispute) {
       return matches("br.@(cloop|[cw]top|[cw]exit).*", dispute.reading) &&
              dispute.sample.slot != kSlots - 1;
     }},
    {"objdump ignores a qualifying predicate that must be 0",
     [](const Dispute& dispute) {
       return matches("@(alloc|flushrs|clrrrb|br.@(cloop|ctop|cexit))*", dispute.reading) &&
              dispute.isa.match(dispute.word() & ~Word{63}) != nullptr;
     }},
    {"objdump ignores an r2 that must be 0",
     [](const Dispute& dispute) {
       return matches("@(popcnt *|cmp*=r0,*)", dispute.reading) &&
              dispute.isa.match(dispute.word() & ~(Word{127} << 13)) != nullptr;
     }},
};

Random random_for(const Crosscheck& check, std::string_view purpose) {
  return Random(derive_seed(derive_seed(check.seed, check.catalog.isa().name), purpose));
}

Word random_bits(Random& random) {
  const Word high = random.next();
  return (high << 64) | random.next();
}

// With nops beside it and a stop after it, in any template and slot that GNU as takes it in.
Sample place(const Isa& isa, const Instruction& instruction, Word word, Random& random) {
  for (;;) {
    Word bundle = random.bits(kTemplateBits) | 1;
    const int slot = random.below(kSlots);
    // These must begin or end an instruction group.
    const int required = unit_of(word) == Unit::kM ? 0 : kSlots - 1;
    const bool bounds_group = instruction.unit == "frame" && !instruction.name.starts_with("br");
    if (!may_stand_at(bundle, slot, word) || (bounds_group && slot != required)) continue;
    for (int other = 0; const char unit : template_of(bundle).units) {
      if (unit != 'x') {
        const auto& nop = isa.instruction(fmt::format("nop.{}", unit == 'l' ? 'x' : unit));
        bundle = with_word(bundle, other, other == slot ? word : nop.match);
      }
      ++other;
    }
    return {bundle, slot};
  }
}

Word blank_bits(const Instruction& instruction) {
  Word used = instruction.mask;
  for (const Operand& operand : instruction.operands) used = operand.with_field(used, UINT64_MAX);
  return ~used;
}

std::string hex_of(Word bundle) { return hex_bytes(to_bytes(bundle, kBundleBytes)); }

// Our text must assemble to the bundle. objdump must read the bundle, and in just the same way if
// the bits that we ignore hold noise.
Tally check_legal_bundles(const Crosscheck& check) {
  const Isa& isa = check.catalog.isa();
  Random random = random_for(check, "legal words");
  Rounds rounds(check.catalog, random);
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<const Instruction*> drawn;
    std::vector<Sample> samples;
    std::vector<Word> clean;
    std::vector<Word> noisy;
    std::vector<std::string> texts;
    while (samples.size() < size) {
      const Instruction& instruction = *drawn.emplace_back(&rounds.next());
      const Word word = random_word(check.catalog.facts(instruction), random);
      const auto [bundle, slot] = samples.emplace_back(place(isa, instruction, word, random));
      clean.push_back(bundle);
      noisy.push_back(
          with_word(bundle, slot, word | (random_bits(random) & blank_bits(instruction))));
      texts.push_back(isa.source_line(isa.decode(noisy.back())));
    }
    const std::vector<Assembly> assembled = assemble_bundles(texts);
    const std::vector<Reading> readings = read_bundles(clean);
    const std::vector<Reading> noisy_readings = read_bundles(noisy);
    for (std::size_t i = 0; i < size; ++i) {
      const int slot = samples[i].slot;
      const Dispute dispute{isa, samples[i], readings[i][slot], assembled[i]};
      const bool is_read =
          is_promised(without_qualifier(dispute.reading)) &&
          without_memory_hint(noisy_readings[i][slot]) == without_memory_hint(dispute.reading);
      auto reached = Rounds::Reached::kJudged;
      if (is_read && assembled[i].refusal.empty() && assembled[i].bundle == clean[i]) {
        ++tally.agreed;
      } else if (is_read && tally.excuse(kLegalFaults, dispute)) {
        reached = Rounds::Reached::kKnownFault;
      } else {
        ++tally.disagreed;
        tally.reports.try_emplace(
            std::string(drawn[i]->name),
            fmt::format("{}, a bundle with {}\n  our text `{}` {}\n  objdump reads `{}`, and in {} "
                        "`{}`\n  definition: {}:{}\n",
                        hex_of(clean[i]), drawn[i]->name, texts[i],
                        assembled[i].refusal.empty() ? "assembles to " + hex_of(assembled[i].bundle)
                                                     : "is refused: " + assembled[i].refusal,
                        dispute.reading, hex_of(noisy[i]), noisy_readings[i][slot], drawn[i]->file,
                        drawn[i]->line));
      }
      rounds.note(*drawn[i], reached);
    }
  });
  rounds.list_unjudged(tally);
  return tally;
}

// Mostly a bit or two away from a legal slot, where a pattern that is too narrow shows.
Sample illegal_sample(const Catalog& catalog, Random& random) {
  const Isa& isa = catalog.isa();
  for (;;) {
    const Instruction& near = random.one_of(isa.instructions);
    auto [bundle, slot] = place(isa, near, random_word(catalog.facts(near), random), random);
    Word word = word_at(bundle, slot);
    if (random.percent(10)) word ^= random.bits(kSlotBits);
    for (int flips = 1 + random.below(2); flips > 0; --flips) {
      word ^= Word{1} << random.below(kSlotBits);
    }
    bundle = with_word(bundle, slot, word);
    if (random.percent(5)) bundle ^= Word{2} << random.below(kTemplateBits - 1);
    const bool is_in_long_slot = slot == 2 && is_long(bundle, 1);
    if (!is_in_long_slot && isa.decode_at(slot, bundle).count == 0) return {bundle, slot};
  }
}

// objdump must refuse the slot too, or read an instruction that docs/ia64.md leaves out.
Tally check_illegal_bundles(const Crosscheck& check) {
  Random random = random_for(check, "illegal words");
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<Sample> samples;
    std::vector<Word> bundles;
    while (samples.size() < size) {
      bundles.push_back(samples.emplace_back(illegal_sample(check.catalog, random)).bundle);
    }
    const std::vector<Reading> readings = read_bundles(bundles);
    for (std::size_t i = 0; i < size; ++i) {
      const std::string text = without_qualifier(readings[i][samples[i].slot]);
      const std::string mnemonic = text.substr(0, text.find_first_of(" ;"));
      if (text.empty()) {
        ++tally.agreed;
      } else if (!is_promised(text)) {
        ++tally.out_of_scope[mnemonic.substr(0, mnemonic.find('.', mnemonic.find('.') + 1))];
      } else if (!tally.excuse(kIllegalFaults, Dispute{check.catalog.isa(), samples[i], text})) {
        ++tally.disagreed;
        tally.reports.try_emplace(
            mnemonic, fmt::format("{}, whose slot {} we call illegal\n  objdump reads `{}`\n",
                                  hex_of(bundles[i]), samples[i].slot, text));
      }
    }
  });
  tally.judged_any = tally.agreed + tally.disagreed != 0;
  return tally;
}

// The instructions that cases really run, with the stops between them. GNU as could not know which
// predicates are false, or that a taken branch and a trap end a group.
class PathWriter : public StepObserver {
 public:
  void observe(const Machine& machine, const Step& step, const Observation& /*seen*/) override {
    const Isa& isa = machine.isa();
    const auto qp = static_cast<int>(step.packet.part.front().word & 63);
    const std::uint32_t predicates = machine.state()[isa.register_named("pr").slot + (qp / 32)];
    const bool runs = !is_fault(step.effects.trap) && ((predicates >> (qp % 32)) & 1) != 0;
    if (runs) lines.push_back(isa.disassemble(step.packet));
    const bool goes_on = step.effects.trap == Trap::kNone && step.effects.flow == Flow::kNext;
    if (!goes_on || stops_after(step.packet.bits, step.packet.slot)) lines.emplace_back(";;");
  }

  void add(const Case& test) {
    ModelDevice model(*test.isa);
    Lockstep watched(model);
    watched.checker().set_observer(this);
    if (const auto failure = run_case(watched, test, {}).failure) {
      throw InputError("a random test fails on the model: " + failure->text());
    }
    lines.emplace_back(";;");
  }

  std::vector<std::string> lines;
};

// Such as "RAW dependency 'RSE'".
std::string rule_in(const std::string& warning) {
  const std::size_t start = warning.find(' ', warning.find("violate")) + 1;
  return warning.substr(start, warning.rfind('\'') + 1 - start);
}

// The instruction groups of random tests must keep the dependence rules, as GNU as knows them.
Tally check_groups(const Crosscheck& check) {
  Random random = random_for(check, "groups");
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    PathWriter path;
    for (const Case& test : random_test(check.catalog, random.next(), size)) path.add(test);
    const std::vector<std::string>& lines = path.lines;
    std::set<std::size_t> disputed;
    std::set<std::size_t> excused;
    for (const auto& [line, earlier, warning] : find_violations(lines)) {
      const auto between = std::span(lines).subspan(earlier, line + 1 - earlier);
      if (rule_in(warning) == "WAR dependency 'PR63'" && std::ranges::count(between, ";;") != 0) {
        excused.insert(line);
        continue;
      }
      disputed.insert(line);
      tally.reports.try_emplace(rule_in(warning),
                                fmt::format("{}\n  {}\n", warning, fmt::join(between, "\n  ")));
    }
    std::erase_if(excused, [&](std::size_t line) { return disputed.contains(line); });
    if (!excused.empty())
      tally.known["GNU as remembers a read of p63 across stops"] += excused.size();
    tally.disagreed += disputed.size();
    tally.agreed +=
        lines.size() - std::ranges::count(lines, ";;") - disputed.size() - excused.size();
  });
  tally.judged_any = tally.agreed + tally.disagreed != 0;
  return tally;
}

const bool kRegistered =
    register_judge({.elf_machine = EM_IA_64,
                    .own_checks = {{"legal words", "binutils", check_legal_bundles},
                                   {"illegal words", "binutils", check_illegal_bundles, true},
                                   {"random groups", "binutils", check_groups}},
                    .results_remark = "the tests hold them against a sample of vectors recorded "
                                      "from Ski, and nothing else does"});

}  // namespace
}  // namespace assay::ia64
