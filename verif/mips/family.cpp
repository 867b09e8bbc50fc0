#include "verif/stimulus/family.hpp"

#include <elf.h>

namespace assay {
namespace {

constexpr int kScratch = 1;
constexpr int kAllDspFields = 0x3f;

void load_gpr(const Isa& isa, unsigned gpr, std::uint32_t value, std::vector<Word>& code) {
  if (static_cast<std::int32_t>(value) == static_cast<std::int16_t>(value)) {
    code.push_back(isa.instruction("addiu").encode({0, gpr, value}));
    return;
  }
  code.push_back(isa.instruction("lui").encode({gpr, value >> 16}));
  if ((value & 0xffff) != 0) code.push_back(isa.instruction("ori").encode({gpr, gpr, value}));
}

void fill_delay_slot(const Isa& isa, std::vector<Word>& code) { load_gpr(isa, 0, 0, code); }

class Mips : public Family {
 public:
  Mips() : Family(EM_MIPS) {}

  bool load_word(const Isa& isa, int slot, std::uint32_t value,
                 std::vector<Word>& code) const override {
    const Register& reg = *isa.register_at(slot);
    if (reg.group == "gpr" && reg.number != 0) {
      load_gpr(isa, reg.number, value, code);
    } else if (reg.group == "accumulator") {
      load_gpr(isa, kScratch, value, code);
      const Instruction& move = isa.instruction(reg.name.starts_with("hi") ? "mthi" : "mtlo");
      code.push_back(move.encode({kScratch, reg.number % 4U}));
    } else if (reg.name == "dspcontrol") {
      load_gpr(isa, kScratch, value, code);
      code.push_back(isa.instruction("wrdsp").encode({kScratch, kAllDspFields}));
    } else {
      return false;
    }
    return true;
  }

  void jump_far(const Isa& isa, Address target, std::vector<Word>& code) const override {
    load_gpr(isa, kScratch, static_cast<std::uint32_t>(target), code);
    code.push_back(isa.instruction("jr").encode({kScratch}));
    fill_delay_slot(isa, code);
  }

  void jump_near(const Isa& isa, Address from, Address target,
                 std::vector<Word>& code) const override {
    code.push_back(isa.instruction("beq").encode({0, 0, (target - from - 4) / 4}));
    fill_delay_slot(isa, code);
  }
};

const Mips kMips;

}  // namespace
}  // namespace assay
