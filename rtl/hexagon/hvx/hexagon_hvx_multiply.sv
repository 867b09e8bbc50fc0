// The products of one 32-bit word in one cycle, and their sum in the next.
//
// Each half of the word has a 17 x 17 multiplier and a 9 x 9 one, and an adder for those two and a
// term of the base. One more adder joins the halves.
//
//   elements   the large multiplier   the small one   the high half's weight in a word
//   bytes      the even byte          the odd byte    1
//   halves     the half                               1
//   a word     a half of the word                     2^16
module hexagon_hvx_multiply
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
(
    input logic      clk_i,
    input controls_t controls_i,

    input logic  multiply_i,
    input word_t a_i,
    input word_t b_i,

    input  logic  sum_i,  // While low, the result is 0.
    input  logic  half_i,
    input  word_t base_i,
    output word_t result_o
);

  typedef logic signed [33:0] half_sum_t;
  typedef logic signed [49:0] word_sum_t;

  mode_t mode;
  logic of_bytes;
  logic [1:0][16:0] large_a, large_b;
  logic [1:0][8:0] small_a, small_b;
  logic [1:0][33:0] large_products, large_q;
  logic [1:0][17:0] small_products, small_q;

  assign mode = controls_i.mode;
  assign of_bytes = controls_i.element == Lane8;

  function automatic logic [8:0] from_byte(logic [7:0] value, logic is_signed);
    return {is_signed && value[7], value};
  endfunction

  function automatic logic [16:0] large_factor(logic [15:0] value, logic is_signed);
    if (of_bytes) return 17'($signed(from_byte(value[7:0], is_signed)));
    return {is_signed && value[15], value};
  endfunction

  always_comb begin
    {large_a, large_b} = '0;
    {small_a, small_b} = '0;
    if (multiply_i) begin
      for (int i = 0; i < 2; i++) begin
        automatic logic has_sign = mode.is_signed && (i == 1 || controls_i.element != Lane32);
        large_a[i] = large_factor(a_i[16*i+:16], has_sign);
        large_b[i] = large_factor(b_i[16*i+:16], mode.signed_second);
        small_a[i] = from_byte(a_i[16*i+8+:8], mode.is_signed);
        small_b[i] = from_byte(b_i[16*i+8+:8], mode.signed_second);
      end
    end
  end

  assay_multiplier #(
      .Width(34)
  ) u_large (
      .en_i      (multiply_i),
      .split_i   (1'b1),
      .a_signed_i(1'b1),
      .b_signed_i(1'b1),
      .a_i       (large_a),
      .b_i       (large_b),
      .product_o (large_products)
  );

  assay_multiplier #(
      .Width(18)
  ) u_small (
      .en_i      (multiply_i && of_bytes),
      .split_i   (1'b1),
      .a_signed_i(1'b1),
      .b_signed_i(1'b1),
      .a_i       (small_a),
      .b_i       (small_b),
      .product_o (small_products)
  );

  always_ff @(posedge clk_i) begin
    if (multiply_i) begin
      large_q <= large_products;
      small_q <= small_products;
      // No sum of bytes is rounded, so half of the last place takes the place of their products.
      if (mode.round) small_q <= {controls_i.lane == Lane16 ? 18'h4000 : 18'h0, 18'h4000};
    end
  end

  // In a scaled halfword, the base is a coefficient that counts half as much as the result.
  function automatic half_sum_t base_term(int i);
    half_sum_t term = 34'($signed({mode.signed_second && base_i[16*i+15], base_i[16*i+:16]}));
    if (controls_i.lane == Lane32) return i == 0 ? 34'($signed(base_i)) : '0;
    case (controls_i.scale)
      Scale15: return term << 14;
      Scale16: return mode.subtract ? -(term << 15) : term << 15;
      default: return term;
    endcase
  endfunction

  function automatic word_sum_t scaled(word_sum_t sum);
    // The low word of a 64-bit product comes from a raised factor, and is not scaled.
    if (controls_i.scale == ScaleNone || controls_i.first == FirstRaised && !half_i) return sum;
    return controls_i.scale == Scale15 ? sum >>> 15 : sum >>> 16;
  endfunction

  function automatic logic [15:0] half_result(half_sum_t sum);
    word_sum_t exact = scaled(word_sum_t'(sum));
    logic fits = exact == word_sum_t'($signed(exact[15:0]));
    return fits || !mode.saturate ? exact[15:0] : {exact[49], {15{!exact[49]}}};
  endfunction

  function automatic word_t word_result(half_sum_t high, half_sum_t low);
    word_sum_t weighted = controls_i.element == Lane32 ? {high, 16'b0} : word_sum_t'(high);
    word_sum_t exact = scaled(weighted + word_sum_t'(low));
    logic fits = exact == word_sum_t'($signed(exact[31:0]));
    return fits || !mode.saturate ? exact[31:0] : {exact[49], {31{!exact[49]}}};
  endfunction

  always_comb begin
    result_o = '0;
    if (sum_i) begin
      automatic half_sum_t low = large_q[0] + 34'($signed(small_q[0])) + base_term(0);
      automatic half_sum_t high = large_q[1] + 34'($signed(small_q[1])) + base_term(1);
      if (controls_i.lane == Lane32) result_o = word_result(high, low);
      else result_o = {half_result(high), half_result(low)};
    end
  end

  logic unused_controls;
  assign unused_controls = ^{controls_i, mode};

endmodule
