// One element at a time through the common pipeline, under MIPS's rules for NaNs, flushing and
// exceptions. The handshake is that of `assay_float_unit`, except that a bypassed result comes in
// the cycle of its request. The controls hold until the last result of a pass has come.
module mips_float_lane
  import assay_float_pkg::*;
  import assay_float_format_pkg::*;
  import mips_float_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    /* verilator lint_off UNUSEDSIGNAL */
    input float_controls_t controls_i,     // Some are for the sequencer alone.
    input float_csr_t      csr_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input logic            is_vector_i,
    input logic            second_pass_i,

    input  logic        valid_i,
    output logic        ready_o,
    input  logic [63:0] s_i,      // In the second pass, the result of the first.
    input  logic [63:0] t_i,
    input  logic [63:0] third_i,

    output logic                valid_o,
    output logic         [63:0] result_o,
    output float_flags_t        cause_o
);

  localparam float_nan_policy_t NanPolicy = '{
      propagate: 1'b1,
      signalling_first: 1'b1,
      first: FloatOperandC,
      second: FloatOperandA,
      third: FloatOperandB,
      default: '0
  };
  localparam float_t One = '{kind: FloatFinite, significand: {1'b1, 63'b0}, default: '0};

  element_format_t source, result;
  logic compares, bypasses;

  assign source = controls_i.source;
  assign result = controls_i.result;
  assign compares = controls_i.operation == FloatCompare;
  assign bypasses = controls_i.bypass != BypassNone;

  // FS spares half precision, and the FPU's comparisons.
  function automatic logic flushes_operands();
    return csr_i.flush && source.coding == CodingFloat && source.size != Float16 &&
        (is_vector_i || !compares);
  endfunction

  // Beyond 2^12 either way, every number overflows or vanishes.
  function automatic float_scale_t clamp_scale();
    logic [63:0] power = source.size == Float64 ? t_i : 64'(signed'(t_i[31:0]));
    logic fits = power[63:13] == {51{power[63]}};
    return 18'(signed'({power[63], fits ? power[12:0] : {13{!power[63]}}}));
  endfunction

  function automatic float_target_t target();
    logic flush = csr_i.flush && result.size != Float16;
    float_target_t to = '{
        domain: controls_i.integral ? FloatToIntegral : FloatToFloat,
        precision: float_precision(result.size),
        exponent_width: float_exponent_width(result.size),
        rounding: controls_i.own_rounding ? controls_i.rounding : csr_i.rounding,
        tiny_before_rounding: flush,
        flush_tiny: flush
    };
    if (result.coding != CodingFloat) begin
      to.domain = result.coding == CodingUnsigned ? FloatToUnsigned : FloatToSigned;
      to.precision = float_width(result.size);
    end
    return to;
  endfunction

  function automatic float_request_t make_request();
    float_request_t made = '{
        operation: controls_i.operation,
        negate: controls_i.negate_product,
        negate_addend: controls_i.negate_addend,
        signalling: controls_i.signalling,
        by_magnitude: controls_i.by_magnitude,
        flush_operands: flushes_operands(),
        scale: '0,
        target: target()
    };
    if (second_pass_i) made.operation = controls_i.second_pass == ThenAdd ? FloatAdd : FloatDivide;
    if (controls_i.scale_by_t) made.scale = clamp_scale();
    if (source.coding == CodingFraction) made.scale = source.size == Float16 ? -18'sd15 : -18'sd31;
    if (result.coding == CodingFraction) made.scale = result.size == Float16 ? 18'sd15 : 18'sd31;
    return made;
  endfunction

  float_request_t request;
  float_t a, b, c;

  always_comb begin
    logic inverts;
    inverts = second_pass_i ? controls_i.second_pass == ThenReciprocal : controls_i.reciprocal;
    request = '0;
    a = '0;
    b = '0;
    c = '0;
    if (valid_i) begin
      request = make_request();
      if (inverts) a = One;
      else if (source.coding == CodingFloat) a = float_unpack(s_i, source.size);
      else a = float_unpack_integer(s_i, source.size, source.coding != CodingUnsigned);
      b = float_unpack(inverts ? s_i : second_pass_i ? third_i : t_i,
                       source.size == Float64 ? Float64 : Float32);
      c = float_unpack(third_i, source.size == Float64 ? Float64 : Float32);
    end
  end

  logic computed;
  float_t number;
  /* verilator lint_off UNUSEDSIGNAL */
  float_status_t status;
  /* verilator lint_on UNUSEDSIGNAL */

  assay_float_unit #(
      .Precision(53),
      .NanPolicy(NanPolicy)
  ) u_unit (
      .clk_i,
      .rst_ni,
      .valid_i  (valid_i && !bypasses),
      .ready_o,
      .request_i(request),
      .a_i      (a),
      .b_i      (b),
      .c_i      (c),
      .valid_o  (computed),
      .result_o (number),
      .status_o (status)
  );

  // From bit 0: signalling NaN, quiet NaN, then infinite, normal, subnormal and zero, first for
  // negative and then for positive numbers.
  function automatic logic [9:0] classify();
    logic finite = a.kind == FloatFinite;
    logic [3:0] size = {
      a.kind == FloatZero,
      finite && !a.significand[63],
      finite && a.significand[63],
      a.kind == FloatInfinite
    };
    return {a.sign ? {4'b0, size} : {size, 4'b0}, a.kind == FloatQuietNan,
            a.kind == FloatSignallingNan};
  endfunction

  function automatic logic [63:0] encode();
    logic [63:0] sign = result.size == Float64 ? 64'd1 << 63 : 64'd1 << 31;
    logic negates = controls_i.negate_result && second_pass_i;
    if (controls_i.bypass == BypassClass) encode = 64'(classify());
    else if (bypasses) encode = controls_i.bypass == BypassNegate ? s_i ^ sign : s_i & ~sign;
    else if (compares) encode = {64{(status.relation & controls_i.true_if) != '0}};
    else if (result.coding != CodingFloat) encode = number.significand;
    else encode = float_pack(number, result.size) ^ (negates ? sign : '0);
  endfunction

  function automatic float_flags_t cause();
    float_flags_t flags = status.flags;
    logic picks = controls_i.operation == FloatMinimum || controls_i.operation == FloatMaximum;
    flags.underflow |= status.tiny && csr_i.enables.underflow && !picks;
    flags.inexact |= status.denormal_operand && flushes_operands() && is_vector_i && !compares;
    // A fixed-point result that saturates has overflowed. Only a NaN is invalid.
    if (result.coding == CodingFraction && flags.invalid && !float_is_nan(number.kind)) begin
      flags = '{overflow: 1'b1, inexact: 1'b1, default: 1'b0};
    end
    return flags;
  endfunction

  assign valid_o = bypasses ? valid_i : computed;

  always_comb begin
    result_o = '0;
    cause_o  = '0;
    if (valid_o) result_o = encode();
    if (computed) cause_o = cause();
  end

endmodule
