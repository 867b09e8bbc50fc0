// An instruction in execute holds the values that all earlier ones left in its source registers,
// whatever the instructions, wait states and halts. One word of one register, any one, stands for
// all. Its value is taken from the retire and debug ports.
module mips_forwarding
  import assay_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic retire_valid_o,
    input logic retire_ready_i,
    input logic retire_commit_o,

    input logic        debug_valid_i,
    input logic        debug_ready_o,
    input logic [ 2:0] debug_op_i,
    input logic [15:0] debug_addr_i,
    input logic [31:0] debug_wdata_i,
    input logic        debug_halted_o,

    input logic   issue,
    input gpr_t   rs_addr,
    input gpr_t   rt_addr,
    input logic   x_valid_q,
    input xword_t x_rs_q,
    input xword_t x_rt_q,
    input logic   w_valid_q,
    input logic   w_loads_q
);

  // These power up with any values, and keep them.
  gpr_t watched_q;
  logic any_word_q;

  logic upper, known_q, in_writeback;
  reg_addr_t address;
  word_t value_q, retiring;
  gpr_t x_rs_addr_q, x_rt_addr_q;

  assign upper = Xlen == 64 && any_word_q;
  assign address = '{word: 6'(upper), number: 10'(watched_q)};
  assign in_writeback = w_valid_q && mips_core.retire_reg_valid_o[upper] &&
      mips_core.retire_reg_addr_o[upper] == address;
  assign retiring = mips_core.retire_reg_data_o[upper];

  always_ff @(posedge clk_i) begin
    {watched_q, any_word_q} <= {watched_q, any_word_q};
    if (issue) {x_rs_addr_q, x_rt_addr_q} <= {rs_addr, rt_addr};
    if (in_writeback && retire_valid_o && retire_ready_i && retire_commit_o)
      {known_q, value_q} <= {1'b1, retiring};
    if (debug_valid_i && debug_ready_o && debug_op_i == DebugWrite && debug_addr_i == address)
      {known_q, value_q} <= {1'b1, debug_wdata_i};
    if (!rst_ni) known_q <= 1'b0;
  end

  function automatic logic is_right(gpr_t source, xword_t operand);
    word_t word = word_of(operand, upper);
    if (source == '0) return word == '0;
    if (source != watched_q) return 1'b1;
    if (in_writeback) return word == retiring && (retire_valid_o || !w_loads_q);
    return !known_q || word == value_q;
  endfunction

  always_comb begin
    if (known_q && watched_q != '0)
      assert (word_of(mips_core.u_gprs.gprs_q[watched_q], upper) == value_q);
    if (x_valid_q && !debug_halted_o) begin
      assert (is_right(x_rs_addr_q, x_rs_q));
      assert (is_right(x_rt_addr_q, x_rt_q));
      cover (in_writeback && x_rs_addr_q == watched_q);
    end
  end

endmodule

bind mips_core mips_forwarding u_forwarding (.*);
