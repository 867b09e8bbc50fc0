#include "verif/stimulus/register_loader.hpp"

#include <algorithm>

#include "verif/stimulus/words.hpp"

namespace assay {

RegisterLoader::RegisterLoader(const Catalog& catalog)
    : catalog_(catalog), isa_(catalog.isa()), family_(Family::of(isa_)), known_(isa_.slots()) {}

bool RegisterLoader::is_code_in_scope() const {
  return catalog_.is_whole_isa() || std::ranges::all_of(code_, [&](Word code) {
           return std::ranges::all_of(commits_in(isa_, code),
                                      [&](Word commit) { return is_in_scope(catalog_, commit); });
         });
}

bool RegisterLoader::can_load(const Register& reg) {
  code_.clear();
  wanted_ = isa_.default_state();
  std::fill_n(wanted_.begin() + reg.slot, reg.words(), ~0U >> 1);
  Bytes data;
  return family_ != nullptr &&
         (family_->load_from_memory(isa_, reg, wanted_, 0, data, code_) ||
          family_->load_register(isa_, reg, low_bits(reg.words()), wanted_, code_)) &&
         is_code_in_scope();
}

const Register* RegisterLoader::loadable(int slot) {
  const Register* reg = isa_.register_at(slot);
  if (reg == nullptr) return nullptr;
  Known& known = known_[reg->slot];
  if (known == Known::kNotYet) known = can_load(*reg) ? Known::kLoadable : Known::kNotLoadable;
  return known == Known::kLoadable ? reg : nullptr;
}

bool RegisterLoader::append(CaseBuilder& builder, SlotValues values) {
  std::ranges::sort(values, std::greater{});
  wanted_ = builder.machine().state();
  for (const auto& [slot, value] : values) wanted_[slot] = value;
  code_.clear();
  for (auto value = values.begin(); value != values.end();) {
    const Register& reg = *isa_.register_at(value->first);
    std::uint64_t words = 0;
    for (; value != values.end() && value->first >= reg.slot; ++value) {
      words |= std::uint64_t{1} << (value->first - reg.slot);
    }
    const Address place = reg.words() > 1 ? builder.free_place(Family::kDataAlignment) : 0;
    if (Bytes data;
        reg.words() > 1 && family_->load_from_memory(isa_, reg, wanted_, place, data, code_)) {
      builder.plant(place, data);
    } else {
      family_->load_register(isa_, reg, words, wanted_, code_);
    }
  }
  // Which instructions load a value depends on the value.
  return is_code_in_scope() && std::ranges::all_of(code_, [&](Word code) {
           if (!catalog_.has_bundles()) return builder.append(code);
           return std::ranges::all_of(commits_in(isa_, code), [&](Word commit) {
             return builder.append(commit) && builder.step().effects.trap == Trap::kNone;
           });
         });
}

}  // namespace assay
