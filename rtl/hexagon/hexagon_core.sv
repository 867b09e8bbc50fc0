// A pipelined Hexagon core. docs/ports.md describes its ports, and docs/hexagon-core.md its
// pipeline. Reset is synchronous.
//
//   fetch -> frame -> sequence -> decode (d) -> execute (x) -> writeback (w) -> retire
//
// A packet passes through as a series of steps, one a cycle. Their writes are set aside, and take
// effect together when the last step leaves writeback: that is the commit.
module hexagon_core
  import assay_pkg::*;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
#(
    parameter int unsigned HvxBytes = 0,  // 64 or 128. With 0, vector words are illegal.
    parameter int unsigned HvxDatapathBits = 128,
    localparam bit Hvx = HvxBytes != 0,
    localparam int unsigned Lanes = ScalarLanes + (Hvx ? HvxLanes : 0)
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

  // The pipeline registers.

  logic d_valid, d_last;
  step_t d_step;
  packet_t d_packet;

  logic x_valid_q, x_last_q;
  packet_t x_packet_q;
  decoded_t x_decoded_q;
  hexagon_xtype_pkg::controls_t x_xtype_q;
  operands_t x_operands;

  logic w_valid_q, w_last_q;
  packet_t  w_packet_q;
  outcome_t w_outcome_q;

  // How steps move: out of decode, execute and writeback. The last of a packet commits it.
  logic issue, x_leaves, w_done, commit;
  in_flight_t x_flight, w_flight;
  pair_write_t gpr_write;

  // Run control. `pc` is the address of the packet that is in writeback, or next to enter it.

  logic halted, start, run, flush, faults, jumps, fetch_idle, w_begun, retiring;
  logic host_valid, host_ready, host_write, unused_pc_written;
  word_t pc, successor, next_pc, host_wdata, gpr_rdata, control_rdata, vector_rdata;
  reg_addr_t host_addr;
  trap_e trap;

  assay_run_control u_run_control (
      .clk_i,
      .rst_ni,
      .debug_valid_i,
      .debug_ready_o,
      .debug_op_i,
      .debug_addr_i,
      .debug_wdata_i,
      .debug_rdata_o,
      .debug_halted_o  (halted),
      .start_o         (start),
      .run_o           (run),
      .pc_o            (pc),
      .pc_written_o    (unused_pc_written),
      .commit_i        (commit),
      .commit_next_pc_i(next_pc),
      .commit_trap_i   (trap),
      .idle_i          (fetch_idle && !w_begun && !retiring),
      .reg_valid_o     (host_valid),
      .reg_ready_i     (host_ready),
      .reg_write_o     (host_write),
      .reg_addr_o      (host_addr),
      .reg_wdata_o     (host_wdata),
      .reg_rdata_i     (gpr_rdata | control_rdata | vector_rdata)
  );

  // A packet that has not committed when the core stops is dropped, and runs again on a resume.
  logic stopped;

  assign debug_halted_o = halted;
  assign stopped = halted || (!run && !w_begun && !retiring);
  assign flush = stopped || (commit && jumps) || !rst_ni;
  assign successor = pc + 32'({w_packet_q.length, 2'b00});

  hexagon_front_end #(
      .Hvx(Hvx)
  ) u_front_end (
      .clk_i,
      .rst_ni,
      .imem_valid_o,
      .imem_ready_i,
      .imem_addr_o,
      .imem_rvalid_i,
      .imem_rdata_i,
      .enable_i(run || start),
      .flush_i (flush),
      .pc_i    (pc),
      .idle_o  (fetch_idle),
      .valid_o (d_valid),
      .ready_i (issue),
      .step_o  (d_step),
      .last_o  (d_last),
      .packet_o(d_packet)
  );

  // Decode.

  decoded_t decoded;
  hexagon_xtype_pkg::controls_t xtype;
  logic interlock, vector_in_flight;

  hexagon_decode #(
      .Hvx(Hvx)
  ) u_decode (
      .valid_i      (d_valid),
      .word_i       (d_step.word),
      .extender_i   (d_step.extender),
      .runs_vector_i(d_step.runs_vector),
      .decoded_o    (decoded),
      .xtype_o      (xtype)
  );

  hexagon_operands u_operands (
      .clk_i,
      .rst_ni,
      .registers_i (decoded.registers),
      .x_is_new_i  (decoded.x_is_new),
      .ordinal_i   (d_step.ordinal),
      .interlock_o (interlock),
      .issue_i     (issue),
      .operands_o  (x_operands),
      .execute_i   (x_flight),
      .writeback_i (w_flight),
      .write_i     (gpr_write),
      .commit_i    (commit && !faults),
      .discard_i   (stopped),
      .halted_i    (halted),
      .host_write_i(host_valid && host_write),
      .host_addr_i (host_addr),
      .host_wdata_i(host_wdata),
      .host_rdata_o(gpr_rdata)
  );

  // The scalar writes of the coprocessor are not forwarded.
  assign vector_in_flight = (x_valid_q && x_decoded_q.unit == UnitVectorRun) ||
      (w_valid_q && w_outcome_q.runs_vector);
  assign issue = d_valid && !interlock && !vector_in_flight && (!x_valid_q || x_leaves);

  always_ff @(posedge clk_i) begin
    if (x_leaves) x_valid_q <= 1'b0;
    if (issue) begin
      x_valid_q <= 1'b1;
      x_last_q <= d_last;
      x_packet_q <= d_packet;
      x_decoded_q <= decoded;
      if (decoded.unit == UnitXtype) x_xtype_q <= xtype;
    end
    if (flush) x_valid_q <= 1'b0;
  end

  // Execute. Predicates are forwarded from the packet before. For other control registers, which
  // seldom change, a step waits until that packet has committed.

  control_state_t state;
  predicates_t predicates, new_predicates;
  effects_t total;
  outcome_t outcome;
  logic w_ends_packet, x_waits, x_done, w_free;

  assign w_ends_packet = w_valid_q && w_last_q;
  assign x_waits = w_ends_packet &&
      (total.control.valid != '0 || x_decoded_q.unit == UnitFromControl);
  assign w_free = !w_valid_q || w_done;
  assign x_leaves = x_done && w_free;

  hexagon_execute u_execute (
      .clk_i,
      .rst_ni,
      .valid_i         (x_valid_q && !x_waits),
      .decoded_i       (x_decoded_q),
      .xtype_i         (x_xtype_q),
      .operands_i      (x_operands),
      .pc_i            (w_ends_packet ? successor : pc),
      .length_i        (x_packet_q.length),
      .state_i         (state),
      .predicates_i    (w_ends_packet ? new_predicates : predicates),
      .new_predicates_i(new_predicates),
      .valid_o         (x_done),
      .ready_i         (w_free),
      .outcome_o       (outcome)
  );

  always_comb begin
    x_flight = '0;
    if (x_valid_q) begin
      x_flight.ends_packet = x_last_q;
      x_flight.result_is_late = outcome.access.loads;
      x_flight.result = write_of(outcome.dest, outcome.value);
      x_flight.update = write_of(outcome.update, 64'(outcome.updated));
    end
  end

  always_ff @(posedge clk_i) begin
    if (w_done) w_valid_q <= 1'b0;
    if (x_leaves) begin
      w_valid_q <= 1'b1;
      w_last_q <= x_last_q;
      w_packet_q <= x_packet_q;
      w_outcome_q <= outcome;
    end
    if (flush) w_valid_q <= 1'b0;
  end

  // Writeback.

  logic retire_free, write_is_update, memory_valid, memory_done, vector_execute, vector_executed;
  logic [1:0] repeats;
  word_t loop_start;
  pair_t loaded;
  gpr_write_t vector_write;

  hexagon_writeback u_writeback (
      .clk_i,
      .rst_ni,
      .discard_i        (stopped),
      .valid_i          (w_valid_q),
      .outcome_i        (w_outcome_q),
      .last_i           (w_last_q),
      .endless_i        (w_packet_q.endless),
      .may_begin_i      (run && retire_free),
      .begun_o          (w_begun),
      .done_o           (w_done),
      .in_flight_o      (w_flight),
      .write_o          (gpr_write),
      .write_is_update_o(write_is_update),
      .memory_valid_o   (memory_valid),
      .memory_done_i    (memory_done),
      .loaded_i         (loaded),
      .vector_execute_o (vector_execute),
      .vector_executed_i(vector_executed),
      .vector_write_i   (vector_write),
      .pc_i             (pc),
      .successor_i      (successor),
      .causes_i         (total.causes),
      .loops_i          (repeats != '0),
      .loop_start_i     (loop_start),
      .commit_o         (commit),
      .faults_o         (faults),
      .trap_o           (trap),
      .jumps_o          (jumps),
      .next_pc_o        (next_pc)
  );

  hexagon_control_file u_control (
      .clk_i,
      .state_o         (state),
      .predicates_o    (predicates),
      .valid_i         (w_valid_q),
      .effects_i       (w_outcome_q.effects),
      .ends_loop_i     (w_last_q ? w_packet_q.ends_loop : '0),
      .total_o         (total),
      .new_predicates_o(new_predicates),
      .repeats_o       (repeats),
      .loop_start_o    (loop_start),
      .done_i          (w_done),
      .commit_i        (commit && !faults),
      .halted_i        (halted),
      .host_valid_i    (host_valid),
      .host_write_i    (host_write),
      .host_addr_i     (host_addr),
      .host_wdata_i    (host_wdata),
      .host_rdata_o    (control_rdata)
  );

  logic has_stores, stored_valid, stored_is_last;
  transfer_t stored;
  request_t scalar_request, vector_request;

  hexagon_memory u_memory (
      .clk_i,
      .rst_ni,
      .valid_i         (memory_valid),
      .access_i        (w_outcome_q.access),
      .address_i       (w_outcome_q.address),
      .data_i          (w_outcome_q.data),
      .done_o          (memory_done),
      .loaded_o        (loaded),
      .discard_i       (stopped || (commit && faults)),
      .drain_i         (retiring),
      .has_stores_o    (has_stores),
      .stored_valid_o  (stored_valid),
      .stored_ready_i  (retire_ready_i),
      .stored_o        (stored),
      .stored_is_last_o(stored_is_last),
      .dmem_valid_o    (scalar_request.valid),
      .dmem_ready_i,
      .dmem_write_o    (scalar_request.write),
      .dmem_transfer_o (scalar_request.transfer),
      .dmem_rvalid_i,
      .dmem_rdata_i
  );

  // Retirement.

  logic vector_retire, vector_retired, vector_beat_valid;
  hvx_beat_t vector_beat;

  assign {dmem_valid_o, dmem_write_o, dmem_addr_o, dmem_mask_o, dmem_wdata_o} =
      vector_execute || vector_retire ? vector_request : scalar_request;

  hexagon_retire u_retire (
      .clk_i,
      .rst_ni,
      .busy_o            (retiring),
      .free_o            (retire_free),
      .discard_i         (stopped),
      .write_i           (gpr_write),
      .write_is_update_i (write_is_update),
      .commit_i          (commit),
      .faults_i          (faults),
      .trap_i            (trap),
      .pc_i              (pc),
      .words_i           (w_packet_q.words),
      .effects_i         (total),
      .repeats_i         (repeats),
      .ran_vector_i      (vector_execute),
      .loop_counts_i     (state.lc),
      .usr_i             (state.usr),
      .predicates_i      (predicates),
      .has_stores_i      (has_stores),
      .stored_valid_i    (stored_valid),
      .stored_i          (stored),
      .stored_is_last_i  (stored_is_last),
      .vector_retire_o   (vector_retire),
      .vector_retired_i  (vector_retired),
      .vector_valid_i    (vector_beat_valid),
      .vector_stored_i   (vector_beat.store),
      .retire_reg_valid_o(retire_reg_valid_o[ScalarLanes-1:0]),
      .retire_reg_addr_o (retire_reg_addr_o[ScalarLanes-1:0]),
      .retire_reg_data_o (retire_reg_data_o[ScalarLanes-1:0]),
      .*
  );

  if (Hvx) begin : gen_vector
    logic host_names_vector, host_answered;
    word_t rdata;

    assign host_names_vector = host_addr.number[9:7] == 3'b001;
    assign host_ready = !host_names_vector || host_answered;
    assign vector_rdata = host_names_vector ? rdata : '0;

    hexagon_hvx #(
        .VectorBytes (HvxBytes),
        .DatapathBits(HvxDatapathBits)
    ) u_vector (
        .clk_i,
        .rst_ni,
        .slot_valid_i   (w_done && w_outcome_q.is_vector_slot),
        .slot_i         ({w_outcome_q.value[31:0], w_outcome_q.data}),
        .cancel_i       (halted),
        .predicates_i   (predicates),
        .modifiers_i    (state.m),
        .execute_i      (vector_execute),
        .executed_o     (vector_executed),
        .gpr_write_o    (vector_write),
        .retire_i       (vector_retire),
        .retired_o      (vector_retired),
        .beat_valid_o   (vector_beat_valid),
        .beat_ready_i   (retire_ready_i),
        .beat_o         (vector_beat),
        .dmem_valid_o   (vector_request.valid),
        .dmem_ready_i,
        .dmem_write_o   (vector_request.write),
        .dmem_transfer_o(vector_request.transfer),
        .dmem_rvalid_i,
        .dmem_rdata_i,
        .host_valid_i   (host_valid && host_names_vector),
        .host_ready_o   (host_answered),
        .host_write_i   (host_write),
        .host_addr_i    (host_addr),
        .host_wdata_i   (host_wdata),
        .host_rdata_o   (rdata)
    );

    assign retire_reg_valid_o[Lanes-1:ScalarLanes] = vector_retire ? vector_beat.reg_valid : '0;
    assign retire_reg_addr_o[Lanes-1:ScalarLanes]  = vector_beat.reg_addr;
    assign retire_reg_data_o[Lanes-1:ScalarLanes]  = vector_beat.reg_data;
  end else begin : gen_no_vector
    logic unused;
    assign unused = ^{vector_beat, HvxDatapathBits};
    assign {vector_executed, vector_write, vector_retired, vector_beat_valid, vector_beat} = '0;
    assign {vector_request, vector_rdata} = '0;
    assign host_ready = 1'b1;
  end

`ifndef SYNTHESIS
  assay_port_checks #(.DataWidth(64), .InsnWidth(128), .Lanes(Lanes)) u_port_checks (.*);
`endif

endmodule
