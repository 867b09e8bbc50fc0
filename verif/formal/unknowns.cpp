#include "verif/formal/unknowns.hpp"

#include <ranges>

namespace assay::formal {
namespace {

constexpr int kWidestUncut = 16;

Bits without_sign_extension(Bits bits) {
  while (width(bits) > 1 && bits.back() == bits[bits.size() - 2]) bits.pop_back();
  return bits;
}

Range range_of(const Bits& bits) {
  const Wide sign = Wide{1} << (width(bits) - 1);
  return {bits.back() == kLow ? 0 : -sign, sign - 1};
}

}  // namespace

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
  value = matched == kHigh ? *matches.back().second : words_.inputs(entry_bits_);
  for (const auto& [same, earlier] : std::views::reverse(matches)) {
    value = words_.choose(same, *earlier, value);
  }
  entries_.push_back({index, value});
  return value;
}

Bits Products::define(const Bits& a, const Bits& b, Range range) {
  const int bits = signed_bits(range);
  Bits value;
  if (cut_) {
    value = sign_extended(words_.inputs(bits), bits);
    if (range.low >= 0) value.back() = kLow;
    value = or_known(sign_extended(a, bits), sign_extended(b, bits), value);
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
  const Range range = result_range(Op::kMultiply, range_of(x), range_of(y), {}).value();
  return sign_extended(define(x, y, range), width(a));
}

// The low bits of a product depend only on as many low bits of its factors.
Bits Products::or_known(const Bits& a, const Bits& b, Bits value) {
  const int bits = width(a);
  for (const Product& product : products_) {
    const Bits x = sign_extended(product.a, bits);
    const Bits y = sign_extended(product.b, bits);
    const Bit straight = words_.both(words_.equal(a, x), words_.equal(b, y));
    const Bit swapped = words_.both(words_.equal(a, y), words_.equal(b, x));
    const Bit same = words_.either(straight, swapped);
    value = words_.choose(same, sign_extended(product.value, bits), value);
  }
  return value;
}

}  // namespace assay::formal
