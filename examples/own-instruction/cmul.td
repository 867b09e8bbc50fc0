// MIPS DSP with a complex multiply. A register holds two Q15 fractions: the real part in its upper
// half, and the imaginary part in its lower half.

include "mips/mips32.td"

def : DspRdRsRt<"cmulq_rs.ph", "complex_multiply", 0b11100, ADDUH_QB, [{
  const Int real = rs.h(1) * rt.h(1) - rs.h(0) * rt.h(0);
  const Int imaginary = rs.h(1) * rt.h(0) + rs.h(0) * rt.h(1);
  rd.h(1) = saturate<16>(round_shift(real, 15), multiply_overflow);
  rd.h(0) = saturate<16>(round_shift(imaginary, 15), multiply_overflow);
}]>;
