#include "verif/formal/unknowns.hpp"

#include <bit>
#include <ranges>

namespace assay::formal {
namespace {

constexpr int kWidestUncut = 16;
constexpr int kDigitBits = 32;

Bits without_sign_extension(Bits bits) {
  while (width(bits) > 1 && bits.back() == bits[bits.size() - 2]) bits.pop_back();
  return bits;
}

Range range_of(const Bits& bits) {
  const Wide sign = Wide{1} << (width(bits) - 1);
  return {bits.back() == kLow ? 0 : -sign, sign - 1};
}

Range product_range(const Bits& a, const Bits& b) {
  return result_range(Op::kMultiply, range_of(a), range_of(b), {}).value();
}

}  // namespace

void AnyArray::fix(const Bits& index, const Bits& value) {
  known_[index] = value;
  entries_.push_back({index, value});
  defined_ = entries_.size();
}

Bits AnyArray::define(const Bits& index) {
  Bits value = read(index);
  defined_ = entries_.size();
  return value;
}

Bits AnyArray::read(const Bits& index) {
  const auto [known, is_new] = known_.try_emplace(index);
  Bits& value = known->second;
  if (!is_new) return value;

  // Cases that cannot arise are left out, to keep their gates from the solver.
  std::vector<std::pair<Bit, const Bits*>> matches;
  Bit matched = kLow;
  for (std::size_t i = 0; i < defined_ && matched != kHigh; ++i) {
    const Bit same = words_.equal(index, entries_[i].index);
    matches.emplace_back(same, &entries_[i].value);
    matched = words_.either(matched, same);
  }
  // Entries that match agree, so any order will do. With the likeliest first, a choice that settles
  // on it, such as that between two banks of a register file, leaves just its value.
  std::ranges::stable_sort(matches, std::greater{}, [&](const auto& match) {
    return std::popcount(words_.samples(match.first));
  });
  value = matched == kHigh ? *matches.back().second : words_.inputs(entry_bits_);
  for (const auto& [same, earlier] : std::views::reverse(matches)) {
    value = words_.choose(same, *earlier, value);
  }
  entries_.push_back({index, value});
  return value;
}

Bits Products::define(const Bits& a, const Bits& b, Range range) { return add(a, b, range, false); }

Bits Products::define_long(const Bits& a, const Bits& b, int bits) {
  const auto digit = [](const Bits& factor, int place) {
    return place == 0 ? zero_extended(slice(factor, 0, kDigitBits), kDigitBits + 1)
                      : slice(factor, kDigitBits, width(factor) - kDigitBits);
  };
  Bits sum(bits, kLow);
  for (const auto& [i, j] : {std::pair{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    const Bits x = digit(a, i);
    const Bits y = digit(b, j);
    Bits term = define(x, y, product_range(x, y));
    term.insert(term.begin(), std::size_t{kDigitBits} * (i + j), kLow);
    sum = words_.add(sum, sign_extended(term, bits));
  }
  return sum;
}

// Unless it `links`, two products of a definition are tied only if they seem always to be the same.
Bits Products::add(const Bits& a, const Bits& b, Range range, bool links) {
  const int bits = signed_bits(range);
  Bits value;
  if (cut_) {
    value = sign_extended(words_.inputs(bits), bits);
    if (range.low >= 0) value.back() = kLow;
    const Bits x = sign_extended(a, bits);
    const Bits y = sign_extended(b, bits);
    if (links || find_twin(x, y) != nullptr) value = or_known(x, y, value);
    const Bit below = words_.less(value, constant(range.low, bits));
    const Bit above = words_.less(constant(range.high, bits), value);
    in_range_ = words_.both(in_range_, invert(words_.either(below, above)));
  } else {
    value = words_.multiply(sign_extended(a, bits), sign_extended(b, bits));
  }
  products_.push_back({a, b, value});
  return value;
}

Bits Products::multiply(const Bits& a, const Bits& b) {
  return or_known(a, b, cut_ ? words_.inputs(width(a)) : words_.multiply(a, b));
}

Bits Products::share(const Bits& a, const Bits& b) {
  if (width(a) <= kWidestUncut) return words_.multiply(a, b);
  if (width(a) > 64) return words_.inputs(width(a));
  const Bits x = without_sign_extension(a);
  const Bits y = without_sign_extension(b);
  return sign_extended(add(x, y, product_range(x, y), true), width(a));
}

// The product whose factors agree with these in every sample. With many lanes, to offer the solver
// that one alone saves it from sorting out which lanes happen to be equal.
const Products::Product* Products::find_twin(const Bits& a, const Bits& b) const {
  const auto agree = [&](const Bits& factor, const Bits& other) {
    const auto samples = [&](Bit bit) { return words_.samples(bit); };
    return std::ranges::equal(factor, sign_extended(other, width(factor)), {}, samples, samples);
  };
  const auto twin = std::ranges::find_if(products_, [&](const Product& product) {
    return (agree(a, product.a) && agree(b, product.b)) ||
           (agree(a, product.b) && agree(b, product.a));
  });
  return twin == products_.end() ? nullptr : &*twin;
}

// The low bits of a product depend only on as many low bits of its factors.
Bits Products::or_product(const Product& product, const Bits& a, const Bits& b, const Bits& value) {
  const int bits = width(a);
  const Bits x = sign_extended(product.a, bits);
  const Bits y = sign_extended(product.b, bits);
  const Bit straight = words_.both(words_.equal(a, x), words_.equal(b, y));
  const Bit swapped = words_.both(words_.equal(a, y), words_.equal(b, x));
  return words_.choose(words_.either(straight, swapped), sign_extended(product.value, bits), value);
}

Bits Products::or_known(const Bits& a, const Bits& b, Bits value) {
  if (const Product* twin = find_twin(a, b)) return or_product(*twin, a, b, value);
  for (const Product& product : products_) value = or_product(product, a, b, value);
  return value;
}

}  // namespace assay::formal
