// A core, its memory and the bridge: all that a board needs beside its pins.
//
// The build defines the ASSAY_ macros from the core's file in cores/.
`define ASSAY_STRING(name) `"name`"

module assay_system
  import assay_pkg::*;
  import assay_link_pkg::*;
#(
    parameter int unsigned ClockHz = 12_000_000,
    parameter int unsigned Baud = 3_000_000,
    parameter int unsigned Pages = 64
) (
    input  logic  clk_i,
    input  logic  button_ni,
    input  logic  uart_rx_i,
    output logic  uart_tx_o,
    output leds_t leds_o
);

  localparam int unsigned AddrWidth = `ASSAY_ADDR_WIDTH;
  localparam int unsigned InsnWidth = `ASSAY_INSN_WIDTH;
  localparam int unsigned Lanes = `ASSAY_LANES;

  logic rst_n, core_rst_n;
  logic imem_valid, imem_ready, imem_rvalid, dmem_valid, dmem_ready, dmem_rvalid, dmem_write;
  logic [AddrWidth-1:0] imem_addr, dmem_addr, fault_addr;
  logic [3:0] dmem_mask;
  logic [31:0] dmem_wdata, memory_rdata;
  logic memory_valid, memory_tags, fault;

  logic retire_valid, retire_ready, retire_commit;
  logic [Lanes-1:0] retire_reg_valid;
  logic [Lanes-1:0][15:0] retire_reg_addr;
  logic [Lanes-1:0][31:0] retire_reg_data;
  logic [3:0] retire_mem_mask, retire_trap;
  logic [AddrWidth-1:0] retire_mem_addr, retire_pc, retire_next_pc;
  logic [31:0] retire_mem_data;
  logic [InsnWidth-1:0] retire_insn;

  logic debug_valid, debug_ready, halted;
  logic [2:0] bus_op;
  logic [15:0] bus_addr;
  logic [31:0] bus_wdata, debug_rdata;

  assay_reset u_reset (
      .clk_i,
      .button_ni,
      .rst_no(rst_n)
  );

  `ASSAY_CORE u_core (
      .clk_i,
      .rst_ni(core_rst_n),
      .imem_valid_o(imem_valid),
      .imem_ready_i(imem_ready),
      .imem_addr_o(imem_addr),
      .imem_rvalid_i(imem_rvalid),
      .imem_rdata_i(memory_rdata),
      .dmem_valid_o(dmem_valid),
      .dmem_ready_i(dmem_ready),
      .dmem_addr_o(dmem_addr),
      .dmem_write_o(dmem_write),
      .dmem_mask_o(dmem_mask),
      .dmem_wdata_o(dmem_wdata),
      .dmem_rvalid_i(dmem_rvalid),
      .dmem_rdata_i(memory_rdata),
      .retire_valid_o(retire_valid),
      .retire_ready_i(retire_ready),
      .retire_reg_valid_o(retire_reg_valid),
      .retire_reg_addr_o(retire_reg_addr),
      .retire_reg_data_o(retire_reg_data),
      .retire_mem_mask_o(retire_mem_mask),
      .retire_mem_addr_o(retire_mem_addr),
      .retire_mem_data_o(retire_mem_data),
      .retire_commit_o(retire_commit),
      .retire_pc_o(retire_pc),
      .retire_next_pc_o(retire_next_pc),
      .retire_insn_o(retire_insn),
      .retire_trap_o(retire_trap),
      .debug_valid_i(debug_valid),
      .debug_ready_o(debug_ready),
      .debug_op_i(bus_op),
      .debug_addr_i(bus_addr),
      .debug_wdata_i(bus_wdata),
      .debug_rdata_o(debug_rdata),
      .debug_halted_o(halted)
  );

  assay_paged_memory #(
      .AddrWidth(AddrWidth),
      .Pages(Pages)
  ) u_memory (
      .clk_i,
      .rst_ni(core_rst_n),
      .imem_valid_i(imem_valid),
      .imem_ready_o(imem_ready),
      .imem_addr_i(imem_addr),
      .imem_rvalid_o(imem_rvalid),
      .dmem_valid_i(dmem_valid),
      .dmem_ready_o(dmem_ready),
      .dmem_addr_i(dmem_addr),
      .dmem_write_i(dmem_write),
      .dmem_mask_i(dmem_mask),
      .dmem_wdata_i(dmem_wdata),
      .dmem_rvalid_o(dmem_rvalid),
      .host_valid_i(memory_valid),
      .host_tags_i(memory_tags),
      .host_write_i(bus_op == DebugWrite),
      .host_addr_i(bus_addr),
      .host_wdata_i(bus_wdata),
      .rdata_o(memory_rdata),
      .fault_o(fault),
      .fault_addr_o(fault_addr)
  );

  assay_bridge #(
      .ClockHz(ClockHz),
      .Baud(Baud),
      .Isa(128'(`ASSAY_STRING(`ASSAY_ISA))),
      .AddrWidth(AddrWidth),
      .InsnWidth(InsnWidth),
      .Lanes(Lanes),
      .Pages(Pages)
  ) u_bridge (
      .clk_i,
      .rst_ni(rst_n),
      .core_rst_no(core_rst_n),
      .uart_rx_i,
      .uart_tx_o,
      .open_o(leds_o.open),
      .damaged_o(leds_o.damaged),
      .bus_op_o(bus_op),
      .bus_addr_o(bus_addr),
      .bus_wdata_o(bus_wdata),
      .debug_valid_o(debug_valid),
      .debug_ready_i(debug_ready),
      .debug_rdata_i(debug_rdata),
      .halted_i(halted),
      .memory_valid_o(memory_valid),
      .memory_tags_o(memory_tags),
      .memory_rdata_i(memory_rdata),
      .fault_i(fault),
      .fault_addr_i(fault_addr),
      .retire_valid_i(retire_valid),
      .retire_ready_o(retire_ready),
      .retire_reg_valid_i(retire_reg_valid),
      .retire_reg_addr_i(retire_reg_addr),
      .retire_reg_data_i(retire_reg_data),
      .retire_mem_mask_i(retire_mem_mask),
      .retire_mem_addr_i(retire_mem_addr),
      .retire_mem_data_i(retire_mem_data),
      .retire_commit_i(retire_commit),
      .retire_pc_i(retire_pc),
      .retire_next_pc_i(retire_next_pc),
      .retire_insn_i(retire_insn),
      .retire_trap_i(retire_trap)
  );

  logic [$clog2(ClockHz)-1:0] heartbeat_q;

  always_ff @(posedge clk_i) heartbeat_q <= rst_n ? heartbeat_q + 1'b1 : '0;

  assign leds_o.heartbeat = heartbeat_q[$high(heartbeat_q)];
  assign leds_o.running   = !halted;

endmodule
