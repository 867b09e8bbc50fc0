// Looks up the first word of an instruction: its operand form, and the controls that carry it out.
// A word that matches no pattern raises `illegal` and does nothing else.
module gcn_decode_table
  import assay_pkg::*;
  import gcn_pkg::*;
  import gcn_opcode_pkg::*;
  import gcn_operation_pkg::*;
(
    input  logic       [31:0] word_i,
    output form_e             form_o,
    output operation_t        op_o
);

  localparam logic B32 = 1'b0, B64 = 1'b1;
  localparam logic Add = 1'b0, Subtract = 1'b1;
  localparam logic Unsigned = 1'b0, Signed = 1'b1;
  localparam logic Upward = 1'b0, Downward = 1'b1;

  typedef struct packed {
    form_e      form;
    operation_t op;
  } row_t;

  function automatic row_t row(form_e form, logic wide, operation_t op);
    op.wide = wide;
    return '{form: form, op: op};
  endfunction

  function automatic row_t raise(trap_e trap);
    operation_t op = '0;
    op.trap = trap;
    return '{form: FormNone, op: op};
  endfunction

  function automatic row_t sop2(logic [31:0] word);
    case (word) inside
      OP_S_ADD_U32: sop2 = row(FormBinary, B32, sum(Add, Unsigned));
      OP_S_SUB_U32: sop2 = row(FormBinary, B32, sum(Subtract, Unsigned));
      OP_S_ADD_I32: sop2 = row(FormBinary, B32, sum(Add, Signed));
      OP_S_SUB_I32: sop2 = row(FormBinary, B32, sum(Subtract, Signed));
      OP_S_ADDC_U32: sop2 = row(FormBinary, B32, chained(Add));
      OP_S_SUBB_U32: sop2 = row(FormBinary, B32, chained(Subtract));
      OP_S_MIN_I32: sop2 = row(FormBinary, B32, pick(Lt, Signed));
      OP_S_MIN_U32: sop2 = row(FormBinary, B32, pick(Lt, Unsigned));
      OP_S_MAX_I32: sop2 = row(FormBinary, B32, pick(Gt, Signed));
      OP_S_MAX_U32: sop2 = row(FormBinary, B32, pick(Gt, Unsigned));
      OP_S_CSELECT_B32: sop2 = row(FormBinary, B32, move(ActSelect));
      OP_S_CSELECT_B64: sop2 = row(FormBinary, B64, move(ActSelect));
      OP_S_AND_B32: sop2 = row(FormBinary, B32, gate(XPlain, GateAnd, YB));
      OP_S_AND_B64: sop2 = row(FormBinary, B64, gate(XPlain, GateAnd, YB));
      OP_S_OR_B32: sop2 = row(FormBinary, B32, gate(XPlain, GateOr, YB));
      OP_S_OR_B64: sop2 = row(FormBinary, B64, gate(XPlain, GateOr, YB));
      OP_S_XOR_B32: sop2 = row(FormBinary, B32, gate(XPlain, GateXor, YB));
      OP_S_XOR_B64: sop2 = row(FormBinary, B64, gate(XPlain, GateXor, YB));
      OP_S_ANDN2_B32: sop2 = row(FormBinary, B32, gate(XPlain, GateAnd, YNotB));
      OP_S_ANDN2_B64: sop2 = row(FormBinary, B64, gate(XPlain, GateAnd, YNotB));
      OP_S_ORN2_B32: sop2 = row(FormBinary, B32, gate(XPlain, GateOr, YNotB));
      OP_S_ORN2_B64: sop2 = row(FormBinary, B64, gate(XPlain, GateOr, YNotB));
      OP_S_NAND_B32: sop2 = row(FormBinary, B32, gate(XInverted, GateOr, YNotB));
      OP_S_NAND_B64: sop2 = row(FormBinary, B64, gate(XInverted, GateOr, YNotB));
      OP_S_NOR_B32: sop2 = row(FormBinary, B32, gate(XInverted, GateAnd, YNotB));
      OP_S_NOR_B64: sop2 = row(FormBinary, B64, gate(XInverted, GateAnd, YNotB));
      OP_S_XNOR_B32: sop2 = row(FormBinary, B32, gate(XPlain, GateXor, YNotB));
      OP_S_XNOR_B64: sop2 = row(FormBinary, B64, gate(XPlain, GateXor, YNotB));
      OP_S_LSHL_B32: sop2 = row(FormShift, B32, field(FieldDeposit, WidthAll, SccNonZero));
      OP_S_LSHL_B64: sop2 = row(FormShift, B64, field(FieldDeposit, WidthAll, SccNonZero));
      OP_S_LSHR_B32: sop2 = row(FormShift, B32, field(FieldExtract, WidthAll, SccNonZero));
      OP_S_LSHR_B64: sop2 = row(FormShift, B64, field(FieldExtract, WidthAll, SccNonZero));
      OP_S_ASHR_I32: sop2 = row(FormShift, B32, field(FieldExtractSigned, WidthAll, SccNonZero));
      OP_S_ASHR_I64: sop2 = row(FormShift, B64, field(FieldExtractSigned, WidthAll, SccNonZero));
      OP_S_BFE_U32: sop2 = row(FormShift, B32, field(FieldExtract, WidthInB, SccNonZero));
      OP_S_BFE_U64: sop2 = row(FormShift, B64, field(FieldExtract, WidthInB, SccNonZero));
      OP_S_BFE_I32: sop2 = row(FormShift, B32, field(FieldExtractSigned, WidthInB, SccNonZero));
      OP_S_BFE_I64: sop2 = row(FormShift, B64, field(FieldExtractSigned, WidthInB, SccNonZero));
      OP_S_BFM_B32: sop2 = row(FormMask, B32, field(FieldMask, WidthInA, SccKeep));
      OP_S_BFM_B64: sop2 = row(FormMask, B64, field(FieldMask, WidthInA, SccKeep));
      OP_S_MUL_I32: sop2 = row(FormBinary, B32, multiply());
      OP_S_ABSDIFF_I32: sop2 = row(FormBinary, B32, distance());
      OP_S_CBRANCH_G_FORK: sop2 = row(FormGFork, B64, move(ActForkJump));
      default: sop2 = raise(TrapIllegal);
    endcase
  endfunction

  function automatic row_t sop1(logic [31:0] word);
    case (word) inside
      OP_S_MOV_B32: sop1 = row(FormUnary, B32, move(ActPlain));
      OP_S_MOV_B64: sop1 = row(FormUnary, B64, move(ActPlain));
      OP_S_CMOV_B32: sop1 = row(FormUnary, B32, move(ActWriteIfScc));
      OP_S_CMOV_B64: sop1 = row(FormUnary, B64, move(ActWriteIfScc));
      OP_S_NOT_B32: sop1 = row(FormUnary, B32, gate(XInverted, GateOr, YZero));
      OP_S_NOT_B64: sop1 = row(FormUnary, B64, gate(XInverted, GateOr, YZero));
      OP_S_WQM_B32: sop1 = row(FormUnary, B32, on(UnitWholeQuad, SccNonZero));
      OP_S_WQM_B64: sop1 = row(FormUnary, B64, on(UnitWholeQuad, SccNonZero));
      OP_S_QUADMASK_B32: sop1 = row(FormUnary, B32, on(UnitQuadMask, SccNonZero));
      OP_S_QUADMASK_B64: sop1 = row(FormUnary, B64, on(UnitQuadMask, SccNonZero));
      OP_S_BREV_B32: sop1 = row(FormUnary, B32, reverse());
      OP_S_BREV_B64: sop1 = row(FormUnary, B64, reverse());
      OP_S_BCNT0_I32_B32: sop1 = row(FormReduce, B32, count(XInverted));
      OP_S_BCNT0_I32_B64: sop1 = row(FormReduce, B64, count(XInverted));
      OP_S_BCNT1_I32_B32: sop1 = row(FormReduce, B32, count(XPlain));
      OP_S_BCNT1_I32_B64: sop1 = row(FormReduce, B64, count(XPlain));
      OP_S_FF0_I32_B32: sop1 = row(FormReduce, B32, scan(Upward, XInverted));
      OP_S_FF0_I32_B64: sop1 = row(FormReduce, B64, scan(Upward, XInverted));
      OP_S_FF1_I32_B32: sop1 = row(FormReduce, B32, scan(Upward, XPlain));
      OP_S_FF1_I32_B64: sop1 = row(FormReduce, B64, scan(Upward, XPlain));
      OP_S_FLBIT_I32_B32: sop1 = row(FormReduce, B32, scan(Downward, XPlain));
      OP_S_FLBIT_I32_B64: sop1 = row(FormReduce, B64, scan(Downward, XPlain));
      OP_S_FLBIT_I32: sop1 = row(FormReduce, B32, scan(Downward, XInvertedIfNegative));
      OP_S_FLBIT_I32_I64: sop1 = row(FormReduce, B64, scan(Downward, XInvertedIfNegative));
      OP_S_SEXT_I32_I8: sop1 = row(FormUnary, B32, field(FieldExtractSigned, Width8, SccKeep));
      OP_S_SEXT_I32_I16: sop1 = row(FormUnary, B32, field(FieldExtractSigned, Width16, SccKeep));
      OP_S_BITSET0_B32: sop1 = row(FormModify, B32, field(FieldClear, Width1, SccKeep));
      OP_S_BITSET0_B64: sop1 = row(FormModify, B64, field(FieldClear, Width1, SccKeep));
      OP_S_BITSET1_B32: sop1 = row(FormModify, B32, field(FieldSet, Width1, SccKeep));
      OP_S_BITSET1_B64: sop1 = row(FormModify, B64, field(FieldSet, Width1, SccKeep));
      OP_S_ABS_I32: sop1 = row(FormUnary, B32, distance());
      OP_S_GETPC_B64: sop1 = row(FormGetPc, B64, link(ActPlain));
      OP_S_SETPC_B64: sop1 = row(FormSetPc, B64, link(ActJump));
      OP_S_SWAPPC_B64: sop1 = row(FormSwapPc, B64, link(ActJump));
      OP_S_RFE_B64: sop1 = row(FormSetPc, B64, link(ActJump));
      OP_S_AND_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XPlain, GateAnd, YB));
      OP_S_OR_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XPlain, GateOr, YB));
      OP_S_XOR_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XPlain, GateXor, YB));
      OP_S_ANDN2_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XPlain, GateAnd, YNotB));
      OP_S_ORN2_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XPlain, GateOr, YNotB));
      OP_S_NAND_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XInverted, GateOr, YNotB));
      OP_S_NOR_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XInverted, GateAnd, YNotB));
      OP_S_XNOR_SAVEEXEC_B64: sop1 = row(FormSaveExec, B64, save_exec(XPlain, GateXor, YNotB));
      OP_S_MOVRELS_B32: sop1 = row(FormMovRelS, B32, move(ActPlain));
      OP_S_MOVRELS_B64: sop1 = row(FormMovRelS, B64, move(ActPlain));
      OP_S_MOVRELD_B32: sop1 = row(FormMovRelD, B32, move(ActWriteIndexed));
      OP_S_MOVRELD_B64: sop1 = row(FormMovRelD, B64, move(ActWriteIndexed));
      OP_S_CBRANCH_JOIN: sop1 = row(FormJoin, B64, move(ActJoin));
      default: sop1 = raise(TrapIllegal);
    endcase
  endfunction

  function automatic row_t sopc(logic [31:0] word);
    case (word) inside
      OP_S_CMP_EQ_I32: sopc = row(FormTest, B32, compare(Eq, Signed));
      OP_S_CMP_LG_I32: sopc = row(FormTest, B32, compare(Lg, Signed));
      OP_S_CMP_GT_I32: sopc = row(FormTest, B32, compare(Gt, Signed));
      OP_S_CMP_GE_I32: sopc = row(FormTest, B32, compare(Ge, Signed));
      OP_S_CMP_LT_I32: sopc = row(FormTest, B32, compare(Lt, Signed));
      OP_S_CMP_LE_I32: sopc = row(FormTest, B32, compare(Le, Signed));
      OP_S_CMP_EQ_U32: sopc = row(FormTest, B32, compare(Eq, Unsigned));
      OP_S_CMP_LG_U32: sopc = row(FormTest, B32, compare(Lg, Unsigned));
      OP_S_CMP_GT_U32: sopc = row(FormTest, B32, compare(Gt, Unsigned));
      OP_S_CMP_GE_U32: sopc = row(FormTest, B32, compare(Ge, Unsigned));
      OP_S_CMP_LT_U32: sopc = row(FormTest, B32, compare(Lt, Unsigned));
      OP_S_CMP_LE_U32: sopc = row(FormTest, B32, compare(Le, Unsigned));
      OP_S_BITCMP0_B32: sopc = row(FormTest, B32, field(FieldExtract, Width1, SccZero));
      OP_S_BITCMP0_B64: sopc = row(FormTest, B64, field(FieldExtract, Width1, SccZero));
      OP_S_BITCMP1_B32: sopc = row(FormTest, B32, field(FieldExtract, Width1, SccNonZero));
      OP_S_BITCMP1_B64: sopc = row(FormTest, B64, field(FieldExtract, Width1, SccNonZero));
      OP_S_SETVSKIP: sopc = row(FormTest, B32, set_vskip());
      default: sopc = raise(TrapIllegal);
    endcase
  endfunction

  function automatic row_t sopk(logic [31:0] word);
    case (word) inside
      OP_S_MOVK_I32: sopk = row(FormConstant, B32, move_b(ActPlain));
      OP_S_CMOVK_I32: sopk = row(FormConstant, B32, move_b(ActWriteIfScc));
      OP_S_CMPK_EQ_I32: sopk = row(FormTestK, B32, compare(Eq, Signed));
      OP_S_CMPK_LG_I32: sopk = row(FormTestK, B32, compare(Lg, Signed));
      OP_S_CMPK_GT_I32: sopk = row(FormTestK, B32, compare(Gt, Signed));
      OP_S_CMPK_GE_I32: sopk = row(FormTestK, B32, compare(Ge, Signed));
      OP_S_CMPK_LT_I32: sopk = row(FormTestK, B32, compare(Lt, Signed));
      OP_S_CMPK_LE_I32: sopk = row(FormTestK, B32, compare(Le, Signed));
      OP_S_CMPK_EQ_U32: sopk = row(FormTestK, B32, compare(Eq, Unsigned));
      OP_S_CMPK_LG_U32: sopk = row(FormTestK, B32, compare(Lg, Unsigned));
      OP_S_CMPK_GT_U32: sopk = row(FormTestK, B32, compare(Gt, Unsigned));
      OP_S_CMPK_GE_U32: sopk = row(FormTestK, B32, compare(Ge, Unsigned));
      OP_S_CMPK_LT_U32: sopk = row(FormTestK, B32, compare(Lt, Unsigned));
      OP_S_CMPK_LE_U32: sopk = row(FormTestK, B32, compare(Le, Unsigned));
      OP_S_ADDK_I32: sopk = row(FormConstant, B32, sum(Add, Signed));
      OP_S_MULK_I32: sopk = row(FormConstant, B32, multiply());
      OP_S_CBRANCH_I_FORK: sopk = row(FormIFork, B64, move(ActForkBranch));
      OP_S_GETREG_B32: sopk = row(FormGetReg, B32, field(FieldExtract, WidthInB, SccKeep));
      OP_S_SETREG_B32: sopk = row(FormSetReg, B32, set_reg());
      OP_S_SETREG_IMM32_B32: sopk = row(FormSetRegImm, B32, set_reg());
      default: sopk = raise(TrapIllegal);
    endcase
  endfunction

  function automatic row_t sopp(logic [31:0] word);
    case (word) inside
      OP_S_BRANCH: sopp = row(FormNone, B32, move(ActBranchIfClear));
      OP_S_CBRANCH_SCC0: sopp = row(FormScc, B32, move(ActBranchIfClear));
      OP_S_CBRANCH_SCC1: sopp = row(FormScc, B32, move(ActBranchIfSet));
      OP_S_CBRANCH_VCCZ: sopp = row(FormVccz, B32, move(ActBranchIfSet));
      OP_S_CBRANCH_VCCNZ: sopp = row(FormVccz, B32, move(ActBranchIfClear));
      OP_S_CBRANCH_EXECZ: sopp = row(FormExecz, B32, move(ActBranchIfSet));
      OP_S_CBRANCH_EXECNZ: sopp = row(FormExecz, B32, move(ActBranchIfClear));
      OP_S_ENDPGM: sopp = raise(TrapExit);
      OP_S_SETKILL: sopp = raise(word[0] ? TrapExit : TrapNone);
      OP_S_TRAP: sopp = raise(TrapTrap);
      OP_S_SENDMSGHALT: sopp = raise(TrapBreak);
      OP_S_SETHALT: sopp = raise(word[0] ? TrapBreak : TrapNone);
      OP_S_CBRANCH_CDBGSYS, OP_S_CBRANCH_CDBGUSER, OP_S_CBRANCH_CDBGSYS_OR_USER,
      OP_S_CBRANCH_CDBGSYS_AND_USER, OP_S_NOP, OP_S_WAITCNT, OP_S_SLEEP, OP_S_BARRIER,
      OP_S_SETPRIO, OP_S_SENDMSG, OP_S_ICACHE_INV, OP_S_INCPERFLEVEL, OP_S_DECPERFLEVEL,
      OP_S_TTRACEDATA:
      sopp = raise(TrapNone);
      default: sopp = raise(TrapIllegal);
    endcase
  endfunction

  // Each format takes over the highest opcodes of the one before it.
  always_comb begin
    if (word_i[29:28] != 2'b11) {form_o, op_o} = sop2(word_i);
    else if (word_i[27:23] == 5'd29) {form_o, op_o} = sop1(word_i);
    else if (word_i[27:23] == 5'd30) {form_o, op_o} = sopc(word_i);
    else if (word_i[27:23] == 5'd31) {form_o, op_o} = sopp(word_i);
    else {form_o, op_o} = sopk(word_i);
  end

endmodule
