// The rest of a complex Q15 product, beside the core's multiplier array and in step with it.
//
// In the first cycle the array multiplies like halves, and this unit unlike ones. In the second,
// it adds and rounds, and flags a part that overflows for the core's own saturation.
module complex_multiply
  import mips_pkg::*;
(
    input logic clk_i,

    input logic  start_i,
    input word_t a_i,
    input word_t b_i,

    input  logic [1:0][31:0] like_i,  // From the array, in the second cycle.
    output lanes_t           lanes_o
);

  localparam logic [32:0] Half = 33'h4000;

  logic [1:0][31:0] unlike_q;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      unlike_q[1] <= 32'(signed'(a_i[31:16])) * 32'(signed'(b_i[15:0]));
      unlike_q[0] <= 32'(signed'(a_i[15:0])) * 32'(signed'(b_i[31:16]));
    end
  end

  // Q30. Only (-1 - i) squared needs the 33rd bit.
  logic [1:0][32:0] sum;

  assign sum[1] = 33'(signed'(like_i[1])) - 33'(signed'(like_i[0])) + Half;
  assign sum[0] = 33'(signed'(unlike_q[1])) + 33'(signed'(unlike_q[0])) + Half;

  always_comb begin
    lanes_o = '0;
    for (int i = 0; i < 2; i++) begin
      lanes_o.value[16*i+:16] = sum[i][30:15];
      lanes_o.overflow[2*i+:2] = {2{!(sum[i][32:30] inside {'0, '1})}};
      lanes_o.negative[2*i+:2] = {2{sum[i][32]}};
    end
  end

endmodule
