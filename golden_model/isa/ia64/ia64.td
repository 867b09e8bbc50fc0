// IA-64 at user level. docs/ia64.md has the rules, and bundle.hpp the layout of a word.

include "assay.td"
include "ia64/registers.td"
include "ia64/formats.td"
include "ia64/integer.td"
include "ia64/compare.td"
include "ia64/float_formats.td"
include "ia64/float_status.td"
include "ia64/float.td"
include "ia64/memory.td"
include "ia64/frames.td"
include "ia64/moves.td"
include "ia64/branch.td"
include "ia64/linux.td"

def Ia64 : Isa<"ia64", "IA-64 with the register stack and 82-bit floating point"> {
  let AddressBits = 64;
  let WordBytes = 16;
  let MaxBytes = 16;
  let Slots = 3;
  let Headers = ["ia64/bundle.hpp"];
  let Frame = [{
    const Word word = ia64::word_at(bits, packet.slot);
    if (ia64::is_long(bits, packet.slot)) packet.advance = ia64::kBundleBytes - packet.slot;
    const Instruction* found = isa.match(word);
    if (found != nullptr && ia64::may_stand_at(bits, packet.slot, word)) {
      packet.part[packet.count++] = {found, word};
    }
  }];
  let PrintBundle = [{ return ia64::bundle_text(bits, slots); }];

  let ElfMachine = 50;
  let ElfBits = 64;
  let Binutils = "ia64-linux-gnu";
  let Assembler = ["-xexplicit"];
  let StackPointer = R12;
  let StackScratch = 16;
  let Stack = StackedRegisters;
  let Calls = Linux;
}
