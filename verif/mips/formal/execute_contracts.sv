// Stand-ins for the floating-point and MSA execute units in the proofs of assertions. Each gives
// any result after any time, and asserts that the core holds its inputs meanwhile.

module any_execute #(
    parameter int unsigned InputBits  = 1,
    parameter int unsigned ResultBits = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                 valid_i,
    output logic                 ready_o,
    input  logic [InputBits-1:0] inputs_i,

    output logic                  valid_o,
    input  logic                  ready_i,
    output logic [ResultBits-1:0] results_o
);

  logic waited_q, finished_q;
  logic [InputBits-1:0] inputs_q;

  assign valid_o = valid_i && finished_q;
  assign ready_o = valid_o && ready_i;

  always_ff @(posedge clk_i) begin
    if (!valid_o || ready_i) {finished_q, results_o} <= 'x;
    waited_q <= rst_ni && valid_i && !ready_o;
    inputs_q <= inputs_i;
  end

  always_comb begin
    if (waited_q) assert (valid_i && inputs_i == inputs_q);
  end

endmodule

module float_execute_contract
  import mips_float_pkg::*;
#(
    parameter bit Msa = 1'b1
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                   valid_i,
    output logic                   ready_o,
    input  float_decoded_t         decoded_i,
    input  logic           [127:0] s_i,
    input  logic           [127:0] t_i,
    input  logic           [127:0] third_i,
    input  logic           [ 31:0] csr_i,

    output logic         valid_o,
    input  logic         ready_i,
    output logic [127:0] result_o,
    output logic [ 31:0] csr_o,
    output logic         trap_o
);

  any_execute #($bits(decoded_i) + 3 * 128 + 32, 128 + 32 + 1) u_any (
      .*,
      .inputs_i ({decoded_i, s_i, t_i, third_i, csr_i}),
      .results_o({result_o, csr_o, trap_o})
  );

endmodule

module msa_execute_contract
  import mips_msa_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic         valid_i,
    output logic         ready_o,
    input  msa_decoded_t decoded_i,
    input  msa_vector_t  ws_i,
    input  msa_vector_t  wt_i,
    input  msa_vector_t  wd_i,
    input  logic [63:0]  gpr_i,

    output logic        valid_o,
    input  logic        ready_i,
    output msa_vector_t result_o
);

  any_execute #($bits(decoded_i) + 3 * 128 + 64, 128) u_any (
      .*,
      .inputs_i ({decoded_i, ws_i, wt_i, wd_i, gpr_i}),
      .results_o(result_o)
  );

endmodule
