// A partitioned adder: a + b + carry, or a - b, in every lane. Combinational.
//
// One carry chain serves every lane size. The top bit of each lane is taken out of the addition,
// and both operands get the next lane's carry in its place. That position then passes exactly this
// carry upward, and its sum bit is the carry that reached it, from which the top bit is rebuilt.
module assay_adder
  import assay_lane_pkg::*;
#(
    parameter int unsigned Width = 32  // 16, 32 or 64, and no narrower than a lane.
) (
    input logic               en_i,        // While low, the outputs are 0.
    input lane_e              lane_i,
    input logic               signed_i,
    input logic               subtract_i,
    input logic [  Width-1:0] a_i,
    input logic [  Width-1:0] b_i,
    input logic [Width/8-1:0] carry_i,     // Counts in the lowest byte of each lane.

    output logic [  Width-1:0] sum_o,
    output logic [Width/8-1:0] extension_o,  // The bit of the exact result just above the lane.
    output logic [Width/8-1:0] negative_o,   // The exact result is below zero.
    output logic [Width/8-1:0] overflow_o    // The exact result does not fit.
);

  if (!(Width inside {16, 32, 64})) begin : gen_bad_width
    $error("Width is 16, 32 or 64");
  end

  typedef logic [Width-1:0] word_t;
  typedef logic [Width/8-1:0] flags_t;

  word_t tops, b, bridges, chain, carry_out, above;
  flags_t carry;

  always_comb begin
    tops = '0;
    b = '0;
    carry = '0;
    bridges = '0;
    chain = '0;
    carry_out = '0;
    above = '0;
    sum_o = '0;
    extension_o = '0;
    negative_o = '0;
    overflow_o = '0;

    if (en_i) begin
      tops = word_t'(lane_tops(lane_i));
      b = b_i ^ {Width{subtract_i}};
      carry = carry_i | {Width / 8{subtract_i}};
      bridges = word_t'(byte_mask(8'(carry) >> 1)) & tops;
      chain = (a_i & ~tops | bridges) + (b & ~tops | bridges) + word_t'(carry[0]);
      sum_o = chain ^ (a_i ^ b) & tops;

      // One more bit of the addition, on the operands extended as their type asks.
      carry_out = a_i & b | (a_i | b) & chain;
      above = carry_out ^ (signed_i ? a_i ^ b : {Width{subtract_i}});
      extension_o = flags_t'(lane_signs(64'(above), lane_i));
      negative_o = signed_i || subtract_i ? extension_o : '0;
      overflow_o = signed_i ? extension_o ^ flags_t'(lane_signs(64'(sum_o), lane_i)) : extension_o;
    end
  end

endmodule
