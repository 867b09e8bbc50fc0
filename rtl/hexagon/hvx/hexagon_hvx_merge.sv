// The second stage of one slice: adds or ORs its value into x, and applies the mask. It also makes
// the slice's eight bits of a predicate result. Combinational.
module hexagon_hvx_merge
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_hvx_pkg::*;
(
    input logic        en_i,  // While low, the outputs are 0.
    input controls_t   controls_i,
    input slice_t      value_i,
    input slice_t      x_i,
    input byte_flags_t mask_i,
    input byte_flags_t other_flags_i,  // The second predicate.
    input logic [7:0]  earlier_i,  // The mask's set bits below this slice.

    output slice_t      result_o,
    output byte_flags_t flags_o
);

  mode_t mode;
  logic adds;
  slice_t addend, sum;
  byte_flags_t carry_in, carry_out, negative, overflow;

  assign mode = controls_i.mode;
  assign adds = en_i && mode.accumulate;

  always_comb begin
    addend   = '0;
    carry_in = '0;
    if (adds) begin
      addend = mode.carry && mode.subtract ? ~x_i : x_i;
      if (mode.carry) carry_in = mask_i;
    end
  end

  assay_adder #(
      .Width(64)
  ) u_adder (
      .en_i       (adds),
      .lane_i     (controls_i.lane),
      .signed_i   (mode.saturate),
      .subtract_i (1'b0),
      .a_i        (value_i),
      .b_i        (addend),
      .carry_i    (carry_in),
      .sum_o      (sum),
      .extension_o(carry_out),
      .negative_o (negative),
      .overflow_o (overflow)
  );

  function automatic slice_t prefix_sums();
    logic [7:0][7:0] sums;
    logic [3:0] so_far = '0;
    for (int i = 0; i < 8; i++) begin
      so_far += 4'(mask_i[i]);
      sums[i] = earlier_i + 8'(so_far);
    end
    case (controls_i.lane)
      Lane8:   return sums;
      Lane16:  return sums >> 8 & {4{16'hff}};
      default: return sums >> 24 & {2{32'hff}};
    endcase
  endfunction

  function automatic slice_t merge();
    if (controls_i.unit == UnitLogic && controls_i.op == LogicPrefix) return prefix_sums();
    if (mode.carry) return saturate(sum, Lane32, 1'b1, mode.saturate ? overflow : '0, negative);
    if (mode.accumulate) return sum;
    return pick_lanes(mask_i, mode.or_into ? value_i | x_i : value_i, mode.keep ? x_i : '0);
  endfunction

  function automatic byte_flags_t flags();
    byte_flags_t own;
    case (controls_i.flags)
      FlagsNonzero: own = nonzero_lanes(value_i, Lane8);
      FlagsCarry:   own = carry_out;
      default:      own = mask_i;
    endcase
    case (controls_i.combine)
      CombineAnd:       return own & other_flags_i;
      CombineOr:        return own | other_flags_i;
      CombineXor:       return own ^ other_flags_i;
      CombineAndNot:    return own & ~other_flags_i;
      CombineOrNot:     return own | ~other_flags_i;
      CombineZipBytes:  return (own & 8'h55) << 1 | other_flags_i & 8'h55;
      CombineZipHalves: return (own & 8'h33) << 2 | other_flags_i & 8'h33;
      default:          return own;
    endcase
  endfunction

  always_comb begin
    result_o = '0;
    flags_o  = '0;
    if (en_i) begin
      result_o = merge();
      flags_o  = flags();
    end
  end

  logic unused_controls;
  assign unused_controls = ^{controls_i, mode};

endmodule
