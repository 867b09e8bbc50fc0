// Copies a packet's staged results to their registers, and reports them. Reset is synchronous.
//
// A vector takes a retire beat for each of its rows, and a predicate takes one. The inputs hold
// from the rise of `valid_i` until `done_o`.
module hexagon_hvx_commit
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes  = 128,
    parameter int unsigned DatapathBits = 128
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic     valid_i,
    input  results_t results_i,
    output logic     done_o,

    output place_t                  read_o,
    input  logic [DatapathBits-1:0] row_i,
    output place_t                  write_o,  // Of that row.

    input  logic [3:0][VectorBytes-1:0] staged_predicates_i,
    output logic                        predicate_valid_o,
    output slot_t                       predicate_slot_o,

    output logic                      beat_valid_o,
    input  logic                      beat_ready_i,
    output logic [HvxLanes-1:0]       reg_valid_o,
    output logic [HvxLanes-1:0][15:0] reg_addr_o,
    output logic [HvxLanes-1:0][31:0] reg_data_o
);

  localparam position_t LastPosition = position_t'(VectorBytes - DatapathBits / 8);

  logic [StagedVectors-1:0] vectors_read_q, vectors_left;
  logic [3:0] predicates_done_q, predicates_left;
  logic [2:0] next;  // The staged vector that is being read.
  position_t position_q;

  always_comb begin
    {vectors_left, predicates_left, next, predicate_slot_o, predicate_valid_o, done_o} = '0;
    if (valid_i) begin
      vectors_left = results_i.vector_valid & ~vectors_read_q;
      predicates_left = results_i.predicate_valid & ~predicates_done_q;
      for (int i = 0; i < StagedVectors; i++) if (vectors_left[i]) next = 3'(i);
      for (int i = 0; i < 4; i++) if (predicates_left[i]) predicate_slot_o = slot_t'(i);
      predicate_valid_o = !write_o.valid && predicates_left != '0;
      done_o = !write_o.valid && vectors_left == '0 && predicates_left == '0;
    end
  end

  always_comb begin
    read_o = '0;
    if (vectors_left != '0 && (!beat_valid_o || beat_ready_i)) begin
      read_o = {1'b1, staged(next[2:1], next[0]), position_q};
    end
  end

  assign beat_valid_o = write_o.valid || predicate_valid_o;

  always_comb begin
    reg_valid_o = '0;
    reg_addr_o  = '0;
    reg_data_o  = '0;
    if (write_o.valid) begin
      for (int i = 0; i < DatapathBits / 32; i++) begin
        reg_valid_o[i] = 1'b1;
        reg_addr_o[i] = {6'(write_o.position[6:2]) | 6'(i), RegV0 | 10'(write_o.number)};
        reg_data_o[i] = row_i[32*i+:32];
      end
    end else if (predicate_valid_o) begin
      for (int i = 0; i < VectorBytes / 32; i++) begin
        reg_valid_o[i] = 1'b1;
        reg_addr_o[i] = {6'(i), RegQ0 | 10'(results_i.predicate[predicate_slot_o])};
        reg_data_o[i] = staged_predicates_i[predicate_slot_o][32*i+:32];
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      if (beat_ready_i) write_o.valid <= 1'b0;
      if (beat_ready_i && predicate_valid_o) predicates_done_q[predicate_slot_o] <= 1'b1;
      if (read_o.valid) begin
        write_o <= {1'b1, physical_t'(results_i.vector[next]), position_q};
        position_q <= (position_q + position_t'(DatapathBits / 8)) & LastPosition;
        if (position_q == LastPosition) vectors_read_q[next] <= 1'b1;
      end
    end
    if (done_o || !rst_ni) begin
      vectors_read_q <= '0;
      predicates_done_q <= '0;
      position_q <= '0;
      write_o.valid <= 1'b0;
    end
  end

endmodule
