// The scalar unit of AMD GCN: GFX7, or "Sea Islands".

include "assay.td"
include "gcn/registers.td"
include "gcn/operands.td"
include "gcn/library.td"
include "gcn/sopk.td"
include "gcn/sop1.td"
include "gcn/sop2.td"
include "gcn/sopc.td"
include "gcn/sopp.td"

def Gcn : Isa<"gcn", "AMD GCN scalar unit (GFX7)"> {
  let AddressBits = 40;
  let MaxBytes = 8;
  let ElfMachine = 224;
  let ElfBits = 64;
  let Assembler = ["-triple=amdgcn", "-mcpu=bonaire"];
}
