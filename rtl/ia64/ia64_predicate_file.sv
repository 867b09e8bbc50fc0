// The physical predicates. p0 is always 1.
module ia64_predicate_file
  import ia64_pkg::*;
(
    input logic clk_i,

    output word_t physical_o,

    input logic              commit_i,
    input predicate_writes_t writes_i,
    input pr_t               p1_i,
    input pr_t               p2_i,
    input word_t             value_i,

    // By the names that the rotation gives, for the retire and debug ports.
    input  pr_t   rrb_i,
    input  logic  read_named_i,   // While low, `named_o` is 0.
    output word_t named_o,
    input  logic  write_named_i,
    input  word_t named_i
);

  word_t predicates_q;

  function automatic word_t rotate(word_t predicates, logic left);
    logic [PrRingSize-1:0] ring = predicates[63:16];
    for (int rank = 0; rank < $bits(pr_t); rank++) begin
      int distance = left ? int'(PrRingSize) - 2 ** rank : 2 ** rank;
      if (rrb_i[rank]) ring = ring >> distance | ring << int'(PrRingSize) - distance;
    end
    return {ring, predicates[15:0]};
  endfunction

  function automatic word_t written();
    word_t moved = 64'(signed'({writes_i.mask, 1'b0}));
    word_t first = 64'(writes_i.writes_p1) << p1_i, second = 64'(writes_i.writes_p2) << p2_i;
    return predicates_q & ~(moved | first | second) | value_i & moved | {64{writes_i.p1}} & first |
        {64{writes_i.p2}} & second;
  endfunction

  assign physical_o = predicates_q | 64'b1;

  always_comb begin
    named_o = '0;
    if (read_named_i) named_o = rotate(physical_o, 1'b0);
  end

  always_ff @(posedge clk_i) begin
    if (commit_i) predicates_q <= written();
    if (write_named_i) predicates_q <= rotate(named_i, 1'b1);
  end

endmodule
