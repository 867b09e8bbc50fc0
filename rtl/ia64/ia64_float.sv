// The F unit: IA-64's rules around one assay_float_unit. Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until `ready_o`, which is the cycle in which the
// result is taken. `fmerge` and `fclass` take 1 cycle, `frcpa` and `xma.l` 13, and the rest 7.
module ia64_float
  import assay_float_pkg::*;
  import ia64_decode_pkg::*;
  import ia64_float_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic  valid_i,
    output logic  ready_o,
    input  fp_t   controls_i,
    input  fpsr_t fpsr_i,
    input  fr_t   f2_i,
    input  fr_t   f3_i,
    input  fr_t   f4_i,

    output logic  valid_o,
    input  logic  ready_i,
    output fr_t   result_o,
    output logic  relation_o,
    output logic  natval_o,    // There is no relation, and both predicates are to be cleared.
    output fpsr_t fpsr_o,
    output logic  traps_o
);

  // The factors are a and b, and f4 is b.
  localparam float_nan_policy_t NanPolicy = '{
      propagate: 1'b1,
      first: FloatOperandB,
      second: FloatOperandC,
      third: FloatOperandA,
      nan_hides_invalid_product: 1'b1,
      default_sign: 1'b1,
      default: '0
  };

  // Passes through the pipeline.

  fp_e operation;
  logic is_direct, has_two_passes, passed, repeats, starts;
  logic busy_q, second_q, done_q;

  assign operation = controls_i.operation;
  assign is_direct = operation inside {FpClassify, FpMerge};
  assign has_two_passes = operation == FpReciprocal ||
      (operation == FpIntegerMultiplyAdd && !controls_i.high);
  assign repeats = passed && has_two_passes && !second_q;
  assign starts = repeats || (valid_i && !is_direct && !busy_q);
  assign valid_o = valid_i && (is_direct || done_q || (passed && !repeats));
  assign ready_o = valid_o && ready_i;

  float_request_t request;
  float_t a, b, c, number;
  /* verilator lint_off UNUSEDSIGNAL */
  float_status_t status;  // IA-64 has a wider idea of a denormal operand, and no divide.
  /* verilator lint_on UNUSEDSIGNAL */
  float_exponent_t first_exponent_q;
  logic unused_ready;

  always_ff @(posedge clk_i) begin
    if (starts) busy_q <= 1'b1;
    if (repeats) {second_q, first_exponent_q} <= {1'b1, number.exponent};
    if (valid_o) done_q <= 1'b1;
    if (ready_o || !rst_ni) {busy_q, second_q, done_q} <= '0;
  end

  ia64_float_request u_request (
      .en_i     (starts),
      .controls_i,
      .mode_i   (fpsr_i.fields[controls_i.status_field]),
      .f2_i,
      .f3_i,
      .f4_i,
      .second_i (repeats),
      .high_i   (number.significand),
      .request_o(request),
      .a_o      (a),
      .b_o      (b),
      .c_o      (c)
  );

  assay_float_unit #(
      .Precision(64),
      .NanPolicy(NanPolicy)
  ) u_unit (
      .clk_i,
      .rst_ni,
      .valid_i  (starts),
      .ready_o  (unused_ready),
      .request_i(request),
      .a_i      (a),
      .b_i      (b),
      .c_i      (c),
      .valid_o  (passed),
      .result_o (number),
      .status_o (status)
  );

  fr_t reciprocal;
  logic approximate, needs_software, bad_quotient, divide_by_zero;

  ia64_reciprocal u_reciprocal (
      .en_i               (valid_o && operation == FpReciprocal),
      .dividend_i         (f2_i),
      .divisor_i          (f3_i),
      .dividend_exponent_i(first_exponent_q),
      .divisor_exponent_i (number.exponent),
      .divisor_fraction_i (number.significand[62:55]),
      .result_o           (reciprocal),
      .approximate_o      (approximate),
      .needs_software_o   (needs_software),
      .invalid_o          (bad_quotient),
      .divide_by_zero_o   (divide_by_zero)
  );

  // The result.

  typedef struct packed {
    fr_t result;
    logic relation;
    exceptions_t raised;
    logic tiny;
  } outcome_t;

  function automatic logic is_member(logic [6:0] found);
    logic [6:0] asked = found & controls_i.classes[8:2];
    return asked[6:4] != '0 || (asked[3:0] != '0 && controls_i.classes[4'(f2_i.sign)]);
  endfunction

  function automatic logic is_related();
    logic related;
    unique case (controls_i.relation)
      FpEqual:     related = status.relation.equal;
      FpLessEqual: related = status.relation.equal || status.relation.less;
      FpLess:      related = status.relation.less;
      FpUnordered: related = status.relation.unordered;
    endcase
    return related;
  endfunction

  // For operands that are numbers, infinities or NaNs. `classes` are those of f2.
  function automatic outcome_t computed(logic [6:0] classes);
    outcome_t outcome = '0;
    outcome.result = from_unit(number);
    if (operation inside {FpToInteger, FpIntegerMultiplyAdd}) begin
      {outcome.result.sign, outcome.result.exponent} = {1'b0, IntegerExponent};
    end
    if (operation inside {FpMultiplyAdd, FpCompare, FpToInteger}) begin
      outcome.raised.invalid = status.flags.invalid;
      outcome.raised.inexact = status.flags.inexact;
    end
    case (operation)
      FpMultiplyAdd: begin
        outcome.raised.overflow = status.flags.overflow;
        outcome.raised.underflow = status.flags.underflow;
        outcome.tiny = status.tiny;
      end
      FpReciprocal: begin
        {outcome.result, outcome.relation} = {reciprocal, approximate};
        {outcome.raised.invalid, outcome.raised.divide_by_zero} = {bad_quotient, divide_by_zero};
      end
      FpCompare: outcome.relation = is_related();
      FpToInteger: if (status.flags.invalid) outcome.result.significand = TopBit;
      FpIntegerMultiplyAdd: if (!controls_i.high) outcome.result.significand += f2_i.significand;
      FpClassify: outcome.relation = is_member(classes);
      FpMerge: begin
        outcome.result = f3_i;
        outcome.result.sign = f2_i.sign ^ controls_i.negate;
        if (controls_i.merges_exponent) outcome.result.exponent = f2_i.exponent;
      end
      default: ;
    endcase
    return outcome;
  endfunction

  always_comb begin
    /* verilator lint_off UNUSEDSIGNAL */
    class_t f2_class, any;  // The classes of all operands, of which the plain ones need no care.
    /* verilator lint_on UNUSEDSIGNAL */
    outcome_t outcome;
    exceptions_t enabled;
    logic is_arithmetic, is_settled;
    {f2_class, any, outcome, enabled, is_arithmetic, is_settled} = '0;
    {result_o, relation_o, natval_o, fpsr_o, traps_o} = '0;

    if (valid_o) begin
      f2_class = classify(f2_i);
      any = f2_class;
      if (!(operation inside {FpToInteger, FpFromInteger, FpClassify})) any |= classify(f3_i);
      if (operation inside {FpMultiplyAdd, FpIntegerMultiplyAdd}) any |= classify(f4_i);
      outcome = computed(f2_class[6:0]);

      is_arithmetic = operation inside {FpMultiplyAdd, FpReciprocal, FpCompare, FpToInteger};
      if (is_arithmetic && any.unsupported) begin
        outcome.raised = '{invalid: 1'b1, default: '0};
        if (operation != FpToInteger) outcome.result = DefaultNan;
        if (operation == FpReciprocal) outcome.relation = 1'b0;
      end
      is_settled = outcome.raised.invalid || outcome.raised.divide_by_zero || any.quiet_nan;
      outcome.raised.denormal = is_arithmetic && any.unnormal && !is_settled;
      natval_o = any.natval && !(operation == FpClassify && outcome.relation);
      if (natval_o) outcome = '{result: NatVal, default: '0};

      {result_o, relation_o} = {outcome.result, outcome.relation};
      fpsr_o = fpsr_i;
      for (int i = 0; i < 4; i++) begin
        if (controls_i.status_field == 2'(i)) begin
          fpsr_o.fields[i].flags |= outcome.raised;
          if (!fpsr_i.fields[i].traps_disabled) enabled = ~fpsr_i.disabled;
        end
      end
      traps_o = (outcome.raised & enabled) != '0 || (outcome.tiny && enabled.underflow) ||
          (needs_software && outcome.relation);
    end
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!(busy_q || done_q) || valid_i)
      else $error("a floating-point instruction was withdrawn before its result was taken");
      assert (!passed || (busy_q && !done_q))
      else $error("the floating-point pipeline gave a result that nothing waits for");
    end
  end
`endif

endmodule
