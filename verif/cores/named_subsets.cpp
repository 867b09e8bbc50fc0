#include "verif/cores/named_subsets.hpp"

#include "golden_model/model/text.hpp"
#include "verif/cores/subset.hpp"
#include "verif/stimulus/single_case.hpp"

namespace assay {
namespace {

constexpr int kMostProbeDraws = 1000;
constexpr std::uint64_t kMostCommits = 1000;

std::deque<CoreType>& named_subset_registry() {
  static std::deque<CoreType> declarations;
  return declarations;
}

const CoreType& all_of(const Isa& isa) {
  static std::mutex mutex;
  static std::map<const Isa*, CoreType> wholes;
  const std::scoped_lock lock(mutex);
  return wholes.try_emplace(&isa, CoreType{.name = isa.name, .isa_name = isa.name}).first->second;
}

}  // namespace

bool register_subset(const CoreType& declaration) {
  named_subset_registry().push_back(declaration);
  return true;
}

std::vector<const Subset*> named_subsets(const Isa& isa) {
  std::vector<const Subset*> subsets;
  for (const CoreType& declaration : named_subset_registry()) {
    if (declaration.isa_name == isa.name) subsets.push_back(&Subset::of(declaration));
  }
  return subsets;
}

const Subset& find_subset(std::string_view name) {
  for (const CoreType& declaration : named_subset_registry()) {
    if (equal_ignoring_case(declaration.name, name)) return Subset::of(declaration);
  }
  return Subset::of(all_of(find_isa(name)));
}

// A delay slot may be filled from outside the scope of the catalog.
Case next_within(const Subset& subset, SingleCases& cases) {
  for (int draws = 0; draws < kMostProbeDraws; ++draws) {
    Case test = cases.next_in_turn();
    test.isa = &subset.isa();
    if (subset.is_whole() || subset.commits_within(test, kMostCommits)) return test;
  }
  throw InputError("no test of these instructions keeps to the subset");
}

}  // namespace assay
