// Forms the value of one operand. It is combinational. Bits 63:32 of a 32-bit operand mean nothing.
module gcn_operand
  import gcn_pkg::*;
(
    input  source_t            source_i,
    input  logic        [63:0] pair_i,     // The aligned pair that holds `source_i.number`.
    input  zero_flags_t        zero_i,
    input  status_t            status_i,
    input  logic        [15:0] simm16_i,
    input  logic        [31:0] literal_i,
    output logic        [63:0] value_o
);

  // Numbers 0 to 64 stand for themselves, and 65 to 80 for -1 to -16.
  function automatic logic [63:0] inline_integer(sgpr_t number);
    logic negative = number[6] && number[4:0] != '0;
    return negative ? {60'('1), 4'(negate(number[5:0]))} : 64'(number);
  endfunction

  // 0.5, 1, 2 and 4, each followed by its negative.
  function automatic logic [63:0] inline_float(logic [2:0] number, logic wide);
    logic [7:0] single_exponent = {number[2], {6{!number[2]}}, number[1]};
    logic [10:0] double_exponent = {number[2], {9{!number[2]}}, number[1]};
    return {number[0], double_exponent, 20'b0, wide ? 32'b0 : {number[0], single_exponent, 23'b0}};
  endfunction

  always_comb begin
    case (source_i.origin)
      FromRegister: value_o = {pair_i[63:32], source_i.number[0] ? pair_i[63:32] : pair_i[31:0]};
      FromVccz: value_o = 64'(zero_i.vcc);
      FromExecz: value_o = 64'(zero_i.exec);
      FromScc: value_o = 64'(status_i.scc);
      FromInteger: value_o = inline_integer(source_i.number);
      FromFloat: value_o = inline_float(source_i.number[2:0], source_i.wide);
      FromLiteral: value_o = 64'(literal_i);
      FromSimm16: value_o = {32'b0, 32'(signed'(simm16_i))};
      FromUimm16: value_o = 64'(simm16_i);
      FromHwregField: value_o = 64'({6'(simm16_i[15:11]) + 6'd1, 11'b0, simm16_i[10:6]});
      FromMode: value_o = 64'(status_i.mode);
      FromTrapsts: value_o = 64'(status_i.trapsts);
      default: value_o = 64'({zero_i.vcc, zero_i.exec, 8'b0, status_i.scc});  // FromStatus
    endcase
  end

endmodule
