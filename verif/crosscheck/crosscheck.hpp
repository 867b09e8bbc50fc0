// Checks the definitions against outside judges. Everything here throws InputError if a judge is
// missing or crashes, and returns early on Ctrl-C.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "verif/coverage/catalog.hpp"
#include "verif/crosscheck/judge.hpp"

namespace assay {

struct Tally {
  using Counts = std::map<std::string_view, std::uint64_t>;

  std::uint64_t agreed = 0;
  std::uint64_t disagreed = 0;
  std::uint64_t redrawn = 0;  // Cases that the emulator cannot run.
  std::uint64_t untried = 0;  // Of the agreed illegal words, those with no text to assemble.
  Counts known;               // By reason.
  std::map<std::string, std::uint64_t> out_of_scope;  // By mnemonic.
  std::map<std::string, std::string> reports;         // The first disagreement of each instruction.
  // By reason: the instructions on which the judge neither agreed nor disagreed.
  std::map<std::string_view, std::vector<std::string_view>> unjudged;
  bool judged_any = false;

  [[nodiscard]] bool passed() const { return judged_any && disagreed == 0; }

  // Counts the first known fault that explains the dispute, if there is one.
  template <class Dispute>
  bool excuse(const std::vector<KnownFault<Dispute>>& faults, const Dispute& dispute) {
    const auto found =
        std::ranges::find_if(faults, [&](const auto& fault) { return fault.explains(dispute); });
    if (found != faults.end()) ++known[found->reason];
    return found != faults.end();
  }
};

struct Crosscheck {
  const Catalog& catalog;
  const Judge& judge;
  std::uint64_t seed;
  std::uint64_t count;
  std::function<void(std::uint64_t done)> on_progress = [](std::uint64_t) {};
};

// The judge must have an emulator.
Tally check_results(const Crosscheck& check);
Tally check_legal_words(const Crosscheck& check);
Tally check_illegal_words(const Crosscheck& check);

}  // namespace assay
