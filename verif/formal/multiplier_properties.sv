// assay_multiplier keeps the promise of multiplier_contract. No solver can compare two 32-bit
// multipliers gate by gate, so there are three steps, and the distributive law joins the last two.
module multiplier_properties (
    input logic        en_i,
    input logic        split_i,
    input logic        a_signed_i,
    input logic        b_signed_i,
    input logic [31:0] a_i,
    input logic [31:0] b_i
);

  // At 6 bits the two are equal, with nothing cut out.

  logic [11:0] narrow, narrow_promised;

  assay_multiplier #(6) u_narrow (.*, .a_i(a_i[5:0]), .b_i(b_i[5:0]), .product_o(narrow));
  multiplier_contract #(6) u_narrow_contract (
      .*, .a_i(a_i[5:0]), .b_i(b_i[5:0]), .product_o(narrow_promised)
  );

  // At 16 and 32 bits they are equal when split or idle, with the products of halves cut out.

  logic [63:0] halves, halves_promised;
  logic [31:0] bytes, bytes_promised;

  assay_multiplier u_halves (.*, .split_i(1'b1), .product_o(halves));
  multiplier_contract u_halves_contract (.*, .split_i(1'b1), .product_o(halves_promised));
  assay_multiplier #(16) u_bytes (
      .*, .split_i(1'b1), .a_i(a_i[15:0]), .b_i(b_i[15:0]), .product_o(bytes)
  );
  multiplier_contract #(16) u_bytes_contract (
      .*, .split_i(1'b1), .a_i(a_i[15:0]), .b_i(b_i[15:0]), .product_o(bytes_promised)
  );

  // Otherwise the array gives the four products of halves, each in its place.

  logic signed [63:0] a_high, a_low, b_high, b_low, whole, long_multiplication;

  assay_multiplier u_whole (.*, .split_i(1'b0), .product_o(whole));

  assign a_high = {{48{a_signed_i && a_i[31]}}, a_i[31:16]};
  assign b_high = {{48{b_signed_i && b_i[31]}}, b_i[31:16]};
  assign a_low = 64'(a_i[15:0]);
  assign b_low = 64'(b_i[15:0]);
  assign long_multiplication = ((a_high * b_high) << 32) + a_low * b_low +
      ((a_high * b_low + a_low * b_high) << 16);

  always_comb begin
    assert (narrow == narrow_promised);
    assert (halves == halves_promised && bytes == bytes_promised);
    assert (whole == (en_i ? long_multiplication : '0));
  end

endmodule
