// Every rearrangement of bytes, halfwords and words, on one crossbar. Combinational.
module hexagon_xtype_permute
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic       en_i,  // While low, the output is 0.
    input permute_e   op_i,
    input logic       signed_i,
    input slice_t     first_i,
    input slice_t     second_i,
    input logic [2:0] count_i,

    output front_t front_o
);

  // One digit for each byte of the result: 0 to 7 are the bytes of `first`, and 8 to f of `second`.
  typedef logic [7:0][3:0] indices_t;

  localparam indices_t Straight = 32'h7654_3210;
  localparam indices_t Swapped = 32'h5476_1032;

  // Bits 1:0 and 3:2 of `second` multiply a complex number each by 1, -j, j or -1.
  function automatic indices_t turned();
    return {^second_i[3:2] ? Swapped[7:4] : Straight[7:4],
            ^second_i[1:0] ? Swapped[3:0] : Straight[3:0]};
  endfunction

  function automatic indices_t counted();
    for (int i = 0; i < 8; i++) begin
      if (op_i == AlignBytes) counted[i] = 4'(i) + 4'(count_i);
      else counted[i] = 4'(i) < 4'(count_i) ? 4'(i) : 4'(i + 8) - 4'(count_i);
    end
  endfunction

  function automatic indices_t choose_indices();
    case (op_i)
      WidenBytes:              choose_indices = 32'h0302_0100;
      WidenHalves:             choose_indices = 32'h0032_0010;
      JoinWords:               choose_indices = 32'hba98_3210;
      ZipHalves:               choose_indices = 32'hba32_9810;
      ZipEvenBytes:            choose_indices = 32'he6c4_a280;
      ZipOddBytes:             choose_indices = 32'hf7d5_b391;
      ZipEvenHalves:           choose_indices = 32'hdc54_9810;
      ZipOddHalves:            choose_indices = 32'hfe76_ba32;
      KeepEvenBytes:           choose_indices = 32'heca8_6420;
      KeepOddBytes:            choose_indices = 32'hfdb9_7531;
      KeepEvenHalves:          choose_indices = 32'hdc98_5410;
      KeepOddHalves:           choose_indices = 32'hfeba_7632;
      ReverseBytes:            choose_indices = 32'h7654_0123;
      SplatByte:               choose_indices = 32'h0000_0000;
      SplatHalf:               choose_indices = 32'h1010_1010;
      SwapHalves:              choose_indices = Swapped;
      SwapWords:               choose_indices = 32'h3210_7654;
      AlignBytes, SpliceBytes: choose_indices = counted();
      TurnHalves:              choose_indices = turned();
      default:                 choose_indices = Straight;
    endcase
  endfunction

  // The bytes that extend the one below them.
  function automatic byte_flags_t choose_extensions();
    case (op_i)
      ExtendByte:  choose_extensions = 8'hfe;
      ExtendHalf:  choose_extensions = 8'hfc;
      ExtendWord:  choose_extensions = 8'hf0;
      WidenBytes:  choose_extensions = 8'haa;
      WidenHalves: choose_extensions = 8'hcc;
      default:     choose_extensions = '0;
    endcase
  endfunction

  indices_t indices;
  byte_flags_t extensions;
  slice_t gathered;

  always_comb begin
    {indices, extensions} = '0;
    if (en_i) {indices, extensions} = {choose_indices(), choose_extensions()};
  end

  assay_vector_crossbar #(
      .Bytes(16)
  ) u_crossbar (
      .en_i,
      .table_i  ({second_i, first_i}),
      .indices_i(indices),
      .zero_i   (extensions),
      .result_o (gathered)
  );

  function automatic slice_t sign_extended();
    byte_flags_t signs = byte_tops(gathered);
    for (int i = 1; i < 8; i++) if (extensions[i]) signs[i] = signs[i-1];
    return gathered | byte_mask(signs & extensions);
  endfunction

  function automatic byte_flags_t negated();
    logic [3:0] halves = second_i[3:0];
    if (op_i == TurnHalves) halves = {halves[2], halves[3], halves[0], halves[1]};
    return {{2{halves[3]}}, {2{halves[2]}}, {2{halves[1]}}, {2{halves[0]}}};
  endfunction

  always_comb begin
    front_o = '0;
    if (en_i) begin
      front_o.lanes.value = signed_i ? sign_extended() : gathered;
      if (op_i inside {TurnHalves, NegateHalves}) front_o.subtract = negated();
    end
  end

endmodule
