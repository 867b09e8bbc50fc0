#include "verif/stimulus/family.hpp"

#include <elf.h>

#include <algorithm>

namespace assay {
namespace {

constexpr unsigned kScratch = 1;
constexpr unsigned kAllDspFields = 0x3f;
constexpr unsigned kFcsrNumber = 31;
constexpr unsigned kMsacsrNumber = 1;

constexpr int kFcsr = 43;
constexpr int kMsacsr = 44;
constexpr int kFr = 45;

// FCSR and MSACSR agree in these fields.
constexpr std::uint32_t kEnables = 0x1f << 7;
constexpr std::uint32_t kCauseAndFlags = (0x1f << 12) | (0x1f << 2);
constexpr std::uint32_t kUnimplemented = 1 << 17;
constexpr std::uint32_t kFlush = 1 << 24;
constexpr int kEnablesToCause = 5;
constexpr std::uint32_t kNonTrapping = 1 << 18;  // Of MSACSR.
constexpr std::uint32_t k2008 = 3 << 18;         // Of FCSR.

class Assembler {
 public:
  Assembler(const Isa& isa, std::vector<Word>& code) : isa_(isa), code_(code) {}

  void add(std::string_view name, std::initializer_list<std::uint64_t> fields) {
    code_.push_back(isa_.instruction(name).encode(fields));
  }

  // On MIPS32 the value is a sign-extended word.
  void load(unsigned gpr, std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    if (value == static_cast<std::int16_t>(value)) return add("addiu", {0, gpr, bits});
    if (value == static_cast<std::int32_t>(value)) {
      add("lui", {gpr, bits >> 16});
    } else {
      load(gpr, value >> 16);
      add("dsll", {gpr, gpr, 16});
    }
    if ((bits & 0xffff) != 0) add("ori", {gpr, gpr, bits});
  }

  // Returns the register that holds the value.
  unsigned scratch(std::int64_t value) {
    if (value == 0) return 0;
    load(kScratch, value);
    return kScratch;
  }
  unsigned scratch_word(std::uint32_t word) { return scratch(static_cast<std::int32_t>(word)); }

  void fill_delay_slot() { load(0, 0); }

 private:
  const Isa& isa_;
  std::vector<Word>& code_;
};

std::int64_t signed_value(std::span<const std::uint32_t> words) {
  if (words.size() == 1) return static_cast<std::int32_t>(words[0]);
  return static_cast<std::int64_t>((std::uint64_t{words[1]} << 32) | words[0]);
}

void load_vector(Assembler& out, unsigned w, std::uint64_t wanted,
                 std::span<const std::uint32_t> words) {
  const bool is_whole = wanted == low_bits(4);
  if (is_whole) out.add("fill.w", {out.scratch_word(words[0]), w});
  for (unsigned word = 0; word < 4; ++word) {
    if (((wanted >> word) & 1) == 0 || (is_whole && words[word] == words[0])) continue;
    out.add("insert.w", {word, out.scratch_word(words[word]), w});
  }
}

class Mips : public Family {
 public:
  Mips() : Family(EM_MIPS) {}

  bool load_register(const Isa& isa, const Register& reg, std::uint64_t wanted,
                     std::span<const std::uint32_t> state, std::vector<Word>& code) const override {
    Assembler out(isa, code);
    const std::span<const std::uint32_t> words = state.subspan(reg.slot, reg.words());
    const unsigned index = reg.number % 32U;
    const bool has_msa = state[isa.register_numbered(kFr).slot] != 0;
    if (reg.group == "gpr" && reg.number != 0) {
      out.load(index, signed_value(words));
    } else if (reg.group == "accumulator") {
      out.add(reg.name.starts_with("hi") ? "mthi" : "mtlo",
              {out.scratch(signed_value(words)), index % 4});
    } else if (reg.name == "dspcontrol") {
      out.add("wrdsp", {out.scratch_word(words[0]), kAllDspFields});
    } else if (reg.number == kFcsr) {
      out.add("ctc1", {out.scratch_word(words[0] & reg.exists), kFcsrNumber});
    } else if (reg.number == kMsacsr) {
      if (has_msa) out.add("ctcmsa", {out.scratch_word(words[0] & reg.exists), kMsacsrNumber});
    } else if (reg.group == "vector" && has_msa) {
      load_vector(out, index, wanted, words);
    } else if (reg.group == "vector") {
      out.add("mtc1", {out.scratch_word(words[0]), index});  // No instruction reads the rest.
    } else if (reg.group == "cop2") {
      if ((wanted & 1) != 0) out.add("mtc2", {out.scratch_word(words[0]), index});
      if ((wanted & 2) != 0) out.add("mthc2", {out.scratch_word(words[1]), index});
    } else {
      return false;
    }
    return true;
  }

  std::uint32_t steer(const Isa& isa, int slot, std::uint32_t value,
                      Random& random) const override {
    const int number = isa.register_at(slot)->number;
    if (number == kFr) return random.percent(90) ? 1 : 0;
    if (number != kFcsr && number != kMsacsr) return value;

    value = static_cast<std::uint32_t>(random.next()) & ~kUnimplemented;
    if (random.percent(40)) value &= ~kCauseAndFlags;
    if (random.percent(80)) value &= ~kEnables;
    if (random.percent(70)) value &= ~kFlush;
    if (random.percent(50)) value &= ~kNonTrapping;
    // No instruction could load a cause that is enabled, or clear the 2008 bits.
    value &= ~((value & kEnables) << kEnablesToCause);
    return number == kFcsr ? value | k2008 : value;
  }

  void jump_far(const Isa& isa, Address target, std::vector<Word>& code) const override {
    Assembler out(isa, code);
    const bool is_64 = isa.address_bits == 64;
    out.load(kScratch,
             is_64 ? static_cast<std::int64_t>(target) : static_cast<std::int32_t>(target));
    out.add("jr", {kScratch});
    out.fill_delay_slot();
  }

  void jump_near(const Isa& isa, Address from, Address target,
                 std::vector<Word>& code) const override {
    Assembler out(isa, code);
    out.add("beq", {0, 0, (target - from - 4) / 4});
    out.fill_delay_slot();
  }
};

const Mips kMips;

}  // namespace
}  // namespace assay
