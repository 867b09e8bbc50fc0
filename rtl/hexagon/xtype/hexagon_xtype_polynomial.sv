// Products without carries: of two words, or of their halfwords side by side. Combinational.
module hexagon_xtype_polynomial
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic        en_i,  // While low, the output is 0.
    input logic        split_i,
    input logic [31:0] a_i,
    input logic [31:0] b_i,

    output front_t front_o
);

  function automatic slice_t multiply();
    // When split, each half of b meets only the same half of a.
    logic [1:0][31:0] rows = split_i ? {a_i[31:16], 32'b0, a_i[15:0]} : {a_i, a_i};
    logic [3:0][15:0] product = '0;
    for (int i = 0; i < 32; i++) product ^= 64'(rows[i/16] & {32{b_i[i]}}) << i;
    return split_i ? {product[3], product[1], product[2], product[0]} : product;
  endfunction

  always_comb begin
    front_o = '0;
    if (en_i) front_o.lanes.value = multiply();
  end

endmodule
