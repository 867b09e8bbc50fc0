// hexagon_core with vectors of 64 bytes, which it works on 64 bits at a time.
module hexagon_hvx64_core #(
    localparam int unsigned Lanes = hexagon_core_pkg::ScalarLanes + hexagon_pkg::HvxLanes
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        imem_valid_o,
    input  logic        imem_ready_i,
    output logic [31:0] imem_addr_o,
    input  logic        imem_rvalid_i,
    input  logic [31:0] imem_rdata_i,

    output logic        dmem_valid_o,
    input  logic        dmem_ready_i,
    output logic [31:0] dmem_addr_o,
    output logic        dmem_write_o,
    output logic [ 7:0] dmem_mask_o,
    output logic [63:0] dmem_wdata_o,
    input  logic        dmem_rvalid_i,
    input  logic [63:0] dmem_rdata_i,

    output logic                   retire_valid_o,
    input  logic                   retire_ready_i,
    output logic [Lanes-1:0]       retire_reg_valid_o,
    output logic [Lanes-1:0][15:0] retire_reg_addr_o,
    output logic [Lanes-1:0][31:0] retire_reg_data_o,
    output logic [      7:0]       retire_mem_mask_o,
    output logic [     31:0]       retire_mem_addr_o,
    output logic [     63:0]       retire_mem_data_o,
    output logic                   retire_commit_o,
    output logic [     31:0]       retire_pc_o,
    output logic [     31:0]       retire_next_pc_o,
    output logic [    127:0]       retire_insn_o,
    output logic [      3:0]       retire_trap_o,

    input  logic        debug_valid_i,
    output logic        debug_ready_o,
    input  logic [ 2:0] debug_op_i,
    input  logic [15:0] debug_addr_i,
    input  logic [31:0] debug_wdata_i,
    output logic [31:0] debug_rdata_o,
    output logic        debug_halted_o
);

  hexagon_core #(
      .HvxBytes       (64),
      .HvxDatapathBits(64)
  ) u_core (
      .*
  );

endmodule
