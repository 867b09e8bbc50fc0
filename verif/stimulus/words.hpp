// Random instructions, and the commits and code that hold them. composer.hpp has these terms.
#pragma once

#include <span>

#include "golden_model/model/random.hpp"
#include "verif/coverage/catalog.hpp"

namespace assay {

// Each register operand names one of the `favoured` slots, if it can, with that chance in percent.
Word random_word(const InstructionFacts& facts, Random& random, std::span<const int> favoured = {},
                 int chance = 0);

// The same, as its family varies it for a `state`, which may be empty.
Packet::Part random_part(const Catalog& catalog, const Instruction& instruction, Random& random,
                         std::span<const std::uint32_t> state = {},
                         std::span<const int> favoured = {}, int chance = 0);
// Such a part in a commit, with whatever company it needs.
Word random_commit(const Catalog& catalog, const Instruction& instruction, Random& random,
                   std::span<const std::uint32_t> state = {}, std::span<const int> favoured = {},
                   int chance = 0);

// A legal packet or bundle with this instruction and only what it needs. Throws InputError if no
// draw makes one.
Word random_code(const Catalog& catalog, const Instruction& instruction, Random& random);
// A legal packet or bundle of any size, with instructions of the scope.
Word random_packet(const Catalog& catalog, Random& random);

// Whether all of a commit is legal and in the scope.
bool is_in_scope(const Catalog& catalog, Word commit);
// Whether some of the code is not an instruction.
bool is_illegal(const Catalog& catalog, Word code);
// The bits that may be flipped in random_code() of an instruction: all but a trailing constant.
int encoding_bits(const Catalog& catalog, const Instruction& instruction, Word code);

// Code that is mostly one or two bits away from legal, where a decoder that ignores a bit goes
// wrong.
Word illegal_word(const Catalog& catalog, Random& random);

}  // namespace assay
