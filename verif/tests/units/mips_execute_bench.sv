// The MIPS decoder and execute unit without a pipeline, behind flat ports.
module mips_execute_bench
  import assay_pkg::*;
  import mips_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic        valid_i,
    output logic        ready_o,
    input  logic [31:0] insn_i,
    input  logic [31:0] rs_i,
    input  logic [31:0] rt_i,
    input  logic [63:0] acc_i,
    input  logic [31:0] pc_i,
    input  logic [31:0] userlocal_i,
    input  logic [31:0] dspcontrol_i,
    input  logic        llbit_i,

    output logic        valid_o,
    input  logic        ready_i,
    output logic [ 3:0] trap_o,
    output logic        writes_gpr_o,
    output logic [31:0] gpr_o,
    output logic        writes_acc_o,
    output logic [63:0] acc_o,
    output logic [31:0] dspcontrol_o,
    output logic        llbit_o,
    output logic        jumps_o,
    output logic        annuls_o,
    output logic [31:0] target_o,
    output logic        loads_o,
    output logic        stores_o,
    output logic [31:0] address_o,

    output logic legal_without_dsp_o
);

  decoded_t decoded, decoded_without_dsp;
  operands_t operands;
  result_t result;

  mips_decode u_decode (
      .insn_i,
      .decoded_o(decoded)
  );

  assign operands = '{
          rs: rs_i,
          rt: rt_i,
          acc: acc_i,
          pc: pc_i,
          userlocal: userlocal_i,
          dsp: dsp_from_word(dspcontrol_i),
          llbit: llbit_i
      };

  mips_execute u_execute (
      .clk_i,
      .rst_ni,
      .valid_i,
      .ready_o,
      .decoded_i (decoded),
      .operands_i(operands),
      .valid_o,
      .ready_i,
      .result_o  (result)
  );

  assign trap_o = result.trap;
  assign writes_gpr_o = result.writes_gpr;
  assign gpr_o = result.gpr;
  assign writes_acc_o = result.writes_acc;
  assign acc_o = result.acc;
  assign dspcontrol_o = dsp_to_word(result.dsp);
  assign llbit_o = result.llbit;
  assign jumps_o = result.jumps;
  assign annuls_o = result.annuls;
  assign target_o = result.target;
  assign loads_o = result.loads;
  assign stores_o = result.stores;
  assign address_o = result.address;

  mips_decode #(
      .Dsp(1'b0)
  ) u_decode_without_dsp (
      .insn_i,
      .decoded_o(decoded_without_dsp)
  );

  logic unused_without_dsp;

  assign legal_without_dsp_o = decoded_without_dsp.controls.trap != TrapIllegal;
  assign unused_without_dsp  = ^decoded_without_dsp;

endmodule
