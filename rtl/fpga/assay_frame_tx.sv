// Sends each finished reply as a frame. Replies stay in their slots, so that the host can have a
// damaged one again without its request running twice.
module assay_frame_tx
  import assay_link_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic        reply_write_i,
    input place_t      reply_place_i,
    input reply_byte_t reply_byte_i,
    input sequence_t   finished_i,     // The number of the first reply that is not complete.

    input logic      replay_i,        // It cuts short the frame under way.
    input sequence_t replay_number_i,

    output logic       tx_valid_o,
    input  logic       tx_ready_i,  // Never in two of three successive cycles.
    output logic [7:0] tx_data_o
);

  typedef enum logic [2:0] {
    Opening,
    Header,
    Payload,
    CrcHigh,
    CrcLow,
    Closing
  } state_e;

  // A slot is overwritten while it is being sent only if the host already has that reply.
  (* no_rw_check *) logic [$bits(reply_byte_t)-1:0] replies_q[2**$bits(place_t)];

  state_e state_q;
  sequence_t number_q, backlog;
  offset_t offset_q;
  reply_byte_t stored_q;
  logic [15:0] crc_q;
  logic [7:0] data;
  logic has_reply, is_flag, escapes, escaped_q, sent;

  always_ff @(posedge clk_i) begin
    if (reply_write_i) replies_q[reply_place_i] <= reply_byte_i;
    stored_q <= replies_q[{number_q[1:0], offset_q}];
  end

  always_comb begin
    case (state_q)
      Header:  data = {FrameReply, number_q};
      CrcHigh: data = ~crc_q[15:8];
      CrcLow:  data = ~crc_q[7:0];
      default: data = stored_q.data;
    endcase
  end

  // A replay from a number that has not been reached must not send what a slot held before.
  assign backlog = finished_i - number_q;
  assign has_reply = signed'(backlog) > 0;

  assign is_flag = state_q inside {Opening, Closing};
  assign escapes = !is_flag && !escaped_q && data inside {Flag, Escape};
  assign tx_valid_o = rst_ni && (state_q != Opening || has_reply);
  assign tx_data_o = is_flag ? Flag : escapes ? Escape : escaped_q ? data ^ EscapedBit : data;
  assign sent = tx_valid_o && tx_ready_i && !escapes;

  always_ff @(posedge clk_i) begin
    if (tx_ready_i) escaped_q <= escapes;
    if (sent && state_q inside {Header, Payload}) crc_q <= crc_step(crc_q, data);
    if (sent && state_q == Payload) offset_q <= offset_q + 1'b1;
    if (state_q == Opening) begin
      crc_q <= CrcSeed;
      offset_q <= '0;
    end

    // The end mark is seen, and stepped over, between two bytes on the wire.
    if (state_q == Payload) begin
      if (stored_q.is_end) state_q <= CrcHigh;
    end else if (sent) begin
      state_q <= state_q == Closing ? Opening : state_e'(state_q + 1'b1);
      if (state_q == Closing) number_q <= number_q + 1'b1;
    end

    if (replay_i) number_q <= replay_number_i;
    if (replay_i || !rst_ni) state_q <= Opening;
    if (!rst_ni) number_q <= '0;
  end

endmodule
