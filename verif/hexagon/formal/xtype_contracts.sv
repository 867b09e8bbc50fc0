// Stand-ins for the xtype unit in the proofs of assertions. They promise nothing, so what is proved
// with them holds with the real ones. The second asserts that the core keeps its side of the
// handshake.

module xtype_decode_contract
  import hexagon_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic      enable_i,
    input word_t     word_i,
    input extender_t extender_i,

    output logic       legal_o,
    output logic       extendable_o,
    output registers_t registers_o,
    output controls_t  controls_o
);

  assign {legal_o, extendable_o, registers_o, controls_o} = 'x;

endmodule

module xtype_contract
  import hexagon_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic            valid_i,
    output logic            ready_o,
    input  controls_t       controls_i,
    input  xtype_operands_t operands_i,

    output logic          valid_o,
    input  logic          ready_i,
    output xtype_result_t result_o
);

  logic waited_q;
  logic [$bits({controls_i, operands_i})-1:0] inputs_q;

  assign ready_o = valid_o && ready_i;

  always_ff @(posedge clk_i) begin
    {valid_o, result_o} <= 'x;
    waited_q <= rst_ni && valid_i && !ready_o;
    inputs_q <= {controls_i, operands_i};
  end

  // Once the core stops running, it has no more use for the result.
  always_comb begin
    if (waited_q && valid_i && hexagon_core.run) assert ({controls_i, operands_i} == inputs_q);
  end

endmodule
