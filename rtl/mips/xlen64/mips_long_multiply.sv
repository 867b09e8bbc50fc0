// Multiplies doublewords in four passes through the 32-bit array of mips_multiply.
//
//   step     0        1        2        3        4
//   array    lo x lo  hi x lo  lo x hi  hi x hi
//   sum               pass 0   pass 1   pass 2   pass 3
//
// Before passes 1 and 3 are added, the low word of the sum is final and moves out.
module mips_long_multiply (
    input logic clk_i,

    input logic valid_i,  // High for the five steps, and then low for at least a cycle.
    input logic signed_i,

    output logic        a_upper_o,  // Which word of each factor the array takes.
    output logic        b_upper_o,
    input  logic [63:0] partial_i,  // Its product in the step before.

    output logic         more_o,    // This step is not the last.
    output logic [127:0] product_o  // From the cycle after the last step.
);

  logic [2:0] step_q;
  logic signed [65:0] sum_q;
  logic [63:0] low_q;

  assign {b_upper_o, a_upper_o} = step_q[1:0];
  assign more_o = valid_i && step_q != 3'd4;
  assign product_o = {sum_q[63:0], low_q};

  always_ff @(posedge clk_i) begin
    step_q <= more_o ? step_q + 3'd1 : '0;
    if (valid_i) begin
      automatic logic negative = signed_i && step_q != 3'd1 && partial_i[63];
      automatic logic signed [65:0] carried = step_q[0] ? sum_q : sum_q >>> 32;
      sum_q <= step_q == '0 ? '0 : carried + {{2{negative}}, partial_i};
      if (!step_q[0]) low_q <= {sum_q[31:0], low_q[63:32]};
    end
  end

endmodule
