// A pipelined MIPS32 release 2 core with DSP revisions 1 and 2. docs/ports.md describes its ports,
// and docs/mips.md its pipeline. Reset is synchronous.
//
//   fetch -> decode (d) -> execute (x) -> writeback (w)
//
// An instruction commits as it leaves execute, where every trap is known. So nothing behind that
// point has had an effect, and nothing past it is ever cancelled.
module mips_core
  import assay_pkg::*;
  import mips_pkg::*;
#(
    parameter bit Dsp = 1'b1,  // Without the extension, its words are illegal.
    localparam int unsigned Lanes = 4  // A GPR, lo, hi and DSPControl.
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
    output logic [ 3:0] dmem_mask_o,
    output logic [31:0] dmem_wdata_o,
    input  logic        dmem_rvalid_i,
    input  logic [31:0] dmem_rdata_i,

    output logic                   retire_valid_o,
    input  logic                   retire_ready_i,
    output logic [Lanes-1:0]       retire_reg_valid_o,
    output logic [Lanes-1:0][15:0] retire_reg_addr_o,
    output logic [Lanes-1:0][31:0] retire_reg_data_o,
    output logic [      3:0]       retire_mem_mask_o,
    output logic [     31:0]       retire_mem_addr_o,
    output logic [     31:0]       retire_mem_data_o,
    output logic                   retire_commit_o,
    output logic [     31:0]       retire_pc_o,
    output logic [     31:0]       retire_next_pc_o,
    output logic [     31:0]       retire_insn_o,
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

  logic  d_valid_q;
  word_t d_insn_q;

  logic x_valid_q;
  logic x_begun_q;  // It must finish even if the core is asked to stop.
  word_t x_insn_q, x_rs_q, x_rt_q;
  decoded_t x_decoded_q;

  logic w_valid_q, w_writes_gpr_q, w_writes_acc_q, w_writes_dsp_q, w_loads_q, w_stores_q;
  word_t w_pc_q, w_insn_q, w_gpr_q;
  trap_e w_trap_q;
  gpr_t  w_dest_q;
  ac_t   w_ac_q;
  acc_t  w_acc_q;

  // How instructions move: from decode to execute, from there to writeback, and out.
  logic issue, commit, retire;

  result_t result;
  word_t w_value;
  logic w_done;

  // Run control. `pc` is the address of the instruction that is in execute, or next to enter it.

  logic start, run, pc_written, fetch_idle;
  word_t pc, next_pc;
  logic host_valid, host_write, host_names_gpr;
  reg_addr_t host_addr;
  word_t host_wdata, special_rdata, file_rs, file_rt;

  assign host_names_gpr = host_addr[15:$bits(gpr_t)] == '0;

  assay_run_control #(
      .AddrWidth(32)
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
      .pc_written_o    (pc_written),
      .commit_i        (commit),
      .commit_next_pc_i(next_pc),
      .commit_trap_i   (result.trap),
      .idle_i          (fetch_idle && !x_begun_q && !w_valid_q),
      .reg_valid_o     (host_valid),
      .reg_ready_i     (1'b1),
      .reg_write_o     (host_write),
      .reg_addr_o      (host_addr),
      .reg_wdata_o     (host_wdata),
      .reg_rdata_i     (host_names_gpr ? file_rs : special_rdata)
  );

  // Fetch. It runs straight on until the delay slot of a taken branch leaves decode.

  logic in_slot_q;  // `pc` is the delay slot of a taken branch.
  word_t slot_target_q, redirect_addr, word;
  logic flush, redirect, word_valid, word_ready;

  assign flush = start || (commit && result.annuls);
  assign redirect = flush || (issue && (x_valid_q ? result.jumps : in_slot_q));
  assign redirect_addr = debug_halted_o ? pc : x_valid_q ? result.target : slot_target_q;
  assign word_ready = !d_valid_q || issue;

  assay_fetch #(
      .AddrWidth(32)
  ) u_fetch (
      .clk_i,
      .rst_ni,
      .imem_valid_o,
      .imem_ready_i,
      .imem_addr_o,
      .imem_rvalid_i,
      .imem_rdata_i,
      .enable_i       (run || start),
      .redirect_i     (redirect),
      .redirect_addr_i(redirect_addr),
      .idle_o         (fetch_idle),
      .word_valid_o   (word_valid),
      .word_ready_i   (word_ready),
      .word_o         (word)
  );

  always_ff @(posedge clk_i) begin
    if (word_ready) d_valid_q <= word_valid;
    if (word_ready && word_valid) d_insn_q <= word;
    if (redirect || !rst_ni) d_valid_q <= 1'b0;
  end

  // Decode, and operands. Both register fields count as sources: where one is really a destination,
  // an interlock on it costs a cycle only after a load whose value is never used.

  decoded_t decoded;
  gpr_t rs_addr, rt_addr;
  logic interlock;

  assign {rs_addr, rt_addr} = d_insn_q[25:16];

  mips_decode #(
      .Dsp(Dsp)
  ) u_decode (
      .insn_i   (d_insn_q),
      .decoded_o(decoded)
  );

  mips_gpr_file u_gprs (
      .clk_i,
      .rs_addr_i   (debug_halted_o ? gpr_t'(host_addr) : rs_addr),
      .rs_o        (file_rs),
      .rt_addr_i   (rt_addr),
      .rt_o        (file_rt),
      .write_i     ((retire && w_writes_gpr_q) || (host_valid && host_write && host_names_gpr)),
      .write_addr_i(debug_halted_o ? gpr_t'(host_addr) : w_dest_q),
      .write_data_i(debug_halted_o ? host_wdata : w_value)
  );

  function automatic word_t newest(gpr_t addr, word_t from_file);
    word_t value = from_file;
    if (w_valid_q && w_writes_gpr_q && w_dest_q == addr) value = w_value;
    if (x_valid_q && result.writes_gpr && x_decoded_q.dest == addr) value = result.gpr;
    return value;
  endfunction

  function automatic logic is_source(gpr_t dest);
    return dest == rs_addr || dest == rt_addr;
  endfunction

  always_comb begin
    interlock = (x_valid_q && result.loads && is_source(x_decoded_q.dest)) ||
        (w_loads_q && !w_done && is_source(w_dest_q));
  end

  assign issue = d_valid_q && !interlock && (!x_valid_q || commit);

  always_ff @(posedge clk_i) begin
    if (commit) x_valid_q <= 1'b0;
    if (issue) begin
      x_valid_q <= 1'b1;
      x_insn_q <= d_insn_q;
      x_decoded_q <= decoded;
      x_rs_q <= newest(rs_addr, file_rs);
      x_rt_q <= newest(rt_addr, file_rt);
    end
    if (flush || !rst_ni) x_valid_q <= 1'b0;
  end

  // Execute.

  operands_t operands;
  logic x_active, x_done, x_accesses, x_may_leave, w_free;

  assign operands.pc = pc;
  assign operands.rs = x_rs_q;
  assign operands.rt = x_rt_q;

  mips_special_file #(
      .Dsp(Dsp)
  ) u_specials (
      .clk_i,
      .ac_i        (x_decoded_q.ac),
      .acc_o       (operands.acc),
      .dsp_o       (operands.dsp),
      .userlocal_o (operands.userlocal),
      .llbit_o     (operands.llbit),
      .commit_i    (commit),
      .writes_acc_i(result.writes_acc),
      .acc_i       (result.acc),
      .dsp_i       (result.dsp),
      .llbit_i     (result.llbit),
      .host_write_i(host_valid && host_write),
      .host_addr_i (host_addr),
      .host_wdata_i(host_wdata),
      .host_rdata_o(special_rdata)
  );

  assign x_active = x_valid_q && (run || x_begun_q);
  assign x_accesses = result.loads || result.stores;
  assign w_free = !w_valid_q || retire;
  assign x_may_leave = w_free && (!x_accesses || dmem_ready_i);

  mips_execute u_execute (
      .clk_i,
      .rst_ni,
      .valid_i   (x_active),
      .ready_o   (commit),
      .decoded_i (x_decoded_q),
      .operands_i(operands),
      .valid_o   (x_done),
      .ready_i   (x_may_leave),
      .result_o  (result)
  );

  // A response cannot be refused, so a request waits until writeback has room for it.
  logic [3:0] w_mask;

  mips_load_store u_load_store (
      .clk_i,
      .rst_ni,
      .valid_i  (x_done && x_accesses && w_free),
      .memory_i (x_decoded_q.controls.memory),
      .signed_i (x_decoded_q.controls.mode.is_signed),
      .address_i(result.address),
      .rt_i     (x_rt_q),
      .dmem_valid_o,
      .dmem_ready_i,
      .dmem_addr_o,
      .dmem_write_o,
      .dmem_mask_o,
      .dmem_wdata_o,
      .dmem_rvalid_i,
      .dmem_rdata_i,
      .done_o   (w_done),
      .merge_i  (w_loads_q),
      .value_i  (w_gpr_q),
      .value_o  (w_value),
      .addr_o   (retire_mem_addr_o),
      .mask_o   (w_mask),
      .wdata_o  (retire_mem_data_o)
  );

  logic faults;

  assign faults = !(result.trap inside {TrapNone, TrapSyscall});

  always_comb begin
    if (faults) next_pc = pc;
    else if (result.annuls) next_pc = result.target;
    else next_pc = in_slot_q ? slot_target_q : pc + 32'd4;
  end

  always_ff @(posedge clk_i) begin
    x_begun_q <= rst_ni && x_active && !commit;
    if (commit && !faults) begin
      in_slot_q <= result.jumps;
      slot_target_q <= result.target;
    end
    if (pc_written || !rst_ni) in_slot_q <= 1'b0;
  end

  // Writeback and retirement. Nothing else commits while an instruction is here, so `pc` and
  // DSPControl hold what it left in them.

  always_ff @(posedge clk_i) begin
    if (retire) w_valid_q <= 1'b0;
    if (commit) begin
      w_valid_q <= 1'b1;
      w_pc_q <= pc;
      w_insn_q <= x_insn_q;
      w_trap_q <= result.trap;
      w_writes_gpr_q <= result.writes_gpr;
      w_dest_q <= x_decoded_q.dest;
      w_gpr_q <= result.gpr;
      w_writes_acc_q <= result.writes_acc;
      w_ac_q <= x_decoded_q.ac;
      w_acc_q <= result.acc;
      w_writes_dsp_q <= result.dsp != operands.dsp;
      w_loads_q <= result.loads;
      w_stores_q <= result.stores;
    end
    if (!rst_ni) w_valid_q <= 1'b0;
  end

  assign retire_valid_o = w_valid_q && w_done;
  assign retire = retire_valid_o && retire_ready_i;
  assign retire_reg_valid_o = {w_writes_dsp_q, w_writes_acc_q, w_writes_acc_q, w_writes_gpr_q};
  assign retire_reg_addr_o = {
    16'(RegDspControl), 16'(RegHi0) | 16'(w_ac_q), 16'(RegLo0) | 16'(w_ac_q), 16'(w_dest_q)
  };
  assign retire_reg_data_o = {dsp_to_word(operands.dsp), w_acc_q.hi, w_acc_q.lo, w_value};
  assign retire_mem_mask_o = w_stores_q ? w_mask : '0;
  assign retire_commit_o = 1'b1;
  assign retire_pc_o = w_pc_q;
  assign retire_next_pc_o = pc;
  assign retire_insn_o = w_insn_q;
  assign retire_trap_o = w_trap_q;

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!x_begun_q || x_valid_q)
      else $error("an instruction that had begun was dropped from execute");
      assert (w_done || (w_valid_q && (w_loads_q || w_stores_q)))
      else $error("an access is outstanding that belongs to no instruction in writeback");
      assert (!(w_valid_q && w_writes_gpr_q) || w_dest_q != '0)
      else $error("a write to r0 could be forwarded");
    end
  end

  assay_port_checks #(.Lanes(Lanes)) u_port_checks (.*);
`endif

endmodule
