// The four vector predicates, and a staged one for each slot.
module hexagon_hvx_predicate_file
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes  = 128,
    parameter int unsigned DatapathBits = 128
) (
    input logic clk_i,

    output logic [3:0][VectorBytes-1:0] predicates_o,
    output logic [3:0][VectorBytes-1:0] staged_o,

    // The beats of a staged predicate come in order, and so are shifted in.
    input logic                      stage_i,
    input slot_t                     stage_slot_i,
    input logic [DatapathBits/8-1:0] flags_i,

    input logic       commit_i,
    input slot_t      commit_slot_i,
    input logic [1:0] commit_number_i,

    input logic                              host_write_i,
    input logic [1:0]                        host_number_i,
    input logic [$clog2(VectorBytes/32)-1:0] host_word_i,
    input word_t                             host_wdata_i
);

  always_ff @(posedge clk_i) begin
    if (stage_i) begin
      for (int i = 0; i < 4; i++) begin
        if (stage_slot_i == slot_t'(i)) begin
          staged_o[i] <= {flags_i, staged_o[i][VectorBytes-1:DatapathBits/8]};
        end
      end
    end
    if (commit_i) predicates_o[commit_number_i] <= staged_o[commit_slot_i];
    if (host_write_i) predicates_o[host_number_i][32*host_word_i+:32] <= host_wdata_i;
  end

endmodule
