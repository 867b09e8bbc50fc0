// Shifts, rotates and bit fields, on one 64-bit rotator. Combinational.
//
// The whole pair rotates. One mask then replaces what came from another lane with zeros or signs,
// and a second cuts out a field. Unlike in assay_shifter, a count has a sign and may exceed a lane.
module hexagon_xtype_shift
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic       en_i,          // While low, the output is 0.
    input shift_e     op_i,
    input lane_e      lane_i,
    input logic       signed_i,
    input round_e     round_i,
    input logic       saturates_i,
    input slice_t     data_i,
    input logic [6:0] count_i,
    input logic [5:0] width_i,
    input slice_t     background_i,  // What a field is inserted in.

    output front_t front_o
);

  typedef logic [6:0] count_t;

  function automatic slice_t rotate_right(slice_t value, logic [5:0] distance);
    slice_t stage = value;
    for (int i = 0; i < 6; i++) begin
      stage = distance[i] ? stage >> 2 ** i | stage << 64 - 2 ** i : stage;
    end
    return stage;
  endfunction

  function automatic slice_t ones_below(count_t count);
    return ~({64{1'b1}} << count);
  endfunction

  // The bits of each lane that a shift fills with its own data.
  function automatic slice_t staying(lane_e lane, logic left, count_t distance);
    case (lane)
      Lane16:  staying = {4{left ? 16'hffff << distance : 16'hffff >> distance}};
      Lane32:  staying = {2{left ? 32'hffff_ffff << distance : 32'hffff_ffff >> distance}};
      default: staying = left ? {64{1'b1}} << distance : {64{1'b1}} >> distance;
    endcase
  endfunction

  function automatic count_t signed_count();
    case (op_i)
      ShiftRound, ShiftSplit: signed_count = {1'b0, count_i[5] && lane_i == Lane64, count_i[4:0]};
      ShiftRoundOneMore:      signed_count = count_i + 7'd1;
      default:                signed_count = count_i;
    endcase
  endfunction

  function automatic front_t shift();
    front_t front = '0;
    lane_e lane = op_i == ShiftTableIndex ? Lane64 : lane_i;
    count_t count = signed_count();
    logic backward = count_i[6] && !(op_i inside {ShiftRound, ShiftSplit});
    logic forward_is_left = op_i inside {ShiftLeft, ShiftRotate, ShiftInsert};
    logic left = forward_is_left != backward;
    count_t distance = backward ? -count : count;

    // A word that rotates or splits stands in both halves.
    logic twice = op_i inside {ShiftRotate, ShiftSplit} && lane == Lane32;
    slice_t data = twice ? {2{data_i[31:0]}} : data_i;
    slice_t rotated = rotate_right(data, forward_is_left ? -count[5:0] : count[5:0]);
    slice_t kept = op_i == ShiftRotate ? '1 : staying(lane, left, distance);
    byte_flags_t negative = signed_i && op_i != ShiftExtract ? lane_signs(data, lane) : '0;
    slice_t signs = byte_mask(negative);
    slice_t shifted = rotated & kept | (left ? '0 : signs & ~kept);

    // In rounding and splitting, the field is the bits that the shift drops.
    count_t field_start = op_i == ShiftInsert ? count : op_i == ShiftTableIndex ? 7'(lane_i) : '0;
    count_t field_end = op_i inside {ShiftRound, ShiftSplit} ? count : field_start + 7'(width_i);
    slice_t field = ones_below(field_end);

    front.lanes.value = shifted;
    case (op_i)
      ShiftRight, ShiftLeft:
      if (saturates_i && left) begin
        // Only a word saturates. The bits that leave it, and its new top bit, must equal its sign.
        logic [31:0] leaving = ~(32'h7fff_ffff >> distance);
        front.lanes.overflow[3:0] = {4{((data[31:0] ^ signs[31:0]) & leaving) != '0 ||
                                       (negative[0] && distance > 7'd31)}};
        front.lanes.negative = negative;
      end
      ShiftRound, ShiftRoundOneMore:
      if (count != '0) begin
        // The bit that left a lane last now sits just below it.
        front.increment = byte_tops({rotated[55:0], rotated[63:56]});
        if (round_i == RoundHalfEven) front.increment[0] &= shifted[0] || (data & field >> 1) != '0;
        // round:sat saturates before it shifts, so the sum stops at the largest word.
        front.saturated = saturates_i && (data[31:0] | field[32:1]) == 32'h7fff_ffff;
        if (front.saturated) front.increment = '0;
      end
      ShiftSplit: front.lanes.value[31:0] = data[31:0] & field[31:0];
      ShiftExtract: begin
        logic sign = signed_i && (shifted & field & ~(field >> 1)) != '0;
        front.lanes.value = shifted & field | {64{sign}} & ~field;
      end
      ShiftInsert, ShiftTableIndex: begin
        field &= op_i == ShiftInsert ? kept : ~ones_below(7'(lane_i));
        front.lanes.value = shifted & field | background_i & ~field;
        if (op_i == ShiftInsert && backward) front.lanes.value = '0;
      end
      default: ;
    endcase
    return front;
  endfunction

  always_comb begin
    front_o = '0;
    if (en_i) front_o = shift();
  end

endmodule
