// The first stage, for one operand: normalizes or flushes it, and holds it until the next load.
// Afterwards a finite number has bit 63 set, and a zero has no bit set.
module assay_float_operand
  import assay_float_pkg::*;
(
    input logic clk_i,

    input logic   load_i,
    input logic   flush_i,
    input float_t number_i,

    output float_t number_o,
    output logic   denormal_o
);

  logic [63:0] normalized;
  logic [ 5:0] leading_zeros;

  assay_float_normalize #(
      .Width(64)
  ) u_normalize (
      .en_i   (load_i),
      .value_i(number_i.significand),
      .value_o(normalized),
      .count_o(leading_zeros)
  );

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      automatic logic finite = number_i.kind == FloatFinite;
      automatic logic denormal = finite && normalized[63] && !number_i.significand[63];
      automatic logic zero = number_i.kind == FloatZero || (finite && !normalized[63]) ||
          (denormal && flush_i);
      denormal_o <= denormal;
      number_o <= '{
          kind: zero ? FloatZero : number_i.kind,
          sign: number_i.sign,
          exponent: number_i.exponent - 20'(leading_zeros),
          significand: zero ? '0 : normalized
      };
    end
  end

endmodule
