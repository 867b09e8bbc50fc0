// The bitwise unit. It also moves, selects and reverses, and prepares the other units' inputs.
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

  logic negative, invert;
  logic [63:0] x, y;

  assign negative = wide_i ? a_i[63] : a_i[31];
  assign invert = control_i.x == XInverted || (control_i.x == XInvertedIfNegative && negative);
  assign y_o = y[31:0];

  always_comb begin
    if (control_i.reverse) x = {<<{a_i}};
    else x = a_i;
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
