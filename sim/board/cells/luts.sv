// The look-up tables as one index each. Yosys's trees of multiplexers mean the same, but
// compile to several times as much code.
module LUT4 #(
    parameter logic [15:0] INIT = '0
) (
    input  logic A, B, C, D,
    output logic Z
);
  assign Z = INIT[{D, C, B, A}];
endmodule

module SB_LUT4 #(
    parameter logic [15:0] LUT_INIT = '0
) (
    input  logic I0, I1, I2, I3,
    output logic O
);
  assign O = LUT_INIT[{I3, I2, I1, I0}];
endmodule
