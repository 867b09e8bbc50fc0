// The decode table of DSP revisions 1 and 2. Any other word gets the illegal row.
module mips_decode_dsp
  import assay_lane_pkg::*;
  import mips32_opcode_pkg::*;
  import mips_pkg::*;
  import mips_decode_pkg::*;
(
    input  insn_t insn_i,
    output row_t  row_o
);

  // The extension is one branch, and groups that share a major opcode and differ in the minor.
  localparam logic [5:0] MajorDsp = OP_ADDU_QB[31:26];
  localparam logic [5:0] MinorArithmetic = OP_ADDU_QB[5:0];
  localparam logic [5:0] MinorHalving = OP_ADDUH_QB[5:0];
  localparam logic [5:0] MinorCompare = OP_CMPU_EQ_QB[5:0];
  localparam logic [5:0] MinorUnary = OP_ABSQ_S_PH[5:0];
  localparam logic [5:0] MinorShift = OP_SHLL_QB[5:0];
  localparam logic [5:0] MinorDot = OP_DPA_W_PH[5:0];
  localparam logic [5:0] MinorAccumulator = OP_EXTR_W[5:0];

  function automatic row_t add(lane_e lane, mode_t mode);
    return alu(AluSum, lane, mode, ReportAdd);
  endfunction

  function automatic row_t absolute(lane_e lane);
    return alu(AluAbsolute, lane, Signed | Subtract | Saturate, ReportAdd);
  endfunction

  function automatic row_t to_ccond(condition_t condition, lane_e lane, mode_t mode, dest_e dest);
    row_t row = compare(AluCompare, condition, lane, mode);
    row.controls.writes_ccond = 1'b1;
    row.dest = dest;
    return row;
  endfunction

  function automatic row_t reduce_precision(permute_op_e op, lane_e lane, mode_t mode);
    row_t row = permute(op, mode | Saturate);
    row.controls.lane   = lane;
    row.controls.report = ReportShift;
    return row;
  endfunction

  function automatic row_t shift_left(lane_e lane, mode_t mode);
    return shift(ShiftLanes, lane, mode | Left, ImmRs, DestRd, ReportShift);
  endfunction

  function automatic row_t shift_right(lane_e lane, mode_t mode);
    return shift(ShiftLanes, lane, mode, ImmRs, DestRd);
  endfunction

  function automatic row_t extract(shift_op_e op, mode_t mode);
    return shift(op, Lane32, mode | Signed, ImmRs, DestRt, ReportExtract);
  endfunction

  function automatic row_t bytes_by_halves(part_e part);
    return multiply(MultiplyLow, FactorBytesByHalves, Saturate, TermSum, part);
  endfunction

  function automatic row_t dot_bytes(mode_t mode, part_e part);
    return multiply(MultiplyAccumulate, FactorBytes, mode, TermSum, part);
  endfunction

  function automatic row_t dot(mode_t mode, term_e term = TermSum);
    return multiply(MultiplyAccumulate, FactorHalves, mode, term);
  endfunction

  function automatic row_t dot_q31(mode_t mode, term_e term = TermSum);
    return multiply(MultiplyAccumulateQ31, FactorHalves, mode | Fraction, term);
  endfunction

  function automatic row_t arithmetic_group(insn_t insn);
    row_t row;
    casez (insn)
      OP_ADDU_QB:    row = add(Lane8, Plain);
      OP_ADDU_S_QB:  row = add(Lane8, Saturate);
      OP_SUBU_QB:    row = add(Lane8, Subtract);
      OP_SUBU_S_QB:  row = add(Lane8, Subtract | Saturate);
      OP_ADDU_PH:    row = add(Lane16, Plain);
      OP_ADDU_S_PH:  row = add(Lane16, Saturate);
      OP_SUBU_PH:    row = add(Lane16, Subtract);
      OP_SUBU_S_PH:  row = add(Lane16, Subtract | Saturate);
      OP_ADDQ_PH:    row = add(Lane16, Signed);
      OP_ADDQ_S_PH:  row = add(Lane16, Signed | Saturate);
      OP_SUBQ_PH:    row = add(Lane16, Signed | Subtract);
      OP_SUBQ_S_PH:  row = add(Lane16, Signed | Subtract | Saturate);
      OP_ADDQ_S_W:   row = add(Lane32, Signed | Saturate);
      OP_SUBQ_S_W:   row = add(Lane32, Signed | Subtract | Saturate);
      OP_ADDWC:      row = add(Lane32, Signed | WithCarry);
      OP_ADDSC:      row = alu(AluSum, Lane32, Plain, ReportCarry);
      OP_MODSUB:     row = alu(AluModulo, Lane32, Subtract);
      OP_RADDU_W_QB: row = permute(PermuteSumBytes);

      OP_MULEU_S_PH_QBL: row = bytes_by_halves(PartLeft);
      OP_MULEU_S_PH_QBR: row = bytes_by_halves(PartRight);
      OP_MULEQ_S_W_PHL:  row = multiply(MultiplyTerm, FactorHalves, Fraction, TermLeft);
      OP_MULEQ_S_W_PHR:  row = multiply(MultiplyTerm, FactorHalves, Fraction, TermRight);
      OP_MULQ_S_PH:      row = multiply(MultiplyHigh, FactorHalves, Fraction);
      OP_MULQ_RS_PH:     row = multiply(MultiplyHigh, FactorHalves, Fraction | Saturate | Round);
      default:           row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t halving_group(insn_t insn);
    row_t row;
    casez (insn)
      OP_ADDUH_QB:   row = alu(AluHalve, Lane8, Plain);
      OP_ADDUH_R_QB: row = alu(AluHalve, Lane8, Round);
      OP_SUBUH_QB:   row = alu(AluHalve, Lane8, Subtract);
      OP_SUBUH_R_QB: row = alu(AluHalve, Lane8, Subtract | Round);
      OP_ADDQH_PH:   row = alu(AluHalve, Lane16, Signed);
      OP_ADDQH_R_PH: row = alu(AluHalve, Lane16, Signed | Round);
      OP_SUBQH_PH:   row = alu(AluHalve, Lane16, Signed | Subtract);
      OP_SUBQH_R_PH: row = alu(AluHalve, Lane16, Signed | Subtract | Round);
      OP_ADDQH_W:    row = alu(AluHalve, Lane32, Signed);
      OP_ADDQH_R_W:  row = alu(AluHalve, Lane32, Signed | Round);
      OP_SUBQH_W:    row = alu(AluHalve, Lane32, Signed | Subtract);
      OP_SUBQH_R_W:  row = alu(AluHalve, Lane32, Signed | Subtract | Round);

      OP_MUL_PH:    row = multiply(MultiplyLow, FactorHalves, Signed);
      OP_MUL_S_PH:  row = multiply(MultiplyLow, FactorHalves, Signed | Saturate);
      OP_MULQ_S_W:  row = multiply(MultiplyHigh, FactorWords, Fraction);
      OP_MULQ_RS_W: row = multiply(MultiplyHigh, FactorWords, Fraction | Saturate | Round);
      default:      row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t compare_group(insn_t insn);
    row_t row;
    casez (insn)
      OP_CMPU_EQ_QB:   row = to_ccond(Equal, Lane8, Plain, DestNone);
      OP_CMPU_LT_QB:   row = to_ccond(Less, Lane8, Plain, DestNone);
      OP_CMPU_LE_QB:   row = to_ccond(Less | Equal, Lane8, Plain, DestNone);
      OP_CMPGDU_EQ_QB: row = to_ccond(Equal, Lane8, Plain, DestRd);
      OP_CMPGDU_LT_QB: row = to_ccond(Less, Lane8, Plain, DestRd);
      OP_CMPGDU_LE_QB: row = to_ccond(Less | Equal, Lane8, Plain, DestRd);
      OP_CMP_EQ_PH:    row = to_ccond(Equal, Lane16, Signed, DestNone);
      OP_CMP_LT_PH:    row = to_ccond(Less, Lane16, Signed, DestNone);
      OP_CMP_LE_PH:    row = to_ccond(Less | Equal, Lane16, Signed, DestNone);
      OP_CMPGU_EQ_QB:  row = compare(AluCompare, Equal, Lane8, Plain);
      OP_CMPGU_LT_QB:  row = compare(AluCompare, Less, Lane8, Plain);
      OP_CMPGU_LE_QB:  row = compare(AluCompare, Less | Equal, Lane8, Plain);
      OP_PICK_QB:      row = alu(AluPick, Lane8, Plain);
      OP_PICK_PH:      row = alu(AluPick, Lane16, Plain);

      OP_PACKRL_PH:        row = permute(PermuteMiddleHalves);
      OP_PRECR_QB_PH:      row = permute(PermuteLowBytes);
      OP_PRECRQ_QB_PH:     row = permute(PermuteHighBytes);
      OP_PRECRQ_PH_W:      row = permute(PermuteHighHalves);
      OP_PRECRQ_RS_PH_W:   row = reduce_precision(PermuteHighHalves, Lane16, Signed | Round);
      OP_PRECRQU_S_QB_PH:  row = reduce_precision(PermuteQ15ToBytes, Lane8, Plain);
      OP_PRECR_SRA_PH_W:   row = shift(ShiftNarrow, Lane16, Imm | Signed, ImmRd, DestRt);
      OP_PRECR_SRA_R_PH_W: row = shift(ShiftNarrow, Lane16, Imm | Signed | Round, ImmRd, DestRt);
      default:             row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t unary_group(insn_t insn);
    row_t row;
    casez (insn)
      OP_ABSQ_S_QB:       row = absolute(Lane8);
      OP_ABSQ_S_PH:       row = absolute(Lane16);
      OP_ABSQ_S_W:        row = absolute(Lane32);
      OP_REPL_QB:         row = permute(PermuteRepeatByte, Imm);
      OP_REPLV_QB:        row = permute(PermuteRepeatByte);
      OP_REPL_PH:         row = permute(PermuteRepeatHalf, Imm);
      OP_REPLV_PH:        row = permute(PermuteRepeatHalf);
      OP_BITREV:          row = permute(PermuteReverse);
      OP_PRECEQ_W_PHL:    row = permute(PermuteWidenHalf, Plain, PartLeft);
      OP_PRECEQ_W_PHR:    row = permute(PermuteWidenHalf, Plain, PartRight);
      OP_PRECEU_PH_QBL:   row = permute(PermuteWidenBytes, Plain, PartLeft);
      OP_PRECEU_PH_QBR:   row = permute(PermuteWidenBytes, Plain, PartRight);
      OP_PRECEU_PH_QBLA:  row = permute(PermuteWidenBytes, Plain, PartLeftAlternate);
      OP_PRECEU_PH_QBRA:  row = permute(PermuteWidenBytes, Plain, PartRightAlternate);
      OP_PRECEQU_PH_QBL:  row = permute(PermuteWidenBytes, Fraction, PartLeft);
      OP_PRECEQU_PH_QBR:  row = permute(PermuteWidenBytes, Fraction, PartRight);
      OP_PRECEQU_PH_QBLA: row = permute(PermuteWidenBytes, Fraction, PartLeftAlternate);
      OP_PRECEQU_PH_QBRA: row = permute(PermuteWidenBytes, Fraction, PartRightAlternate);
      default:            row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t shift_group(insn_t insn);
    row_t row;
    casez (insn)
      OP_SHLL_QB:    row = shift_left(Lane8, Imm);
      OP_SHLLV_QB:   row = shift_left(Lane8, Plain);
      OP_SHLL_PH:    row = shift_left(Lane16, Imm | Signed);
      OP_SHLLV_PH:   row = shift_left(Lane16, Signed);
      OP_SHLL_S_PH:  row = shift_left(Lane16, Imm | Signed | Saturate);
      OP_SHLLV_S_PH: row = shift_left(Lane16, Signed | Saturate);
      OP_SHLL_S_W:   row = shift_left(Lane32, Imm | Signed | Saturate);
      OP_SHLLV_S_W:  row = shift_left(Lane32, Signed | Saturate);
      OP_SHRL_QB:    row = shift_right(Lane8, Imm);
      OP_SHRLV_QB:   row = shift_right(Lane8, Plain);
      OP_SHRA_QB:    row = shift_right(Lane8, Imm | Signed);
      OP_SHRAV_QB:   row = shift_right(Lane8, Signed);
      OP_SHRA_R_QB:  row = shift_right(Lane8, Imm | Signed | Round);
      OP_SHRAV_R_QB: row = shift_right(Lane8, Signed | Round);
      OP_SHRL_PH:    row = shift_right(Lane16, Imm);
      OP_SHRLV_PH:   row = shift_right(Lane16, Plain);
      OP_SHRA_PH:    row = shift_right(Lane16, Imm | Signed);
      OP_SHRAV_PH:   row = shift_right(Lane16, Signed);
      OP_SHRA_R_PH:  row = shift_right(Lane16, Imm | Signed | Round);
      OP_SHRAV_R_PH: row = shift_right(Lane16, Signed | Round);
      OP_SHRA_R_W:   row = shift_right(Lane32, Imm | Signed | Round);
      OP_SHRAV_R_W:  row = shift_right(Lane32, Signed | Round);
      default:       row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t dot_group(insn_t insn);
    row_t row;
    casez (insn)
      OP_DPAU_H_QBL:    row = dot_bytes(Plain, PartLeft);
      OP_DPAU_H_QBR:    row = dot_bytes(Plain, PartRight);
      OP_DPSU_H_QBL:    row = dot_bytes(Subtract, PartLeft);
      OP_DPSU_H_QBR:    row = dot_bytes(Subtract, PartRight);
      OP_DPA_W_PH:      row = dot(Signed);
      OP_DPS_W_PH:      row = dot(Signed | Subtract);
      OP_DPAX_W_PH:     row = dot(Signed | Crossed);
      OP_DPSX_W_PH:     row = dot(Signed | Crossed | Subtract);
      OP_DPAQ_S_W_PH:   row = dot(Fraction);
      OP_DPSQ_S_W_PH:   row = dot(Fraction | Subtract);
      OP_DPAQX_S_W_PH:  row = dot(Fraction | Crossed);
      OP_DPSQX_S_W_PH:  row = dot(Fraction | Crossed | Subtract);
      OP_MULSA_W_PH:    row = dot(Signed, TermDifference);
      OP_MULSAQ_S_W_PH: row = dot(Fraction, TermDifference);
      OP_MAQ_S_W_PHL:   row = dot(Fraction, TermLeft);
      OP_MAQ_S_W_PHR:   row = dot(Fraction, TermRight);
      OP_MAQ_SA_W_PHL:  row = dot_q31(Plain, TermLeft);
      OP_MAQ_SA_W_PHR:  row = dot_q31(Plain, TermRight);
      OP_DPAQX_SA_W_PH: row = dot_q31(Crossed);
      OP_DPSQX_SA_W_PH: row = dot_q31(Crossed | Subtract);
      OP_DPAQ_SA_L_W:   row = multiply(MultiplyAccumulateQ63, FactorWords, Fraction);
      OP_DPSQ_SA_L_W:   row = multiply(MultiplyAccumulateQ63, FactorWords, Fraction | Subtract);
      default:          row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t accumulator_group(insn_t insn);
    row_t row;
    casez (insn)
      OP_EXTR_W:     row = extract(ShiftAccToWord, Imm);
      OP_EXTRV_W:    row = extract(ShiftAccToWord, Plain);
      OP_EXTR_R_W:   row = extract(ShiftAccToWord, Imm | Round);
      OP_EXTRV_R_W:  row = extract(ShiftAccToWord, Round);
      OP_EXTR_RS_W:  row = extract(ShiftAccToWord, Imm | Round | Saturate);
      OP_EXTRV_RS_W: row = extract(ShiftAccToWord, Round | Saturate);
      OP_EXTR_S_H:   row = extract(ShiftAccToHalf, Imm);
      OP_EXTRV_S_H:  row = extract(ShiftAccToHalf, Plain);
      OP_EXTP:       row = shift(ShiftAccField, Lane32, Imm, ImmRs, DestRt);
      OP_EXTPV:      row = shift(ShiftAccField, Lane32, Plain, ImmRs, DestRt);
      OP_EXTPDP:     row = shift(ShiftAccFieldPop, Lane32, Imm, ImmRs, DestRt);
      OP_EXTPDPV:    row = shift(ShiftAccFieldPop, Lane32, Plain, ImmRs, DestRt);
      OP_SHILO:      row = shift(ShiftAcc, Lane32, Imm, ImmAccShift, DestNone);
      OP_SHILOV:     row = shift(ShiftAcc, Lane32, Plain, ImmAccShift, DestNone);
      OP_MTHLIP:     row = move(MovePushLo, DestNone);
      OP_RDDSP:      row = move(MoveFromDsp, DestRd, ImmRsRt);
      OP_WRDSP:      row = move(MoveToDsp, DestNone, ImmRd);
      default:       row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t small_groups(insn_t insn);
    row_t row;
    casez (insn)
      OP_LWX:     row = load(AccessWord, Signed);
      OP_LHX:     row = load(AccessHalf, Signed);
      OP_LBUX:    row = load(AccessByte, Plain);
      OP_INSV:    row = shift(ShiftInsertAtPos, Lane32, Left, ImmRd, DestRt);
      OP_APPEND:  row = shift(ShiftAppend, Lane32, Imm | Left, ImmRd, DestRt);
      OP_PREPEND: row = shift(ShiftPrepend, Lane32, Imm, ImmRd, DestRt);
      OP_BALIGN:  row = shift(ShiftAlign, Lane32, Imm, ImmBytePosition, DestRt);
      default:    row = illegal();
    endcase
    return row;
  endfunction

  always_comb begin
    if (insn_i.major == MajorDsp) begin
      case (insn_i.minor)
        MinorArithmetic:  row_o = arithmetic_group(insn_i);
        MinorHalving:     row_o = halving_group(insn_i);
        MinorCompare:     row_o = compare_group(insn_i);
        MinorUnary:       row_o = unary_group(insn_i);
        MinorShift:       row_o = shift_group(insn_i);
        MinorDot:         row_o = dot_group(insn_i);
        MinorAccumulator: row_o = accumulator_group(insn_i);
        default:          row_o = small_groups(insn_i);
      endcase
    end else if (insn_i ==? OP_BPOSGE32) begin
      row_o = branch(Always, Plain, DestNone, BranchOnPos);
    end else begin
      row_o = illegal();
    end
  end

endmodule
