// Recasts every operation as `term + addend`, and settles zeros, infinities and NaNs on the way.
// Combinational. An operation that adds nothing gets a zero of the term's own sign.
module assay_float_terms
  import assay_float_pkg::*;
#(
    parameter float_nan_policy_t NanPolicy = FloatFirstNan
) (
    input logic             en_i,             // While low, the outputs are 0.
    input float_operation_e operation_i,
    input logic             negate_i,
    input logic             negate_addend_i,
    input logic             signalling_i,
    input float_t           a_i,              // All normalized.
    input float_t           b_i,
    input float_t           c_i,
    input logic             a_first_i,        // From the comparator.
    input float_digits_t    quotient_i,       // Or the root. Its top bit has the weight 1.

    output float_unrounded_t term_o,
    output logic             multiply_o,       // The term's significand is a's times b's instead.
    output float_t           addend_o,         // Zero or finite.
    output logic             invalid_o,
    output logic             divide_by_zero_o
);

  typedef logic [2:0] operands_t;  // One bit for each `float_operand_e`.

  typedef struct packed {
    float_unrounded_t term;
    logic multiply;
    float_t addend;
    logic invalid;
    logic divide_by_zero;
  } terms_t;

  function automatic operands_t operands_of(float_kind_e kind);
    return {
      operation_i == FloatMultiplyAdd && c_i.kind == kind,
      float_uses_b(operation_i) && b_i.kind == kind,
      a_i.kind == kind
    };
  endfunction

  function automatic float_operand_e choose_nan(operands_t nans, operands_t signalling);
    operands_t candidates = NanPolicy.signalling_first && signalling != '0 ? signalling : nans;
    if (candidates[NanPolicy.first]) choose_nan = NanPolicy.first;
    else choose_nan = candidates[NanPolicy.second] ? NanPolicy.second : NanPolicy.third;
  endfunction

  // The term, given that no NaN decides the result. `passed` is the operand that it starts from.
  function automatic terms_t first_term(float_t passed);
    terms_t terms = '0;
    logic a_zero = a_i.kind == FloatZero, a_infinite = a_i.kind == FloatInfinite;
    logic b_zero = b_i.kind == FloatZero, b_infinite = b_i.kind == FloatInfinite;
    terms.term = {passed, 3'b0};
    case (operation_i)
      FloatMultiply, FloatMultiplyAdd: begin
        terms.invalid = (a_zero && b_infinite) || (a_infinite && b_zero);
        terms.multiply = 1'b1;
        terms.term.sign = a_i.sign ^ b_i.sign;
        terms.term.exponent = a_i.exponent + b_i.exponent + 20'sd1;
        if (b_zero || b_infinite) terms.term.kind = b_i.kind;
      end
      FloatDivide: begin
        terms.invalid = (a_zero && b_zero) || (a_infinite && b_infinite);
        terms.divide_by_zero = a_i.kind == FloatFinite && b_zero;
        terms.term.sign = a_i.sign ^ b_i.sign;
        terms.term.exponent = a_i.exponent - b_i.exponent;
        if (b_zero) terms.term.kind = FloatInfinite;
        if (b_infinite) terms.term.kind = FloatZero;
      end
      FloatSquareRoot: begin
        terms.invalid = a_i.sign && (a_i.kind == FloatFinite || a_infinite);
        terms.term.exponent = a_i.exponent >>> 1;
      end
      FloatLog2: begin
        terms.invalid = a_i.sign && (a_i.kind == FloatFinite || a_infinite);
        terms.divide_by_zero = a_zero;
        terms.term.sign = a_zero || (!a_infinite && a_i.exponent < 0);
        terms.term.exponent = 20'(FloatUnroundedWidth - 1);
        if (a_zero) terms.term.kind = FloatInfinite;
      end
      default: ;
    endcase
    terms.term.sign ^= negate_i;
    return terms;
  endfunction

  function automatic terms_t recast();
    operands_t signalling = operands_of(FloatSignallingNan);
    operands_t nans = operands_of(FloatQuietNan) | signalling;
    logic picks = operation_i == FloatMinimum || operation_i == FloatMaximum;
    logic adds = operation_i == FloatAdd || operation_i == FloatMultiplyAdd;
    logic number_wins = picks && nans[1:0] != '1 &&
        (signalling == '0 || NanPolicy.number_beats_signalling);
    logic nan_wins = nans != '0 && !number_wins;
    logic picks_b = nans != '0 ? nans[FloatOperandA] : a_first_i == (operation_i == FloatMaximum);
    float_operand_e source = nan_wins ? choose_nan(nans, signalling) :
        picks && picks_b ? FloatOperandB : FloatOperandA;
    float_t passed = source == FloatOperandA ? a_i : source == FloatOperandB ? b_i : c_i;
    float_t addend = operation_i == FloatAdd ? b_i : c_i;
    terms_t terms = first_term(passed);

    addend.sign ^= negate_addend_i;
    if (nan_wins) begin
      terms.invalid &= !NanPolicy.nan_hides_invalid_product;
    end else if (adds && addend.kind == FloatInfinite) begin
      terms.invalid |= terms.term.kind == FloatInfinite && terms.term.sign != addend.sign;
      terms.term.kind = FloatInfinite;
      terms.term.sign = addend.sign;
    end

    if (nan_wins || terms.invalid) begin
      terms.divide_by_zero = 1'b0;
      terms.term.kind = FloatQuietNan;
      {terms.term.sign, terms.term.significand} = nan_wins && NanPolicy.propagate ?
          {passed.sign, 2'b11, passed.significand[61:0], 3'b0} :
          {NanPolicy.default_sign, 2'b11, NanPolicy.default_payload, 3'b0};
    end else if (terms.term.kind != FloatFinite) begin
      terms.term.significand = '0;
    end else if (operation_i == FloatDivide || operation_i == FloatSquareRoot) begin
      terms.term.significand = quotient_i;
    end else if (operation_i == FloatLog2) begin
      terms.term.significand = {47'b0, a_i.exponent < 0 ? -a_i.exponent : a_i.exponent};
    end
    // A comparison has no result, so it must leave nothing for the rounder to flag.
    if (operation_i == FloatCompare) begin
      terms.term.kind = FloatZero;
      terms.term.significand = '0;
    end
    terms.multiply &= terms.term.kind == FloatFinite;
    terms.invalid |= signalling != '0 || (signalling_i && nans != '0);

    terms.addend = addend;
    if (!adds || terms.term.kind > FloatFinite) begin
      terms.addend.kind = FloatZero;
      terms.addend.sign = terms.term.sign;
      terms.addend.significand = '0;
    end
    return terms;
  endfunction

  always_comb begin
    {term_o, multiply_o, addend_o, invalid_o, divide_by_zero_o} = '0;
    if (en_i) {term_o, multiply_o, addend_o, invalid_o, divide_by_zero_o} = recast();
  end

endmodule
