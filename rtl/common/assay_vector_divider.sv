// A restoring divider that finds one quotient bit of every lane in a cycle. Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until the result is taken, which is possible two
// cycles later than a lane has bits. Each lane's result is that of assay_divider. One adder takes
// the magnitude of each operand, makes the trial subtractions, and gives the result its sign.
module assay_vector_divider
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic   valid_i,
    input lane_e  lane_i,
    input logic   signed_i,
    input logic   remainder_i,  // The result is the remainder, and not the quotient.
    input slice_t dividend_i,
    input slice_t divisor_i,

    output logic   valid_o,
    input  logic   ready_i,
    output slice_t result_o  // It is 0 while `valid_o` is low.
);

  typedef enum logic [1:0] {
    TakeDivisor,
    TakeDividend,
    Subtract,
    Finish
  } state_e;

  state_e state_q;
  logic [5:0] steps_left_q;
  slice_t divisor_q, remainder_q;
  slice_t quotient_q;  // Dividend bits leave at the top as quotient bits enter at the bottom.

  slice_t minuend, subtrahend, difference, with_sign;
  slice_t signs;  // Outside the subtractions, the top bit of a lane says to negate it.
  byte_flags_t borrow;
  byte_flags_t unused_flags[2];

  assign valid_o = state_q == Finish;

  always_comb begin
    minuend = '0;
    subtrahend = '0;
    signs = '0;
    if (valid_i) begin
      case (state_q)
        TakeDivisor:  {subtrahend, signs} = {2{divisor_i}};
        TakeDividend: {subtrahend, signs} = {2{dividend_i}};
        Subtract: begin
          // The remainder's top bit is 0 until the last step, so doubling it loses nothing.
          minuend = double(remainder_q, lane_i, lane_signs(quotient_q, lane_i));
          subtrahend = divisor_q;
        end
        default: begin
          subtrahend = remainder_i ? remainder_q : quotient_q;
          signs = remainder_i ? dividend_i : dividend_i ^ divisor_i;
        end
      endcase
    end
  end

  assay_adder #(
      .Width(64)
  ) u_adder (
      .en_i       (valid_i),
      .lane_i,
      .signed_i   (1'b0),
      .subtract_i (1'b1),
      .a_i        (minuend),
      .b_i        (subtrahend),
      .carry_i    ('0),
      .sum_o      (difference),
      .extension_o(borrow),
      .negative_o (unused_flags[0]),
      .overflow_o (unused_flags[1])
  );

  always_comb begin
    with_sign = '0;
    if (valid_i) begin
      with_sign = pick_lanes(signed_i ? lane_signs(signs, lane_i) : '0, difference, subtrahend);
    end
    result_o = valid_o ? with_sign : '0;
  end

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      case (state_q)
        TakeDivisor: begin
          divisor_q <= with_sign;
          state_q   <= TakeDividend;
        end
        TakeDividend: begin
          quotient_q <= with_sign;
          remainder_q <= '0;
          steps_left_q <= {lane_i == Lane64, lane_i >= Lane32, lane_i >= Lane16, 3'b111};
          state_q <= Subtract;
        end
        Subtract: begin
          remainder_q  <= pick_lanes(borrow, minuend, difference);
          quotient_q   <= double(quotient_q, lane_i, ~borrow);
          steps_left_q <= steps_left_q - 1'b1;
          if (steps_left_q == '0) state_q <= Finish;
        end
        default: if (ready_i) state_q <= TakeDivisor;
      endcase
    end
    if (!rst_ni) state_q <= TakeDivisor;
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (state_q == TakeDivisor || valid_i)
      else $error("a division was withdrawn before its result was taken");
    end
  end
`endif

endmodule
