// The bitwise unit. It also moves, selects and reverses, and feeds the adder and counters.
module gcn_logic
  import gcn_pkg::*;
(
    input  logic_control_t        control_i,
    input  logic                  wide_i,
    input  logic           [63:0] a_i,
    input  logic           [63:0] b_i,
    input  logic           [63:0] c_i,
    output logic           [31:0] y_o,
    output logic           [63:0] result_o
);

  logic invert;
  logic [31:0] top;  // The operand's highest word.
  logic [63:0] reversed, x, y;

  assign top = wide_i ? a_i[63:32] : a_i[31:0];
  assign invert = control_i.x == XInverted || (control_i.x == XInvertedIfNegative && top[31]);
  assign y_o = y[31:0];

  always_comb begin
    reversed = {<<{top, a_i[31:0]}};
    x = control_i.reverse ? reversed : a_i;
    x ^= {64{invert}};

    case (control_i.y)
      YZero: y = '0;
      YB: y = b_i;
      YNotB: y = ~b_i;
      YC: y = c_i;
    endcase

    case (control_i.gate)
      GateOr: result_o = x | y;
      GateAnd: result_o = x & y;
      GateXor: result_o = x ^ y;
      GateY: result_o = y;
    endcase
  end

endmodule
