// Holds the oldest step: waits for its load, writes its registers, and decides how its packet ends.
// Reset is synchronous.
//
// The register file has one write port. A step with a new base and a result writes the base in its
// first cycle, in which a load would only be waiting.
module hexagon_writeback
  import assay_pkg::*;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,
    input logic discard_i,

    // The step. It holds until `done_o`.
    input  logic       valid_i,
    input  outcome_t   outcome_i,
    input  logic       last_i,
    input  logic       endless_i,
    input  logic       may_begin_i,
    output logic       begun_o,      // In an earlier cycle, so it finishes even if the core stops.
    output logic       done_o,
    output in_flight_t in_flight_o,

    output pair_write_t write_o,
    output logic        write_is_update_o,

    output logic  memory_valid_o,
    input  logic  memory_done_i,
    input  pair_t loaded_i,

    output logic       vector_execute_o,
    input  logic       vector_executed_i,
    input  gpr_write_t vector_write_i,

    // Its packet.
    input  word_t   pc_i,
    input  word_t   successor_i,
    input  causes_t causes_i,      // With those of this step.
    input  logic    loops_i,
    input  word_t   loop_start_i,
    output logic    commit_o,
    output logic    faults_o,
    output trap_e   trap_o,
    output logic    jumps_o,
    output word_t   next_pc_o
);

  // Traps.

  always_comb begin
    if (pc_i[1:0] != '0) trap_o = TrapAddress;
    else if (causes_i.illegal || endless_i) trap_o = TrapIllegal;
    else if (causes_i.address) trap_o = TrapAddress;
    else if (causes_i.breakpoint) trap_o = TrapBreak;
    else if (causes_i.trap) trap_o = TrapTrap;
    else if (causes_i.fp) trap_o = TrapFp;
    else trap_o = causes_i.syscall ? TrapSyscall : TrapNone;
  end

  assign faults_o = !(trap_o inside {TrapNone, TrapSyscall});

  // Progress.

  logic active, needs_vector, port_is_taken;

  assign active = valid_i && (may_begin_i || begun_o);
  assign needs_vector = outcome_i.runs_vector && !faults_o;
  assign write_is_update_o = outcome_i.update.used && !begun_o;
  assign port_is_taken = write_is_update_o && outcome_i.dest.used;

  assign memory_valid_o = active && (outcome_i.access.loads || !port_is_taken);
  assign vector_execute_o = begun_o && needs_vector;
  assign done_o = needs_vector ? vector_execute_o && vector_executed_i : memory_done_i;
  assign commit_o = done_o && last_i;

  always_ff @(posedge clk_i) begun_o <= rst_ni && active && !done_o;

  // Jumps. The first that is taken wins.

  logic jumped_q, step_jumps;
  word_t target_q, step_target;

  assign step_jumps = (outcome_i.jumps || outcome_i.access.returns) && !jumped_q;
  assign step_target = outcome_i.access.returns ? loaded_i[63:32] : outcome_i.address;
  assign jumps_o = jumped_q || step_jumps || loops_i;

  always_comb begin
    if (faults_o) next_pc_o = pc_i;
    else if (jumped_q) next_pc_o = target_q;
    else if (step_jumps) next_pc_o = step_target;
    else next_pc_o = loops_i ? loop_start_i : successor_i;
  end

  always_ff @(posedge clk_i) begin
    if (done_o && step_jumps) begin
      jumped_q <= 1'b1;
      target_q <= step_target;
    end
    if (commit_o || discard_i) jumped_q <= 1'b0;
  end

  // Registers. A call that loses does not link.

  logic writes;
  pair_t value;

  assign value  = outcome_i.access.loads ? loaded_i : outcome_i.value;
  assign writes = write_is_update_o ? active : done_o && !(outcome_i.jumps && jumped_q);

  always_comb begin
    in_flight_o = '0;
    if (valid_i) begin
      in_flight_o.ends_packet = last_i;
      in_flight_o.result_is_late = outcome_i.access.loads && !memory_done_i;
      in_flight_o.result = write_of(outcome_i.dest, value);
      in_flight_o.update = write_of(outcome_i.update, 64'(outcome_i.updated));
    end

    write_o = write_is_update_o ? in_flight_o.update : in_flight_o.result;
    if (!writes) write_o.valid = '0;
    if (vector_execute_o && vector_write_i.valid)
      write_o = write_of(single(vector_write_i.number), 64'(vector_write_i.value));
  end

  logic unused;
  assign unused = ^{outcome_i.effects, outcome_i.access, outcome_i.is_vector_slot, outcome_i.data};

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!begun_o || valid_i)
      else $error("a step that had begun was dropped from writeback");
      assert (!(valid_i && outcome_i.runs_vector) || last_i)
      else $error("the coprocessor runs before its packet is known not to trap");
    end
  end
`endif

endmodule
