// Multiplies, dot products and accumulation, in two cycles. Reset is synchronous.
//
// The first cycle steers the factors through the array and registers the products. The second
// scales them, adds them to each other and to the accumulator, and saturates. The inputs hold from
// the rise of `valid_i` until the result is taken. Doublewords take six cycles.
module mips_multiply
  import assay_lane_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic      en_i,     // The controls are a multiply's. It may rise before `valid_i`.
    input logic      valid_i,
    input multiply_t multiply_i,
    input part_e     part_i,
    input logic      signed_i,
    input logic      fraction_i,
    input logic      crossed_i,
    input logic      subtract_i,
    input logic      doubleword_i,
    input xword_t    rs_i,
    input xword_t    rt_i,
    input slice_t    acc_i,

    output logic   valid_o,
    input  logic   ready_i,
    output lanes_t lanes_o,  // Its overflow flags also speak for the accumulator.
    output acc_t   acc_o
);

  // First cycle.

  logic multiplying, split;
  word_t a, b;
  slice_t product, product_q;

  assign multiplying = en_i && !valid_o;
  assign split = multiply_i.factors != FactorWords;

  logic a_upper, b_upper, more_passes;
  acc_t long_product;

  if (Xlen == 64) begin : gen_long
    mips_long_multiply u_long (
        .clk_i,
        .valid_i  (rst_ni && valid_i && doubleword_i && !valid_o),
        .signed_i,
        .a_upper_o(a_upper),
        .b_upper_o(b_upper),
        .partial_i(product_q),
        .more_o   (more_passes),
        .product_o(long_product)
    );
  end else begin : gen_no_long
    assign {a_upper, b_upper, more_passes, long_product} = '0;
  end

  always_comb begin
    a = word_of(rs_i, a_upper);
    b = word_of(rt_i, b_upper);
    if (multiply_i.factors inside {FactorBytes, FactorBytesByHalves}) a = widen_bytes(a, part_i);
    if (multiply_i.factors == FactorBytes) b = widen_bytes(b, part_i);
    else if (crossed_i) b = {b[15:0], b[31:16]};
  end

  assay_multiplier #(
      .Width(32)
  ) u_array (
      .en_i      (multiplying),
      .split_i   (split),
      .a_signed_i(signed_i && (a_upper || !doubleword_i)),
      .b_signed_i(signed_i && (b_upper || !doubleword_i)),
      .a_i       (a),
      .b_i       (b),
      .product_o (product)
  );

  always_ff @(posedge clk_i) begin
    if (multiplying) product_q <= product;
    valid_o <= rst_ni && valid_i && !more_passes && !(valid_o && ready_i);
  end

  // Second cycle.

  typedef struct packed {
    byte_flags_t overflow;
    slice_t      value;
  } saturated_t;

  // Drops a product that the term leaves out, and doubles fractions. Only -1 x -1 overflows.
  function automatic saturated_t scale();
    lane_e lane = split ? Lane32 : Lane64;
    slice_t doubled;
    saturated_t scaled = '{overflow: '0, value: product_q};
    if (multiply_i.term == TermRight) scaled.value[63:32] = '0;
    if (multiply_i.term == TermLeft) scaled.value[31:0] = '0;
    doubled = (scaled.value & ~lane_tops(lane)) << 1;
    if (fraction_i) begin
      scaled.overflow = lane_signs(scaled.value ^ doubled, lane);
      scaled.value = saturate(doubled, lane, 1'b1, scaled.overflow, lane_signs(scaled.value, lane));
    end
    return scaled;
  endfunction

  // The products of bytes are small, so they too can be read as signed.
  function automatic slice_t join_products(slice_t products);
    logic negate = multiply_i.term == TermDifference;
    logic signed [32:0] left = 33'(signed'(products[63:32]));
    logic signed [32:0] right = 33'(signed'(products[31:0])) ^ {33{negate}};
    logic signed [32:0] sum = left + right + 33'(negate);
    return split ? 64'(sum) : products;
  endfunction

  function automatic saturated_t accumulate(slice_t term);
    slice_t base = multiply_i.op == MultiplySet ? '0 : acc_i;
    slice_t addend = term ^ {64{subtract_i}};
    slice_t sum = base + addend + 64'(subtract_i);
    saturated_t clamped = '{overflow: '0, value: sum};
    if (multiply_i.op == MultiplyAccumulateQ31 && !(sum[63:31] inside {'0, '1})) begin
      clamped = '{overflow: '1, value: {{33{sum[63]}}, {31{!sum[63]}}}};
    end
    if (multiply_i.op == MultiplyAccumulateQ63 && base[63] == addend[63] && sum[63] != base[63])
    begin
      clamped = '{overflow: '1, value: {base[63], {63{!base[63]}}}};
    end
    return clamped;
  endfunction

  function automatic lanes_t low_halves(logic [1:0][31:0] products);
    lanes_t low = '{value: Xlen'(products[0]), default: '0};
    if (split) begin
      low.value[31:16] = products[1][15:0];
      for (int i = 0; i < 2; i++) begin
        low.overflow[2*i+:2] = {2{products[i][31:16] != {16{signed_i && products[i][15]}}}};
        low.negative[2*i+:2] = {2{signed_i && products[i][31]}};
      end
    end
    return low;
  endfunction

  function automatic lanes_t high_halves(saturated_t products);
    lanes_t high = '0;
    high.value[31:16] = products.value[63:48];
    high.value[15:0] = split ? products.value[31:16] : products.value[47:32];
    high.round = {1'b0, products.value[47], 1'b0, split ? products.value[15] : products.value[31]};
    high.overflow = {{2{|products.overflow[7:4]}}, {2{|products.overflow[3:0]}}};
    return high;
  endfunction

  saturated_t scaled_products, total;
  slice_t joined;

  always_comb begin
    scaled_products = '0;
    joined = '0;
    total = '0;
    lanes_o = '0;
    if (valid_o) begin
      scaled_products = scale();
      joined = join_products(scaled_products.value);
      total = accumulate(joined);
      case (multiply_i.op)
        MultiplyLow:  lanes_o = low_halves(product_q);
        MultiplyHigh: lanes_o = high_halves(scaled_products);
        default:      begin
          lanes_o.value = Xlen'(joined);
          lanes_o.overflow = {4{|scaled_products.overflow || |total.overflow}};
        end
      endcase
    end
    acc_o = doubleword_i ? long_product : acc_from_slice(total.value);
  end

endmodule
