// Makes random instructions suit the frame, and adds loops and calls to random tests.
#include <fmt/format.h>

#include <array>
#include <ranges>

#include "verif/coverage/catalog.hpp"
#include "verif/ia64/family.hpp"
#include "verif/stimulus/values.hpp"

namespace assay::ia64 {
namespace {

// With 64 to choose from, chance would seldom pass a predicate from one instruction to the next.
constexpr std::array kHotPredicates{1, 6, 15, 16, 17, 63};
constexpr int kSuitChance = 94;
constexpr std::uint64_t kSystemCall = 0x100000;

Word random_alloc(const Instruction& alloc, Word word, const Frame& now, Random& random) {
  const int least = now.has_rotated ? now.rotating : 0;
  const int size = random.percent(40) ? kStackedRegisters - random.below(2)
                                      : least + random.below(kStackedRegisters - least + 1);
  const auto set = [&](std::string_view name, int value) {
    word = operand_named(alloc, name)->with_field(word, value);
  };
  set("size", std::max(size, least));
  set("locals", random.percent(50) ? std::max(size - random.below(9), 0) : random.below(size + 1));
  set("groups", now.has_rotated ? now.rotating / 8 : random.below((size / 8) + 1));
  set("r1", 1 + random.below(kFirstStacked - 1 + size));
  return word;
}

class Idioms {
 public:
  Idioms(Script& script, Random& random)
      : script_(script), isa_(script.machine().isa()), random_(random) {}

  // A counted loop, or a software pipeline that fills and drains.
  void loop() {
    const std::string_view branch = random_.one_of(std::array{"br.cloop", "br.ctop", "br.wtop"});
    if (branch != "br.cloop" && random_.percent(60)) {
      add("clrrrb", {});
      new_frame();
      add("mov/to-pr.rot", {{"imm", random_.bits(4)}});
    }
    load(kLc, random_.below(6));
    load(kEc, random_.below(4));
    const Address top = script_.label();
    for (int count = 1 + random_.below(8); count > 0; --count) {
      const std::optional<Word> commit = script_.draw();
      if (commit && isa_.match(*commit)->unit != "frame") script_.add(*commit);
    }
    const std::uint64_t back = (top - script_.label()) / kBundleBytes;
    // This predicate turns false as the rotation shifts zeros in.
    const Word word = branch == "br.wtop"
                          ? encode(isa_, branch, {{"target", back}, {"qp", 17 + random_.below(3)}})
                          : encode(isa_, branch, {{"target", back}});
    script_.close_loop(bundle_of(isa_, {&word, 1}, random_.below(32)).value());
  }

  // The frames of a few nested calls overflow any physical stack of about 96 registers.
  void calls() {
    if (!is_in_zone(value(kBsp))) move_backing_store();
    struct Link {
      std::uint64_t pfs, address;
    };
    std::vector<Link> links;
    for (int depth = 1 + random_.below(4); depth > 0; --depth) {
      const int link = random_.below(8);
      if (!add("br.call", {{"b1", link}, {"target", (random_.bits(8) << 12) | 0x800}})) break;
      links.push_back({value(kPfs), value(kB0 + link)});
      new_frame();
      script_.add_random(random_.below(5));
    }
    if (random_.percent(15)) add("flushrs", {});
    for (const Link& link : std::views::reverse(links)) {
      const int target = random_.below(8);
      if (!load(kPfs, link.pfs) || !load(kB0 + target, link.address) ||
          !add("br.ret", {{"b2", target}})) {
        return;
      }
      script_.add_random(random_.below(6));
    }
  }

  void move_backing_store() {
    const unsigned gr = 1 + random_.below(kFirstStacked - 1);
    if (!add("flushrs", {}) || !load(kRsc, 0)) return;
    if (load(gr, backing_store_near(random_.next()))) add("mov.m/to-ar.bspstore", {{"r2", gr}});
    if (load(gr, corner_value(random_, 63))) add("mov.m/to-ar.rnat", {{"r2", gr}});
  }

 private:
  [[nodiscard]] std::uint64_t value(int number) const {
    return value_of(isa_, script_.machine().state(), number);
  }
  bool add(std::string_view name, Fields fields) { return script_.add(encode(isa_, name, fields)); }
  bool load(unsigned number, std::uint64_t bits) {
    return script_.load(isa_.register_numbered(static_cast<int>(number)), bits);
  }

  // Some of its registers get values and NaTs that a wrong spill or fill would not keep.
  void new_frame() {
    const Instruction& alloc = isa_.instruction("alloc");
    script_.add(random_alloc(alloc, alloc.match, Frame(value(kCfm)), random_));
    const int size = Frame(value(kCfm)).size;
    for (int count = std::min(size, random_.below(24)); count > 0; --count) {
      add("adds", {{"r1", kFirstStacked + random_.below(size)},
                   {"r3", random_.below(kFirstStacked)},
                   {"imm", random_.next()}});
    }
  }

  Script& script_;
  const Isa& isa_;
  Random& random_;
};

// The first shapes are the templates.
enum Shape : std::uint8_t {
  kReservedTemplate = 24,
  kTakenInSlot,
  kTrapInSlot = kTakenInSlot + kSlots,
  kLoopsBack = kTrapInSlot + kSlots,
  kOverflows,
  kFills,
  kFillsCollection
};

class Ia64Composer : public Composer {
 public:
  explicit Ia64Composer(const Catalog& catalog) : isa_(catalog.isa()) {
    int shape = 0;
    for (int bits = 0; bits < std::ssize(template_shapes_); ++bits) {
      template_shapes_[bits] = template_of(bits).units.empty() ? kReservedTemplate : shape++;
    }
  }

  [[nodiscard]] int widest() const override { return kSlots; }

  // A third of the instructions are compares, and the bundler adds nops of its own.
  [[nodiscard]] int chance_of(const Instruction& instruction) const override {
    return instruction.unit == "compare" || instruction.unit == "control" ? 35 : 100;
  }

  Word vary(Part part, std::span<const std::uint32_t> state, Random& random) const override {
    const Instruction& instruction = *part.instruction;
    const Frame frame(state.empty() ? kStackedRegisters : value_of(isa_, state, kCfm));
    const bool suits = random.percent(kSuitChance);
    if (instruction.name == "alloc")
      return suits ? random_alloc(instruction, part.word, frame, random) : part.word;

    Word word = part.word;
    for (const Operand& operand : instruction.operands) {
      std::uint64_t field = operand.field(word);
      if (operand.name == "qp" && random.percent(50)) {
        field = 0;
      } else if (operand.name == "qp" || operand.name == "p1" || operand.name == "p2") {
        if (random.percent(50)) field = random.one_of(kHotPredicates);
      } else if (operand.name.size() == 2 && operand.name.front() == 'r') {
        const std::uint64_t end = kFirstStacked + frame.size;
        if (suits && field >= end) field = 1 + (field % (end - 1));
      } else if (operand.name == "imm" && instruction.name.starts_with("break")) {
        if (random.percent(30)) field = kSystemCall;
      }
      word = operand.with_field(word, field);
    }
    return word;
  }

  std::optional<Word> pack(std::span<const Part> parts, Random& random) const override {
    std::vector<Word> words;
    for (const Part& part : parts) {
      const auto before = parts.first(words.size());
      if (std::ranges::any_of(before, [&](Part other) { return may_depend(other, part); }))
        return std::nullopt;
      words.push_back(part.word);
    }
    return bundle_of(isa_, words, random.below(template_shapes_.size()));
  }

  [[nodiscard]] int base_slot(Part part) const override {
    const Operand* base = operand_named(*part.instruction, "r3");
    return base != nullptr ? base->choice(part.word)->slot : -1;
  }

  [[nodiscard]] bool has_idioms() const override { return true; }

  void add_idiom(Script& script, Random& random) const override {
    Idioms idioms(script, random);
    const int kind = random.below(100);
    if (kind < 55) return idioms.loop();
    if (kind < 95) return idioms.calls();
    idioms.move_backing_store();
  }

  [[nodiscard]] std::vector<std::string> shapes() const override {
    std::vector<std::string> names;
    for (int bits = 0; bits < std::ssize(template_shapes_); ++bits) {
      std::string units(template_of(bits).units);
      if (units.empty()) continue;
      if (const int stop = template_of(bits).inner_stop; stop >= 0) units.insert(stop + 1, ";");
      names.push_back(fmt::format("template {}{}", units, bits % 2 == 1 ? ";" : ""));
    }
    names.emplace_back("a reserved template");
    for (const char* event : {"a branch taken", "a trap"}) {
      for (int slot = 0; slot < kSlots; ++slot) {
        names.push_back(fmt::format("{} in slot {}", event, slot));
      }
    }
    names.insert(
        names.end(),
        {"a rotating loop goes round", "the frame and the dirty registers number 96 or more",
         "a return below the dirty registers", "such a return passes a NaT collection"});
    return names;
  }

  void find_shapes(const Machine& machine, const Step& step, const Observation& /*seen*/,
                   std::vector<int>& found) const override {
    const auto slot = static_cast<int>(step.pc % kBundleBytes);
    const Effects& effects = step.effects;
    found.push_back(template_shapes_[step.packet.bits & low_bits(kTemplateBits)]);
    if (effects.trap != Trap::kNone) found.push_back(kTrapInSlot + slot);
    if (effects.flow == Flow::kNext) return;
    found.push_back(kTakenInSlot + slot);

    const auto value = [&](int number) { return value_of(isa_, machine.state(), number); };
    const Instruction& instruction = *step.packet.part.front().instruction;
    if (ends_group(instruction) && step.pc - effects.target < 1024) found.push_back(kLoopsBack);
    if (instruction.unit != "frame") return;
    const std::uint64_t stored = registers_below(value(kBspStore));
    const std::uint64_t dirty = registers_below(value(kBsp)) - stored;
    if (dirty != 0 && dirty + Frame(value(kCfm)).size >= kStackedRegisters)
      found.push_back(kOverflows);
    const std::uint64_t wanted = Frame(value(kPfs)).locals;
    if (instruction.name != "br.ret" || wanted <= dirty) return;
    found.push_back(kFills);
    if (wanted - dirty > stored % 63) found.push_back(kFillsCollection);
  }

 private:
  // With no state to go by, two instructions share a group only if they name nothing in common and
  // use no register that they do not name.
  static bool may_depend(Part a, Part b) {
    const auto is_open = [](Part part) {
      return part.instruction->unit != "frame" && part.instruction->unit != "loop" &&
             part.instruction->unit != "transfer";
    };
    const auto file_of = [](const Operand& operand) {
      return operand.name == "qp"            ? 'p'
             : operand.type->choices.empty() ? ' '
                                             : operand.name.front();
    };
    for (const Operand& mine : a.instruction->operands) {
      for (const Operand& theirs : b.instruction->operands) {
        if (std::string_view("rfpb").find(file_of(mine)) != std::string_view::npos &&
            file_of(mine) == file_of(theirs) && mine.field(a.word) == theirs.field(b.word) &&
            mine.field(a.word) != 0) {
          return true;
        }
      }
    }
    return !is_open(a) || !is_open(b);
  }

  const Isa& isa_;
  std::array<int, 1 << kTemplateBits> template_shapes_{};
};

}  // namespace

std::unique_ptr<Composer> new_composer(const Catalog& catalog) {
  return std::make_unique<Ia64Composer>(catalog);
}

}  // namespace assay::ia64
