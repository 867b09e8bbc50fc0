// What assay_multiplier promises, as bare products that a proof can cut out. It stands in for the
// array in the proofs of instructions, and multiplier_properties compares the two.
module multiplier_contract #(
    parameter int unsigned Width = 32
) (
    input logic             en_i,
    input logic             split_i,
    input logic             a_signed_i,
    input logic             b_signed_i,
    input logic [Width-1:0] a_i,
    input logic [Width-1:0] b_i,

    output logic [2*Width-1:0] product_o
);

  localparam int unsigned Half = Width / 2;

  logic [2*Width-1:0] whole;
  logic [1:0][Width-1:0] halves;

  assign whole = {{Width{a_signed_i && a_i[Width-1]}}, a_i} *
      {{Width{b_signed_i && b_i[Width-1]}}, b_i};

  for (genvar i = 0; i < 2; i++) begin : gen_half
    logic [Half-1:0] a, b;

    assign a = a_i[Half*i+:Half];
    assign b = b_i[Half*i+:Half];
    assign halves[i] = {{Half{a_signed_i && a[Half-1]}}, a} * {{Half{b_signed_i && b[Half-1]}}, b};
  end

  assign product_o = !en_i ? '0 : split_i ? halves : whole;

endmodule
