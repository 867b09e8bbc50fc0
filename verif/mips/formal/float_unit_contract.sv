// Stands in for assay_float_unit, so that no proof pays for its gates. Until its first request it
// is ready and gives no result. After that it may do anything.
module float_unit_contract
  import assay_float_pkg::*;
#(
    parameter int unsigned       Precision = 53,
    parameter float_nan_policy_t NanPolicy = FloatFirstNan
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic           valid_i,
    output logic           ready_o,
    input  float_request_t request_i,
    input  float_t         a_i,
    input  float_t         b_i,
    input  float_t         c_i,

    output logic          valid_o,
    output float_t        result_o,
    output float_status_t status_o
);

  logic used_q, any_ready_q, any_valid_q;

  always_ff @(posedge clk_i) begin
    used_q <= rst_ni && (used_q || valid_i);
    {any_ready_q, any_valid_q, result_o, status_o} <= 'x;
  end

  assign ready_o = !used_q || any_ready_q;
  assign valid_o = used_q && any_valid_q;

endmodule
