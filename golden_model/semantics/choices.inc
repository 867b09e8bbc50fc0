// Conditions, lanes and control flow. keywords.hpp adds when, guard, select and holds.

inline Int decide(Int condition, std::string_view label, Site site = Site::current()) {
  const Int truth = condition != 0;
  probe({"condition", outcomes::kTruth}, label, truth, site);
  return truth;
}

template <class First, class Second>
Int choose(Int condition, First first, Second second) {
  Int result = 0;
  if (const Guard taken(condition); taken) result = first();
  if (const Guard taken(!condition); taken) result = second();
  return result;
}

// -1, 0 or 1.
inline Int compare(Int a, Int b, Site site = Site::current()) {
  const Int order = (a > b) - (a < b);
  probe({"compare", outcomes::kOrder}, "", order + 1, site);
  return order;
}

inline Int abs(Int value, Site site = Site::current()) {
  return pick(compare(value, 0, site) < 0, -value, value);
}

// The place of an address in an aligned block of up to 16 bytes.
inline Int byte_offset(Int address, int bytes, Site site = Site::current()) {
  const Int offset = address & (bytes - 1);
  probe({"byte offset", std::span(outcomes::kOffsets).first(bytes)}, "", offset, site);
  return offset;
}

// for (int i : lanes(4)) counts from 0, and labels the coverage bins inside with their lane.
// lanes(128, 2) gives bins only to the first two lanes and the last two.
class Lanes {
 public:
  struct Iterator {
    int lane;
    const Lanes* all;
    int operator*() const {
      enter_lane(lane < all->ends_ || lane >= all->count_ - all->ends_ ? lane : kUnwatchedLane);
      return lane;
    }
    void operator++() { ++lane; }
    bool operator!=(const Iterator& other) const { return lane != other.lane; }
  };

  Lanes(int count, int ends) : count_(count), ends_(ends), outer_lane_(enter_lane(-1)) {}
  ~Lanes() { enter_lane(outer_lane_); }
  Lanes(const Lanes&) = delete;
  Lanes& operator=(const Lanes&) = delete;
  [[nodiscard]] Iterator begin() const { return {0, this}; }
  [[nodiscard]] Iterator end() const { return {count_, this}; }

 private:
  int count_;
  int ends_;
  int outer_lane_;
};

inline Lanes lanes(int count) { return {count, count}; }
inline Lanes lanes(int count, int ends) { return {count, ends}; }

inline void jump(Int target) { set_flow(Flow::kJump, target); }
// The next instruction runs first.
inline void jump_after_slot(Int target) { set_flow(Flow::kJumpAfterSlot, target); }
