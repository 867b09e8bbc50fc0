// The vector registers and the staged results: a synchronous RAM with a row for each beat.
//
// A read gives its row in the next cycle, and the row stays until the next read on that port. No
// row is read while it is written. Ports 0 and 2 also give the slice at the position that was read.
module hexagon_hvx_vector_file
  import assay_lane_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter  int unsigned VectorBytes  = 128,
    parameter  int unsigned DatapathBits = 128,
    localparam int unsigned Slices       = DatapathBits / 64
) (
    input logic clk_i,

    // While `forward_i` is high, reads of this vector go to the result of that slot.
    input logic    forward_i,
    input vector_t forwarded_i,
    input slot_t   forward_slot_i,

    input  place_t [3:0]        reads_i,
    output slice_t [Slices-1:0] rows_o  [4],
    output slice_t              slice_a_o,
    output slice_t              slice_b_o,

    // One of these at a time.
    input place_t              write_i,
    input slice_t [Slices-1:0] row_i,
    input narrow_write_t       narrow_i
);

  localparam int unsigned Words = DatapathBits / 32;
  localparam int unsigned RowBits = $clog2(DatapathBits / 8);
  localparam int unsigned Bits = $clog2(VectorBytes);
  localparam int unsigned Beats = 8 * VectorBytes / DatapathBits;

  typedef logic [5+Bits-RowBits:0] address_t;

  (* no_rw_check *) logic [Words-1:0][31:0] rows_q[(32+StagedVectors)*Beats];
  position_t position_a_q, position_b_q;
  place_t place;  // Of the write.

  assign place = write_i.valid ? write_i : narrow_i.place;

  function automatic address_t address(physical_t number, position_t position);
    return address_t'({number, Bits'(32'(position) % VectorBytes)} >> RowBits);
  endfunction

  function automatic physical_t renamed(physical_t number);
    return forward_i && number == physical_t'(forwarded_i) ? staged(forward_slot_i, 1'b0) : number;
  endfunction

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) begin
      if (reads_i[i].valid) begin
        rows_o[i] <= rows_q[address(renamed(reads_i[i].number), reads_i[i].position)];
      end
    end
    if (reads_i[0].valid) position_a_q <= reads_i[0].position;
    if (reads_i[2].valid) position_b_q <= reads_i[2].position;

    if (place.valid) begin
      automatic logic [Words-1:0][31:0] data = write_i.valid ? row_i : {Slices{narrow_i.data}};
      for (int i = 0; i < Words; i++) begin
        automatic logic [RowBits-3:0] apart = place.position[RowBits-1:2] ^ (RowBits - 2)'(i);
        if (write_i.valid || apart >> narrow_i.both_words == '0) begin
          rows_q[address(place.number, place.position)][i] <= data[i];
        end
      end
    end
  end

  assign slice_a_o = rows_o[0][32'(position_a_q[6:3])%Slices];
  assign slice_b_o = rows_o[2][32'(position_b_q[6:3])%Slices];

  logic unused_positions;
  assign unused_positions = ^{position_a_q, position_b_q};

endmodule
