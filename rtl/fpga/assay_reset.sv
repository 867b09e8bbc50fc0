// A synchronous reset, held for 128 cycles after configuration and after the button is let go.
module assay_reset (
    input  logic clk_i,
    input  logic button_ni,  // Asynchronous, and it may bounce.
    output logic rst_no
);

  // Configuration gives these their first values.
  /* verilator lint_off PROCASSINIT */
  logic [1:0] released_q = '0;
  logic [7:0] count_q = '0;
  /* verilator lint_on PROCASSINIT */

  assign rst_no = count_q[7];

  always_ff @(posedge clk_i) begin
    released_q <= {released_q[0], button_ni};
    if (!released_q[1]) count_q <= '0;
    else if (!rst_no) count_q <= count_q + 1'b1;
  end

endmodule
