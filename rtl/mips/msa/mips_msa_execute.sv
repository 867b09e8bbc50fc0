// Executes a decoded MSA integer instruction. Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until `ready_o`, which rises in the cycle in which the
// result is taken. At a Width of 64 the low half goes first, and waits in a register for the high
// one. A beat takes one cycle, or two for a multiply, or three more than a lane has bits for a
// division.
module mips_msa_execute
  import assay_lane_pkg::*;
  import mips_msa_pkg::*;
#(
    parameter int unsigned Width = 64  // Of the datapath: 64 or 128.
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic         valid_i,
    output logic         ready_o,
    input  msa_decoded_t decoded_i,
    input  msa_vector_t  ws_i,
    input  msa_vector_t  wt_i,
    input  msa_vector_t  wd_i,
    input  slice_t       gpr_i,

    output logic        valid_o,
    input  logic        ready_i,
    output msa_vector_t result_o  // A result for a GPR is in the low half, extended to fill it.
);

  if (!(Width inside {64, 128})) begin : gen_bad_width
    $error("Width is 64 or 128");
  end

  localparam int unsigned Slices = Width / 64;

  logic last_beat;
  logic [Slices-1:0] done;
  slice_t results[Slices];

  for (genvar i = 0; i < Slices; i++) begin : gen_slice
    mips_msa_slice u_slice (
        .clk_i,
        .rst_ni,
        .valid_i,
        .slice_i (Slices == 1 ? last_beat : i == 1),
        .decoded_i,
        .ws_i,
        .wt_i,
        .wd_i,
        .gpr_i,
        .valid_o (done[i]),
        .ready_i (ready_i || !last_beat),
        .result_o(results[i])
    );
  end

  assign valid_o = &done && last_beat;
  assign ready_o = valid_o && ready_i;

  if (Slices == 1) begin : gen_two_beats
    logic   high_q;
    slice_t low_q;

    always_ff @(posedge clk_i) begin
      if (done[0] && !high_q) begin
        high_q <= 1'b1;
        low_q  <= results[0];
      end
      if (ready_o || !rst_ni) high_q <= 1'b0;
    end

    assign last_beat = high_q;
    assign result_o  = {results[0], low_q};
  end else begin : gen_one_beat
    assign last_beat = 1'b1;
    assign result_o  = {results[1], results[0]};
  end

endmodule
