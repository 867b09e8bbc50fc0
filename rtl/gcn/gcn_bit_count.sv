// Counts ones, finds the lowest one, and tests groups of four bits. A 32-bit value must fill both
// halves of its input. The result is 0 unless `unit_i` names one of these operations.
module gcn_bit_count
  import gcn_pkg::*;
(
    input  unit_e        unit_i,
    input  logic         wide_i,
    input  logic  [63:0] counted_i,
    input  logic  [63:0] scanned_i,
    output logic  [ 6:0] ones_o,     // Of all 64 bits, for UnitCount.
    output logic  [63:0] result_o
);

  // Bit n is set if bits 4n + 3 to 4n are not all 0.
  function automatic logic [15:0] quad_mask(logic [63:0] value);
    logic [15:0] mask;
    for (int n = 0; n < 16; n++) mask[n] = value[4*n+:4] != '0;
    return mask;
  endfunction

  function automatic logic [63:0] whole_quads(logic [15:0] mask);
    logic [63:0] value;
    for (int n = 0; n < 16; n++) value[4*n+:4] = {4{mask[n]}};
    return value;
  endfunction

  // If none of the low three bits is set, it is the fourth.
  function automatic logic [1:0] lowest_of_four(logic [2:0] bits);
    return bits[0] ? 2'd0 : bits[1] ? 2'd1 : bits[2] ? 2'd2 : 2'd3;
  endfunction

  // Narrows the search to 16 bits, then to 4, then to 1. Gives -1 if no bit is set.
  function automatic logic [31:0] lowest_one(logic [63:0] value, logic [15:0] mask);
    logic [1:0] group = lowest_of_four({|mask[11:8], |mask[7:4], |mask[3:0]});
    logic [1:0] quad = lowest_of_four(mask[{group, 2'b00}+:3]);
    logic [1:0] position = lowest_of_four(value[{group, quad, 2'b00}+:3]);
    return {{26{mask == '0}}, group, quad, position};
  endfunction

  logic [15:0] quads;

  always_comb begin
    {ones_o, quads, result_o} = '0;
    if (unit_i == UnitCount) begin
      ones_o   = 7'($countones(counted_i));
      result_o = wide_i ? 64'(ones_o) : 64'(ones_o[6:1]);
    end else if (unit_i inside {UnitScan, UnitQuadMask, UnitWholeQuad}) begin
      quads = quad_mask(scanned_i);
      case (unit_i)
        UnitScan: result_o = 64'(lowest_one(scanned_i, quads));
        UnitQuadMask: result_o = wide_i ? 64'(quads) : 64'(quads[7:0]);
        default: result_o = whole_quads(quads);
      endcase
    end
  end

endmodule
