// The decode table of the words that begin with 1000 or 1100: shifts, fields, permutes and
// conversions. Bits 27:24 give the sizes of the registers.
package hexagon_xtype_shift_table_pkg;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::word_t;
  import hexagon_xtype_pkg::*;
  import hexagon_xtype_row_pkg::*;

  // asr, lsr, asl or rol. The element is unsigned.
  function automatic row_t by_immediate(logic [1:0] kind, element_e element, dest_e dest,
                                        operand_e data);
    shift_e op = !kind[1] ? ShiftRight : kind[0] ? ShiftRotate : ShiftLeft;
    return shift(op, element_e'(element | 3'(!kind[0])), dest, data, Imm) | imm(ImmCount);
  endfunction

  // asr, lsr, asl or lsl.
  function automatic row_t by_register(logic [1:0] kind, element_e element, dest_e dest,
                                       operand_e data);
    return shift(kind[1] ? ShiftLeft : ShiftRight, element_e'(element | 3'(!kind[0])), dest, data,
                 Rt);
  endfunction

  // By bits 23:22 and 7.
  function automatic alu_e immediate_accumulation(logic [1:0] major, logic minor);
    if (major == 2'b00) immediate_accumulation = minor ? AluAdd : AluSub;
    else immediate_accumulation = major[1] ? AluXor : minor ? AluOr : AluAnd;
  endfunction

  // By bits 23:21.
  function automatic alu_e register_accumulation(logic [2:0] major);
    if (major[2]) register_accumulation = major[1] ? AluAdd : AluSub;
    else register_accumulation = major[0] ? AluXor : major[1] ? AluAnd : AluOr;
  endfunction

  function automatic row_t one_bit(alu_e op, dest_e dest, operand_e position);
    return shift(ShiftLeft, U32, dest, One, position) | onto(op, Rs) |
        when(position == Imm, imm(ImmCount));
  endfunction

  // 1000 00: from a pair to a pair.
  function automatic row_t unary_pairs(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_S2_ASR_I_P, OP_S2_LSR_I_P, OP_S2_ASL_I_P, OP_S6_ROL_I_P:
      row = by_immediate(word[6:5], U64, Rdd, Rss);
      OP_S2_ASR_I_VW, OP_S2_LSR_I_VW, OP_S2_ASL_I_VW: row = by_immediate(word[6:5], U32, Rdd, Rss);
      OP_S2_ASR_I_VH, OP_S2_LSR_I_VH, OP_S2_ASL_I_VH: row = by_immediate(word[6:5], U16, Rdd, Rss);
      // Rxx -=, +=, &= or |= any of the four shifts.
      32'b1000_0010_0?0_?????_???_?????_???_?????,
      OP_S2_LSR_I_P_XACC, OP_S2_ASL_I_P_XACC, OP_S6_ROL_I_P_XACC:
      row = by_immediate(word[6:5], U64, Rdd, Rss) |
          onto(immediate_accumulation(word[23:22], word[7]), Rxx);
      OP_S2_ASR_I_P_RND: row = shift(ShiftRoundOneMore, S64, Rdd, Rss, Imm) | imm(ImmCount) | Rnd;
      OP_S5_VASRHRND:    row = shift(ShiftRoundOneMore, S16, Rdd, Rss, Imm) | imm(ImmCount) | Rnd;

      OP_S2_EXTRACTUP: row = shift(ShiftExtract, U64, Rdd, Rss, ImmPair) | imm(ImmField64);
      OP_S2_INSERTP:
      row = shift(ShiftInsert, U64, Rdd, Rss, ImmPair) | imm(ImmField64) | onto(AluPass, Rxx);

      OP_S2_VSATHUB_NOPACK: row = move(S16, Rdd, Rss) | limit(LimitU8);
      OP_S2_VSATHB_NOPACK:  row = move(S16, Rdd, Rss) | limit(LimitS8);
      OP_S2_VSATWUH_NOPACK: row = move(S32, Rdd, Rss) | limit(LimitU16);
      OP_S2_VSATWH_NOPACK:  row = move(S32, Rdd, Rss) | limit(LimitS16);

      OP_A2_VABSH, OP_A2_VABSHSAT: row = alu(AluDistance, S16, Rdd, Zero, Rss) | when(word[5], Sat);
      OP_A2_VABSW, OP_A2_VABSWSAT: row = alu(AluDistance, S32, Rdd, Zero, Rss) | when(word[5], Sat);
      OP_A2_ABSP:                  row = alu(AluDistance, S64, Rdd, Zero, Rss);
      OP_A2_NEGP:                  row = alu(AluSub, S64, Rdd, Zero, Rss);
      OP_A2_NOTP:                  row = alu(AluOrNot, U64, Rdd, Zero, Rss);
      OP_A2_VCONJ:                 row = alu(AluAddSub, S16, Rdd, Zero, Rss) | Sat;

      OP_S2_DEINTERLEAVE: row = bits(Deinterleave, U64, Rdd, Rss);
      OP_S2_INTERLEAVE:   row = bits(Interleave, U64, Rdd, Rss);
      OP_S2_BREVP:        row = bits(ReverseBits, U64, Rdd, Rss);

      OP_F2_CONV_DF2D, OP_F2_CONV_DF2UD: row = float(FpToInteger, Rdd, Rss, Zero, !word[5]);
      OP_F2_CONV_DF2D_CHOP, OP_F2_CONV_DF2UD_CHOP: row = float(FpChop, Rdd, Rss, Zero, !word[5]);
      OP_F2_CONV_D2DF, OP_F2_CONV_UD2DF: row = float(FpFromInteger, Rdd, Rss, Zero, word[5]);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1000 01: from a word to a pair or a predicate.
  function automatic row_t unary_widening(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_S2_VSXTBH:    row = permute(WidenBytes, S16, Rdd, Rs);
      OP_S2_VZXTBH:    row = permute(WidenBytes, U16, Rdd, Rs);
      OP_S2_VSXTHW:    row = permute(WidenHalves, S32, Rdd, Rs);
      OP_S2_VZXTHW:    row = permute(WidenHalves, U32, Rdd, Rs);
      OP_A2_SXTW:      row = permute(ExtendWord, S64, Rdd, Rs);
      OP_S2_VSPLATRH:  row = permute(SplatHalf, U16, Rdd, Rs);
      OP_S6_VSPLATRBP: row = permute(SplatByte, U8, Rdd, Rs);

      OP_S2_TSTBIT_I, OP_S4_NTSTBIT_I:
      row = one_bit(AluAnd, NoRd, Imm) | test(TestLowLane) | when(!word[21], Negated);
      OP_C2_BITSCLRI, OP_C4_NBITSCLRI:
      row = alu(AluAnd, U32, NoRd, Imm, Rs) | imm(ImmCount) | test(TestLowLane) |
          when(word[21], Negated);
      OP_C2_TFRRP: row = move(U32, NoRd, Rs) | test(TestLowByte);
      OP_C2_MASK:  row = alu(AluSelectBytes, U8, Rdd, Ones, Zero) | predicate(PuAt8);

      OP_S2_TABLEIDXB, OP_S2_TABLEIDXH, OP_S2_TABLEIDXW, OP_S2_TABLEIDXD:
      row = shift(ShiftTableIndex, element_e'({word[23:22], 1'b0}), Rd, Rs, ImmPair) |
          imm(ImmTableIndex) | onto(AluPass, Rx);

      OP_F2_SFCLASS: row = float(FpClass, NoRd, Rs, Imm) | imm(ImmCount);
      OP_F2_CONV_SF2DF: row = float(FpResize, Rdd, Rs);
      OP_F2_CONV_W2DF, OP_F2_CONV_UW2DF: row = float(FpFromInteger, Rdd, Rs, Zero, !word[5]);
      OP_F2_CONV_SF2D, OP_F2_CONV_SF2UD: row = float(FpToInteger, Rdd, Rs, Zero, !word[5]);
      OP_F2_CONV_SF2D_CHOP, OP_F2_CONV_SF2UD_CHOP: row = float(FpChop, Rdd, Rs, Zero, !word[5]);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1000 10: from a pair or a predicate to a word, and floating point on words.
  function automatic row_t unary_narrowing(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_S2_VSATHUB: row = move(S16, Rd, Rss) | limit(LimitU8) | pack(PackEvenBytes);
      OP_S2_VSATHB:  row = move(S16, Rd, Rss) | limit(LimitS8) | pack(PackEvenBytes);
      OP_S2_VSATWUH: row = move(S32, Rd, Rss) | limit(LimitU16) | pack(PackEvenHalves);
      OP_S2_VSATWH:  row = move(S32, Rd, Rss) | limit(LimitS16) | pack(PackEvenHalves);
      OP_A2_SAT:     row = move(S64, Rd, Rss) | limit(LimitS32);
      OP_A7_CLIP:    row = move(S32, Rd, Rs) | limit(LimitClip) | imm(ImmCount);
      OP_A7_VCLIP:   row = move(S32, Rdd, Rss) | limit(LimitClip) | imm(ImmCount);

      OP_S2_VTRUNEHB: row = permute(KeepEvenBytes, U8, Rd, Rss);
      OP_S2_VTRUNOHB: row = permute(KeepOddBytes, U8, Rd, Rss);
      OP_S2_VRNDPACKWH, OP_S2_VRNDPACKWHS:
      row = alu(AluAdd, S32, Rd, Imm, Rss) | imm(ImmHalfOfHalf) | Splat | when(word[6], Sat) |
          pack(PackOddHalves);
      OP_A2_ROUNDSAT:
      row = alu(AluAdd, S64, Rd, Imm, Rss) | imm(ImmHalfOfWord) | Sat | pack(PackHighWord);

      OP_S5_ASRHUB_SAT:
      row = shift(ShiftRight, S16, Rd, Rss, Imm) | imm(ImmCount) | limit(LimitU8) |
          pack(PackEvenBytes);
      OP_S5_ASRHUB_RND_SAT:
      row = shift(ShiftRoundOneMore, S16, Rd, Rss, Imm) | imm(ImmCount) | Rnd | limit(LimitU8) |
          pack(PackEvenBytes);
      OP_S2_ASR_I_SVW_TRUN:
      row = shift(ShiftRight, S32, Rd, Rss, Imm) | imm(ImmCount) | pack(PackEvenHalves);
      OP_A4_BITSPLITI: row = shift(ShiftSplit, U32, Rdd, Rs, Imm) | imm(ImmCount);
      OP_S4_EXTRACTP:  row = shift(ShiftExtract, S64, Rdd, Rss, ImmPair) | imm(ImmField64);

      OP_S2_CL0P:      row = bits(LeadingZeros, U64, Rd, Rss);
      OP_S2_CL1P:      row = bits(LeadingOnes, U64, Rd, Rss);
      OP_S2_CLBP:      row = bits(LeadingSigns, U64, Rd, Rss);
      OP_S4_CLBPADDI:  row = bits(LeadingSigns, U64, Rd, Rss) | onto(AluAdd, Imm) | imm(ImmS6);
      OP_S4_CLBPNORM:  row = bits(NormalizingShift, U64, Rd, Rss);
      OP_S2_CT0P:      row = bits(TrailingZeros, U64, Rd, Rss);
      OP_S2_CT1P:      row = bits(TrailingOnes, U64, Rd, Rss);
      OP_S5_POPCOUNTP: row = bits(Population, U64, Rd, Rss);

      OP_C2_TFRPR:   row = move(U32, Rd, Pu) | predicate(PuAt16);
      OP_C2_VITPACK: row = move(U32, Rd, Pu) | predicate(PuAt16And8);

      OP_F2_CONV_DF2SF: row = float(FpResize, Rd, Rss);
      OP_F2_CONV_D2SF, OP_F2_CONV_UD2SF: row = float(FpFromInteger, Rd, Rss, Zero, word[22]);
      OP_F2_CONV_W2SF, OP_F2_CONV_UW2SF: row = float(FpFromInteger, Rd, Rs, Zero, word[22]);
      OP_F2_CONV_DF2W, OP_F2_CONV_DF2UW: row = float(FpToInteger, Rd, Rss, Zero, word[23]);
      OP_F2_CONV_SF2W, OP_F2_CONV_SF2UW: row = float(FpToInteger, Rd, Rs, Zero, word[23]);
      OP_F2_CONV_DF2W_CHOP, OP_F2_CONV_DF2UW_CHOP: row = float(FpChop, Rd, Rss, Zero, word[22]);
      OP_F2_CONV_SF2W_CHOP, OP_F2_CONV_SF2UW_CHOP: row = float(FpChop, Rd, Rs, Zero, word[23]);
      OP_F2_SFFIXUPR: row = float(FpFixRadicand, Rd, Rs);
      OP_F2_SFINVSQRTA: row = float(FpInverseRoot, Rd, Rs) | test(TestByUnit);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1000 11: from a word to a word.
  function automatic row_t unary_words(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_S2_ASR_I_R, OP_S2_LSR_I_R, OP_S2_ASL_I_R, OP_S6_ROL_I_R:
      row = by_immediate(word[6:5], U32, Rd, Rs);
      // Rx -=, +=, &= or |= any of the four shifts.
      32'b1000_1110_0?0_?????_??0_?????_???_?????,
      OP_S2_LSR_I_R_XACC, OP_S2_ASL_I_R_XACC, OP_S6_ROL_I_R_XACC:
      row = by_immediate(word[6:5], U32, Rd, Rs) |
          onto(immediate_accumulation(word[23:22], word[7]), Rx);
      OP_S2_ASL_I_R_SAT: row = shift(ShiftLeft, S32, Rd, Rs, Imm) | imm(ImmCount) | Sat;
      OP_S2_ASR_I_R_RND: row = shift(ShiftRoundOneMore, S32, Rd, Rs, Imm) | imm(ImmCount) | Rnd;
      OP_A4_CROUND_RI:   row = shift(ShiftRound, S32, Rd, Rs, Imm) | imm(ImmCount) | Crnd;
      OP_A7_CROUNDD_RI:  row = shift(ShiftRound, S64, Rdd, Rss, Imm) | imm(ImmCount) | Crnd;
      OP_A4_ROUND_RI, OP_A4_ROUND_RI_SAT:
      row = shift(ShiftRound, S32, Rd, Rs, Imm) | imm(ImmCount) | Rnd | when(word[6], Sat);

      OP_S2_EXTRACTU: row = shift(ShiftExtract, U64, Rd, Rs, ImmPair) | imm(ImmField32);
      OP_S4_EXTRACT:  row = shift(ShiftExtract, S64, Rd, Rs, ImmPair) | imm(ImmField32);
      OP_S2_MASK:     row = shift(ShiftInsert, U64, Rd, Ones, ImmPair) | imm(ImmField32);
      OP_S2_INSERT:
      row = shift(ShiftInsert, U64, Rd, Rs, ImmPair) | imm(ImmField32) | onto(AluPass, Rx);

      OP_S2_SETBIT_I:    row = one_bit(AluOr, Rd, Imm);
      OP_S2_CLRBIT_I:    row = one_bit(AluAndNot, Rd, Imm);
      OP_S2_TOGGLEBIT_I: row = one_bit(AluXor, Rd, Imm);

      OP_S2_CL0:     row = bits(LeadingZeros, U32, Rd, Rs);
      OP_S2_CL1:     row = bits(LeadingOnes, U32, Rd, Rs);
      OP_S2_CLB:     row = bits(LeadingSigns, U32, Rd, Rs);
      OP_S4_CLBADDI: row = bits(LeadingSigns, U32, Rd, Rs) | onto(AluAdd, Imm) | imm(ImmS6);
      OP_S2_CLBNORM: row = bits(NormalizingShift, U32, Rd, Rs);
      OP_S2_CT0:     row = bits(TrailingZeros, U32, Rd, Rs);
      OP_S2_CT1:     row = bits(TrailingOnes, U32, Rd, Rs);
      OP_S2_BREV:    row = bits(ReverseBits, U32, Rd, Rs);

      OP_S2_VSPLATRB: row = permute(SplatByte, U8, Rd, Rs);
      OP_A2_SWIZ:     row = permute(ReverseBytes, U8, Rd, Rs);

      OP_A2_ABS, OP_A2_ABSSAT: row = alu(AluDistance, S32, Rd, Zero, Rs) | when(word[5], Sat);
      OP_A2_NEGSAT:            row = alu(AluSub, S32, Rd, Zero, Rs) | Sat;

      OP_A2_SATH:     row = move(S32, Rd, Rs) | limit(LimitS16);
      OP_A2_SATUH:    row = move(S32, Rd, Rs) | limit(LimitU16);
      OP_A2_SATB:     row = move(S32, Rd, Rs) | limit(LimitS8);
      OP_A2_SATUB:    row = move(S32, Rd, Rs) | limit(LimitU8);
      OP_S2_SVSATHB:  row = move(S16, Rd, Rs) | limit(LimitS8) | pack(PackEvenBytes);
      OP_S2_SVSATHUB: row = move(S16, Rd, Rs) | limit(LimitU8) | pack(PackEvenBytes);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1100 00: to a pair.
  function automatic row_t binary_pairs(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    alu_e crosswise = word[6] ? AluSubAdd : AluAddSub;
    casez (word)
      OP_S2_ASR_R_P, OP_S2_LSR_R_P, OP_S2_ASL_R_P, OP_S2_LSL_R_P:
      row = by_register(word[7:6], U64, Rdd, Rss);
      OP_S2_ASR_R_VW, OP_S2_LSR_R_VW, OP_S2_ASL_R_VW, OP_S2_LSL_R_VW:
      row = by_register(word[7:6], U32, Rdd, Rss);
      OP_S2_ASR_R_VH, OP_S2_LSR_R_VH, OP_S2_ASL_R_VH, OP_S2_LSL_R_VH:
      row = by_register(word[7:6], U16, Rdd, Rss);
      OP_S2_EXTRACTUP_RP: row = shift(ShiftExtract, U64, Rdd, Rss, Rtt);
      OP_S4_EXTRACTP_RP:  row = shift(ShiftExtract, S64, Rdd, Rss, Rtt);

      OP_S2_VALIGNIB:
      row = permute(AlignBytes, U8, Rdd, Rss, Rtt) | onto(AluPass, Imm) | imm(ImmU3);
      OP_S2_VSPLICEIB:
      row = permute(SpliceBytes, U8, Rdd, Rss, Rtt) | onto(AluPass, Imm) | imm(ImmU3);
      OP_S2_VALIGNRB:     row = permute(AlignBytes, U8, Rdd, Rss, Rtt) | onto(AluPass, Pu);
      OP_S2_VSPLICERB:    row = permute(SpliceBytes, U8, Rdd, Rss, Rtt) | onto(AluPass, Pu);
      OP_S2_SHUFFEB:      row = permute(ZipEvenBytes, U8, Rdd, Rtt, Rss);
      OP_S2_SHUFFOB:      row = permute(ZipOddBytes, U8, Rdd, Rss, Rtt);
      OP_S2_SHUFFEH:      row = permute(ZipEvenHalves, U16, Rdd, Rtt, Rss);
      OP_S2_SHUFFOH:      row = permute(ZipOddHalves, U16, Rdd, Rss, Rtt);
      OP_S6_VTRUNEHB_PPP: row = permute(KeepEvenBytes, U8, Rdd, Rtt, Rss);
      OP_S6_VTRUNOHB_PPP: row = permute(KeepOddBytes, U8, Rdd, Rtt, Rss);
      OP_S2_VTRUNEWH:     row = permute(KeepEvenHalves, U16, Rdd, Rtt, Rss);
      OP_S2_VTRUNOWH:     row = permute(KeepOddHalves, U16, Rdd, Rtt, Rss);

      OP_S4_VXADDSUBW, OP_S4_VXSUBADDW:
      row = permute(SwapWords, S32, Rdd, Rtt) | onto(crosswise, Rss) | Sat;
      OP_S4_VXADDSUBH, OP_S4_VXSUBADDH, OP_S4_VXADDSUBHR, OP_S4_VXSUBADDHR:
      row = permute(SwapHalves, S16, Rdd, Rtt) | onto(crosswise, Rss) | Sat |
          when(word[23], Halve | Rnd);
      OP_S2_VCROTATE:  row = permute(TurnHalves, S16, Rdd, Rss, Rt) | onto(AluAdd, Zero) | Sat;
      OP_S2_VCNEGH:    row = permute(NegateHalves, S16, Rdd, Rss, Rt) | onto(AluAdd, Zero) | Sat;
      OP_S4_VRCROTATE: row = reduce(ReduceTurnedBytes, S32, Rdd, Rt) | imm(ImmU2);

      OP_A5_VADDHUBS: row = alu(AluAdd, S16, Rd, Rtt, Rss) | limit(LimitU8) | pack(PackEvenBytes);
      OP_A4_ADDP_C:   row = alu(AluAddCarry, U64, Rdd, Rss, Rtt) | test(TestCarry);
      OP_A4_SUBP_C:   row = alu(AluSubCarry, U64, Rdd, Rss, Rtt) | test(TestCarry);

      OP_S2_LFSP:        row = bits(FeedbackShift, U64, Rdd, Rss, Rtt);
      OP_S2_CABACDECBIN: row = on(UnitCabac, '0, U64, Rdd, Rss, Rtt) | test(TestByUnit);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1100 01: to a word or a predicate.
  function automatic row_t binary_words(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_S2_ASR_R_R, OP_S2_LSR_R_R, OP_S2_ASL_R_R, OP_S2_LSL_R_R:
      row = by_register(word[7:6], U32, Rd, Rs);
      OP_S2_ASR_R_R_SAT, OP_S2_ASL_R_R_SAT: row = by_register(word[7:6], U32, Rd, Rs) | Sat;
      OP_S2_ADDASL_RRRI: row = shift(ShiftLeft, U32, Rd, Rs, Imm) | imm(ImmU3) | onto(AluAdd, Rt);
      OP_S2_ASR_R_SVW_TRUN: row = shift(ShiftRight, S32, Rd, Rss, Rt) | pack(PackEvenHalves);
      OP_S4_LSLI: row = shift(ShiftLeft, U32, Rd, Imm, Rt) | imm(ImmShifted);

      OP_A4_CROUND_RR:  row = shift(ShiftRound, S32, Rd, Rs, Rt) | Crnd;
      OP_A7_CROUNDD_RR: row = shift(ShiftRound, S64, Rdd, Rss, Rt) | Crnd;
      OP_A4_ROUND_RR, OP_A4_ROUND_RR_SAT:
      row = shift(ShiftRound, S32, Rd, Rs, Rt) | Rnd | when(word[6], Sat);

      OP_S2_SETBIT_R:    row = one_bit(AluOr, Rd, Rt);
      OP_S2_CLRBIT_R:    row = one_bit(AluAndNot, Rd, Rt);
      OP_S2_TOGGLEBIT_R: row = one_bit(AluXor, Rd, Rt);
      OP_S2_TSTBIT_R, OP_S4_NTSTBIT_R:
      row = one_bit(AluAnd, NoRd, Rt) | test(TestLowLane) | when(!word[21], Negated);
      OP_C2_BITSSET, OP_C4_NBITSSET:
      row = alu(AluAndNot, U32, NoRd, Rt, Rs) | test(TestLowLane) | when(word[21], Negated);
      OP_C2_BITSCLR, OP_C4_NBITSCLR:
      row = alu(AluAnd, U32, NoRd, Rt, Rs) | test(TestLowLane) | when(word[21], Negated);

      OP_A4_CMPBEQ:  row = compare(Equal, U8, Rs, Rt);
      OP_A4_CMPBGT:  row = compare(Greater, S8, Rs, Rt);
      OP_A4_CMPBGTU: row = compare(Greater, U8, Rs, Rt);
      OP_A4_CMPHEQ:  row = compare(Equal, U16, Rs, Rt);
      OP_A4_CMPHGT:  row = compare(Greater, S16, Rs, Rt);
      OP_A4_CMPHGTU: row = compare(Greater, U16, Rs, Rt);

      OP_M4_CMPYI_WH, OP_M4_CMPYI_WHC, OP_M4_CMPYR_WH, OP_M4_CMPYR_WHC:
      row = multiply(MulWordsByLow, S64, Rd, Rss, Rt) | part(!word[6], word[5]) | Doubled | Rnd |
          Above16 | limit(LimitS32);

      OP_F2_SFCMPEQ: row = float(FpEqual, NoRd, Rs, Rt);
      OP_F2_SFCMPGT: row = float(FpGreater, NoRd, Rs, Rt);
      OP_F2_SFCMPGE: row = float(FpGreaterEqual, NoRd, Rs, Rt);
      OP_F2_SFCMPUO: row = float(FpUnordered, NoRd, Rs, Rt);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1100 1: fields, and what accumulates.
  function automatic row_t binary_accumulating(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      // Rx |=, &=, -= or += any of the four shifts; and Rxx, which has ^= too.
      32'b1100_1100_??0_?????_??0_?????_??0_?????:
      row = by_register(word[7:6], U32, Rd, Rs) | onto(register_accumulation(word[23:21]), Rx);
      32'b1100_1011_??0_?????_??0_?????_??0_?????, 32'b1100_1011_011_?????_??0_?????_??0_?????:
      row = by_register(word[7:6], U64, Rdd, Rss) | onto(register_accumulation(word[23:21]), Rxx);

      OP_S2_EXTRACTU_RP: row = shift(ShiftExtract, U64, Rd, Rs, Rtt);
      OP_S4_EXTRACT_RP:  row = shift(ShiftExtract, S64, Rd, Rs, Rtt);
      OP_S2_INSERT_RP:   row = shift(ShiftInsert, U64, Rd, Rs, Rtt) | onto(AluPass, Rx);
      OP_S2_INSERTP_RP:  row = shift(ShiftInsert, U64, Rdd, Rss, Rtt) | onto(AluPass, Rxx);
      OP_M4_XOR_XACC:    row = combine(CombineXor, Rdd, Rss, Rtt) | onto(AluXor, Rxx);

      OP_A4_VRMAXH, OP_A4_VRMAXUH, OP_A4_VRMAXW, OP_A4_VRMAXUW,
      OP_A4_VRMINH, OP_A4_VRMINUH, OP_A4_VRMINW, OP_A4_VRMINUW:
      row = on(UnitSearch, word[7] ? SearchMinimum : SearchMaximum,
               element_e'({word[6:5], !word[13]}), RddAtT, Rss, Rtt) | onto(AluPass, Rx);
      OP_S2_VRCNEGH: row = reduce(ReduceNegatedHalves, S64, Rdd, Rt) | onto(AluAdd, Rxx);
      OP_S4_VRCROTATE_ACC:
      row = reduce(ReduceTurnedBytes, S32, Rdd, Rt) | imm(ImmU2) | onto(AluAdd, Rxx);

      default: row = Illegal;
    endcase
    return row;
  endfunction

endpackage
