#include "verif/stimulus/float_values.hpp"

#include <algorithm>
#include <array>

namespace assay {
namespace {

using fp::Format;
using fp::Function;

constexpr std::uint64_t kTop = std::uint64_t{1} << 63;
constexpr int kSpecialChance = 20;
constexpr int kAimChance = 70;

int between(Random& random, int low, int high) { return low + random.below(high - low + 1); }
int bias_of(Format format) { return (1 << (format.exponent_bits - 1)) - 1; }
Word mask_of(Format format) { return (Word{1} << format.width()) - 1; }
Word sign_of(Format format) { return Word{1} << (format.width() - 1); }

// Starts at bit 63, and has at most `digits` digits. Few ones make exact results and ties, and long
// runs of them make long carries.
std::uint64_t significand(Random& random, int digits) {
  digits = std::clamp(digits, 1, 64);
  const auto place = [&] { return kTop >> random.below(digits); };
  const auto run = [&] { return (place() << 1) - 1; };
  const std::uint64_t last = kTop >> (digits - 1);
  std::uint64_t bits = random.next();
  switch (random.below(12)) {
    case 0: bits = 0; break;
    case 1: bits = ~std::uint64_t{0}; break;
    case 2: bits = last; break;
    case 3: bits = place(); break;
    case 4: bits = ~place(); break;
    case 5: bits &= ~run(); break;
    case 6: bits |= run(); break;
    case 7:
      bits = run();
      bits ^= run();
      break;
    case 8: bits = place() | last; break;
    default: break;
  }
  return (bits | kTop) & -last;
}

// Near an end of the range, among the subnormals, or near 1.
int exponent(Random& random, Format format) {
  const int bias = bias_of(format);
  switch (random.below(8)) {
    case 0: return bias - random.below(3);
    case 1: return between(random, -bias - 1, 2 - bias);
    case 2: return 1 - bias - random.below(format.precision + 2);
    case 3: return between(random, -bias, bias);
    case 4: return between(random, -format.precision, format.precision);
    default: return between(random, -3, 3);
  }
}

class Floats {
 public:
  Floats(Random& random, Format format) : random_(random), format_(format) {}

  // Of either sign. What does not fit is cut off.
  Word number(int power, std::uint64_t digits) {
    const int field = std::min(power, bias_of(format_)) + bias_of(format_);
    if (field > 0) return assemble(field, digits);
    return assemble(format_.kind == Format::Kind::kHiddenBit ? 0 : 1,
                    digits >> std::min(1 - field, format_.precision - 1));
  }

  Word with_power(int power) { return number(power, significand(random_, format_.precision)); }
  Word finite() { return with_power(exponent(random_, format_)); }

  Word any() {
    if (!random_.percent(kSpecialChance)) return finite();
    const int top_field = (1 << format_.exponent_bits) - 1;
    const std::uint64_t payload = significand(random_, format_.precision) << 1 >> 2;
    switch (random_.below(format_.kind == Format::Kind::kHiddenBit ? 6 : 8)) {
      case 0:
      case 1: return assemble(0, 0);
      case 2:
      case 3: return assemble(top_field, kTop);
      case 4: return assemble(top_field, kTop | (kTop >> 1) | payload);
      case 5: return assemble(top_field, kTop | payload | (kTop >> random_.below(2) >> 2));
      default: return odd_encoding(top_field);
    }
  }

  // A few units in the last place away, or the same.
  Word nudged(Word bits) {
    const int step = random_.one_of(std::array{0, 0, 0, 0, 1, 1, -1, -1, 2, -2});
    return (bits + step) & mask_of(format_);
  }
  Word either_sign(Word bits) { return random_.percent(50) ? bits ^ sign_of(format_) : bits; }

  [[nodiscard]] int power_of(Word bits) const {
    return static_cast<int>((bits & ~sign_of(format_)) >> format_.significand_bits()) -
           bias_of(format_);
  }
  [[nodiscard]] Word apply(Function function, Word a, Word b) const {
    return fp::compute({function, format_}, {}, {a, b}).bits;
  }

 private:
  Word assemble(int field, std::uint64_t digits) {
    const int bits = format_.significand_bits();
    return either_sign((Word(field) << bits) |
                       (digits >> (64 - format_.precision) & low_bits(bits)));
  }

  // An explicit leading bit need not agree with the exponent.
  Word odd_encoding(int top_field) {
    const int field = random_.one_of(std::array{0, top_field, bias_of(format_)});
    const Word digits = significand(random_, 64);
    return assemble(field, static_cast<std::uint64_t>(digits >> random_.below(72)));
  }

  Random& random_;
  Format format_;
};

// Some have one digit more than `precision`, and so are ties.
Word integer(Random& random, int bits, int precision) {
  const std::uint64_t top = std::uint64_t{1} << (bits - 1);
  if (random.percent(25)) {
    return random.one_of(std::array<std::uint64_t, 6>{0, 1, low_bits(bits), top, top - 1, top + 1});
  }
  std::uint64_t value = significand(random, random.percent(50) ? precision + 1 : bits);
  value >>= 64 - bits + random.below(random.percent(50) ? 2 : bits);
  if (random.percent(25)) value += random.below(3) - 1;
  return (random.percent(30) ? -value : value) & low_bits(bits);
}

class Draw {
 public:
  Draw(Random& random, const fp::Operation& operation)
      : random_(random), operation_(operation), floats_(random, operation.from) {}

  Word first() {
    const Format from = operation_.from;
    const Format to = operation_.to;
    if (from.is_integer()) return integer(random_, from.precision, to.precision);
    if (!random_.percent(kAimChance)) return floats_.any();
    switch (operation_.function) {
      case Function::kConvert:
        return to.is_integer() ? near_integer(to.precision, to.fraction_bits) : near_result();
      case Function::kRoundToIntegral: return near_integer(from.precision, 0);
      case Function::kSquareRoot: return near_square();
      default: return floats_.any();
    }
  }

  Word second(Word a) {
    if (operation_.function == Function::kScale) return scale(a);
    if (!random_.percent(kAimChance)) return floats_.any();
    switch (operation_.function) {
      case Function::kAdd: return term(a);
      case Function::kSubtract: return term(a) ^ sign_of(operation_.from);
      case Function::kMultiply:
      case Function::kMultiplyAdd:
      case Function::kMultiplySubtract:
      case Function::kSubtractProduct:
        if (random_.percent(50)) return floats_.with_power(result_power() - floats_.power_of(a));
        return floats_.nudged(floats_.apply(Function::kDivide, near_result(), a));
      case Function::kDivide:
        if (random_.percent(30)) return power_of_two(floats_.power_of(a) - result_power());
        return floats_.nudged(floats_.apply(Function::kDivide, a, near_result()));
      default: return relative(a);
    }
  }

  Word third(Word a, Word b) {
    if (!random_.percent(kAimChance)) return floats_.any();
    const Word addend = term(floats_.apply(Function::kMultiply, a, b));
    return operation_.function == Function::kMultiplyAdd ? addend
                                                         : addend ^ sign_of(operation_.from);
  }

 private:
  int result_power() { return exponent(random_, operation_.to) + random_.below(2); }
  Word power_of_two(int power) { return floats_.number(power, kTop); }

  // At a corner of the result's format, or halfway between two of its numbers.
  Word near_result() {
    const int power = result_power();
    return floats_.nudged(floats_.number(power, significand(random_, operation_.to.precision + 1)));
  }

  Word near_integer(int bits, int fraction_bits) {
    const int power = random_.percent(35) ? between(random_, bits - 2, bits)
                                          : between(random_, -2, random_.percent(40) ? 2 : bits);
    const std::uint64_t digits = significand(random_, power + between(random_, 1, 3));
    return floats_.nudged(floats_.number(power - fraction_bits, digits));
  }

  Word near_square() {
    const int power = result_power() / 2;
    const int digits = operation_.to.precision;
    const Word root =
        floats_.number(power, significand(random_, random_.percent(50) ? digits / 2 : digits + 1));
    return floats_.nudged(floats_.apply(Function::kMultiply, root, root));
  }

  Word relative(Word a) { return floats_.nudged(floats_.either_sign(a)); }

  // To add to `a`: it cancels, leads to a corner, overlaps, or lies about the last place.
  Word term(Word a) {
    const int precision = operation_.to.precision;
    switch (random_.below(4)) {
      case 0: return relative(a);
      case 1: return floats_.nudged(floats_.apply(Function::kSubtract, near_result(), a));
      case 2: return floats_.with_power(floats_.power_of(a) - precision + between(random_, -2, 1));
      default:
        return floats_.with_power(floats_.power_of(a) +
                                  between(random_, -2 * precision - 3, precision + 3));
    }
  }

  Word scale(Word a) {
    const int bits = operation_.format_of(1).precision;
    if (!random_.percent(kAimChance)) return integer(random_, bits, bits);
    return static_cast<std::uint64_t>(result_power() - floats_.power_of(a)) & low_bits(bits);
  }

  Random& random_;
  const fp::Operation& operation_;
  Floats floats_;
};

}  // namespace

fp::Operands float_operands(Random& random, const fp::Operation& operation,
                            std::optional<Word> first) {
  Draw draw(random, operation);
  fp::Operands operands{first ? *first : draw.first()};
  if (operation.operands() > 1) operands[1] = draw.second(operands[0]);
  if (operation.operands() > 2) operands[2] = draw.third(operands[0], operands[1]);
  return operands;
}

std::vector<WordWrite> redraw_floats(Random& random, const FloatUse& use) {
  const FloatUse::Operand& a = use.operands[0];
  const fp::Operands values =
      float_operands(random, use.operation, a.slot < 0 ? std::optional(a.bits) : std::nullopt);
  std::vector<WordWrite> writes;
  for (int i = 0; i < use.operation.operands(); ++i) {
    const FloatUse::Operand& operand = use.operands[i];
    const int width = use.operation.format_of(i).width();
    for (int word = 0; operand.slot >= 0 && 32 * word < width; ++word) {
      const auto mask = static_cast<std::uint32_t>(low_bits(width - (32 * word)) << operand.lsb);
      const auto value = static_cast<std::uint32_t>(values[i] >> (32 * word) << operand.lsb);
      writes.push_back(
          {word == 0 ? operand.slot : operand.second_slot + word - 1, mask, value & mask});
    }
  }
  return writes;
}

}  // namespace assay
