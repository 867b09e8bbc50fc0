// Turns a packet into steps, one a cycle: each an ordinary word, with its extender.
//
// A `.new` predicate may be written anywhere in its packet, so whatever can write a predicate goes
// first. The rest follows in order, which is all that new values, memory and two jumps need. Last
// comes a step for the vector coprocessor, if the packet has work for it.
module hexagon_sequencer
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
#(
    parameter bit Hvx = 1'b0
) (
    input logic clk_i,
    input logic flush_i,

    input  logic    packet_valid_i,
    output logic    packet_ready_o,
    input  packet_t packet_i,

    output logic    step_valid_o,
    input  logic    step_ready_i,
    output step_t   step_o,
    output logic    last_o,        // It ends its packet.
    output packet_t packet_o
);

  // Bits 2i and 2i + 1 stand for the first and second step of word i.
  localparam int unsigned VectorStep = 8;
  typedef logic [VectorStep:0] steps_t;

  typedef struct packed {
    steps_t     pending;
    steps_t     early;
    logic [3:0] extenders;  // The words that extend the next.
  } plan_t;

  function automatic logic is_duplex(word_t word);
    return word ==? 32'b????????_????????_00??????_????????;
  endfunction

  function automatic logic is_extender(word_t word);
    return word[31:28] == 4'b0000 && !is_duplex(word);
  endfunction

  function automatic logic is_compound(word_t word);
    return word ==? 32'b00010???_????????_????????_????????;
  endfunction

  // Which steps of a word go first. It may err towards work that uses neither `.new` nor memory.
  function automatic logic [1:0] early_steps(word_t word);
    logic [3:0] duplex_class = {word[31:29], word[13]};
    logic high_compares = duplex_class inside {[3 : 7]} && word[28:24] == 5'b11001;
    logic low_compares = duplex_class == 4'd3 && word[12:8] == 5'b11001;
    logic is_xtype = word[31:28] inside {4'h8, 4'hc, 4'hd, 4'he};
    if (is_duplex(word)) return {low_compares, high_compares};
    return {1'b0, is_xtype || is_compound(word) || word[31:24] inside {8'h6b, 8'h75, 8'hf2}};
  endfunction

  // An extender with nothing to extend is a step of its own, which decodes as illegal.
  function automatic plan_t plan_for(word_t [3:0] words, logic [2:0] length);
    plan_t plan = '0;
    for (int i = 0; i < 4; i++) begin
      word_t word = words[i];
      if (3'(i) < length) begin
        plan.extenders[i] = i < 3 && is_extender(word) && !is_extender(words[(i+1)%4]);
        plan.pending[2*i+:2] = {is_duplex(word) || is_compound(word), !plan.extenders[i]};
        plan.early[2*i+:2] = early_steps(word);
        if (Hvx && !is_duplex(word) && is_vector_word(word)) plan.pending[VectorStep] = 1'b1;
      end
    end
    return plan;
  endfunction

  plan_t plan_q;
  steps_t candidates, chosen;

  assign candidates = (plan_q.pending & plan_q.early) != '0 ? plan_q.pending & plan_q.early :
      plan_q.pending;
  assign chosen = candidates & -candidates;
  assign step_valid_o = plan_q.pending != '0;
  assign last_o = plan_q.pending == chosen;
  assign packet_ready_o = !step_valid_o || (last_o && step_ready_i);

  always_ff @(posedge clk_i) begin
    if (step_ready_i) plan_q.pending <= plan_q.pending & ~chosen;
    if (packet_valid_i && packet_ready_o) begin
      packet_o <= packet_i;
      plan_q   <= plan_for(packet_i.words, packet_i.length);
    end
    if (flush_i) plan_q.pending <= '0;
  end

  // The chosen step.

  logic [1:0] index, previous;
  logic is_second, duplex, compound, extended;
  word_t word, from_duplex, from_compound;

  assign index = {|(chosen & 9'b0_1111_0000), |(chosen & 9'b0_1100_1100)};
  assign is_second = |(chosen & 9'b0_1010_1010);
  assign previous = index - 2'd1;
  assign word = packet_o.words[index];
  assign duplex = step_valid_o && is_duplex(word);
  assign compound = step_valid_o && !duplex && is_compound(word);

  // An extender belongs to the first step of a duplex, but to the second of a compound.
  assign extended = plan_q.extenders[previous] && is_second == compound;

  hexagon_expand_duplex u_duplex (
      .enable_i  (duplex),
      .word_i    (word),
      .low_half_i(is_second),
      .extended_i(extended),
      .word_o    (from_duplex)
  );

  hexagon_expand_compound u_compound (
      .enable_i   (compound),
      .word_i     (word),
      .jump_half_i(is_second),
      .word_o     (from_compound)
  );

  assign step_o = '{
          runs_vector: Hvx && chosen[VectorStep],
          ordinal: index - 2'($countones(plan_q.extenders & ~(4'b1111 << index))),
          extender: {extended, packet_o.words[previous][27:16], packet_o.words[previous][13:0]},
          word: duplex ? from_duplex : compound ? from_compound : word
      };

endmodule
