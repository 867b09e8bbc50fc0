// A floating-point pipeline for any binary format. Reset is synchronous.
//
//   operands -> terms, compare, divide -> multiply -> add -> normalize -> round -> range
//
// A request is taken when `valid_i && ready_o`, and need not hold afterwards. Its result comes 6
// cycles later, in order and with no back-pressure: `valid_o` is high for one cycle, and the
// outputs hold until the next result. A division or square root takes precision + 3 cycles more,
// and only then is `ready_o` low.
//
// A subnormal result has the target's lowest exponent and bit 63 clear. The significand of a zero
// is 0, that of an infinity is bit 63 alone, and their exponents mean nothing. An integer result is
// in `significand`, extended to 64 bits; `kind` and `sign` still describe what was converted.
module assay_float_unit
  import assay_float_pkg::*;
#(
    // The bits of each operand that multiplier and divider read. All else takes 64.
    parameter int unsigned       Precision = 53,
    parameter float_nan_policy_t NanPolicy = FloatFirstNan
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic           valid_i,
    output logic           ready_o,
    input  float_request_t request_i,
    input  float_t         a_i,
    input  float_t         b_i,
    input  float_t         c_i,

    output logic          valid_o,
    output float_t        result_o,
    output float_status_t status_o
);

  if (Precision < 34 || Precision > 64) begin : gen_bad_precision
    $error("Precision is 34 to 64");
  end

  logic valid_q, take, divides, divided, advance;
  /* verilator lint_off UNUSEDSIGNAL */
  float_request_t request_q;  // Operands are flushed on their way in.
  /* verilator lint_on UNUSEDSIGNAL */

  assign divides = request_q.operation == FloatDivide || request_q.operation == FloatSquareRoot;
  assign advance = valid_q && (!divides || divided);
  assign ready_o = !valid_q || advance;
  assign take = valid_i && ready_o;

  always_ff @(posedge clk_i) begin
    if (ready_o) valid_q <= valid_i;
    if (take) request_q <= request_i;
    if (!rst_ni) valid_q <= 1'b0;
  end

  float_t a, b, c;
  logic a_denormal, b_denormal, c_denormal;

  assay_float_operand u_a (
      .clk_i,
      .load_i    (take),
      .flush_i   (request_i.flush_operands),
      .number_i  (a_i),
      .number_o  (a),
      .denormal_o(a_denormal)
  );

  assay_float_operand u_b (
      .clk_i,
      .load_i    (take && float_uses_b(request_i.operation)),
      .flush_i   (request_i.flush_operands),
      .number_i  (b_i),
      .number_o  (b),
      .denormal_o(b_denormal)
  );

  assay_float_operand u_c (
      .clk_i,
      .load_i    (take && request_i.operation == FloatMultiplyAdd),
      .flush_i   (request_i.flush_operands),
      .number_i  (c_i),
      .number_o  (c),
      .denormal_o(c_denormal)
  );

  float_digits_t quotient;

  assay_float_divide #(
      .Precision(Precision)
  ) u_divide (
      .clk_i,
      .rst_ni,
      .valid_i    (valid_q && divides),
      .root_i     (request_q.operation == FloatSquareRoot),
      .double_a_i (a.exponent[0]),
      .precision_i(request_q.target.precision),
      .a_i        (a.significand[63-:Precision]),
      .b_i        (b.significand[63-:Precision]),
      .valid_o    (divided),
      .result_o   (quotient)
  );

  logic compares, a_first;
  float_relation_t relation;

  assign compares = request_q.operation inside {FloatCompare, FloatMinimum, FloatMaximum};

  assay_float_compare u_compare (
      .en_i          (valid_q && compares),
      .by_magnitude_i(request_q.by_magnitude),
      .a_i           (a),
      .b_i           (b),
      .relation_o    (relation),
      .a_first_o     (a_first)
  );

  float_unrounded_t term;
  float_t addend;
  logic multiply, invalid, divide_by_zero;

  assay_float_terms #(
      .NanPolicy(NanPolicy)
  ) u_terms (
      .en_i            (advance),
      .operation_i     (request_q.operation),
      .negate_i        (request_q.negate),
      .negate_addend_i (request_q.negate_addend),
      .signalling_i    (request_q.signalling),
      .a_i             (a),
      .b_i             (b),
      .c_i             (c),
      .a_first_i       (a_first),
      .quotient_i      (quotient),
      .term_o          (term),
      .multiply_o      (multiply),
      .addend_o        (addend),
      .invalid_o       (invalid),
      .divide_by_zero_o(divide_by_zero)
  );

  float_status_t status;

  always_comb begin
    status = '0;
    if (advance) begin
      status.flags.invalid = invalid;
      status.flags.divide_by_zero = divide_by_zero;
      status.denormal_operand = a_denormal || (b_denormal && float_uses_b(request_q.operation)) ||
          (c_denormal && request_q.operation == FloatMultiplyAdd);
      status.relation = relation;
    end
  end

  logic sum_valid;
  float_unrounded_t sum;
  float_target_t sum_target;
  float_status_t sum_status;

  assay_float_multiply_add #(
      .Precision(Precision)
  ) u_multiply_add (
      .clk_i,
      .rst_ni,
      .valid_i   (advance),
      .term_i    (term),
      .multiply_i(multiply),
      .a_i       (a.significand[63-:Precision]),
      .b_i       (b.significand[63-:Precision]),
      .addend_i  (addend),
      .scale_i   (request_q.scale),
      .target_i  (request_q.target),
      .status_i  (status),
      .valid_o   (sum_valid),
      .sum_o     (sum),
      .target_o  (sum_target),
      .status_o  (sum_status)
  );

  assay_float_round u_round (
      .clk_i,
      .rst_ni,
      .valid_i (sum_valid),
      .number_i(sum),
      .target_i(sum_target),
      .status_i(sum_status),
      .valid_o,
      .result_o,
      .status_o
  );

endmodule
