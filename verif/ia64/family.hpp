// What the files of IA-64's Family share.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "golden_model/isa/ia64/bundle.hpp"
#include "verif/stimulus/bundler.hpp"
#include "verif/stimulus/composer.hpp"
#include "verif/stimulus/family.hpp"

namespace assay::ia64 {

inline constexpr int kFirstStacked = 32;
inline constexpr int kStackedRegisters = 96;

// Register numbers.
inline constexpr int kF0 = 128;
inline constexpr int kPr = 256;
inline constexpr int kCfm = 257;
inline constexpr int kB0 = 264;
inline constexpr int kRsc = 400;
inline constexpr int kBsp = 401;
inline constexpr int kBspStore = 402;
inline constexpr int kRnat = 403;
inline constexpr int kFpsr = 424;
inline constexpr int kPfs = 448;
inline constexpr int kLc = 449;
inline constexpr int kEc = 450;

// The low 64 bits of a register.
inline std::uint64_t value_of(const Isa& isa, std::span<const std::uint32_t> state, int number) {
  const int slot = isa.register_numbered(number).slot;
  return (std::uint64_t{state[slot + 1]} << 32) | state[slot];
}

// The fields of cfm that shape the general registers.
struct Frame {
  explicit Frame(std::uint64_t cfm)
      : size(static_cast<int>(cfm & 127)),
        locals(static_cast<int>((cfm >> 7) & 127)),
        rotating(static_cast<int>(8 * ((cfm >> 14) & 15))),
        base(static_cast<int>((cfm >> 18) & 127)),
        has_rotated(((cfm >> 18) & low_bits(20)) != 0) {}

  int size, locals, rotating, base;
  bool has_rotated;  // In any of the three regions.
};

// How many registers a backing store has below an address: all its doublewords but the collections.
constexpr std::uint64_t registers_below(Address address) { return (address / 8) - (address / 512); }

// When a core spills is its own choice, so stimulus keeps backing stores in a zone of their own,
// away from code and data.
inline constexpr int kZoneLsb = 41;
inline constexpr Address kZoneMask = Address{0x7fff} << kZoneLsb;
inline constexpr Address kZone = Address{0x2d63} << kZoneLsb;
constexpr bool is_in_zone(Address address) { return (address & kZoneMask) == kZone; }
// An ar.bsp that is like this address, and is well inside the zone.
constexpr Address backing_store_near(Address address) {
  const Address inside = (address & ~kZoneMask & ~(Address{3} << (kZoneLsb - 2)) & ~Address{7}) |
                         kZone | (Address{1} << (kZoneLsb - 2));
  return inside % 512 == 504 ? inside - 8 : inside;
}

// Null if the instruction has no operand of that name.
inline const Operand* operand_named(const Instruction& instruction, std::string_view name) {
  const auto found = std::ranges::find(instruction.operands, name, &Operand::name);
  return found == instruction.operands.end() ? nullptr : &*found;
}

// Fields that are not named are 0.
using Fields = std::initializer_list<std::pair<std::string_view, std::uint64_t>>;
Word encode(const Isa& isa, std::string_view name, Fields fields);

inline bool is_nop(const Instruction& instruction) { return instruction.name.starts_with("nop"); }
inline bool starts_group(const Instruction& instruction) {
  return instruction.name == "alloc" || instruction.name == "flushrs";
}
// What follows it would see registers under their new names, or a loop or the stack engine in a new
// state.
inline bool ends_group(const Instruction& instruction) {
  const std::string_view name = instruction.name;
  return instruction.unit == "loop" || name == "flushrs" || name.starts_with("clrrrb") ||
         (name.starts_with("mov.m/to-") && !name.starts_with("mov.m/to-ar.fpsr"));
}

// A bundle of nops, for the five bits of a template that is not reserved.
Word empty_bundle(int template_bits);
// The first bundle, counting round from template `first`, that has these words in order and a stop
// at its end. Nothing if no template has room for them.
std::optional<Word> bundle_of(const Isa& isa, std::span<const Word> words, int first = 0);

std::unique_ptr<Bundler> new_bundler(const Isa& isa, std::uint64_t seed);
std::unique_ptr<Composer> new_composer(const Catalog& catalog);

}  // namespace assay::ia64
