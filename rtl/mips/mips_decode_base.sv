// The decode table of MIPS32 release 2. Any other word gets the illegal row.
module mips_decode_base
  import assay_pkg::*;
  import assay_lane_pkg::*;
  import mips32_opcode_pkg::*;
  import mips_pkg::*;
  import mips_decode_pkg::*;
#(
    parameter bit Msa = 1'b0  // It brings lsa.
) (
    input  insn_t insn_i,
    output row_t  row_o
);

  localparam logic [5:0] MajorSpecial = OP_ADD[31:26];
  localparam logic [5:0] MajorRegimm = OP_BLTZ[31:26];
  localparam logic [5:0] MajorSpecial2 = OP_MUL[31:26];
  localparam logic [5:0] MajorSpecial3 = OP_EXT[31:26];

  function automatic row_t logic_imm(alu_op_e op, imm_e imm);
    row_t row = alu(op, LaneX, Imm);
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

  function automatic row_t special(insn_t insn);
    row_t row;
    casez (insn)
      OP_ADDU: row = alu(AluSum, Lane32, Plain);
      OP_SUBU: row = alu(AluSum, Lane32, Subtract);
      OP_ADD:  row = alu(AluSum, Lane32, Signed, ReportTrap);
      OP_SUB:  row = alu(AluSum, Lane32, Signed | Subtract, ReportTrap);
      OP_LSA:  row = Msa ? scaled_sum() : illegal();
      OP_AND:  row = alu(AluAnd, LaneX, Plain);
      OP_OR:   row = alu(AluOr, LaneX, Plain);
      OP_XOR:  row = alu(AluXor, LaneX, Plain);
      OP_NOR:  row = alu(AluNor, LaneX, Plain);
      OP_SLT:  row = compare(AluCompare, Less, LaneX, Signed);
      OP_SLTU: row = compare(AluCompare, Less, LaneX, Plain);
      OP_MOVZ: row = compare(AluMoveIf, Equal, LaneX, Plain);
      OP_MOVN: row = compare(AluMoveIf, Unequal, LaneX, Plain);

      OP_SLL:   row = shift_word(ShiftLanes, Imm | Left);
      OP_SRL:   row = shift_word(ShiftLanes, Imm);
      OP_SRA:   row = shift_word(ShiftLanes, Imm | Signed);
      OP_ROTR:  row = shift_word(ShiftRotate, Imm);
      OP_SLLV:  row = shift_word(ShiftLanes, Left);
      OP_SRLV:  row = shift_word(ShiftLanes, Plain);
      OP_SRAV:  row = shift_word(ShiftLanes, Signed);
      OP_ROTRV: row = shift_word(ShiftRotate, Plain);

      // The pipeline has no hazard for the .hb forms to clear.
      OP_JR, OP_JR_HB:     row = branch(Always, Plain, DestNone, BranchToRegister);
      OP_JALR, OP_JALR_HB: row = branch(Always, Plain, DestRd, BranchToRegister);

      OP_MULT:  row = multiply(MultiplySet, FactorWords, Signed);
      OP_MULTU: row = multiply(MultiplySet, FactorWords, Plain);
      OP_DIV:   row = divide(Signed);
      OP_DIVU:  row = divide(Plain);
      OP_MFHI:  row = move(MoveFromHi, DestRd);
      OP_MFLO:  row = move(MoveFromLo, DestRd);
      OP_MTHI:  row = move(MoveToHi, DestNone);
      OP_MTLO:  row = move(MoveToLo, DestNone);

      OP_TEQ:     row = trap_if(Equal, Plain);
      OP_TNE:     row = trap_if(Unequal, Plain);
      OP_TGE:     row = trap_if(Greater | Equal, Signed);
      OP_TGEU:    row = trap_if(Greater | Equal, Plain);
      OP_TLT:     row = trap_if(Less, Signed);
      OP_TLTU:    row = trap_if(Less, Plain);
      OP_BREAK:   row = trap_if(Always, Plain, TrapBreak);
      OP_SYSCALL: row = trap_if(Always, Plain, TrapSyscall);
      OP_SYNC:    row = no_operation();
      default:    row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t regimm(insn_t insn);
    row_t row;
    casez (insn)
      OP_BLTZ:    row = branch(Less, Zero);
      OP_BGEZ:    row = branch(Greater | Equal, Zero);
      OP_BLTZL:   row = branch(Less, Zero | Likely);
      OP_BGEZL:   row = branch(Greater | Equal, Zero | Likely);
      OP_BLTZAL:  row = branch(Less, Zero, DestLink);
      OP_BGEZAL:  row = branch(Greater | Equal, Zero, DestLink);
      OP_BLTZALL: row = branch(Less, Zero | Likely, DestLink);
      OP_BGEZALL: row = branch(Greater | Equal, Zero | Likely, DestLink);
      OP_TEQI:    row = trap_if(Equal, Imm);
      OP_TNEI:    row = trap_if(Unequal, Imm);
      OP_TGEI:    row = trap_if(Greater | Equal, Imm | Signed);
      OP_TGEIU:   row = trap_if(Greater | Equal, Imm);
      OP_TLTI:    row = trap_if(Less, Imm | Signed);
      OP_TLTIU:   row = trap_if(Less, Imm);
      OP_SYNCI:   row = no_operation();
      default:    row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t special2(insn_t insn);
    row_t row;
    casez (insn)
      OP_MUL:   row = multiply(MultiplyLow, FactorWords, Signed);
      OP_MADD:  row = multiply(MultiplyAccumulate, FactorWords, Signed);
      OP_MADDU: row = multiply(MultiplyAccumulate, FactorWords, Plain);
      OP_MSUB:  row = multiply(MultiplyAccumulate, FactorWords, Signed | Subtract);
      OP_MSUBU: row = multiply(MultiplyAccumulate, FactorWords, Subtract);
      OP_CLZ:   row = count_leading(PermuteCountZeros, insn.rt, insn.rd);
      OP_CLO:   row = count_leading(PermuteCountOnes, insn.rt, insn.rd);
      default:  row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t special3(insn_t insn);
    row_t row;
    casez (insn)
      OP_EXT:   row = shift(ShiftExtract, Lane32, Imm, ImmRdSa, DestRt);
      OP_INS:   row = shift(ShiftInsert, Lane32, Imm | Left, ImmRdSa, DestRt);
      OP_SEB:   row = permute(PermuteExtendByte);
      OP_SEH:   row = permute(PermuteExtendHalf);
      OP_WSBH:  row = permute(PermuteSwapBytes);
      OP_RDHWR: row = move(MoveFromUserLocal, DestRt);
      default:  row = illegal();
    endcase
    return row;
  endfunction

  function automatic row_t other_majors(insn_t insn);
    row_t row;
    casez (insn)
      OP_ADDIU: row = alu(AluSum, Lane32, Imm);
      OP_ADDI:  row = alu(AluSum, Lane32, Imm | Signed, ReportTrap);
      OP_SLTI:  row = compare(AluCompare, Less, LaneX, Imm | Signed);
      OP_SLTIU: row = compare(AluCompare, Less, LaneX, Imm);
      OP_ANDI:  row = logic_imm(AluAnd, ImmUnsigned);
      OP_ORI:   row = logic_imm(AluOr, ImmUnsigned);
      OP_XORI:  row = logic_imm(AluXor, ImmUnsigned);
      OP_LUI:   row = logic_imm(AluOr, ImmUpper);  // Its rs field names r0.

      OP_LW:   row = load(AccessWord, Imm | Signed);
      OP_LH:   row = load(AccessHalf, Imm | Signed);
      OP_LHU:  row = load(AccessHalf, Imm);
      OP_LB:   row = load(AccessByte, Imm | Signed);
      OP_LBU:  row = load(AccessByte, Imm);
      OP_LWL:  row = load(AccessLeft, Imm | Signed);
      OP_LWR:  row = load(AccessRight, Imm | Signed);
      OP_LL:   row = load(AccessLinked, Imm | Signed);
      OP_SW:   row = store(AccessWord);
      OP_SH:   row = store(AccessHalf);
      OP_SB:   row = store(AccessByte);
      OP_SWL:  row = store(AccessLeft);
      OP_SWR:  row = store(AccessRight);
      OP_SC:   row = store(AccessLinked);
      OP_PREF: row = no_operation();

      OP_BEQ:   row = branch(Equal, Plain);
      OP_BNE:   row = branch(Unequal, Plain);
      OP_BLEZ:  row = branch(Less | Equal, Zero);
      OP_BGTZ:  row = branch(Greater, Zero);
      OP_BEQL:  row = branch(Equal, Likely);
      OP_BNEL:  row = branch(Unequal, Likely);
      OP_BLEZL: row = branch(Less | Equal, Zero | Likely);
      OP_BGTZL: row = branch(Greater, Zero | Likely);
      OP_J:     row = jump(DestNone);
      OP_JAL:   row = jump(DestLink);
      default:  row = illegal();
    endcase
    return row;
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
