// Holds the vector instructions of a packet, and runs them one after another. Reset is synchronous.
//
// The load goes first, since the others may read it as .cur or .tmp. The store is decoded
// last, and waits in `operation_o` until the scalar core has made its own stores.
module hexagon_hvx_issue
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_decode_pkg::*;
#(
    parameter int unsigned VectorBytes = 128
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic        slot_valid_i,
    input  hvx_slot_t   slot_i,
    input  logic        cancel_i,
    input  predicates_t predicates_i,
    input  word_t [1:0] modifiers_i,
    input  logic        execute_i,
    output logic        executed_o,
    output gpr_write_t  increment_o,
    input  logic        retire_i,

    output operation_t operation_o,
    output logic       lanes_valid_o,
    output logic       memory_valid_o,
    input  logic       done_i,

    // What the packet has done so far.
    output results_t results_o,
    output logic     gathered_o,
    output logic     forward_o,
    output vector_t  forwarded_o,
    output slot_t    forward_slot_o,

    output logic commit_o,
    input  logic committed_i
);

  typedef enum logic [1:0] {
    Collect,
    Execute,
    Retire,
    Commit
  } state_e;

  state_e state_q;
  hvx_slot_t slots_q[4];
  slot_t count_q;
  logic [3:0] waiting_q, loads_q, stores_q;
  logic enabled_q;  // The running instruction has no false condition.

  controls_t controls;
  access_t access;
  logic stores, finishes;

  assign controls = operation_o.controls;
  assign access = operation_o.access;
  assign stores = enabled_q && access.stores;
  assign lanes_valid_o = state_q == Execute && enabled_q && !access.legal;
  assign memory_valid_o = state_q == Execute ? enabled_q && access.loads :
      state_q == Retire && retire_i && stores;
  assign finishes = state_q == Execute && (done_i || !(lanes_valid_o || memory_valid_o));
  assign executed_o = finishes && waiting_q == '0;
  assign commit_o = state_q == Commit;

  always_comb begin
    increment_o = '0;
    if (finishes && enabled_q && operation_o.word[31:24] inside {AddConstant, AddModifier}) begin
      automatic word_t step = 32'($signed(operation_o.word[10:8])) << $clog2(VectorBytes);
      if (operation_o.word[31:24] == AddModifier) step = operation_o.modifier;
      increment_o = '{1'b1, operation_o.word[20:16], operation_o.scalar[31:0] + step};
    end
  end

  function automatic slot_t next_slot();
    logic [3:0] candidates = waiting_q & loads_q;
    if (candidates == '0) candidates = waiting_q & ~stores_q;
    if (candidates == '0) candidates = waiting_q;
    return candidates[0] ? 2'd0 : candidates[1] ? 2'd1 : candidates[2] ? 2'd2 : 2'd3;
  endfunction

  function automatic operation_t decode(slot_t slot);
    operation_t operation;
    {operation.word, operation.scalar} = slots_q[slot];
    operation.slot = slot;
    operation.controls = decode_controls(operation.word);
    operation.access = decode_access(operation.word);
    operation.modifier = modifiers_i[operation.word[13]];
    if (operation.controls.mode.immediate) operation.scalar[6:0] = 7'(operation.word[7:5]);
    return operation;
  endfunction

  function automatic logic condition_holds(operation_t operation);
    word_t word = operation.word;
    logic unused_fields = ^{operation, word};
    if (operation.access.conditional) return predicates_i[word[12:11]][0] != word[5];
    if (operation.controls.mode.conditional) return predicates_i[word[6:5]][0] != ^word[22:21];
    return 1'b1;
  endfunction

  function automatic results_t with_own_results();
    results_t results = results_o;
    slot_t slot = operation_o.slot;
    vector_t d = operation_o.word[4:0];
    results.vector_valid[{slot, 1'b0}] = access.legal ?
        access.loads && !access.temporary && !access.indexed :
        controls.flags inside {FlagsNone, FlagsCarry} && !controls.mode.to_scalar;
    results.vector_valid[{slot, 1'b1}] = controls.mode.pair;
    results.vector[{slot, 1'b0}] = d;
    results.vector[{slot, 1'b1}] = controls.mode.exchange ? operation_o.word[12:8] : d ^ 5'd1;
    results.predicate_valid[slot] = controls.flags != FlagsNone;
    results.predicate[slot] = controls.flags == FlagsCarry ? operation_o.word[6:5] : d[1:0];
    return results;
  endfunction

  always_ff @(posedge clk_i) begin
    if (slot_valid_i) begin
      automatic access_t pushed = decode_access(slot_i.word);
      automatic logic unused_kind = ^pushed;
      slots_q[count_q] <= slot_i;
      waiting_q[count_q] <= 1'b1;
      loads_q[count_q] <= pushed.loads;
      stores_q[count_q] <= pushed.stores;
      count_q <= count_q + 1'b1;
    end

    if (finishes && enabled_q) begin
      results_o <= with_own_results();
      if (access.loads) begin
        gathered_o <= access.indexed;
        forward_o <= access.forwards;
        forwarded_o <= operation_o.word[4:0];
        forward_slot_o <= operation_o.slot;
      end
    end

    if (executed_o) begin
      state_q <= Retire;
    end else if (finishes || state_q == Collect && execute_i) begin
      automatic operation_t next = decode(next_slot());
      operation_o <= next;
      enabled_q <= condition_holds(next);
      waiting_q[next.slot] <= 1'b0;
      state_q <= Execute;
    end else if (state_q == Retire && retire_i && (done_i || !stores)) begin
      state_q <= Commit;
    end

    if (committed_i || cancel_i || !rst_ni) begin
      state_q <= Collect;
      count_q <= '0;
      waiting_q <= '0;
      results_o.vector_valid <= '0;
      results_o.predicate_valid <= '0;
      {gathered_o, forward_o} <= '0;
    end
  end

  logic unused_controls;
  assign unused_controls = ^{controls, access};

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni && (slot_valid_i || cancel_i)) begin
      assert (state_q == Collect)
      else $error("a vector packet was changed after it began to execute");
    end
    if (rst_ni && slot_valid_i) begin
      assert (!waiting_q[count_q])
      else $error("a packet has more than four vector instructions");
    end
    if (rst_ni && execute_i) begin
      assert (state_q == Execute ? access.legal != controls.legal : waiting_q != '0)
      else $error("the vector unit was started without a vector instruction");
    end
  end
`endif

endmodule
