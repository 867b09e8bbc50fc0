// Sends packets through llvm-mc. It orders a packet, pairs halves and makes compounds as it likes,
// so our text need not give our bytes: it must give the same bytes as LLVM's own text of them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

#include "golden_model/isa/hexagon/packet.hpp"
#include "verif/crosscheck/llvm_mc.hpp"
#include "verif/crosscheck/rounds.hpp"
#include "verif/hexagon/judge.hpp"
#include "verif/stimulus/words.hpp"

namespace assay::hexagon {
namespace {

struct Trip {
  const Isa& isa;
  Packet packet;
  std::string our_text;
  std::string their_text;  // Empty if LLVM does not disassemble it.
  Assembled ours;
  Assembled theirs;
};

Bytes bytes_in(const Packet& packet) { return to_bytes(packet.bits, packet.bytes); }

Random random_of(const Crosscheck& check, std::string_view purpose) {
  return Random(derive_seed(derive_seed(check.seed, check.catalog.isa().name), purpose));
}

std::vector<std::string> llvm_texts(const Isa& isa, std::span<const Packet> packets) {
  std::vector<Bytes> words;
  for (const Packet& packet : packets) words.push_back(bytes_in(packet));
  return disassemble_words(isa.assembler, words);
}

const Operand* target_of(const Packet::Part& part) {
  const auto found = std::ranges::find(part.instruction->operands, "target", &Operand::name);
  return found == part.instruction->operands.end() ? nullptr : &*found;
}

// LLVM prints only targets in hexadecimal, and cannot read one back that is negative or extended.
std::string with_readable_targets(std::string text, const Packet& packet) {
  for (const Packet::Part& part : packet.parts()) {
    const std::size_t at = text.find("0x");
    if (target_of(part) == nullptr || at == std::string::npos) continue;
    std::size_t length = 0;
    const auto offset = static_cast<std::int32_t>(std::stoull(text.substr(at), &length, 16));
    text.replace(at, length, fmt::format("{}{}", is_extended(part.word) ? "##" : "", offset));
  }
  return text;
}

std::vector<Trip> round_trips(const Isa& isa, std::span<const Packet> packets) {
  std::vector<std::string> our_texts;
  for (const Packet& packet : packets) our_texts.push_back(isa.disassemble(packet));
  std::vector<std::string> their_texts = llvm_texts(isa, packets);
  for (std::size_t i = 0; i < packets.size(); ++i) {
    their_texts[i] = with_readable_targets(their_texts[i], packets[i]);
    // It does not print this, and would then move the load before the store.
    if (!their_texts[i].empty() && our_texts[i].find(":mem_noshuf") != std::string::npos) {
      their_texts[i].insert(their_texts[i].find('}') + 1, ":mem_noshuf");
    }
  }
  const std::vector<Assembled> ours = assemble_lines(isa.assembler, "", our_texts);
  const std::vector<Assembled> theirs = assemble_lines(isa.assembler, "", their_texts);
  std::vector<Trip> trips;
  trips.reserve(packets.size());
  for (std::size_t i = 0; i < packets.size(); ++i) {
    trips.push_back({isa, packets[i], our_texts[i], their_texts[i], ours[i], theirs[i]});
  }
  return trips;
}

std::string describe(std::string_view whose, const std::string& text, const Assembled& answer) {
  if (text.empty()) return "  llvm-mc does not disassemble it\n";
  return fmt::format("  {} `{}` {}\n", whose, text,
                     answer.bytes.empty() ? "is refused: " + answer.refusal
                                          : "assembles to " + hex_bytes(answer.bytes));
}

bool refused_low_bits_of_target(const Trip& trip) {
  return !trip.their_text.empty() && trip.ours.bytes.empty() &&
         std::ranges::any_of(trip.packet.parts(), [](const Packet::Part& part) {
           const Operand* target = target_of(part);
           return target != nullptr && is_extended(part.word) && target->field(part.word) % 4 != 0;
         });
}

bool lost_extension_beside_minus_one(const Trip& trip) {
  return !trip.their_text.empty() && !trip.ours.bytes.empty() &&
         std::ranges::any_of(trip.packet.parts(), [](const Packet::Part& part) {
           return is_extended(part.word) &&
                  part.instruction->name.find("n1_") != std::string_view::npos;
         });
}

// It counts the extender and both halves before it pairs them.
bool refused_full_duplex_packet(const Trip& trip) {
  const auto parts = std::ranges::count_if(
      trip.packet.parts(), [](const Packet::Part& part) { return !has(part, kEndsLoop); });
  return parts > kMaxWords && !trip.their_text.empty() && trip.ours.bytes.empty() &&
         trip.ours.refusal == trip.theirs.refusal;
}

// It finds a producer by its register, and so takes a .tmp load of that for the real one.
bool mistook_producer(const Trip& trip) {
  return trip.ours.refusal.find("new register producer") != std::string::npos &&
         std::ranges::any_of(trip.packet.parts(), [&](const Packet::Part& part) {
           return has(part, kNewVector) && ((part.word >> kTemporaryBit) & 1) == 0 &&
                  trip.our_text.find(new_vector_text(part.word) + ".tmp") != std::string::npos;
         });
}

const std::vector<KnownFault<Trip>> kLegalFaults{
    {"LLVM takes a .tmp load for the producer of a new vector", mistook_producer},
    {"LLVM reads but will not write three words before a duplex", refused_full_duplex_packet},
    {"LLVM prints a jump that compares with -1 without its extension",
     lost_extension_beside_minus_one},
    {"LLVM reads but will not write the low two bits of an extended target",
     refused_low_bits_of_target}};

Rounds::Reached judge_trip(const Trip& trip, const Instruction& subject, Tally& tally) {
  if (!trip.ours.bytes.empty() && trip.ours.bytes == trip.theirs.bytes) {
    ++tally.agreed;
    return Rounds::Reached::kJudged;
  }
  if (tally.excuse(kLegalFaults, trip)) return Rounds::Reached::kKnownFault;
  ++tally.disagreed;
  tally.reports.try_emplace(std::string(subject.name),
                            fmt::format("{}, a packet with {}\n{}{}  definition: {}:{}\n",
                                        hex_bytes(bytes_in(trip.packet)), subject.name,
                                        describe("our text", trip.our_text, trip.ours),
                                        describe("LLVM's text", trip.their_text, trip.theirs),
                                        subject.file, subject.line));
  return Rounds::Reached::kJudged;
}

//--- Packets that we call illegal, and LLVM reads -----------------------------------------------

struct Reading {
  const Isa& isa;
  Packet packet;
  std::string text;

  [[nodiscard]] std::uint32_t last_word() const {
    return word_at(packet.bits, (packet.bytes / 4) - 1);
  }

  // The first word that is neither defined nor a duplex, or 0.
  [[nodiscard]] std::uint32_t undefined_word() const {
    for (int i = 0; i < packet.bytes / 4; ++i) {
      const std::uint32_t word = word_at(packet.bits, i);
      if (parse_of(word) != Parse::kDuplex && isa.match(word | kParseBits) == nullptr)
        return word | kParseBits;
    }
    return 0;
  }
};

struct LeftOut {
  std::string_view name;
  std::uint32_t mask;
  std::uint32_t match;
};

// Empty unless the definitions mean to leave out this word.
std::string_view left_out_as(const Reading& reading) {
  const std::uint32_t word = reading.undefined_word();
  for (const std::string_view name : {"mpyz", "z = vmem", "zextract", "hist"}) {
    if (word != 0 && reading.text.find(name) != std::string::npos) return name;
  }
  static constexpr auto kLeftOut = std::to_array<LeftOut>({
      {"trap1", 0xffe0'0000, 0x5480'0000},
      {"instruction cache tags", 0xffc0'0000, 0x55c0'0000},
      {"instruction cache tags", 0xffe0'0000, 0x55a0'0000},
      {"ickill", 0xffe0'3000, 0x56c0'1000},
      {"icinvidx", 0xffe0'3800, 0x56c0'0800},
      {"rte", 0xffe0'0000, 0x57e0'0000},
      {"guest registers", 0xfee0'0000, 0x6200'0000},
      {"guest registers", 0xfde0'0000, 0x6820'0000},
      {"trace and diag", 0xffe0'0000, 0x6240'0000},
      {"supervisor", 0xfc00'0000, 0x6400'0000},
      {"supervisor", 0xfc00'0000, 0x6c00'0000},
      {"memw_phys", 0xffe0'2000, 0x9200'2000},
      {"memcpy", 0xffe0'00ff, 0x9200'0040},
      {"data cache control", 0xff00'0000, 0xa200'0000},
      {"data cache control", 0xff00'0000, 0xa400'0000},
      {"level 2 cache control", 0xff00'0000, 0xa600'0000},
      {"level 2 cache control", 0xff20'0000, 0xa820'0000},
      {"level 2 cache control", 0xffe0'0000, 0xa0e0'0000},
      {"vrmpy by a pair", 0xffe0'20e0, 0x19a0'2000},
      {"vrmpy by a pair", 0xffe0'20e0, 0x19a0'20e0},
      {"vrmpy by a pair", 0xffe0'20c0, 0x19c0'0080},
      {":deprecated", 0xffe0'2060, 0xd580'0000},
      {":deprecated", 0xffe0'20e0, 0xd400'0000},
  });
  const auto* found =
      std::ranges::find_if(kLeftOut, [&](auto& one) { return (word & one.mask) == one.match; });
  return found == kLeftOut.end() ? "" : found->name;
}

// The word is defined once these of its operands are made even.
bool is_defined_if_even(const Reading& reading, bool (*is_chosen)(const OperandType&)) {
  const std::uint32_t word = reading.undefined_word();
  return word != 0 && std::ranges::any_of(reading.isa.instructions, [&](const Instruction& one) {
           if ((word & one.mask) != one.match) return false;
           Word even = word;
           for (const Operand& operand : one.operands) {
             if (is_chosen(*operand.type))
               even = operand.with_field(even, operand.field(even) & ~1U);
           }
           return one.length(even) != 0;
         });
}

bool ignored_odd_pair(const Reading& reading) {
  return is_defined_if_even(reading, [](const OperandType& type) { return type.words == 2; });
}

bool took_vector_as_new_value(const Reading& reading) {
  static const std::regex kNewVectorText(R"(\bv\d+\.new)");
  return std::regex_search(reading.text, kNewVectorText) &&
         is_defined_if_even(reading,
                            [](const OperandType& type) { return (type.traits & kNewValue) != 0; });
}

bool dropped_last_extender(const Reading& reading) {
  const Instruction* last = reading.isa.match(reading.last_word());
  return parse_of(reading.last_word()) == Parse::kLast && last != nullptr &&
         (last->traits & kExtender) != 0;
}

void judge_illegal(const Reading& reading, Tally& tally) {
  static const std::vector<KnownFault<Reading>> kFaults{
      {"LLVM ignores the low bit of a pair's number", ignored_odd_pair},
      {"LLVM reads half of a vector pair as a scalar's new value", took_vector_as_new_value},
      {"LLVM drops an extender that ends a packet", dropped_last_extender}};
  if (reading.text.empty()) {
    ++tally.agreed;
  } else if (tally.excuse(kFaults, reading)) {
    return;
  } else if (const std::string_view name = left_out_as(reading); !name.empty()) {
    ++tally.out_of_scope[std::string(name)];
  } else {
    ++tally.disagreed;
    tally.reports.try_emplace(reading.text,
                              fmt::format("{}, which we call illegal, is `{}` to LLVM\n",
                                          hex_bytes(bytes_in(reading.packet)), reading.text));
  }
}

//--- Packets that llvm-mc emits, and we refuse --------------------------------------------------

// It pairs add(Rx,##1), add(Rx,##-1) or Rd=##-1 as a half that has no constant.
bool left_extender_before_half(const Reading& reading) {
  const int words = reading.packet.bytes / 4;
  if (reading.packet.count != 0 || words < 2 || parse_of(reading.last_word()) != Parse::kDuplex)
    return false;
  const Instruction* before =
      reading.isa.match(word_at(reading.packet.bits, words - 2) | kParseBits);
  return before != nullptr && (before->traits & kExtender) != 0 &&
         reading.isa.decode(reading.last_word()).count != 0 &&
         (reading.text.find("##1)") != std::string::npos ||
          reading.text.find("##-1)") != std::string::npos ||
          reading.text.find("=##4294967295") != std::string::npos);
}

bool missed_accumulation_into_pair(const Reading& reading) {
  const char* reason = reading.packet.forbidden;
  return reason != nullptr && std::string_view(reason).ends_with(".tmp load") &&
         std::ranges::any_of(reading.packet.parts(), [](const Packet::Part& part) {
           return has(part, kAccumulates) && has(part, kPairResult);
         });
}

// It does refuse the same with p3:0, which is c4.
bool missed_predicates_in_pair(const Reading& reading) {
  const char* reason = reading.packet.forbidden;
  return reason != nullptr && std::string_view(reason).starts_with("a late write") &&
         reading.text.find("c5:4=") != std::string::npos;
}

const std::vector<KnownFault<Reading>> kEmittedFaults{
    {"LLVM leaves an extender before a half whose 1 or -1 is implied", left_extender_before_half},
    {"LLVM does not see the predicates in c5:4", missed_predicates_in_pair},
    {"LLVM lets a pair accumulate into the register of a .tmp load",
     missed_accumulation_into_pair}};

// What stands between the braces.
std::string statements_of(const Isa& isa, Word code) {
  const std::string text = isa.disassemble(isa.decode(code));
  return text.substr(1, text.find('}') - 1);
}

}  // namespace

Tally check_instructions(const Crosscheck& check) {
  const Isa& isa = check.catalog.isa();
  Random random = random_of(check, "legal words");
  Rounds rounds(check.catalog, random);
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<const Instruction*> drawn;
    std::vector<Packet> packets;
    while (packets.size() < size) {
      drawn.push_back(&rounds.next());
      packets.push_back(isa.decode(random_code(check.catalog, *drawn.back(), random)));
    }
    const std::vector<Trip> trips = round_trips(isa, packets);
    for (std::size_t i = 0; i < size; ++i)
      rounds.note(*drawn[i], judge_trip(trips[i], *drawn[i], tally));
  });
  rounds.list_unjudged(tally);
  return tally;
}

Tally check_packets(const Crosscheck& check) {
  const Isa& isa = check.catalog.isa();
  Random random = random_of(check, "legal packets");
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<Packet> packets;
    while (packets.size() < size)
      packets.push_back(isa.decode(random_packet(check.catalog, random)));
    for (const Trip& trip : round_trips(isa, packets)) {
      judge_trip(trip, *trip.packet.parts().back().instruction, tally);
    }
  });
  tally.judged_any = tally.agreed + tally.disagreed != 0;
  return tally;
}

Tally check_rules(const Crosscheck& check) {
  const Isa& isa = check.catalog.isa();
  Random random = random_of(check, "assembled packets");
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<std::string> texts;
    while (texts.size() < size) {
      const Word one = random_code(check.catalog, random.one_of(isa.instructions), random);
      const std::string others = isa.disassemble(isa.decode(random_packet(check.catalog, random)));
      texts.push_back(fmt::format("{{{};{}", statements_of(isa, one), others.substr(1)));
    }
    const std::vector<Assembled> answers = assemble_lines(isa.assembler, "", texts);
    for (std::size_t i = 0; i < size; ++i) {
      if (answers[i].bytes.empty()) {
        ++tally.redrawn;
        continue;
      }
      const Packet packet = isa.decode(to_word(answers[i].bytes));
      if (packet.count != 0 && packet.forbidden == nullptr) {
        ++tally.agreed;
        continue;
      }
      if (tally.excuse(kEmittedFaults, Reading{isa, packet, texts[i]})) continue;
      const char* reason = packet.count == 0 ? "illegal" : packet.forbidden;
      ++tally.disagreed;
      tally.reports.try_emplace(reason, fmt::format("{}: {}\n{}", reason, isa.disassemble(packet),
                                                    describe("the text", texts[i], answers[i])));
    }
  });
  tally.judged_any = tally.agreed + tally.disagreed != 0;
  return tally;
}

Tally check_illegal_packets(const Crosscheck& check) {
  const Isa& isa = check.catalog.isa();
  Random random = random_of(check, "illegal words");
  Tally tally;
  in_batches(check, [&](std::size_t size) {
    std::vector<Packet> packets;
    while (packets.size() < size)
      packets.push_back(isa.decode(illegal_word(check.catalog, random)));
    const std::vector<std::string> texts = llvm_texts(isa, packets);
    for (std::size_t i = 0; i < size; ++i) {
      judge_illegal({isa, packets[i], texts[i]}, tally);
    }
  });
  tally.judged_any = tally.agreed + tally.disagreed != 0;
  return tally;
}

}  // namespace assay::hexagon
