// One slice of any permutation or look-up. In one cycle it finds, for each of its bytes, where in
// the table that byte comes from. In the next, a crossbar fetches them.
module hexagon_hvx_permute
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes = 128
) (
    input logic                          clk_i,
    input controls_t                     controls_i,
    input position_t                     scalar_i,
    input logic [2*VectorBytes-1:0][7:0] table_i,

    input logic      route_i,
    input logic      half_i,
    input position_t position_i,
    input slice_t    keys_i,  // Of a look-up.

    input  logic   fetch_i,  // While low, the result is 0.
    output slice_t result_o
);

  localparam int unsigned Bits = $clog2(VectorBytes);

  typedef logic [Bits-1:0] offset_t;  // In a vector.
  typedef logic [Bits:0] index_t;  // In the table.

  mode_t mode;
  offset_t amount;
  logic of_bytes;
  index_t [7:0] indices_q;
  byte_flags_t zero_q;
  slice_t fetched;

  assign mode = controls_i.mode;
  assign amount = offset_t'(scalar_i);
  assign of_bytes = controls_i.element == Lane8;

  // A network is traced from its output, so its last stage comes first.
  function automatic offset_t stage_bit(int step);
    return mode.left ? offset_t'(1) << step : offset_t'(VectorBytes / 2) >> step;
  endfunction

  // Each stage that the scalar enables exchanges one bit of an index with its top bit.
  function automatic index_t butterfly(offset_t at);
    index_t index = {half_i, at};
    /*verilator unroll_disable*/
    for (int step = 0; step < Bits; step++) begin
      offset_t stage = stage_bit(step) & amount;
      if (stage != '0 && index[Bits] != |(offset_t'(index) & stage)) index ^= {1'b1, stage};
    end
    return index;
  endfunction

  // The low vector has a byte of switches for each position, and the high one has the data.
  function automatic index_t delta(offset_t at);
    offset_t offset = at;
    /*verilator unroll_disable*/
    for (int step = 0; step < Bits; step++) begin
      offset ^= offset_t'(table_i[{1'b0, offset}]) & stage_bit(step);
    end
    return {1'b1, offset};
  endfunction

  // The top bits of a key name a segment, of 32 bytes or 16 halfwords, and the scalar says which
  // one is in the table. Each entry there is the even or the odd half of a wider lane.
  function automatic logic [7:0] key(logic [2:0] i);
    return keys_i[{of_bytes ? i : {i[2:1], half_i}, 3'b0}+:8];
  endfunction

  function automatic logic [7:0] in_segment(logic [4:0] low_bits);
    return of_bytes ? {scalar_i[2:0], low_bits} : {scalar_i[3:0], low_bits[3:0]};
  endfunction

  function automatic index_t look_up(logic [2:0] i);
    logic [7:0] entry = in_segment(5'(key(i)));
    logic odd = scalar_i[Bits-6];
    return {1'b0, of_bytes ? offset_t'({entry, odd}) : offset_t'({entry, odd, i[0]})};
  endfunction

  function automatic index_t source(logic [2:0] i);
    offset_t at = {position_i[Bits-1:3], i};
    index_t moved = mode.left ? {1'b1, at} - {1'b0, amount} : {1'b0, at} + {1'b0, amount};
    case (controls_i.permute)
      PermuteAlign: return moved;
      PermuteRotate: return {1'b0, offset_t'(moved)};
      PermuteDeal:
      return of_bytes ? {1'b0, at[Bits-2:0], at[Bits-1]} : {1'b0, at[Bits-2:1], at[Bits-1], at[0]};
      PermuteDealFour: return {at[Bits-1], at[Bits-3:0], at[Bits-2], 1'b0};
      PermuteShuffle:
      return of_bytes ? {1'b0, at[0], at[Bits-1:1]} : {1'b0, at[1], at[Bits-1:2], at[0]};
      PermuteUnpack: return {1'b0, half_i, at[Bits-1:2], of_bytes ? at[1] : at[0]};
      PermuteButterfly: return butterfly(at);
      PermuteDelta: return delta(at);
      default: return look_up(i);
    endcase
  endfunction

  function automatic logic misses(logic [2:0] i);
    logic must_match = controls_i.permute == PermuteLookup && !mode.no_match;
    return must_match && key(i) != in_segment(5'(key(i)));
  endfunction

  always_ff @(posedge clk_i) begin
    if (route_i) begin
      automatic index_t [7:0] indices;
      automatic byte_flags_t zero;
      /*verilator unroll_disable*/
      for (int i = 0; i < 8; i++) begin
        indices[i] = source(3'(i));
        zero[i] = misses(3'(i));
      end
      indices_q <= indices;
      zero_q <= zero;
    end
  end

  assay_vector_crossbar #(
      .Bytes(2 * VectorBytes)
  ) u_crossbar (
      .en_i     (fetch_i),
      .table_i,
      .indices_i(indices_q),
      .zero_i   (zero_q),
      .result_o (fetched)
  );

  // Unpacking has fetched each element into both halves of its lane.
  always_comb begin
    result_o = fetched;
    if (fetch_i && controls_i.permute == PermuteUnpack) begin
      if (mode.or_into) result_o = join_halves(fetched, '0, controls_i.lane);
      else result_o = widen(fetched, controls_i.lane, mode.is_signed);
    end
  end

  logic unused_inputs;
  assign unused_inputs = ^{controls_i, mode, scalar_i, position_i};

endmodule
