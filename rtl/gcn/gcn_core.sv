// The scalar unit of AMD GCN (GFX7) as a four-stage pipeline: fetch, decode, execute and retire.
// docs/ports.md gives the ports, and docs/gcn.md the architecture and timing. Reset is synchronous.
module gcn_core
  import assay_pkg::*;
  import gcn_pkg::*;
#(
    localparam int unsigned Lanes = 5  // An even and an odd register, SCC, MODE and TRAPSTS.
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        imem_valid_o,
    input  logic        imem_ready_i,
    output logic [39:0] imem_addr_o,
    input  logic        imem_rvalid_i,
    input  logic [31:0] imem_rdata_i,

    output logic        dmem_valid_o,
    input  logic        dmem_ready_i,
    output logic [39:0] dmem_addr_o,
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
    output logic [     39:0]       retire_mem_addr_o,
    output logic [     31:0]       retire_mem_data_o,
    output logic                   retire_commit_o,
    output logic [     39:0]       retire_pc_o,
    output logic [     39:0]       retire_next_pc_o,
    output logic [     63:0]       retire_insn_o,
    output logic [      3:0]       retire_trap_o,

    input  logic        debug_valid_i,
    output logic        debug_ready_o,
    input  logic [ 2:0] debug_op_i,
    input  logic [15:0] debug_addr_i,
    input  logic [31:0] debug_wdata_i,
    output logic [31:0] debug_rdata_o,
    output logic        debug_halted_o
);

  // The scalar instructions never touch memory.
  logic unused_dmem;
  assign unused_dmem = ^{dmem_ready_i, dmem_rvalid_i, dmem_rdata_i};
  assign {dmem_valid_o, dmem_addr_o, dmem_write_o, dmem_mask_o, dmem_wdata_o} = '0;
  assign {retire_mem_mask_o, retire_mem_addr_o, retire_mem_data_o} = '0;

  // What the execute stage holds.
  typedef enum logic [1:0] {
    Empty,
    ReadingC,         // The first pass of an instruction that has two.
    AwaitingLiteral,
    Complete
  } stage_e;

  stage_e stage_q;
  logic begun_q, commit, jump;
  pc_t pc, next_pc;
  trap_e trap;
  status_t status;
  logic [63:0] a, b;

  // Run control and fetch.

  logic start, run, redirect, fetch_idle, word_valid, word_ready, unused_pc_written;
  logic reg_valid, reg_ready, reg_write;
  reg_addr_t reg_addr;
  logic [31:0] reg_wdata, reg_rdata, word;

  assign redirect = start || (commit && jump);

  assay_run_control #(
      .AddrWidth(PcWidth)
  ) u_run_control (
      .*,
      .start_o(start),
      .run_o(run),
      .pc_o(pc),
      .pc_written_o(unused_pc_written),
      .commit_i(commit),
      .commit_next_pc_i(next_pc),
      .commit_trap_i(trap),
      .idle_i(fetch_idle && !begun_q && !retire_valid_o),
      .reg_valid_o(reg_valid),
      .reg_ready_i(reg_ready),
      .reg_write_o(reg_write),
      .reg_addr_o(reg_addr),
      .reg_wdata_o(reg_wdata),
      .reg_rdata_i(reg_rdata)
  );

  assay_fetch #(
      .AddrWidth(PcWidth),
      .Depth(2),
      .HeldTarget(1'b1)
  ) u_fetch (
      .*,
      .enable_i(run || start),
      .redirect_i(redirect),
      .redirect_addr_i(pc),
      .idle_o(fetch_idle),
      .word_valid_o(word_valid),
      .word_ready_i(word_ready),
      .word_o(word)
  );

  // Decode. Some instructions issue twice, and their first pass only reads operand c. That pass is
  // also the interlock: by the second, every earlier instruction has made its writes. So M0 and the
  // stack pointer can index the read, and an instruction that writes several times holds no
  // forwarded operand.

  sources_t sources;
  source_t source_a, source_b;
  control_t decoded, control, control_q;
  logic issue, first_pass;
  logic [2:0] stack_top;
  logic [31:0] word_q, literal_q;
  logic [63:0] c_q;

  gcn_decoder u_decoder (
      .word_i(word),
      .sources_o(sources),
      .control_o(decoded)
  );

  // Only the debug port can misalign the pc, so the pc of the instruction in execute serves here.
  assign control = pc[1:0] == '0 ? decoded : only_trap(decoded, TrapAddress);
  assign issue = run && word_valid && (stage_q inside {Empty, ReadingC} || commit);
  assign first_pass = sources.two_passes && stage_q != ReadingC;
  assign word_ready = (issue && !first_pass) || stage_q == AwaitingLiteral;
  assign stack_top = status.mode.csp - 3'd1;

  always_comb begin
    source_a = sources.a;
    source_b = sources.b;
    if (first_pass) source_a = sources.c;
    else if (sources.index == IndexM0) source_a.number = control_q.simm16[6:0] + a[6:0];
    else if (sources.index == IndexStack)
      {source_a.number[4:2], source_b.number[4:2]} = {2{stack_top}};
  end

  always_ff @(posedge clk_i) begin
    if (stage_q == ReadingC) c_q <= a;
    if (stage_q == AwaitingLiteral) begin
      literal_q <= word;
      if (word_valid) stage_q <= Complete;
    end
    if (commit) stage_q <= Empty;
    if (issue) begin
      word_q <= word;
      control_q <= control;
      stage_q <= first_pass ? ReadingC : control.has_literal ? AwaitingLiteral : Complete;
    end
    if (redirect || !rst_ni) stage_q <= Empty;
  end

  // Execute. Once an instruction has been offered to the unit, it finishes even if the core stops.

  logic execute, beat_valid, beat_ready, beat, last;
  destination_t destination, write;
  status_t new_status;
  logic [63:0] result, written;

  assign execute = stage_q == Complete && (run || begun_q);
  assign beat_ready = !retire_valid_o || retire_ready_i;
  assign beat = beat_valid && beat_ready;
  assign write = '{beat && destination.valid, destination.wide, destination.number};

  always_ff @(posedge clk_i) begun_q <= rst_ni && execute && !commit;

  gcn_state u_state (
      .clk_i,
      .rst_ni,
      .read_i(issue),
      .a_i(source_a),
      .b_i(source_b),
      .simm16_i(control_q.simm16),
      .literal_i(literal_q),
      .a_o(a),
      .b_o(b),
      .write_i(write),
      .write_data_i(result),
      .written_o(written),
      .status_write_i(commit),
      .status_i(new_status),
      .status_o(status),
      .debug_valid_i(reg_valid),
      .debug_ready_o(reg_ready),
      .debug_write_i(reg_write),
      .debug_addr_i(reg_addr),
      .debug_wdata_i(reg_wdata),
      .debug_rdata_o(reg_rdata)
  );

  gcn_execute u_execute (
      .clk_i,
      .rst_ni,
      .valid_i(execute),
      .ready_o(commit),
      .control_i(control_q),
      .a_i(a),
      .b_i(b),
      .c_i(c_q),
      .status_i(status),
      .pc_i(pc),
      .valid_o(beat_valid),
      .ready_i(beat_ready),
      .destination_o(destination),
      .result_o(result),
      .last_o(last),
      .status_o(new_status),
      .next_pc_o(next_pc),
      .jump_o(jump),
      .trap_o(trap)
  );

  // Retire. No register changes while a beat waits, so the beat shows the registers themselves.

  logic [5:0] retire_pair_q;
  logic sets_scc, sets_mode, sets_trapsts, writes_even, writes_odd;

  assign writes_even = destination.valid && (destination.wide || !destination.number[0]);
  assign writes_odd = destination.valid && (destination.wide || destination.number[0]);
  assign sets_scc = control_q.op.scc != SccKeep;
  assign sets_trapsts = control_q.op.action == ActSetReg;
  assign sets_mode = control_q.op.action inside {
    ActSetReg, ActSetVskip, ActForkBranch, ActForkJump, ActJoin
  };

  always_ff @(posedge clk_i) begin
    if (beat_ready) retire_valid_o <= beat_valid;
    if (beat) begin
      retire_reg_valid_o[1:0] <= {writes_odd, writes_even};
      retire_reg_valid_o[4:2] <= last ? {sets_trapsts, sets_mode, sets_scc} : '0;
      retire_pair_q <= destination.number[6:1];
      retire_commit_o <= last;
      retire_pc_o <= pc;
      retire_insn_o <= {literal_q, word_q};
      retire_trap_o <= trap;
    end
    if (!rst_ni) retire_valid_o <= 1'b0;
  end

  assign retire_next_pc_o = pc;
  assign retire_reg_data_o = {status.trapsts, status.mode, 32'(status.scc), written};
  assign retire_reg_addr_o = {
    16'(RegTrapsts),
    16'(RegMode),
    16'(RegScc),
    16'({retire_pair_q, 1'b1}),
    16'({retire_pair_q, 1'b0})
  };

`ifndef SYNTHESIS
  assay_port_checks #(
      .AddrWidth(PcWidth),
      .InsnWidth(64),
      .Lanes(Lanes)
  ) u_port_checks (
      .*
  );

  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!(reg_valid && (issue || execute)))
      else $error("the debug port and the pipeline use the registers at once");
      assert (!(issue && sources.two_passes && !first_pass && write.valid))
      else $error("a second pass issues past a register write");
      assert (!(run && stage_q == ReadingC) || (word_valid && word == word_q))
      else $error("an instruction changed between its two passes");
      assert (!begun_q || stage_q == Complete)
      else $error("an instruction left the execute stage without a commit");
      assert (!beat || trap == TrapNone || (last && !write.valid && !jump && new_status == status))
      else $error("a trapping instruction has another effect");
    end
  end
`endif

endmodule
