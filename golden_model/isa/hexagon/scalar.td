// The scalar core. Each instruction has LLVM's name, and the manual's syntax and bit diagram.

include "assay.td"

include "hexagon/registers.td"
include "hexagon/operands.td"
include "hexagon/classes.td"
include "hexagon/library.td"

include "hexagon/alu32.td"
include "hexagon/arithmetic.td"
include "hexagon/vector.td"
include "hexagon/predicates.td"
include "hexagon/shift.td"
include "hexagon/bits.td"
include "hexagon/permute.td"
include "hexagon/multiply.td"
include "hexagon/complex.td"
include "hexagon/cabac.td"
include "hexagon/float.td"
include "hexagon/float_steps.td"
include "hexagon/addressing.td"
include "hexagon/load.td"
include "hexagon/store.td"
include "hexagon/jump.td"
include "hexagon/control.td"
include "hexagon/system.td"
include "hexagon/duplex.td"
include "hexagon/linux.td"

class HexagonIsa<string name, string title, string features> : Isa<name, title> {
  let AddressBits = 32;
  let MaxBytes = 16;

  let Headers = ["hexagon/packet.hpp", "hexagon/text.hpp"];
  let Namespace = "hexagon";
  let Frame = [{ hexagon::frame(isa, bits, packet); }];
  let Print = [{ return packet_text(packet); }];
  let FrameBits = 0xc000;
  let Parallel = true;

  let ElfMachine = 164;
  let Foreign = LaterVersions;
  let Assembler = ["-triple=hexagon", "-mcpu=hexagonv67", "-mattr=" # features];
  let StackPointer = R29;
  let Calls = Linux;
}
