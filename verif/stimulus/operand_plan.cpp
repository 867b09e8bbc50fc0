#include "verif/stimulus/operand_plan.hpp"

#include <algorithm>

#include "verif/stimulus/float_values.hpp"
#include "verif/stimulus/values.hpp"

namespace assay {
namespace {

constexpr int kHotBytes = 24;

}  // namespace

OperandPlan::OperandPlan(const Catalog& catalog, CaseBuilder& builder, Random& random)
    : isa_(catalog.isa()),
      builder_(builder),
      random_(random),
      loader_(catalog),
      hot_address_(random.next() & isa_.address_mask()) {}

std::uint32_t& OperandPlan::load_of(int slot) {
  const auto found = std::ranges::find(loads_, slot, &SlotValues::value_type::first);
  return found != loads_.end() ? found->second
                               : loads_.emplace_back(slot, builder_.machine().state()[slot]).second;
}

bool OperandPlan::set(const Register& reg, std::uint64_t value) {
  if (loader_.loadable(reg.slot) == nullptr) return false;
  for (int word = 0; word < reg.words(); ++word) {
    load_of(reg.slot + word) = static_cast<std::uint32_t>(Word{value} >> (32 * std::min(word, 2)));
  }
  return true;
}

// Results drift toward noise or zero, so operands get fresh corners now and then. A vector takes
// many instructions to load, and so is reloaded less often.
bool OperandPlan::redraw_operands(Word commit) {
  WordSource source(isa_, random_);
  const std::vector<WordRead>& reads = builder_.seen().reads;
  std::vector<const Register*> done;
  for (const WordRead& first : reads) {
    const Register* reg = loader_.loadable(first.slot);
    if (reg == nullptr || std::ranges::count(done, reg) != 0) continue;
    done.push_back(reg);
    const auto is_of_reg = [&](const WordRead& read) { return isa_.register_at(read.slot) == reg; };
    const bool must_load = std::ranges::any_of(reads, [&](const WordRead& read) {
      return is_of_reg(read) && builder_.is_unspecified(read.slot);
    });
    if (!must_load && !random_.percent(reg->words() > 3 ? 20 : 60)) {
      source.follow(std::span(builder_.machine().state()).subspan(reg->slot, reg->words()));
      continue;
    }
    const std::span<const std::uint32_t> value = source.next(*reg);
    for (const WordRead& read : reads) {
      if (is_of_reg(read)) load_of(read.slot) = value[read.slot - reg->slot];
    }
  }
  return attempt(commit);
}

// Floats drift toward NaNs, so one lane gets operands that suit its operation. Now and then all get
// the same, since a flag that any lane raises hides that of the others.
bool OperandPlan::redraw_floats(Word commit) {
  const FloatUse& chosen = random_.one_of(builder_.seen().floats);
  const bool in_all_lanes = random_.percent(30);
  const std::uint64_t seed = random_.next();
  for (const FloatUse& use : builder_.seen().floats) {
    if (in_all_lanes ? use.operation.function != chosen.operation.function : &use != &chosen) {
      continue;
    }
    Random same(seed);
    for (const WordWrite& write : assay::redraw_floats(same, use)) {
      if (loader_.loadable(write.slot) == nullptr) continue;
      std::uint32_t& value = load_of(write.slot);
      value = (value & ~write.mask) | write.value;
    }
  }
  return attempt(commit);
}

void OperandPlan::add_to_load(const Register& base, Address step) {
  Address sum = load_of(base.slot);
  if (base.words() > 1) sum |= Address{load_of(base.slot + 1)} << 32;
  sum += step;
  load_of(base.slot) = static_cast<std::uint32_t>(sum);
  if (base.words() > 1) load_of(base.slot + 1) = static_cast<std::uint32_t>(sum >> 32);
}

// Moves an access to the few hot bytes. Unless the family knows better, an address is taken to
// count up with the first register that is read; if it does not, the access lands elsewhere, which
// does no harm.
bool OperandPlan::aim(Word commit, int base_slot) {
  const auto& reads = builder_.seen().reads;
  const bool is_known = base_slot >= 0;
  if (!is_known && !reads.empty()) base_slot = reads.front().slot;
  const Register* base = base_slot < 0 ? nullptr : loader_.loadable(base_slot);
  if (base == nullptr) return attempt(commit);
  const auto is_misaligned = [&] { return builder_.step().effects.trap == Trap::kAddress; };
  if (is_known && is_misaligned()) {
    load_of(base->slot) &= ~(CaseBuilder::kBlockBytes - 1);
    attempt(commit);
  }
  for (Address bump = 0; !is_known && bump < CaseBuilder::kBlockBytes && is_misaligned(); ++bump) {
    add_to_load(*base, 1);
    attempt(commit);
  }
  const auto& stores = builder_.step().effects.stores;
  const auto& loads = builder_.seen().loads;
  if (loads.empty() && stores.empty()) return attempt(commit);
  const Address address = loads.empty() ? stores.front().address : loads.front().address;
  add_to_load(*base, (hot_address_ + random_.below(kHotBytes) - address) & ~Address{7});
  const bool fits = attempt(commit);
  if (!is_known || !is_misaligned()) return fits;
  add_to_load(*base, 8);
  return attempt(commit);
}

}  // namespace assay
