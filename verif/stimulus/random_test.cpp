#include "verif/stimulus/random_test.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "verif/stimulus/operand_plan.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {
namespace {

constexpr Address kMargin = 256;
// Enough for a few jumps that are not taken, with their loads.
constexpr Address kRoomToJumpAway = 96;
constexpr Address kRoomForPacketsToJumpAway = 224;
constexpr int kAttemptsPerInstruction = 8;
constexpr int kFailuresInARow = 200;
constexpr int kTriesForOneCase = 8;
// A trap drains the pipeline, so most draws that trap are drawn again. The first few of each kind
// are not, since some kinds are rare.
constexpr int kTrapsAlwaysKept = 3;
constexpr int kTrapChance = 3;
// In a large ISA, chance alone would seldom put a load right behind a store.
constexpr int kAccessAfterStoreChance = 25;
constexpr int kDrawsPerMember = 3;
constexpr int kLongestLoop = 400;  // In commits.
constexpr std::uint64_t kRoomForIdiom = 600;

// Each test has a style of its own: a mix that is the same everywhere leaves corners unvisited.
struct Style {
  std::vector<const Instruction*> favourites;
  int favourite_chance;
  int dependence_chance;
  int reload_chance;
  int illegal_per_mille;
  int idioms_per_mille = 0;
  int another_member_chance = 0;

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
    if (catalog.composer().has_idioms()) idioms_per_mille = random.one_of(std::array{0, 5, 20, 60});
    if (catalog.has_packets()) another_member_chance = random.one_of(std::array{40, 70, 90, 100});
  }
};

class Generator : public Script {
 public:
  Generator(const Catalog& catalog, Random& random)
      : catalog_(catalog),
        isa_(catalog.isa()),
        composer_(catalog.composer()),
        random_(random),
        style_(catalog, random),
        builder_(isa_, random_start(isa_, random), OnTrap::kResume, kMargin),
        plan_(catalog, builder_, random) {
    std::ranges::copy_if(catalog.scope(), std::back_inserter(jumps_),
                         [&](const Instruction* one) { return catalog.facts(*one).jumps; });
    std::ranges::copy_if(
        catalog.scope(), std::back_inserter(accesses_),
        [&](const Instruction* one) { return catalog.facts(*one).accesses_memory; });
  }

  CaseBuilder& generate(std::uint64_t commits) {
    for (int failures = 0; builder_.commits() < commits && failures < kFailuresInARow;) {
      const bool may_add_idiom = style_.idioms_per_mille != 0 && builder_.room() >= kMargin &&
                                 builder_.commits() + kRoomForIdiom < commits;
      if (may_add_idiom && random_.below(1000) < style_.idioms_per_mille) {
        composer_.add_idiom(*this, random_);
      }
      failures = add_one() ? 0 : failures + 1;
    }
    return builder_;
  }

  [[nodiscard]] const Machine& machine() const override { return builder_.machine(); }

  std::optional<Address> place_of(Word commit) override {
    return can_add(commit) ? std::optional(builder_.step().pc) : std::nullopt;
  }

  bool add(Word commit) override {
    const bool fits = can_add(commit) && !is_fault(builder_.step().effects.trap);
    if (fits) accept();
    return fits;
  }

  bool load(const Register& reg, std::uint64_t value) override {
    plan_.clear();
    return plan_.set(reg, value) && plan_.append_loads();
  }

  std::optional<Word> draw() override {
    const Instruction& instruction = draw_instruction();
    return catalog_.facts(instruction).jumps ? std::nullopt : prepare(instruction, Jumps::kNone);
  }

  Address label() override {
    builder_.close_bundle();
    return machine().pc();
  }

  bool close_loop(Word code) override {
    return std::ranges::all_of(commits_in(isa_, code), [&](Word one) { return is_allowed(one); }) &&
           builder_.append_loop(code, kLongestLoop);
  }

 private:
  using Part = Packet::Part;
  enum class Jumps : std::uint8_t { kNone, kAny };

  [[nodiscard]] bool is_allowed(Word commit) const {
    return catalog_.is_whole_isa() || is_in_scope(catalog_, commit);
  }
  bool can_add(Word commit) { return is_allowed(commit) && builder_.attempt(commit); }

  bool add_one() {
    const Address needed = isa_.max_bytes > 8 ? kRoomForPacketsToJumpAway : kRoomToJumpAway;
    if (builder_.room() < needed && !builder_.in_delay_slot() && !jumps_.empty()) {
      return add_with(*random_.one_of(jumps_));
    }
    if (random_.below(1000) < style_.illegal_per_mille) {
      return builder_.append_code(illegal_word(catalog_, random_));
    }
    return add_with(draw_instruction());
  }

  const Instruction& draw_instruction() {
    const bool follows_store =
        std::exchange(has_just_stored_, false) && random_.percent(kAccessAfterStoreChance);
    while (true) {
      const bool favourite =
          !follows_store && !style_.favourites.empty() && random_.percent(style_.favourite_chance);
      const Instruction& instruction = *random_.one_of(follows_store ? accesses_
                                                       : favourite   ? style_.favourites
                                                                     : catalog_.scope());
      const int chance = composer_.chance_of(instruction);
      if (chance == 100 || random_.percent(chance)) return instruction;
    }
  }

  bool add_with(const Instruction& instruction) {
    const bool fits = prepare(instruction, Jumps::kAny).has_value();
    if (fits) accept();
    return fits;
  }

  // Makes a commit with this instruction, adds the loads for it, and leaves it as the last attempt.
  std::optional<Word> prepare(const Instruction& instruction, Jumps jumps) {
    for (int attempt = 0; attempt < kAttemptsPerInstruction; ++attempt) {
      plan_.clear();
      members_.clear();
      near_ = written_;
      std::optional<Word> commit = draw_member(instruction);
      if (!commit || !is_wanted(builder_.step())) continue;
      if (style_.another_member_chance != 0) commit = fill_packet(*commit, jumps);
      // The loads move the instruction, and so its targets.
      const bool has_moved = !plan_.is_empty() || style_.another_member_chance != 0;
      if (has_moved && !(plan_.append_loads() && builder_.attempt(*commit))) continue;
      for (const Part& member : members_) {
        if (catalog_.facts(*member.instruction).accesses_memory) last_access_ = member;
      }
      has_just_stored_ = !builder_.step().effects.stores.empty();
      return commit;
    }
    return std::nullopt;
  }

  Part draw_part(const Instruction& instruction, bool& echoes) {
    Part part = random_part(catalog_, instruction, random_, machine().state(), near_,
                            style_.dependence_chance);
    echoes = catalog_.facts(instruction).accesses_memory && random_.percent(35);
    if (echoes) part.word = echo_last_access(instruction, part.word);
    return part;
  }

  // Plans operands for a part, and returns the commit of it alone if that fits.
  std::optional<Word> plan_operands(Part part, bool echoes) {
    const Word commit = composer_.alone(part, Composer::Company::kAny, random_);
    const bool may_load = Family::of(isa_) != nullptr && !builder_.in_delay_slot();
    bool fits = plan_.attempt(commit);
    if (may_load && random_.percent(fits ? style_.reload_chance : 25))
      fits = plan_.redraw_operands(commit);
    if (may_load && !builder_.seen().floats.empty() && random_.percent(2 * style_.reload_chance))
      fits = plan_.redraw_floats(commit);
    if (may_load && catalog_.facts(*part.instruction).accesses_memory && !echoes &&
        random_.percent(50)) {
      fits = plan_.aim(commit, composer_.base_slot(part));
    }
    return fits && is_allowed(commit) ? std::optional(commit) : std::nullopt;
  }

  std::optional<Word> draw_member(const Instruction& instruction) {
    bool echoes = false;
    members_.push_back(draw_part(instruction, echoes));
    return plan_operands(members_.back(), echoes);
  }

  // The last attempt is the packet so far. Further members lean toward the registers that it
  // writes, which they must see as they were, and toward those that it reads.
  Word fill_packet(Word packet, Jumps jumps) {
    while (std::ssize(members_) < composer_.widest() &&
           random_.percent(style_.another_member_chance)) {
      const Step& step = builder_.step();
      if (!step.effects.writes.empty()) near_.push_back(random_.one_of(step.effects.writes).slot);
      if (!builder_.seen().reads.empty() && random_.percent(30))
        near_.push_back(random_.one_of(builder_.seen().reads).slot);
      const bool traps = step.effects.trap != Trap::kNone;
      std::optional<Word> larger;
      for (int draw = 0; draw < kDrawsPerMember && !larger; ++draw) {
        const Instruction& instruction = draw_instruction();
        if (jumps == Jumps::kAny || !catalog_.facts(instruction).jumps)
          larger = add_member(instruction, traps);
      }
      if (!larger) break;
      packet = *larger;
    }
    return packet;
  }

  std::optional<Word> add_member(const Instruction& instruction, bool may_trap) {
    bool echoes = false;
    members_.push_back(draw_part(instruction, echoes));
    const SlotValues planned = plan_.loads();
    const std::optional<Word> packet = composer_.pack(members_, random_);
    if (packet && plan_operands(members_.back(), echoes) && is_allowed(*packet) &&
        plan_.attempt(*packet) && builder_.step().packet.count != 0 &&
        (may_trap || is_wanted(builder_.step()))) {
      if (catalog_.facts(instruction).accesses_memory) last_access_ = members_.back();
      return packet;
    }
    members_.pop_back();
    plan_.restore(planned);
    return std::nullopt;
  }

  bool is_wanted(const Step& step) {
    const Effects& effects = step.effects;
    const bool misaligns = effects.flow != Flow::kNext && !isa_.is_aligned(effects.target);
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

  const Catalog& catalog_;
  const Isa& isa_;
  const Composer& composer_;
  Random& random_;
  Style style_;
  CaseBuilder builder_;
  OperandPlan plan_;
  std::vector<const Instruction*> jumps_;
  std::vector<const Instruction*> accesses_;
  std::map<Trap, int> traps_drawn_;
  bool has_just_stored_ = false;
  std::vector<int> written_;  // The last few slots.
  std::vector<int> near_;     // Those, and some that the open packet uses.
  std::vector<Part> members_;
  Part last_access_{};
};

}  // namespace

std::vector<Case> random_test(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits) {
  Random random(seed);
  std::vector<Case> cases;
  for (int empty = 0; commits != 0;) {
    Generator generator(catalog, random);
    CaseBuilder& builder = generator.generate(commits);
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

Case random_program(const Catalog& catalog, std::uint64_t seed, std::uint64_t commits) {
  for (int tries = 1;; ++tries, seed = scramble(seed + 1)) {
    std::vector<Case> cases = random_test(catalog, seed, commits);
    if (cases.size() == 1 || tries == kTriesForOneCase) return std::move(cases.front());
  }
}

}  // namespace assay
