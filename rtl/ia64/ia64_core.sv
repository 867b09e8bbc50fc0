// A pipelined IA-64 core that runs one slot at a time. docs/ports.md describes its ports, and
// docs/ia64-core.md its pipeline. Reset is synchronous.
//
//   fetch -> decode and rename (d) -> execute (x) -> writeback (w)
//
// An instruction leaves execute in one or more steps, and commits with the last. Its trap is known
// before the first, so nothing that has entered writeback is ever cancelled.
module ia64_core
  import assay_pkg::*;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    output logic         imem_valid_o,
    input  logic         imem_ready_i,
    output logic [ 63:0] imem_addr_o,
    input  logic         imem_rvalid_i,
    input  logic [127:0] imem_rdata_i,

    output logic        dmem_valid_o,
    input  logic        dmem_ready_i,
    output logic [63:0] dmem_addr_o,
    output logic        dmem_write_o,
    output logic [ 7:0] dmem_mask_o,
    output logic [63:0] dmem_wdata_o,
    input  logic        dmem_rvalid_i,
    input  logic [63:0] dmem_rdata_i,

    output logic                         retire_valid_o,
    input  logic                         retire_ready_i,
    output logic [RetireLanes-1:0]       retire_reg_valid_o,
    output logic [RetireLanes-1:0][15:0] retire_reg_addr_o,
    output logic [RetireLanes-1:0][31:0] retire_reg_data_o,
    output logic [            7:0]       retire_mem_mask_o,
    output logic [           63:0]       retire_mem_addr_o,
    output logic [           63:0]       retire_mem_data_o,
    output logic                         retire_spill_o,
    output logic                         retire_commit_o,
    output logic [           63:0]       retire_pc_o,
    output logic [           63:0]       retire_next_pc_o,
    output logic [          127:0]       retire_insn_o,
    output logic [            3:0]       retire_trap_o,

    input  logic        debug_valid_i,
    output logic        debug_ready_o,
    input  logic [ 2:0] debug_op_i,
    input  logic [15:0] debug_addr_i,
    input  logic [31:0] debug_wdata_i,
    output logic [31:0] debug_rdata_o,
    output logic        debug_halted_o
);

  // How work moves: from decode to execute, a step from there to writeback, and the last step.
  logic issue, advance, commit;

  logic d_valid, x_valid_q, w_busy;
  logic x_begun_q;  // It must finish even if the core is asked to stop.
  bundle_t d_bundle, x_bundle_q;
  decoded_t d_decoded, x_decoded_q;
  places_t d_places, x_places_q;

  result_t result;
  updates_t updates;
  frame_t cfm;
  word_t pc, next_pc;  // `pc` is that of the instruction in execute, or next to enter it.

  // Run control and fetch. Fetch runs straight on until a taken branch commits.

  logic start, run, redirect, fetch_idle, host_valid, host_write, unused_pc_written;
  logic [3:0] d_slot;
  reg_addr_t host_addr;
  logic [31:0] host_wdata, host_rdata;

  assay_run_control #(
      .AddrWidth(64)
  ) u_run_control (
      .clk_i,
      .rst_ni,
      .debug_valid_i,
      .debug_ready_o,
      .debug_op_i,
      .debug_addr_i,
      .debug_wdata_i,
      .debug_rdata_o,
      .debug_halted_o,
      .start_o         (start),
      .run_o           (run),
      .pc_o            (pc),
      .pc_written_o    (unused_pc_written),
      .commit_i        (commit),
      .commit_next_pc_i(next_pc),
      .commit_trap_i   (result.trap),
      .idle_i          (fetch_idle && !x_begun_q && !w_busy),
      .reg_valid_o     (host_valid),
      .reg_ready_i     (1'b1),
      .reg_write_o     (host_write),
      .reg_addr_o      (host_addr),
      .reg_wdata_o     (host_wdata),
      .reg_rdata_i     (host_rdata)
  );

  assign redirect = start || (commit && result.jumps);

  ia64_fetch u_fetch (
      .clk_i,
      .rst_ni,
      .imem_valid_o,
      .imem_ready_i,
      .imem_addr_o,
      .imem_rvalid_i,
      .imem_rdata_i,
      .enable_i     (run || start),
      .redirect_i   (redirect),
      .redirect_pc_i(next_pc),
      .idle_o       (fetch_idle),
      .valid_o      (d_valid),
      .ready_i      (issue),
      .ends_bundle_i(d_decoded.ends_bundle),
      .bundle_o     (d_bundle),
      .slot_o       (d_slot)
  );

  // Decode, rename and read. While an instruction that may move the frame is in execute, the names
  // in decode are not settled. Nothing issues then, and the stack engine has the read port.

  logic frame_moves, interlock, clear;
  reg_t bottom, oldest, clear_first, clear_end;
  bypass_t x_write, w_write;
  logic w_leaves;
  gr_t r2, r3, oldest_value;
  fr_t f2, f3, f4;
  word_t host_special, host_new_special;

  ia64_decode u_decode (
      .en_i     (d_valid && !debug_halted_o),
      .bundle_i (d_bundle),
      .slot_i   (d_slot),
      .decoded_o(d_decoded)
  );

  assign frame_moves = x_valid_q && x_decoded_q.moves_frame;
  assign issue = run && d_valid && !interlock && !frame_moves && (!x_valid_q || commit);

  ia64_registers u_registers (
      .clk_i,
      .decoded_i     (d_decoded),
      .cfm_i         (cfm),
      .bottom_i      (bottom),
      .places_o      (d_places),
      .interlock_o   (interlock),
      .issue_i       (issue),
      .r2_o          (r2),
      .r3_o          (r3),
      .f2_o          (f2),
      .f3_o          (f3),
      .f4_o          (f4),
      .newer_i       (x_write),
      .older_i       (w_write),
      .write_i       (w_leaves),
      .stack_reads_i (frame_moves),
      .oldest_i      (oldest),
      .oldest_o      (oldest_value),
      .clear_i       (clear),
      .clear_first_i (clear_first),
      .clear_end_i   (clear_end),
      .halted_i      (debug_halted_o),
      .host_addr_i   (host_addr),
      .host_special_i(host_special),
      .host_rdata_o  (host_rdata),
      .host_write_i  (host_valid && host_write),
      .host_wdata_i  (host_wdata),
      .host_special_o(host_new_special)
  );

  always_ff @(posedge clk_i) begin
    if (commit) x_valid_q <= 1'b0;
    if (issue) begin
      x_valid_q   <= 1'b1;
      x_bundle_q  <= d_bundle;
      x_decoded_q <= d_decoded;
      x_places_q  <= d_places;
    end
    if (redirect || !rst_ni) x_valid_q <= 1'b0;
  end

  // Execute.

  logic x_active, x_done, x_may_leave, w_ready, w_has_room;
  logic rse_lazy, write_pointer, write_rnat, fills_rnat;
  word_t pr, br, ar, bsp, bspstore, rnat, ar_data, named_pr, reported_ar;
  ec_t ec;
  access_t access;
  step_t step;
  transfer_t transfer;
  changes_t w_changes_q;
  ar_e w_ar_q;

  assign x_active = x_valid_q && (run || x_begun_q);

  ia64_special_file u_specials (
      .clk_i,
      .rst_ni,
      .which_ar_i     (x_decoded_q.controls.ar),
      .b1_i           (br_t'(x_decoded_q.fields.r1)),
      .b2_i           (br_t'(x_decoded_q.fields.r2)),
      .p1_i           (x_places_q.p1),
      .p2_i           (x_places_q.p2),
      .cfm_o          (cfm),
      .pr_o           (pr),
      .br_o           (br),
      .ar_o           (ar),
      .ec_o           (ec),
      .rse_lazy_o     (rse_lazy),
      .commit_i       (commit),
      .updates_i      (updates),
      .writes_br_i    (result.file == FileBr),
      .value_i        (word_t'(result.value)),
      .reports_pr_i   (w_changes_q.pr),
      .reported_ar_i  (w_ar_q),
      .named_pr_o     (named_pr),
      .reported_ar_o  (reported_ar),
      .bsp_i          (bsp),
      .bspstore_i     (bspstore),
      .rnat_i         (rnat),
      .write_pointer_o(write_pointer),
      .write_rnat_o   (write_rnat),
      .write_data_o   (ar_data),
      .halted_i       (debug_halted_o),
      .host_number_i  (host_addr.number),
      .host_value_o   (host_special),
      .host_write_i   (host_valid && host_write && host_addr.word < 6'd2),
      .host_value_i   (host_new_special)
  );

  ia64_execute u_execute (
      .clk_i,
      .rst_ni,
      .valid_i    (x_active),
      .ready_o    (commit),
      .decoded_i  (x_decoded_q),
      .pc_i       (pc),
      .qualifier_i(pr[x_places_q.qp]),
      .r2_i       (r2),
      .r3_i       (r3),
      .f2_i       (f2),
      .f3_i       (f3),
      .f4_i       (f4),
      .pr_i       (pr),
      .br_i       (br),
      .ar_i       (ar),
      .cfm_i      (cfm),
      .ec_i       (ec),
      .rse_lazy_i (rse_lazy),
      .valid_o    (x_done),
      .ready_i    (x_may_leave && step.last),
      .result_o   (result),
      .updates_o  (updates),
      .access_o   (access),
      .next_pc_o  (next_pc)
  );

  stack_transfer_t stack_transfer;
  word_t spilled;

  assign fills_rnat = w_leaves && w_write.file == FileRnat;

  ia64_stack_engine u_stack (
      .clk_i,
      .rst_ni,
      .operation_i     (result.stack_operation),
      .sof_i           (cfm.sof),
      .sol_i           (cfm.sol),
      .new_sof_i       (updates.cfm.sof),
      .new_sol_i       (updates.cfm.sol),
      .commit_i        (commit),
      .transfer_o      (stack_transfer),
      .transfer_ready_i(advance),
      .oldest_o        (oldest),
      .oldest_i        (oldest_value),
      .data_o          (spilled),
      .clear_o         (clear),
      .clear_first_o   (clear_first),
      .clear_end_o     (clear_end),
      .write_pointer_i (write_pointer),
      .write_rnat_i    (write_rnat),
      .write_data_i    (ar_data),
      .fill_rnat_i     (fills_rnat),
      .fill_data_i     (w_write.value[62:0]),
      .bottom_o        (bottom),
      .bsp_o           (bsp),
      .bspstore_o      (bspstore),
      .rnat_o          (rnat)
  );

  ia64_sequencer u_sequencer (
      .clk_i,
      .rst_ni,
      .result_i     (result),
      .places_i     (x_places_q),
      .access_i     (access),
      .target_name_i(x_decoded_q.fields.r1),
      .base_name_i  (x_decoded_q.fields.r3),
      .stack_i      (stack_transfer),
      .spilled_i    (spilled),
      .step_o       (step),
      .transfer_o   (transfer),
      .taken_i      (advance)
  );

  // A response cannot be refused, so a request waits until writeback has room for it. A spill has
  // no bypass, so it also waits for a register write there.
  assign w_has_room = w_ready && !(stack_transfer.spills && w_write.file != FileNone);
  assign dmem_valid_o = x_done && w_has_room && (step.load || step.store);
  assign dmem_write_o = step.store;
  assign dmem_addr_o = {transfer.address[63:3], 3'b0};
  assign {dmem_mask_o, dmem_wdata_o} = {transfer.mask, transfer.data};

  assign x_may_leave = w_has_room && (!(step.load || step.store) || dmem_ready_i);
  assign advance = x_done && x_may_leave;
  assign x_write = '{step.file, step.physical, step.load || step.converts, step.value};

  always_ff @(posedge clk_i) x_begun_q <= rst_ni && x_active && !commit;

  // Writeback and retirement. Nothing commits while a step is here, so the pc and the special
  // registers hold what its instruction left in them.

  /* verilator lint_off UNUSEDSIGNAL */
  step_t w_step;  // The rest of these is for loads.
  transfer_t w_transfer;
  /* verilator lint_on UNUSEDSIGNAL */

  ia64_writeback u_writeback (
      .clk_i,
      .rst_ni,
      .valid_i     (advance),
      .ready_o     (w_ready),
      .step_i      (step),
      .transfer_i  (transfer),
      .dmem_rvalid_i,
      .dmem_rdata_i,
      .rnat_i      (rnat),
      .busy_o      (w_busy),
      .beat_valid_o(retire_valid_o),
      .beat_ready_i(retire_ready_i),
      .leaves_o    (w_leaves),
      .step_o      (w_step),
      .transfer_o  (w_transfer),
      .write_o     (w_write)
  );

  always_ff @(posedge clk_i) begin
    if (advance) w_changes_q <= '0;
    if (commit) begin
      retire_pc_o <= pc;
      retire_insn_o <= x_bundle_q;
      retire_trap_o <= result.trap;
      w_ar_q <= x_decoded_q.controls.ar;
      w_changes_q <= changes_of(updates, x_decoded_q.controls.ar, result.stack_operation);
    end
  end

  ia64_retire_lanes u_lanes (
      .file_i    (w_write.file),
      .name_i    (w_step.name),
      .value_i   (w_write.value),
      .changes_i (w_changes_q),
      .pr_i      (named_pr),
      .cfm_i     (cfm),
      .which_ar_i(w_ar_q),
      .ar_i      (reported_ar),
      .ec_i      (ec),
      .bsp_i     (bsp),
      .valid_o   (retire_reg_valid_o),
      .addr_o    (retire_reg_addr_o),
      .data_o    (retire_reg_data_o)
  );

  assign retire_mem_mask_o = w_step.store ? w_transfer.mask : '0;
  assign retire_mem_addr_o = {w_transfer.address[63:3], 3'b0};
  assign retire_mem_data_o = w_transfer.data;
  assign retire_spill_o = w_step.of_stack;
  assign retire_commit_o = w_step.last;
  assign retire_next_pc_o = pc;

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!x_begun_q || x_valid_q)
      else $error("an instruction that had begun was dropped from execute");
      assert (frame_moves || !(updates.writes_cfm || stack_transfer.valid))
      else $error("the frame moves under an instruction that is already renamed");
    end
  end

  assay_port_checks #(
      .AddrWidth(64),
      .FetchWidth(128),
      .DataWidth(64),
      .InsnWidth(128),
      .Lanes(RetireLanes)
  ) u_port_checks (
      .*
  );
`endif

endmodule
