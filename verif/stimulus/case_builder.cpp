#include "verif/stimulus/case_builder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "sim/model_device.hpp"
#include "verif/stimulus/family.hpp"

namespace assay {
namespace {

constexpr Address kBlockBytes = CaseBuilder::kBlockBytes;
constexpr Address kSpillBytes = 8;
constexpr int kSpins = 2;
constexpr Address kEndless = ~Address{0};
constexpr Address kClearOfCode = 1 << 16;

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
      bundler_(make_bundler(isa, start_.timing.noise)),
      room_(room_for_code(start_.pc)),
      unspecified_(isa.slots()),
      is_used_(isa.slots()) {
  if (isa.stack != nullptr) start_.registers = machine_.state();  // Which is settled.
}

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
  const bool is_stepped_over = on_trap_ == OnTrap::kResume && !isa_.is_aligned(target);
  const Address needed = margin_ + (is_stepped_over ? 2 * isa_.word_bytes : 0);
  const Address room = on_trap_ == OnTrap::kResume ? room_for_code(target) : room_at(target);
  const Address new_code = std::min(end_of_code(), isa_.code_address(step_->pc));
  return room >= needed &&
         !overlap(target, needed, new_code,
                  isa_.code_address(step_->pc) - new_code + reserved_bytes) &&
         std::ranges::none_of(step_blocks_, [&](Address block) {
           return overlap(target, needed, block, kBlockBytes);
         });
}

Address CaseBuilder::successor() const {
  return is_fault(step_->effects.trap) ? address_after_fault(isa_, step_->pc, step_->packet.bytes)
                                       : step_->next_pc;
}

bool CaseBuilder::runs_on() const {
  const bool stays_in_bundle = step_->effects.flow == Flow::kNext && bundler_ != nullptr &&
                               isa_.code_address(successor()) == isa_.code_address(step_->pc);
  return successor() == step_end() || stays_in_bundle;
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

bool CaseBuilder::data_fits() {
  list_blocks();
  const Address new_code = std::min(end_of_code(), isa_.code_address(step_->pc));
  return std::ranges::none_of(step_blocks_, [&](Address block) {
    return overlap(block, kBlockBytes, new_code, step_end() - new_code + margin_) ||
           (!blocks_.contains(block) && room_at(block) < kBlockBytes);
  });
}

bool CaseBuilder::fits() {
  const Effects& effects = step_->effects;
  const Address bytes = step_->packet.bytes;
  if (step_end() - end_of_code() >= room_ || !data_fits()) return false;
  if ((effects.trap != Trap::kNone && on_trap_ == OnTrap::kEnd) || is_spin()) return true;
  if (effects.flow == Flow::kJumpAfterSlot)
    return can_land(effects.target, bytes + isa_.word_bytes);
  return runs_on() || can_land(successor(), bytes);
}

bool CaseBuilder::reads_unspecified() const {
  return std::ranges::any_of(seen_.reads, [&](const WordRead& read) {
    return (unspecified_[read.slot] & read.mask) != 0;
  });
}

bool CaseBuilder::is_defined() const {
  return step_->effects.forbidden == nullptr && (may_read_unspecified_ || !reads_unspecified());
}

bool CaseBuilder::attempt(Word commit) {
  if (bundler_ != nullptr) return attempt_in_bundle(commit);
  step_ = &machine_.evaluate(commit, &seen_);
  return is_defined() && fits();
}

// What a commit depends on shows only once it has been worked out, and a stop may move it.
bool CaseBuilder::attempt_in_bundle(Word commit) {
  const Address pc = machine_.pc();
  for (const bool after_stop : {false, true}) {
    place_ = bundler_->place(commit, pc, after_stop);
    machine_.set_pc(place_.pc);
    step_ = &machine_.evaluate(place_.bundle, &seen_);
    machine_.set_pc(pc);
    if (!bundler_->needs_stop(machine_, *step_, seen_)) break;
  }
  return is_defined() && bundler_->is_portable(machine_, *step_, seen_) && fits();
}

bool CaseBuilder::attempt(Word commit, const SlotValues& supposed) {
  if (supposed.empty()) return attempt(commit);
  std::vector<WordWrite> saved;
  saved.reserve(supposed.size());
  for (const auto& [slot, value] : supposed) {
    saved.push_back({slot, ~0U, machine_.state()[slot], std::exchange(unspecified_[slot], 0)});
    machine_.set_word(slot, value);
  }
  const bool result = attempt(commit);
  std::ranges::reverse(saved);
  for (const auto& word : saved) {
    machine_.set_word(word.slot, word.value);
    unspecified_[word.slot] = word.unspecified;
  }
  return result;
}

// It follows the code before it, or replaces the end of that.
void CaseBuilder::place_code(Address address, Word code, int bytes) {
  if (run_ == nullptr) {
    run_start_ = address;
    run_ = &code_[address];
  }
  const std::size_t offset = address - run_start_;
  if (offset + bytes > run_->size()) {
    room_ -= offset + bytes - run_->size();
    run_->resize(offset + bytes);
  }
  for (int i = 0; i < bytes; ++i) (*run_)[offset + i] = static_cast<std::uint8_t>(code >> (8 * i));
}

void CaseBuilder::commit_step() {
  const Effects& effects = step_->effects;
  const Address after = end_of_code();
  has_read_unspecified_ = has_read_unspecified_ || (may_read_unspecified_ && reads_unspecified());
  for (const Address block : step_blocks_) {
    blocks_.insert(block);
    if (block >= after) room_ = std::min(room_, block - after);
  }
  for (const WordRead& read : seen_.reads) is_used_[read.slot] = 1;
  spins_ = is_spin();
  has_renamed_ = has_renamed_ || !effects.renamings.empty();
  in_delay_slot_ = effects.flow == Flow::kJumpAfterSlot;
  trapped_ = trapped_ || effects.trap != Trap::kNone;
  if (bundler_ != nullptr) bundler_->before_commit(machine_, *step_, seen_, unspecified_);
  machine_.commit();
  if (bundler_ != nullptr) bundler_->after_commit(machine_, unspecified_);
  for (const WordWrite& write : effects.writes) {
    is_used_[write.slot] = 1;
    // A fill or a flush builds on what the core's own spills have left in the stack's registers.
    if (!effects.renamings.empty() && isa_.register_at(write.slot)->internal) continue;
    std::uint32_t& bits = unspecified_[write.slot];
    bits = ((bits & ~write.mask) | write.unspecified) & isa_.exists(write.slot);
  }
  ++commits_;

  if (on_trap_ == OnTrap::kEnd) {
    final_trap_ = effects.trap;
  } else if (is_fault(effects.trap)) {
    machine_.set_pc(successor());
  } else if (!isa_.is_aligned(machine_.pc())) {
    machine_.set_pc(address_after_fault(isa_, machine_.pc(), 0));
    ran_misaligned_ = trapped_ = true;
    ++commits_;
  }
}

void CaseBuilder::start_run() {
  run_ = nullptr;
  room_ = room_for_code(machine_.pc());
}

void CaseBuilder::accept() {
  const Address address = isa_.code_address(step_->pc);
  if (bundler_ != nullptr) {
    if (place_.previous) place_code(address - isa_.word_bytes, *place_.previous, isa_.word_bytes);
    commits_ += place_.padding;
    bundler_->take_place(*step_);
  }
  place_code(address, step_->packet.bits, step_->packet.bytes);
  const bool is_in_run = bundler_ != nullptr && runs_on();
  commit_step();
  if (!is_in_run && machine_.pc() != step_end()) start_run();
}

void CaseBuilder::close_bundle() {
  if (bundler_ == nullptr || has_ended()) return;
  if (const std::optional<Bundler::Place> end = bundler_->close(machine_.pc())) {
    place_code(end->pc - isa_.word_bytes, end->bundle, isa_.word_bytes);
    machine_.set_pc(end->pc);
    commits_ += end->padding;
  }
}

// Runs on while the pc is in the last piece of code.
bool CaseBuilder::run_laid_code(int most_commits, bool may_loop,
                                std::vector<Segment>& overwritten) {
  const auto is_laid = [&](Address pc) { return pc - run_start_ < run_->size(); };
  for (; most_commits > 0; --most_commits) {
    const std::span code = std::span(*run_).subspan(isa_.code_address(machine_.pc()) - run_start_);
    step_ = &machine_.evaluate(to_word(code), &seen_);
    const Effects& effects = step_->effects;
    if (std::cmp_greater(step_->packet.bytes, code.size()) || !is_defined() || !data_fits() ||
        effects.flow == Flow::kJumpAfterSlot ||
        (bundler_ != nullptr && bundler_->needs_stop(machine_, *step_, seen_))) {
      return false;
    }
    if (!trusts_code_ && bundler_ != nullptr && !bundler_->is_portable(machine_, *step_, seen_))
      return false;
    const bool ends = effects.trap != Trap::kNone && on_trap_ == OnTrap::kEnd;
    const bool loops = may_loop && is_laid(successor()) && isa_.is_aligned(successor());
    if (!ends && !loops && !runs_on() && !can_land(successor(), step_->packet.bytes)) return false;
    for (const Store& store : effects.stores) {
      overwritten.push_back({store.address, machine_.memory().read(store.address, store.bytes)});
    }
    commit_step();
    if (has_ended()) return true;
    if (is_laid(machine_.pc())) continue;
    if (machine_.pc() != end_of_code()) start_run();
    return room_ != 0;
  }
  return false;
}

bool CaseBuilder::lay_and_run(Word code, int most_commits, bool may_loop) {
  close_bundle();
  const Address pc = machine_.pc();
  const int bytes = isa_.decode(code).bytes;
  if (in_delay_slot_ || std::cmp_greater_equal(bytes, room_)) return false;

  const std::vector<std::uint32_t> state = machine_.state();
  std::vector<std::uint32_t> unspecified = unspecified_;
  std::unique_ptr<Bundler> bundler = bundler_ != nullptr ? bundler_->clone() : nullptr;
  const std::uint64_t commits = commits_;
  std::vector<Segment> overwritten;
  place_code(pc, code, bytes);
  const Address start = run_start_;
  if (run_laid_code(most_commits, may_loop, overwritten)) return true;

  for (const Segment& old : std::views::reverse(overwritten)) {
    machine_.memory().write(old.address, old.bytes);
  }
  machine_.set_state(state);
  machine_.set_pc(pc);
  unspecified_ = std::move(unspecified);
  bundler_ = std::move(bundler);
  commits_ = commits;
  run_ = &code_[start];
  run_->resize(pc - start);
  if (pc == start) {
    code_.erase(start);
    run_ = nullptr;
  }
  room_ = room_for_code(pc);
  return false;
}

bool CaseBuilder::append_code(Word code) {
  return bundler_ != nullptr ? lay_and_run(code, isa_.bundle_slots, false) : append(code);
}

bool CaseBuilder::append_loop(Word code, int most_commits) {
  return lay_and_run(code, most_commits, true);
}

bool CaseBuilder::is_free(Address address, Address bytes) const {
  return room_at(address) >= bytes && !overlap(address, bytes, machine_.pc(), kClearOfCode);
}

Address CaseBuilder::free_place(Address bytes) const {
  for (std::uint64_t key = blocks_.size();; key = scramble(key + 1)) {
    const Address place = derive_seed(start_.background, key) & isa_.address_mask() & -bytes;
    if (is_free(place, bytes)) return place;
  }
}

void CaseBuilder::plant(Address address, const Bytes& data) {
  start_.memory.push_back({address, data});
  machine_.memory().write(address, data);
  for (Address block = 0; block < data.size(); block += kBlockBytes)
    blocks_.insert(address + block);
  if (address >= end_of_code()) room_ = std::min(room_, address - end_of_code());
}

void CaseBuilder::finish_registers(Case& result, Keep keep) const {
  Expected& expected = *result.expected;
  expected.registers = machine_.state();
  expected.ignored = unspecified_;
  // Renaming uses registers that no instruction names.
  if (keep == Keep::kEverything || has_renamed_) return;
  const std::vector<std::uint32_t> defaults = isa_.default_state();
  for (const Register& reg : isa_.registers) {
    // The pointers of a register stack start out equal.
    if (isa_.stack != nullptr && (reg.slot == isa_.stack->base || reg.slot == isa_.stack->stored))
      continue;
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
    if (initial != background.read(block, kBlockBytes))
      add_block(segments, first_data, block, initial);
    // Beside the last register that was flushed, a core may have spilled another.
    const Address grain = isa_.stack != nullptr ? kSpillBytes : kBlockBytes;
    for (Address address = block; address - block < kBlockBytes; address += grain) {
      const Bytes after = machine_.memory().read(address, grain);
      if (after != before.read(address, grain))
        add_block(result.expected->memory, 0, address, after);
    }
  }
}

Case CaseBuilder::finish(Keep keep) {
  close_bundle();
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
    const Address no_instruction = start_.pc + isa_.bundle_slots;
    result.start.range = CodeRange::all_but(isa_, has_ended() ? no_instruction : machine_.pc());
  }
  return result;
}

}  // namespace assay
