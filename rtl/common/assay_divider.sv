// A restoring divider that finds one quotient bit a cycle. Reset is synchronous.
//
// The operands hold from the rise of `valid_i` until the result is taken, which is possible
// Width + 1 cycles later. The quotient rounds toward zero, and the remainder has the sign of the
// dividend. The most negative number divided by -1 is itself. A division by zero takes the usual
// time, and leaves the dividend as the remainder.
module assay_divider #(
    parameter int unsigned Width = 32
) (
    input logic clk_i,
    input logic rst_ni,

    input logic             valid_i,
    input logic             signed_i,
    input logic [Width-1:0] dividend_i,
    input logic [Width-1:0] divisor_i,

    output logic             valid_o,
    input  logic             ready_i,
    output logic [Width-1:0] quotient_o,  // The results are 0 while `valid_o` is low.
    output logic [Width-1:0] remainder_o
);

  typedef logic [Width-1:0] word_t;
  typedef logic [$clog2(Width+2)-1:0] step_t;

  localparam step_t Done = step_t'(Width + 1);

  function automatic word_t negate_if(logic negate, word_t value);
    return (value ^ {Width{negate}}) + word_t'(negate);
  endfunction

  step_t step_q;
  word_t divisor_q, remainder_q;
  word_t quotient_q;  // Dividend bits leave at the top as quotient bits enter at the bottom.
  logic dividend_negative, divisor_negative;

  assign dividend_negative = signed_i && dividend_i[Width-1];
  assign divisor_negative = signed_i && divisor_i[Width-1];
  assign valid_o = step_q == Done;

  always_ff @(posedge clk_i) begin
    if (valid_i && !valid_o) begin
      step_q <= step_q + 1'b1;
      if (step_q == '0) begin
        divisor_q   <= negate_if(divisor_negative, divisor_i);
        quotient_q  <= negate_if(dividend_negative, dividend_i);
        remainder_q <= '0;
      end else begin
        // The remainder is below 2^(Width-1) until the last step, so doubling it loses nothing.
        automatic word_t shifted = {remainder_q[Width-2:0], quotient_q[Width-1]};
        automatic logic [Width:0] trial = {1'b0, shifted} - {1'b0, divisor_q};
        remainder_q <= trial[Width] ? shifted : trial[Width-1:0];
        quotient_q  <= {quotient_q[Width-2:0], !trial[Width]};
      end
    end
    if ((valid_o && ready_i) || !rst_ni) step_q <= '0;
  end

  always_comb begin
    quotient_o  = '0;
    remainder_o = '0;
    if (valid_o) begin
      quotient_o  = negate_if(dividend_negative != divisor_negative, quotient_q);
      remainder_o = negate_if(dividend_negative, remainder_q);
    end
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (step_q == '0 || valid_i)
      else $error("a division was withdrawn before its result was taken");
      assert (!valid_o || divisor_q == '0 || remainder_q < divisor_q)
      else $error("the remainder is not smaller than the divisor");
    end
  end
`endif

endmodule
