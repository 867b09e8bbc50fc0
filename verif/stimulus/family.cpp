#include "verif/stimulus/family.hpp"

#include <map>

namespace assay {
namespace {

std::map<int, const Family*>& registry() {
  static std::map<int, const Family*> families;
  return families;
}

}  // namespace

Family::Family(int elf_machine) : elf_machine_(elf_machine) { registry()[elf_machine] = this; }

Family::~Family() { registry().erase(elf_machine_); }

const Family* Family::of(const Isa& isa) {
  const auto found = registry().find(isa.elf_machine);
  return found == registry().end() ? nullptr : found->second;
}

}  // namespace assay
