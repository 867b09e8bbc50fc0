// Serves the debug port of a core (docs/ports.md), and owns the architectural pc.
//
// The core has one point in its pipeline at which instructions commit, in order. `pc_o` is the
// address of the next instruction to pass it.
//
// - `start_o` pulses on a resume or step. The core empties its pipeline and fetches from `pc_o`.
// - While `run_o` is high, the instruction at `pc_o` may begin to have effects. Once low, it stays
//   low until the cycle after the next `start_o`: the core stops fetching, begins nothing, and
//   finishes what it has begun. `run_o` depends on no input in the same cycle.
// - `commit_i` pulses once for each instruction, as soon as its trap and next pc are known. Its
//   writes and retire beats may follow later.
// - `idle_i` says that nothing is left: no instruction half done, no write or beat pending, and no
//   memory request outstanding. The core counts as halted from the next cycle.
// - Reads and writes of the core's own registers appear on `reg_*`, only while halted, and hold
//   until `reg_ready_i`. `reg_rdata_i` counts in that cycle, and is 0 for an absent register.
//
// Reset is synchronous.
module assay_run_control
  import assay_pkg::*;
#(
    parameter int unsigned AddrWidth = 32  // At most 64.
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic        debug_valid_i,
    output logic        debug_ready_o,
    input  logic [ 2:0] debug_op_i,
    input  logic [15:0] debug_addr_i,
    input  logic [31:0] debug_wdata_i,
    output logic [31:0] debug_rdata_o,
    output logic        debug_halted_o,

    output logic                 start_o,
    output logic                 run_o,
    output logic [AddrWidth-1:0] pc_o,
    output logic                 pc_written_o,      // The host writes the pc: forget any branch.
    input  logic                 commit_i,
    input  logic [AddrWidth-1:0] commit_next_pc_i,
    input  trap_e                commit_trap_i,
    input  logic                 idle_i,

    output logic             reg_valid_o,
    input  logic             reg_ready_i,
    output logic             reg_write_o,
    output reg_addr_t        reg_addr_o,
    output logic      [31:0] reg_wdata_o,
    input  logic      [31:0] reg_rdata_i
);

  if (AddrWidth > 64) begin : gen_bad_width
    $error("AddrWidth is at most 64");
  end

  typedef logic [AddrWidth-1:0] addr_t;

  typedef enum logic [1:0] {
    Halted,
    Running,
    Draining
  } state_e;

  state_e state_q;
  logic   stepping_q;
  trap_e  cause_q;
  addr_t pc_q, range_base_q, range_size_q;

  // Debug operations.

  reg_addr_t addr;
  logic request, halt, is_control, is_control_word, control_write;

  assign addr = debug_addr_i;
  assign request = debug_valid_i && debug_halted_o;
  assign halt = debug_valid_i && debug_op_i == DebugHalt;
  assign start_o = request && debug_op_i inside {DebugResume, DebugStep};

  assign is_control = addr.number inside {RegPc, RegRangeBase, RegRangeSize, RegCause};
  assign is_control_word = is_control && addr.word[5:1] == '0;
  assign control_write = request && reg_write_o && is_control_word;
  assign pc_written_o = control_write && addr.number == RegPc;

  assign reg_valid_o = request && debug_op_i inside {DebugRead, DebugWrite} && !is_control;
  assign reg_write_o = debug_op_i == DebugWrite;
  assign reg_addr_o = addr;
  assign reg_wdata_o = debug_wdata_i;

  assign debug_halted_o = state_q == Halted;
  assign debug_ready_o = reg_valid_o ? reg_ready_i : debug_halted_o || halt;

  // The control registers.

  logic [63:0] control;

  always_comb begin
    unique case (addr.number[1:0])
      2'(RegPc):        control = 64'(pc_q);
      2'(RegRangeBase): control = 64'(range_base_q);
      2'(RegRangeSize): control = 64'(range_size_q);
      2'(RegCause):     control = 64'(cause_q);
    endcase
    if (is_control_word) debug_rdata_o = addr.word[0] ? control[63:32] : control[31:0];
    else debug_rdata_o = is_control ? '0 : reg_rdata_i;
  end

  function automatic addr_t with_word(addr_t old, logic upper, logic [31:0] word);
    return addr_t'(upper ? {word, 32'(old)} : {32'(64'(old) >> 32), word});
  endfunction

  always_ff @(posedge clk_i) begin
    if (commit_i) begin
      pc_q <= commit_next_pc_i;
      cause_q <= commit_trap_i;
    end
    if (control_write) begin
      if (addr.number == RegPc) pc_q <= with_word(pc_q, addr.word[0], debug_wdata_i);
      if (addr.number == RegRangeBase)
        range_base_q <= with_word(range_base_q, addr.word[0], debug_wdata_i);
      if (addr.number == RegRangeSize)
        range_size_q <= with_word(range_size_q, addr.word[0], debug_wdata_i);
    end
    if (start_o || !rst_ni) cause_q <= TrapNone;
    if (!rst_ni) range_size_q <= '0;
  end

  // Running and halting.

  addr_t range_offset;
  logic in_range, last_commit;

  assign range_offset = pc_q - range_base_q;
  assign in_range = range_size_q == '0 || range_offset < range_size_q;
  assign last_commit = commit_i && (stepping_q || commit_trap_i != TrapNone);
  assign run_o = state_q == Running && in_range;
  assign pc_o = pc_q;

  always_ff @(posedge clk_i) begin
    if (start_o) begin
      state_q <= Running;
      stepping_q <= debug_op_i == DebugStep;
    end
    if (state_q == Running && (halt || last_commit || !in_range)) state_q <= Draining;
    if (state_q == Draining && idle_i) state_q <= Halted;
    if (!rst_ni) state_q <= Halted;
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!commit_i || run_o || (state_q == Draining && !idle_i))
      else $error("an instruction that had not begun commits while the core stops");
      assert (!debug_halted_o || !commit_i)
      else $error("an instruction commits while the core is halted");
    end
  end
`endif

endmodule
