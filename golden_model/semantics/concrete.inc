// The primitives of the native and probed builds. native.hpp and probed.hpp include this inside
// their namespaces, after setting kPredicated.
//
// The probed build runs both arms of every choice with the untaken one switched off, exactly as the
// symbolic build does. So both meet the same probes in the same order, and a counter names them.

class Int {
 public:
  template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number> || std::is_same_v<Number, Wide>
  constexpr Int(Number number) : value_(static_cast<Wide>(number)) {}
  constexpr Int(const Int&) = default;

  Int& operator=(const Int& other) {
    if (!kPredicated || current_execution.active) value_ = other.value_;
    return *this;
  }

  // For the primitives. The symbolic build has no such thing, so a body that uses it is refused.
  [[nodiscard]] constexpr Wide concrete() const { return value_; }

 private:
  Wide value_;
};

template <Op Which>
[[gnu::always_inline]] constexpr Int apply(Int a, Int b, Int c = 0) {
  return compute<Which>(a.concrete(), b.concrete(), c.concrete());
}

// Where a view lies.
using Place = int;
constexpr Place place_if(Int valid, Int place) {
  return valid.concrete() != 0 ? static_cast<int>(place.concrete()) : 0;
}

inline constexpr bool kHasBins = kPredicated;

inline bool active() { return !kPredicated || current_execution.active; }

class Guard {
 public:
  explicit Guard(Int condition) : taken_(condition.concrete() != 0), outer_(active()) {
    if (kPredicated) current_execution.active = outer_ && taken_;
  }
  ~Guard() {
    if (kPredicated) current_execution.active = outer_;
  }
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;
  explicit operator bool() const { return kPredicated || taken_; }

 private:
  bool taken_;
  bool outer_;
};

inline constinit thread_local bool in_unwatched_lane __attribute__((tls_model("initial-exec"))) =
    false;

inline void probe(ProbeKind kind, std::string_view /*label*/, Int outcome, Site /*site*/) {
  if constexpr (kPredicated) {
    if (in_unwatched_lane) return;
    Execution& execution = current_execution;
    const auto count = static_cast<int>(kind.outcomes.size());
    const auto index = static_cast<int>(outcome.concrete());
    if (execution.active && index < count && !is_fault(execution.effects->trap)) {
      execution.observation->hits.push_back({execution.instruction, execution.next_bin + index});
    }
    execution.next_bin += count;
  }
}

// Only the symbolic build names bins and looks for misuse of the library.
inline int enter_lane(int lane) {
  if (!kPredicated) return -1;
  const int left = in_unwatched_lane ? kUnwatchedLane : -1;
  in_unwatched_lane = lane == kUnwatchedLane;
  return left;
}
inline void misuse(const char* /*problem*/) {}

inline Int instruction_word(Word word) { return static_cast<Wide>(word); }
inline Int pc() { return current_execution.pc; }
inline Int next_pc() {
  return (current_execution.pc + current_execution.packet_bytes) & current_execution.address_mask;
}

inline Address to_address(Int value) {
  return static_cast<Address>(value.concrete()) & current_execution.address_mask;
}

[[gnu::noinline]] inline void record_read(int slot, std::uint32_t mask) {
  if (active()) current_execution.observation->reads.push_back({slot, mask});
}

[[gnu::always_inline]] inline Int read_bits(Place slot, Place lsb, int bits) {
  const auto mask = static_cast<std::uint32_t>(low_bits(bits));
  if (kPredicated) record_read(slot, mask << lsb);
  return (current_execution.state[slot] >> lsb) & mask;
}

[[gnu::noinline]] inline void merge_write(int slot, std::uint32_t mask, std::uint32_t value,
                                          std::uint32_t unspecified) {
  std::vector<WordWrite>& writes = current_execution.effects->writes;
  if (writes.size() > current_execution.earlier_writes && writes.back().slot == slot) {
    WordWrite& last = writes.back();
    last = {slot, last.mask | mask, (last.value & ~mask) | (value & mask),
            (last.unspecified & ~mask) | unspecified};
  } else if ((mask | unspecified) != 0) {
    writes.push_back({slot, mask, value & mask, unspecified});
  }
}

// Nearly every write is of a new word to a list with room, which needs no stack frame.
[[gnu::noinline]] inline void record_write(int slot, std::uint32_t mask, std::uint32_t value,
                                           std::uint32_t unspecified) {
  if (!active()) return;
  std::vector<WordWrite>& writes = current_execution.effects->writes;
  if (mask == 0 || (!writes.empty() && writes.back().slot == slot) || writes.size() == writes.capacity()) {
    return merge_write(slot, mask, value, unspecified);
  }
  writes.emplace_back(slot, mask, value & mask, unspecified);
}

[[gnu::always_inline]] inline void write_word(Place slot, Int mask, Int value, Int unspecified) {
  // A sticky flag that is not set comes to this.
  if (!kPredicated && (mask.concrete() | unspecified.concrete()) == 0) return;
  record_write(slot, static_cast<std::uint32_t>(mask.concrete()),
               static_cast<std::uint32_t>(value.concrete()),
               static_cast<std::uint32_t>(unspecified.concrete()));
}

inline Int load(Int address, int bytes) {
  if (!active()) return 0;
  if (kPredicated) current_execution.observation->loads.push_back({to_address(address), bytes});
  return static_cast<std::uint64_t>(current_execution.memory->load(to_address(address), bytes));
}

inline Int load_after_stores(Int address, int bytes) {
  if (!active()) return 0;
  const auto old = static_cast<std::uint64_t>(load(address, bytes).concrete());
  return current_execution.after_earlier_stores(to_address(address), bytes, old);
}

inline Int newest_bits(Int slot, Int lsb, int bits) {
  if (!active()) return 0;
  const auto place = static_cast<Place>(slot.concrete());
  const auto shift = static_cast<Place>(lsb.concrete());
  read_bits(place, shift, bits);
  return (current_execution.newest_word(place) >> shift) & low_bits(bits);
}

inline void forward_word(Int slot, Int value) {
  if (!active()) return;
  current_execution.forward_word(static_cast<int>(slot.concrete()),
                                 static_cast<std::uint32_t>(value.concrete()));
}

inline Int has_jumped() { return current_execution.has_jumped; }

inline void store(Int address, int bytes, Int value) {
  if (!active()) return;
  current_execution.effects->stores.push_back(
      {to_address(address), bytes,
       static_cast<std::uint64_t>(value.concrete()) & low_bits(8 * bytes)});
}

inline void record_renaming(Renaming::Kind kind, Int count, Int slot, Int by) {
  if (!active()) return;
  const auto number = [](Int value) { return static_cast<int>(value.concrete()); };
  current_execution.effects->renamings.push_back({kind, number(count), number(slot), number(by)});
}

inline void set_flow(Flow flow, Int target) {
  if (!active()) return;
  current_execution.effects->flow = flow;
  current_execution.effects->target = to_address(target);
}

inline void trap(Trap cause) {
  Trap& raised = current_execution.effects->trap;
  if (active() && raised == Trap::kNone) raised = cause;
}

inline void trap_with_status(Trap cause, Int slot, Int mask, Int value) {
  Effects& effects = *current_execution.effects;
  if (!active() || effects.trap != Trap::kNone) return;
  effects.trap = cause;
  effects.status = {static_cast<int>(slot.concrete()), static_cast<std::uint32_t>(mask.concrete()),
                    static_cast<std::uint32_t>(value.concrete())};
}

inline Int float_call(const fp::Operation& operation, Int mode, Int a, Int b, Int c) {
  return fp::call(fp::as_integer(operation), mode.concrete(), a.concrete(), b.concrete(),
                  c.concrete());
}

inline void note_float_use(const fp::Operation& operation) {
  if (active()) current_execution.observation->floats.push_back({operation});
}

inline void note_float_operand(int index, Int bits, Int slot, Int lsb, Int second_slot) {
  if (!active()) return;
  current_execution.observation->floats.back().operands[index] = {
      static_cast<Word>(bits.concrete()), static_cast<int>(slot.concrete()),
      static_cast<int>(lsb.concrete()), static_cast<int>(second_slot.concrete())};
}

inline void forbid(Int condition, const char* reason) {
  if (active() && condition.concrete() != 0) current_execution.effects->forbidden = reason;
}
