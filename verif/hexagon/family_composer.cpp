// Makes packets of instructions: it finds them producers and partners, and an order that fits the
// slots. The model has the last word on whether they may stand together.
#include <algorithm>
#include <bit>

#include "verif/coverage/catalog.hpp"
#include "verif/hexagon/family.hpp"
#include "verif/hexagon/hvx_stimulus.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay::hexagon {
namespace {

using Company = Composer::Company;
using Pool = std::vector<const Instruction*>;

constexpr int kSlotCount = 4;
constexpr int kStackPointer = 29;
constexpr int kFramePointer = 30;
constexpr int kExtendChance = 20;
constexpr int kInertChance = 40;  // Of company that could be any. It passes corner values on.
constexpr int kOrdersToTry = 4;
constexpr int kDrawsOfCompany = 8;
constexpr Traits kNeedsCompany = kHalf | kNewValue | kNewPredicate | kExtender | kEndsLoop |
                                 kNewVector | kGather | kCurrent | kTemporary;
constexpr int kVectorCrowdChance = 30;  // Of an idiom.
constexpr int kDrawsOfCrowd = 4;

// Instructions that make good company: they need none themselves, and neither jump nor access
// memory.
struct Pools {
  explicit Pools(const Catalog& catalog)
      : nop(&catalog.isa().instruction("A2_nop")), vectors(catalog) {
    for (const Instruction& one : catalog.isa().instructions) {
      const Traits traits = one.traits;
      if ((traits & kHalf) != 0) by_group[static_cast<int>(group_of(one.match))].push_back(&one);
      if (!catalog.facts(one).is_plain() || (traits & kConditional) != 0) continue;
      if ((traits & kHalf) != 0) halves.push_back(&one);
      if ((traits & kNeedsCompany) != 0 || (traits & (kAlu32 | kXtype)) == 0) continue;
      if ((traits & kResult) != 0) results.push_back(&one);
      if ((traits & kExtendable) != 0) extendables.push_back(&one);
      if (predicate_result(one) != nullptr) predicates.push_back(&one);
    }
  }

  // Null unless a predicate is its result, in time for .new.
  static const Operand* predicate_result(const Instruction& instruction) {
    const Operand* result = operand_with(instruction, kWritten);
    const bool is_early = (instruction.traits & kLatePredicate) == 0;
    return is_early && result != nullptr && result->name == "Pd" ? result : nullptr;
  }

  const Instruction* nop;
  std::array<Pool, static_cast<int>(Group::kEndLoop)> by_group;  // All the halves, plain or not.
  VectorPackets vectors;
  Pool halves, results, extendables, predicates;
};

class Packing {
 public:
  Packing(const Catalog& catalog, const Pools& pools, Company company, Random& random)
      : catalog_(catalog), isa_(catalog.isa()), pools_(pools), company_(company), random_(random) {}

  std::optional<Word> pack(std::span<const Part> parts) {
    for (const Part& part : parts) {
      if (has(part, kEndsLoop)) {
        loops_ |= static_cast<std::uint32_t>(part.word) & 3;
      } else if (!has(part, kExtender)) {
        add(part);
      }
    }
    for (const Part& part : parts) {
      if (has(part, kExtender)) use_extender(part);
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
      if (has(members_[i].part, kNewPredicate)) find_predicate(i);
      if (has(members_[i].part, kNewValue)) find_value(i);
    }
    pools_.vectors.complete(members_, company_, random_);
    if (count(kHalf) == 1)
      add(wants_inert() ? idle_half(isa_, random_.below(16)) : draw(pools_.halves));
    // The parse bits that mark a loop's end cannot also end the packet.
    while (std::cmp_less_equal(words(), std::bit_width(loops_))) add(make_part(*pools_.nop));
    if (count(kHalf) > 2 || members_.size() > kSlotCount || words() > kMaxWords)
      return std::nullopt;
    return arrange();
  }

 private:
  int add(Part part) {
    const auto id = static_cast<int>(members_.size());
    members_.push_back({part, id});
    return id;
  }

  Part draw(const Pool& pool) {
    const Instruction& instruction = *random_.one_of(pool);
    return {&instruction, random_word(catalog_.facts(instruction), random_)};
  }

  bool wants_inert() { return company_ == Company::kInert || random_.percent(kInertChance); }

  [[nodiscard]] int count(Traits traits) const {
    return static_cast<int>(
        std::ranges::count_if(members_, [&](const Member& one) { return has(one.part, traits); }));
  }

  [[nodiscard]] int words() const {
    const auto extenders = std::ranges::count_if(
        members_, [](const Member& one) { return is_extended(one.part.word); });
    return static_cast<int>(std::ssize(members_) + extenders - (count(kHalf) / 2));
  }

  // Any member that passes the test, or null.
  template <class Test>
  Member* choose(Test test) {
    const std::size_t first = random_.below(members_.size());
    for (std::size_t i = 0; i < members_.size(); ++i) {
      Member& member = members_[(first + i) % members_.size()];
      if (test(member.part)) return &member;
    }
    return nullptr;
  }

  void use_extender(Part extender) {
    Member* user = choose([](Part one) { return has(one, kExtendable) && !is_extended(one.word); });
    if (user == nullptr) user = &members_[add(draw(pools_.extendables))];
    const std::uint64_t upper = extender.instruction->operands.front().field(extender.word);
    user->part = extended(user->part, (upper << 6) | random_.bits(6));
  }

  void find_predicate(std::size_t consumer) {
    const int number = condition_of(members_[consumer].part).predicate;
    const auto is_writer = [&](Part one) {
      return (written_by(one) & register_set(kP0 + number)) != 0;
    };
    if (choose(is_writer) != nullptr) return;
    Member* writer = choose([](Part one) { return Pools::predicate_result(*one.instruction); });
    if (writer == nullptr && wants_inert()) {
      add(copy_of_register(isa_, kP0 + number));
      return;
    }
    Part& part = (writer != nullptr ? *writer : members_[add(draw(pools_.predicates))]).part;
    part.word = Pools::predicate_result(*part.instruction)->with_field(part.word, number);
  }

  void find_value(std::size_t consumer) {
    const Part part = members_[consumer].part;
    const Member* producer = choose([&](Part one) {
      return has(one, kResult) && !has(one, kHalf) && check_producer(one, part) == nullptr;
    });
    const int number = company_ == Company::kInert ? new_register(part.word) : random_.below(kC0);
    const int id = producer != nullptr ? producer->id
                   : wants_inert()     ? add(copy_of_register(isa_, number))
                                       : add(draw(pools_.results));
    members_[consumer].producer = id;
  }

  // Goes round the orders from a random one. Most packets that fail in one order fail in all.
  std::optional<Word> arrange() {
    for (std::size_t i = members_.size(); i > 1; --i) {
      std::swap(members_[i - 1], members_[random_.below(i)]);
    }
    const std::size_t size = members_.size();
    const Word ends = in_group(Group::kEndLoop, loops_);
    if (loops_ != 0) members_.push_back({{isa_.match(ends), ends}, -2});
    const std::span ordered = std::span(members_).first(size);
    constexpr std::array kOrders{1, 1, 2, 6, 24};
    for (int order = 0, tried = 0; order < kOrders[size] && tried < kOrdersToTry; ++order) {
      if (is_in_order(ordered)) {
        ++tried;
        if (const std::optional<Word> packet = lay_out(isa_, members_)) return packet;
      }
      std::ranges::next_permutation(ordered, {}, &Member::id);
    }
    return std::nullopt;
  }

  static bool is_in_order(std::span<const Member> members) {
    std::array<Part, kSlotCount> parts{};
    std::uint32_t placed = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const Member& member = members[i];
      if (member.producer >= 0 && ((placed >> member.producer) & 1) == 0) return false;
      if (has(member.part, kHalf) && i + 2 < members.size()) return false;
      placed |= 1U << member.id;
      parts[i] = member.part;
    }
    return check_slots(std::span(parts).first(members.size())) == nullptr;
  }

  const Catalog& catalog_;
  const Isa& isa_;
  const Pools& pools_;
  Company company_;
  Random& random_;
  std::vector<Member> members_;
  std::uint32_t loops_ = 0;
};

class HexagonComposer : public Composer {
 public:
  explicit HexagonComposer(const Catalog& catalog) : catalog_(catalog), pools_(catalog) {}

  [[nodiscard]] int widest() const override { return kSlotCount; }

  // A vector instruction takes as long to simulate as dozens of others. The many forms of jumps and
  // accesses would crowd out the arithmetic, since few of them fit in one packet.
  [[nodiscard]] int chance_of(const Instruction& instruction) const override {
    if (instruction.unit.starts_with("hvx")) return 6;
    if ((instruction.traits & kHalf) != 0) return 100;
    return (instruction.traits & (kJump | kLoad | kStore)) != 0 ? 50 : 100;
  }

  Word vary(Part part, std::span<const std::uint32_t> /*state*/, Random& random) const override {
    if (part.instruction->name == "J2_trap0" && random.percent(30))
      return make_part(*part.instruction, {{"imm", 1}}).word;
    if (!has(part, kExtendable)) return part.word;
    const bool is_access = has(part, kLoad | kStore);
    const int chance = is_access && base_slot(part) < 0 ? 70 : kExtendChance;
    if (!has(part, kMustExtend) && !random.percent(chance)) return part.word;
    const auto value = static_cast<std::uint32_t>(corner_value(random, 32));
    return extended(part, is_access && random.percent(80) ? value & ~7U : value).word;
  }

  Word alone(Part part, Company company, Random& random) const override {
    if (!has(part, kExtendable)) part.word &= ~(Word{1} << kExtendedBit);
    if (!has(part, kNeedsCompany) && !is_extended(part.word)) return word_at(part.word, 0);
    for (int draw = 0; draw < kDrawsOfCompany; ++draw) {
      if (const auto packet = Packing(catalog_, pools_, company, random).pack({&part, 1}))
        return *packet;
    }
    // Two writers of a register, which the model forbids.
    const Part copy = copy_of_register(catalog_.isa(), 0);
    return join(std::array{copy, copy});
  }

  std::optional<Word> pack(std::span<const Part> parts, Random& random) const override {
    // The rules cannot be asked about a near miss.
    if (const Part part = parts.front(); part.instruction->length(part.word) == 0) {
      return has(part, kHalf) ? join(std::array{idle_half(catalog_.isa(), 0), part}) : join(parts);
    }
    return Packing(catalog_, pools_, Company::kAny, random).pack(parts);
  }

  [[nodiscard]] int base_slot(Part part) const override {
    for (const Operand& operand : part.instruction->operands) {
      if (operand.name == "base" || operand.name == "Rs" ||
          (has(part, kHvx) && operand.name == "Rt"))
        return operand.choice(part.word)->slot;
    }
    if (!has(part, kHalf)) return -1;
    return has(part, kWritesLr) ? kFramePointer : kStackPointer;
  }

  [[nodiscard]] bool has_idioms() const override { return true; }

  void add_idiom(Script& script, Random& random) const override {
    if (pools_.vectors.are_in_scope() && random.percent(kVectorCrowdChance)) {
      for (int draw = 0; draw < kDrawsOfCrowd; ++draw) {
        const std::optional<Word> crowd = pack(pools_.vectors.draw_crowd(random), random);
        if (crowd && script.add(*crowd)) break;
      }
      return;
    }
    const int kind = random.below(100);
    if (kind < 60) return add_loop(*this, script, random);
    if (kind < 90) return add_duplex(script, random);
    add_lock(script, random);
  }

  [[nodiscard]] std::vector<std::string> shapes() const override {
    std::vector<std::string> names = shape_names();
    if (pools_.vectors.are_in_scope())
      std::ranges::move(vector_shape_names(), std::back_inserter(names));
    return names;
  }

  void find_shapes(const Machine& /*machine*/, const Step& step, const Observation& seen,
                   std::vector<int>& found) const override {
    find_packet_shapes(step, seen, found);
    find_vector_shapes(step, seen, scalar_shapes_, found);
  }

 private:
  // Some groups have just two halves, which chance would seldom bring together.
  void add_duplex(Script& script, Random& random) const {
    const auto [high, low] = kDuplexClasses[random.below(kDuplexClasses.size() - 1)];
    const Address base = random.next() & ~7ULL;
    std::vector<Part> parts;
    for (const Group group : {high, low}) {
      const Instruction& half = *random.one_of(pools_.by_group[static_cast<int>(group)]);
      parts.push_back(random_part(catalog_, half, random));
      if (has(parts.back(), kLoad | kStore))
        script.load(*catalog_.isa().register_at(base_slot(parts.back())), base);
    }
    if (const std::optional<Word> packet = pack(parts, random)) script.add(*packet);
  }

  const Catalog& catalog_;
  Pools pools_;
  int scalar_shapes_ = static_cast<int>(shape_names().size());
};

}  // namespace

std::unique_ptr<Composer> new_composer(const Catalog& catalog) {
  return std::make_unique<HexagonComposer>(catalog);
}

}  // namespace assay::hexagon
