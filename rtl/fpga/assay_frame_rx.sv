// Takes frames from the wire, and keeps each request that is whole and in its turn.
//
// Bytes go to the next slot as they come, and count only once the checksum holds. The host leaves
// at most three requests unanswered, so that slot is always free.
module assay_frame_rx
  import assay_link_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic       rx_valid_i,
    input logic [7:0] rx_data_i,

    output logic      open_o,           // Until the host opens the link, no frame has any effect.
    output logic      damaged_o,
    output logic      replay_o,
    output sequence_t replay_number_o,
    output sequence_t received_o,       // The number of the next request to come.

    input  place_t       request_place_i,
    output logic   [7:0] request_byte_o    // A cycle later.
);

  // The slot being read is never the one being written.
  (* no_rw_check *) logic [7:0] requests_q[2**$bits(place_t)];

  header_t header_q;
  offset_t offset_q;
  logic [15:0] crc_q;
  logic [7:0] data;
  logic escaped_q, has_header_q, opening_q, is_flag, is_data, is_whole;

  assign is_flag = rx_valid_i && rx_data_i == Flag;
  assign is_data = rx_valid_i && !(rx_data_i inside {Flag, Escape});
  assign data = escaped_q ? rx_data_i ^ EscapedBit : rx_data_i;
  assign is_whole = is_flag && crc_q == CrcResidue;

  assign replay_o = is_whole && header_q.kind == FrameReplay;
  assign replay_number_o = header_q.number;

  always_ff @(posedge clk_i) begin
    if (is_data && has_header_q) requests_q[{received_o[1:0], offset_q}] <= data;
    request_byte_o <= requests_q[request_place_i];
  end

  always_ff @(posedge clk_i) begin
    if (rx_valid_i) escaped_q <= rx_data_i == Escape;
    if (is_data) begin
      crc_q <= crc_step(crc_q, data);
      has_header_q <= 1'b1;
      if (has_header_q) offset_q <= offset_q + 1'b1;
      else header_q <= data;
    end
    if (is_flag || !rst_ni) begin
      crc_q <= CrcSeed;
      has_header_q <= 1'b0;
      offset_q <= '0;
    end
  end

  // Opening closes the link for a cycle, which resets everything behind it.
  always_ff @(posedge clk_i) begin
    if (is_whole && header_q == {FrameRequest, received_o}) received_o <= received_o + 1'b1;
    if (!open_o) received_o <= '0;
    if (is_flag && has_header_q && !is_whole) damaged_o <= 1'b1;

    opening_q <= is_whole && header_q.kind == FrameOpen;
    if (is_whole && header_q.kind == FrameOpen) open_o <= 1'b0;
    if (opening_q) {open_o, damaged_o} <= 2'b10;
    if (!rst_ni) {open_o, opening_q, damaged_o} <= '0;
  end

endmodule
