// Compares two normalized numbers. Combinational.
module assay_float_compare
  import assay_float_pkg::*;
(
    input logic   en_i,            // While low, the outputs are 0.
    input logic   by_magnitude_i,  // Affects only `a_first_o`.
    input float_t a_i,
    input float_t b_i,

    output float_relation_t relation_o,
    output logic            a_first_o    // a sorts before b, and -0 before +0. Not for NaNs.
);

  always_comb begin
    logic signed [83:0] a_key, b_key;
    logic same_size, smaller, below;
    {a_key, b_key, same_size, smaller, below} = '0;
    relation_o = '0;
    a_first_o = 1'b0;
    if (en_i) begin
      a_key = {a_i.exponent, a_i.significand};
      b_key = {b_i.exponent, b_i.significand};
      same_size = a_i.kind == b_i.kind && (a_i.kind != FloatFinite || a_key == b_key);
      smaller = a_i.kind == b_i.kind ? !same_size && a_key < b_key : a_i.kind < b_i.kind;
      below = a_i.sign != b_i.sign ? a_i.sign : !same_size && smaller != a_i.sign;
      a_first_o = by_magnitude_i && !same_size ? smaller : below;

      if (float_is_nan(a_i.kind) || float_is_nan(b_i.kind)) relation_o.unordered = 1'b1;
      else if (same_size && (a_i.sign == b_i.sign || a_i.kind == FloatZero)) begin
        relation_o.equal = 1'b1;
      end else if (below) relation_o.less = 1'b1;
      else relation_o.greater = 1'b1;
    end
  end

endmodule
