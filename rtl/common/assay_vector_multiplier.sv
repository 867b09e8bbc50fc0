// The products of all lanes of a slice. Combinational.
//
// A product is twice as wide as its lane, so those of the even lanes and of the odd lanes each fill
// a slice. A 64-bit lane gives the low half of its product as the even one, and 0 as the odd one.
// Like assay_multiplier, of which it has four, it holds bare products, for a proof to cut out.
//
//   array   8-bit lanes   16-bit lanes   32-bit lanes   the 64-bit lane
//     0       1 and 0       1 and 0           0         a.low  * b.low
//     1       3 and 2       3 and 2           1         a.low  * b.high
//     2       5 and 4                                   a.high * b.low
//     3       7 and 6
module assay_vector_multiplier
  import assay_lane_pkg::*;
(
    input logic   en_i,  // While low, the products are 0.
    input lane_e  lane_i,
    input logic   signed_i,
    input slice_t a_i,
    input slice_t b_i,

    output slice_t even_o,
    output slice_t odd_o
);

  typedef logic [3:0][31:0] factors_t;

  function automatic factors_t widen_bytes(slice_t bytes, logic is_signed);
    logic [7:0][15:0] halves;
    for (int i = 0; i < 8; i++) halves[i] = {{8{is_signed && bytes[8*i+7]}}, bytes[8*i+:8]};
    return halves;
  endfunction

  factors_t a, b;
  slice_t products[4];
  logic [3:0] used, a_is_low, b_is_low;  // The low half of a 64-bit lane has no sign.

  assign a_is_low = lane_i == Lane64 ? 4'b0011 : '0;
  assign b_is_low = lane_i == Lane64 ? 4'b0101 : '0;
  assign used = {lane_i == Lane8, lane_i inside {Lane8, Lane64}, 2'b11};

  always_comb begin
    a = '0;
    b = '0;
    if (en_i) begin
      a = widen_bytes(a_i, signed_i);
      b = widen_bytes(b_i, signed_i);
      if (lane_i != Lane8) begin
        a[2:0] = {a_i[63:32], lane_i == Lane64 ? a_i[31:0] : a_i[63:32], a_i[31:0]};
        b[2:0] = {b_i[31:0], b_i};
      end
    end
  end

  for (genvar i = 0; i < 4; i++) begin : gen_array
    assay_multiplier #(
        .Width(32)
    ) u_array (
        .en_i      (en_i && used[i]),
        .split_i   (i == 3 || lane_i <= Lane16),
        .a_signed_i(signed_i && !a_is_low[i]),
        .b_signed_i(signed_i && !b_is_low[i]),
        .a_i       (a[i]),
        .b_i       (b[i]),
        .product_o (products[i])
    );
  end

  always_comb begin
    even_o = '0;
    odd_o  = '0;
    if (en_i) begin
      case (lane_i)
        Lane8: begin
          for (int i = 0; i < 4; i++) begin
            even_o[16*i+:16] = products[i][15:0];
            odd_o[16*i+:16]  = products[i][47:32];
          end
        end
        Lane16: begin
          even_o = {products[1][31:0], products[0][31:0]};
          odd_o  = {products[1][63:32], products[0][63:32]};
        end
        Lane32: begin
          even_o = products[0];
          odd_o  = products[1];
        end
        default: begin
          even_o = products[0];
          even_o[63:32] = products[0][63:32] + products[2][31:0] + products[1][31:0];
        end
      endcase
    end
  end

endmodule
