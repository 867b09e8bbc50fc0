// MIPS32 release 2 at user level, with DSP revisions 1 and 2, the FPU, MSA and COP2's registers.

defvar Xlen = 32;
include "mips/mips.td"

def Mips32 : Isa<"mips32", "MIPS32 release 2 with DSP, FPU and MSA"> {
  let AddressBits = 32;
  let ElfMachine = 8;
  let Foreign = [
    ForeignElf<0xf0000000, 0x90000000, "MIPS32 release 6">,
    ForeignElf<0x02000000, 0x02000000, "microMIPS">,
    ForeignElf<0x04000000, 0x04000000, "MIPS16">,
    ForeignElf<0x00000020, 0x00000020, "the 64-bit n32 ABI">
  ];
  let ElfRules = [LegacyNans, PairedRegisters, NoAbiFlags];
  let Assembler = [
    "-triple=mipsel-linux-gnu", "-mcpu=mips32r5", "-mattr=+dspr2,+msa,+fp64,+nan2008"
  ];
  let StackPointer = R29;
  let Calls = LinuxO32;
}
