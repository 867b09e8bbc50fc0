// Turns the retire beat, or else the status, into records. It copies nothing: the core holds its
// beat while this passes over every byte that a record could have, one in each cycle.
module assay_records
  import assay_link_pkg::*;
#(
    parameter int unsigned AddrWidth = 32,
    parameter int unsigned InsnWidth = 32,
    parameter int unsigned Lanes = 1
) (
    input logic clk_i,

    input  logic       beat_i,    // This or the next holds until `done_o`.
    input  logic       status_i,
    output logic       valid_o,
    output logic [7:0] data_o,
    output logic       done_o,

    input logic [Lanes-1:0]       retire_reg_valid_i,
    input logic [Lanes-1:0][15:0] retire_reg_addr_i,
    input logic [Lanes-1:0][31:0] retire_reg_data_i,
    input logic [      3:0]       retire_mem_mask_i,
    input logic [AddrWidth-1:0]   retire_mem_addr_i,
    input logic [     31:0]       retire_mem_data_i,
    input logic                   retire_commit_i,
    input logic [AddrWidth-1:0]   retire_pc_i,
    input logic [AddrWidth-1:0]   retire_next_pc_i,
    input logic [InsnWidth-1:0]   retire_insn_i,
    input logic [      3:0]       retire_trap_i,

    input logic                 halted_i,
    input logic                 fault_i,
    input logic [AddrWidth-1:0] fault_addr_i
);

  if (AddrWidth % 8 != 0 || InsnWidth % 8 != 0) begin : gen_bad_width
    $error("addresses and instructions are whole bytes");
  end

  localparam int unsigned WriteBytes = 7;
  localparam int unsigned StoreBytes = 6 + AddrWidth / 8;
  localparam int unsigned CommitBytes = 2 + (2 * AddrWidth + InsnWidth) / 8;
  localparam int unsigned StatusBytes = 2 + AddrWidth / 8;
  localparam int unsigned Bytes = Lanes * WriteBytes + StoreBytes + CommitBytes + StatusBytes;

  logic [Lanes-1:0][8*WriteBytes-1:0] writes;
  logic [Lanes-1:0][WriteBytes-1:0] writes_present;
  logic [Bytes-1:0][7:0] bytes;
  logic [Bytes-1:0] present;
  logic [$clog2(Bytes)-1:0] index_q;

  for (genvar lane = 0; lane < Lanes; lane++) begin : gen_lane
    assign writes[lane] = {retire_reg_data_i[lane], retire_reg_addr_i[lane], RecordWrite};
    assign writes_present[lane] = {WriteBytes{beat_i && retire_reg_valid_i[lane]}};
  end

  // The fault flag goes before its address, which is steady from the time the flag is set.
  assign bytes = {
    {fault_addr_i, 8'({fault_i, halted_i}), RecordStatus},
    {retire_insn_i, retire_next_pc_i, retire_pc_i, 8'(retire_trap_i), RecordCommit},
    {retire_mem_data_i, retire_mem_addr_i, 8'(retire_mem_mask_i), RecordStore},
    writes
  };
  assign present = {
    {StatusBytes{status_i}},
    {CommitBytes{beat_i && retire_commit_i}},
    {StoreBytes{beat_i && retire_mem_mask_i != '0}},
    writes_present
  };

  assign valid_o = present[index_q];
  assign data_o = bytes[index_q];
  assign done_o = 32'(index_q) == Bytes - 1;

  always_ff @(posedge clk_i) index_q <= (beat_i || status_i) && !done_o ? index_q + 1'b1 : '0;

endmodule
