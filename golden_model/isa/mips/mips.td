// What MIPS32 and MIPS64 share. The file that includes this one sets Xlen, the width of a GPR.

defvar Is64 = !eq(Xlen, 64);

include "assay.td"
include "mips/registers.td"
include "mips/formats.td"
include "mips/integer.td"
include "mips/multiply.td"
include "mips/memory.td"
include "mips/control.td"
include "mips/dsp_arithmetic.td"
include "mips/dsp_shuffle.td"
include "mips/dsp_multiply.td"
include "mips/dsp_accumulator.td"
include "mips/cop2.td"
include "mips/msa_formats.td"
include "mips/msa_arithmetic.td"
include "mips/msa_bits.td"
include "mips/msa_permute.td"
include "mips/msa_scalar.td"
