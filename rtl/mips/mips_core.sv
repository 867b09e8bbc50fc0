// A pipelined MIPS core, as wide as mips_config_pkg says. docs/ports.md describes its ports, and
// docs/mips.md its pipeline. Reset is synchronous.
//
//   fetch -> decode (d) -> execute (x) -> writeback (w)
//
// An instruction commits as it leaves execute, where every trap is known. So nothing behind that
// point has had an effect, and nothing past it is ever cancelled.
module mips_core
  import assay_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
#(
    // Without an extension, its words are illegal and its registers do not exist.
    parameter bit Dsp = 1'b1,
    parameter bit Fpu = 1'b0,
    parameter bit Msa = 1'b0,  // Needs Fpu.
    parameter bit Cop2 = 1'b0,
    localparam int unsigned Words = Xlen / 32,
    localparam int unsigned OwnLanes = 3 * Words + 1,  // A GPR, lo, hi and DSPControl.
    localparam int unsigned Lanes = OwnLanes + (Fpu || Cop2 ? 5 : 0)
) (
    input logic clk_i,
    input logic rst_ni,

    output logic            imem_valid_o,
    input  logic            imem_ready_i,
    output logic [Xlen-1:0] imem_addr_o,
    input  logic            imem_rvalid_i,
    input  logic [    31:0] imem_rdata_i,

    output logic              dmem_valid_o,
    input  logic              dmem_ready_i,
    output logic [  Xlen-1:0] dmem_addr_o,
    output logic              dmem_write_o,
    output logic [Xlen/8-1:0] dmem_mask_o,
    output logic [  Xlen-1:0] dmem_wdata_o,
    input  logic              dmem_rvalid_i,
    input  logic [  Xlen-1:0] dmem_rdata_i,

    output logic                    retire_valid_o,
    input  logic                    retire_ready_i,
    output logic [ Lanes-1:0]       retire_reg_valid_o,
    output logic [ Lanes-1:0][15:0] retire_reg_addr_o,
    output logic [ Lanes-1:0][31:0] retire_reg_data_o,
    output logic [Xlen/8-1:0]       retire_mem_mask_o,
    output logic [  Xlen-1:0]       retire_mem_addr_o,
    output logic [  Xlen-1:0]       retire_mem_data_o,
    output logic                    retire_commit_o,
    output logic [  Xlen-1:0]       retire_pc_o,
    output logic [  Xlen-1:0]       retire_next_pc_o,
    output logic [      31:0]       retire_insn_o,
    output logic [       3:0]       retire_trap_o,

    input  logic        debug_valid_i,
    output logic        debug_ready_o,
    input  logic [ 2:0] debug_op_i,
    input  logic [15:0] debug_addr_i,
    input  logic [31:0] debug_wdata_i,
    output logic [31:0] debug_rdata_o,
    output logic        debug_halted_o
);

  if (Msa && !Fpu) begin : gen_bad_options
    $error("Msa needs Fpu");
  end

  // The pipeline registers.

  logic  d_valid_q;
  word_t d_insn_q;

  logic x_valid_q;
  logic x_begun_q;  // It must finish even if the core is asked to stop.
  word_t x_insn_q;
  xword_t x_rs_q, x_rt_q;
  decoded_t x_decoded_q;

  logic w_valid_q, w_writes_gpr_q, w_writes_acc_q, w_writes_dsp_q, w_loads_q, w_stores_q;
  word_t w_insn_q;
  xword_t w_pc_q, w_gpr_q;
  trap_e w_trap_q;
  gpr_t  w_dest_q;
  ac_t   w_ac_q;
  acc_t  w_acc_q;

  // How instructions move: from decode to execute, from there to writeback, and out.
  logic issue, commit, retire;

  result_t result;
  trap_e trap;
  xword_t w_value;
  logic w_done;

  // What the coprocessors ask of each stage. All is 0 for an instruction that is not theirs.
  cop_decode_t d_cop;
  cop_execute_t x_cop;
  trap_e x_cop_trap;
  cop_writeback_t w_cop;

  // Run control. `pc` is the address of the instruction that is in execute, or next to enter it.

  logic start, run, pc_written, fetch_idle;
  xword_t pc, next_pc, file_rs, file_rt;
  logic host_valid, host_waits, host_write, host_names_gpr;
  reg_addr_t host_addr;
  word_t host_wdata, gpr_rdata, special_rdata, cop_rdata;

  assign host_names_gpr = host_addr.number < 10'd32 && host_addr.word < 6'(Words);
  assign gpr_rdata = word_of(file_rs, host_addr.word[0]);

  assay_run_control #(
      .AddrWidth(Xlen)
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
      .commit_trap_i   (trap),
      .idle_i          (fetch_idle && !x_begun_q && !w_valid_q),
      .reg_valid_o     (host_valid),
      .reg_ready_i     (!host_waits),
      .reg_write_o     (host_write),
      .reg_addr_o      (host_addr),
      .reg_wdata_o     (host_wdata),
      .reg_rdata_i     (host_names_gpr ? gpr_rdata : special_rdata | cop_rdata)
  );

  // Fetch. It runs straight on until the delay slot of a taken branch leaves decode.

  logic in_slot_q;  // `pc` is the delay slot of a taken branch.
  xword_t slot_target_q, redirect_addr;
  word_t word;
  logic flush, redirect, word_valid, word_ready;

  assign flush = start || (commit && result.annuls);
  assign redirect = flush || (issue && (x_valid_q ? result.jumps : in_slot_q));
  assign redirect_addr = debug_halted_o ? pc : x_valid_q ? result.target : slot_target_q;
  assign word_ready = !d_valid_q || issue;

  assay_fetch #(
      .AddrWidth(Xlen)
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

  assign rs_addr = d_cop.rs_is_rd_field ? d_insn_q[15:11] : d_insn_q[25:21];
  assign rt_addr = d_insn_q[20:16];

  mips_decode #(
      .Dsp(Dsp),
      .Msa(Msa)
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
      .write_data_i(debug_halted_o ? with_word(file_rs, host_addr.word[0], host_wdata) : w_value)
  );

  function automatic xword_t newest(gpr_t addr, xword_t from_file);
    xword_t value = from_file;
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

  assign issue = d_valid_q && !interlock && !d_cop.interlock && (!x_valid_q || commit);

  always_ff @(posedge clk_i) begin
    if (commit) x_valid_q <= 1'b0;
    if (issue) begin
      x_valid_q <= 1'b1;
      x_insn_q <= d_insn_q;
      x_decoded_q <= d_cop.claims ? d_cop.decoded : decoded;
      x_rs_q <= newest(rs_addr, file_rs);
      x_rt_q <= newest(rt_addr, file_rt);
    end
    if (flush || !rst_ni) x_valid_q <= 1'b0;
  end

  // Execute.

  operands_t operands;
  logic x_active, x_done, x_accesses, x_may_leave, w_free;

  assign operands.pc = pc;
  assign operands.rs = x_cop.replaces_rs ? x_cop.scalar : x_rs_q;
  assign operands.rt = x_cop.replaces_rt ? x_cop.scalar : x_rt_q;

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

  mips_execute #(
      .Msa(Msa)
  ) u_execute (
      .clk_i,
      .rst_ni,
      .valid_i   (x_active && !x_cop.waits),
      .ready_o   (commit),
      .decoded_i (x_decoded_q),
      .operands_i(operands),
      .valid_o   (x_done),
      .ready_i   (x_may_leave),
      .result_o  (result)
  );

  // A response cannot be refused, so a request waits until writeback has room for it.
  logic x_requests;
  transfer_t x_transfer, w_transfer;

  assign x_requests = x_done && x_accesses && w_free;

  mips_load_store u_load_store (
      .clk_i,
      .rst_ni,
      .valid_i     (x_requests),
      .access_i    (x_decoded_q.controls.memory.access),
      .signed_i    (x_decoded_q.controls.mode.is_signed),
      .doubleword_i(is_doubleword(x_decoded_q.controls.lane)),
      .address_i   (result.address),
      .rt_i        (x_rt_q),
      .request_o   (x_transfer),
      .dmem_ready_i,
      .dmem_rvalid_i,
      .dmem_rdata_i,
      .done_o      (w_done),
      .merge_i     (w_loads_q),
      .value_i     (w_gpr_q),
      .value_o     (w_value),
      .latest_o    (w_transfer)
  );

  assign dmem_valid_o = x_requests || w_cop.requests;
  assign dmem_write_o = w_cop.busy ? w_cop.stores : x_decoded_q.controls.memory.store;
  assign {dmem_addr_o, dmem_mask_o, dmem_wdata_o} = w_cop.busy ? w_cop.transfer : x_transfer;

  logic faults;

  assign trap = result.trap == TrapNone ? x_cop_trap : result.trap;
  assign faults = !(trap inside {TrapNone, TrapSyscall});

  always_comb begin
    if (faults) next_pc = pc;
    else if (result.annuls) next_pc = result.target;
    else next_pc = in_slot_q ? slot_target_q : pc + Xlen'(4);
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
      w_trap_q <= trap;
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

  assign retire_valid_o = w_cop.busy ? w_cop.reports : w_valid_q && w_done;
  assign retire_commit_o = !w_cop.busy;
  assign retire = retire_valid_o && retire_ready_i && retire_commit_o;

  for (genvar i = 0; i < Words; i++) begin : gen_lanes
    assign retire_reg_addr_o[i] = {6'(i), 10'(w_dest_q)};
    assign retire_reg_addr_o[Words+i] = {6'(i), RegLo0 | 10'(w_ac_q)};
    assign retire_reg_addr_o[2*Words+i] = {6'(i), RegHi0 | 10'(w_ac_q)};
  end

  assign retire_reg_addr_o[3*Words] = 16'(RegDspControl);
  assign retire_reg_data_o[OwnLanes-1:0] = {dsp_to_word(operands.dsp), w_acc_q, w_value};
  assign retire_reg_valid_o[OwnLanes-1:0] = {
    w_writes_dsp_q, {2 * Words{w_writes_acc_q}}, {Words{w_writes_gpr_q}}
  };
  assign retire_mem_addr_o = w_cop.busy ? w_cop.transfer.addr : w_transfer.addr;
  assign retire_mem_data_o = w_cop.busy ? w_cop.transfer.data : w_transfer.data;
  assign retire_mem_mask_o = w_cop.busy ? w_cop.transfer.mask : w_stores_q ? w_transfer.mask : '0;
  assign retire_pc_o = w_pc_q;
  assign retire_next_pc_o = pc;
  assign retire_insn_o = w_insn_q;
  assign retire_trap_o = w_trap_q;

  if (Fpu || Cop2) begin : gen_coprocessors
    mips_coprocessors #(
        .Fpu (Fpu),
        .Msa (Msa),
        .Cop2(Cop2)
    ) u_coprocessors (
        .clk_i,
        .rst_ni,
        .d_insn_i     (d_insn_q),
        .d_o          (d_cop),
        .issue_i      (issue),
        .x_valid_i    (x_valid_q),
        .x_active_i   (x_active),
        .x_rs_i       (x_rs_q),
        .x_rt_i       (x_rt_q),
        .x_o          (x_cop),
        .x_address_i  (result.address),
        .x_trap_o     (x_cop_trap),
        .x_cancelled_i(result.trap != TrapNone),
        .commit_i     (commit),
        .w_o          (w_cop),
        .dmem_ready_i,
        .dmem_rvalid_i,
        .dmem_rdata_i,
        .retire_ready_i,
        .lanes_valid_o(retire_reg_valid_o[Lanes-1:OwnLanes]),
        .lanes_addr_o (retire_reg_addr_o[Lanes-1:OwnLanes]),
        .lanes_data_o (retire_reg_data_o[Lanes-1:OwnLanes]),
        .retire_i     (retire),
        .host_valid_i (host_valid),
        .host_waits_o (host_waits),
        .host_write_i (host_write),
        .host_addr_i  (host_addr),
        .host_wdata_i (host_wdata),
        .host_rdata_o (cop_rdata)
    );
  end else begin : gen_no_coprocessors
    assign {d_cop, x_cop, w_cop, host_waits, cop_rdata} = '0;
    assign x_cop_trap = TrapNone;
  end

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

  assay_port_checks #(.AddrWidth(Xlen), .DataWidth(Xlen), .Lanes(Lanes)) u_port_checks (.*);
`endif

endmodule
