#include "verif/stimulus/family.hpp"

#include <elf.h>

namespace assay {
namespace {

constexpr unsigned kInlineZero = 128;
constexpr unsigned kLargestInline = 64;
constexpr unsigned kLiteral = 255;
constexpr unsigned kWholeMode = (31 << 11) | 1;        // hwreg(MODE, 0, 32)
constexpr unsigned kWholeTrapStatus = (31 << 11) | 3;  // hwreg(TRAPSTS, 0, 32)

class Gcn : public Family {
 public:
  Gcn() : Family(EM_AMDGPU) {}

  bool load_word(const Isa& isa, int slot, std::uint32_t value,
                 std::vector<Word>& code) const override {
    const Register& reg = *isa.register_at(slot);
    const auto number = static_cast<unsigned>(reg.number);
    if (number < kInlineZero) {
      const unsigned source = value <= kLargestInline ? kInlineZero + value : kLiteral;
      code.push_back(isa.instruction("s_mov_b32").encode({number, source}) | (Word{value} << 32));
    } else if (reg.name == "scc") {
      code.push_back(
          isa.instruction("s_cmp_lg_u32").encode({kInlineZero, kInlineZero + (value & 1)}));
    } else if (reg.name == "mode" || reg.name == "trapsts") {
      const unsigned whole = reg.name == "mode" ? kWholeMode : kWholeTrapStatus;
      code.push_back(isa.instruction("s_setreg_imm32_b32").encode({value, whole}));
    } else {
      return false;
    }
    return true;
  }

  void jump_far(const Isa& isa, Address target, std::vector<Word>& code) const override {
    load_word(isa, 0, static_cast<std::uint32_t>(target), code);
    load_word(isa, 1, static_cast<std::uint32_t>(target >> 32), code);
    code.push_back(isa.instruction("s_setpc_b64").encode({0}));
  }

  void jump_near(const Isa& isa, Address from, Address target,
                 std::vector<Word>& code) const override {
    code.push_back(isa.instruction("s_branch").encode({(target - from - 4) / 4}));
  }
};

const Gcn kGcn;

}  // namespace
}  // namespace assay
