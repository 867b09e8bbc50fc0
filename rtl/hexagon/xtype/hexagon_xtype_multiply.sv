// Every integer product, in two stages. The inputs hold through both.
//
// The first steers elements into two arrays, which give a product of words each, or two of
// halfwords. Two small arrays add the odd bytes. The second sums the products in two columns, which
// it may join, and then doubles, rounds, drops low bits and accumulates.
module hexagon_xtype_multiply
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic clk_i,

    input logic      multiply_i,  // The first stage.
    input logic      sum_i,       // The second. While low, the output is 0.
    input multiply_e op_i,
    input lane_e     lane_i,      // Of the result.
    input logic      signed_i,
    input product_t  options_i,
    input logic      round_i,
    input logic      subtract_i,  // From `base`.
    input slice_t    first_i,
    input slice_t    second_i,
    input slice_t    base_i,

    output lanes_t result_o
);

  typedef logic [3:0][15:0] halves_t;
  typedef logic [1:0][31:0] words_t;

  logic split, paired, second_signed;

  assign split = op_i < MulWords;
  assign paired = op_i == MulBytePairs;
  assign second_signed = signed_i && !options_i.mixed;

  // Multiply

  function automatic halves_t widened_bytes(slice_t value, logic even_only, logic is_signed);
    /*verilator no_inline_task*/
    for (int i = 0; i < 4; i++) begin
      logic [7:0] element = even_only ? value[16*i+:8] : value[8*i+:8];
      widened_bytes[i] = {{8{is_signed && element[7]}}, element};
    end
  endfunction

  function automatic logic [31:0] odd_bytes(slice_t value);
    for (int i = 0; i < 4; i++) odd_bytes[8*i+:8] = value[16*i+8+:8];
  endfunction

  function automatic logic [31:0] widened(logic [15:0] half);
    return {{16{second_signed && half[15]}}, half};
  endfunction

  function automatic words_t first_factors();
    halves_t s = first_i;
    if (options_i.crossed) s = split ? {s[2], s[3], s[0], s[1]} : {s[1:0], s[3:2]};
    case (op_i)
      MulHalves:                 first_factors = {16'b0, s[1], 16'b0, s[0]};
      MulEvenHalves:             first_factors = {16'b0, s[2], 16'b0, s[0]};
      MulComplex:                first_factors = {s[0], s[1], s[1], s[0]};
      MulByScalars:              first_factors = {s[3], s[1], s[2], s[0]};
      MulBytes, MulBytePairs:    first_factors = widened_bytes(s, paired, signed_i);
      MulLowByLow, MulLowByHigh: first_factors = {32'b0, s[1:0]};
      default:                   first_factors = s;
    endcase
  endfunction

  function automatic words_t second_factors();
    halves_t t = second_i;
    case (op_i)
      MulHalves:                second_factors = {t[3], t[1], t[1], t[0]};
      MulComplex, MulByScalars: second_factors = {2{t[1:0]}};
      MulBytes, MulBytePairs:   second_factors = widened_bytes(t, paired, second_signed);
      MulWordsByEven:           second_factors = {widened(t[2]), widened(t[0])};
      MulWordsByOdd:            second_factors = {widened(t[3]), widened(t[1])};
      MulWordsByLow:            second_factors = {widened(t[1]), widened(t[0])};
      MulLowByHigh:             second_factors = {t[3:2], 12'd1, t[3][3:0], t[2]};  // The hidden 1.
      default:                  second_factors = t;
    endcase
  endfunction

  words_t a, b;
  logic [1:0][15:0] a_odd, b_odd;
  logic [1:0][63:0] products, products_q;
  words_t odd_products;
  halves_t odd_products_q;

  always_comb begin
    {a, b, a_odd, b_odd} = '0;
    if (multiply_i) begin
      a = first_factors();
      b = second_factors();
      a_odd = odd_bytes(first_i);
      b_odd = odd_bytes(second_i);
    end
  end

  for (genvar i = 0; i < 2; i++) begin : gen_column
    assay_multiplier u_array (
        .en_i      (multiply_i),
        .split_i   (split),
        .a_signed_i(signed_i),
        .b_signed_i(second_signed),
        .a_i       (a[i]),
        .b_i       (b[i]),
        .product_o (products[i])
    );

    assay_multiplier #(
        .Width(16)
    ) u_odd_bytes (
        .en_i      (multiply_i && paired),
        .split_i   (1'b1),
        .a_signed_i(signed_i),
        .b_signed_i(second_signed),
        .a_i       (a_odd[i]),
        .b_i       (b_odd[i]),
        .product_o (odd_products[i])
    );
  end

  always_ff @(posedge clk_i) begin
    if (multiply_i) {products_q, odd_products_q} <= {products, odd_products};
  end

  // Sum

  typedef logic signed [33:0] term_t;
  typedef logic signed [64:0] column_t;

  function automatic term_t term(int i);
    logic [31:0] product = products_q[i/2][32*(i%2)+:32];
    logic [15:0] odd = odd_products_q[i];
    return {{2{signed_i && product[31]}}, product} + {{18{signed_i && odd[15]}}, odd};
  endfunction

  function automatic column_t column(logic upper, term_t left, term_t right);
    // The two parts of a complex product have opposite signs.
    logic subtract = options_i.difference != (upper && op_i == MulComplex);
    term_t pair = left + (right ^ {34{subtract}}) + 34'(subtract);
    return split ? 65'(pair) : {signed_i && products_q[upper][63], products_q[upper]};
  endfunction

  // With no bits to drop, rounding adds half of 2^16, in place of a base.
  function automatic slice_t accumulate(column_t sum, slice_t base);
    logic signed [65:0] scaled = options_i.doubled ? {sum, 1'b0} : 66'(sum);
    slice_t addend = round_i && options_i.drop == DropNone ? 64'h8000 : base;
    slice_t value;
    logic half;
    case (options_i.drop)
      Drop16:  {value, half} = 65'(scaled >>> 15);
      Drop32:  {value, half} = 65'(scaled >>> 31);
      default: {value, half} = {scaled[63:0], 1'b0};
    endcase
    return addend + (value ^ {64{subtract_i}}) + 64'(subtract_i || (round_i && half));
  endfunction

  function automatic lanes_t in_halfwords(term_t terms[4]);
    for (int i = 0; i < 4; i++) begin
      logic [17:0] exact = 18'(signed'(base_i[16*i+:16])) + terms[i][17:0];
      in_halfwords.value[16*i+:16] = exact[15:0];
      in_halfwords.overflow[2*i+:2] = {2{exact[17:15] != {3{exact[17]}}}};
      in_halfwords.negative[2*i+:2] = {2{exact[17]}};
    end
  endfunction

  function automatic lanes_t in_words(logic [1:0][34:0] exact);
    for (int i = 0; i < 2; i++) begin
      in_words.value[32*i+:32] = exact[i][31:0];
      in_words.overflow[4*i+:4] = {4{exact[i][34:31] != {4{exact[i][34]}}}};
      in_words.negative[4*i+:4] = {4{exact[i][34]}};
    end
  endfunction

  function automatic lanes_t sum();
    term_t terms[4] = '{term(0), term(1), term(2), term(3)};
    logic joins = lane_i == Lane64, subtract = options_i.difference && !split;
    column_t low = column(1'b0, terms[0], terms[1]), high = column(1'b1, terms[2], terms[3]);
    column_t joined = low + (joins ? high ^ {65{subtract}} : '0) + 65'(subtract);
    slice_t whole = accumulate(joined, joins ? base_i : 64'(signed'(base_i[31:0])));
    logic [34:0] upper = 35'(accumulate(high, 64'(signed'(base_i[63:32]))));

    if (op_i == MulLowByLow) whole = {whole[62:0], products_q[0][31:0] != '0};  // A sticky bit.
    case (lane_i)
      Lane16:  sum = in_halfwords(terms);
      Lane32:  sum = in_words({upper, whole[34:0]});
      default: sum = '{value: whole, overflow: '0, negative: '0};
    endcase
  endfunction

  always_comb begin
    result_o = '0;
    if (sum_i) result_o = sum();
  end

endmodule
