// An instruction in execute sees the registers, VCCZ and EXECZ as all earlier ones left them,
// whatever the instructions, wait states and halts, and even after its own first write. One pair,
// any one, stands for all. Its value is taken from the retire and debug ports.
module gcn_forwarding
  import assay_pkg::*;
  import gcn_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic             retire_valid_o,
    input logic             retire_ready_i,
    input logic [4:0]       retire_reg_valid_o,
    input logic [4:0][15:0] retire_reg_addr_o,
    input logic [4:0][31:0] retire_reg_data_o,

    input logic        debug_valid_i,
    input logic        debug_ready_o,
    input logic [ 2:0] debug_op_i,
    input logic [15:0] debug_addr_i,
    input logic [31:0] debug_wdata_i,
    input logic        debug_halted_o,

    input logic beat,
    input logic commit
);

  localparam logic [5:0] VccPair = 6'd53, ExecPair = ExecLo[6:1];

  typedef struct packed {
    logic        known;
    logic [31:0] value;
  } word_t;

  logic [5:0] watched_q;  // It powers up with any value, and keeps it.
  logic midway_q;  // The instruction in execute has sent a beat.
  logic is_vcc, is_exec, holds_operands;
  logic [1:0] forwards;
  word_t [1:0] newest, seen;  // With every beat so far, and without those of that instruction.

  assign is_vcc = watched_q == VccPair;
  assign is_exec = watched_q == ExecPair;
  assign holds_operands = 2'(gcn_core.stage_q) != '0 && !debug_halted_o;

  always_ff @(posedge clk_i) begin
    watched_q <= watched_q;
    midway_q  <= rst_ni && (midway_q || beat) && !commit;
  end

  for (genvar i = 0; i < 2; i++) begin : gen_word
    word_t retired_q, seen_q;
    logic [15:0] address;
    logic on_offer, flag;

    assign address = 16'({watched_q, 1'(i)});
    assign on_offer = retire_valid_o && retire_reg_valid_o[i] && retire_reg_addr_o[i] == address;
    assign newest[i] = on_offer ? '{1'b1, retire_reg_data_o[i]} : retired_q;
    assign seen[i] = midway_q ? seen_q : newest[i];
    assign forwards[i] = gcn_core.u_state.u_regfile.gen_bank[i].gen_port[0].forward_q ||
        gcn_core.u_state.u_regfile.gen_bank[i].gen_port[1].forward_q;
    assign flag = is_vcc ? gcn_core.u_state.u_regfile.vcc_zero_q[i] :
                           gcn_core.u_state.u_regfile.exec_zero_q[i];

    always_ff @(posedge clk_i) begin
      seen_q <= seen[i];
      if (retire_ready_i) retired_q <= newest[i];
      if (debug_valid_i && debug_ready_o && debug_op_i == DebugWrite && debug_addr_i == address &&
          address != 16'(NoSgpr))
        retired_q <= '{1'b1, debug_wdata_i};
      if (!rst_ni) retired_q.known <= 1'b0;
    end

    always_comb begin
      if (newest[i].known) begin
        assert (gcn_core.u_state.u_regfile.gen_bank[i].words_q[watched_q] == newest[i].value);
        if (is_vcc || is_exec) assert (flag == (newest[i].value == '0));
      end
      if (holds_operands && seen[i].known) begin
        if (gcn_core.u_state.a_q.number[6:1] == watched_q)
          assert (gcn_core.u_state.a_pair[32*i+:32] == seen[i].value);
        if (gcn_core.u_state.b_q.number[6:1] == watched_q)
          assert (gcn_core.u_state.b_pair[32*i+:32] == seen[i].value);
      end
    end
  end

  always_comb begin
    // A forwarded word holds only until the next write.
    if (midway_q || (beat && !commit)) assert (forwards == '0);
    if (midway_q) assert (gcn_core.begun_q);
    if (holds_operands && seen[0].known && seen[1].known) begin
      if (is_vcc) assert (gcn_core.u_state.zero.vcc == ({seen[1].value, seen[0].value} == '0));
      if (is_exec) assert (gcn_core.u_state.zero.exec == ({seen[1].value, seen[0].value} == '0));
    end
    if (holds_operands && seen[0].known)
      cover (gcn_core.u_state.a_q.number[6:1] == watched_q && retire_valid_o);
  end

endmodule

bind gcn_core gcn_forwarding u_forwarding (.*);
