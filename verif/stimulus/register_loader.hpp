// Gives registers their values in the middle of a case, with the instructions that a family names.
#pragma once

#include <cstdint>
#include <vector>

#include "verif/stimulus/case_builder.hpp"
#include "verif/stimulus/family.hpp"

namespace assay {

class RegisterLoader {
 public:
  explicit RegisterLoader(const Catalog& catalog);

  // Null if the instructions of the scope cannot load the slot.
  const Register* loadable(int slot);
  // Each slot is loadable. If it fails, some of the instructions may have been added.
  bool append(CaseBuilder& builder, SlotValues values);

 private:
  enum class Known : std::uint8_t { kNotYet, kLoadable, kNotLoadable };

  bool can_load(const Register& reg);
  [[nodiscard]] bool is_code_in_scope() const;

  const Catalog& catalog_;
  const Isa& isa_;
  const Family* family_;
  std::vector<Known> known_;  // By slot.
  std::vector<std::uint32_t> wanted_;
  std::vector<Word> code_;
};

}  // namespace assay
