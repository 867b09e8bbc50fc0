// Facts about the state of gcn_core that let induction prove its other assertions. They are proved
// too.
module gcn_lemmas
  import assay_pkg::*;
  import gcn_pkg::*;
(
    input pc_t        pc,
    input logic       run,
    input logic       begun_q,
    input logic       retire_valid_o,
    input logic       retire_commit_o,
    input pc_t        retire_pc_o,
    input logic [3:0] retire_trap_o
);

  localparam logic [1:0] Draining = 2'd2;
  localparam logic [2:0] First = 3'd0, Finish = 3'd7;

  control_t decoded;

  gcn_decoder u_decoder (
      .word_i(gcn_core.word_q),
      .sources_o(),
      .control_o(decoded)
  );

  always_comb begin
    if (2'(gcn_core.stage_q) != '0)
      assert (gcn_core.control_q == decoded ||
              gcn_core.control_q == only_trap(decoded, TrapAddress));
    if (begun_q && gcn_core.control_q.op.trap != TrapNone)
      assert (3'(gcn_core.u_execute.u_sequencer.step_q) inside {First, Finish});
    assert (gcn_core.u_port_checks.fetches_q == 32'(gcn_core.u_fetch.outstanding_q));
    assert (gcn_core.u_fetch.tail_q == (gcn_core.u_fetch.head_q ^ gcn_core.u_fetch.queued_q[0]));
    if (begun_q) assert (run || 2'(gcn_core.u_run_control.state_q) == Draining);
    if (gcn_core.u_port_checks.pc_known_q)
      assert (gcn_core.u_port_checks.next_pc_q == (retire_valid_o ? retire_pc_o : pc));
    if (retire_valid_o && (!retire_commit_o || retire_trap_o inside {[TrapIllegal : TrapFp]}))
      assert (retire_pc_o == pc);
  end

endmodule

bind gcn_core gcn_lemmas u_lemmas (.*);
