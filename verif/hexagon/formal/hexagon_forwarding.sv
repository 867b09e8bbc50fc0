// A step in execute holds what all earlier packets left in its source registers, and nothing that
// its own packet writes, unless it asks for a new value. That is so whatever the packets, wait
// states and halts. One register, any one, stands for all.
module hexagon_forwarding
  import assay_pkg::*;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic        debug_valid_i,
    input logic        debug_ready_o,
    input logic [ 2:0] debug_op_i,
    input logic [15:0] debug_addr_i,
    input logic [31:0] debug_wdata_i,

    input logic        run,
    input logic        halted,
    input logic        stopped,
    input logic        commit,
    input logic        faults,
    input pair_write_t gpr_write,
    input logic        issue,
    input decoded_t    decoded,
    input logic        x_valid_q,
    input operands_t   x_operands,
    input logic        w_valid_q,
    input logic        w_last_q,
    input logic        w_begun,
    input outcome_t    w_outcome_q
);

  gpr_t watched_q;  // It powers up with any value, and keeps it.

  // The register as the architecture has it, and what the packet in writeback has written to it.

  logic known_q, staged_q, is_written;
  word_t committed_q, staged_value_q, written;

  assign is_written = gpr_write.valid[watched_q[0]] && gpr_write.pair == watched_q[4:1];
  assign written = gpr_write.value[watched_q[0]];

  always_ff @(posedge clk_i) begin
    watched_q <= watched_q;
    if (is_written) {staged_q, staged_value_q} <= {1'b1, written};
    if (commit && !faults && (is_written || staged_q))
      committed_q <= is_written ? written : staged_value_q;
    if (stopped || (commit && !faults)) staged_q <= 1'b0;
    if (debug_valid_i && debug_ready_o && debug_op_i == DebugWrite && debug_addr_i == 16'(watched_q))
      {known_q, committed_q} <= {1'b1, debug_wdata_i};
    if (!rst_ni) known_q <= 1'b0;
  end

  // The register file agrees.

  for (genvar half = 0; half < 2; half++) begin : gen_halves
    logic [3:0] index;
    logic current;

    assign index = watched_q[4:1];
    assign current = hexagon_core.u_operands.u_file.gen_halves[half].current_q[index];

    function automatic word_t copy(logic which);
      return hexagon_core.u_operands.u_file.gen_halves[half].copies_q[{which, index}];
    endfunction

    always_comb begin
      if (known_q && watched_q[0] == half) begin
        assert (copy(current) == committed_q);
        assert (hexagon_core.u_operands.u_file.gen_halves[half].written_q[index] == staged_q &&
                (!staged_q || (!halted && copy(!current) == staged_value_q)));
      end
    end
  end

  // So do the operands.

  gpr_use_t sources_q[3];
  logic x_is_new_q, in_result, in_update, matters;
  word_t newest;

  always_ff @(posedge clk_i) begin
    if (issue) begin
      sources_q  <= hexagon_core.u_operands.sources;
      x_is_new_q <= decoded.x_is_new;
    end
  end

  function automatic logic covers(gpr_use_t gpr);
    return gpr.used && (gpr.pair ? gpr.number[4:1] == watched_q[4:1] : gpr.number == watched_q);
  endfunction

  function automatic word_t part(gpr_use_t gpr, pair_t value);
    return gpr.pair && watched_q[0] ? value[63:32] : value[31:0];
  endfunction

  assign in_result = w_valid_q && covers(w_outcome_q.dest);
  assign in_update = w_valid_q && covers(w_outcome_q.update);
  assign newest = in_result ? part(w_outcome_q.dest, w_outcome_q.value) :
      in_update ? part(w_outcome_q.update, 64'(w_outcome_q.updated)) :
      staged_q ? staged_value_q : committed_q;

  // After a taken jump, what follows its packet is dropped. A call that loses to it offers a link
  // that it never writes, which is no new value either.
  assign matters = known_q && run && !hexagon_core.u_writeback.jumped_q;

  function automatic logic is_right(gpr_use_t source, pair_t operand, logic is_new);
    if (!covers(source)) return 1'b1;
    if (!is_new && !(w_valid_q && w_last_q)) return part(source, operand) == committed_q;
    return part(source, operand) == newest && !(in_result && w_outcome_q.access.loads);
  endfunction

  always_comb begin
    if (known_q && w_begun && in_update) begin
      assert (staged_q && staged_value_q == part(w_outcome_q.update, 64'(w_outcome_q.updated)));
    end
    if (x_valid_q && matters) begin
      assert (is_right(sources_q[0], x_operands.s, 1'b0));
      assert (is_right(sources_q[1], x_operands.t, 1'b0));
      assert (is_right(sources_q[2], x_operands.x, x_is_new_q));
      cover (in_result && w_last_q && covers(sources_q[0]));
    end
  end

endmodule

bind hexagon_core hexagon_forwarding u_forwarding (.*);
