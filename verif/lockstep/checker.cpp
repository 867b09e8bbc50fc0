#include "verif/lockstep/checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "verif/lockstep/explain.hpp"

namespace assay {
namespace {

using In = Difference::In;

std::optional<std::uint8_t> stored_byte(const std::vector<Store>& stores, Address address) {
  std::optional<std::uint8_t> last;
  for (const Store& store : stores) {
    const Address offset = address - store.address;
    if (offset < static_cast<Address>(store.bytes)) last = store.value >> (8 * offset);
  }
  return last;
}

bool same_store(const Store& a, const Store& b) {
  return a.address == b.address && a.bytes == b.bytes && a.value == b.value;
}

Word own_bits(const Step& step, const Retirement& retirement) {
  const int bytes = step.packet.bytes;
  return bytes == 0 ? 0 : retirement.bits & (~Word{0} >> (128 - (8 * bytes)));
}

// The common case, and a quick one: the core names the same words, each once.
bool is_reported_alike(const Machine& machine, const Step& step, const Retirement& retirement) {
  const Effects& effects = step.effects;
  if (retirement.pc != step.pc || retirement.next_pc != step.next_pc ||
      own_bits(step, retirement) != step.packet.bits || retirement.trap != effects.trap ||
      retirement.writes.size() != effects.writes.size() || effects.writes.size() > 64 ||
      !std::ranges::equal(effects.stores, retirement.stores, same_store)) {
    return false;
  }
  const Isa& isa = machine.isa();
  const std::vector<std::uint32_t>& before = machine.renamed_state();
  std::uint64_t matched = 0;
  for (const WordWrite& write : effects.writes) {
    const auto reported =
        std::ranges::find(retirement.writes, isa.port_address(write.slot), &RegisterWrite::address);
    if (reported == retirement.writes.end() || write.unspecified != 0 ||
        isa.register_at(write.slot) == nullptr) {
      return false;
    }
    const std::uint64_t bit = std::uint64_t{1} << (reported - retirement.writes.begin());
    const std::uint32_t value = (before[write.slot] & ~write.mask) | write.value;
    if ((matched & bit) != 0 || reported->value != (value & isa.exists(write.slot))) return false;
    matched |= bit;
  }
  return true;
}

void add_once(std::vector<Difference>& differences, const Difference& difference) {
  const auto same_place = [&](const Difference& known) {
    return known.in == difference.in && known.where == difference.where;
  };
  if (std::ranges::none_of(differences, same_place)) differences.push_back(difference);
}

}  // namespace

Failure failure_of(const CoreError& error) {
  switch (error.kind) {
    case CoreError::Kind::kAssertion: return {Failure::Kind::kAssertion, error.what()};
    case CoreError::Kind::kHang: return {Failure::Kind::kHang, error.what()};
    default: return {Failure::Kind::kProtocol, error.what()};
  }
}

Checker::Checker(const Isa& isa, OnForbidden on_forbidden)
    : machine_(isa),
      on_forbidden_(on_forbidden),
      model_words_(isa.slots()),
      rtl_words_(isa.slots()) {}

void Checker::load(const Start& start) {
  machine_ = make_machine(machine_.isa(), start);
  range_ = start.range;
  agreed_ = 0;
}

void Checker::check(const Retirement& retirement) {
  if (!retirement.spills.empty()) follow_spills(retirement);
  const Step& step = machine_.evaluate(observer_ != nullptr ? &observation_ : nullptr);
  if (step.effects.forbidden != nullptr && on_forbidden_ == OnForbidden::kThrow) {
    report_forbidden(machine_.isa(), step);
  }
  const bool is_alike = is_reported_alike(machine_, step, retirement);
  if (!is_alike) compare_net_effects(step, retirement);

  if (observer_ != nullptr) observer_->observe(machine_, step, observation_);
  machine_.commit();
  if (!is_alike) {
    for (const WordWrite& write : step.effects.writes) {
      if (write.unspecified != 0) machine_.set_word(write.slot, model_words_[write.slot]);
    }
  }
  copy_retirement(retirement, recent_[agreed_++ % kRemembered]);
}

void Checker::compare_net_effects(const Step& step, const Retirement& retirement) {
  differences_.clear();
  compare_control(step, retirement);
  // If the core ran something else, what that wrote is beside the point.
  if (differences_.empty()) {
    compare_registers(step, retirement);
    compare_stores(step, retirement);
    if (retirement.next_pc != step.next_pc) {
      differences_.push_back({In::kNextPc, 0, step.next_pc, retirement.next_pc});
    }
  }
  if (!differences_.empty()) fail_commit();
}

void Checker::fail_commit() {
  Failure failure = explain_mismatch(machine_, agreed_, differences_);
  failure.detail += history();
  throw CheckFailed(std::move(failure));
}

// The core chooses when to spill, and the model says what each spill must be. A narrow port, or a
// bench, may report one in pieces.
void Checker::follow_spills(const Retirement& retirement) {
  const std::vector<Store>& pieces = retirement.spills;
  for (auto piece = pieces.begin(); piece != pieces.end();) {
    Store rtl = *piece;
    const std::optional<Store> model = machine_.next_spill();
    if (!model || model->address != rtl.address) {
      differences_ = {{In::kSpillAddress, 0, model.value_or(Store{}).address, rtl.address, true,
                       model.has_value()}};
      fail_commit();
    }
    while (++piece != pieces.end() && piece->address == rtl.address + rtl.bytes &&
           rtl.bytes + piece->bytes <= model->bytes) {
      rtl.value |= piece->value << (8 * rtl.bytes);
      rtl.bytes += piece->bytes;
    }
    if (!same_store(*model, rtl)) {
      differences_ = {
          {In::kSpill, rtl.address, model->value, rtl.value, rtl.bytes == model->bytes}};
      fail_commit();
    }
    machine_.spill();
  }
}

void Checker::compare_control(const Step& step, const Retirement& retirement) {
  const Word bits = own_bits(step, retirement);
  if (retirement.pc != step.pc) {
    differences_.push_back({In::kPc, 0, step.pc, retirement.pc});
  } else if (bits != step.packet.bits) {
    const int shift = static_cast<std::uint64_t>(bits ^ step.packet.bits) != 0 ? 0 : 64;
    differences_.push_back({In::kInstruction, 0,
                            static_cast<std::uint64_t>(step.packet.bits >> shift),
                            static_cast<std::uint64_t>(bits >> shift)});
  } else if (retirement.trap != step.effects.trap) {
    differences_.push_back({In::kTrap, 0, static_cast<std::uint64_t>(step.effects.trap),
                            static_cast<std::uint64_t>(retirement.trap)});
  }
}

void Checker::compare_registers(const Step& step, const Retirement& retirement) {
  const Isa& isa = machine_.isa();
  const std::vector<WordWrite>& writes = step.effects.writes;
  const std::vector<std::uint32_t>& before = machine_.renamed_state();
  for (const WordWrite& write : writes) {
    model_words_[write.slot] = rtl_words_[write.slot] = before[write.slot];
  }
  for (const RegisterWrite& write : retirement.writes) {
    const int slot = isa.slot_at(write.address);
    if (slot < 0) {
      differences_.push_back({In::kAbsentRegister, write.address, 0, write.value});
      continue;
    }
    model_words_[slot] = before[slot];
    rtl_words_[slot] = write.value;
  }
  for (const WordWrite& write : writes) {
    std::uint32_t& word = model_words_[write.slot];
    word = (word & ~write.mask) | write.value;
    word = (word & ~write.unspecified) | (rtl_words_[write.slot] & write.unspecified);
    word &= isa.exists(write.slot);
  }

  const auto compare = [&](int slot) {
    if (slot < 0 || model_words_[slot] == rtl_words_[slot] || isa.register_at(slot)->internal)
      return;
    add_once(differences_,
             {In::kRegister, static_cast<Address>(slot), model_words_[slot], rtl_words_[slot],
              std::ranges::count(retirement.writes, isa.port_address(slot),
                                 &RegisterWrite::address) != 0,
              std::ranges::count(writes, slot, &WordWrite::slot) != 0});
  };
  for (const WordWrite& write : writes) compare(write.slot);
  for (const RegisterWrite& write : retirement.writes) compare(isa.slot_at(write.address));
}

void Checker::compare_stores(const Step& step, const Retirement& retirement) {
  if (std::ranges::equal(step.effects.stores, retirement.stores, same_store)) return;
  for (const auto* stores : {&step.effects.stores, &retirement.stores}) {
    for (const Store& store : *stores) {
      for (int offset = 0; offset < store.bytes; ++offset) {
        const Address address = store.address + offset;
        const auto before = static_cast<std::uint8_t>(machine_.memory().load(address, 1));
        const auto model = stored_byte(step.effects.stores, address);
        const auto rtl = stored_byte(retirement.stores, address);
        if (model.value_or(before) == rtl.value_or(before)) continue;
        add_once(differences_, {In::kMemory, address, model.value_or(before), rtl.value_or(before),
                                rtl.has_value(), model.has_value()});
      }
    }
  }
}

void Checker::check_state(const State& state) const {
  std::vector<Difference> differences;
  if (state.pc != machine_.pc()) differences.push_back({In::kPc, 0, machine_.pc(), state.pc});
  for (int slot = 0; slot < machine_.isa().slots(); ++slot) {
    if (state.registers[slot] == machine_.state()[slot]) continue;
    if (is_past_frame(machine_.isa(), machine_.state(), slot)) continue;
    differences.push_back(
        {In::kRegister, static_cast<Address>(slot), machine_.state()[slot], state.registers[slot]});
  }
  if (!differences.empty()) fail_hidden(std::move(differences));
}

void Checker::check_memory(const Memory& memory) const {
  if (const auto address = memory.first_difference(machine_.memory())) {
    fail_hidden(
        {{In::kMemory, *address, static_cast<std::uint64_t>(machine_.memory().load(*address, 1)),
          static_cast<std::uint64_t>(memory.load(*address, 1))}});
  }
}

void Checker::fail_hidden(std::vector<Difference> differences) const {
  const Isa& isa = machine_.isa();
  std::string detail = describe_differences(isa, differences) + history("up to there");
  if (agreed_ == 1) {
    const Packet culprit = isa.decode_at(recent_.front().pc, recent_.front().bits);
    for (const Packet::Part& part : culprit.parts()) {
      detail +=
          fmt::format("  definition: {}:{}\n", part.instruction->file, part.instruction->line);
    }
  }
  throw CheckFailed(
      {.kind = Failure::Kind::kHiddenState,
       .headline = fmt::format(
           "after instruction {}, the core's state is not what its retire port reported", agreed_),
       .detail = std::move(detail),
       .agreed = agreed_,
       .differences = std::move(differences)});
}

Failure Checker::explain(const CoreError& error) {
  const Isa& isa = machine_.isa();
  Failure failure = failure_of(error);
  failure.agreed = agreed_;
  if (range_.contains(isa, machine_.pc())) {
    failure.detail =
        fmt::format("  next is instruction {}, at {}: {}\n", agreed_ + 1,
                    address_text(isa, machine_.pc()), isa.disassemble(machine_.evaluate().packet));
  }
  failure.detail += history();
  return failure;
}

std::string Checker::history(std::string_view heading) const {
  std::string text = agreed_ == 0 ? "" : fmt::format("  {}:\n", heading);
  for (auto i = agreed_ - std::min<std::uint64_t>(agreed_, kRemembered); i < agreed_; ++i) {
    text += fmt::format("  {:>{}}  {}\n", i + 1, 2 + fmt::formatted_size("{}", agreed_),
                        describe_retirement(machine_.isa(), recent_[i % kRemembered]));
  }
  return text;
}

}  // namespace assay
