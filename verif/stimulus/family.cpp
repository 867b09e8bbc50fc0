#include "verif/stimulus/family.hpp"

#include <map>

#include "verif/stimulus/bundler.hpp"
#include "verif/stimulus/composer.hpp"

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

bool Family::load_from_memory(const Isa& /*isa*/, const Register& /*reg*/,
                              std::span<const std::uint32_t> /*state*/, Address /*address*/,
                              Bytes& /*data*/, std::vector<Word>& /*code*/) const {
  return false;
}

std::uint32_t Family::steer(const Isa& /*isa*/, int /*slot*/, std::uint32_t value,
                            Random& /*random*/) const {
  return value;
}

std::unique_ptr<Composer> Family::composer(const Catalog& /*catalog*/) const {
  return std::make_unique<Composer>();
}

std::unique_ptr<Bundler> Family::bundler(const Isa& /*isa*/, std::uint64_t /*seed*/) const {
  return nullptr;
}

std::vector<Word> Family::commits_in(const Isa& /*isa*/, Word code) const { return {code}; }

bool Family::is_padding(const Instruction& /*instruction*/) const { return false; }

std::vector<Word> Family::simpler(const Isa& /*isa*/, Word /*code*/) const { return {}; }

const Family* Family::of(const Isa& isa) {
  const auto found = family_registry().find(isa.elf_machine);
  return found == family_registry().end() ? nullptr : found->second;
}

std::unique_ptr<Bundler> make_bundler(const Isa& isa, std::uint64_t seed) {
  const Family* family = Family::of(isa);
  return family != nullptr ? family->bundler(isa, seed) : nullptr;
}

std::vector<Word> commits_in(const Isa& isa, Word code) {
  const Family* family = Family::of(isa);
  return family != nullptr ? family->commits_in(isa, code) : std::vector{code};
}

}  // namespace assay
