// Counts ones, finds the lowest one, and tests groups of four bits. The result is 0 unless `unit_i`
// names one of these operations. The quad mask is combinational. The others work on one word, which
// they take in the cycle before; a 64-bit value needs the lower word's result, and then the upper.
module gcn_bit_count
  import gcn_pkg::*;
(
    input logic clk_i,

    input  unit_e        unit_i,
    input  logic         wide_i,
    input  logic         upper_i,  // Which word to take, and to work on.
    input  logic  [63:0] value_i,
    output logic  [ 6:0] ones_o,   // So far, for UnitCount.
    output logic  [31:0] result_o
);

  // Bit n is set if bits 4n + 3 to 4n are not all 0.
  function automatic logic [7:0] quad_mask(logic [31:0] word);
    logic [7:0] mask;
    for (int n = 0; n < 8; n++) mask[n] = word[4*n+:4] != '0;
    return mask;
  endfunction

  function automatic logic [31:0] whole_quads(logic [7:0] mask);
    logic [31:0] word;
    for (int n = 0; n < 8; n++) word[4*n+:4] = {4{mask[n]}};
    return word;
  endfunction

  // If none of the low three bits is set, it is the fourth.
  function automatic logic [1:0] lowest_of_four(logic [2:0] bits);
    return bits[0] ? 2'd0 : bits[1] ? 2'd1 : bits[2] ? 2'd2 : 2'd3;
  endfunction

  // Narrows the search to 16 bits, then to 4, then to 1. Gives 31 if no bit is set.
  function automatic logic [4:0] lowest_one(logic [31:0] word, logic [3:0] low_quads,
                                            logic [2:0] high_quads);
    logic high = low_quads == '0;
    logic [1:0] quad = lowest_of_four(high ? high_quads : low_quads[2:0]);
    return {high, quad, lowest_of_four(word[{high, quad, 2'b00}+:3])};
  endfunction

  logic [31:0] word_q;
  logic [7:0] quads;
  logic [5:0] lower_q;

  always_ff @(posedge clk_i) begin
    word_q <= upper_i ? value_i[63:32] : value_i[31:0];
    if (!upper_i) lower_q <= result_o[5:0];
  end

  always_comb begin
    {ones_o, quads, result_o} = '0;
    if (unit_i inside {UnitScan, UnitWholeQuad}) quads = quad_mask(word_q);
    case (unit_i)
      UnitCount: begin
        ones_o   = 7'($countones(word_q)) + (upper_i ? 7'(lower_q) : '0);
        result_o = 32'(ones_o);
      end
      // A scan that finds nothing gives -1, so bit 5 tells whether the first word had a one.
      UnitScan: begin
        if (upper_i && !lower_q[5]) result_o = 32'(lower_q[4:0]);
        else begin
          result_o = {{27{quads == '0}}, lowest_one(word_q, quads[3:0], quads[6:4])};
          result_o[5] |= upper_i;
        end
      end
      UnitWholeQuad: result_o = whole_quads(quads);
      UnitQuadMask: begin
        result_o[7:0] = quad_mask(value_i[31:0]);
        if (wide_i) result_o[15:8] = quad_mask(value_i[63:32]);
      end
      default: ;
    endcase
  end

endmodule
