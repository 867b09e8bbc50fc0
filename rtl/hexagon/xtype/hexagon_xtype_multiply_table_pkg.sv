// The decode table of the words that begin with 1110: multiplies, and what shares their slots.
// Nearly everywhere, bit 25 accumulates and bit 23 is :<<1.
package hexagon_xtype_multiply_table_pkg;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::word_t;
  import hexagon_xtype_pkg::*;
  import hexagon_xtype_row_pkg::*;

  function automatic row_t round_and_pack(logic doubled);
    return when(doubled, Doubled) | Rnd | Sat | pack(PackOddHalves);
  endfunction

  // 1110 ?1?0: the 124 products of one halfword by another.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic row_t halfword_product(word_t word);
    /* verilator lint_on UNUSEDSIGNAL */
    logic to_word = word[27], accumulates = word[25], is_unsigned = word[22], saturates = word[7];
    logic subtracts = word[21] && accumulates, rounds = word[21] && !accumulates;
    logic legal = !word[13] && !(is_unsigned && rounds) &&
        !(saturates && (is_unsigned || !to_word));
    row_t row = multiply(MulDot, element_e'({1'b1, !to_word, !is_unsigned}), to_word ? Rd : Rdd,
                         word[6] ? RsH : RsL, word[5] ? RtH : RtL);
    row |= when(accumulates, onto(subtracts ? AluSub : AluAdd, to_word ? Rx : Rxx));
    row |= when(word[23], Doubled) | when(rounds, Rnd) | when(saturates, Sat);
    return when(legal, row);
  endfunction

  // 1110 00: the low word of a product, or a sum, with an immediate.
  function automatic row_t low_products(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    row_t accumulate = onto(word[23] ? AluSub : AluAdd, Rx);
    casez (word)
      OP_M2_MPYSIP: row = multiply(MulWords, S32, Rd, Rs, Imm) | imm(ImmU8Ext);
      OP_M2_MPYSIN: row = multiply(MulWords, S32, Rd, Rs, Imm) | imm(ImmU8) | onto(AluSub, Zero);
      OP_M4_MPYRR_ADDR: row = multiply(MulWords, S32, RdAtT, Rs, Rt) | onto(AluAdd, Rx);
      OP_M2_MACSIP, OP_M2_MACSIN:
      row = multiply(MulWords, S32, Rd, Rs, Imm) | imm(ImmU8Ext) | accumulate;
      OP_M2_ACCII, OP_M2_NACCII:
      row = combine(CombineAdd, Rd, Rs, Imm) | imm(ImmS8Ext) | accumulate;
      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1110 01?1: from two words to a pair.
  function automatic row_t widening_products(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    row_t accumulate = when(word[25], onto(AluAdd, Rxx));
    row_t scaled = when(word[23], Doubled) | Sat;
    casez (word)
      OP_M2_DPMPYSS_S0, OP_M2_DPMPYUU_S0, OP_M2_DPMPYSS_ACC_S0, OP_M2_DPMPYUU_ACC_S0:
      row = multiply(MulWords, word[22] ? U64 : S64, Rdd, Rs, Rt) | accumulate;
      OP_M2_DPMPYSS_NAC_S0, OP_M2_DPMPYUU_NAC_S0:
      row = multiply(MulWords, word[22] ? U64 : S64, Rdd, Rs, Rt) | onto(AluSub, Rxx);

      OP_M2_CMPYI_S0, OP_M2_CMPYR_S0, OP_M2_CMACI_S0, OP_M2_CMACR_S0:
      row = multiply(MulDot, S64, Rdd, Rs, Rt) | part(word[5], 1'b0) | accumulate;
      // Rdd = or Rxx += cmpy(Rs,Rt[*])[:<<1]:sat
      32'b1110_01?1_??0_?????_??0_?????_110_?????:
      row = multiply(MulComplex, S32, Rdd, Rs, Rt) | part(1'b0, word[22]) | scaled | accumulate;
      OP_M2_CNACS_S0, OP_M2_CNACS_S1, OP_M2_CNACSC_S0, OP_M2_CNACSC_S1:
      row = multiply(MulComplex, S32, Rdd, Rs, Rt) | part(1'b0, word[22]) | scaled |
          onto(AluSub, Rxx);

      OP_M2_VMAC2: row = multiply(MulHalves, S32, Rdd, Rs, Rt) | accumulate;
      OP_M2_VMPY2S_S0, OP_M2_VMPY2S_S1, OP_M2_VMAC2S_S0, OP_M2_VMAC2S_S1:
      row = multiply(MulHalves, S32, Rdd, Rs, Rt) | scaled | accumulate;
      OP_M2_VMPY2SU_S0, OP_M2_VMPY2SU_S1, OP_M2_VMAC2SU_S0, OP_M2_VMAC2SU_S1:
      row = multiply(MulHalves, S32, Rdd, Rs, Rt) | Mixed | scaled | accumulate;

      OP_M5_VMPYBUU, OP_M5_VMACBUU: row = multiply(MulBytes, U16, Rdd, Rs, Rt) | accumulate;
      OP_M5_VMPYBSU, OP_M5_VMACBSU: row = multiply(MulBytes, S16, Rdd, Rs, Rt) | Mixed | accumulate;

      OP_M4_PMPYW, OP_M4_PMPYW_ACC, OP_M4_VPMPYH, OP_M4_VPMPYH_ACC:
      row = on(UnitPolynomial, '0, word[23] ? U16 : U32, Rdd, Rs, Rt) |
          when(word[25], onto(AluXor, Rxx));

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1110 10?0: from two pairs to a pair. Bit 25 is left to the caller.
  function automatic row_t pair_product(word_t word);
    row_t row;
    row_t doubled = when(word[23], Doubled);
    casez (word)
      // vmpyw[eo][u]h(Rss,Rtt)[:<<1][:rnd]:sat
      32'b1110_10?0_???_?????_??0_?????_1?1_?????:
      row = multiply(word[6] ? MulWordsByOdd : MulWordsByEven, S32, Rdd, Rss, Rtt) | doubled |
          when(word[22], Mixed) | when(word[21], Rnd) | Above16 | Sat;
      OP_M4_VRMPYEH_S0, OP_M4_VRMPYEH_S1, OP_M4_VRMPYEH_ACC_S0, OP_M4_VRMPYEH_ACC_S1:
      row = multiply(MulWordsByEven, S64, Rdd, Rss, Rtt) | doubled;
      OP_M4_VRMPYOH_S0, OP_M4_VRMPYOH_S1, OP_M4_VRMPYOH_ACC_S0, OP_M4_VRMPYOH_ACC_S1:
      row = multiply(MulWordsByOdd, S64, Rdd, Rss, Rtt) | doubled;

      OP_M2_VRMPY_S0, OP_M2_VRMAC_S0: row = multiply(MulDot, S64, Rdd, Rss, Rtt);
      OP_M2_VDMPYS_S0, OP_M2_VDMPYS_S1, OP_M2_VDMACS_S0, OP_M2_VDMACS_S1:
      row = multiply(MulDot, S32, Rdd, Rss, Rtt) | doubled | Sat;
      OP_M2_VMAC2ES: row = multiply(MulEvenHalves, S32, Rdd, Rss, Rtt);
      OP_M2_VMPY2ES_S0, OP_M2_VMPY2ES_S1, OP_M2_VMAC2ES_S0, OP_M2_VMAC2ES_S1:
      row = multiply(MulEvenHalves, S32, Rdd, Rss, Rtt) | doubled | Sat;

      OP_M2_VRCMPYI_S0, OP_M2_VRCMPYI_S0C, OP_M2_VRCMACI_S0, OP_M2_VRCMACI_S0C,
      OP_M2_VRCMPYR_S0, OP_M2_VRCMPYR_S0C, OP_M2_VRCMACR_S0, OP_M2_VRCMACR_S0C:
      row = multiply(MulDot, S64, Rdd, Rss, Rtt) | part(!word[5], word[22]);
      OP_M2_VCMPY_S0_SAT_I, OP_M2_VCMPY_S1_SAT_I, OP_M2_VCMAC_S0_SAT_I,
      OP_M2_VCMPY_S0_SAT_R, OP_M2_VCMPY_S1_SAT_R, OP_M2_VCMAC_S0_SAT_R:
      row = multiply(MulDot, S32, Rdd, Rss, Rtt) | part(word[22], 1'b0) | doubled | Sat;
      OP_M2_VRCMPYS_S1_H, OP_M2_VRCMPYS_S1_L, OP_M2_VRCMPYS_ACC_S1_H, OP_M2_VRCMPYS_ACC_S1_L:
      row = multiply(MulByScalars, S32, Rdd, Rss, word[22] ? Rtt : RttHigh) | Doubled | Sat;
      OP_M7_DCMPYRW, OP_M7_DCMPYRW_ACC, OP_M7_DCMPYRWC, OP_M7_DCMPYRWC_ACC:
      row = multiply(MulWords, S64, Rdd, Rss, Rtt) | part(1'b0, word[22]);
      OP_M7_DCMPYIW, OP_M7_DCMPYIW_ACC:
      row = multiply(MulWords, S64, Rdd, Rss, Rtt) | part(1'b1, 1'b0);
      OP_M7_DCMPYIWC, OP_M7_DCMPYIWC_ACC:
      row = multiply(MulWords, S64, Rdd, Rss, Rtt) | part(1'b1, 1'b1);

      OP_M5_VRMPYBUU, OP_M5_VRMACBUU: row = multiply(MulBytePairs, U32, Rdd, Rss, Rtt);
      OP_M5_VRMPYBSU, OP_M5_VRMACBSU: row = multiply(MulBytePairs, S32, Rdd, Rss, Rtt) | Mixed;
      OP_M5_VDMPYBSU, OP_M5_VDMACBSU:
      row = multiply(MulBytePairs, S16, Rdd, Rss, Rtt) | Mixed | Sat;

      OP_A2_VRADDUB, OP_A2_VRADDUB_ACC: row = reduce(ReduceBytes, U32, Rdd, Rtt);
      OP_A2_VRSADUB, OP_A2_VRSADUB_ACC: row = reduce(ReduceDistances, U32, Rdd, Rtt);

      OP_F2_DFMPYLL: row = multiply(MulLowByLow, U64, Rdd, Rss, Rtt) | Above32;
      OP_F2_DFMPYLH: row = multiply(MulLowByHigh, U64, Rdd, Rss, Rtt) | Doubled;

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1110 10?0, with the few that are not products.
  function automatic row_t on_pairs(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_M6_VABSDIFFB:  row = alu(AluDistance, S8, Rdd, Rtt, Rss);
      OP_M6_VABSDIFFUB: row = alu(AluDistance, U8, Rdd, Rtt, Rss);
      OP_M2_VABSDIFFH:  row = alu(AluDistance, S16, Rdd, Rtt, Rss);
      OP_M2_VABSDIFFW:  row = alu(AluDistance, S32, Rdd, Rtt, Rss);
      OP_A6_VMINUB_RDP: row = alu(AluMinimum, U8, Rdd, Rss, Rtt) | test(TestEachLane);
      OP_A5_ACS:
      row = on(UnitSearch, SearchTrellis, S16, Rdd, Rss, Rtt) | onto(AluPass, Rxx) | Sat |
          test(TestByUnit);

      OP_F2_DFADD:    row = float(FpAdd, Rdd, Rss, Rtt);
      OP_F2_DFSUB:    row = float(FpSub, Rdd, Rss, Rtt);
      OP_F2_DFMIN:    row = float(FpMinimum, Rdd, Rss, Rtt);
      OP_F2_DFMAX:    row = float(FpMaximum, Rdd, Rss, Rtt);
      OP_F2_DFMPYFIX: row = float(FpFixFactor, Rdd, Rss, Rtt);
      OP_F2_DFMPYHH:  row = float(FpMultiplyHigh, Rdd, Rss, Rtt) | onto(AluPass, Rxx);

      default: row = pair_product(word) | when(word[25], onto(AluAdd, Rxx));
    endcase
    return row;
  endfunction

  // 1110 10?1: from two pairs to a word, and floating point on words.
  function automatic row_t narrowing_products(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    row_t high_word = Doubled | when(word[23], Rnd) | Above32 | limit(LimitS32);
    casez (word)
      OP_M2_VDMPYRS_S0, OP_M2_VDMPYRS_S1:
      row = multiply(MulDot, S32, Rd, Rss, Rtt) | round_and_pack(word[23]);
      OP_M2_VRCMPYS_S1RP_H, OP_M2_VRCMPYS_S1RP_L:
      row = multiply(MulByScalars, S32, Rd, Rss, word[5] ? Rtt : RttHigh) | round_and_pack(1'b1);
      OP_M7_WCMPYRW, OP_M7_WCMPYRW_RND, OP_M7_WCMPYRWC, OP_M7_WCMPYRWC_RND:
      row = multiply(MulWords, S64, Rd, Rss, Rtt) | part(1'b0, word[21]) | high_word;
      OP_M7_WCMPYIW, OP_M7_WCMPYIW_RND, OP_M7_WCMPYIWC, OP_M7_WCMPYIWC_RND:
      row = multiply(MulWords, S64, Rd, Rss, Rtt) | part(1'b1, word[7]) | high_word;

      OP_M2_VRADDH:  row = reduce(ReduceHalves, S32, Rd, Rtt);
      OP_M2_VRADDUH: row = reduce(ReduceHalves, U32, Rd, Rtt);

      OP_F2_SFADD:    row = float(FpAdd, Rd, Rs, Rt);
      OP_F2_SFSUB:    row = float(FpSub, Rd, Rs, Rt);
      OP_F2_SFMPY:    row = float(FpMultiply, Rd, Rs, Rt);
      OP_F2_SFMIN:    row = float(FpMinimum, Rd, Rs, Rt);
      OP_F2_SFMAX:    row = float(FpMaximum, Rd, Rs, Rt);
      OP_F2_SFFIXUPN: row = float(FpFixNumerator, Rd, Rs, Rt);
      OP_F2_SFFIXUPD: row = float(FpFixDenominator, Rd, Rs, Rt);
      OP_F2_SFRECIPA: row = float(FpReciprocal, Rd, Rs, Rt) | test(TestByUnit);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // 1110 1101: from two words to a word.
  function automatic row_t word_products(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    row_t packed_halves = round_and_pack(word[23]);
    row_t by_half = Doubled | when(word[7], Rnd) | Above16 | Sat;
    casez (word)
      OP_M2_MPYI:           row = multiply(MulWords, S32, Rd, Rs, Rt);
      OP_M2_MPY_UP:         row = multiply(MulWords, S32, Rd, Rs, Rt) | Above32;
      OP_M2_MPYU_UP:        row = multiply(MulWords, U32, Rd, Rs, Rt) | Above32;
      OP_M2_MPYSU_UP:       row = multiply(MulWords, S32, Rd, Rs, Rt) | Mixed | Above32;
      OP_M2_DPMPYSS_RND_S0: row = multiply(MulWords, S32, Rd, Rs, Rt) | Rnd | Above32;
      OP_M2_MPY_UP_S1:      row = multiply(MulWords, S32, Rd, Rs, Rt) | Doubled | Above32;
      OP_M2_MPY_UP_S1_SAT:  row = multiply(MulWords, S32, Rd, Rs, Rt) | Doubled | Above32 | Sat;

      OP_M2_HMMPYL_S1, OP_M2_HMMPYL_RS1: row = multiply(MulWordsByEven, S32, Rd, Rs, Rt) | by_half;
      OP_M2_HMMPYH_S1, OP_M2_HMMPYH_RS1: row = multiply(MulWordsByOdd, S32, Rd, Rs, Rt) | by_half;

      OP_M2_VMPY2S_S0PACK, OP_M2_VMPY2S_S1PACK:
      row = multiply(MulHalves, S32, Rd, Rs, Rt) | packed_halves;
      OP_M2_CMPYRS_S0, OP_M2_CMPYRS_S1, OP_M2_CMPYRSC_S0, OP_M2_CMPYRSC_S1:
      row = multiply(MulComplex, S32, Rd, Rs, Rt) | part(1'b0, word[22]) | packed_halves;

      default: row = Illegal;
    endcase
    return row;
  endfunction

  function automatic row_t two_steps(alu_e outer, combine_e inner);
    return combine(inner, Rd, Rs, Rt) | onto(outer, Rx);
  endfunction

  function automatic row_t fused(float_e op);
    return float(op, Rd, Rs, Rt) | onto(AluPass, Rx);
  endfunction

  // 1110 1111: from two words onto a word.
  function automatic row_t word_accumulations(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_M2_MACI, OP_M2_MNACI:
      row = multiply(MulWords, S32, Rd, Rs, Rt) | onto(word[23] ? AluSub : AluAdd, Rx);
      OP_M4_MAC_UP_S1_SAT, OP_M4_NAC_UP_S1_SAT:
      row = multiply(MulWords, S32, Rd, Rs, Rt) | Doubled | Above32 | Sat |
          onto(word[5] ? AluSub : AluAdd, Rx);

      OP_M2_ACCI:     row = two_steps(AluAdd, CombineAdd);
      OP_M2_NACCI:    row = two_steps(AluSub, CombineAdd);
      OP_M2_SUBACC:   row = two_steps(AluSub, CombineSub);  // Rx += Rt - Rs
      OP_M4_AND_AND:  row = two_steps(AluAnd, CombineAnd);
      OP_M4_AND_ANDN: row = two_steps(AluAnd, CombineAndNot);
      OP_M4_AND_OR:   row = two_steps(AluAnd, CombineOr);
      OP_M4_AND_XOR:  row = two_steps(AluAnd, CombineXor);
      OP_M4_OR_AND:   row = two_steps(AluOr, CombineAnd);
      OP_M4_OR_ANDN:  row = two_steps(AluOr, CombineAndNot);
      OP_M4_OR_OR:    row = two_steps(AluOr, CombineOr);
      OP_M4_OR_XOR:   row = two_steps(AluOr, CombineXor);
      OP_M4_XOR_AND:  row = two_steps(AluXor, CombineAnd);
      OP_M4_XOR_ANDN: row = two_steps(AluXor, CombineAndNot);
      OP_M4_XOR_OR:   row = two_steps(AluXor, CombineOr);
      OP_M2_XOR_XACC: row = two_steps(AluXor, CombineXor);

      OP_F2_SFFMA:     row = fused(FpMultiplyAdd);
      OP_F2_SFFMS:     row = fused(FpMultiplySub);
      OP_F2_SFFMA_LIB: row = fused(FpLibraryAdd);
      OP_F2_SFFMS_LIB: row = fused(FpLibrarySub);
      OP_F2_SFFMA_SC:  row = fused(FpScaledAdd);

      default: row = Illegal;
    endcase
    return row;
  endfunction

endpackage
