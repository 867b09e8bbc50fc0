// A partitioned multiplier array: one full product, or the two products of the operands' halves
// side by side. Combinational.
//
// It holds bare products and nothing else, so that a proof can cut it out. Each of the four is one
// bit wider than half an operand, and at the default width fits one 18 x 18 multiplier block.
module assay_multiplier #(
    parameter int unsigned Width = 32  // Even.
) (
    input logic             en_i,        // While low, the product is 0.
    input logic             split_i,     // {a.high * b.high, a.low * b.low}
    input logic             a_signed_i,
    input logic             b_signed_i,
    input logic [Width-1:0] a_i,
    input logic [Width-1:0] b_i,

    output logic [2*Width-1:0] product_o
);

  if (Width % 2 != 0) begin : gen_bad_width
    $error("Width is even");
  end

  localparam int unsigned Half = Width / 2;

  typedef logic signed [Half:0] digit_t;
  typedef logic signed [Width-1:0] straight_t;
  typedef logic signed [Width+1:0] crossed_t;
  typedef logic [2*Width-1:0] product_t;

  function automatic digit_t digit(logic [Half-1:0] half, logic is_signed);
    return {is_signed && half[Half-1], half};
  endfunction

  function automatic product_t multiply();
    digit_t a_high = digit(a_i[Half+:Half], a_signed_i);
    digit_t b_high = digit(b_i[Half+:Half], b_signed_i);
    digit_t a_low = digit(a_i[0+:Half], a_signed_i && split_i);
    digit_t b_low = digit(b_i[0+:Half], b_signed_i && split_i);
    straight_t high = straight_t'(a_high) * straight_t'(b_high);
    straight_t low = straight_t'(a_low) * straight_t'(b_low);
    crossed_t crossed = crossed_t'(a_high) * crossed_t'(b_low) +
        crossed_t'(a_low) * crossed_t'(b_high);
    return {high, low} + (split_i ? '0 : product_t'(crossed) << Half);
  endfunction

  always_comb begin
    product_o = '0;
    if (en_i) product_o = multiply();
  end

endmodule
