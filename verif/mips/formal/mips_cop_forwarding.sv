// An instruction in execute holds the values that all earlier ones left in its W or COP2 sources,
// whether they wrote a single, a double, a pair with FR=0 or a vector. One word of one register,
// any one, stands for all. Its value is taken from the retire and debug ports.
module mips_cop_forwarding
  import assay_pkg::*;
  import mips_pkg::*;
  import mips_cop_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic      [4:0] lanes_valid_o,
    input reg_addr_t [4:0] lanes_addr_o,
    input word_t     [4:0] lanes_data_o,
    input logic            retire_i,

    input logic      host_valid_i,
    input logic      host_write_i,
    input reg_addr_t host_addr_i,
    input word_t     host_wdata_i,

    input word_t          d_insn_i,
    input sources_t       sources,
    input logic           issue_i,
    input logic           x_valid_i,
    input cop_controls_t  x_controls_q,
    input vector_t        s,
    input vector_t        t,
    input vector_t        third,
    input logic           fr,
    input cop_writeback_t w_o
);

  // These power up with any values, and keep them.
  logic is_cop2_q;
  index_t index_q;
  logic [1:0] any_word_q;

  logic [1:0] word;
  reg_addr_t watched;
  word_t value_q, retiring, stored;
  logic known_q, in_writeback;
  sources_t x_sources_q;
  index_t x_t_q;

  function automatic reg_addr_t address(logic is_cop2, index_t index, logic [1:0] which);
    return '{word: 6'(which), number: (is_cop2 ? RegCop2R0 : RegW0) | 10'(index)};
  endfunction

  assign word = {any_word_q[1] && !is_cop2_q, any_word_q[0]};
  assign watched = address(is_cop2_q, index_q, word);

  always_comb begin
    {in_writeback, retiring} = '0;
    for (int i = 0; i < 4; i++) begin
      if (lanes_valid_o[i] && lanes_addr_o[i] == watched)
        {in_writeback, retiring} = {1'b1, lanes_data_o[i]};
    end

    if (is_cop2_q) stored = mips_coprocessors.u_file.cop2_q[index_q][word[0]];
    else if (word[1]) stored = mips_coprocessors.u_file.upper_q[index_q][word];
    else if (word[0]) stored = mips_coprocessors.u_file.word1_q[index_q];
    else if (index_q[0]) stored = mips_coprocessors.u_file.odd_q[index_q[4:1]];
    else stored = mips_coprocessors.u_file.even_q[index_q[4:1]];
  end

  always_ff @(posedge clk_i) begin
    {is_cop2_q, index_q, any_word_q} <= {is_cop2_q, index_q, any_word_q};
    if (issue_i) {x_sources_q, x_t_q} <= {sources, d_insn_i[20:16]};
    if (in_writeback && retire_i) {known_q, value_q} <= {1'b1, retiring};
    if (host_valid_i && host_write_i && host_addr_i == watched)
      {known_q, value_q} <= {1'b1, host_wdata_i};
    if (!rst_ni) known_q <= 1'b0;
  end

  // With FR=0, the high half of a double is the low word of the odd register.
  function automatic logic is_right(logic is_cop2, index_t source, vector_t operand);
    logic right = 1'b1;
    for (int i = 0; i < 4; i++) begin
      logic in_pair = i == 1 && !fr && !is_cop2;
      if (address(is_cop2, source | 5'(in_pair), in_pair ? 2'd0 : 2'(i)) == watched) begin
        right &= in_writeback ? !w_o.busy && operand[i] == retiring :
            !known_q || operand[i] == value_q;
      end
    end
    return right;
  endfunction

  always_comb begin
    if (known_q && (!in_writeback || w_o.busy)) assert (stored == value_q);
    if (x_valid_i && !mips_core.debug_halted_o) begin
      if (x_sources_q.reads_s) assert (is_right(x_controls_q.is_cop2, x_sources_q.s, s));
      if (x_sources_q.reads_t) assert (is_right(1'b0, x_t_q, t));
      if (x_sources_q.reads_third) assert (is_right(1'b0, x_sources_q.third, third));
      cover (in_writeback && !fr && x_sources_q.reads_s && index_q == x_sources_q.s + 5'd1);
    end
  end

endmodule

bind mips_coprocessors mips_cop_forwarding u_forwarding (.*);
