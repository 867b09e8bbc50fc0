// Gathers a stream of words into packets. A packet leaves in the cycle that brings its last word.
module hexagon_framer
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,
    input logic flush_i,  // The next word begins a packet.

    input  logic  word_valid_i,
    output logic  word_ready_o,
    input  word_t word_i,

    output logic    packet_valid_o,
    input  logic    packet_ready_i,
    output packet_t packet_o         // Words past its length repeat the last.
);

  word_t [2:0] words_q;
  logic [1:0] count_q;
  logic marks_end, is_last;

  assign marks_end = word_i[15:14] inside {ParseEnd, ParseDuplex};
  assign is_last = marks_end || count_q == 2'd3;
  assign packet_valid_o = word_valid_i && is_last;
  assign word_ready_o = !is_last || packet_ready_i;

  always_comb begin
    packet_o = '0;
    if (packet_valid_o) begin
      packet_o.words = {4{word_i}};
      for (int i = 0; i < 3; i++) if (2'(i) < count_q) packet_o.words[i] = words_q[i];
      for (int i = 0; i < 2; i++) packet_o.ends_loop[i] = packet_o.words[i][15:14] == ParseEndLoop;
      packet_o.length  = 3'(count_q) + 3'd1;
      packet_o.endless = !marks_end;
    end
  end

  always_ff @(posedge clk_i) begin
    if (word_valid_i && !is_last) begin
      words_q[count_q] <= word_i;
      count_q <= count_q + 2'd1;
    end
    if (flush_i || (packet_valid_o && packet_ready_i)) count_q <= '0;
  end

endmodule
