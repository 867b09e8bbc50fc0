// Fills bundles slot by slot. A bundle's template is not fixed until the bundle is closed: it is
// any that has the units and the stops that its instructions have needed so far.
#include <array>
#include <bit>
#include <set>

#include "verif/ia64/family.hpp"
#include "verif/ia64/family_groups.hpp"

namespace assay::ia64 {
namespace {

// A bit for each value of a bundle's template field, which includes the stop at its end.
using Templates = std::uint32_t;
constexpr int kTemplateValues = 1 << kTemplateBits;
constexpr int kNeedlessStopChance = 15;
constexpr int kLaterSlotChance = 8;
constexpr Address kStackReach = 1 << 20;

template <class Test>
constexpr Templates templates_where(Test test) {
  Templates found = 0;
  for (int bits = 0; bits < kTemplateValues; ++bits) {
    if (!template_of(bits).units.empty() && test(Word(bits))) found |= Templates{1} << bits;
  }
  return found;
}

struct SlotTemplates {
  std::array<Templates, 6> holding;  // By Unit.
  Templates stopping;                // After this slot.
};

constexpr SlotTemplates templates_at(int slot) {
  const auto with = [&](std::string_view letters) {
    return templates_where([&](Word bits) {
      return letters.find(template_of(bits).units[slot]) != std::string_view::npos;
    });
  };
  return {{with("mi"), with("m"), with("i"), with("f"), with("b"), with("l")},
          templates_where([&](Word bits) { return stops_after(bits, slot); })};
}

constexpr std::array kAtSlot{templates_at(0), templates_at(1), templates_at(2)};
constexpr Templates kAnyTemplate = templates_where([](Word) { return true; });
constexpr Templates kEndsInStop = kAtSlot[kSlots - 1].stopping;

int one_of_templates(Templates templates, Random& random) {
  for (int skip = random.below(std::popcount(templates)); skip > 0; --skip) {
    templates &= templates - 1;
  }
  return std::countr_zero(templates);
}

// A bundle of which the first slots have run.
struct OpenBundle {
  Address address = 0;
  Templates templates = kAnyTemplate;
  int template_bits = 0;  // One of those.
  int used = 0;
  std::array<std::optional<Word>, kSlots> words{};

  [[nodiscard]] Word bits() const {
    Word bundle = empty_bundle(template_bits);
    for (int slot = 0; slot < used; ++slot) {
      if (words[slot]) bundle = with_word(bundle, slot, *words[slot]);
    }
    return bundle;
  }

  [[nodiscard]] int commits_left() const {
    return used == kSlots ? 0 : kSlots - used - (is_long(template_bits, 1) ? 1 : 0);
  }

  // The templates in which a word can follow these, at this slot.
  [[nodiscard]] Templates fitting(int slot, Word word, const Instruction* instruction,
                                  bool after_stop) const {
    Templates fit = templates & kAtSlot[slot].holding[static_cast<int>(unit_of(word))];
    Templates stopping = 0;
    for (int before = std::max(used - 1, 0); before < slot; ++before) {
      stopping |= kAtSlot[before].stopping;
    }
    if (after_stop) fit &= stopping;
    if (instruction == nullptr) return fit;
    const bool is_last = instruction->unit == "loop" || instruction->name.starts_with("clrrrb");
    if (is_last && slot != kSlots - 1) return 0;
    if (starts_group(*instruction) && slot != 0) fit &= kAtSlot[slot - 1].stopping;
    if (ends_group(*instruction)) fit &= kAtSlot[slot].stopping;
    return fit;
  }

  void put(int slot, Word word) {
    words[slot] = word;
    used = slot + (unit_of(word) == Unit::kX ? 2 : 1);
  }
};

// Which stacked registers hold a value that is the core's choice. It goes with the physical
// register, through rotations and into the backing store.
class UnspecifiedRegisters {
 public:
  void save(const Machine& machine, const std::vector<std::uint32_t>& unspecified) {
    const Window window(machine);
    top_ = window.bottom + window.frame.size;
    places_.erase(places_.lower_bound(window.bottom), places_.lower_bound(top_));
    for (int n = 0; n < window.frame.size; ++n) {
      if (unspecified[slot_of_stacked(machine, n)] != 0) places_.insert(window.place_of(n));
    }
  }

  void restore(const Machine& machine, std::vector<std::uint32_t>& unspecified) const {
    const Window window(machine);
    for (int n = 0; n < kStackedRegisters; ++n) {
      const std::uint64_t place = window.place_of(n);
      const bool is_unknown = n < window.frame.size && (place >= top_ || places_.contains(place));
      const int first = slot_of_stacked(machine, n);
      for (int slot = first; slot < first + machine.isa().register_at(first)->words(); ++slot) {
        unspecified[slot] = is_unknown ? machine.isa().exists(slot) : 0;
      }
    }
  }

 private:
  struct Window {
    explicit Window(const Machine& machine)
        : frame(value_of(machine.isa(), machine.state(), kCfm)),
          bottom(registers_below(value_of(machine.isa(), machine.state(), kBsp))) {}
    [[nodiscard]] std::uint64_t place_of(int n) const {
      return bottom + (n < frame.rotating ? (n + frame.base) % frame.rotating : n);
    }

    Frame frame;
    std::uint64_t bottom;
  };

  static int slot_of_stacked(const Machine& machine, int n) {
    return machine.isa().register_numbered(kFirstStacked + n).slot;
  }

  std::set<std::uint64_t> places_;
  std::uint64_t top_ = 0;
};

class Ia64Bundler : public Bundler {
 public:
  Ia64Bundler(const Isa& isa, std::uint64_t seed) : isa_(isa), seed_(seed), group_(isa) {}

  [[nodiscard]] std::unique_ptr<Bundler> clone() const override {
    return std::make_unique<Ia64Bundler>(*this);
  }

  // The choices depend on the seed and the commit's unit alone, so a branch keeps its place when
  // its displacement is filled in.
  Place place(Word commit, Address pc, bool after_stop) override {
    Random random(seed_);
    const Instruction* instruction = isa_.match(commit);
    const bool is_first = instruction != nullptr && starts_group(*instruction);
    offer_stops_ = (open_ && (random.percent(kNeedlessStopChance) || is_first)) || after_stop;
    // A stop needs a bundle to stand in.
    const std::optional<OpenBundle> open =
        open_ || !offer_stops_ ? open_ : OpenBundle{.address = pc};
    if (open && try_in(*open, commit, instruction, offer_stops_, random)) {
      return {offer_.address + offer_slot_, offer_.bits(), std::nullopt, offer_slot_ - open->used};
    }
    try_in({.address = open ? open->address + kBundleBytes : pc}, commit, instruction, false,
           random);
    Place place{offer_.address + offer_slot_, offer_.bits(), std::nullopt, offer_slot_};
    if (open) {
      place.previous = open->bits() | (offer_stops_ ? 1 : 0);
      place.padding += open->commits_left();
    }
    return place;
  }

  [[nodiscard]] bool needs_stop(const Machine& machine, const Step& step,
                                const Observation& seen) const override {
    return !offer_stops_ && !group_.admits(machine, step, seen);
  }

  [[nodiscard]] bool is_portable(const Machine& machine, const Step& step,
                                 const Observation& seen) const override {
    const Effects& effects = step.effects;
    if (step.packet.count == 0) return true;
    if (effects.flow != Flow::kNext && is_in_zone(effects.target)) return false;
    const Instruction& instruction = *step.packet.part.front().instruction;
    const Address bsp = value_of(isa_, machine.state(), kBsp);
    if (instruction.unit == "frame") return is_in_zone(bsp) || effects.flow == Flow::kNext;
    if (instruction.name.starts_with("mov.m/to-ar.rnat"))
      return bsp == value_of(isa_, machine.state(), kBspStore);
    // Near an old backing store lies whatever the core has chosen to spill.
    if (instruction.name == "mov.m/to-ar.bspstore" && effects.writes.size() > 1) {
      const Address moved = (Address{effects.writes[1].value} << 32) | effects.writes[0].value;
      const auto is_near = [&](Address old) {
        return moved - old + kStackReach <= 2 * kStackReach;
      };
      return !is_near(bsp) && std::ranges::none_of(old_stores_, is_near);
    }
    return std::ranges::none_of(seen.loads, is_in_zone, &Load::address) &&
           std::ranges::none_of(effects.stores, is_in_zone, &Store::address);
  }

  void take_place(const Step& step) override {
    if (std::exchange(offer_stops_, false)) group_.stop();
    seed_ = scramble(seed_ + kGoldenRatio);
    open_ = offer_;
    if (step.effects.flow != Flow::kNext || is_fault(step.effects.trap)) open_.reset();
  }

  std::optional<Place> close(Address /*pc*/) override {
    offer_stops_ = false;
    if (!open_) return std::nullopt;
    const Place end{open_->address + kBundleBytes, open_->bits() | 1, std::nullopt,
                    open_->commits_left()};
    open_.reset();
    group_.stop();
    return end;
  }

  void before_commit(const Machine& machine, const Step& step, const Observation& seen,
                     const std::vector<std::uint32_t>& unspecified) override {
    group_.add(machine, step, seen);
    // An open bundle may yet lose a stop that nothing has asked for.
    const auto slot = static_cast<int>(step.pc % kBundleBytes);
    if (!open_ && stops_after(step.packet.bits, slot)) group_.stop();
    const std::string_view unit =
        step.packet.count != 0 ? step.packet.part.front().instruction->unit : "";
    renames_ = unit == "frame" || unit == "loop";
    if (!renames_) return;
    stacked_.save(machine, unspecified);
    const Address bsp = value_of(isa_, machine.state(), kBsp);
    if (old_stores_.empty() || bsp - old_stores_.back() + kStackReach > 2 * kStackReach)
      old_stores_.push_back(bsp);
  }

  void after_commit(const Machine& machine, std::vector<std::uint32_t>& unspecified) override {
    if (!renames_) return;
    stacked_.restore(machine, unspecified);
    // A core may have spilled any of the dirty registers, and ar.rnat keeps the traces.
    const bool is_dirty =
        value_of(isa_, machine.state(), kBsp) != value_of(isa_, machine.state(), kBspStore);
    for (const int word : {0, 1}) {
      unspecified[isa_.register_numbered(kBspStore).slot + word] = is_dirty ? ~0U : 0;
      if (is_dirty) unspecified[isa_.register_numbered(kRnat).slot + word] = ~0U;
    }
  }

 private:
  bool try_in(const OpenBundle& bundle, Word word, const Instruction* instruction, bool after_stop,
              Random& random) {
    Templates chosen = 0;
    for (int slot = bundle.used; slot < kSlots; ++slot) {
      const Templates templates = bundle.fitting(slot, word, instruction, after_stop);
      if (templates == 0 || (chosen != 0 && !random.percent(kLaterSlotChance))) continue;
      chosen = templates;
      offer_slot_ = slot;
    }
    if (chosen == 0) return false;
    offer_ = bundle;
    offer_.templates = chosen;
    // A stop at the end can still be added.
    const Templates running_on = chosen & ~kEndsInStop;
    offer_.template_bits = one_of_templates(running_on != 0 ? running_on : chosen, random);
    offer_.put(offer_slot_, word);
    return true;
  }

  const Isa& isa_;
  std::uint64_t seed_;
  InstructionGroup group_;
  std::optional<OpenBundle> open_;
  OpenBundle offer_;
  int offer_slot_ = 0;
  bool offer_stops_ = false;
  UnspecifiedRegisters stacked_;
  std::vector<Address> old_stores_;  // An address in each backing store that has been used.
  bool renames_ = false;
};

}  // namespace

Word empty_bundle(int template_bits) {
  static constexpr auto kEmpty = [] {
    constexpr std::string_view kLetters = "amifbl";  // In the order of Unit.
    std::array<Word, kTemplateValues> bundles{};
    for (int bits = 0; bits < kTemplateValues; ++bits) {
      bundles[bits] = bits;
      const std::string_view units = template_of(bits).units;
      for (int slot = 0; slot < std::ssize(units) && units[slot] != 'x'; ++slot) {
        const Word nop = units[slot] == 'b' ? Word{2} << 37 : Word{1} << 27;
        bundles[bits] =
            with_word(bundles[bits], slot, (Word{kLetters.find(units[slot])} << kSlotBits) | nop);
      }
    }
    return bundles;
  }();
  return kEmpty[template_bits];
}

std::optional<Word> bundle_of(const Isa& isa, std::span<const Word> words, int first) {
  for (int turn = 0; turn < kTemplateValues; turn += 2) {
    const int bits = ((first + turn) % kTemplateValues) | 1;
    if (template_of(bits).units.empty()) continue;
    OpenBundle bundle{.templates = Templates{1} << bits, .template_bits = bits};
    const auto add = [&](Word word) {
      for (int slot = bundle.used; slot < kSlots; ++slot) {
        if (bundle.fitting(slot, word, isa.match(word), false) == 0) continue;
        bundle.put(slot, word);
        return true;
      }
      return false;
    };
    if (std::ranges::all_of(words, add)) return bundle.bits();
  }
  return std::nullopt;
}

std::unique_ptr<Bundler> new_bundler(const Isa& isa, std::uint64_t seed) {
  return std::make_unique<Ia64Bundler>(isa, seed);
}

}  // namespace assay::ia64
