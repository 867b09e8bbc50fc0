// The one rounder, for any precision and range and for integers. It has two stages and takes a
// number in every cycle. Reset is synchronous.
//
// The first stage rounds in place, under a mask: a subnormal number or an integer merely keeps
// fewer bits. The second shifts those into position, and deals with what is out of range.
module assay_float_round
  import assay_float_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic             valid_i,
    input float_unrounded_t number_i,  // Normalized.
    input float_target_t    target_i,
    input float_status_t    status_i,  // Rounding adds to it.

    output logic          valid_o,
    output float_t        result_o,
    output float_status_t status_o
);

  localparam logic [63:0] One = {1'b1, 63'b0};

  // The lowest exponent of a normal number is 1 less this, the highest.
  function automatic float_exponent_t highest_exponent(logic [4:0] exponent_width);
    return ~(20'hfffff << exponent_width) >> 1;
  endfunction

  function automatic logic rounds_up(float_rounding_e rounding, logic sign, logic odd, logic half,
                                     logic rest);
    if (rounding == FloatNearestEven) rounds_up = half && (odd || rest);
    else rounds_up = (half || rest) && rounding == (sign ? FloatDownward : FloatUpward);
  endfunction

  typedef struct packed {
    float_t number;
    logic   inexact;
    logic   tiny;
  } rounded_t;

  function automatic rounded_t round();
    rounded_t rounded;
    float_digits_t digits = number_i.significand;
    float_exponent_t precision = 20'(target_i.precision);
    logic to_float = target_i.domain == FloatToFloat;
    // The weight of the least bit that the target has, and how many of ours are at or above it.
    float_exponent_t quantum =
        to_float ? 20'sd2 - highest_exponent(target_i.exponent_width) - precision : '0;
    float_exponent_t room = number_i.exponent + 20'sd1 - quantum;
    logic below_half = room < 0;
    logic cramped = room < precision;
    logic [6:0] kept = below_half ? '0 : cramped ? room[6:0] : target_i.precision;

    float_digits_t dropped = {FloatUnroundedWidth{1'b1}} >> kept;
    logic odd = (digits & ~dropped & dropped << 1) != '0;
    logic half = !below_half && (digits & dropped & ~(dropped >> 1)) != '0;
    logic quarter = (digits & dropped >> 1 & ~(dropped >> 2)) != '0;
    logic sticky = below_half || (digits & dropped >> 2) != '0;
    logic up = rounds_up(target_i.rounding, number_i.sign, odd, half, quarter || sticky);
    // With the dropped bits set, an increment at the bottom ripples up to the last one kept.
    logic [64:0] sum = {1'b0, digits[66:3] | dropped[66:3]} + 65'(up);
    logic carry = sum[64];
    // One bit short of room, would the full precision have carried into the normal range too?
    logic escapes = room == precision - 20'sd1 && carry && half &&
        rounds_up(target_i.rounding, number_i.sign, 1'b1, quarter, sticky);

    rounded.number.kind = kept == '0 && !up ? FloatZero : FloatFinite;
    rounded.number.sign = number_i.sign;
    rounded.number.exponent = below_half ? quantum : number_i.exponent + 20'(carry);
    rounded.number.significand = sum[63:0] & ~dropped[66:3] | {carry, 63'b0};
    rounded.inexact = half || quarter || sticky;
    rounded.tiny = to_float && cramped && (target_i.tiny_before_rounding || !escapes);
    if (number_i.kind != FloatFinite) begin
      rounded.number.kind = number_i.kind;
      rounded.number.significand = digits[66:3];
      {rounded.inexact, rounded.tiny} = '0;
    end
    return rounded;
  endfunction

  logic rounded_valid_q;
  rounded_t rounded_q;
  /* verilator lint_off UNUSEDSIGNAL */
  float_target_t target_q;  // Tininess is settled by now.
  /* verilator lint_on UNUSEDSIGNAL */
  float_status_t status_q;

  typedef struct packed {
    float_t number;
    float_status_t status;
  } outcome_t;

  // `magnitude` is that of the rounded number, if it is in range.
  function automatic outcome_t as_integer(logic [63:0] magnitude);
    outcome_t outcome = '{number: rounded_q.number, status: status_q};
    logic sign = rounded_q.number.sign;
    logic is_signed = target_q.domain == FloatToSigned;
    logic [6:0] value_bits = target_q.precision - 7'(is_signed);
    logic [63:0] largest = ~({64{1'b1}} << value_bits);
    logic is_least = sign && rounded_q.number.exponent == 20'(value_bits) &&
        rounded_q.number.significand == One;
    logic fits = (is_signed || !sign) &&
        (rounded_q.number.exponent < signed'(20'(value_bits)) || is_least);
    logic valid = rounded_q.number.kind == FloatZero ||
        (rounded_q.number.kind == FloatFinite && fits);

    if (valid) outcome.number.significand = (magnitude ^ {64{sign}}) + 64'(sign);
    else if (float_is_nan(rounded_q.number.kind) || (sign && !is_signed)) begin
      outcome.number.significand = '0;
    end else outcome.number.significand = largest ^ {64{sign}};
    outcome.status.flags.invalid |= !valid;
    outcome.status.flags.inexact = valid && rounded_q.inexact;
    return outcome;
  endfunction

  function automatic outcome_t finish();
    outcome_t outcome = '{number: rounded_q.number, status: status_q};
    logic to_integer = target_q.domain == FloatToSigned || target_q.domain == FloatToUnsigned;
    logic finite = rounded_q.number.kind == FloatFinite;
    float_exponent_t highest = highest_exponent(target_q.exponent_width);
    float_exponent_t lowest = to_integer ? 20'sd63 : 20'sd1 - highest;
    float_exponent_t shortfall = lowest - rounded_q.number.exponent;
    logic shifts = finite && shortfall > 0;
    logic [63:0] shifted = rounded_q.number.significand >> (shifts ? shortfall[5:0] : '0);
    logic overflow = finite && rounded_q.number.exponent > highest;
    logic flush = rounded_q.tiny && target_q.flush_tiny;

    outcome.number.significand = shifted;
    if (shifts) outcome.number.exponent = lowest;
    if (flush) begin
      outcome.number.kind = FloatZero;
      outcome.number.significand = '0;
    end else if (overflow) begin
      outcome.number.exponent = highest;
      outcome.number.significand = ~({64{1'b1}} >> target_q.precision);
      if (rounds_up(target_q.rounding, rounded_q.number.sign, 1'b1, 1'b1, 1'b1)) begin
        outcome.number.kind = FloatInfinite;
      end
    end
    if (outcome.number.kind == FloatInfinite) outcome.number.significand = One;
    outcome.status.tiny = rounded_q.tiny;
    outcome.status.flags.overflow = overflow;
    outcome.status.flags.underflow = rounded_q.tiny && (rounded_q.inexact || flush);
    outcome.status.flags.inexact = rounded_q.inexact || overflow || flush;
    if (to_integer) outcome = as_integer(shifted);
    return outcome;
  endfunction

  outcome_t outcome_q;

  always_ff @(posedge clk_i) begin
    {rounded_valid_q, valid_o} <= rst_ni ? {valid_i, rounded_valid_q} : '0;
    if (rounded_valid_q) outcome_q <= finish();
    if (valid_i) begin
      rounded_q <= round();
      target_q  <= target_i;
      status_q  <= status_i;
    end
  end

  assign result_o = outcome_q.number;
  assign status_o = outcome_q.status;

endmodule
