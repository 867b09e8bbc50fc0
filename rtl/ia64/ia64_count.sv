// Counts the bits that are set, or the elements before the first that is 0. Combinational.
module ia64_count
  import ia64_decode_pkg::*;
(
    input logic              en_i,        // While low, the output is 0.
    input count_t            controls_i,
    input logic   [7:0][7:0] value_i,

    output logic [6:0] result_o
);

  // A halfword that is 0 marks both of its bytes, so one search serves both sizes.
  function automatic logic [3:0] first_zero();
    logic [7:0] zero;
    logic [3:0] index = 4'd8;
    for (int i = 0; i < 8; i++) begin
      zero[i] = value_i[i] == '0 && (!controls_i.halves || value_i[i^1] == '0);
    end
    for (int i = 7; i >= 0; i--) if (controls_i.from_right ? zero[i] : zero[7-i]) index = 4'(i);
    return controls_i.halves ? index >> 1 : index;
  endfunction

  always_comb begin
    result_o = '0;
    if (en_i) result_o = controls_i.population ? 7'($countones(value_i)) : 7'(first_zero());
  end

endmodule
