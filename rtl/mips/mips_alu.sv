// Everything that passes through the partitioned adder, and the bitwise operations. Combinational.
module mips_alu
  import assay_lane_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
#(
    parameter bit Msa = 1'b0  // It brings AluScaled.
) (
    input logic       en_i,         // While low, the outputs are 0.
    input alu_op_e    op_i,
    input lane_e      lane_i,
    input logic       signed_i,
    input logic       subtract_i,
    input condition_t condition_i,
    input xword_t     a_i,
    input xword_t     b_i,
    input logic [1:0] scale_i,      // The shift of AluScaled, less one.
    input flags_t     carry_i,
    input logic [3:0] ccond_i,

    output lanes_t     lanes_o,
    output xword_t     sum_o,    // Ahead of the result multiplexer, for addresses.
    output logic [3:0] holds_o   // The condition, in one bit for each lane.
);

  // Lanes narrower than a doubleword count only in the low word, and so do the flags of all lanes.
  xword_t a, b;
  mask_t extension, negative, overflow;
  logic unused_upper_flags;

  assign unused_upper_flags = ^{negative >> 4, overflow >> 4};
  assign a = op_i inside {AluAbsolute, AluMoveIf} ? '0 :
             Msa && op_i == AluScaled ? a_i << 1 << scale_i : a_i;
  assign b = op_i == AluModulo ? Xlen'(b_i[7:0]) : b_i;

  assay_adder #(
      .Width(Xlen)
  ) u_adder (
      .en_i,
      .lane_i,
      .signed_i,
      .subtract_i,
      .a_i        (a),
      .b_i        (b),
      .carry_i    (mask_t'(carry_i)),
      .sum_o,
      .extension_o(extension),
      .negative_o (negative),
      .overflow_o (overflow)
  );

  function automatic xword_t choose(flags_t lanes, xword_t chosen, xword_t otherwise);
    xword_t mask = Xlen'(byte_mask(8'(lanes)));
    return chosen & mask | otherwise & ~mask;
  endfunction

  function automatic logic [3:0] test_condition();
    flags_t unequal = 4'(nonzero_lanes(64'(xword_t'(a ^ b)), lane_i));
    flags_t holds = {4{condition_i.less}} & negative[3:0] | {4{condition_i.equal}} & ~unequal |
        {4{condition_i.greater}} & unequal & ~negative[3:0];
    logic [3:0] by_lane;
    case (lane_i)
      Lane8:   by_lane = holds;
      Lane16:  by_lane = {2'b0, holds[2], holds[0]};
      default: by_lane = {3'b0, holds[0]};
    endcase
    return by_lane;
  endfunction

  // The exact sum without its lowest bit.
  function automatic xword_t halved();
    xword_t tops = Xlen'(lane_tops(lane_i));
    return sum_o >> 1 & ~tops | Xlen'(byte_mask(8'(extension))) & tops;
  endfunction

  function automatic flags_t picked();
    return lane_i == Lane8 ? ccond_i : {{2{ccond_i[1]}}, {2{ccond_i[0]}}};
  endfunction

  always_comb begin
    lanes_o = '0;
    holds_o = '0;
    if (en_i) begin
      if (condition_i != '0) holds_o = test_condition();
      lanes_o.overflow = flags_t'(overflow);
      lanes_o.negative = flags_t'(negative);
      lanes_o.round = {sum_o[24], sum_o[16], sum_o[8], sum_o[0]};
      case (op_i)
        AluCompare:  lanes_o.value = Xlen'(holds_o);
        AluMoveIf:   lanes_o.value = a_i;
        AluAnd:      lanes_o.value = a & b;
        AluOr:       lanes_o.value = a | b;
        AluXor:      lanes_o.value = a ^ b;
        AluNor:      lanes_o.value = ~(a | b);
        AluHalve:    lanes_o.value = halved();
        AluAbsolute: lanes_o.value = choose(negative[3:0], b, sum_o);  // The sum is 0 - b.
        AluModulo:   lanes_o.value = a == '0 ? Xlen'(b_i[23:8]) : sum_o;
        AluPick:     lanes_o.value = choose(picked(), a, b);
        default:     lanes_o.value = sum_o;
      endcase
    end
  end

endmodule
