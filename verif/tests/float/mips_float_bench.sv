// The MIPS floating-point unit as the cores have it, beside its other configurations: number 1 has
// four lanes, and number 2 has no MSA. Each holds its result until `ready_i`.
module mips_float_bench
  import mips_float_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic         load_i,
    input logic [ 31:0] insn_i,
    input logic [ 31:0] csr_i,
    input logic [127:0] operands_i[3],
    input logic         ready_i,

    output logic         legal_o,
    output logic         is_vector_o,
    output logic         reads_t_o,
    output logic         result_is_64_o,
    output logic [  2:0] valid_o,
    output logic [127:0] result_o   [3],
    output logic [ 31:0] csr_o      [3],
    output logic [  2:0] trap_o
);

  float_decoded_t decoded, decoded_q;
  logic valid_q;
  logic [31:0] csr_q;
  logic [127:0] operands_q[3];

  mips_float_decode u_decode (
      .insn_i,
      .decoded_o(decoded)
  );

  assign legal_o = decoded.legal;
  assign is_vector_o = decoded.is_vector;
  assign reads_t_o = decoded.reads_t;
  assign result_is_64_o = decoded.result_is_64;

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      valid_q <= 1'b1;
      decoded_q <= decoded;
      csr_q <= csr_i;
      operands_q <= operands_i;
    end
    if (ready_i || !rst_ni) valid_q <= 1'b0;
  end

  for (genvar unit = 0; unit < 3; unit++) begin : gen_units
    logic unused_ready;

    mips_float_execute #(
        .Msa  (unit != 2),
        .Lanes(unit == 1 ? 4 : 1)
    ) u_execute (
        .clk_i,
        .rst_ni,
        .valid_i  (valid_q && !(unit == 2 && decoded_q.is_vector)),
        .ready_o  (unused_ready),
        .decoded_i(decoded_q),
        .s_i      (operands_q[0]),
        .t_i      (operands_q[1]),
        .third_i  (operands_q[2]),
        .csr_i    (csr_q),
        .valid_o  (valid_o[unit]),
        .ready_i,
        .result_o (result_o[unit]),
        .csr_o    (csr_o[unit]),
        .trap_o   (trap_o[unit])
    );
  end

endmodule
