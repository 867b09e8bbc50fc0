// Sums, averages, distances and comparisons of the lanes of a slice. Combinational.
//
// One adder gives a + b or a - b exactly, and each result is a view of that. Two more stand before
// it to negate the operands. For a distance, the first of those finds b - a.
module assay_vector_alu
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
(
    input logic        en_i,  // While low, the result is 0.
    input lane_e       lane_i,
    input vector_alu_t controls_i,
    input slice_t      a_i,
    input slice_t      b_i,

    output slice_t result_o
);

  slice_t minus_a, minus_b, a, b, sum;
  byte_flags_t extension, negative;
  byte_flags_t unused_flags[7];

  assay_adder #(
      .Width(64)
  ) u_negate_a (
      .en_i       (en_i && (controls_i.magnitudes || controls_i.op == VectorDistance)),
      .lane_i,
      .signed_i   (1'b0),
      .subtract_i (1'b1),
      .a_i        (controls_i.magnitudes ? '0 : b_i),
      .b_i        (a_i),
      .carry_i    ('0),
      .sum_o      (minus_a),
      .extension_o(unused_flags[0]),
      .negative_o (unused_flags[1]),
      .overflow_o (unused_flags[2])
  );

  assay_adder #(
      .Width(64)
  ) u_negate_b (
      .en_i       (en_i && controls_i.magnitudes),
      .lane_i,
      .signed_i   (1'b0),
      .subtract_i (1'b1),
      .a_i        ('0),
      .b_i,
      .carry_i    ('0),
      .sum_o      (minus_b),
      .extension_o(unused_flags[3]),
      .negative_o (unused_flags[4]),
      .overflow_o (unused_flags[5])
  );

  always_comb begin
    a = a_i;
    b = b_i;
    if (en_i && controls_i.magnitudes) begin
      a = pick_lanes(lane_signs(a_i, lane_i), minus_a, a_i);
      b = pick_lanes(lane_signs(b_i, lane_i), minus_b, b_i);
    end
  end

  assay_adder #(
      .Width(64)
  ) u_adder (
      .en_i,
      .lane_i,
      .signed_i   (controls_i.signed_operands),
      .subtract_i (controls_i.subtract),
      .a_i        (a),
      .b_i        (b),
      .carry_i    ({8{controls_i.round}}),
      .sum_o      (sum),
      .extension_o(extension),
      .negative_o (negative),
      .overflow_o (unused_flags[6])
  );

  // A signed result fits if the bit above it repeats its top bit, and an unsigned one if that bit
  // is 0. A negative subtrahend, read as unsigned, took 1 too many from that bit.
  function automatic byte_flags_t overflow();
    slice_t expected = (controls_i.signed_limits ? sum : '0) |
        (controls_i.signed_subtrahend ? b_i : '0);
    return extension ^ lane_signs(expected, lane_i);
  endfunction

  function automatic byte_flags_t condition();
    byte_flags_t differs = nonzero_lanes(a ^ b, lane_i);
    return {8{controls_i.if_less}} & negative | {8{controls_i.if_equal}} & ~differs |
        {8{controls_i.if_greater}} & differs & ~negative;
  endfunction

  always_comb begin
    result_o = '0;
    if (en_i) begin
      case (controls_i.op)
        VectorSum: result_o = sum;
        VectorSaturate: begin
          result_o = saturate(sum, lane_i, controls_i.signed_limits, overflow(), negative);
        end
        VectorAverage: result_o = halve(sum, lane_i, extension);
        VectorDistance: result_o = pick_lanes(negative, minus_a, sum);
        default: begin
          automatic logic picks = controls_i.op == VectorPick;
          result_o = pick_lanes(condition(), picks ? a_i : '1, picks ? b_i : '0);
        end
      endcase
    end
  end

endmodule
