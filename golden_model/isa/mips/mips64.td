// MIPS64 release 2 at user level: all of MIPS32 at twice the width, with doubleword instructions.

defvar Xlen = 64;
include "mips/mips.td"
include "mips/doubleword.td"

def Mips64 : Isa<"mips64", "MIPS64 release 2 with DSP, FPU and MSA"> {
  let AddressBits = 64;
  let ElfMachine = 8;
  let ElfBits = 64;
  let Foreign = [
    ForeignElf<0xf0000000, 0xa0000000, "MIPS64 release 6">,
    ForeignElf<0x02000000, 0x02000000, "microMIPS">,
    ForeignElf<0x04000000, 0x04000000, "MIPS16">
  ];
  let ElfRules = [LegacyNans];
  let Assembler = [
    "-triple=mips64el-linux-gnuabi64", "-mcpu=mips64r5", "-mattr=+dspr2,+msa,+nan2008"
  ];
  let StackPointer = R29;
  let Calls = LinuxN64;
}
