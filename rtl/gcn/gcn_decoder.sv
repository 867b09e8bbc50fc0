// Decodes the first word of an instruction into where its operands come from and the controls of
// gcn_execute. It is combinational. An illegal word raises `illegal`, is one word long, and has no
// other effect.
module gcn_decoder
  import assay_pkg::*;
  import gcn_pkg::*;
(
    input  logic     [31:0] word_i,
    output sources_t        sources_o,
    output control_t        control_o
);

  // Source codes above the registers.
  localparam logic [7:0] Zero = 8'd128, MinusSixteen = 8'd208;
  localparam logic [7:0] IntegersTo63 = 8'b10??_????, IntegersFrom64 = 8'b1100_????;
  localparam logic [7:0] Floats = 8'b1111_0???;
  localparam logic [7:0] Vccz = 8'd251, Execz = 8'd252, Scc = 8'd253, Literal = 8'd255;

  function automatic logic is_register(sgpr_t number, logic wide);
    return wide ? !number[0] && number != M0 : number != NoSgpr;
  endfunction

  function automatic logic is_source(logic [7:0] code, logic wide);
    case (code) inside
      8'b0???_????: is_source = is_register(code[6:0], wide);
      IntegersTo63, IntegersFrom64, MinusSixteen, Floats: is_source = 1'b1;
      Vccz, Execz, Scc, Literal: is_source = 1'b1;
      default: is_source = 1'b0;
    endcase
  endfunction

  function automatic origin_e origin(logic [7:0] code);
    case (code) inside
      8'b0???_????: origin = FromRegister;
      Floats: origin = FromFloat;
      Vccz: origin = FromVccz;
      Execz: origin = FromExecz;
      Scc: origin = FromScc;
      Literal: origin = FromLiteral;
      default: origin = FromInteger;
    endcase
  endfunction

  function automatic source_t source(logic [7:0] code, logic wide);
    return '{origin: origin(code), wide: wide, number: code[6:0]};
  endfunction

  form_e form;
  operation_t op;

  gcn_decode_table u_table (
      .word_i,
      .form_o(form),
      .op_o  (op)
  );

  logic [7:0] ssrc0, ssrc1, sdst;

  assign ssrc0 = word_i[7:0];
  assign ssrc1 = word_i[15:8];
  assign sdst  = {1'b0, word_i[22:16]};

  // Every operand is named by a source code, so one rule checks fields and fixed operands alike.
  logic [7:0] a, b, c;
  logic a_wide, b_wide, c_wide, allowed, legal;

  always_comb begin
    case (form)
      FormBinary, FormShift, FormMask, FormGFork, FormTest: {a, b} = {ssrc0, ssrc1};
      FormUnary, FormReduce, FormMovRelS, FormMovRelD: {a, b} = {ssrc0, Zero};
      FormModify: {a, b} = {sdst, ssrc0};
      FormSetPc, FormSwapPc: {a, b} = {Zero, ssrc0};
      FormSaveExec: {a, b} = {ssrc0, 8'(ExecLo)};
      FormJoin: {a, b} = {8'd0, 8'd2};
      FormConstant, FormTestK, FormSetReg, FormIFork: {a, b} = {sdst, Zero};
      FormSetRegImm: {a, b} = {Literal, Zero};
      FormScc: {a, b} = {Scc, Zero};
      FormVccz: {a, b} = {Vccz, Zero};
      FormExecz: {a, b} = {Execz, Zero};
      default: {a, b} = {Zero, Zero};
    endcase
    a_wide = op.wide && form != FormMask;
    b_wide = op.wide && !(form inside {FormShift, FormMask, FormTest, FormModify});

    case (form)
      FormGFork, FormIFork, FormSaveExec: {c, c_wide} = {8'(ExecLo), 1'b1};
      FormMovRelS, FormMovRelD: {c, c_wide} = {8'(M0), 1'b0};
      FormJoin: {c, c_wide} = {ssrc0, 1'b0};
      default: {c, c_wide} = {Zero, 1'b0};
    endcase

    sources_o.a = source(a, a_wide);
    sources_o.b = source(b, b_wide);
    sources_o.c = source(c, c_wide);
    if (form inside {FormConstant, FormTestK})
      sources_o.b.origin = form == FormConstant || op.adder.is_signed ? FromSimm16 : FromUimm16;
    if (form inside {FormGetReg, FormSetReg, FormSetRegImm}) sources_o.b.origin = FromHwregField;
    if (form == FormGetReg) begin
      case (word_i[5:0])
        HwMode: sources_o.a.origin = FromMode;
        HwStatus: sources_o.a.origin = FromStatus;
        HwTrapsts: sources_o.a.origin = FromTrapsts;
        default: ;
      endcase
    end
    sources_o.two_passes = (op.wide && op.unit inside {UnitShifter, UnitWholeQuad}) ||
        form inside {FormGFork, FormIFork, FormSaveExec, FormMovRelS, FormMovRelD, FormJoin};
    sources_o.index = form == FormMovRelS ? IndexM0 : form == FormJoin ? IndexStack : IndexNone;

    control_o.op = op;
    control_o.simm16 = word_i[15:0];
    control_o.has_literal = a == Literal || b == Literal;
    control_o.destination.valid = form inside {
      FormBinary, FormShift, FormMask, FormUnary, FormReduce, FormModify, FormGetPc, FormSwapPc,
      FormSaveExec, FormMovRelS, FormMovRelD, FormJoin, FormConstant, FormGetReg
    };
    control_o.destination.wide = op.wide && form != FormReduce;
    control_o.destination.number = form == FormJoin ? ExecLo : sdst[6:0];

    case (form)
      FormSetPc, FormMovRelS: allowed = !ssrc0[7];
      FormJoin: allowed = ssrc0[7] ? ssrc0 inside {Vccz, Execz, Scc} : ssrc0[6:0] != NoSgpr;
      FormGFork: allowed = !control_o.has_literal;
      default: allowed = 1'b1;
    endcase
    legal = allowed && is_source(a, a_wide) && is_source(b, b_wide) &&
        (!control_o.destination.valid ||
         is_register(control_o.destination.number, control_o.destination.wide));

    if (!legal) control_o = only_trap(control_o, TrapIllegal);
  end

endmodule
