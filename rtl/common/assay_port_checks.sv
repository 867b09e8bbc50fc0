// Asserts the rules of docs/ports.md, on the core and on what surrounds it. It only watches.
//
// Every port is an input that carries the name of the core's own port, so a core connects it with
// `.*`. The module exists only in simulation: put the instance inside `ifndef SYNTHESIS` too.
`ifndef SYNTHESIS
module assay_port_checks
  import assay_pkg::*;
#(
    parameter int unsigned AddrWidth  = 32,  // A
    parameter int unsigned FetchWidth = 32,  // F
    parameter int unsigned DataWidth  = 32,  // D
    parameter int unsigned InsnWidth  = 32,  // I
    parameter int unsigned Lanes      = 1    // L
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                 imem_valid_o,
    input logic                 imem_ready_i,
    input logic [AddrWidth-1:0] imem_addr_o,
    input logic                 imem_rvalid_i,

    input logic                   dmem_valid_o,
    input logic                   dmem_ready_i,
    input logic [  AddrWidth-1:0] dmem_addr_o,
    input logic                   dmem_write_o,
    input logic [DataWidth/8-1:0] dmem_mask_o,
    input logic [  DataWidth-1:0] dmem_wdata_o,
    input logic                   dmem_rvalid_i,

    input logic                   retire_valid_o,
    input logic                   retire_ready_i,
    input logic [      Lanes-1:0] retire_reg_valid_o,
    input logic [   Lanes*16-1:0] retire_reg_addr_o,
    input logic [   Lanes*32-1:0] retire_reg_data_o,
    input logic [DataWidth/8-1:0] retire_mem_mask_o,
    input logic [  AddrWidth-1:0] retire_mem_addr_o,
    input logic [  DataWidth-1:0] retire_mem_data_o,
    input logic                   retire_commit_o,
    input logic [  AddrWidth-1:0] retire_pc_o,
    input logic [  AddrWidth-1:0] retire_next_pc_o,
    input logic [  InsnWidth-1:0] retire_insn_o,
    input logic [            3:0] retire_trap_o,

    input logic        debug_valid_i,
    input logic        debug_ready_o,
    input logic [ 2:0] debug_op_i,
    input logic [15:0] debug_addr_i,
    input logic [31:0] debug_wdata_i,
    input logic        debug_halted_o
);

  localparam int unsigned MaxOutstanding = 4;

  // Payloads hold. Each is copied only while it waits, which keeps the checks cheap to simulate.

  typedef logic [AddrWidth+DataWidth/8+DataWidth:0] dmem_payload_t;
  typedef logic [49*Lanes+DataWidth/8+DataWidth+3*AddrWidth+InsnWidth+4:0] retire_payload_t;

  function automatic dmem_payload_t dmem_payload();
    return {dmem_addr_o, dmem_write_o, dmem_mask_o, dmem_wdata_o};
  endfunction

  function automatic retire_payload_t retire_payload();
    return {
      retire_reg_data_o,
      retire_reg_addr_o,
      retire_reg_valid_o,
      retire_mem_mask_o,
      retire_mem_addr_o,
      retire_mem_data_o,
      retire_commit_o,
      retire_pc_o,
      retire_next_pc_o,
      retire_insn_o,
      retire_trap_o
    };
  endfunction

  logic imem_waited_q, dmem_waited_q, retire_waited_q, debug_waited_q;
  logic [AddrWidth-1:0] imem_addr_q;
  dmem_payload_t dmem_payload_q;
  retire_payload_t retire_payload_q;
  logic [50:0] debug_payload_q;

  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      if (imem_waited_q)
        assert (imem_valid_o && imem_addr_o == imem_addr_q)
        else $error("a fetch request changed before it was accepted");
      if (dmem_waited_q)
        assert (dmem_valid_o && dmem_payload() == dmem_payload_q)
        else $error("a data request changed before it was accepted");
      if (retire_waited_q)
        assert (retire_valid_o && retire_payload() == retire_payload_q)
        else $error("a retire beat changed before it was accepted");
      if (debug_waited_q)
        assert (debug_valid_i && {debug_op_i, debug_addr_i, debug_wdata_i} == debug_payload_q)
        else $error("a debug operation changed before it was accepted");
    end

    imem_waited_q <= rst_ni && imem_valid_o && !imem_ready_i;
    dmem_waited_q <= rst_ni && dmem_valid_o && !dmem_ready_i;
    retire_waited_q <= rst_ni && retire_valid_o && !retire_ready_i;
    debug_waited_q <= rst_ni && debug_valid_i && !debug_ready_o;
    imem_addr_q <= imem_addr_o;
    debug_payload_q <= {debug_op_i, debug_addr_i, debug_wdata_i};
    if (dmem_valid_o && !dmem_ready_i) dmem_payload_q <= dmem_payload();
    if (retire_valid_o && !retire_ready_i) retire_payload_q <= retire_payload();
  end

  // Each request is aligned, and gets one response.

  int unsigned fetches_q, accesses_q;

  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!imem_valid_o || imem_addr_o[$clog2(FetchWidth/8)-1:0] == '0)
      else $error("a fetch address is misaligned");
      assert (!dmem_valid_o || dmem_addr_o[$clog2(DataWidth/8)-1:0] == '0)
      else $error("a data address is misaligned");
      assert (!imem_rvalid_i || fetches_q != 0)
      else $error("a fetch response came without a request");
      assert (!dmem_rvalid_i || accesses_q != 0)
      else $error("a data response came without a request");
      assert (fetches_q <= MaxOutstanding && accesses_q <= MaxOutstanding)
      else $error("too many memory requests are outstanding");

      fetches_q  <= fetches_q + 32'(imem_valid_o && imem_ready_i) - 32'(imem_rvalid_i);
      accesses_q <= accesses_q + 32'(dmem_valid_o && dmem_ready_i) - 32'(dmem_rvalid_i);
    end else begin
      fetches_q  <= 0;
      accesses_q <= 0;
    end
  end

  // Commits follow one another, and the core halts when it should.

  reg_addr_t debug_addr;
  logic debug_transfer, start, commit;
  logic started_q, stepping_q, must_halt_q, mid_instruction_q, pc_known_q;
  logic [AddrWidth-1:0] next_pc_q;
  logic [5:0] unused_debug_word;

  assign debug_addr = debug_addr_i;
  assign unused_debug_word = debug_addr.word;
  assign debug_transfer = debug_valid_i && debug_ready_o;
  assign start = debug_transfer && debug_op_i inside {DebugResume, DebugStep};
  assign commit = retire_valid_o && retire_ready_i && retire_commit_o;

  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!debug_valid_i || debug_halted_o || debug_op_i == DebugHalt)
      else $error("the host sent an operation other than halt to a running core");
      assert (!started_q || !debug_halted_o)
      else $error("the core is halted in the cycle after a resume or step");
      assert (!must_halt_q || !retire_valid_o)
      else $error("the core retires after a trap, a step or a halt");
      if (debug_halted_o) begin
        assert (!imem_valid_o && !dmem_valid_o && fetches_q == 0 && accesses_q == 0)
        else $error("the core is halted with a memory request outstanding");
        assert (!retire_valid_o && !mid_instruction_q)
        else $error("the core is halted with a retire beat undelivered");
      end
      if (commit) begin
        assert (!pc_known_q || retire_pc_o == next_pc_q)
        else $error("a commit at %h follows one whose next pc was %h", retire_pc_o, next_pc_q);
        assert (retire_trap_o <= TrapExit)
        else $error("trap code %0d does not exist", retire_trap_o);
        assert (!(retire_trap_o inside {[TrapIllegal : TrapFp]}) || retire_next_pc_o == retire_pc_o)
        else $error("the trap at %h moves the pc", retire_pc_o);
      end
    end

    started_q <= start;
    if (retire_valid_o && retire_ready_i) mid_instruction_q <= !retire_commit_o;
    if (commit) begin
      pc_known_q <= 1'b1;
      next_pc_q  <= retire_next_pc_o;
    end
    if (debug_transfer && debug_op_i == DebugWrite && debug_addr.number == RegPc)
      pc_known_q <= 1'b0;
    if (debug_halted_o || (commit && (stepping_q || retire_trap_o != TrapNone)))
      must_halt_q <= 1'b1;
    if (start) begin
      must_halt_q <= 1'b0;
      stepping_q  <= debug_op_i == DebugStep;
    end
    if (!rst_ni) begin
      started_q <= 1'b0;
      must_halt_q <= 1'b1;
      mid_instruction_q <= 1'b0;
      pc_known_q <= 1'b0;
    end
  end

endmodule
`endif
