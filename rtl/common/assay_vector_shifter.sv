// A partitioned shifter in which each lane moves by its own amount. Combinational.
//
// Six stages move lanes right by 1, 2, 4 and so on. A left shift is a right shift in a mirror.
module assay_vector_shifter
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
(
    input logic   en_i,       // While low, the result is 0.
    input lane_e  lane_i,
    input logic   left_i,
    input logic   signed_i,   // Only for a right shift, as is rounding.
    input logic   round_i,    // Adds the last bit that was dropped.
    input slice_t amounts_i,  // Each modulo the width of a lane.
    input slice_t data_i,

    output slice_t result_o
);

  typedef struct packed {
    byte_flags_t dropped;  // In the lowest byte of each lane.
    slice_t      value;
  } shifted_t;

  function automatic shifted_t shift();
    slice_t value = data_i;
    slice_t dropped = '0;
    slice_t fill = signed_i ? byte_mask(lane_signs(data_i, lane_i)) : '0;
    if (left_i) value = {<<{data_i}};
    for (int stage = 0; stage < 6; stage++) begin
      slice_t kept = within_lanes(lane_i, 1 << stage);
      // No bit is kept by a stage that is too long for the lane, so no amount counts there.
      slice_t asked = amounts_i >> stage & lane_bottoms(lane_i) & kept;
      byte_flags_t flags = any_flag(byte_tops(asked << 7), lane_i);
      byte_flags_t mirrored = {<<{flags}};
      dropped = pick_lanes(flags, value >> (1 << stage) - 1, dropped);
      value = pick_lanes(left_i ? mirrored : flags, value >> (1 << stage) & kept | fill & ~kept,
                         value);
    end
    if (left_i) value = {<<{value}};
    return '{dropped: byte_tops(dropped << 7), value: value};
  endfunction

  shifted_t shifted;
  byte_flags_t unused_flags[3];

  always_comb begin
    shifted = '0;
    if (en_i) shifted = shift();
  end

  assay_adder #(
      .Width(64)
  ) u_round (
      .en_i,
      .lane_i,
      .signed_i   (1'b0),
      .subtract_i (1'b0),
      .a_i        (shifted.value),
      .b_i        ('0),
      .carry_i    (round_i ? shifted.dropped : '0),
      .sum_o      (result_o),
      .extension_o(unused_flags[0]),
      .negative_o (unused_flags[1]),
      .overflow_o (unused_flags[2])
  );

endmodule
