// Sums across lanes: of eight terms of bytes into two words, or of four terms of halfwords into a
// pair. Combinational. Each term is `left + right` or `left - right`.
module hexagon_xtype_reduce
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic       en_i,  // While low, the output is 0.
    input reduce_e    op_i,
    input logic       signed_i,
    input slice_t     first_i,
    input slice_t     second_i,
    input logic [1:0] turns_byte_i,  // Of `second`.

    output front_t front_o
);

  typedef logic signed [9:0] byte_term_t;
  typedef logic signed [17:0] half_term_t;

  // When turning, terms 0 to 3 are the real parts of four complex numbers, and 4 to 7 the imaginary
  // ones. Two bits multiply each number by 1, -j, j or -1.
  function automatic byte_term_t byte_term(int i, logic [3:0][1:0] turns);
    logic turning = op_i == ReduceTurnedBytes;
    logic imaginary = i >= 4;
    logic [1:0] turn = turns[i%4];
    logic [1:0][7:0] number = first_i[16*(i%4)+:16];
    byte_term_t left = turning ? '0 : 10'(first_i[8*i+:8]);
    byte_term_t right = turning ? 10'(signed'(number[imaginary != ^turn])) : 10'(second_i[8*i+:8]);
    logic subtract = turning ? turn[!imaginary] : op_i == ReduceDistances;
    byte_term_t term = left + (right ^ {10{subtract}}) + 10'(subtract);
    return op_i == ReduceDistances && term < 0 ? -term : term;
  endfunction

  function automatic slice_t sums_of_bytes();
    logic [1:0][11:0] sums = '0;
    logic [7:0] turns = second_i[8*turns_byte_i+:8];
    for (int i = 0; i < 8; i++) sums[i/4] += 12'(byte_term(i, turns));
    return {32'(signed'(sums[1])), 32'(signed'(sums[0]))};
  endfunction

  function automatic half_term_t extended(logic [15:0] half);
    return {{2{signed_i && half[15]}}, half};
  endfunction

  function automatic half_term_t half_term(int i);
    half_term_t left = op_i == ReduceHalves ? extended(second_i[16*i+:16]) : '0;
    logic subtract = op_i == ReduceNegatedHalves && second_i[i];
    return left + (extended(first_i[16*i+:16]) ^ {18{subtract}}) + 18'(subtract);
  endfunction

  function automatic slice_t sum_of_halves();
    logic signed [19:0] sum = '0;
    for (int i = 0; i < 4; i++) sum += 20'(half_term(i));
    return 64'(sum);
  endfunction

  always_comb begin
    front_o = '0;
    if (en_i && op_i >= ReduceHalves) front_o.lanes.value = sum_of_halves();
    else if (en_i) front_o.lanes.value = sums_of_bytes();
  end

endmodule
