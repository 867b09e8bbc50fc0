// Divides significands or takes a square root, one bit a cycle. Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until the one cycle of `valid_o`, which comes
// precision_i + 3 cycles later whatever the operands are.
//
// Both are the same restoring recurrence. With `digit` the weight of the bit being tried,
//   division keeps  remainder = (a - result * b) / digit,  and tries to take away b;
//   the root keeps  remainder = (a - result^2) / digit,    and tries 2 * result + digit.
module assay_float_divide
  import assay_float_pkg::*;
#(
    parameter int unsigned Precision = 53
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                 valid_i,
    input logic                 root_i,
    input logic                 double_a_i,   // The root of 2 * a, for an odd exponent.
    input logic [          6:0] precision_i,  // At most Precision.
    input logic [Precision-1:0] a_i,          // Both are in [1, 2).
    input logic [Precision-1:0] b_i,

    output logic          valid_o,
    output float_digits_t result_o  // In (1/2, 2). The top bit has the weight 1.
);

  // A quotient may begin with a 0, and rounding needs one bit more.
  localparam int unsigned Digits = Precision + 2;

  typedef logic [Digits+1:0] remainder_t;  // Below 8.

  logic [6:0] step_q;
  logic [Digits-1:0] result_q, digit_q;
  remainder_t remainder_q;

  assign valid_o = valid_i && step_q == precision_i + 7'd3;

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      step_q <= valid_o ? '0 : step_q + 1'b1;
      if (step_q == '0) begin
        remainder_q <= root_i && double_a_i ? {1'b0, a_i, 3'b0} : {2'b0, a_i, 2'b0};
        result_q <= '0;
        digit_q <= {1'b1, (Digits - 1)'(0)};
      end else begin
        automatic remainder_t step = root_i ? {1'b0, result_q, 1'b0} | {2'b0, digit_q} :
            {2'b0, b_i, 2'b0};
        automatic logic [Digits+2:0] trial = {1'b0, remainder_q} - {1'b0, step};
        automatic logic fits = !trial[Digits+2];
        remainder_q <= (fits ? remainder_t'(trial) : remainder_q) << 1;
        if (fits) result_q <= result_q | digit_q;
        digit_q <= digit_q >> 1;
      end
    end
    if (!rst_ni) step_q <= '0;
  end

  always_comb begin
    result_o = '0;
    if (valid_o) begin
      result_o[FloatUnroundedWidth-1-:Digits] = result_q;
      result_o[0] = remainder_q != '0;
    end
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni && valid_i) begin
      assert (precision_i <= 7'(Precision))
      else $error("a quotient or root cannot have more than Precision bits");
    end
  end
`endif

endmodule
