// The MIPS decoder and execute unit, for instructions that neither jump nor reach memory.
module dsp_unit
  import mips_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic        valid_i,
    input logic [31:0] insn_i,
    input logic [31:0] rs_i,
    input logic [31:0] rt_i,
    input logic [63:0] accs_i      [4],
    input logic [31:0] dspcontrol_i,

    output logic        valid_o,
    output logic [ 3:0] trap_o,
    output logic        writes_gpr_o,
    output logic [ 4:0] dest_o,
    output logic [31:0] gpr_o,
    output logic        writes_acc_o,
    output logic [ 1:0] ac_o,
    output logic [63:0] acc_o,
    output logic [31:0] dspcontrol_o
);

  decoded_t  decoded;
  operands_t operands;
  result_t   result;

  mips_decode u_decode (
      .insn_i,
      .decoded_o(decoded)
  );

  always_comb begin
    operands = '0;
    operands.rs = rs_i;
    operands.rt = rt_i;
    operands.acc = accs_i[decoded.ac];
    operands.dsp = dsp_from_word(dspcontrol_i);
  end

  mips_execute u_execute (
      .clk_i,
      .rst_ni,
      .valid_i,
      .ready_o   (),
      .decoded_i (decoded),
      .operands_i(operands),
      .valid_o,
      .ready_i   (1'b1),
      .result_o  (result)
  );

  assign trap_o = result.trap;
  assign {writes_gpr_o, dest_o, gpr_o} = {result.writes_gpr, decoded.dest, result.gpr};
  assign {writes_acc_o, ac_o, acc_o} = {result.writes_acc, decoded.ac, result.acc};
  assign dspcontrol_o = dsp_to_word(result.dsp);

endmodule
