// A partitioned shifter: every lane moves left or right by the same amount. Combinational.
//
// The whole word rotates, whatever the lane size and direction. A mask then replaces the bits that
// came from a neighbouring lane with zeros, or with the sign.
module assay_shifter
  import assay_lane_pkg::*;
#(
    parameter int unsigned Width = 64  // 16, 32 or 64, and no narrower than a lane.
) (
    input logic                     en_i,      // While low, the outputs are 0.
    input lane_e                    lane_i,
    input logic                     signed_i,
    input logic                     left_i,
    input logic [$clog2(Width)-1:0] amount_i,  // Modulo the width of a lane.
    input logic [        Width-1:0] data_i,

    output logic [  Width-1:0] result_o,
    output logic [  Width-1:0] kept_o,      // The bits of the result that came from the data.
    output logic [Width/8-1:0] negative_o,  // The lane is signed and below zero.
    output logic [Width/8-1:0] overflow_o,  // A left shift changed more than the scale.
    // The last bit that a right shift dropped, in the lowest byte of each lane.
    output logic [Width/8-1:0] round_o
);

  if (!(Width inside {16, 32, 64})) begin : gen_bad_width
    $error("Width is 16, 32 or 64");
  end

  typedef logic [Width-1:0] word_t;
  typedef logic [Width/8-1:0] flags_t;
  typedef logic [$clog2(Width)-1:0] amount_t;

  function automatic word_t rotate_right(word_t value, amount_t distance);
    word_t stage = value;
    for (int i = 0; i < $bits(amount_t); i++) begin
      stage = distance[i] ? stage >> 2 ** i | stage << Width - 2 ** i : stage;
    end
    return stage;
  endfunction

  // Ones in all but the top `count` bits of each lane.
  function automatic word_t all_but_top(lane_e lane, logic [5:0] count);
    word_t mask;
    case (lane)
      Lane8:   mask = word_t'({8{8'hff >> count[2:0]}});
      Lane16:  mask = word_t'({4{16'hffff >> count[3:0]}});
      Lane32:  mask = word_t'({2{32'hffff_ffff >> count[4:0]}});
      default: mask = word_t'({64{1'b1}} >> count);
    endcase
    return mask;
  endfunction

  amount_t amount;
  word_t rotated, sign, low_bits, lost;

  always_comb begin
    amount = '0;
    rotated = '0;
    sign = '0;
    low_bits = '0;
    lost = '0;
    result_o = '0;
    kept_o = '0;
    negative_o = '0;
    overflow_o = '0;
    round_o = '0;

    if (en_i) begin
      amount = amount_i & amount_t'({lane_i == Lane64, lane_i >= Lane32, lane_i >= Lane16, 3'b111});
      rotated = rotate_right(data_i, left_i ? -amount : amount);
      negative_o = signed_i ? flags_t'(lane_signs(64'(data_i), lane_i)) : '0;
      sign = word_t'(byte_mask(8'(negative_o)));
      low_bits = all_but_top(lane_i, 6'(amount));

      if (left_i) begin
        kept_o = {<<{low_bits}};
        result_o = rotated & kept_o;
        // The bits shifted out, and the top bit of a signed result, must all equal the old sign.
        lost = (data_i ^ sign) & ~low_bits;
        if (signed_i) lost |= (rotated ^ sign) & word_t'(lane_tops(lane_i));
        overflow_o = flags_t'(nonzero_lanes(64'(lost), lane_i));
      end else begin
        kept_o   = low_bits;
        result_o = rotated & kept_o | sign & ~kept_o;
        // The bit that left a lane last now sits just below it.
        if (amount != '0) round_o = flags_t'(byte_tops(64'(rotate_right(rotated, amount_t'(-8)))));
      end
    end
  end

endmodule
