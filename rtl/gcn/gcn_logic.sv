// The bitwise unit. It also moves, selects and reverses, and prepares the input of gcn_bit_count.
module gcn_logic
  import gcn_pkg::*;
(
    input  logic_control_t        control_i,
    input  logic           [63:0] a_i,
    input  logic           [63:0] b_i,
    input  logic           [63:0] c_i,
    output logic           [63:0] x_o,
    output logic           [63:0] result_o
);

  logic invert;
  logic [63:0] y;

  assign invert = control_i.x == XInverted || (control_i.x == XInvertedIfNegative && a_i[63]);

  always_comb begin
    if (control_i.reverse) x_o = {<<{a_i}};
    else x_o = a_i;
    x_o ^= {64{invert}};

    case (control_i.y)
      YZero: y = '0;
      YB: y = b_i;
      YNotB: y = ~b_i;
      YC: y = c_i;
    endcase

    case (control_i.gate)
      GateOr: result_o = x_o | y;
      GateAnd: result_o = x_o & y;
      GateXor: result_o = x_o ^ y;
      GateY: result_o = y;
    endcase
  end

endmodule
