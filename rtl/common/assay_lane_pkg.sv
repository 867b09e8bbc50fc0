// The vocabulary of partitioned arithmetic: a slice of up to 64 bits, cut into equal lanes.
//
// A fact about each lane travels as one flag for each byte, repeated in all bytes of the lane, so
// that its width does not depend on the lane size. Narrower datapaths cast to and from the slice.
package assay_lane_pkg;

  typedef enum logic [1:0] {
    Lane8,
    Lane16,
    Lane32,
    Lane64
  } lane_e;

  typedef logic [63:0] slice_t;
  typedef logic [7:0] byte_flags_t;

  // The most significant bit of every lane.
  function automatic slice_t lane_tops(lane_e lane);
    case (lane)
      Lane8:   lane_tops = {8{8'h80}};
      Lane16:  lane_tops = {4{16'h8000}};
      Lane32:  lane_tops = {2{32'h8000_0000}};
      default: lane_tops = 64'h8000_0000_0000_0000;
    endcase
  endfunction

  // Bit 7 of each byte.
  function automatic byte_flags_t byte_tops(slice_t value);
    slice_t folded = (value >> 7) & {8{8'h01}};
    folded |= folded >> 7;
    folded |= folded >> 14;
    return 8'(folded | folded >> 28);
  endfunction

  // Each flag, repeated through its byte.
  function automatic slice_t byte_mask(byte_flags_t flags);
    slice_t mask;
    for (int i = 0; i < 8; i++) mask[8*i+:8] = {8{flags[i]}};
    return mask;
  endfunction

  // Sets all flags of a lane if any of them is set.
  function automatic byte_flags_t any_flag(byte_flags_t flags, lane_e lane);
    byte_flags_t any = flags;
    if (lane >= Lane16) any |= (any & 8'h55) << 1 | (any & 8'haa) >> 1;
    if (lane >= Lane32) any |= (any & 8'h33) << 2 | (any & 8'hcc) >> 2;
    if (lane == Lane64) any |= {any[3:0], any[7:4]};
    return any;
  endfunction

  // Flags the lanes whose top bit is set.
  function automatic byte_flags_t lane_signs(slice_t value, lane_e lane);
    return any_flag(byte_tops(value & lane_tops(lane)), lane);
  endfunction

  // Flags the lanes that are not zero.
  function automatic byte_flags_t nonzero_lanes(slice_t value, lane_e lane);
    slice_t folded = value | value << 4;
    folded |= folded << 2;
    return any_flag(byte_tops(folded | folded << 1), lane);
  endfunction

  // Replaces each lane that overflowed with the limit on the side of its exact value.
  function automatic slice_t saturate(slice_t value, lane_e lane, logic is_signed,
                                      byte_flags_t overflow, byte_flags_t negative);
    slice_t limit = ~byte_mask(negative) ^ (is_signed ? lane_tops(lane) : '0);
    slice_t replaced = byte_mask(overflow);
    return limit & replaced | value & ~replaced;
  endfunction

endpackage
