// Many commits, each with operands of its own, in few cases: instructions load the registers
// between them. That is far cheaper than a case for each, if the state is large.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "verif/stimulus/register_loader.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay {

class CaseChain {
 public:
  // Judges the builder's last attempt.
  using Test = std::function<bool(const CaseBuilder&)>;

  CaseChain(const Catalog& catalog, SingleCases& singles, std::vector<Case>& cases)
      : isa_(catalog.isa()), singles_(singles), cases_(cases), loader_(catalog) {}

  // Adds the last draw if it passes the test, and then `coverage` sees it, unless that is null.
  bool add(const Test& is_wanted, Coverage* coverage);
  // Moves the open case to the list.
  void end();

 private:
  bool load_operands(const Test& is_wanted);

  const Isa& isa_;
  SingleCases& singles_;
  std::vector<Case>& cases_;
  RegisterLoader loader_;
  std::optional<CaseBuilder> builder_;
};

}  // namespace assay
