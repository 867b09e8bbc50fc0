// The shifts of one slice, and all narrowing. Combinational.
//
// There are two shifters. To narrow, each takes one source. Otherwise the second moves the same
// source the other way by the amount negated, which serves a negative amount and completes a
// rotation: -n is ~n + 1, so its input is moved one place beforehand.
module hexagon_hvx_shift
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
(
    input logic      en_i,  // While low, the result is 0.
    input controls_t controls_i,
    input logic      half_i,
    input slice_t    a_i,
    input slice_t    a2_i,
    input slice_t    amounts_i,
    input slice_t    x_i,

    output slice_t result_o
);

  shift_op_e op;
  lane_e lane;
  mode_t mode;
  logic narrows, other_left;
  slice_t amounts, other_amounts, other_data, forward, other;

  assign op   = shift_op_e'(controls_i.op);
  assign lane = controls_i.lane;
  assign mode = controls_i.mode;

  always_comb begin
    narrows = 1'b0;
    other_left = 1'b0;
    amounts = '0;
    other_amounts = '0;
    other_data = '0;
    if (en_i) begin
      automatic slice_t half_lane = lane == Lane16 ? {4{16'd8}} : {2{32'd16}};
      narrows = op inside {ShiftNarrow, ShiftHalfway};
      other_left = !narrows && !mode.left;
      amounts = op == ShiftHalfway ? half_lane : narrows ? amounts_i & ~half_lane : amounts_i;
      other_amounts = narrows ? amounts : ~amounts;
      if (narrows) other_data = a2_i;
      else if (other_left) other_data = double(a_i, lane, '0);
      else other_data = halve(a_i, lane, lane_signs(a_i, lane));
    end
  end

  assay_vector_shifter u_forward (
      .en_i,
      .lane_i   (lane),
      .left_i   (mode.left),
      .signed_i (mode.is_signed && !mode.left),
      .round_i  (mode.round),
      .amounts_i(amounts),
      .data_i   (a_i),
      .result_o (forward)
  );

  assay_vector_shifter u_other (
      .en_i,
      .lane_i   (lane),
      .left_i   (other_left),
      .signed_i (mode.is_signed && !other_left),
      .round_i  (mode.round),
      .amounts_i(other_amounts),
      .data_i   (other_data),
      .result_o (other)
  );

  // A value fits its low half if its high half only extends that.
  function automatic slice_t narrow();
    slice_t high = narrows ? zip(other, forward, lane, 1'b1) : a2_i;
    slice_t low = narrows ? zip(other, forward, lane, 1'b0) : a_i;
    lane_e element = controls_i.element;
    slice_t extension = mode.unsigned_result ? '0 : byte_mask(lane_signs(low, element));
    byte_flags_t overflow = mode.saturate ? nonzero_lanes(high ^ extension, element) : '0;
    return saturate(low, element, !mode.unsigned_result, overflow,
                    mode.is_signed ? lane_signs(high, element) : '0);
  endfunction

  // vasrinto moves {a, 0} right by a signed amount, and x shows through the 32 bits below a.
  // `words` is the amount in whole words, as seen from the half that this pass makes.
  function automatic word_t shift_into(int i);
    logic [6:0] amount = amounts_i[32*i+:7];
    logic signed [2:0] words = {amount[6], amount[6:5]} - 3'(!half_i);
    word_t low_bits = '1 >> amount[4:0];
    case (words)
      3'sd1:   return {32{a_i[32*i+31]}};
      3'sd0:   return forward[32*i+:32];
      -3'sd1:  return other[32*i+:32] | x_i[32*i+:32] & low_bits;
      -3'sd2:  return x_i[32*i+:32] & ~low_bits;
      default: return '0;
    endcase
  endfunction

  always_comb begin
    result_o = '0;
    if (en_i) begin
      // An amount's sign is its bit 4 in a halfword, and its bit 5 in a word.
      automatic slice_t at_top = lane == Lane16 ? amounts_i << 11 : amounts_i << 26;
      case (op)
        ShiftPlain:     result_o = forward;
        ShiftEitherWay: result_o = pick_lanes(lane_signs(at_top, lane), other, forward);
        ShiftRotate:    result_o = forward | other;
        ShiftInto:      result_o = {shift_into(1), shift_into(0)};
        default:        result_o = narrow();
      endcase
    end
  end

  logic unused_controls;
  assign unused_controls = ^{controls_i, mode};

endmodule
