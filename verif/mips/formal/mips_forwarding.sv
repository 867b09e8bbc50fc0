// An instruction in execute holds the values that all earlier ones left in its source registers,
// whatever the instructions, wait states and halts. One register, any one, stands for all. Its
// value is taken from the retire and debug ports.
module mips_forwarding
  import assay_pkg::*;
  import mips_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic             retire_valid_o,
    input logic             retire_ready_i,
    input logic [3:0]       retire_reg_valid_o,
    input logic [3:0][15:0] retire_reg_addr_o,
    input logic [3:0][31:0] retire_reg_data_o,

    input logic        debug_valid_i,
    input logic        debug_ready_o,
    input logic [ 2:0] debug_op_i,
    input logic [15:0] debug_addr_i,
    input logic [31:0] debug_wdata_i,
    input logic        debug_halted_o,

    input logic  x_valid_q,
    input word_t x_insn_q,
    input word_t x_rs_q,
    input word_t x_rt_q,
    input logic  w_valid_q,
    input logic  w_loads_q
);

  gpr_t  watched_q;  // It powers up with any value, and keeps it.
  word_t value_q;
  logic known_q, in_writeback;

  assign in_writeback = w_valid_q && retire_reg_valid_o[0] &&
      retire_reg_addr_o[0] == 16'(watched_q);

  always_ff @(posedge clk_i) begin
    watched_q <= watched_q;
    if (in_writeback && retire_valid_o && retire_ready_i)
      {known_q, value_q} <= {1'b1, retire_reg_data_o[0]};
    if (debug_valid_i && debug_ready_o && debug_op_i == DebugWrite &&
        debug_addr_i == 16'(watched_q))
      {known_q, value_q} <= {1'b1, debug_wdata_i};
    if (!rst_ni) known_q <= 1'b0;
  end

  function automatic logic is_right(gpr_t source, word_t operand);
    if (source == '0) return operand == '0;
    if (source != watched_q) return 1'b1;
    if (in_writeback) return operand == retire_reg_data_o[0] && (retire_valid_o || !w_loads_q);
    return !known_q || operand == value_q;
  endfunction

  always_comb begin
    if (known_q) assert (mips_core.u_gprs.gprs_q[watched_q] == value_q);
    if (x_valid_q && !debug_halted_o) begin
      assert (is_right(x_insn_q[25:21], x_rs_q));
      assert (is_right(x_insn_q[20:16], x_rt_q));
      cover (in_writeback && x_insn_q[25:21] == watched_q);
    end
  end

endmodule

bind mips_core mips_forwarding u_forwarding (.*);
