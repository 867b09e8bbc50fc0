// Turns an instruction into a request for assay_float_unit. Combinational.
//
// Integer products use the same multiplier: the high half is the floor of (a * b + c) / 2^64. Two
// instructions make a second pass.
//
//            first pass                   second pass
//   xma.l    high = floor(a * b / 2^64)   a * b - high * 2^64, to which the caller adds c
//   frcpa    normalizes the dividend      normalizes the divisor
module ia64_float_request
  import assay_float_format_pkg::*;
  import assay_float_pkg::*;
  import ia64_decode_pkg::*;
  import ia64_float_pkg::*;
  import ia64_pkg::*;
(
    input logic          en_i,        // While low, the outputs are 0.
    /* verilator lint_off UNUSEDSIGNAL */
    input fp_t           controls_i,  // Some are only for the result,
    input status_field_t mode_i,      // and so are the flags.
    /* verilator lint_on UNUSEDSIGNAL */
    input fr_t           f2_i,
    input fr_t           f3_i,
    input fr_t           f4_i,
    input logic          second_i,
    input word_t         high_i,      // From the first pass.

    output float_request_t request_o,
    output float_t         a_o,
    output float_t         b_o,
    output float_t         c_o
);

  function automatic float_target_t status_target();
    float_target_t target = '0;
    unique case (mode_i.rounding)
      2'd0: target.rounding = FloatNearestEven;
      2'd1: target.rounding = FloatDownward;
      2'd2: target.rounding = FloatUpward;
      2'd3: target.rounding = FloatTowardZero;
    endcase
    case (controls_i.precision)
      FpSingle: {target.precision, target.exponent_width} = {7'd24, 5'd8};
      FpDouble: {target.precision, target.exponent_width} = {7'd53, 5'd11};
      default: begin
        target.precision = !mode_i.precision[1] ? 7'd24 : mode_i.precision[0] ? 7'd64 : 7'd53;
        target.exponent_width = 5'd15;
      end
    endcase
    if (mode_i.widest_range) target.exponent_width = 5'd17;
    target.flush_tiny = mode_i.flush_to_zero;
    return target;
  endfunction

  function automatic float_request_t request();
    float_request_t asked = '0;
    float_target_t by_status = status_target();
    float_domain_e whole = controls_i.is_signed ? FloatToSigned : FloatToUnsigned;
    // Unless it is narrowed below, this target holds any operand exactly.
    {asked.target.precision, asked.target.exponent_width} = {7'd64, 5'd18};
    case (controls_i.operation)
      FpMultiplyAdd: begin
        asked.operation = controls_i.no_addend ? FloatMultiply : FloatMultiplyAdd;
        {asked.negate, asked.negate_addend} = {controls_i.negate, controls_i.subtract};
        asked.target = by_status;
      end
      FpIntegerMultiplyAdd: begin
        asked.operation = controls_i.high || second_i ? FloatMultiplyAdd : FloatMultiply;
        asked.negate_addend = second_i;
        asked.scale = second_i ? '0 : -18'sd64;
        asked.target.domain = whole;
        asked.target.rounding = FloatDownward;
      end
      FpCompare: begin
        asked.operation  = FloatCompare;
        asked.signalling = controls_i.relation inside {FpLess, FpLessEqual};
      end
      FpToInteger: begin
        asked.target.domain   = whole;
        asked.target.rounding = controls_i.truncate ? FloatTowardZero : by_status.rounding;
      end
      default: asked.operation = FloatConvert;
    endcase
    return asked;
  endfunction

  always_comb begin
    fr_t a, b;
    logic multiplies;
    {a, b, multiplies} = '0;
    {request_o, a_o, b_o, c_o} = '0;

    if (en_i) begin
      request_o = request();
      multiplies = controls_i.operation inside {FpMultiplyAdd, FpIntegerMultiplyAdd};
      a = multiplies || second_i ? f3_i : f2_i;
      b = multiplies ? f4_i : f3_i;
      if (controls_i.operation inside {FpFromInteger, FpIntegerMultiplyAdd}) begin
        a_o = float_unpack_integer(a.significand, Float64, controls_i.is_signed);
        b_o = float_unpack_integer(b.significand, Float64, controls_i.is_signed);
        c_o = float_unpack_integer(second_i ? high_i : f2_i.significand, Float64, 1'b0);
        if (second_i) c_o.exponent = 20'sd127;
      end else begin
        {a_o, b_o, c_o} = {to_unit(a), to_unit(b), to_unit(f2_i)};
        // Beside an infinite factor, a pseudo-zero is not a zero.
        if (multiplies && b_o.kind == FloatInfinite && a.exponent != '0) a_o.significand[63] = 1'b1;
        if (multiplies && a_o.kind == FloatInfinite && b.exponent != '0) b_o.significand[63] = 1'b1;
      end
    end
  end

endmodule
