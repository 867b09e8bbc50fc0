// Sends legal and illegal words through llvm-mc and back.
#include <fmt/format.h>

#include "verif/crosscheck/llvm_mc.hpp"
#include "verif/crosscheck/rounds.hpp"
#include "verif/stimulus/words.hpp"

namespace assay {
namespace {

using Reached = Rounds::Reached;

// Follows an illegal word, in case LLVM takes it for the start of a longer instruction.
constexpr std::uint32_t kTrailingWord = 0x12345678;

Bytes bytes_of(const Packet& packet) { return to_bytes(packet.bits, packet.bytes); }

std::string mnemonic_of(const std::string& text) { return text.substr(0, text.find(' ')); }

// Assembles one text for each packet.
std::vector<EncodingDispute> assemble_for(const Crosscheck& check, std::span<const Packet> packets,
                                          const std::vector<std::string>& texts) {
  const Isa& isa = check.catalog.isa();
  std::vector<Assembled> answers = assemble_lines(isa.assembler, check.judge.preamble, texts);
  std::vector<EncodingDispute> trips;
  trips.reserve(packets.size());
  for (std::size_t i = 0; i < packets.size(); ++i) {
    trips.push_back(
        {isa, packets[i], texts[i], std::move(answers[i].bytes), std::move(answers[i].refusal)});
  }
  return trips;
}

// LLVM's text for each packet, or "". An illegal word is tried at each length that it could have.
std::vector<std::string> readings(const Crosscheck& check, std::span<const Packet> packets) {
  const Isa& isa = check.catalog.isa();
  const auto arguments =
      check.judge.relative.empty() ? isa.assembler : std::span(check.judge.relative);
  std::vector<std::string> texts(packets.size());
  for (int length = isa.word_bytes; length <= isa.max_bytes; length += isa.word_bytes) {
    std::vector<std::size_t> asked;
    std::vector<Bytes> words;
    for (std::size_t i = 0; i < packets.size(); ++i) {
      const Packet& packet = packets[i];
      const bool fits = packet.count == 0 ? length >= packet.bytes : length == packet.bytes;
      if (!fits || !texts[i].empty()) continue;
      const Word trailing = length > packet.bytes ? Word{kTrailingWord} << (8 * packet.bytes) : 0;
      asked.push_back(i);
      words.push_back(to_bytes(packet.bits | trailing, length));
    }
    std::vector<std::string> answers = disassemble_words(arguments, words);
    for (std::size_t i = 0; i < asked.size(); ++i) texts[asked[i]] = std::move(answers[i]);
  }
  return texts;
}

bool came_back(const EncodingDispute& trip) {
  const Bytes word = bytes_of(trip.ours);
  if (trip.ours.count != 0) return trip.assembled == word;
  return trip.assembled.size() >= word.size() &&
         std::equal(word.begin(), word.end(), trip.assembled.begin());
}

std::string describe(std::string_view whose, const EncodingDispute& trip) {
  if (trip.text.empty()) return "  llvm-mc does not disassemble it\n";
  return fmt::format("  {} `{}` {}\n", whose, trip.text,
                     trip.assembled.empty() ? "is refused: " + trip.refusal
                                            : "assembles to " + hex_bytes(trip.assembled));
}

// `trips` are those of our text and, if it has one, of LLVM's.
Reached judge_legal(const Judge& judge, const Instruction& instruction,
                    const std::vector<const EncodingDispute*>& trips, Tally& tally) {
  const auto explained = [&](const EncodingDispute* trip) {
    return came_back(*trip) || std::ranges::any_of(judge.legal_faults, [&](const auto& fault) {
             return fault.explains(*trip);
           });
  };
  const EncodingDispute& ours = *trips.front();
  const bool is_drawn = ours.ours.count != 0 && ours.ours.part.front().instruction == &instruction;
  if (is_drawn && std::ranges::all_of(trips, explained)) {
    for (const EncodingDispute* trip : trips) {
      if (came_back(*trip)) continue;
      tally.excuse(judge.legal_faults, *trip);
      return came_back(ours) ? Reached::kJudged : Reached::kKnownFault;
    }
    ++tally.agreed;
    return Reached::kJudged;
  }
  ++tally.disagreed;
  tally.reports.try_emplace(
      std::string(instruction.name),
      fmt::format("{}, a word of {}\n{}{}  definition: {}:{}\n", hex_bytes(bytes_of(ours.ours)),
                  instruction.name, describe("our text", ours),
                  trips.size() > 1 ? describe("LLVM's text", *trips.back()) : "", instruction.file,
                  instruction.line));
  return Reached::kJudged;
}

// `trip` is that of the best claim that the word is an instruction, and has no text if none is.
void judge_illegal(const Judge& judge, const EncodingDispute& trip, Tally& tally) {
  if (trip.text.empty()) {
    ++tally.agreed;
  } else if (judge.is_out_of_scope != nullptr && judge.is_out_of_scope(trip.ours.bits)) {
    ++tally.out_of_scope[mnemonic_of(trip.text)];
  } else if (!tally.excuse(judge.illegal_faults, trip)) {
    ++tally.disagreed;
    tally.reports.try_emplace(mnemonic_of(trip.text), fmt::format("{}, which we call illegal\n{}",
                                                                  hex_bytes(bytes_of(trip.ours)),
                                                                  describe("its text", trip)));
  }
}

Random random_for(const Crosscheck& check, std::string_view purpose) {
  return Random(derive_seed(derive_seed(check.seed, check.catalog.isa().name), purpose));
}

}  // namespace

Tally check_legal_words(const Crosscheck& check) {
  const Isa& isa = check.catalog.isa();
  Random random = random_for(check, "legal words");
  Rounds rounds(check.catalog, random);
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<const Instruction*> drawn;
    std::vector<Packet> packets;
    std::vector<std::string> texts;
    while (packets.size() < size) {
      drawn.push_back(&rounds.next());
      packets.push_back(isa.decode(random_word(check.catalog.facts(*drawn.back()), random)));
      texts.push_back(isa.disassemble(packets.back()));
      // LLVM would take the directive that stands for an illegal word.
      if (packets.back().count == 0) texts.back() = "(illegal)";
    }
    const auto ours = assemble_for(check, packets, texts);
    const auto theirs = check.judge.relative.empty()
                            ? assemble_for(check, packets, readings(check, packets))
                            : std::vector<EncodingDispute>();
    for (std::size_t i = 0; i < size; ++i) {
      std::vector trips{&ours[i]};
      if (!theirs.empty()) trips.push_back(&theirs[i]);
      rounds.note(*drawn[i], judge_legal(check.judge, *drawn[i], trips, tally));
    }
  });
  rounds.list_unjudged(tally);
  return tally;
}

Tally check_illegal_words(const Crosscheck& check) {
  const Isa& isa = check.catalog.isa();
  const Judge& judge = check.judge;
  Random random = random_for(check, "illegal words");
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<Packet> packets;
    std::vector<std::string> spellings;
    while (packets.size() < size) {
      packets.push_back(isa.decode(illegal_word(check.catalog, random)));
      spellings.push_back(judge.spell != nullptr ? judge.spell(isa, packets.back().bits) : "");
    }
    auto read = assemble_for(check, packets, readings(check, packets));
    const auto spelt = assemble_for(check, packets, spellings);
    for (std::size_t i = 0; i < size; ++i) {
      if (!judge.relative.empty()) {
        if (read[i].text.empty() && spelt[i].text.empty()) ++tally.untried;
        if (!came_back(read[i])) read[i].text.clear();
      }
      judge_illegal(judge, came_back(spelt[i]) ? spelt[i] : read[i], tally);
    }
  });
  tally.judged_any = tally.agreed + tally.disagreed != 0;
  return tally;
}

}  // namespace assay
