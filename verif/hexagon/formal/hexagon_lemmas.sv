// Facts about the state of hexagon_core that let induction prove its other assertions. They are
// proved too.
module hexagon_lemmas
  import assay_pkg::*;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input word_t      pc,
    input logic       halted,
    input logic       fetch_idle,
    input logic       d_valid,
    input step_t      d_step,
    input logic       x_valid_q,
    input decoded_t   x_decoded_q,
    input logic       w_valid_q,
    input logic       w_begun,
    input outcome_t   w_outcome_q,
    input logic       retiring,
    input word_t      retire_pc_o,
    input logic [3:0] retire_trap_o
);

  localparam logic [1:0] Draining = 2'd2;

  logic [1:0] state;
  logic draining, stepping, load_sent, store_sent, store_answered;

  assign state = 2'(hexagon_core.u_run_control.state_q);
  assign draining = state == Draining;
  assign stepping = hexagon_core.u_run_control.stepping_q;
  assign load_sent = hexagon_core.u_memory.load_sent_q;
  assign store_sent = hexagon_core.u_memory.store_sent_q;
  assign store_answered = hexagon_core.u_memory.store_answered_q;

  // There is no coprocessor.
  always_comb begin
    if (d_valid) assert (!d_step.runs_vector);
    if (x_valid_q) assert (x_decoded_q.unit != UnitVectorRun);
    if (w_valid_q) assert (!w_outcome_q.runs_vector);
    assert (!hexagon_core.u_retire.vector_q);
  end

  // Writeback, retirement and halting.
  always_comb begin
    assert (state <= Draining);
    if (load_sent) assert (w_begun && w_outcome_q.access.loads);
    if (store_answered) assert (store_sent);
    if (retiring) assert (!w_begun && retire_trap_o <= TrapExit);
    if (retiring && retire_trap_o inside {[TrapIllegal : TrapFp]}) assert (retire_pc_o == pc);
    if (retiring && (stepping || retire_trap_o != TrapNone)) assert (draining);
    if (halted) assert (!retiring && !w_begun && !x_valid_q && !w_valid_q && fetch_idle);
  end

  // The store buffer, which the first halted cycle empties.
  always_comb begin
    if (!halted && hexagon_core.u_memory.count_q >= 2'd1)
      assert (hexagon_core.u_memory.oldest_q.transfer.addr[2:0] == '0);
    if (!halted && hexagon_core.u_memory.count_q >= 2'd2)
      assert (hexagon_core.u_memory.youngest_q.transfer.addr[2:0] == '0);
  end

  // What the port checks remember.
  always_comb begin
    assert (hexagon_core.u_port_checks.fetches_q ==
            32'(hexagon_core.u_front_end.u_fetch.outstanding_q));
    assert (hexagon_core.u_port_checks.accesses_q ==
            32'(load_sent || (store_sent && !store_answered)));
    if (hexagon_core.u_port_checks.pc_known_q)
      assert (hexagon_core.u_port_checks.next_pc_q == (retiring ? retire_pc_o : pc));
    if (hexagon_core.u_port_checks.mid_instruction_q) assert (retiring);
    if (!halted) assert (hexagon_core.u_port_checks.stepping_q == stepping);
    if (hexagon_core.u_port_checks.must_halt_q)
      assert (!retiring && !w_begun && (draining || halted));
  end

endmodule

bind hexagon_core hexagon_lemmas u_lemmas (.*);
