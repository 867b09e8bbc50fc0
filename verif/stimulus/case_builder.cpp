#include "verif/stimulus/case_builder.hpp"

#include <algorithm>

#include "sim/model_device.hpp"

namespace assay {
namespace {

constexpr Address kBlockBytes = CaseBuilder::kBlockBytes;
constexpr int kSpins = 2;
constexpr Address kEndless = ~Address{0};

bool overlap(Address a, Address a_bytes, Address b, Address b_bytes) {
  return a - b < b_bytes || b - a < a_bytes;
}

void add_block(std::vector<Segment>& segments, std::size_t first_data, Address address,
               const Bytes& bytes) {
  const bool continues = segments.size() > first_data &&
                         segments.back().address + segments.back().bytes.size() == address;
  if (!continues) segments.push_back({address, {}});
  segments.back().bytes.insert(segments.back().bytes.end(), bytes.begin(), bytes.end());
}

}  // namespace

CaseBuilder::CaseBuilder(const Isa& isa, Start start, OnTrap on_trap, Address margin)
    : isa_(isa),
      start_(std::move(start)),
      on_trap_(on_trap),
      margin_(margin),
      machine_(make_machine(isa, start_)),
      room_(room_for_code(start_.pc)),
      unspecified_(isa.slots()),
      is_used_(isa.slots()) {}

Address CaseBuilder::room_at(Address address) const {
  Address room = kEndless;
  const auto next_run = code_.upper_bound(address);
  if (next_run != code_.end()) room = next_run->first - address;
  if (next_run != code_.begin()) {
    const auto& [base, bytes] = *std::prev(next_run);
    if (address - base < bytes.size()) return 0;
  }
  const auto block = blocks_.lower_bound(address - (address % kBlockBytes));
  if (block == blocks_.end()) return room;
  return *block <= address ? 0 : std::min(room, *block - address);
}

Address CaseBuilder::room_for_code(Address address) const {
  return std::min(room_at(address), isa_.address_mask() - address);
}

bool CaseBuilder::can_land(Address target, Address reserved_bytes) const {
  // A host that steps over a misaligned pc goes on up to two words further.
  const bool is_stepped_over = on_trap_ == OnTrap::kResume && target % isa_.word_bytes != 0;
  const Address needed = margin_ + (is_stepped_over ? 2 * isa_.word_bytes : 0);
  const Address room = on_trap_ == OnTrap::kResume ? room_for_code(target) : room_at(target);
  return room >= needed && !overlap(target, needed, step_->pc, reserved_bytes) &&
         std::ranges::none_of(step_blocks_, [&](Address block) {
           return overlap(target, needed, block, kBlockBytes);
         });
}

Address CaseBuilder::successor() const {
  return is_fault(step_->effects.trap) ? address_after_fault(isa_, step_->pc, step_->packet.bytes)
                                       : step_->next_pc;
}

bool CaseBuilder::is_spin() const {
  const Effects& effects = step_->effects;
  return on_trap_ == OnTrap::kEnd && effects.flow == Flow::kJump && effects.target == step_->pc &&
         effects.writes.empty() && effects.stores.empty();
}

void CaseBuilder::list_blocks() {
  step_blocks_.clear();
  const auto add = [&](Address address, int bytes) {
    for (const Address end : {address, (address + bytes - 1) & isa_.address_mask()}) {
      const Address block = end - (end % kBlockBytes);
      if (step_blocks_.empty() || step_blocks_.back() != block) step_blocks_.push_back(block);
    }
  };
  for (const Load& load : seen_.loads) add(load.address, load.bytes);
  for (const Store& store : step_->effects.stores) add(store.address, store.bytes);
}

bool CaseBuilder::fits() {
  const Effects& effects = step_->effects;
  const Address bytes = step_->packet.bytes;
  if (bytes >= room_) return false;
  list_blocks();
  for (const Address block : step_blocks_) {
    if (overlap(block, kBlockBytes, step_->pc, bytes + margin_)) return false;
    if (!blocks_.contains(block) && room_at(block) < kBlockBytes) return false;
  }
  if ((effects.trap != Trap::kNone && on_trap_ == OnTrap::kEnd) || is_spin()) return true;
  if (effects.flow == Flow::kJumpAfterSlot)
    return can_land(effects.target, bytes + isa_.word_bytes);
  return successor() == step_->pc + bytes || can_land(successor(), bytes);
}

bool CaseBuilder::reads_unspecified() const {
  return std::ranges::any_of(seen_.reads, [&](const WordRead& read) {
    return (unspecified_[read.slot] & read.mask) != 0;
  });
}

bool CaseBuilder::attempt(Word bits) {
  step_ = &machine_.evaluate(bits, &seen_);
  return step_->effects.forbidden == nullptr && (may_read_unspecified_ || !reads_unspecified()) &&
         fits();
}

bool CaseBuilder::attempt(Word bits, const SlotValues& supposed) {
  if (supposed.empty()) return attempt(bits);
  std::vector<WordWrite> saved;
  saved.reserve(supposed.size());
  for (const auto& [slot, value] : supposed) {
    saved.push_back({slot, ~0U, machine_.state()[slot], std::exchange(unspecified_[slot], 0)});
    machine_.set_word(slot, value);
  }
  const bool result = attempt(bits);
  std::ranges::reverse(saved);
  for (const auto& word : saved) {
    machine_.set_word(word.slot, word.value);
    unspecified_[word.slot] = word.unspecified;
  }
  return result;
}

void CaseBuilder::place_code() {
  if (run_ == nullptr) run_ = &code_[step_->pc];
  for (int i = 0; i < step_->packet.bytes; ++i) {
    run_->push_back(static_cast<std::uint8_t>(step_->packet.bits >> (8 * i)));
  }
  room_ -= step_->packet.bytes;
}

void CaseBuilder::accept() {
  const Effects& effects = step_->effects;
  const Address after = step_->pc + step_->packet.bytes;
  place_code();
  has_read_unspecified_ = has_read_unspecified_ || (may_read_unspecified_ && reads_unspecified());
  for (const Address block : step_blocks_) {
    blocks_.insert(block);
    if (block >= after) room_ = std::min(room_, block - after);
  }
  for (const WordRead& read : seen_.reads) is_used_[read.slot] = 1;
  for (const WordWrite& write : effects.writes) {
    is_used_[write.slot] = 1;
    std::uint32_t& bits = unspecified_[write.slot];
    bits = ((bits & ~write.mask) | write.unspecified) & isa_.exists(write.slot);
  }
  spins_ = is_spin();
  in_delay_slot_ = effects.flow == Flow::kJumpAfterSlot;
  trapped_ = trapped_ || effects.trap != Trap::kNone;
  machine_.commit();
  ++commits_;

  if (on_trap_ == OnTrap::kEnd) {
    final_trap_ = effects.trap;
  } else if (is_fault(effects.trap)) {
    machine_.set_pc(successor());
  } else if (machine_.pc() % isa_.word_bytes != 0) {
    machine_.set_pc(address_after_fault(isa_, machine_.pc(), 0));
    ran_misaligned_ = trapped_ = true;
    ++commits_;
  }
  if (machine_.pc() != after) {
    run_ = nullptr;
    room_ = room_for_code(machine_.pc());
  }
}

void CaseBuilder::finish_registers(Case& result, Keep keep) const {
  Expected& expected = *result.expected;
  expected.registers = machine_.state();
  expected.ignored = unspecified_;
  if (keep == Keep::kEverything) return;
  const std::vector<std::uint32_t> defaults = isa_.default_state();
  for (const Register& reg : isa_.registers) {
    if (std::ranges::count(std::span(is_used_).subspan(reg.slot, reg.words()), 1) != 0) continue;
    for (int slot = reg.slot; slot < reg.slot + reg.words(); ++slot) {
      result.start.registers[slot] = expected.registers[slot] = defaults[slot];
    }
  }
}

void CaseBuilder::finish_memory(Case& result, Keep keep) const {
  std::vector<Segment>& segments = result.start.memory;
  segments = {{start_.pc, code_.at(start_.pc)}};
  for (const auto& [address, bytes] : code_) {
    if (address != start_.pc) segments.push_back({address, bytes});
  }
  if (keep == Keep::kWhatIsUsed) result.start.background = 0;

  const Memory before = start_.make_memory();
  const Memory background(result.start.background);
  const std::size_t first_data = segments.size();
  for (const Address block : blocks_) {
    const Bytes initial = before.read(block, kBlockBytes);
    const Bytes after = machine_.memory().read(block, kBlockBytes);
    if (initial != background.read(block, kBlockBytes))
      add_block(segments, first_data, block, initial);
    if (after != initial) add_block(result.expected->memory, 0, block, after);
  }
}

Case CaseBuilder::finish(Keep keep) const {
  Case result{.isa = &isa_,
              .start = start_,
              .on_trap = trapped_ ? on_trap_ : OnTrap::kEnd,
              .expected = Expected{.pc = machine_.pc(), .trap = final_trap_}};
  finish_registers(result, keep);
  finish_memory(result, keep);
  if (has_read_unspecified_) result.expected.reset();
  if (spins_ || has_read_unspecified_) result.commits = commits_ + kSpins;
  if (code_.size() == 1 && !ran_misaligned_) {
    result.start.range = {start_.pc, code_.begin()->second.size()};
  } else {
    // A case that ends by itself gets a breakpoint that it cannot reach.
    result.start.range = CodeRange::all_but(isa_, has_ended() ? start_.pc + 1 : machine_.pc());
  }
  return result;
}

}  // namespace assay
