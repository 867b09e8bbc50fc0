// Fetches packets, and turns them into steps in decode. It always runs straight on.
// Reset is synchronous.
module hexagon_front_end
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
#(
    parameter bit Hvx = 1'b0
) (
    input logic clk_i,
    input logic rst_ni,

    output logic  imem_valid_o,
    input  logic  imem_ready_i,
    output word_t imem_addr_o,
    input  logic  imem_rvalid_i,
    input  word_t imem_rdata_i,

    input  logic  enable_i,
    input  logic  flush_i,   // Drop everything, and start again at the `pc_i` of the next cycle.
    input  word_t pc_i,
    output logic  idle_o,

    output logic    valid_o,
    input  logic    ready_i,
    output step_t   step_o,
    output logic    last_o,
    output packet_t packet_o
);

  logic word_valid, word_ready;
  word_t word;

  assay_fetch #(
      .HeldTarget(1'b1)
  ) u_fetch (
      .clk_i,
      .rst_ni,
      .imem_valid_o,
      .imem_ready_i,
      .imem_addr_o,
      .imem_rvalid_i,
      .imem_rdata_i,
      .enable_i,
      .redirect_i     (flush_i),
      .redirect_addr_i(pc_i),
      .idle_o,
      .word_valid_o   (word_valid),
      .word_ready_i   (word_ready),
      .word_o         (word)
  );

  logic framed_valid, framed_ready;
  packet_t framed;

  hexagon_framer u_framer (
      .clk_i,
      .flush_i,
      .word_valid_i  (word_valid),
      .word_ready_o  (word_ready),
      .word_i        (word),
      .packet_valid_o(framed_valid),
      .packet_ready_i(framed_ready),
      .packet_o      (framed)
  );

  logic step_valid, step_ready, last;
  step_t step;
  packet_t packet;

  hexagon_sequencer #(
      .Hvx(Hvx)
  ) u_sequencer (
      .clk_i,
      .flush_i,
      .packet_valid_i(framed_valid),
      .packet_ready_o(framed_ready),
      .packet_i      (framed),
      .step_valid_o  (step_valid),
      .step_ready_i  (step_ready),
      .step_o        (step),
      .last_o        (last),
      .packet_o      (packet)
  );

  assign step_ready = !valid_o || ready_i;

  always_ff @(posedge clk_i) begin
    if (step_ready) valid_o <= step_valid;
    if (step_ready && step_valid) begin
      step_o   <= step;
      last_o   <= last;
      packet_o <= packet;
    end
    if (flush_i) valid_o <= 1'b0;
  end

endmodule
