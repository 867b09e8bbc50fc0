#include "verif/ia64/family.hpp"

#include <elf.h>

#include <array>
#include <stdexcept>

namespace assay::ia64 {
namespace {

constexpr unsigned kScratch = 1;
constexpr unsigned kScratchFloat = 2;  // Making a NaT needs it, so nothing loads it.
constexpr std::uint64_t kNatValExponent = 0x1fffe;
constexpr int kNatChance = 4;

// Each instruction gets a bundle and a group of its own.
class BundleWriter {
 public:
  BundleWriter(const Isa& isa, std::vector<Word>& code) : isa_(isa), code_(code) {}

  void add(std::string_view name, Fields fields) {
    const Word word = encode(isa_, name, fields);
    code_.push_back(bundle_of(isa_, {&word, 1}).value());
  }

  // Returns the register.
  unsigned load(unsigned gr, std::uint64_t value) {
    constexpr std::uint64_t kShort = 1 << 21;
    add(value + kShort < 2 * kShort ? "addl" : "movl", {{"r1", gr}, {"imm", value}});
    return gr;
  }
  unsigned scratch(std::uint64_t value) { return value == 0 ? 0 : load(kScratch, value); }

  // With no speculative load, a NaT comes only from NaTVal.
  void load_with_nat(unsigned gr, std::uint64_t value) {
    add("setf.exp", {{"f1", kScratchFloat}, {"r2", scratch(kNatValExponent)}});
    add("fmerge.se", {{"f1", kScratchFloat}, {"f2", kScratchFloat}});
    add("getf.sig", {{"r1", gr}, {"f2", kScratchFloat}});
    if (gr != kScratch) return add("or", {{"r1", gr}, {"r2", gr}, {"r3", scratch(value)}});
    for (int lsb = 48; lsb >= 0; lsb -= 16) {
      add("shrp", {{"r1", gr}, {"r2", gr}, {"count", 48}});
      add("addl", {{"r1", gr}, {"r3", gr}, {"imm", (value >> lsb) & 0xffff}});
    }
  }

 private:
  const Isa& isa_;
  std::vector<Word>& code_;
};

bool is_loadable_float(const Register& reg) {
  return reg.group == "fr" && reg.number != kF0 + kScratchFloat;
}

// A move to pr ignores the rotation.
std::uint64_t unrotated_predicates(std::uint64_t pr, std::uint64_t cfm) {
  const auto base = static_cast<int>(cfm >> 32) % 48;
  const std::uint64_t region = pr >> 16;
  return (((region << base) | (region >> (48 - base))) << 16) | (pr & 0xffff);
}

// The low word of a frame marker. Most are large, since a register past the frame is no operand.
std::uint32_t random_marker(Random& random) {
  const int size = random.percent(65) ? kStackedRegisters : random.below(kStackedRegisters + 1);
  const int locals = random.percent(25) ? size * random.below(2) : random.below(size + 1);
  const int groups = random.percent(30) ? 0 : random.below((size / 8) + 1);
  std::uint32_t marker = size | (locals << 7) | (groups << 14);
  if (random.percent(40)) marker |= random.below(std::size_t{8} * groups) << 18;
  if (random.percent(40)) marker |= static_cast<std::uint32_t>(random.below(96)) << 25;
  return marker;
}

std::uint32_t random_predicate_base(Random& random) {
  return random.percent(40) ? random.below(48) : 0;
}

// No field that lies across the two words of ar.fpsr is constrained, so each can be drawn alone.
std::uint64_t random_fpsr(Random& random) {
  constexpr std::array kPrecisions{0U, 2U, 3U, 3U};
  std::uint64_t fpsr = random.percent(85) ? 0x3f : random.bits(6);
  for (int lsb = 6; lsb < 58; lsb += 13) {
    std::uint64_t field = (random.bits(13) & ~0xfU) | (random.one_of(kPrecisions) << 2);
    field |= (random.percent(20) ? 1 : 0) | (random.percent(40) ? 2 : 0);
    if (random.percent(50)) field &= low_bits(7);
    fpsr |= field << lsb;
  }
  return fpsr;
}

// The sign and the exponent.
std::uint32_t random_exponent(Random& random, std::uint32_t drawn) {
  constexpr std::array kCorners{0U,      0x1ffffU, 0x1fffeU, 0x1003eU,
                                0xffffU, 0xff81U,  0xfc01U,  0xc001U};
  if (random.percent(30)) return drawn;
  const std::uint32_t exponent =
      random.percent(50) ? random.one_of(kCorners) : 0xffff - 70 + random.below(140);
  return exponent | (random.percent(30) ? 1 << 17 : 0);
}

class Ia64 : public Family {
 public:
  Ia64() : Family(EM_IA_64) {}

  bool load_register(const Isa& isa, const Register& reg, std::uint64_t /*words*/,
                     std::span<const std::uint32_t> state, std::vector<Word>& code) const override {
    BundleWriter out(isa, code);
    const std::uint64_t value = value_of(isa, state, reg.number);
    const auto number = static_cast<unsigned>(reg.number);
    if (reg.group == "gr" && (state[reg.slot + 2] & 1) != 0) {
      out.load_with_nat(number, value);
    } else if (reg.group == "gr") {
      out.load(number, value);
    } else if (is_loadable_float(reg)) {
      out.add("setf.sig", {{"f1", number - kF0}, {"r2", out.scratch(value)}});
      out.add("setf.exp", {{"f1", kScratchFloat}, {"r2", out.scratch(state[reg.slot + 2])}});
      out.add("fmerge.se", {{"f1", number - kF0}, {"f2", kScratchFloat}, {"f3", number - kF0}});
    } else if (number == kPr) {
      const std::uint64_t physical = unrotated_predicates(value, value_of(isa, state, kCfm));
      out.add("mov/to-pr", {{"r2", out.scratch(physical)}, {"mask", ~0U}});
    } else if (reg.group == "br") {
      out.add("mov/to-br", {{"b1", number - kB0}, {"r2", out.scratch(value)}});
    } else if (number == kRsc || number >= kFpsr) {
      const std::string name = (number < kPfs ? "mov.m/to-" : "mov.i/to-") + std::string(reg.name);
      out.add(name, {{"r2", out.scratch(value & reg.exists)}});
    } else {
      return false;
    }
    return true;
  }

  bool load_from_memory(const Isa& isa, const Register& reg, std::span<const std::uint32_t> state,
                        Address address, Bytes& data, std::vector<Word>& code) const override {
    if (!is_loadable_float(reg)) return false;
    const Word exponent = state[reg.slot + 2];
    data = to_bytes((exponent << 64) | value_of(isa, state, reg.number), sizeof(Word));
    BundleWriter out(isa, code);
    out.add("ldf.fill", {{"f1", reg.number - kF0}, {"r3", out.scratch(address)}});
    return true;
  }

  std::uint32_t steer(const Isa& isa, int slot, std::uint32_t value,
                      Random& random) const override {
    const Register& reg = *isa.register_at(slot);
    const int word = slot - reg.slot;
    if (word == 2)
      return reg.number < kF0 ? random.percent(kNatChance) : random_exponent(random, value);
    switch (reg.number) {
      case kPr: return word == 0 ? value | 1 : value;
      case kCfm: return word == 0 ? random_marker(random) : random_predicate_base(random);
      case kPfs:
        return word == 0 ? random_marker(random)
                         : (value & (reg.exists >> 32) & ~63U) | random_predicate_base(random);
      case kRsc: return word == 0 && random.percent(85) ? value & ~3U : value;
      case kBsp:
      case kBspStore: return backing_store_near(Address{value} << (32 * word)) >> (32 * word);
      case kRnat: return random.percent(70) ? value & random.next() & random.next() : 0;
      case kFpsr: return random_fpsr(random) >> (32 * word);
      case kLc:
      case kEc: return random.percent(60) ? (1 - word) * random.below(3) : value;
      default: return value;
    }
  }

  [[nodiscard]] std::unique_ptr<Composer> composer(const Catalog& catalog) const override {
    return new_composer(catalog);
  }

  [[nodiscard]] std::unique_ptr<Bundler> bundler(const Isa& isa,
                                                 std::uint64_t seed) const override {
    return new_bundler(isa, seed);
  }

  [[nodiscard]] std::vector<Word> commits_in(const Isa& isa, Word code) const override {
    std::vector<Word> commits;
    for (int slot = 0; slot < kSlots; slot += is_long(code, slot) ? 2 : 1) {
      const Word word = word_at(code, slot);
      const Instruction* instruction = isa.match(word);
      if (instruction != nullptr && is_nop(*instruction)) continue;
      commits.push_back(instruction == nullptr || may_stand_at(code, slot, word) ? word : ~Word{0});
    }
    return commits;
  }

  [[nodiscard]] bool is_padding(const Instruction& instruction) const override {
    return is_nop(instruction);
  }

  // A stop comes last. It lets the bundles around this one go.
  [[nodiscard]] std::vector<Word> simpler(const Isa& isa, Word code) const override {
    std::vector<Word> bundles;
    if (template_of(code).units.empty()) return bundles;
    const Word nops = empty_bundle(static_cast<int>(code & low_bits(kTemplateBits)));
    for (int slot = 0; slot < kSlots; slot += is_long(code, slot) ? 2 : 1) {
      const Word word = word_at(code, slot);
      bundles.push_back(with_word(code, slot, word_at(nops, slot)));
      const Instruction* instruction = isa.match(word);
      if (const Operand* qp = instruction != nullptr ? operand_named(*instruction, "qp") : nullptr)
        bundles.push_back(with_word(code, slot, qp->with_field(word, 0)));
    }
    bundles.push_back(code | 1);
    std::erase(bundles, code);
    return bundles;
  }

  void jump_far(const Isa& isa, Address target, std::vector<Word>& code) const override {
    BundleWriter out(isa, code);
    out.add("mov/to-br", {{"r2", out.scratch(target)}});
    out.add("br.cond/ind", {});
  }

  void jump_near(const Isa& isa, Address from, Address target,
                 std::vector<Word>& code) const override {
    BundleWriter(isa, code).add("br.cond", {{"target", (target - from) / kBundleBytes}});
  }
};

const Ia64 kIa64;

}  // namespace

Word encode(const Isa& isa, std::string_view name, Fields fields) {
  const Instruction& instruction = isa.instruction(name);
  Word word = instruction.match;
  for (const auto& [field, value] : fields) {
    const Operand* operand = operand_named(instruction, field);
    if (operand == nullptr) throw std::invalid_argument(std::string(name) + " lacks an operand");
    word = operand->with_field(word, value);
  }
  return word;
}

}  // namespace assay::ia64
