// Facts about the state of mips_coprocessors that let induction prove the other assertions. They
// are proved too.
module mips_cop_lemmas
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
  import mips_cop_pkg::*;
(
    input logic           x_valid_i,
    input cop_controls_t  x_controls_q,
    input target_t        w_target_q,
    input logic           w_writes_csr_q,
    input cop_writeback_t w_o
);

  logic x_accesses, w_accesses;  // By the integer pipeline.

  assign x_accesses = mips_core.x_decoded_q.controls.unit == UnitMemory;
  assign w_accesses = mips_core.w_loads_q || mips_core.w_stores_q;

  always_comb begin
    if (x_valid_i) begin
      if (x_controls_q.op inside {CopLoad, CopStore})
        assert (!x_accesses && mips_core.x_decoded_q.dest == '0);
      if (x_controls_q.scalar == ScalarMsa) assert (x_controls_q.op == CopMsa);
    end
    if (w_o.busy || w_target_q.words != '0 || w_writes_csr_q) assert (mips_core.w_valid_q);
    if (w_o.busy) assert (!w_accesses && !mips_core.w_writes_gpr_q);
    if (w_o.busy) assert (!mips_core.u_load_store.pending_q);
    if (w_o.busy && w_o.stores) assert (w_target_q.words == '0);
    assert (mips_coprocessors.u_writeback.outstanding_q <= 3'd4);
    if (w_o.busy) assert (mips_coprocessors.u_writeback.addr_q[$clog2(Xlen/8)-1:0] == '0);
  end

endmodule

bind mips_coprocessors mips_cop_lemmas u_lemmas (.*);
