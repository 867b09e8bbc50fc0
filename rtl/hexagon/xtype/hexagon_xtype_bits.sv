// Counts, parities and reorderings of the bits of a word or a pair. Combinational.
//
// Every count but the population is one of leading zeros, once the data is reversed or inverted.
module hexagon_xtype_bits
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic   en_i,  // While low, the output is 0.
    input bits_e  op_i,
    input lane_e  lane_i,  // Lane32 or Lane64.
    input slice_t first_i,
    input slice_t second_i,

    output front_t front_o
);

  function automatic logic inverts();
    if (op_i inside {LeadingSigns, NormalizingShift}) begin
      inverts = lane_i == Lane64 ? first_i[63] : first_i[31];
    end else inverts = op_i inside {LeadingOnes, TrailingOnes};
  endfunction

  slice_t data, counts;

  always_comb begin
    data = '0;
    if (en_i) begin
      data = first_i;
      if (op_i inside {TrailingZeros, TrailingOnes, ReverseBits}) begin
        data = {<<{first_i}};
        if (lane_i == Lane32) data[31:0] = data[63:32];
      end
      data ^= {64{inverts()}};
    end
  end

  assay_vector_counter u_counter (
      .en_i           (en_i && op_i <= Population),
      .lane_i         (lane_i == Lane64 ? Lane64 : Lane32),
      .leading_zeros_i(op_i != Population),
      .data_i         (data),
      .counts_o       (counts)
  );

  // Exchanges the bits under the mask with those `distance` above them.
  function automatic slice_t exchange(slice_t value, slice_t mask, int distance);
    slice_t unmoved = value & ~(mask | mask << distance);
    return unmoved | (value & mask) << distance | value >> distance & mask;
  endfunction

  // Each rank exchanges the middle quarters of its groups of bits. It is all wiring.
  localparam logic [4:0][63:0] SecondQuarters = {
    64'h0000_0000_ffff_0000, {2{32'h0000_ff00}}, {4{16'h00f0}}, {8{8'h0c}}, {16{4'h2}}
  };

  function automatic slice_t interleaved();
    interleaved = first_i;
    for (int i = 4; i >= 0; i--) interleaved = exchange(interleaved, SecondQuarters[i], 2 ** i);
  endfunction

  function automatic slice_t deinterleaved();
    deinterleaved = first_i;
    for (int i = 0; i < 5; i++) deinterleaved = exchange(deinterleaved, SecondQuarters[i], 2 ** i);
  endfunction

  // Each trailing zero of an entry, up to six, makes its page four times as large.
  function automatic logic tlb_entry_matches();
    logic [26:0] compared = '1;
    for (int i = 0; i < 6; i++) compared[2*i+:2] = {2{6'(first_i[5:0] << 5 - i) != '0}};
    return first_i[63] && ((first_i[58:32] ^ second_i[26:0]) & compared) == '0;
  endfunction

  function automatic logic masked_parity();
    slice_t folded = first_i & second_i;
    for (int distance = 32; distance > 0; distance /= 2) folded ^= folded >> distance;
    return folded[0];
  endfunction

  function automatic slice_t result();
    logic parity = masked_parity();
    case (op_i)
      NormalizingShift: result = first_i == '0 ? '0 : 64'(7'(counts[6:0] - 7'd1));
      Parity:           result = 64'(parity);
      FeedbackShift:    result = {parity, first_i[63:1]};
      ReverseBits:      result = data;
      Interleave:       result = interleaved();
      Deinterleave:     result = deinterleaved();
      default:          result = counts;
    endcase
  endfunction

  always_comb begin
    front_o = '0;
    if (en_i) begin
      front_o.lanes.value = result();
      if (op_i == TlbMatch) front_o.predicate = {8{tlb_entry_matches()}};
    end
  end

endmodule
