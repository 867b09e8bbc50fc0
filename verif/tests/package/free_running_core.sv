// gcn_core with its debug port hidden. After reset it starts by itself, at 0x4000.
module free_running_core
  import assay_pkg::*;
#(
    localparam int unsigned Lanes = 5
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        imem_valid_o,
    input  logic        imem_ready_i,
    output logic [39:0] imem_addr_o,
    input  logic        imem_rvalid_i,
    input  logic [31:0] imem_rdata_i,

    output logic        dmem_valid_o,
    input  logic        dmem_ready_i,
    output logic [39:0] dmem_addr_o,
    output logic        dmem_write_o,
    output logic [ 3:0] dmem_mask_o,
    output logic [31:0] dmem_wdata_o,
    input  logic        dmem_rvalid_i,
    input  logic [31:0] dmem_rdata_i,

    output logic                   retire_valid_o,
    input  logic                   retire_ready_i,
    output logic [Lanes-1:0]       retire_reg_valid_o,
    output logic [Lanes-1:0][15:0] retire_reg_addr_o,
    output logic [Lanes-1:0][31:0] retire_reg_data_o,
    output logic [      3:0]       retire_mem_mask_o,
    output logic [     39:0]       retire_mem_addr_o,
    output logic [     31:0]       retire_mem_data_o,
    output logic                   retire_commit_o,
    output logic [     39:0]       retire_pc_o,
    output logic [     39:0]       retire_next_pc_o,
    output logic [     63:0]       retire_insn_o,
    output logic [      3:0]       retire_trap_o
);

  typedef enum logic [1:0] {WriteLowPc, WriteHighPc, Resume, Running} stage_e;

  stage_e stage_q;
  logic   debug_ready;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) stage_q <= WriteLowPc;
    else if (stage_q != Running && debug_ready) stage_q <= stage_q.next();
  end

  gcn_core u_core (
      .*,
      .debug_valid_i (rst_ni && stage_q != Running),
      .debug_ready_o (debug_ready),
      .debug_op_i    (stage_q == Resume ? DebugResume : DebugWrite),
      .debug_addr_i  ({6'(stage_q == WriteHighPc), RegPc}),
      .debug_wdata_i (stage_q == WriteLowPc ? 32'h4000 : '0),
      .debug_rdata_o (),
      .debug_halted_o()
  );

endmodule
