#include "verif/stimulus/family.hpp"

#include <map>

namespace assay {
namespace {

std::map<int, const Family*>& family_registry() {
  static std::map<int, const Family*> families;
  return families;
}

}  // namespace

Family::Family(int elf_machine) : elf_machine_(elf_machine) {
  family_registry()[elf_machine] = this;
}

Family::~Family() { family_registry().erase(elf_machine_); }

bool Family::load_word(const Isa& /*isa*/, int /*slot*/, std::uint32_t /*value*/,
                       std::vector<Word>& /*code*/) const {
  return false;
}

bool Family::load_register(const Isa& isa, const Register& reg, std::uint64_t words,
                           std::span<const std::uint32_t> state, std::vector<Word>& code) const {
  for (int word = reg.words() - 1; word >= 0; --word) {
    const int slot = reg.slot + word;
    if (((words >> word) & 1) != 0 && !load_word(isa, slot, state[slot], code)) return false;
  }
  return true;
}

std::uint32_t Family::steer(const Isa& /*isa*/, int /*slot*/, std::uint32_t value,
                            Random& /*random*/) const {
  return value;
}

const Family* Family::of(const Isa& isa) {
  const auto found = family_registry().find(isa.elf_machine);
  return found == family_registry().end() ? nullptr : found->second;
}

}  // namespace assay
