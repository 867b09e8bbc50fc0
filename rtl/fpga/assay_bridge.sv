// The serial line on one side; the debug port, the retire port and the memory on the other.
module assay_bridge
  import assay_pkg::*;
  import assay_link_pkg::*;
#(
    parameter int unsigned ClockHz = 12_000_000,
    parameter int unsigned Baud = 3_000_000,
    parameter logic [127:0] Isa = "",
    parameter int unsigned AddrWidth = 32,
    parameter int unsigned InsnWidth = 32,
    parameter int unsigned Lanes = 1,
    parameter int unsigned Pages = 64
) (
    input  logic clk_i,
    input  logic rst_ni,
    output logic core_rst_no,

    input  logic uart_rx_i,
    output logic uart_tx_o,
    output logic open_o,
    output logic damaged_o,

    // The debug port and the memory share these.
    output logic [ 2:0] bus_op_o,
    output logic [15:0] bus_addr_o,
    output logic [31:0] bus_wdata_o,

    output logic        debug_valid_o,
    input  logic        debug_ready_i,
    input  logic [31:0] debug_rdata_i,
    input  logic        halted_i,

    output logic                 memory_valid_o,
    output logic                 memory_tags_o,
    input  logic [         31:0] memory_rdata_i,
    input  logic                 fault_i,
    input  logic [AddrWidth-1:0] fault_addr_i,

    input  logic                   retire_valid_i,
    output logic                   retire_ready_o,
    input  logic [Lanes-1:0]       retire_reg_valid_i,
    input  logic [Lanes-1:0][15:0] retire_reg_addr_i,
    input  logic [Lanes-1:0][31:0] retire_reg_data_i,
    input  logic [      3:0]       retire_mem_mask_i,
    input  logic [AddrWidth-1:0]   retire_mem_addr_i,
    input  logic [     31:0]       retire_mem_data_i,
    input  logic                   retire_commit_i,
    input  logic [AddrWidth-1:0]   retire_pc_i,
    input  logic [AddrWidth-1:0]   retire_next_pc_i,
    input  logic [InsnWidth-1:0]   retire_insn_i,
    input  logic [      3:0]       retire_trap_i
);

  // The link.

  logic rx_valid, tx_valid, tx_ready, replay, reply_write;
  logic [7:0] rx_data, tx_data, request_byte;
  sequence_t received, finished, replay_number;
  place_t request_place, reply_place;
  reply_byte_t reply_byte;

  assay_uart #(
      .ClockHz(ClockHz),
      .Baud(Baud)
  ) u_uart (
      .*,
      .rx_valid_o(rx_valid),
      .rx_data_o (rx_data),
      .tx_valid_i(tx_valid),
      .tx_ready_o(tx_ready),
      .tx_data_i (tx_data)
  );

  assay_frame_rx u_frame_rx (
      .*,
      .rx_valid_i(rx_valid),
      .rx_data_i(rx_data),
      .replay_o(replay),
      .replay_number_o(replay_number),
      .received_o(received),
      .request_place_i(request_place),
      .request_byte_o(request_byte)
  );

  assay_frame_tx u_frame_tx (
      .clk_i,
      .rst_ni(open_o),
      .reply_write_i(reply_write),
      .reply_place_i(reply_place),
      .reply_byte_i(reply_byte),
      .finished_i(finished),
      .replay_i(replay),
      .replay_number_i(replay_number),
      .tx_valid_o(tx_valid),
      .tx_ready_i(tx_ready),
      .tx_data_o(tx_data)
  );

  // Commands and records.

  logic bus_valid, bus_ready, record_beat, record_status, record_valid, record_done;
  logic [31:0] bus_rdata;
  logic [7:0] record_data;
  target_e target;

  assay_commands u_commands (
      .*,
      .rst_ni(open_o),
      .received_i(received),
      .request_place_o(request_place),
      .request_byte_i(request_byte),
      .reply_write_o(reply_write),
      .reply_place_o(reply_place),
      .reply_byte_o(reply_byte),
      .finished_o(finished),
      .bus_valid_o(bus_valid),
      .bus_ready_i(bus_ready),
      .bus_target_o(target),
      .bus_rdata_i(bus_rdata),
      .record_beat_o(record_beat),
      .record_status_o(record_status),
      .record_valid_i(record_valid),
      .record_data_i(record_data),
      .record_done_i(record_done)
  );

  assay_records #(
      .AddrWidth(AddrWidth),
      .InsnWidth(InsnWidth),
      .Lanes(Lanes)
  ) u_records (
      .*,
      .beat_i(record_beat),
      .status_i(record_status),
      .valid_o(record_valid),
      .data_o(record_data),
      .done_o(record_done)
  );

  // The targets. All but the core answer in their second cycle. A running core is sent nothing but
  // a halt, so the host may ask for registers before it knows that the core has stopped.

  logic [7:0][31:0] identity;
  logic second_cycle_q, untouched_q, resets;

  assign identity = {
    32'd0,
    32'(ClockHz),
    Isa,
    {8'(Lanes), 8'(InsnWidth / 8), 8'(AddrWidth / 8), 8'($clog2(Pages))},
    {8'(untouched_q), Version, "s", "a"}
  };

  assign debug_valid_o = bus_valid && target == TargetCore && (halted_i || bus_op_o == DebugHalt);
  assign memory_valid_o = bus_valid && target inside {TargetMemory, TargetTags};
  assign memory_tags_o = target == TargetTags;
  assign resets = bus_valid && target == TargetReset;
  assign bus_ready = debug_valid_o ? debug_ready_i : second_cycle_q;

  always_comb begin
    case (target)
      TargetCore: bus_rdata = debug_rdata_i;
      TargetIdentity: bus_rdata = identity[bus_addr_o[2:0]];
      default: bus_rdata = memory_rdata_i;
    endcase
  end

  always_ff @(posedge clk_i) begin
    second_cycle_q <= bus_valid && !bus_ready;
    core_rst_no <= rst_ni && !resets;
    // By this the host tells that the board was reset under it.
    untouched_q <= !rst_ni || (untouched_q && !resets);
  end

endmodule
