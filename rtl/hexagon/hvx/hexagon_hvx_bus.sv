// The vector unit's end of the data port. Reset is synchronous.
//
// It holds one request until memory has taken it and, if it is a store, the retire port too.
module hexagon_hvx_bus
  import hexagon_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic      valid_i,
    output logic      ready_o,
    input  logic      write_i,
    input  transfer_t transfer_i,
    output logic      rvalid_o,  // A cycle after a response.
    output pair_t     rdata_o,   // It stays until the next one.
    output logic      idle_o,    // Every request is answered and reported.

    output logic      dmem_valid_o,
    input  logic      dmem_ready_i,
    output logic      dmem_write_o,
    output transfer_t dmem_transfer_o,
    input  logic      dmem_rvalid_i,
    input  pair_t     dmem_rdata_i,

    output logic report_valid_o,  // Of `dmem_transfer_o`.
    input  logic report_ready_i
);

  localparam logic [2:0] MostOutstanding = 3'd4;

  logic [2:0] unanswered_q;  // With the request that is held here.

  assign idle_o = unanswered_q == '0 && !report_valid_o;
  assign ready_o = unanswered_q != MostOutstanding && (!dmem_valid_o || dmem_ready_i) &&
      (!report_valid_o || report_ready_i);

  always_ff @(posedge clk_i) begin
    rvalid_o <= 1'b0;
    if (valid_i || !idle_o) begin
      automatic logic takes = valid_i && ready_o;
      automatic logic answered = dmem_rvalid_i && unanswered_q != '0;
      if (dmem_ready_i) dmem_valid_o <= 1'b0;
      if (report_ready_i) report_valid_o <= 1'b0;
      if (takes) begin
        dmem_valid_o <= 1'b1;
        dmem_write_o <= write_i;
        dmem_transfer_o <= transfer_i;
        report_valid_o <= write_i;
      end
      if (answered) rdata_o <= dmem_rdata_i;
      rvalid_o <= answered;
      unanswered_q <= unanswered_q + 3'(takes) - 3'(answered);
    end
    if (!rst_ni) begin
      {dmem_valid_o, report_valid_o, rvalid_o} <= '0;
      unanswered_q <= '0;
    end
  end

endmodule
