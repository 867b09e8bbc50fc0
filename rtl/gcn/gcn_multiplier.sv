// The low half of a product, which is the same for signed and unsigned factors. It is a module of
// its own so that a proof can cut it out.
module gcn_multiplier (
    input  logic [31:0] a_i,
    input  logic [31:0] b_i,
    output logic [31:0] product_o
);

  assign product_o = a_i * b_i;

endmodule
