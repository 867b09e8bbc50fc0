// Runs an instruction that is no memory access through the slices. Reset is synchronous.
//
// A pass reads its sources from end to end, one beat in a cycle. There is a pass for each vector
// of the result, and a permutation has one before those, which fills the table. The inputs hold
// from the rise of `valid_i` until `done_o`, when the last beat is written.
module hexagon_hvx_lanes
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_decode_pkg::*;
#(
    parameter  int unsigned VectorBytes  = 128,
    parameter  int unsigned DatapathBits = 128,
    localparam int unsigned Slices       = DatapathBits / 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic       valid_i,
    input  operation_t operation_i,
    output logic       done_o,

    output place_t [3:0]        reads_o,  // a, a2, b and x, from port 0 up.
    input  slice_t [Slices-1:0] rows_i[4],
    output place_t              write_o,
    output slice_t [Slices-1:0] result_o,
    output gpr_write_t          extracted_o,

    input  logic [3:0][VectorBytes-1:0] predicates_i,
    output logic                        flags_valid_o,
    output byte_flags_t [Slices-1:0]    flags_o
);

  localparam int unsigned BeatBytes = DatapathBits / 8;
  localparam int unsigned Bits = $clog2(VectorBytes);
  localparam position_t LastPosition = position_t'(VectorBytes - BeatBytes);

  typedef logic [BeatBytes-1:0] row_flags_t;

  controls_t controls;
  word_t word;

  assign controls = operation_i.controls;
  assign word = operation_i.word;

  // Reading.

  logic reading, filled_q, half_q, all_read_q;
  position_t position_q;
  logic fill_q;
  beat_t compute_q, merge_q, finish_q;

  assign reading = valid_i && !all_read_q;
  assign done_o  = finish_q.valid && finish_q.last;

  function automatic vector_t [3:0] sources();
    vector_t d = word[4:0];
    vector_t u = word[12:8];
    vector_t v = has_short_scalar(word[31:24]) ? word[23:19] : word[20:16];
    vector_t h = vector_t'(half_q);
    case (controls.read)
      ReadPairs:    return {d ^ h, v ^ h, u ^ 5'd1, u ^ h};
      ReadJoined:   return {d ^ h, v, u, v};
      ReadChoice:   return {half_q ? u : v, v, u, half_q ? v : u};
      ReadUpdate:   return {d, u, u, d};
      ReadTwoPairs: return {v ^ 5'd1, v, u ^ 5'd1, u};
      ReadPartial:  return {d, v, d ^ 5'd1, u};
      default:      return {d ^ h, v, u ^ 5'd1, u};
    endcase
  endfunction

  always_comb begin
    reads_o = '0;
    if (reading) begin
      automatic vector_t [3:0] numbers = sources();
      for (int i = 0; i < 4; i++) reads_o[i] = {1'b1, physical_t'(numbers[i]), position_q};
    end
  end

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      automatic logic fills = controls.permute != PermuteNone && !filled_q;
      automatic logic ends_pass = position_q == LastPosition;
      automatic logic last = ends_pass && !fills && half_q == controls.mode.pair;
      fill_q <= reading && fills;
      compute_q <= '{valid: reading && !fills, last: last, half: half_q, position: position_q};
      merge_q <= compute_q;
      finish_q <= merge_q;
      if (reading) begin
        position_q <= (position_q + position_t'(BeatBytes)) & LastPosition;
        if (ends_pass) {filled_q, half_q, all_read_q} <= {!last, !last && !fills, last};
      end
      if (done_o) all_read_q <= 1'b0;
    end
    if (!rst_ni) begin
      {filled_q, half_q, all_read_q, fill_q} <= '0;
      position_q <= '0;
      compute_q <= '0;
      merge_q <= '0;
      finish_q <= '0;
    end
  end

  // The table: what the compute stage gives, and above it the vector on port a2.

  slice_t [Slices-1:0] computed;
  logic [1:0][VectorBytes/BeatBytes-1:0][DatapathBits-1:0] table_q;

  always_ff @(posedge clk_i) begin
    if (fill_q) begin
      table_q[0][compute_q.position[Bits-1:$clog2(BeatBytes)]] <= computed;
      table_q[1][compute_q.position[Bits-1:$clog2(BeatBytes)]] <= rows_i[1];
    end
  end

  // The predicate bits of the merge stage.

  row_flags_t mask, other_flags;
  logic [Slices:0][7:0] earlier;
  logic [7:0] earlier_q;

  function automatic row_flags_t predicate_row(logic [1:0] number);
    return predicates_i[number][merge_q.position[Bits-1:0]&LastPosition[Bits-1:0]+:BeatBytes];
  endfunction

  function automatic row_flags_t first_bytes(position_t count);
    position_t whole_beats = count & LastPosition;
    if (merge_q.position == whole_beats) return ~('1 << count[$clog2(BeatBytes)-1:0]);
    return {BeatBytes{merge_q.position < whole_beats}};
  endfunction

  function automatic row_flags_t selected();
    position_t count = position_t'(operation_i.scalar[Bits-1:0]);
    logic [1:0] number = controls.mask == MaskQ6 ? word[6:5] :
        controls.mask == MaskQ9 ? word[9:8] : word[23:22];
    if (controls.mask inside {MaskQ6, MaskQ9, MaskQ23}) return predicate_row(number);
    if (controls.mask == MaskAll || controls.mask == MaskBelowOrAll && count == '0) return '1;
    return first_bytes(controls.mask == MaskFirstWord ? 7'd4 : count);
  endfunction

  always_comb begin
    mask = '0;
    other_flags = '0;
    earlier = '0;
    if (merge_q.valid) begin
      mask = selected() ^ {BeatBytes{controls.mode.inverted}};
      other_flags = predicate_row(controls.flags == FlagsMask ? word[23:22] : word[1:0]);
      earlier[0] = merge_q.position == '0 ? '0 : earlier_q;
      for (int i = 0; i < Slices; i++) earlier[i+1] = earlier[i] + 8'($countones(mask[8*i+:8]));
    end
  end

  always_ff @(posedge clk_i) begin
    if (merge_q.valid) earlier_q <= earlier[Slices];
  end

  for (genvar i = 0; i < Slices; i++) begin : gen_slice
    hexagon_hvx_slice #(
        .VectorBytes(VectorBytes),
        .Index      (i)
    ) u_slice (
        .clk_i,
        .controls_i   (controls),
        .scalar_i     (operation_i.scalar),
        .skew_i       (word[5]),
        .table_i      (table_q),
        .fill_i       (fill_q),
        .compute_i    (compute_q),
        .a_i          (rows_i[0][i]),
        .a2_i         (rows_i[1][i]),
        .b_i          (rows_i[2][i]),
        .x_i          (rows_i[3][i]),
        .computed_o   (computed[i]),
        .merge_i      (merge_q.valid),
        .mask_i       (mask[8*i+:8]),
        .other_flags_i(other_flags[8*i+:8]),
        .earlier_i    (earlier[i]),
        .flags_o      (flags_o[i]),
        .finish_i     (finish_q.valid),
        .finish_half_i(finish_q.half),
        .result_o     (result_o[i])
    );
  end

  assign flags_valid_o = merge_q.valid;
  assign write_o = {finish_q.valid, staged(operation_i.slot, finish_q.half), finish_q.position};

  always_comb begin
    extracted_o = '0;
    if (finish_q.valid && controls.mode.to_scalar) begin
      automatic word_t [2*Slices-1:0] words = result_o;
      extracted_o.valid  = finish_q.position == (position_t'(operation_i.scalar) & LastPosition);
      extracted_o.number = word[4:0];
      extracted_o.value  = words[operation_i.scalar[$clog2(BeatBytes)-1:2]];
    end
  end

  logic unused_fields;
  assign unused_fields = ^{operation_i, word};

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni && !valid_i) begin
      assert (!(fill_q || compute_q.valid || merge_q.valid || finish_q.valid))
      else $error("a vector instruction was withdrawn with beats in the slices");
    end
  end
`endif

endmodule
