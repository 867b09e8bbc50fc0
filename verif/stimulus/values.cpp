#include "verif/stimulus/values.hpp"

#include <algorithm>
#include <array>

#include "golden_model/model/register_stack.hpp"

namespace assay {
namespace {

std::uint64_t edge_value(Random& random, int bits) {
  const std::uint64_t top = std::uint64_t{1} << (bits - 1);
  const std::uint64_t power = std::uint64_t{1} << random.below(bits);
  switch (random.below(12)) {
    case 0:
    case 1: return 0;
    case 2:
    case 3: return ~std::uint64_t{0};
    case 4: return top;
    case 5: return top - 1;
    case 6: return 1;
    case 7: return top + random.below(5) - 2;
    case 8: return power;
    case 9: return power - 1;
    case 10: return -power;
    default: return ~power;
  }
}

// Corners of the whole word or of its lanes, or a close relative of `other`.
std::uint32_t corner_word(Random& random, std::uint32_t other) {
  const int kind = random.below(100);
  if (kind < 50) return static_cast<std::uint32_t>(corner_value(random, 32));
  if (kind < 58) return other;
  if (kind < 62) return other ^ (1U << random.below(32));
  if (kind < 66) return (random.percent(50) ? other : -other) + random.below(3) - 1;
  const int lane_bits = kind < 88 ? 16 : 8;
  std::uint32_t word = 0;
  for (int lsb = 0; lsb < 32; lsb += lane_bits) word |= corner_value(random, lane_bits) << lsb;
  return word;
}

std::uint64_t extreme_lane(Random& random, int bits) {
  const std::uint64_t top = std::uint64_t{1} << (bits - 1);
  const std::array<std::uint64_t, 8> extremes{0,   0,   1,       ~std::uint64_t{0},
                                              top, top, top + 1, top - 1};
  return random.one_of(extremes) & low_bits(bits);
}

std::uint64_t unlike(Random& random, std::uint64_t lane, int bits) {
  return lane != 0 && random.percent(50) ? 0 : lane ^ (std::uint64_t{1} << random.below(bits));
}

Address random_pc(const Isa& isa, Random& random) {
  const Address clear_of_the_top = std::min<Address>(1 << 20, isa.address_mask() / 4);
  if (random.percent(30)) return kDefaultCodeAddress & isa.address_mask();
  Address pc = random.next();
  // Just below a round address, so that counting up carries far.
  if (random.percent(50)) pc = (pc << random.below(isa.address_bits)) - random.below(256);
  pc &= isa.address_mask();
  if (pc > isa.address_mask() - clear_of_the_top) pc -= clear_of_the_top;
  return pc - (pc % isa.word_bytes);
}

}  // namespace

std::uint64_t corner_value(Random& random, int bits) {
  std::uint64_t value = random.next();
  const int kind = random.below(100);
  if (kind < 35) {
    value = edge_value(random, bits);
  } else if (kind < 45) {
    value = random.below(random.percent(50) ? 8 : 70);
  } else if (kind < 50) {
    value = -static_cast<std::uint64_t>(random.below(40));
  } else if (kind < 60) {
    value = static_cast<std::int64_t>(value) >> (63 - random.below(bits));
  } else if (kind < 70) {
    // A constant may pack several fields, of which the lowest is a small selector.
    value = (value << (3 + random.below(6))) | random.below(4);
  }
  return value & low_bits(bits);
}

WordSource::WordSource(const Isa& isa, Random& random, Mix mix)
    : isa_(isa), family_(Family::of(isa)), random_(random), mix_(mix) {
  choose_lanes();
}

void WordSource::choose_lanes() {
  is_extreme_ = random_.percent(mix_ == Mix::kOneInstruction ? 25 : 10);
  is_narrow_ = random_.percent(45);
  lane_bits_ = random_.one_of(std::array{8, 8, 16, 16, 32, 64, 64});
}

std::uint32_t WordSource::one_word(std::uint32_t other) {
  if (!is_extreme_) return corner_word(random_, other);
  const int bits = std::min(lane_bits_, 32);
  std::uint32_t word = 0;
  for (int lsb = 0; lsb < 32; lsb += bits) word |= extreme_lane(random_, bits) << lsb;
  return word;
}

// `other` is the same lane of the operand before.
std::uint64_t WordSource::one_lane(std::uint64_t other) {
  if (is_extreme_) return extreme_lane(random_, lane_bits_);
  const int kind = random_.below(100);
  if (kind < 8) return other;
  if (kind < 12) return other ^ (std::uint64_t{1} << random_.below(lane_bits_));
  if (kind < 20) return (random_.percent(50) ? other : -other) + random_.below(3) - 1;
  return corner_value(random_, lane_bits_);
}

void WordSource::draw_lanes(int words) {
  const int kind = random_.below(100);
  if (kind < 4) return;  // The same as the operand before.
  const bool is_splat = kind < 20 && words > 2;
  // One lane that differs decides a test of all lanes by itself.
  const int odd_lane = is_splat && kind >= 12 ? random_.below(32 * words / lane_bits_) : -1;
  const std::uint64_t mask = low_bits(lane_bits_);
  std::uint64_t lane = 0;
  for (int word = 0; word < words; word += 2) {
    const std::uint64_t other = (std::uint64_t{last_[word + 1]} << 32) | last_[word];
    std::uint64_t value = 0;
    for (int lsb = 0; lsb < 64; lsb += lane_bits_) {
      if (!is_splat || word + lsb == 0) lane = one_lane((other >> lsb) & mask) & mask;
      const bool is_odd = ((32 * word) + lsb) / lane_bits_ == odd_lane;
      value |= (is_odd ? unlike(random_, lane, lane_bits_) : lane) << lsb;
    }
    last_[word] = static_cast<std::uint32_t>(value);
    last_[word + 1] = static_cast<std::uint32_t>(value >> 32);
  }
}

std::span<const std::uint32_t> WordSource::next(const Register& reg) {
  if (mix_ == Mix::kWholeState) choose_lanes();
  const int words = reg.words();
  if (words == 1) {
    last_[0] = one_word(last_[0]);
  } else if (words == 2 && (is_narrow_ || random_.percent(15))) {
    last_[0] = one_word(last_[0]);
    last_[1] = -(last_[0] >> 31);
  } else {
    draw_lanes(words);
  }
  for (int word = 0; word < words && family_ != nullptr; ++word) {
    last_[word] = family_->steer(isa_, reg.slot + word, last_[word], random_);
  }
  return std::span(last_).first(words);
}

void WordSource::follow(std::span<const std::uint32_t> words) {
  std::ranges::copy(words, last_.begin());
}

Start random_start(const Isa& isa, Random& random) {
  Start start{.pc = random_pc(isa, random), .background = random.next() | 1};
  start.registers.resize(isa.slots());
  WordSource source(isa, random, WordSource::Mix::kWholeState);
  for (const Register& reg : isa.registers) {
    int slot = reg.slot;
    for (const std::uint32_t word : source.next(reg)) {
      start.registers[slot] = word & isa.exists(slot);
      ++slot;
    }
  }
  settle_state(isa, start.registers);
  start.timing.noise = static_cast<std::uint32_t>(random.next());
  return start;
}

}  // namespace assay
