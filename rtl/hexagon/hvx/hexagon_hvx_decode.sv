// What the scalar core must know of a word: whether it is a vector instruction, and which general
// register it reads. Combinational.
module hexagon_hvx_decode
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_decode_pkg::*;
(
    input  logic     enable_i,  // While low, no word is legal.
    input  word_t    word_i,
    output logic     legal_o,
    output gpr_use_t scalar_o
);

  controls_t controls;
  access_t   access;
  logic [7:0] major;

  assign major = word_i[31:24];

  always_comb begin
    controls = '0;
    access   = '0;
    if (enable_i) begin
      controls = decode_controls(word_i);
      access   = decode_access(word_i);
    end

    legal_o  = controls.legal || access.legal;
    scalar_o = '0;
    if (legal_o) begin
      scalar_o.used   = access.legal || has_short_scalar(major) || major inside {8'h19, 8'h92};
      scalar_o.pair   = controls.unit == UnitLogic && controls.op == LogicLookup;
      scalar_o.number = has_short_scalar(major) ? {2'b0, word_i[18:16]} : word_i[20:16];
      if (scalar_o.pair && scalar_o.number[0]) legal_o = 1'b0;
    end
  end

  logic unused_controls;
  assign unused_controls = ^{controls, access};

endmodule
