#include "golden_model/model/register_stack.hpp"

#include <algorithm>

namespace assay {
namespace {

constexpr int kStackedWords = 3;  // 64 bits and a tag.
constexpr int kSpillBytes = 8;
// The model has no reason to spill, but a runaway recursion must meet the limit of memory.
constexpr Address kMostDirtyBytes = 512 << 10;

// Every 64th place in the backing store collects the tags of the 63 before it.
int tag_index(Address address) { return static_cast<int>(address / kSpillBytes % 64); }
bool is_collection(Address address) { return tag_index(address) == 63; }

std::uint64_t pair_at(std::span<const std::uint32_t> state, int slot) {
  return state[slot] | (std::uint64_t{state[slot + 1]} << 32);
}

void set_pair(std::span<std::uint32_t> state, int slot, std::uint64_t value) {
  state[slot] = static_cast<std::uint32_t>(value);
  state[slot + 1] = static_cast<std::uint32_t>(value >> 32);
}

int frame_size(const RegisterStack& stack, std::span<const std::uint32_t> state) {
  const Field& size = stack.size;
  return std::min(stack.count,
                  static_cast<int>((state[size.slot] >> size.lsb) & low_bits(size.bits)));
}

// The first `count` items move up by `by` places, and wrap around through `wrapped`. For words that
// is three calls of memmove, where std::rotate swaps each.
template <class Item>
void rotate_up(std::span<Item> items, int count, int by, std::vector<Item>& wrapped) {
  if (count <= 0 || count > std::ssize(items)) return;
  const auto end = items.begin() + count;
  const auto split = end - (((by % count) + count) % count);
  wrapped.assign(split, end);
  std::shift_right(items.begin(), end, end - split);
  std::ranges::copy(wrapped, items.begin());
}

}  // namespace

bool is_past_frame(const Isa& isa, std::span<const std::uint32_t> state, int slot) {
  if (isa.stack == nullptr || slot < isa.stack->first) return false;
  const int index = (slot - isa.stack->first) / kStackedWords;
  return index >= frame_size(*isa.stack, state) && index < isa.stack->count;
}

std::vector<int> visible_slots(const Isa& isa, std::span<const std::uint32_t> state) {
  std::vector<int> slots;
  for (int slot = 0; slot < isa.slots(); ++slot) {
    if (isa.register_at(slot) != nullptr && !is_past_frame(isa, state, slot)) slots.push_back(slot);
  }
  if (isa.stack != nullptr) {
    const Register* marker = isa.register_at(isa.stack->size.slot);
    std::ranges::stable_partition(slots, [&](int slot) { return isa.register_at(slot) == marker; });
  }
  return slots;
}

void settle_state(const Isa& isa, std::span<std::uint32_t> state) {
  for (const Register& reg : isa.registers) state[reg.slot] |= reg.ones;
  if (isa.stack == nullptr) return;
  const RegisterStack& stack = *isa.stack;
  set_pair(state, stack.stored, pair_at(state, stack.base));
  const auto stacked = state.subspan(stack.first, std::size_t{kStackedWords} * stack.count);
  std::ranges::fill(stacked.subspan(std::size_t{kStackedWords} * frame_size(stack, state)), 0);
}

struct StackEngine::Pointers {
  Pointers(const RegisterStack& stack, const State& state)
      : base(pair_at(state, stack.base)),
        stored(pair_at(state, stack.stored)),
        tags(pair_at(state, stack.tags)) {}

  [[nodiscard]] Address dirty_bytes() const { return base - stored; }

  Address base;
  Address stored;
  std::uint64_t tags;
};

StackEngine::Value StackEngine::dirty_at(Address address) const {
  const auto found = dirty_.find(address);
  return found == dirty_.end() ? Value{} : found->second;
}

Store StackEngine::step_spill(Pointers& pointers) const {
  const Address address = pointers.stored;
  pointers.stored += kSpillBytes;
  if (is_collection(address)) return {address, kSpillBytes, pointers.tags};
  const Value value = dirty_at(address);
  const std::uint64_t bit = std::uint64_t{1} << tag_index(address);
  pointers.tags = value.tag ? pointers.tags | bit : pointers.tags & ~bit;
  return {address, kSpillBytes, value.data};
}

// The renamings of one step, on a copy of the frame in which a register may have no value.
class StackEngine::Evaluation {
 public:
  Evaluation(StackEngine& engine, const RegisterStack& stack, const Memory& memory,
             Effects& effects, Observation* observation)
      : engine_(engine),
        state_(engine.renamed_),
        stack_(stack),
        memory_(memory),
        effects_(effects),
        observation_(observation),
        pointers_(stack, state_) {
    frame_.reserve(std::size_t{2} * stack.count);
    for (int i = 0; i < frame_size(stack, state_); ++i) {
      frame_.emplace_back(Value{pair_at(state_, slot_of(i)), state_[slot_of(i) + 2] != 0});
    }
  }

  void apply(const Renaming& renaming) {
    const int count = std::clamp(renaming.count, 0, stack_.count);
    switch (renaming.kind) {
      case Renaming::Kind::kRotate:
        return rotate_up(std::span(frame_), count, renaming.by, wrapped_);
      case Renaming::Kind::kPush: return push(count);
      case Renaming::Kind::kPop: return pop(count);
      case Renaming::Kind::kResize: return frame_.resize(count);
      case Renaming::Kind::kFlush: return flush();
    }
  }

  // The body's own writes come after these, and so win.
  void finish() {
    std::vector<WordWrite> writes;
    for (int i = 0; i < stack_.count; ++i) {
      const bool in_frame = i < std::ssize(frame_);
      const Value value = in_frame ? frame_[i].value_or(Value{}) : Value{};
      set_pair(state_, slot_of(i), value.data);
      state_[slot_of(i) + 2] = value.tag ? 1 : 0;
      for (int word = 0; in_frame && !frame_[i] && word < kStackedWords; ++word) {
        writes.push_back({slot_of(i) + word, 0, 0, ~0U});
      }
    }
    const auto write = [&](int slot, std::uint64_t value) {
      if (value == pair_at(state_, slot)) return;
      writes.push_back({slot, ~0U, static_cast<std::uint32_t>(value), 0});
      writes.push_back({slot + 1, ~0U, static_cast<std::uint32_t>(value >> 32), 0});
    };
    write(stack_.base, pointers_.base);
    write(stack_.stored, pointers_.stored);
    write(stack_.tags, pointers_.tags);
    effects_.writes.insert(effects_.writes.begin(), writes.begin(), writes.end());
  }

 private:
  [[nodiscard]] int slot_of(int index) const { return stack_.first + (kStackedWords * index); }

  void push(int count) {
    frame_.resize(std::max<std::size_t>(frame_.size(), count));
    for (int i = 0; i < count; ++i) {
      engine_.pushed_.emplace_back(pointers_.base, frame_[i].value_or(Value{}));
      pointers_.base += kSpillBytes;
      if (is_collection(pointers_.base)) pointers_.base += kSpillBytes;
    }
    frame_.erase(frame_.begin(), frame_.begin() + count);
  }

  void pop(int count) {
    frame_.insert(frame_.begin(), count, std::nullopt);
    while (count > 0) {
      const bool fills = pointers_.dirty_bytes() == 0;
      const Address address = pointers_.base -= kSpillBytes;
      if (!is_collection(address)) {
        frame_[--count] = fills ? Value{fill(), ((pointers_.tags >> tag_index(address)) & 1) != 0}
                                : engine_.dirty_at(address);
      } else if (fills) {
        pointers_.tags = fill() & low_bits(63);
      }
    }
  }

  std::uint64_t fill() {
    pointers_.stored -= kSpillBytes;
    if (observation_ != nullptr) observation_->loads.push_back({pointers_.stored, kSpillBytes});
    return static_cast<std::uint64_t>(memory_.load(pointers_.stored, kSpillBytes));
  }

  void flush() {
    if (pointers_.dirty_bytes() > kMostDirtyBytes) {
      effects_.forbidden = "a backing store whose pointers no call could have set";
      return;
    }
    while (pointers_.dirty_bytes() != 0) effects_.stores.push_back(engine_.step_spill(pointers_));
    engine_.flushes_ = true;
  }

  StackEngine& engine_;
  State& state_;
  const RegisterStack& stack_;
  const Memory& memory_;
  Effects& effects_;
  Observation* observation_;
  Pointers pointers_;
  std::vector<std::optional<Value>> frame_;
  std::vector<std::optional<Value>> wrapped_;
};

void StackEngine::evaluate(const Isa& isa, const State& state, const Memory& memory,
                           Effects& effects, Observation* observation) {
  renamed_ = state;
  pushed_.clear();
  flushes_ = false;
  // A loop branch only rotates, and needs no copy of the frame.
  std::optional<Evaluation> frame;
  for (const Renaming& renaming : effects.renamings) {
    const bool is_stacked = renaming.slot == isa.stack->first;
    if (renaming.kind != Renaming::Kind::kRotate || (is_stacked && frame)) {
      if (!frame) frame.emplace(*this, *isa.stack, memory, effects, observation);
      frame->apply(renaming);
    } else if (!is_stacked || renaming.count <= frame_size(*isa.stack, state)) {
      const int words = isa.register_at(renaming.slot)->words();
      rotate_up(std::span(renamed_).subspan(renaming.slot), words * renaming.count,
                words * renaming.by, wrapped_);
    }
  }
  if (frame) frame->finish();
}

void StackEngine::commit(const Isa& isa, State& state, Memory& memory) {
  state = renamed_;
  if (flushes_) dirty_.clear();
  for (const auto& [address, value] : pushed_) dirty_[address] = value;
  if (pushed_.empty()) return;
  // The step's writes have not moved the base yet. This leaves room for what they will add.
  const Address room = kMostDirtyBytes - (Address{2} * kSpillBytes * isa.stack->count);
  for (int steps = 2 * isa.stack->count; steps > 0; --steps) {
    if (Pointers(*isa.stack, state).dirty_bytes() <= room) break;
    spill(isa, state, memory);
  }
}

bool StackEngine::overwrites_dirty(const Isa& isa, const State& state, const Store& store) {
  const Pointers pointers(*isa.stack, state);
  return store.address - pointers.stored < pointers.dirty_bytes();
}

std::optional<Store> StackEngine::next_spill(const Isa& isa, const State& state) const {
  if (isa.stack == nullptr) return std::nullopt;
  Pointers pointers(*isa.stack, state);
  if (pointers.dirty_bytes() == 0) return std::nullopt;
  return step_spill(pointers);
}

void StackEngine::spill(const Isa& isa, State& state, Memory& memory) {
  Pointers pointers(*isa.stack, state);
  const Store store = step_spill(pointers);
  memory.store(store.address, store.bytes, store.value);
  dirty_.erase(store.address);
  set_pair(state, isa.stack->stored, pointers.stored);
  set_pair(state, isa.stack->tags, pointers.tags);
}

}  // namespace assay
