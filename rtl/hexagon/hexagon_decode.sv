// Decodes one step of a packet. Combinational.
module hexagon_decode
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
#(
    parameter bit Hvx = 1'b0
) (
    input  logic                         valid_i,
    input  word_t                        word_i,
    input  extender_t                    extender_i,
    input  logic                         runs_vector_i,
    output decoded_t                     decoded_o,
    output hexagon_xtype_pkg::controls_t xtype_o
);

  logic is_vector, is_memory, is_control, is_xtype;

  always_comb begin
    {is_vector, is_memory, is_control, is_xtype} = '0;
    if (valid_i && !runs_vector_i) begin
      if (is_vector_word(word_i)) is_vector = 1'b1;
      else if (word_i[31:28] inside {4'd3, 4'd4, 4'd9, 4'd10}) is_memory = 1'b1;
      else if (word_i[31:28] inside {4'd2, 4'd5, 4'd6}) is_control = 1'b1;
      else is_xtype = 1'b1;
    end
  end

  decoded_t memory, control;

  hexagon_decode_memory u_memory (
      .enable_i (is_memory),
      .word_i,
      .extender_i,
      .decoded_o(memory)
  );

  hexagon_decode_control u_control (
      .enable_i (is_control),
      .word_i,
      .extender_i,
      .decoded_o(control)
  );

  logic xtype_legal, xtype_extendable;
  registers_t xtype_registers;

  hexagon_xtype_decode u_xtype (
      .enable_i    (is_xtype),
      .word_i,
      .extender_i,
      .legal_o     (xtype_legal),
      .extendable_o(xtype_extendable),
      .registers_o (xtype_registers),
      .controls_o  (xtype_o)
  );

  logic vector_legal;
  gpr_use_t vector_scalar;

  if (Hvx) begin : gen_vector
    hexagon_hvx_decode u_vector (
        .enable_i(is_vector),
        .word_i,
        .legal_o (vector_legal),
        .scalar_o(vector_scalar)
    );
  end else begin : gen_no_vector
    assign {vector_legal, vector_scalar} = '0;
  end

  function automatic logic is_odd_pair(gpr_use_t gpr);
    return gpr.pair && halves(gpr) != '0 && gpr.number[0];
  endfunction

  always_comb begin
    decoded_o = '0;
    if (is_vector) begin
      decoded_o.unit = UnitVectorSlot;
      decoded_o.causes.illegal = !vector_legal || extender_i.valid;
      decoded_o.registers.s = vector_scalar;
      decoded_o.constant = Hvx ? word_i : '0;
    end else if (is_memory || is_control) begin
      decoded_o = is_memory ? memory : control;
      if (is_odd_pair(decoded_o.registers.x) || is_odd_pair(decoded_o.registers.d) ||
          is_odd_pair(decoded_o.control) || (decoded_o.x_is_new && decoded_o.registers.x.number[0]))
        decoded_o.causes.illegal = 1'b1;
    end else if (is_xtype) begin
      decoded_o.unit = UnitXtype;
      decoded_o.causes.illegal = !xtype_legal || (extender_i.valid && !xtype_extendable);
      decoded_o.registers = xtype_registers;
    end else if (runs_vector_i) begin
      decoded_o.unit = UnitVectorRun;
    end

    // An illegal step uses no unit and no register.
    if (decoded_o.causes.illegal) begin
      decoded_o.unit = UnitNone;
      decoded_o.registers = '0;
    end
  end

endmodule
