// 64 bits of the datapath, in three stages that take a beat in every cycle.
//
//   compute   operands, then logic, ALU, shifter or counter   routes of a permutation
//   merge     accumulation, mask and predicate bits           crossbar     products
//   finish                                                                 their sum
module hexagon_hvx_slice
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes = 128,
    parameter int unsigned Index       = 0     // Within a beat.
) (
    input logic                          clk_i,
    input controls_t                     controls_i,  // These three hold for the instruction.
    input pair_t                         scalar_i,
    input logic                          skew_i,
    input logic [2*VectorBytes-1:0][7:0] table_i,

    input  logic   fill_i,  // The compute stage makes a slice of the table, and no beat.
    input  beat_t  compute_i,
    input  slice_t a_i,
    input  slice_t a2_i,
    input  slice_t b_i,
    input  slice_t x_i,
    output slice_t computed_o,

    input  logic        merge_i,
    input  byte_flags_t mask_i,
    input  byte_flags_t other_flags_i,
    input  logic [7:0]  earlier_i,
    output byte_flags_t flags_o,

    input  logic   finish_i,
    input  logic   finish_half_i,
    output slice_t result_o
);

  logic computes, permutes, multiplies;
  position_t position;
  slice_t first, second, permuted, merged, sums;
  slice_t value_q, x_q, factor_q, coefficient_q, merged_q;

  assign permutes = controls_i.permute != PermuteNone;
  assign multiplies = controls_i.mode.multiplies;
  assign computes = fill_i || compute_i.valid && !permutes;
  assign position = compute_i.position | position_t'(8 * Index);

  hexagon_hvx_operands u_operands (
      .en_i       (computes),
      .controls_i,
      .scalar_i   (scalar_i[31:0]),
      .skew_i,
      .odd_i      (compute_i.half || controls_i.mode.odd),
      .odd_slice_i(position[3]),
      .a_i,
      .a2_i,
      .b_i,
      .x_i,
      .first_o    (first),
      .second_o   (second)
  );

  hexagon_hvx_compute u_compute (
      .en_i    (computes),
      .controls_i,
      .scalar_i,
      .half_i  (compute_i.half),
      .first_i (first),
      .second_i(second),
      .a2_i,
      .x_i,
      .value_o (computed_o)
  );

  always_ff @(posedge clk_i) begin
    if (compute_i.valid) begin
      x_q <= x_i;
      if (multiplies && controls_i.unit == UnitAlu) begin
        // Distances are summed as their products with 1.
        value_q <= '0;
        factor_q <= computed_o;
        coefficient_q <= lane_bottoms(controls_i.element);
      end else begin
        value_q <= computed_o;
        factor_q <= first;
        coefficient_q <= second;
      end
    end
    if (merge_i) merged_q <= merged;
  end

  hexagon_hvx_permute #(
      .VectorBytes(VectorBytes)
  ) u_permute (
      .clk_i,
      .controls_i,
      .scalar_i  (position_t'(scalar_i)),
      .table_i,
      .route_i   (compute_i.valid && permutes),
      .half_i    (compute_i.half),
      .position_i(position),
      .keys_i    (a2_i),
      .fetch_i   (merge_i && permutes),
      .result_o  (permuted)
  );

  hexagon_hvx_merge u_merge (
      .en_i    (merge_i),
      .controls_i,
      .value_i (value_q | permuted),
      .x_i     (x_q),
      .mask_i,
      .other_flags_i,
      .earlier_i,
      .result_o(merged),
      .flags_o
  );

  for (genvar i = 0; i < 2; i++) begin : gen_word
    hexagon_hvx_multiply u_multiply (
        .clk_i,
        .controls_i,
        .multiply_i(merge_i && multiplies),
        .a_i       (factor_q[32*i+:32]),
        .b_i       (coefficient_q[32*i+:32]),
        .sum_i     (finish_i && multiplies),
        .half_i    (finish_half_i),
        .base_i    (merged_q[32*i+:32]),
        .result_o  (sums[32*i+:32])
    );
  end

  assign result_o = multiplies ? sums : merged_q;

  logic unused_last;
  assign unused_last = compute_i.last;

endmodule
