// The MSA integer unit at both widths, side by side. Bit 0 of each flag is for 64, and 1 for 128.
module mips_msa_bench
  import mips_msa_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic [  1:0] valid_i,
    output logic [  1:0] ready_o,
    input  logic [ 31:0] insn_i,
    output logic         legal_o,
    input  logic [127:0] ws_i,
    input  logic [127:0] wt_i,
    input  logic [127:0] wd_i,
    input  logic [ 63:0] gpr_i,

    output logic [1:0] valid_o,
    input  logic [1:0] ready_i,
    output logic       agree_o
);

  msa_decoded_t decoded, decoded_q;
  msa_vector_t ws_q, wt_q, wd_q, results[2];
  logic [63:0] gpr_q;
  logic [1:0] valid_q;

  mips_msa_decode u_decode (
      .insn_i,
      .decoded_o(decoded)
  );

  // These registers let Verilator compile the datapaths once less.
  always_ff @(posedge clk_i) begin
    {decoded_q, ws_q, wt_q, wd_q, gpr_q} <= {decoded, ws_i, wt_i, wd_i, gpr_i};
    valid_q <= rst_ni ? valid_i & ~ready_o : '0;
  end

  for (genvar i = 0; i < 2; i++) begin : gen_width
    mips_msa_execute #(
        .Width(64 << i)
    ) u_execute (
        .clk_i,
        .rst_ni,
        .valid_i  (valid_q[i]),
        .ready_o  (ready_o[i]),
        .decoded_i(decoded_q),
        .ws_i     (ws_q),
        .wt_i     (wt_q),
        .wd_i     (wd_q),
        .gpr_i    (gpr_q),
        .valid_o  (valid_o[i]),
        .ready_i  (ready_i[i]),
        .result_o (results[i])
    );
  end

  assign legal_o = decoded.legal;
  assign agree_o = results[0] == results[1];

endmodule
