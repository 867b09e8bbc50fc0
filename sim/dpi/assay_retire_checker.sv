// Checks each commit of a retire port against the golden model. It drives nothing, and its ports
// have the core's names, so it binds with .* (see docs/dpi.md).
//
// A test comes from load(), or from the plusarg that `Plusarg` names. Its first failure is an
// $error with the checker's report. So is a simulation that ends before its test has passed.
module assay_retire_checker
  import assay_dpi_pkg::*;
#(
    parameter string       Isa       = "",
    parameter int unsigned AddrWidth = 32,
    parameter int unsigned DataWidth = 32,
    parameter int unsigned InsnWidth = 32,
    parameter int unsigned Lanes     = 1,
    parameter string       Plusarg   = "assay_program"
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                         retire_valid_o,
    input logic                         retire_ready_i,
    input logic [      Lanes-1:0]       retire_reg_valid_o,
    input logic [      Lanes-1:0][15:0] retire_reg_addr_o,
    input logic [      Lanes-1:0][31:0] retire_reg_data_o,
    input logic [DataWidth/8-1:0]       retire_mem_mask_o,
    input logic [  AddrWidth-1:0]       retire_mem_addr_o,
    input logic [DataWidth/8-1:0][ 7:0] retire_mem_data_o,
    input logic                         retire_commit_o,
    input logic [  AddrWidth-1:0]       retire_pc_o,
    input logic [  AddrWidth-1:0]       retire_next_pc_o,
    input logic [  InsnWidth-1:0]       retire_insn_o,
    input logic [            3:0]       retire_trap_o
);

  function automatic chandle new_checker();
    chandle created, test;
    string path;
    assay_require(assay_checker_new(Isa, created));
    if ($value$plusargs({Plusarg, "=%s"}, path) != 0) begin
      assay_require(assay_test_from_file(path, Isa, test));
      assay_require(assay_checker_load(created, test));
      assay_test_free(test);
    end
    return created;
  endfunction

  // An initialiser runs before any initial block, so a bench may use these at time 0.
  chandle handle = new_checker();
  bit failed = 1'b0;

  // The bench of a core with a register stack assigns retire_spill_o to this. As a port, it would
  // keep .* from binding any other core.
  /* verilator lint_off UNDRIVEN */
  bit is_spill;
  /* verilator lint_on UNDRIVEN */

  // This is a monitor, whose state changes at once, like the checker's own.
  /* verilator lint_off BLKSEQ */
  function automatic void report(int status);
    if (status == AssayOk || failed) return;
    failed = 1'b1;
    $error("assay: %s", assay_last_error());
  endfunction
  /* verilator lint_on BLKSEQ */

  function automatic void load(chandle test);
    assay_require(assay_checker_load(handle, test));
    failed = 1'b0;
  endfunction

  // DPI-C would turn an X into 0, which might be just what the model has.
  function automatic void require_known(bit unknown, string what);
    if (unknown) report(assay_checker_fail(handle, {"the retire port has X or Z in ", what}));
  endfunction

  function automatic void add_byte(assay_long_t address, assay_long_t value);
    if (is_spill) report(assay_checker_add_spill(handle, address, value, 1));
    else report(assay_checker_add_store(handle, address, value, 1));
  endfunction

  function automatic void take_beat();
    require_known($isunknown({retire_reg_valid_o, retire_mem_mask_o, retire_commit_o}), "a flag");
    for (int lane = 0; lane < Lanes; lane++) begin
      if (!retire_reg_valid_o[lane]) continue;
      require_known($isunknown({retire_reg_addr_o[lane], retire_reg_data_o[lane]}), "a write");
      report(assay_checker_add_write(handle, 32'(retire_reg_addr_o[lane]), retire_reg_data_o[lane]));
    end
    for (int i = 0; i < DataWidth / 8; i++) begin
      if (!retire_mem_mask_o[i]) continue;
      require_known($isunknown({retire_mem_addr_o, retire_mem_data_o[i]}), "a store");
      add_byte(64'(retire_mem_addr_o) + 64'(i), 64'(retire_mem_data_o[i]));
    end
  endfunction

  function automatic void commit();
    bit [127:0] insn = 128'(retire_insn_o);
    require_known($isunknown({retire_pc_o, retire_next_pc_o, retire_trap_o}), "a pc or the trap");
    report(assay_checker_commit(
           handle, 64'(retire_pc_o), 64'(retire_next_pc_o), insn[63:0], insn[127:64],
           32'(retire_trap_o)));
  endfunction

  always @(posedge clk_i) begin
    if (rst_ni && !failed) begin
      require_known($isunknown(retire_valid_o && retire_ready_i), "valid or ready");
      if (retire_valid_o && retire_ready_i) begin
        take_beat();
        if (retire_commit_o) commit();
      end
    end
  end

  final report(assay_checker_finish(handle));

endmodule
