// Facts about the state of ia64_core that let induction prove its other assertions. They are proved
// too.
module ia64_lemmas
  import assay_pkg::*;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,

    input word_t      pc,
    input logic       run,
    input logic       debug_halted_o,
    input logic       fetch_idle,
    input logic       issue,
    input logic [3:0] d_slot,
    input logic       x_valid_q,
    input logic       x_begun_q,
    input logic       x_done,
    input bundle_t    x_bundle_q,
    input decoded_t   x_decoded_q,
    input access_t    access,
    input logic       w_busy,
    input step_t      w_step,
    input changes_t   w_changes_q,
    input word_t      retire_pc_o,
    input logic [3:0] retire_trap_o
);

  localparam logic [1:0] Running = 2'd1, Draining = 2'd2;

  logic running, draining, stepping, w_commits;

  assign running = 2'(ia64_core.u_run_control.state_q) == Running;
  assign draining = 2'(ia64_core.u_run_control.state_q) == Draining;
  assign stepping = ia64_core.u_run_control.stepping_q;
  assign w_commits = w_busy && w_step.last;

  // Execute holds the decoded slot that the pc names, and decode the one after it.

  logic [3:0] x_slot_q;
  decoded_t x_redecoded;

  always_ff @(posedge clk_i) if (issue) x_slot_q <= d_slot;

  ia64_decode u_decode (
      .en_i     (1'b1),
      .bundle_i (x_bundle_q),
      .slot_i   (x_slot_q),
      .decoded_o(x_redecoded)
  );

  always_comb begin
    if (x_valid_q) assert (x_decoded_q == x_redecoded);
    if ((running || x_begun_q) && x_valid_q) assert (x_slot_q == pc[3:0]);
    if (running && x_valid_q) assert (d_slot == (x_decoded_q.ends_bundle ? '0 : x_slot_q + 4'd1));
    if (running && !x_valid_q) assert (d_slot == pc[3:0]);
    if (x_begun_q) assert (run || draining);
  end

  // At most one operation is in the floating-point pipeline, and it is no division.

  logic [5:0] float_stages;
  logic float_busy, float_done;

  assign float_stages = {
    ia64_core.u_execute.u_float.u_unit.valid_q,
    ia64_core.u_execute.u_float.u_unit.u_multiply_add.multiplied_q,
    ia64_core.u_execute.u_float.u_unit.u_multiply_add.added_q,
    ia64_core.u_execute.u_float.u_unit.sum_valid,
    ia64_core.u_execute.u_float.u_unit.u_round.rounded_valid_q,
    ia64_core.u_execute.u_float.passed
  };
  assign float_busy = ia64_core.u_execute.u_float.busy_q;
  assign float_done = ia64_core.u_execute.u_float.done_q;

  always_comb begin
    assert ((float_stages & (float_stages - 1'b1)) == '0);
    assert ((float_stages != '0) == (float_busy && !float_done));
    if (float_stages[5]) assert (!ia64_core.u_execute.u_float.u_unit.divides);
    if (float_busy) assert (!ia64_core.u_execute.u_float.is_direct);
    if (float_done && !float_busy) assert (ia64_core.u_execute.u_float.is_direct);
    if (float_busy || float_done) assert (x_begun_q);
    assert (ia64_core.u_execute.waited_q == x_begun_q);
  end

  // Steps, writeback and halting.
  always_comb begin
    if (ia64_core.u_sequencer.low_half_done_q || ia64_core.u_sequencer.loaded_q)
      assert (x_begun_q && (access.load || access.store));
    if (ia64_core.u_sequencer.loaded_q) assert (access.load);
    if (w_busy && !w_step.last && !w_step.of_stack && w_step.file != FileNone)
      assert (ia64_core.u_sequencer.loaded_q);
    if (w_busy && !w_step.last) assert (x_begun_q && x_done && w_changes_q == '0);
    if (w_commits) assert (!w_step.silent && !w_step.of_stack && w_step.file != FileRnat);
    if (w_busy && w_step.file == FileRnat) assert (w_step.silent);
    if (w_busy && w_step.of_stack) assert (x_decoded_q.moves_frame);
    if (w_commits) assert (retire_trap_o <= TrapExit);
    if (w_commits && retire_trap_o inside {[TrapIllegal : TrapFp]}) assert (retire_pc_o == pc);
    if (w_commits && (stepping || retire_trap_o != TrapNone)) assert (draining && !x_begun_q);
    if (debug_halted_o) assert (!w_busy && fetch_idle);
    if (ia64_core.imem_valid_o) assert (!fetch_idle);
  end

  // What the port checks remember.
  always_comb begin
    assert (ia64_core.u_port_checks.fetches_q + 32'(ia64_core.imem_valid_o) ==
            32'(ia64_core.u_fetch.wanted_q) + 32'(ia64_core.u_fetch.unwanted_q));
    assert (3'(ia64_core.u_fetch.wanted_q) + 3'(ia64_core.u_fetch.unwanted_q) <= 3'd3);
    assert (ia64_core.u_port_checks.accesses_q == 32'(ia64_core.u_writeback.pending_q));
    if (ia64_core.u_port_checks.pc_known_q)
      assert (ia64_core.u_port_checks.next_pc_q == (w_commits ? retire_pc_o : pc));
    if (ia64_core.u_port_checks.mid_instruction_q) assert (x_begun_q || w_busy);
    if (!debug_halted_o) assert (ia64_core.u_port_checks.stepping_q == stepping);
    if (ia64_core.u_port_checks.must_halt_q)
      assert (!w_busy && !x_begun_q && (draining || debug_halted_o));
  end

endmodule

bind ia64_core ia64_lemmas u_lemmas (.*);
