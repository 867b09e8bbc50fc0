// frcpa: the first 11 bits of 1 / divisor, or the whole quotient if an operand is special.
// Combinational. NaTVal and unsupported operands are left to the caller.
module ia64_reciprocal
  import assay_float_pkg::*;
  import ia64_float_pkg::*;
  import ia64_pkg::*;
(
    input logic en_i,  // While low, the outputs are 0.

    input fr_t                   dividend_i,
    input fr_t                   divisor_i,
    // Of the same operands, normalized.
    input float_exponent_t       dividend_exponent_i,
    input float_exponent_t       divisor_exponent_i,
    input logic            [7:0] divisor_fraction_i,

    output fr_t  result_o,
    output logic approximate_o,
    output logic needs_software_o,  // The usual refinement could overflow or lose bits.
    output logic invalid_o,
    output logic divide_by_zero_o
);

  typedef logic [255:0][10:0] table_t;

  // The reciprocal of the middle of each of 256 intervals, to the nearest.
  function automatic table_t reciprocals();
    table_t entries;
    for (int i = 0; i < 256; i++) entries[i] = 11'((2 ** 21 / (513 + 2 * i) + 1) / 2);
    return entries;
  endfunction

  localparam table_t Reciprocals = reciprocals();

  function automatic logic needs_software();
    float_exponent_t gap = dividend_exponent_i - divisor_exponent_i;
    return divisor_exponent_i <= -20'sd65535 || divisor_exponent_i >= 20'sd65533 ||
        dividend_exponent_i <= 20'sd64 - 20'sd65535 || gap >= 20'sd65535 || gap <= -20'sd65533;
  endfunction

  always_comb begin
    /* verilator lint_off UNUSEDSIGNAL */
    class_t a, b;  // Only infinities and NaNs go by their classes.
    /* verilator lint_on UNUSEDSIGNAL */
    logic a_zero, b_zero, a_nan, sign;
    {a, b, a_zero, b_zero, a_nan, sign} = '0;
    {result_o, approximate_o, needs_software_o, invalid_o, divide_by_zero_o} = '0;

    if (en_i) begin
      {a, b} = {classify(dividend_i), classify(divisor_i)};
      {a_zero, b_zero} = {dividend_i.significand == '0, divisor_i.significand == '0};
      a_nan = a.quiet_nan || a.signalling_nan;
      sign = dividend_i.sign ^ divisor_i.sign;

      if (a_nan || b.quiet_nan || b.signalling_nan) begin
        result_o = a_nan ? dividend_i : divisor_i;
        result_o.significand[62] = 1'b1;
        invalid_o = a.signalling_nan || b.signalling_nan;
      end else if ((a_zero && b_zero) || (a.infinite && b.infinite)) begin
        result_o  = DefaultNan;
        invalid_o = 1'b1;
      end else if (a.infinite || b_zero) begin
        result_o = {sign, 17'h1ffff, TopBit};
        divide_by_zero_o = !a.infinite;
      end else if (a_zero || b.infinite) begin
        result_o.sign = sign;
      end else begin
        approximate_o = 1'b1;
        needs_software_o = needs_software();
        result_o.sign = divisor_i.sign;
        result_o.exponent = Bias - 17'd1 - divisor_exponent_i[16:0];
        result_o.significand[63:53] = Reciprocals[divisor_fraction_i];
      end
    end
  end

endmodule
