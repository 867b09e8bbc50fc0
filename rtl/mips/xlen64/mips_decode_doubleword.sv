// The decode table of the integer instructions that only MIPS64 has. Any other word gets the
// illegal row.
module mips_decode_doubleword
  import assay_lane_pkg::*;
  import mips64_opcode_pkg::*;
  import mips_pkg::*;
  import mips_decode_pkg::*;
#(
    parameter bit Msa = 1'b0  // It brings dlsa.
) (
    input  insn_t insn_i,
    output row_t  row_o
);

  function automatic row_t shift_rt(shift_op_e op, mode_t mode, imm_e imm = ImmRdSa);
    return shift(op, Lane64, mode, imm, DestRd);
  endfunction

  function automatic row_t extract(imm_e imm);
    return shift(ShiftExtract, Lane64, Imm, imm, DestRt);
  endfunction

  function automatic row_t insert(imm_e imm);
    return shift(ShiftInsert, Lane64, Imm | Left, imm, DestRt);
  endfunction

  // Each is the row of the instruction for words, in a wider lane.
  function automatic row_t doubleword(insn_t insn);
    row_t row;
    casez (insn)
      OP_DADDU:  row = alu(AluSum, Lane64, Plain);
      OP_DSUBU:  row = alu(AluSum, Lane64, Subtract);
      OP_DADD:   row = alu(AluSum, Lane64, Signed, ReportTrap);
      OP_DSUB:   row = alu(AluSum, Lane64, Signed | Subtract, ReportTrap);
      OP_DADDIU: row = alu(AluSum, Lane64, Imm);
      OP_DADDI:  row = alu(AluSum, Lane64, Imm | Signed, ReportTrap);
      OP_DLSA:   row = Msa ? scaled_sum() : illegal();

      OP_DSLL:    row = shift_rt(ShiftLanes, Imm | Left);
      OP_DSRL:    row = shift_rt(ShiftLanes, Imm);
      OP_DSRA:    row = shift_rt(ShiftLanes, Imm | Signed);
      OP_DROTR:   row = shift_rt(ShiftRotate, Imm);
      OP_DSLL32:  row = shift_rt(ShiftLanes, Imm | Left, ImmRdSa32);
      OP_DSRL32:  row = shift_rt(ShiftLanes, Imm, ImmRdSa32);
      OP_DSRA32:  row = shift_rt(ShiftLanes, Imm | Signed, ImmRdSa32);
      OP_DROTR32: row = shift_rt(ShiftRotate, Imm, ImmRdSa32);
      OP_DSLLV:   row = shift_rt(ShiftLanes, Left);
      OP_DSRLV:   row = shift_rt(ShiftLanes, Plain);
      OP_DSRAV:   row = shift_rt(ShiftLanes, Signed);
      OP_DROTRV:  row = shift_rt(ShiftRotate, Plain);

      OP_DEXT:  row = extract(ImmRdSa);
      OP_DEXTM: row = extract(ImmRd32Sa);
      OP_DEXTU: row = extract(ImmRdSa32);
      OP_DINS:  row = insert(ImmRdSa);
      OP_DINSM: row = insert(ImmRd32Sa);
      OP_DINSU: row = insert(ImmRd32Sa32);
      OP_DSBH:  row = permute(PermuteSwapBytes);
      OP_DSHD:  row = permute(PermuteReverse);
      OP_DCLZ:  row = count_leading(PermuteCountZeros, insn.rt, insn.rd);
      OP_DCLO:  row = count_leading(PermuteCountOnes, insn.rt, insn.rd);

      OP_DMULT:  row = multiply(MultiplySet, FactorWords, Signed);
      OP_DMULTU: row = multiply(MultiplySet, FactorWords, Plain);
      OP_DDIV:   row = divide(Signed);
      OP_DDIVU:  row = divide(Plain);

      OP_LD:   row = load(AccessWord, Imm);
      OP_LDL:  row = load(AccessLeft, Imm);
      OP_LDR:  row = load(AccessRight, Imm);
      OP_LLD:  row = load(AccessLinked, Imm);
      OP_SD:   row = store(AccessWord);
      OP_SDL:  row = store(AccessLeft);
      OP_SDR:  row = store(AccessRight);
      OP_SCD:  row = store(AccessLinked);
      default: row = illegal();
    endcase
    row.controls.lane = Lane64;
    return row;
  endfunction

  assign row_o = insn_i ==? OP_LWU ? load(AccessWord, Imm) : doubleword(insn_i);

endmodule
