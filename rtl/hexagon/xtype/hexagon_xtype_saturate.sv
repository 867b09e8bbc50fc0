// The one saturator: to the range of a lane, or to a narrower one within it. Combinational.
//
// `beyond` marks the bits of each lane that a value in range leaves equal to its sign, or leaves 0
// if the range is unsigned. The limits are then `beyond` itself, or 0, and its complement.
module hexagon_xtype_saturate
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input limit_e     limit_i,
    input lane_e      lane_i,
    input logic       signed_i,  // Lanes that are narrowed are always signed.
    input logic [4:0] clip_bits_i,
    input lanes_t     lanes_i,

    output slice_t value_o,
    output logic   saturated_o
);

  function automatic slice_t beyond_range();
    case (limit_i)
      LimitS8:   beyond_range = lane_i == Lane16 ? {4{16'hff80}} : {2{32'hffff_ff80}};
      LimitU8:   beyond_range = lane_i == Lane16 ? {4{16'hff00}} : {2{32'hffff_ff00}};
      LimitS16:  beyond_range = {2{32'hffff_8000}};
      LimitU16:  beyond_range = {2{32'hffff_0000}};
      LimitS32:  beyond_range = 64'hffff_ffff_8000_0000;
      LimitClip: beyond_range = {2{32'hffff_ffff << clip_bits_i}};
      default:   beyond_range = signed_i ? lane_tops(lane_i) : '0;
    endcase
  endfunction

  logic to_signed;
  slice_t beyond, limits;
  byte_flags_t signs, outside, below;

  always_comb begin
    {to_signed, beyond, limits, signs, outside, below} = '0;
    value_o = lanes_i.value;
    if (limit_i != LimitNone) begin
      to_signed = signed_i && !(limit_i inside {LimitU8, LimitU16});
      beyond = beyond_range();
      signs = lane_signs(lanes_i.value, lane_i);
      outside = lanes_i.overflow |
          nonzero_lanes((lanes_i.value ^ byte_mask(to_signed ? signs : '0)) & beyond, lane_i);
      below = lanes_i.overflow & lanes_i.negative | ~lanes_i.overflow & signs;
      limits = byte_mask(below) & (to_signed ? beyond : '0) | ~byte_mask(below) & ~beyond;
      value_o = limits & byte_mask(outside) | lanes_i.value & ~byte_mask(outside);
    end
    saturated_o = outside != '0 && limit_i != LimitClip;
  end

endmodule
