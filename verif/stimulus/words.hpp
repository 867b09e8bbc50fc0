// Random instruction words.
#pragma once

#include <span>

#include "golden_model/model/random.hpp"
#include "verif/coverage/catalog.hpp"

namespace assay {

// Each register operand names one of the `favoured` slots, if it can, with that chance in percent.
Word random_word(const InstructionFacts& facts, Random& random, std::span<const int> favoured = {},
                 int chance = 0);

// Mostly one or two bits away from a legal word, where a decoder that ignores a bit goes wrong.
Word illegal_word(const Catalog& catalog, Random& random);

}  // namespace assay
