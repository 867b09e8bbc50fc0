// The first stage of one slice: its logic, ALU, shifter and counter. Combinational.
module hexagon_hvx_compute
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
(
    input logic      en_i,  // While low, the value is 0.
    input controls_t controls_i,
    input pair_t     scalar_i,
    input logic      half_i,
    input slice_t    first_i,
    input slice_t    second_i,
    input slice_t    a2_i,
    input slice_t    x_i,

    output slice_t value_o
);

  mode_t mode;
  lane_e lane;
  logic alu_en, shift_en, count_en;
  vector_alu_t alu_controls;
  slice_t bias, counted, from_alu, from_shift, from_count;

  assign mode = controls_i.mode;
  assign lane = controls_i.lane;

  function automatic slice_t bits_to_count();
    slice_t unlike_sign = first_i ^ byte_mask(lane_signs(first_i, lane));
    case (count_op_e'(controls_i.op))
      CountSigns:     return unlike_sign;
      CountNormalize: return double(unlike_sign, lane, '1);
      default:        return first_i;
    endcase
  endfunction

  always_comb begin
    {alu_en, shift_en, count_en} = '0;
    alu_controls = '0;
    bias = '0;
    counted = '0;
    if (en_i) begin
      alu_en = controls_i.unit == UnitAlu;
      shift_en = controls_i.unit == UnitShift;
      count_en = controls_i.unit == UnitCount;
      alu_controls = '{
          op: vector_alu_op_e'(controls_i.op[2:0]),
          subtract: mode.subtract,
          magnitudes: mode.magnitude,
          signed_operands: mode.is_signed,
          signed_subtrahend: 1'b0,
          signed_limits: mode.is_signed || mode.magnitude,
          round: mode.round,
          if_less: mode.less,
          if_equal: mode.equal,
          if_greater: !mode.less && !mode.equal
      };
      // Less 128, an unsigned byte is a signed one, and so are its limits.
      if (mode.biased) bias = lane_tops(Lane8);
      if (count_en) counted = bits_to_count();
    end
  end

  assay_vector_alu u_alu (
      .en_i      (alu_en),
      .lane_i    (controls_i.element),
      .controls_i(alu_controls),
      .a_i       (first_i ^ bias),
      .b_i       (second_i),
      .result_o  (from_alu)
  );

  hexagon_hvx_shift u_shift (
      .en_i     (shift_en),
      .controls_i,
      .half_i,
      .a_i      (first_i),
      .a2_i,
      .amounts_i(second_i),
      .x_i,
      .result_o (from_shift)
  );

  assay_vector_counter u_counter (
      .en_i           (count_en),
      .lane_i         (lane),
      .leading_zeros_i(controls_i.op != CountOnes),
      .data_i         (counted),
      .counts_o       (from_count)
  );

  function automatic slice_t look_up();
    logic [3:0][15:0] entries = scalar_i;
    logic [3:0][15:0] found;
    for (int i = 0; i < 4; i++) found[i] = entries[second_i[16*i+14+:2]];
    return found;
  endfunction

  function automatic slice_t logic_value();
    case (logic_op_e'(controls_i.op))
      LogicFirst:   return first_i;
      LogicSecond:  return second_i;
      LogicAnd:     return first_i & second_i;
      LogicOr:      return first_i | second_i;
      LogicXor:     return first_i ^ second_i;
      LogicNot:     return ~first_i;
      LogicLookup:  return look_up();
      LogicTap:     return widen_half(a2_i, lane, half_i, mode.is_signed);
      LogicPartial: return half_i ? a2_i : swap_halves(join_halves(x_i, a2_i, Lane32), Lane32);
      default:      return '0;
    endcase
  endfunction

  always_comb begin
    value_o = '0;
    if (en_i) begin
      value_o = (from_alu ^ bias) | from_shift | from_count;
      if (controls_i.unit == UnitLogic) value_o |= logic_value();
    end
  end

  logic unused_mode;
  assign unused_mode = ^mode;

endmodule
