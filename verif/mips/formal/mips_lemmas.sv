// Facts about the state of mips_core that let induction prove its other assertions. They are proved
// too.
module mips_lemmas
  import assay_pkg::*;
  import mips_pkg::*;
(
    input word_t pc,
    input logic  run,
    input logic  x_begun_q,
    input logic  w_valid_q,
    input word_t w_pc_q,
    input trap_e w_trap_q
);

  localparam logic [1:0] Draining = 2'd2;

  decoded_t decoded;

  mips_decode u_decode (
      .insn_i   (mips_core.x_insn_q),
      .decoded_o(decoded)
  );

  always_comb begin
    if (mips_core.x_valid_q) assert (mips_core.x_decoded_q == decoded);
    if (mips_core.u_execute.rounding_q) assert (x_begun_q && decoded.controls.mode.round);
    assert (mips_core.u_port_checks.fetches_q == 32'(mips_core.u_fetch.outstanding_q));
    assert (mips_core.u_port_checks.accesses_q == 32'(mips_core.u_load_store.pending_q));
    if (mips_core.u_port_checks.pc_known_q)
      assert (mips_core.u_port_checks.next_pc_q == (w_valid_q ? w_pc_q : pc));
    if (w_valid_q && w_trap_q inside {[TrapIllegal : TrapFp]}) assert (w_pc_q == pc);
    if (x_begun_q) assert (run || 2'(mips_core.u_run_control.state_q) == Draining);
    if (mips_core.u_execute.u_divider.step_q != '0 && mips_core.u_execute.u_divider.divisor_q != '0)
      assert (mips_core.u_execute.u_divider.remainder_q < mips_core.u_execute.u_divider.divisor_q);
  end

endmodule

bind mips_core mips_lemmas u_lemmas (.*);
