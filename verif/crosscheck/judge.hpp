// What `crosscheck` needs to know of a family's outside judges. Each family has one Judge, in
// verif/<family>/. docs/crosscheck.md describes the checks.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "verif/cases/case.hpp"
#include "verif/lockstep/failure.hpp"

namespace assay {

// How a case ended on an emulator.
struct Ending {
  State state;
  Trap trap = Trap::kNone;
  std::vector<Segment> memory;  // Over the initial memory.
  std::string mishap;           // What it did that no case does, such as a stray access.
};

// Runs cases of SingleCases. It need not report internal registers.
class Emulator {
 public:
  virtual ~Emulator() = default;

  // False if it can run no case of the instruction, so that none need be drawn.
  [[nodiscard]] virtual bool knows(const Instruction& /*instruction*/) const { return true; }
  [[nodiscard]] virtual bool can_run(const Case& test) const = 0;
  // One ending for each case. Throws InputError if the emulator is missing or crashes.
  virtual std::vector<Ending> run(std::span<const Case> cases) = 0;
};

struct ResultDispute {
  const Case& test;
  Packet::Part last;                              // The instruction, or that in its delay slot.
  const std::vector<std::uint32_t>& before_last;  // The model's registers.
  const std::vector<Difference>& differences;     // `rtl` is the emulator's value.
};

struct EncodingDispute {
  const Isa& isa;
  Packet ours;
  std::string text;  // What the assembler was given: ours, or a reading of the word.
  Bytes assembled;   // Empty if it refused.
  std::string refusal;
};

// A disagreement that does not count against the definitions.
template <class Dispute>
struct KnownFault {
  std::string_view reason;
  bool (*explains)(const Dispute& dispute);
};

struct Crosscheck;  // These two are in crosscheck.hpp.
struct Tally;

// A check by some other tool than llvm-mc.
struct OwnCheck {
  std::string_view subject;
  std::string_view judge;
  Tally (*run)(const Crosscheck& check);
  bool needs_whole_isa = false;
};

struct Judge {
  // It serves every ISA whose definitions give this ELF machine, as a Family does.
  int elf_machine;

  std::string_view emulator_name;  // Empty if nothing judges results.
  std::function<std::unique_ptr<Emulator>(const Isa& isa)> make_emulator;
  std::vector<KnownFault<ResultDispute>> result_faults;

  std::string_view preamble;  // Directives that make llvm-mc assemble just what it is given.
  // If llvm-mc cannot disassemble the ISA: its arguments for a relative that it can. A reading by
  // the relative counts only if the ISA's own assembler turns it back into the word.
  std::vector<std::string_view> relative;
  // Optional: the text that an illegal word would have, or "". It counts in the same way.
  std::string (*spell)(const Isa& isa, Word word) = nullptr;
  // Whether the definitions mean to leave out this real instruction.
  bool (*is_out_of_scope)(Word word) = nullptr;
  std::vector<KnownFault<EncodingDispute>> legal_faults;
  std::vector<KnownFault<EncodingDispute>> illegal_faults;

  std::vector<OwnCheck> own_checks;  // If there are any, they stand in for those of llvm-mc.
  std::string_view results_remark;   // Without an emulator: what results rest on instead.
};

bool register_judge(Judge judge);
// Throws InputError if the ISA has none.
const Judge& find_judge(const Isa& isa);

}  // namespace assay
