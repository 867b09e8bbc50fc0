#include "verif/stimulus/random_test.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "verif/stimulus/case_builder.hpp"
#include "verif/stimulus/family.hpp"
#include "verif/stimulus/float_values.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {
namespace {

constexpr Address kMargin = 256;
constexpr Address kRoomToJumpAway = 96;
constexpr int kAttemptsPerInstruction = 8;
constexpr int kFailuresInARow = 200;
// A trap drains the pipeline, so most draws that trap are drawn again. The first few of each kind
// are not, since some kinds are rare.
constexpr int kTrapsAlwaysKept = 3;
constexpr int kTrapChance = 3;
// In a large ISA, chance alone would seldom put a load right behind a store.
constexpr int kAccessAfterStoreChance = 25;
constexpr int kHotBytes = 24;

// Each test has a style of its own: a mix that is the same everywhere leaves corners unvisited.
struct Style {
  std::vector<const Instruction*> favourites;
  int favourite_chance;
  int dependence_chance;
  int reload_chance;
  int illegal_per_mille;

  Style(const Catalog& catalog, Random& random)
      : favourite_chance(random.one_of(std::array{0, 50, 80, 95})),
        dependence_chance(random.one_of(std::array{20, 40, 60, 85})),
        reload_chance(random.one_of(std::array{3, 10, 25, 50})),
        illegal_per_mille(catalog.is_whole_isa() ? random.one_of(std::array{1, 5, 5, 50}) : 0) {
    for (int count = 1 + random.below(4); count > 0; --count) {
      const auto unit = static_cast<int>(random.below(catalog.units().size()));
      std::ranges::copy_if(
          catalog.scope(), std::back_inserter(favourites),
          [&](const Instruction* one) { return catalog.facts(*one).unit == unit; });
    }
  }
};

class Generator {
 public:
  Generator(const Catalog& catalog, Random& random)
      : catalog_(catalog),
        isa_(catalog.isa()),
        family_(Family::of(isa_)),
        random_(random),
        style_(catalog, random),
        builder_(isa_, random_start(isa_, random), OnTrap::kResume, kMargin),
        hot_address_(random.next() & isa_.address_mask()) {
    std::ranges::copy_if(catalog.scope(), std::back_inserter(jumps_),
                         [&](const Instruction* one) { return catalog.facts(*one).jumps; });
    std::ranges::copy_if(
        catalog.scope(), std::back_inserter(accesses_),
        [&](const Instruction* one) { return catalog.facts(*one).accesses_memory; });
  }

  const CaseBuilder& generate(std::uint64_t commits) {
    for (int failures = 0; builder_.commits() < commits && failures < kFailuresInARow;) {
      failures = add_one() ? 0 : failures + 1;
    }
    return builder_;
  }

 private:
  bool add_one() {
    if (builder_.room() < kRoomToJumpAway && !builder_.in_delay_slot() && !jumps_.empty()) {
      return add(*random_.one_of(jumps_));
    }
    if (random_.below(1000) < style_.illegal_per_mille) {
      return builder_.append(illegal_word(catalog_, random_));
    }
    if (std::exchange(has_just_stored_, false) && random_.percent(kAccessAfterStoreChance)) {
      return add(*random_.one_of(accesses_));
    }
    const bool favourite = !style_.favourites.empty() && random_.percent(style_.favourite_chance);
    return add(*random_.one_of(favourite ? style_.favourites : catalog_.scope()));
  }

  bool add(const Instruction& instruction) {
    const InstructionFacts& facts = catalog_.facts(instruction);
    const bool may_load = family_ != nullptr && !builder_.in_delay_slot();
    for (int attempt = 0; attempt < kAttemptsPerInstruction; ++attempt) {
      Word word = random_word(facts, random_, written_, style_.dependence_chance);
      const bool echoes = facts.accesses_memory && random_.percent(35);
      if (echoes) word = echo_last_access(instruction, word);

      loads_.clear();
      bool fits = builder_.attempt(word);
      if (may_load && random_.percent(fits ? style_.reload_chance : 25))
        fits = reload_operands(word);
      if (may_load && !builder_.seen().floats.empty() && random_.percent(2 * style_.reload_chance))
        fits = reload_floats(word);
      if (may_load && facts.accesses_memory && !echoes && random_.percent(50)) fits = aim(word);
      if (!fits || !is_wanted(builder_.step())) continue;
      // The loads move the instruction, and so its targets.
      if (!loads_.empty() && !(add_loads() && builder_.attempt(word))) continue;
      if (facts.accesses_memory) last_access_ = {&instruction, word};
      has_just_stored_ = !builder_.step().effects.stores.empty();
      accept();
      return true;
    }
    return false;
  }

  bool is_wanted(const Step& step) {
    const Effects& effects = step.effects;
    const bool misaligns = effects.flow != Flow::kNext && effects.target % isa_.word_bytes != 0;
    if (effects.trap == Trap::kNone && !misaligns) return true;
    return ++traps_drawn_[effects.trap] <= kTrapsAlwaysKept || random_.percent(kTrapChance);
  }

  void accept() {
    const Register* last = nullptr;
    for (const WordWrite& write : builder_.step().effects.writes) {
      const Register* reg = isa_.register_at(write.slot);
      if (write.mask != ~0U || reg == nullptr || std::exchange(last, reg) == reg) continue;
      if (written_.size() == Catalog::kFarthestPair + 1) written_.erase(written_.begin());
      written_.push_back(reg->slot);
    }
    builder_.accept();
  }

  // The same base and offset again give a load just after its store, or the reverse.
  Word echo_last_access(const Instruction& instruction, Word word) {
    if (last_access_.instruction == nullptr) return word;
    for (const Operand& operand : instruction.operands) {
      for (const Operand& last : last_access_.instruction->operands) {
        if (operand.name == last.name && operand.type == last.type && random_.percent(85)) {
          word = operand.with_field(word, last.field(last_access_.word));
        }
      }
    }
    return word;
  }

  [[nodiscard]] bool is_code_in_scope() const {
    return catalog_.is_whole_isa() || std::ranges::all_of(code_, [&](Word word) {
             return catalog_.facts(*isa_.match(word)).first_bin >= 0;
           });
  }

  bool can_load(const Register& reg) {
    code_.clear();
    wanted_state_ = isa_.default_state();
    std::fill_n(wanted_state_.begin() + reg.slot, reg.words(), ~0U >> 1);
    return family_->load_register(isa_, reg, low_bits(reg.words()), wanted_state_, code_) &&
           is_code_in_scope();
  }

  // Null if instructions cannot load the slot.
  const Register* loadable_register(int slot) {
    const Register* reg = isa_.register_at(slot);
    if (reg == nullptr) return nullptr;
    char& known = loadable_[reg->slot];
    if (known == kUnknown) known = can_load(*reg) ? 1 : 0;
    return known == 1 ? reg : nullptr;
  }

  std::uint32_t& load_of(int slot) {
    const auto found = std::ranges::find(loads_, slot, &SlotValues::value_type::first);
    return found != loads_.end()
               ? found->second
               : loads_.emplace_back(slot, builder_.machine().state()[slot]).second;
  }

  // Results drift toward noise or zero, so operands get fresh corners now and then. A vector takes
  // many instructions to load, and so is reloaded less often.
  bool reload_operands(Word word) {
    WordSource source(isa_, random_);
    const std::vector<WordRead>& reads = builder_.seen().reads;
    std::vector<const Register*> done;
    for (const WordRead& first : reads) {
      const Register* reg = loadable_register(first.slot);
      if (reg == nullptr || std::ranges::count(done, reg) != 0) continue;
      done.push_back(reg);
      const auto is_of_reg = [&](const WordRead& read) {
        return isa_.register_at(read.slot) == reg;
      };
      const bool must_load = std::ranges::any_of(reads, [&](const WordRead& read) {
        return is_of_reg(read) && builder_.is_unspecified(read.slot);
      });
      if (!must_load && !random_.percent(reg->words() > 2 ? 20 : 60)) {
        source.follow(std::span(builder_.machine().state()).subspan(reg->slot, reg->words()));
        continue;
      }
      const std::span<const std::uint32_t> value = source.next(*reg);
      for (const WordRead& read : reads) {
        if (is_of_reg(read)) load_of(read.slot) = value[read.slot - reg->slot];
      }
    }
    return builder_.attempt(word, loads_);
  }

  // Floats drift toward NaNs, so one lane at a time gets operands that suit its operation.
  bool reload_floats(Word word) {
    for (const WordWrite& write : redraw_floats(random_, random_.one_of(builder_.seen().floats))) {
      if (loadable_register(write.slot) == nullptr) continue;
      std::uint32_t& value = load_of(write.slot);
      value = (value & ~write.mask) | write.value;
    }
    return builder_.attempt(word, loads_);
  }

  void add_to_load(const Register& base, Address step) {
    Address sum = load_of(base.slot);
    if (base.words() > 1) sum |= Address{load_of(base.slot + 1)} << 32;
    sum += step;
    load_of(base.slot) = static_cast<std::uint32_t>(sum);
    if (base.words() > 1) load_of(base.slot + 1) = static_cast<std::uint32_t>(sum >> 32);
  }

  // Moves an access to the few hot bytes. An address is taken to count up with the first register
  // that the instruction reads; if it does not, the access lands elsewhere, which does no harm.
  bool aim(Word word) {
    const auto& reads = builder_.seen().reads;
    const Register* base = reads.empty() ? nullptr : loadable_register(reads.front().slot);
    if (base == nullptr) return builder_.attempt(word, loads_);
    for (Address bump = 0; bump < CaseBuilder::kBlockBytes; ++bump) {
      if (builder_.step().effects.trap != Trap::kAddress) break;
      add_to_load(*base, 1);
      builder_.attempt(word, loads_);
    }
    const auto& stores = builder_.step().effects.stores;
    const auto& loads = builder_.seen().loads;
    if (!loads.empty() || !stores.empty()) {
      const Address address = loads.empty() ? stores.front().address : loads.front().address;
      add_to_load(*base, (hot_address_ + random_.below(kHotBytes) - address) & ~Address{7});
    }
    return builder_.attempt(word, loads_);
  }

  bool add_loads() {
    std::ranges::sort(loads_, std::greater{});
    wanted_state_ = builder_.machine().state();
    for (const auto& [slot, value] : loads_) wanted_state_[slot] = value;
    code_.clear();
    for (auto load = loads_.begin(); load != loads_.end();) {
      const Register& reg = *isa_.register_at(load->first);
      std::uint64_t words = 0;
      for (; load != loads_.end() && load->first >= reg.slot; ++load) {
        words |= std::uint64_t{1} << (load->first - reg.slot);
      }
      family_->load_register(isa_, reg, words, wanted_state_, code_);
    }
    // Which instructions load a value depends on the value.
    return is_code_in_scope() &&
           std::ranges::all_of(code_, [&](Word word) { return builder_.append(word); });
  }

  static constexpr char kUnknown = 2;

  const Catalog& catalog_;
  const Isa& isa_;
  const Family* family_;
  Random& random_;
  Style style_;
  CaseBuilder builder_;
  Address hot_address_;
  std::vector<const Instruction*> jumps_;
  std::vector<const Instruction*> accesses_;
  std::map<Trap, int> traps_drawn_;
  bool has_just_stored_ = false;
  std::vector<char> loadable_ = std::vector<char>(isa_.slots(), kUnknown);
  std::vector<int> written_;  // The last few slots.
  Packet::Part last_access_{};
  SlotValues loads_;  // To come before the instruction.
  std::vector<std::uint32_t> wanted_state_;
  std::vector<Word> code_;
};

}  // namespace

std::vector<Case> random_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits) {
  Random random(seed);
  std::vector<Case> cases;
  for (int empty = 0; commits != 0;) {
    Generator generator(catalog, random);
    const CaseBuilder& builder = generator.generate(commits);
    if (builder.commits() == 0) {
      if (++empty == kFailuresInARow)
        throw InputError("no program can be made of these instructions");
      continue;
    }
    commits -= std::min(commits, builder.commits());
    cases.push_back(builder.finish(CaseBuilder::Keep::kEverything));
    // A quarter run at full speed, where the cycles of our own cores are checked.
    if (random.percent(75)) cases.back().start.timing.seed = random.next() | 1;
  }
  return cases;
}

}  // namespace assay
