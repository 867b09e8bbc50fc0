// Multiplies the lanes of a slice and accumulates, in two cycles. Reset is synchronous.
//
// The first cycle registers the products. In the second, two adders work in lanes as wide as a
// product. Side by side, they accumulate the even and the odd products, which are then narrowed.
// One after the other, they make a dot product and accumulate that. The inputs hold from the rise
// of `valid_i` until the result is taken.
module assay_vector_mac
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic        valid_i,
    input lane_e       lane_i,  // Of the accumulator and the result.
    input vector_mac_t controls_i,
    input slice_t      a_i,
    input slice_t      b_i,
    input slice_t      accumulator_i,

    output logic   valid_o,
    input  logic   ready_i,
    output slice_t result_o  // It is 0 while `valid_o` is low.
);

  // First cycle.

  logic multiplying;
  slice_t even, odd, even_q, odd_q;

  assign multiplying = valid_i && !valid_o;

  assay_vector_multiplier u_multiplier (
      .en_i    (multiplying),
      .lane_i  (controls_i.op == MacDot ? lane_e'(lane_i - 2'd1) : lane_i),
      .signed_i(controls_i.is_signed),
      .a_i,
      .b_i,
      .even_o  (even),
      .odd_o   (odd)
  );

  always_ff @(posedge clk_i) begin
    if (multiplying) begin
      even_q <= even;
      odd_q  <= odd;
    end
    valid_o <= rst_ni && valid_i && !(valid_o && ready_i);
  end

  // Second cycle.

  logic in_series;  // A 64-bit product goes this way too, as a dot product with one term.
  lane_e wide;
  slice_t even_base, odd_base, first_sum, second_sum;
  byte_flags_t unused_flags[6];

  assign in_series = controls_i.op == MacDot || lane_i == Lane64;
  assign wide = in_series ? lane_i : lane_e'(lane_i + 2'd1);

  // A product of fractions has two bits before its point. This gives the high half of each lane the
  // same scale, with half of its last place below it for rounding.
  function automatic slice_t align(slice_t value, lane_e lane, logic round);
    /*verilator no_inline_task*/
    slice_t half = round ? swap_halves(lane_tops(lane), lane) : '0;
    return halve(join_halves(value, half, lane), lane, lane_signs(value, lane));
  endfunction

  // Back from that scale. The sum always fits its lane, but its double may not.
  function automatic slice_t restore(slice_t sum, lane_e lane);
    /*verilator no_inline_task*/
    slice_t doubled = double(sum, lane, '0);
    return saturate(doubled, lane, 1'b1, lane_signs(sum ^ doubled, lane), lane_signs(sum, lane));
  endfunction

  always_comb begin
    even_base = '0;
    odd_base  = '0;
    if (valid_o) begin
      automatic slice_t base = controls_i.accumulate ? accumulator_i : '0;
      automatic slice_t swapped = swap_halves(base, wide);
      if (in_series) begin
        even_base = odd_q;
        odd_base  = base;
      end else if (controls_i.op == MacFraction) begin
        even_base = align(swapped, wide, controls_i.round);
        odd_base  = align(base, wide, controls_i.round);
      end else begin
        even_base = base;
        odd_base  = swapped;
      end
    end
  end

  assay_adder #(
      .Width(64)
  ) u_first (
      .en_i       (valid_o),
      .lane_i     (wide),
      .signed_i   (1'b0),
      .subtract_i (controls_i.subtract && !in_series),
      .a_i        (even_base),
      .b_i        (even_q),
      .carry_i    ('0),
      .sum_o      (first_sum),
      .extension_o(unused_flags[0]),
      .negative_o (unused_flags[1]),
      .overflow_o (unused_flags[2])
  );

  assay_adder #(
      .Width(64)
  ) u_second (
      .en_i       (valid_o),
      .lane_i     (wide),
      .signed_i   (1'b0),
      .subtract_i (controls_i.subtract),
      .a_i        (odd_base),
      .b_i        (in_series ? first_sum : odd_q),
      .carry_i    ('0),
      .sum_o      (second_sum),
      .extension_o(unused_flags[3]),
      .negative_o (unused_flags[4]),
      .overflow_o (unused_flags[5])
  );

  always_comb begin
    result_o = '0;
    if (valid_o) begin
      if (in_series) begin
        result_o = second_sum;
      end else if (controls_i.op == MacFraction) begin
        result_o = swap_halves(restore(first_sum, wide), wide);
        result_o = join_halves(restore(second_sum, wide), result_o, wide);
      end else begin
        result_o = join_halves(swap_halves(second_sum, wide), first_sum, wide);
      end
    end
  end

endmodule
