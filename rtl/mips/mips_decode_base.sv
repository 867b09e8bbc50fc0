// The decode table of MIPS32 release 2. Any other word gets the illegal row.
module mips_decode_base
  import assay_pkg::*;
  import assay_lane_pkg::*;
  import mips32_opcode_pkg::*;
  import mips_pkg::*;
  import mips_decode_pkg::*;
(
    input  insn_t insn_i,
    output row_t  row_o
);

  localparam logic [5:0] MajorSpecial = OP_ADD[31:26];
  localparam logic [5:0] MajorRegimm = OP_BLTZ[31:26];
  localparam logic [5:0] MajorSpecial2 = OP_MUL[31:26];
  localparam logic [5:0] MajorSpecial3 = OP_EXT[31:26];

  function automatic row_t logic_imm(alu_op_e op, imm_e imm);
    row_t row = alu(op, Lane32, Imm);
    row.imm = imm;
    return row;
  endfunction

  function automatic row_t shift_word(shift_op_e op, mode_t mode);
    return shift(op, Lane32, mode, ImmRdSa, DestRd);
  endfunction

  function automatic row_t jump(dest_e dest);
    row_t row = branch(Always, Plain, dest, BranchInRegion);
    row.imm = ImmIndex;
    return row;
  endfunction

  function automatic row_t divide(mode_t mode);
    row_t row = on_unit(UnitDivide, Lane32, mode, DestNone);
    row.controls.writes_acc = 1'b1;
    return row;
  endfunction

  function automatic row_t store(access_e access);
    row_t row = on_unit(UnitMemory, Lane32, Imm, access == AccessLinked ? DestRt : DestNone);
    row.controls.memory = '{store: 1'b1, access: access};
    return row;
  endfunction

  function automatic row_t special(insn_t insn);
    casez (insn)
      OP_ADDU: return alu(AluSum, Lane32, Plain);
      OP_SUBU: return alu(AluSum, Lane32, Subtract);
      OP_ADD:  return alu(AluSum, Lane32, Signed, ReportTrap);
      OP_SUB:  return alu(AluSum, Lane32, Signed | Subtract, ReportTrap);
      OP_AND:  return alu(AluAnd, Lane32, Plain);
      OP_OR:   return alu(AluOr, Lane32, Plain);
      OP_XOR:  return alu(AluXor, Lane32, Plain);
      OP_NOR:  return alu(AluNor, Lane32, Plain);
      OP_SLT:  return compare(AluCompare, Less, Lane32, Signed);
      OP_SLTU: return compare(AluCompare, Less, Lane32, Plain);
      OP_MOVZ: return compare(AluMoveIf, Equal, Lane32, Plain);
      OP_MOVN: return compare(AluMoveIf, Unequal, Lane32, Plain);

      OP_SLL:   return shift_word(ShiftLanes, Imm | Left);
      OP_SRL:   return shift_word(ShiftLanes, Imm);
      OP_SRA:   return shift_word(ShiftLanes, Imm | Signed);
      OP_ROTR:  return shift_word(ShiftRotate, Imm);
      OP_SLLV:  return shift_word(ShiftLanes, Left);
      OP_SRLV:  return shift_word(ShiftLanes, Plain);
      OP_SRAV:  return shift_word(ShiftLanes, Signed);
      OP_ROTRV: return shift_word(ShiftRotate, Plain);

      // The pipeline has no hazard for the .hb forms to clear.
      OP_JR, OP_JR_HB:     return branch(Always, Plain, DestNone, BranchToRegister);
      OP_JALR, OP_JALR_HB: return branch(Always, Plain, DestRd, BranchToRegister);

      OP_MULT:  return multiply(MultiplySet, FactorWords, Signed);
      OP_MULTU: return multiply(MultiplySet, FactorWords, Plain);
      OP_DIV:   return divide(Signed);
      OP_DIVU:  return divide(Plain);
      OP_MFHI:  return move(MoveFromHi, DestRd);
      OP_MFLO:  return move(MoveFromLo, DestRd);
      OP_MTHI:  return move(MoveToHi, DestNone);
      OP_MTLO:  return move(MoveToLo, DestNone);

      OP_TEQ:     return trap_if(Equal, Plain);
      OP_TNE:     return trap_if(Unequal, Plain);
      OP_TGE:     return trap_if(Greater | Equal, Signed);
      OP_TGEU:    return trap_if(Greater | Equal, Plain);
      OP_TLT:     return trap_if(Less, Signed);
      OP_TLTU:    return trap_if(Less, Plain);
      OP_BREAK:   return trap_if(Always, Plain, TrapBreak);
      OP_SYSCALL: return trap_if(Always, Plain, TrapSyscall);
      OP_SYNC:    return no_operation();
      default:    return illegal();
    endcase
  endfunction

  function automatic row_t regimm(insn_t insn);
    casez (insn)
      OP_BLTZ:    return branch(Less, Zero);
      OP_BGEZ:    return branch(Greater | Equal, Zero);
      OP_BLTZL:   return branch(Less, Zero | Likely);
      OP_BGEZL:   return branch(Greater | Equal, Zero | Likely);
      OP_BLTZAL:  return branch(Less, Zero, DestLink);
      OP_BGEZAL:  return branch(Greater | Equal, Zero, DestLink);
      OP_BLTZALL: return branch(Less, Zero | Likely, DestLink);
      OP_BGEZALL: return branch(Greater | Equal, Zero | Likely, DestLink);
      OP_TEQI:    return trap_if(Equal, Imm);
      OP_TNEI:    return trap_if(Unequal, Imm);
      OP_TGEI:    return trap_if(Greater | Equal, Imm | Signed);
      OP_TGEIU:   return trap_if(Greater | Equal, Imm);
      OP_TLTI:    return trap_if(Less, Imm | Signed);
      OP_TLTIU:   return trap_if(Less, Imm);
      OP_SYNCI:   return no_operation();
      default:    return illegal();
    endcase
  endfunction

  function automatic row_t special2(insn_t insn);
    casez (insn)
      OP_MUL:   return multiply(MultiplyLow, FactorWords, Signed);
      OP_MADD:  return multiply(MultiplyAccumulate, FactorWords, Signed);
      OP_MADDU: return multiply(MultiplyAccumulate, FactorWords, Plain);
      OP_MSUB:  return multiply(MultiplyAccumulate, FactorWords, Signed | Subtract);
      OP_MSUBU: return multiply(MultiplyAccumulate, FactorWords, Subtract);
      OP_CLZ:   return insn.rt == insn.rd ? permute(PermuteCountZeros) : illegal();
      OP_CLO:   return insn.rt == insn.rd ? permute(PermuteCountOnes) : illegal();
      default:  return illegal();
    endcase
  endfunction

  function automatic row_t special3(insn_t insn);
    casez (insn)
      OP_EXT:   return shift(ShiftExtract, Lane32, Imm, ImmRdSa, DestRt);
      OP_INS:   return shift(ShiftInsert, Lane32, Imm | Left, ImmRdSa, DestRt);
      OP_SEB:   return permute(PermuteExtendByte);
      OP_SEH:   return permute(PermuteExtendHalf);
      OP_WSBH:  return permute(PermuteSwapBytes);
      OP_RDHWR: return move(MoveFromUserLocal, DestRt);
      default:  return illegal();
    endcase
  endfunction

  function automatic row_t other_majors(insn_t insn);
    casez (insn)
      OP_ADDIU: return alu(AluSum, Lane32, Imm);
      OP_ADDI:  return alu(AluSum, Lane32, Imm | Signed, ReportTrap);
      OP_SLTI:  return compare(AluCompare, Less, Lane32, Imm | Signed);
      OP_SLTIU: return compare(AluCompare, Less, Lane32, Imm);
      OP_ANDI:  return logic_imm(AluAnd, ImmUnsigned);
      OP_ORI:   return logic_imm(AluOr, ImmUnsigned);
      OP_XORI:  return logic_imm(AluXor, ImmUnsigned);
      OP_LUI:   return logic_imm(AluOr, ImmUpper);  // Its rs field names r0.

      OP_LW:   return load(AccessWord, Imm);
      OP_LH:   return load(AccessHalf, Imm | Signed);
      OP_LHU:  return load(AccessHalf, Imm);
      OP_LB:   return load(AccessByte, Imm | Signed);
      OP_LBU:  return load(AccessByte, Imm);
      OP_LWL:  return load(AccessLeft, Imm);
      OP_LWR:  return load(AccessRight, Imm);
      OP_LL:   return load(AccessLinked, Imm);
      OP_SW:   return store(AccessWord);
      OP_SH:   return store(AccessHalf);
      OP_SB:   return store(AccessByte);
      OP_SWL:  return store(AccessLeft);
      OP_SWR:  return store(AccessRight);
      OP_SC:   return store(AccessLinked);
      OP_PREF: return no_operation();

      OP_BEQ:   return branch(Equal, Plain);
      OP_BNE:   return branch(Unequal, Plain);
      OP_BLEZ:  return branch(Less | Equal, Zero);
      OP_BGTZ:  return branch(Greater, Zero);
      OP_BEQL:  return branch(Equal, Likely);
      OP_BNEL:  return branch(Unequal, Likely);
      OP_BLEZL: return branch(Less | Equal, Zero | Likely);
      OP_BGTZL: return branch(Greater, Zero | Likely);
      OP_J:     return jump(DestNone);
      OP_JAL:   return jump(DestLink);
      default:  return illegal();
    endcase
  endfunction

  always_comb begin
    case (insn_i.major)
      MajorSpecial:  row_o = special(insn_i);
      MajorRegimm:   row_o = regimm(insn_i);
      MajorSpecial2: row_o = special2(insn_i);
      MajorSpecial3: row_o = special3(insn_i);
      default:       row_o = other_majors(insn_i);
    endcase
  end

endmodule
