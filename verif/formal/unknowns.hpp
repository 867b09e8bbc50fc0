// What a proof leaves open, and the definition and the core must see alike: registers, memory and
// products. The definition asks first. The core gets the same value wherever it asks the same
// question, and any value at all elsewhere, which can only make a proof harder to pass.
#pragma once

#include <map>
#include <vector>

#include "golden_model/semantics/ranges.hpp"
#include "verif/formal/words.hpp"

namespace assay::formal {

// An array with any contents, of which only the entries in use cost any logic.
class AnyArray {
 public:
  struct Entry {
    Bits index;
    Bits value;
  };

  AnyArray(Words& words, int entry_bits) : words_(words), entry_bits_(entry_bits) {}

  // Before anything is defined.
  void fix(const Bits& index, const Bits& value);
  Bits define(const Bits& index);
  Bits read(const Bits& index);

  // In the order in which they were first asked for.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

 private:
  Words& words_;
  int entry_bits_;
  std::vector<Entry> entries_;
  std::size_t defined_ = 0;
  std::map<Bits, Bits> known_;
};

// When cut, a product is any number within the range that its factors allow.
class Products {
 public:
  Products(Words& words, bool cut) : words_(words), cut_(cut) {}

  // Of signed factors.
  Bits define(const Bits& a, const Bits& b, Range range);
  // The same, as the long multiplication of 32-bit digits, which is how cores do it.
  Bits define_long(const Bits& a, const Bits& b, int bits);
  // The factors have the width of the result.
  Bits multiply(const Bits& a, const Bits& b);
  // The same, with no definition: equal factors give equal products. A narrow one is not cut.
  Bits share(const Bits& a, const Bits& b);

  [[nodiscard]] bool has_cut() const { return cut_ && !products_.empty(); }
  [[nodiscard]] Bit in_range() const { return in_range_; }

 private:
  struct Product {
    Bits a, b, value;
  };

  Bits add(const Bits& a, const Bits& b, Range range, bool links);
  [[nodiscard]] const Product* find_twin(const Bits& a, const Bits& b) const;
  Bits or_product(const Product& product, const Bits& a, const Bits& b, const Bits& value);
  Bits or_known(const Bits& a, const Bits& b, Bits value);

  Words& words_;
  bool cut_;
  std::vector<Product> products_;
  Bit in_range_ = kHigh;
};

}  // namespace assay::formal
