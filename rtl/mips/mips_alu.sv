// Everything that passes through the partitioned adder, and the bitwise operations. Combinational.
module mips_alu
  import assay_lane_pkg::*;
  import mips_pkg::*;
(
    input logic       en_i,         // While low, the outputs are 0.
    input alu_op_e    op_i,
    input lane_e      lane_i,
    input logic       signed_i,
    input logic       subtract_i,
    input condition_t condition_i,
    input word_t      a_i,
    input word_t      b_i,
    input flags_t     carry_i,
    input logic [3:0] ccond_i,

    output lanes_t     lanes_o,
    output word_t      sum_o,    // Ahead of the result multiplexer, for addresses.
    output logic [3:0] holds_o   // The condition, in one bit for each lane.
);

  word_t a, b;
  flags_t extension, negative, overflow;

  assign a = op_i inside {AluAbsolute, AluMoveIf} ? '0 : a_i;
  assign b = op_i == AluModulo ? 32'(b_i[7:0]) : b_i;

  assay_adder #(
      .Width(32)
  ) u_adder (
      .en_i,
      .lane_i,
      .signed_i,
      .subtract_i,
      .a_i        (a),
      .b_i        (b),
      .carry_i,
      .sum_o,
      .extension_o(extension),
      .negative_o (negative),
      .overflow_o (overflow)
  );

  function automatic word_t choose(flags_t lanes, word_t chosen, word_t otherwise);
    word_t mask = 32'(byte_mask(8'(lanes)));
    return chosen & mask | otherwise & ~mask;
  endfunction

  function automatic logic [3:0] test_condition();
    flags_t unequal = 4'(nonzero_lanes({32'b0, a ^ b}, lane_i));
    flags_t holds = {4{condition_i.less}} & negative | {4{condition_i.equal}} & ~unequal |
        {4{condition_i.greater}} & unequal & ~negative;
    logic [3:0] by_lane;
    case (lane_i)
      Lane8:   by_lane = holds;
      Lane16:  by_lane = {2'b0, holds[2], holds[0]};
      default: by_lane = {3'b0, holds[0]};
    endcase
    return by_lane;
  endfunction

  // The exact sum without its lowest bit.
  function automatic word_t halved();
    word_t tops = 32'(lane_tops(lane_i));
    return sum_o >> 1 & ~tops | 32'(byte_mask(8'(extension))) & tops;
  endfunction

  function automatic flags_t picked();
    return lane_i == Lane8 ? ccond_i : {{2{ccond_i[1]}}, {2{ccond_i[0]}}};
  endfunction

  always_comb begin
    lanes_o = '0;
    holds_o = '0;
    if (en_i) begin
      if (condition_i != '0) holds_o = test_condition();
      lanes_o.overflow = overflow;
      lanes_o.negative = negative;
      lanes_o.round = {sum_o[24], sum_o[16], sum_o[8], sum_o[0]};
      case (op_i)
        AluSum:      lanes_o.value = sum_o;
        AluCompare:  lanes_o.value = 32'(holds_o);
        AluMoveIf:   lanes_o.value = a_i;
        AluAnd:      lanes_o.value = a & b;
        AluOr:       lanes_o.value = a | b;
        AluXor:      lanes_o.value = a ^ b;
        AluNor:      lanes_o.value = ~(a | b);
        AluHalve:    lanes_o.value = halved();
        AluAbsolute: lanes_o.value = choose(negative, b, sum_o);  // The sum is 0 - b.
        AluModulo:   lanes_o.value = a == '0 ? 32'(b_i[23:8]) : sum_o;
        default:     lanes_o.value = choose(picked(), a, b);
      endcase
    end
  end

endmodule
