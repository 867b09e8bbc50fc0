// Picks winners: the extreme element of a vector, with its address, or the better of two paths
// into each of four states of a Viterbi trellis. Combinational.
module hexagon_xtype_search
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic    en_i,  // While low, the output is 0.
    input search_e op_i,
    input lane_e   lane_i,  // Lane16 or Lane32.
    input logic    signed_i,
    input slice_t  first_i,
    input slice_t  second_i,
    input slice_t  base_i,

    output front_t front_o
);

  typedef struct packed {
    logic [32:0] value;
    logic [2:0]  offset;  // In bytes.
  } element_t;

  function automatic logic [32:0] of_half(logic [15:0] half);
    return {{17{signed_i && half[15]}}, half};
  endfunction

  function automatic logic [32:0] of_word(logic [31:0] word);
    return {signed_i && word[31], word};
  endfunction

  // A tie goes to the holder. Inverting both reverses their order.
  function automatic logic beats(logic [32:0] challenger, logic [32:0] holder);
    logic [32:0] reversal = {33{op_i == SearchMinimum}};
    return signed'(challenger ^ reversal) > signed'(holder ^ reversal);
  endfunction

  function automatic element_t best_in_word(logic high);
    logic [1:0][15:0] word = first_i[32*high+:32];
    logic upper = lane_i == Lane16 && beats(of_half(word[1]), of_half(word[0]));
    return '{value: lane_i == Lane16 ? of_half(word[upper]) : of_word(word),
             offset: {high, upper, 1'b0}};
  endfunction

  // `second` holds the extreme so far under its address, and `base` the address of `first`.
  function automatic slice_t extreme();
    element_t low = best_in_word(1'b0), high = best_in_word(1'b1);
    element_t best = beats(high.value, low.value) ? high : low;
    logic [32:0] holder = lane_i == Lane16 ? of_half(second_i[15:0]) : of_word(second_i[31:0]);
    return beats(best.value, holder) ? {base_i[31:0] | 32'(best.offset), best.value[31:0]} :
        {second_i[63:32], holder[31:0]};
  endfunction

  // max(base + second, first - second)
  function automatic front_t add_compare_select();
    front_t front = '0;
    for (int i = 0; i < 4; i++) begin
      logic signed [16:0] step = 17'(signed'(second_i[16*i+:16]));
      logic signed [16:0] up = 17'(signed'(base_i[16*i+:16])) + step;
      logic signed [16:0] down = 17'(signed'(first_i[16*i+:16])) - step;
      logic goes_up = up > down;
      logic [16:0] best = goes_up ? up : down;
      front.lanes.value[16*i+:16] = best[15:0];
      front.lanes.overflow[2*i+:2] = {2{best[16] != best[15]}};
      front.lanes.negative[2*i+:2] = {2{best[16]}};
      front.predicate[2*i+:2] = {2{goes_up}};
    end
    return front;
  endfunction

  always_comb begin
    front_o = '0;
    if (en_i && op_i == SearchTrellis) front_o = add_compare_select();
    else if (en_i) front_o.lanes.value = extreme();
  end

endmodule
