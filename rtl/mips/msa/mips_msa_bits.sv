// Logic, shifts, bit fields and sat_s/sat_u, for one slice. Combinational.
//
// The shifter moves ws, or a constant that then marks a bit or a field in each lane. That pattern,
// or wt as it stands, is combined with ws and wd bit by bit.
module mips_msa_bits
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import mips_msa_pkg::*;
(
    input logic      en_i,  // While low, the result is 0.
    input lane_e     lane_i,
    input logic      signed_i,
    input msa_bits_t controls_i,
    input slice_t    ws_i,
    input slice_t    wt_i,
    input slice_t    wd_i,

    output slice_t result_o
);

  logic shifts;
  slice_t seed, shifted;

  assign shifts = en_i && controls_i.pattern != PatternWt;

  always_comb begin
    seed = '0;
    if (shifts) begin
      case (controls_i.pattern)
        PatternBottom:   seed = lane_bottoms(lane_i);
        PatternAboveOne: seed = ~lane_bottoms(lane_i);
        PatternOnes:     seed = '1;
        PatternBelowTop: seed = ~lane_tops(lane_i);
        default:         seed = ws_i;
      endcase
    end
  end

  assay_vector_shifter u_shifter (
      .en_i     (shifts),
      .lane_i,
      .left_i   (controls_i.left),
      .signed_i (signed_i && !controls_i.left),
      .round_i  (controls_i.round),
      .amounts_i(wt_i),
      .data_i   (seed),
      .result_o (shifted)
  );

  // A lane fits if all of its marked bits equal its sign.
  function automatic slice_t limit(slice_t marked);
    slice_t sign = signed_i ? byte_mask(lane_signs(ws_i, lane_i)) : '0;
    return pick_lanes(nonzero_lanes((ws_i ^ sign) & marked, lane_i), ~marked ^ sign, ws_i);
  endfunction

  always_comb begin
    result_o = '0;
    if (en_i) begin
      automatic slice_t pattern = shifts ? shifted : wt_i;
      case (controls_i.op)
        BitsPattern:     result_o = pattern;
        BitsAnd:         result_o = ws_i & pattern;
        BitsOr:          result_o = ws_i | pattern;
        BitsNor:         result_o = ~(ws_i | pattern);
        BitsXor:         result_o = ws_i ^ pattern;
        BitsClear:       result_o = ws_i & ~pattern;
        BitsMoveIfSet:   result_o = ws_i & pattern | wd_i & ~pattern;
        BitsMoveIfClear: result_o = ws_i & ~pattern | wd_i & pattern;
        BitsSelect:      result_o = ws_i & ~wd_i | pattern & wd_i;
        default:         result_o = limit(pattern);
      endcase
    end
  end

endmodule
