// Facts about the state of mips_core that let induction prove its other assertions. They are proved
// too.
module mips_lemmas
  import assay_pkg::*;
  import mips_pkg::*;
#(
    parameter bit Coprocessors = 1'b0
) (
    input xword_t   pc,
    input logic     run,
    input logic     debug_halted_o,
    input logic     fetch_idle,
    input logic     x_valid_q,
    input logic     x_begun_q,
    input decoded_t x_decoded_q,
    input logic     w_valid_q,
    input xword_t   w_pc_q,
    input trap_e    w_trap_q
);

  localparam logic [1:0] Draining = 2'd2;

  int unsigned coprocessor_accesses;
  logic draining, stepping, rounds;
  controls_t controls;
  unit_e unit;

  if (Coprocessors) begin : gen_coprocessors
    assign coprocessor_accesses =
        32'(mips_core.gen_coprocessors.u_coprocessors.u_writeback.outstanding_q);
  end else begin : gen_no_coprocessors
    assign coprocessor_accesses = 0;
  end

  assign draining = 2'(mips_core.u_run_control.state_q) == Draining;
  assign stepping = mips_core.u_run_control.stepping_q;
  assign controls = x_decoded_q.controls;
  assign unit = controls.unit;
  assign rounds = controls.mode.round;

  // Execute.
  always_comb begin
    if (x_valid_q) assert (controls.trap <= TrapExit);
    if (x_valid_q && unit inside {UnitMemory, UnitDivide}) assert (!rounds);
    if (x_valid_q && (controls.trap != TrapNone || controls.report == ReportTrap))
      assert (unit == UnitAlu && !controls.writes_acc && !controls.writes_ccond);
    if (x_valid_q && controls.trap != TrapNone)
      assert (x_decoded_q.dest == '0 && controls.report == ReportNowhere);
    if (x_begun_q) assert (run || draining);
    if (mips_core.u_execute.rounding_q) assert (x_begun_q && rounds);
    if (mips_core.u_execute.u_divider.step_q != '0)
      assert (mips_core.u_execute.waited_q && unit == UnitDivide);
    if (mips_core.u_execute.u_divider.step_q != '0 && mips_core.u_execute.u_divider.divisor_q != '0)
      assert (mips_core.u_execute.u_divider.remainder_q < mips_core.u_execute.u_divider.divisor_q);
  end

  // Writeback and halting.
  always_comb begin
    if (w_valid_q) assert (w_trap_q <= TrapExit);
    if (w_valid_q && w_trap_q inside {[TrapIllegal : TrapFp]}) assert (w_pc_q == pc);
    if (w_valid_q && (stepping || w_trap_q != TrapNone)) assert (draining && !x_begun_q);
    if (debug_halted_o) assert (!w_valid_q && fetch_idle);
  end

  // What the port checks remember.
  always_comb begin
    assert (mips_core.u_port_checks.fetches_q == 32'(mips_core.u_fetch.outstanding_q));
    assert (mips_core.u_port_checks.accesses_q ==
            32'(mips_core.u_load_store.pending_q) + coprocessor_accesses);
    if (mips_core.u_port_checks.pc_known_q)
      assert (mips_core.u_port_checks.next_pc_q == (w_valid_q ? w_pc_q : pc));
    if (mips_core.u_port_checks.mid_instruction_q) assert (w_valid_q);
    if (!debug_halted_o) assert (mips_core.u_port_checks.stepping_q == stepping);
    if (mips_core.u_port_checks.must_halt_q)
      assert (!w_valid_q && !x_begun_q && (draining || debug_halted_o));
  end

endmodule

bind mips_core mips_lemmas #(Fpu || Cop2) u_lemmas (.*);
