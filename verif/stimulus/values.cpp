#include "verif/stimulus/values.hpp"

#include <array>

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

std::uint32_t extreme_word(Random& random, int lane_bits) {
  const std::uint32_t top = 1U << (lane_bits - 1);
  std::uint32_t word = 0;
  for (int lsb = 0; lsb < 32; lsb += lane_bits) {
    const std::uint32_t lane =
        random.one_of(std::array{0U, 0U, 1U, ~0U, top, top, top + 1, top - 1});
    word |= (lane & low_bits(lane_bits)) << lsb;
  }
  return word;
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

WordSource::WordSource(Random& random)
    : random_(random),
      lane_bits_(random.percent(25) ? random.one_of(std::array{8, 16, 16, 32, 32}) : 0) {}

std::uint32_t WordSource::next() {
  last_ = lane_bits_ != 0 ? extreme_word(random_, lane_bits_) : corner_word(random_, last_);
  return last_;
}

Start random_start(const Isa& isa, Random& random) {
  Start start{.pc = random_pc(isa, random), .background = random.next() | 1};
  std::uint32_t word = 0;
  for (int slot = 0; slot < isa.slots(); ++slot) {
    word = corner_word(random, word);
    start.registers.push_back(word & isa.exists(slot));
  }
  start.timing.noise = static_cast<std::uint32_t>(random.next());
  return start;
}

}  // namespace assay
