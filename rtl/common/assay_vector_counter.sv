// Counts the ones, or the leading zeros, in each lane of a slice. Combinational.
//
// Smearing a lane's ones downward leaves just its leading zeros, so one tree of adders counts both.
module assay_vector_counter
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
(
    input logic   en_i,  // While low, the counts are 0.
    input lane_e  lane_i,
    input logic   leading_zeros_i,
    input slice_t data_i,

    output slice_t counts_o
);

  function automatic slice_t leading_zeros();
    slice_t smeared = data_i;
    for (int distance = 1; distance < 64; distance *= 2) begin
      smeared |= smeared >> distance & within_lanes(lane_i, distance);
    end
    return ~smeared;
  endfunction

  function automatic logic [3:0] count_byte(logic [7:0] bits);
    /*verilator no_inline_task*/
    logic [3:0][1:0] pairs;
    for (int i = 0; i < 4; i++) pairs[i] = 2'(bits[2*i]) + 2'(bits[2*i+1]);
    return {1'b0, 3'(pairs[0]) + 3'(pairs[1])} + {1'b0, 3'(pairs[2]) + 3'(pairs[3])};
  endfunction

  function automatic slice_t count(slice_t bits);
    logic [7:0][7:0] bytes;
    logic [3:0][15:0] halves;
    logic [1:0][31:0] words;
    for (int i = 0; i < 8; i++) bytes[i] = 8'(count_byte(bits[8*i+:8]));
    for (int i = 0; i < 4; i++) halves[i] = {11'b0, bytes[2*i][4:0] + bytes[2*i+1][4:0]};
    for (int i = 0; i < 2; i++) words[i] = {26'b0, halves[2*i][5:0] + halves[2*i+1][5:0]};
    case (lane_i)
      Lane8:   count = bytes;
      Lane16:  count = halves;
      Lane32:  count = words;
      default: count = {57'b0, words[0][6:0] + words[1][6:0]};
    endcase
  endfunction

  always_comb begin
    counts_o = '0;
    if (en_i) counts_o = count(leading_zeros_i ? leading_zeros() : data_i);
  end

endmodule
