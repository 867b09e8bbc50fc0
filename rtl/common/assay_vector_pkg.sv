// The controls of the assay_vector_* blocks, and the wiring that they share.
//
// Each block works on one 64-bit slice of a vector, in the lanes of assay_lane_pkg. A wider unit
// has several slices, or takes several beats.
package assay_vector_pkg;
  import assay_lane_pkg::*;

  typedef enum logic [2:0] {
    VectorSum,
    VectorSaturate,
    VectorAverage,
    VectorDistance,  // |a - b|
    VectorCompare,   // All ones where the condition holds.
    VectorPick       // a where the condition holds, and b elsewhere.
  } vector_alu_op_e;

  typedef struct packed {
    vector_alu_op_e op;
    logic subtract;
    logic magnitudes;  // Adds or compares |a| and |b|, which are unsigned.
    logic signed_operands;
    logic signed_subtrahend;  // Saturates an unsigned a less a signed b.
    logic signed_limits;
    logic round;
    logic if_less;  // These three are the condition.
    logic if_equal;
    logic if_greater;
  } vector_alu_t;

  typedef enum logic [1:0] {
    MacLow,      // The low half of each product.
    MacDot,      // The sum of the products of a lane's two halves.
    MacFraction  // The saturated product of signed fractions, in lanes of up to 32 bits.
  } vector_mac_op_e;

  typedef struct packed {
    vector_mac_op_e op;
    logic is_signed;
    logic accumulate;
    logic subtract;
    logic round;
  } vector_mac_t;

  // The least significant bit of every lane.
  function automatic slice_t lane_bottoms(lane_e lane);
    return lane_tops(lane) << 1 | 64'd1;
  endfunction

  // The first lane, in every lane.
  function automatic slice_t replicate(slice_t value, lane_e lane);
    case (lane)
      Lane8:   replicate = {8{value[7:0]}};
      Lane16:  replicate = {4{value[15:0]}};
      Lane32:  replicate = {2{value[31:0]}};
      default: replicate = value;
    endcase
  endfunction

  // Takes the flagged lanes from one slice, and the rest from the other.
  function automatic slice_t pick_lanes(byte_flags_t flags, slice_t flagged, slice_t other);
    /*verilator no_inline_task*/
    slice_t mask = byte_mask(flags);
    return flagged & mask | other & ~mask;
  endfunction

  // The bits of each lane that have a bit of the same lane `distance` places above them.
  function automatic slice_t within_lanes(lane_e lane, int distance);
    case (lane)
      Lane8:   within_lanes = {8{8'hff >> distance}};
      Lane16:  within_lanes = {4{16'hffff >> distance}};
      Lane32:  within_lanes = {2{32'hffff_ffff >> distance}};
      default: within_lanes = {64{1'b1}} >> distance;
    endcase
  endfunction

  // Each lane moves one place right, and its flag enters at the top.
  function automatic slice_t halve(slice_t value, lane_e lane, byte_flags_t above);
    /*verilator no_inline_task*/
    slice_t tops = lane_tops(lane);
    return value >> 1 & ~tops | byte_mask(above) & tops;
  endfunction

  // Each lane moves one place left, and its flag enters at the bottom.
  function automatic slice_t double(slice_t value, lane_e lane, byte_flags_t below);
    /*verilator no_inline_task*/
    slice_t bottoms = lane_bottoms(lane);
    return value << 1 & ~bottoms | byte_mask(below) & bottoms;
  endfunction

  // The rest take lanes of 16 bits or more, each as a pair of halves.

  function automatic slice_t low_halves(lane_e lane);
    case (lane)
      Lane64:  low_halves = 64'h0000_0000_ffff_ffff;
      Lane32:  low_halves = {2{32'h0000_ffff}};
      default: low_halves = {4{16'h00ff}};
    endcase
  endfunction

  function automatic slice_t swap_halves(slice_t value, lane_e lane);
    /*verilator no_inline_task*/
    case (lane)
      Lane64:  swap_halves = {value[31:0], value[63:32]};
      Lane32:  swap_halves = {value[47:32], value[63:48], value[15:0], value[31:16]};
      default: swap_halves = value >> 8 & {4{16'h00ff}} | value << 8 & {4{16'hff00}};
    endcase
  endfunction

  // The high halves of one slice over the low halves of another.
  function automatic slice_t join_halves(slice_t high, slice_t low, lane_e lane);
    slice_t mask = low_halves(lane);
    return high & ~mask | low & mask;
  endfunction

  // The low half of each lane, extended to fill it.
  function automatic slice_t widen(slice_t value, lane_e lane, logic is_signed);
    /*verilator no_inline_task*/
    byte_flags_t negative = is_signed ? lane_signs(swap_halves(value, lane), lane) : '0;
    return join_halves(byte_mask(negative), value, lane);
  endfunction

endpackage
