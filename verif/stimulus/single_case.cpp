#include "verif/stimulus/single_case.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/model_device.hpp"
#include "verif/stimulus/float_values.hpp"
#include "verif/stimulus/values.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {
namespace {

constexpr int kMostDraws = 10'000;
constexpr int kMostFillers = 100;
// One register may choose the next, as m0 does in a relative move.
constexpr int kRoundsOfReads = 2;
constexpr int kFloatChance = 90;
constexpr int kIllegalTurns = 4;
constexpr int kMisalignedChance = 10;
constexpr int kDataChance = 30;

}  // namespace

bool append_filler(const Catalog& catalog, Random& random, CaseBuilder& builder,
                   Coverage* coverage) {
  for (int attempt = 0; attempt < kMostFillers; ++attempt) {
    // A scope may hold nothing but branches.
    const Instruction& filler = attempt < kMostFillers / 2
                                    ? *random.one_of(catalog.scope())
                                    : random.one_of(catalog.isa().instructions);
    const InstructionFacts& facts = catalog.facts(filler);
    if (!facts.is_plain() ||
        !builder.attempt(random_commit(catalog, filler, random, builder.machine().state()))) {
      continue;
    }
    if (coverage != nullptr) coverage->observe(builder.machine(), builder.step(), builder.seen());
    builder.accept();
    return true;
  }
  return false;
}

SingleCases::SingleCases(const Catalog& catalog, Random& random)
    : catalog_(catalog),
      random_(random),
      start_(random_start(catalog.isa(), random)),
      machine_(make_machine(catalog.isa(), start_)),
      bundler_(make_bundler(catalog.isa(), 0)) {}

// Only the registers of a stack depend on each other so much that the model would go astray.
void SingleCases::settle() {
  const RegisterStack* stack = catalog_.isa().stack;
  for (int word = 0; stack != nullptr && word < 2; ++word) {
    machine_.set_word(stack->stored + word, machine_.state()[stack->base + word]);
  }
}

// Memory is noise, which a load that converts its data finds no corners in.
void SingleCases::draw_data() {
  const Address first = seen_.loads.front().address;
  Segment block{first - (first % CaseBuilder::kBlockBytes)};
  for (const Load& load : seen_.loads) {
    if (load.address + load.bytes - block.address > CaseBuilder::kBlockBytes) return;
  }
  for (const Load& load : seen_.loads) {
    machine_.memory().store(load.address, load.bytes, corner_value(random_, 8 * load.bytes));
  }
  block.bytes = machine_.memory().read(block.address, CaseBuilder::kBlockBytes);
  data_ = {std::move(block)};
}

const Step& SingleCases::evaluate() {
  if (bundler_ == nullptr) return machine_.evaluate(word_, &seen_);
  const Bundler::Place place = bundler_->place(word_, start_.pc, false);
  machine_.set_pc(place.pc);
  return machine_.evaluate(place.bundle, &seen_);
}

Word SingleCases::draw_commit(const Instruction& instruction, int others) {
  for (; others > 0; --others) {
    std::vector parts{random_part(catalog_, instruction, random_, machine_.state())};
    while (std::ssize(parts) <= others) {
      parts.push_back(
          random_part(catalog_, *random_.one_of(catalog_.scope()), random_, machine_.state()));
    }
    if (const std::optional<Word> packet = catalog_.composer().pack(parts, random_)) return *packet;
  }
  return random_commit(catalog_, instruction, random_, machine_.state());
}

const Step& SingleCases::draw(const Instruction& instruction, int others) {
  subject_ = &instruction;
  data_.clear();
  word_ = draw_commit(instruction, others);
  std::vector<const Register*> drawn;
  WordSource source(catalog_.isa(), random_);
  for (int round = 0; round < kRoundsOfReads; ++round) {
    evaluate();
    for (const WordRead& read : seen_.reads) {
      const Register* reg = catalog_.isa().register_at(read.slot);
      if (reg == nullptr || std::ranges::count(drawn, reg) != 0) continue;
      drawn.push_back(reg);
      int slot = reg->slot;
      for (const std::uint32_t word : source.next(*reg)) machine_.set_word(slot++, word);
    }
    settle();
  }
  const Step& step = evaluate();
  if (catalog_.has_large_state() && !seen_.loads.empty() && random_.percent(kDataChance)) {
    draw_data();
    return evaluate();
  }
  return !seen_.floats.empty() && random_.percent(kFloatChance) ? draw_floats() : step;
}

const Step& SingleCases::draw_floats() {
  for (std::size_t i = 0; i < seen_.floats.size(); ++i) {
    for (const WordWrite& write : redraw_floats(random_, seen_.floats[i])) {
      machine_.set_word(write.slot, (machine_.state()[write.slot] & ~write.mask) | write.value);
    }
    // The next operation may take the result of this one.
    if (i + 1 < seen_.floats.size() && seen_.floats[i + 1].operands[0].slot < 0) evaluate();
  }
  return evaluate();
}

void SingleCases::set(Packet::Part part, const SlotValues& registers) {
  subject_ = part.instruction;
  data_.clear();
  word_ = catalog_.composer().alone(part, Composer::Company::kInert, random_);
  set(registers);
}

void SingleCases::set(const SlotValues& registers) {
  for (const auto& [slot, value] : registers) machine_.set_word(slot, value);
  settle();
}

SlotValues SingleCases::operands() {
  evaluate();
  SlotValues values;
  for (const WordRead& read : seen_.reads)
    values.emplace_back(read.slot, machine_.state()[read.slot]);
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

Start SingleCases::start() {
  const Isa& isa = catalog_.isa();
  Start start = random_start(isa, random_);
  start.background = start_.background;
  start.memory = data_;
  for (const auto& [slot, value] : operands()) start.registers[slot] = value;
  return start;
}

std::optional<Case> SingleCases::build(Coverage* coverage) {
  const Isa& isa = catalog_.isa();
  CaseBuilder builder(isa, start(), OnTrap::kEnd, isa.word_bytes);
  if (!builder.attempt(word_)) return std::nullopt;
  const Packet packet = builder.step().packet;
  if (coverage != nullptr) {
    coverage->break_sequence();
    coverage->observe(builder.machine(), builder.step(), builder.seen());
  }
  builder.accept();
  if (builder.in_delay_slot() && !append_filler(catalog_, random_, builder, coverage))
    return std::nullopt;

  Case result = builder.finish(CaseBuilder::Keep::kWhatIsUsed);
  result.name = isa.disassemble(packet);
  result.op = subject_->name;
  return result;
}

Case SingleCases::next(const Instruction& instruction, int others) {
  for (int attempt = 0; attempt < kMostDraws; ++attempt) {
    if (draw(instruction, others).effects.trap == Trap::kAddress &&
        !random_.percent(kMisalignedChance))
      continue;
    if (auto result = build(); result && !result->commits) return std::move(*result);
  }
  throw InputError(fmt::format("{}:{}: {} has no inputs that are not forbidden", instruction.file,
                               instruction.line, instruction.name));
}

Case SingleCases::next_illegal() {
  const Isa& isa = catalog_.isa();
  while (true) {
    const Word code = illegal_word(catalog_, random_);
    CaseBuilder builder(isa, random_start(isa, random_), OnTrap::kEnd, isa.word_bytes);
    // In a bundle, an earlier slot may leave first.
    if (!builder.append_code(code) || builder.step().packet.count != 0) continue;
    Case result = builder.finish(CaseBuilder::Keep::kWhatIsUsed);
    result.name = isa.disassemble(builder.step().packet);
    result.op = "illegal";
    return result;
  }
}

Case SingleCases::next_in_turn() {
  if (turns_.empty()) {
    turns_ = catalog_.scope();
    if (catalog_.is_whole_isa()) turns_.insert(turns_.end(), kIllegalTurns, nullptr);
  }
  std::swap(turns_[random_.below(turns_.size())], turns_.back());
  const Instruction* instruction = turns_.back();
  turns_.pop_back();
  return instruction != nullptr ? next(*instruction) : next_illegal();
}

}  // namespace assay
