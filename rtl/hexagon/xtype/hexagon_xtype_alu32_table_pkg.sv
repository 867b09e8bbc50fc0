// The decode table of the class ALU32: words that begin with 0111, 1011 or 1111.
package hexagon_xtype_alu32_table_pkg;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::word_t;
  import hexagon_xtype_pkg::*;
  import hexagon_xtype_row_pkg::*;

  // By bits 23:21, with or without a condition.
  function automatic row_t unary(logic [2:0] op);
    case (op)
      3'b000:  unary = move(U32, Rd, Rs) | pack(PackHalfHigh);
      3'b001:  unary = move(U32, Rd, RsH) | pack(PackHalfSigned);
      3'b011:  unary = move(U32, Rd, Rs);
      3'b100:  unary = permute(ExtendByte, U32, Rd, Rs);
      3'b101:  unary = permute(ExtendByte, S32, Rd, Rs);
      3'b110:  unary = move(U32, Rd, RsL);
      default: unary = move(U32, Rd, Rs) | pack(PackHalfSigned);
    endcase
  endfunction

  function automatic row_t immediate_class(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_A2_ADDI:  row = alu(AluAdd, U32, Rd, Imm, Rs) | imm(ImmS16Ext);
      OP_A2_TFRSI: row = move(U32, Rd, Imm) | imm(ImmTransferExt);
      OP_A2_NOP:   row = move(U32, NoRd, Zero);

      OP_A2_TFR, OP_A2_ASLH, OP_A2_ASRH, OP_A2_SXTB, OP_A2_SXTH, OP_A2_ZXTH:
      row = unary(word[23:21]);
      // if ([!]Pu[.new]) aslh and asrh; zxtb, sxtb, zxth and sxth.
      32'b0111_0000_00?_?????_??1_0????_000_?????, 32'b0111_0000_1??_?????_??1_0????_000_?????:
      row = unary(word[23:21]) | predicate(IfAt8);

      OP_C2_CMPEQI, OP_C4_CMPNEQI:
      row = compare(Equal, S32, Rs, Imm) | imm(ImmS10Ext) | when(word[4], Negated);
      OP_C2_CMPGTI, OP_C4_CMPLTEI:
      row = compare(Greater, S32, Rs, Imm) | imm(ImmS10Ext) | when(word[4], Negated);
      OP_C2_CMPGTUI, OP_C4_CMPLTEUI:
      row = compare(Greater, U32, Rs, Imm) | imm(ImmU9Ext) | when(word[4], Negated);
      OP_A4_RCMPEQI, OP_A4_RCMPNEQI:
      row = alu(AluXor, U32, Rd, Imm, Rs) | imm(ImmS8Ext) | pack(PackTruth) |
          when(word[21], Negated);

      OP_A2_ANDIR: row = alu(AluAnd, U32, Rd, Imm, Rs) | imm(ImmS10Ext);
      OP_A2_ORIR:  row = alu(AluOr, U32, Rd, Imm, Rs) | imm(ImmS10Ext);
      OP_A2_SUBRI: row = alu(AluSub, U32, Rd, Imm, Rs) | imm(ImmS10Ext);

      OP_A2_TFRIL:     row = permute(ZipHalves, U32, RdAtS, Imm, RsH) | imm(ImmU16);
      OP_A2_TFRIH:     row = permute(ZipHalves, U32, RdAtS, Rs, Imm) | imm(ImmU16);
      OP_A4_COMBINERI: row = permute(JoinWords, U32, Rdd, Imm, Rs) | imm(ImmS8Ext);
      OP_A4_COMBINEIR: row = permute(JoinWords, U32, Rdd, Rs, Imm) | imm(ImmS8Ext);
      OP_A2_COMBINEII: row = move(U64, Rdd, ImmPair) | imm(ImmCombineHighExt);
      OP_A4_COMBINEII: row = move(U64, Rdd, ImmPair) | imm(ImmCombineLowExt);

      OP_C2_MUXIR: row = alu(AluSelect, U32, Rd, Rs, Imm) | imm(ImmS8Ext) | predicate(PuAt21);
      OP_C2_MUXRI: row = alu(AluSelect, U32, Rd, Imm, Rs) | imm(ImmS8Ext) | predicate(PuAt21);
      OP_C2_MUXII: row = alu(AluSelect, U32, Rd, Imm, Imm2) | imm(ImmMuxExt) | predicate(PuAt23);

      OP_A2_PADDIT, OP_A2_PADDIF, OP_A2_PADDITNEW, OP_A2_PADDIFNEW:
      row = alu(AluAdd, U32, Rd, Imm, Rs) | imm(ImmS8Ext) | predicate(IfAt21);
      OP_C2_CMOVEIT, OP_C2_CMOVEIF, OP_C2_CMOVENEWIT, OP_C2_CMOVENEWIF:
      row = move(U32, Rd, Imm) | imm(ImmS12Ext) | predicate(IfAt21);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  function automatic row_t register_class(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    alu_e add_or_sub = word[23] ? AluSub : AluAdd;
    casez (word)
      OP_A2_ADD:  row = alu(AluAdd, U32, Rd, Rt, Rs);
      OP_A2_SUB:  row = alu(AluSub, U32, Rd, Rt, Rs);
      OP_A2_AND:  row = alu(AluAnd, U32, Rd, Rt, Rs);
      OP_A2_OR:   row = alu(AluOr, U32, Rd, Rt, Rs);
      OP_A2_XOR:  row = alu(AluXor, U32, Rd, Rt, Rs);
      OP_A4_ANDN: row = alu(AluAndNot, U32, Rd, Rt, Rs);
      OP_A4_ORN:  row = alu(AluOrNot, U32, Rd, Rt, Rs);
      OP_C2_MUX:  row = alu(AluSelect, U32, Rd, Rs, Rt);

      OP_C2_CMPEQ, OP_C4_CMPNEQ:   row = compare(Equal, S32, Rs, Rt) | when(word[4], Negated);
      OP_C2_CMPGT, OP_C4_CMPLTE:   row = compare(Greater, S32, Rs, Rt) | when(word[4], Negated);
      OP_C2_CMPGTU, OP_C4_CMPLTEU: row = compare(Greater, U32, Rs, Rt) | when(word[4], Negated);
      OP_A4_RCMPEQ, OP_A4_RCMPNEQ:
      row = alu(AluXor, U32, Rd, Rt, Rs) | pack(PackTruth) | when(word[21], Negated);

      OP_A2_COMBINEW: row = permute(JoinWords, U32, Rdd, Rt, Rs);
      OP_S2_PACKHL:   row = permute(ZipHalves, U32, Rdd, Rt, Rs);
      OP_A2_COMBINE_HH, OP_A2_COMBINE_HL, OP_A2_COMBINE_LH, OP_A2_COMBINE_LL:
      row = permute(ZipHalves, U32, Rd, word[21] ? RsL : RsH, word[22] ? RtL : RtH);

      OP_A2_ADDSAT, OP_A2_SUBSAT:     row = alu(add_or_sub, S32, Rd, Rt, Rs) | Sat;
      OP_A2_SVADDH, OP_A2_SVSUBH:     row = alu(add_or_sub, S16, Rd, Rt, Rs);
      OP_A2_SVADDHS, OP_A2_SVSUBHS:   row = alu(add_or_sub, S16, Rd, Rt, Rs) | Sat;
      OP_A2_SVADDUHS, OP_A2_SVSUBUHS: row = alu(add_or_sub, U16, Rd, Rt, Rs) | Sat;
      OP_A2_SVAVGH:                   row = alu(AluAdd, S16, Rd, Rt, Rs) | Halve;
      OP_A2_SVAVGHS:                  row = alu(AluAdd, S16, Rd, Rt, Rs) | Halve | Rnd;
      OP_A2_SVNAVGH:                  row = alu(AluSub, S16, Rd, Rt, Rs) | Halve;

      OP_A2_PADDT, OP_A2_PADDF, OP_A2_PADDTNEW, OP_A2_PADDFNEW:
      row = alu(AluAdd, U32, Rd, Rt, Rs) | predicate(IfAt5);
      OP_A2_PSUBT, OP_A2_PSUBF, OP_A2_PSUBTNEW, OP_A2_PSUBFNEW:
      row = alu(AluSub, U32, Rd, Rt, Rs) | predicate(IfAt5);
      OP_A2_PANDT, OP_A2_PANDF, OP_A2_PANDTNEW, OP_A2_PANDFNEW:
      row = alu(AluAnd, U32, Rd, Rt, Rs) | predicate(IfAt5);
      OP_A2_PORT, OP_A2_PORF, OP_A2_PORTNEW, OP_A2_PORFNEW:
      row = alu(AluOr, U32, Rd, Rt, Rs) | predicate(IfAt5);
      OP_A2_PXORT, OP_A2_PXORF, OP_A2_PXORTNEW, OP_A2_PXORFNEW:
      row = alu(AluXor, U32, Rd, Rt, Rs) | predicate(IfAt5);
      OP_C2_CCOMBINEWT, OP_C2_CCOMBINEWF, OP_C2_CCOMBINEWNEWT, OP_C2_CCOMBINEWNEWF:
      row = permute(JoinWords, U32, Rdd, Rt, Rs) | predicate(IfAt5);

      default: row = Illegal;
    endcase
    return row;
  endfunction

endpackage
