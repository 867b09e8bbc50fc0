// The decode table of the words that begin with 1101: the ALU on pairs and on halfwords, and
// operations with two steps and an immediate.
package hexagon_xtype_alu64_table_pkg;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::word_t;
  import hexagon_xtype_pkg::*;
  import hexagon_xtype_row_pkg::*;

  function automatic row_t pairs(alu_e op, element_e element);
    return alu(op, element, Rdd, Rtt, Rss);
  endfunction

  function automatic row_t compare_lanes(logic ordered, element_e element);
    return compare(ordered, element, Rss, Rtt, TestEachLane);
  endfunction

  // 1101 0011: from two pairs to a pair.
  function automatic row_t lane_arithmetic(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    alu_e add_or_sub = word[21] ? AluSub : AluAdd;
    alu_e extreme = word[22] ? AluMaximum : AluMinimum;
    casez (word)
      OP_A2_ADDP, OP_A2_SUBP:       row = pairs(add_or_sub, S64);
      OP_A2_VADDUB, OP_A2_VSUBUB:   row = pairs(add_or_sub, U8);
      OP_A2_VADDUBS, OP_A2_VSUBUBS: row = pairs(add_or_sub, U8) | Sat;
      OP_A2_VADDH, OP_A2_VSUBH:     row = pairs(add_or_sub, S16);
      OP_A2_VADDHS, OP_A2_VSUBHS:   row = pairs(add_or_sub, S16) | Sat;
      OP_A2_VADDUHS, OP_A2_VSUBUHS: row = pairs(add_or_sub, U16) | Sat;
      OP_A2_VADDW, OP_A2_VSUBW:     row = pairs(add_or_sub, S32);
      OP_A2_VADDWS, OP_A2_VSUBWS:   row = pairs(add_or_sub, S32) | Sat;
      OP_A2_ADDPSAT:                row = pairs(AluAdd, S64) | Sat;
      OP_A2_ADDSPL, OP_A2_ADDSPH:
      row = permute(ExtendWord, S64, Rdd, word[5] ? RssHigh : Rss) | onto(AluAdd, Rtt);

      OP_A2_ANDP:     row = pairs(AluAnd, U64);
      OP_A4_ANDNP:    row = pairs(AluAndNot, U64);
      OP_A2_ORP:      row = pairs(AluOr, U64);
      OP_A4_ORNP:     row = pairs(AluOrNot, U64);
      OP_A2_XORP:     row = pairs(AluXor, U64);
      OP_A4_MODWRAPU: row = alu(AluWrap, U32, Rd, Rs, Rt);

      OP_A2_VAVGUB, OP_A2_VAVGUBR: row = pairs(AluAdd, U8) | Halve | when(word[5], Rnd);
      OP_A2_VAVGUH, OP_A2_VAVGUHR: row = pairs(AluAdd, U16) | Halve | when(!word[5], Rnd);
      OP_A2_VAVGUW, OP_A2_VAVGUWR: row = pairs(AluAdd, U32) | Halve | when(!word[5], Rnd);
      OP_A2_VAVGH, OP_A2_VAVGHR:   row = pairs(AluAdd, S16) | Halve | when(word[5], Rnd);
      OP_A2_VAVGW, OP_A2_VAVGWR:   row = pairs(AluAdd, S32) | Halve | when(word[5], Rnd);
      OP_A2_VAVGHCR:               row = pairs(AluAdd, S16) | Halve | Crnd;
      OP_A2_VAVGWCR:               row = pairs(AluAdd, S32) | Halve | Crnd;
      OP_A2_VNAVGH, OP_A2_VNAVGHR: row = pairs(AluSub, S16) | Halve | when(word[5], Rnd | Sat);
      OP_A2_VNAVGW, OP_A2_VNAVGWR: row = pairs(AluSub, S32) | Halve | when(!word[5], Rnd | Sat);
      OP_A2_VNAVGHCR:              row = pairs(AluSub, S16) | Halve | Crnd | Sat;
      OP_A2_VNAVGWCR:              row = pairs(AluSub, S32) | Halve | Crnd | Sat;

      OP_A2_VMINUB, OP_A2_VMAXUB: row = pairs(extreme, U8);
      OP_A2_VMINH, OP_A2_VMAXH:   row = pairs(extreme, S16);
      OP_A2_VMINUH, OP_A2_VMAXUH: row = pairs(extreme, U16);
      OP_A2_VMINW, OP_A2_VMAXW:   row = pairs(extreme, S32);
      OP_A2_MINP, OP_A2_MAXP:     row = pairs(extreme, S64);
      OP_A2_MINUP, OP_A2_MAXUP:   row = pairs(extreme, U64);
      OP_A2_VMINB, OP_A2_VMAXB:   row = pairs(word[5] ? AluMinimum : AluMaximum, S8);
      OP_A2_VMINUW, OP_A2_VMAXUW: row = pairs(word[5] ? AluMaximum : AluMinimum, U32);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // The rest of 1101 0.
  function automatic row_t compares_and_halves(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    alu_e add_or_sub = word[21] ? AluSub : AluAdd;
    casez (word)
      OP_C2_CMPEQP:  row = compare(Equal, U64, Rss, Rtt);
      OP_C2_CMPGTP:  row = compare(Greater, S64, Rss, Rtt);
      OP_C2_CMPGTUP: row = compare(Greater, U64, Rss, Rtt);

      OP_A2_VCMPBEQ:  row = compare_lanes(Equal, U8);
      OP_A4_VCMPBGT:  row = compare_lanes(Greater, S8);
      OP_A2_VCMPBGTU: row = compare_lanes(Greater, U8);
      OP_A2_VCMPHEQ:  row = compare_lanes(Equal, U16);
      OP_A2_VCMPHGT:  row = compare_lanes(Greater, S16);
      OP_A2_VCMPHGTU: row = compare_lanes(Greater, U16);
      OP_A2_VCMPWEQ:  row = compare_lanes(Equal, U32);
      OP_A2_VCMPWGT:  row = compare_lanes(Greater, S32);
      OP_A2_VCMPWGTU: row = compare_lanes(Greater, U32);
      OP_A4_VCMPBEQ_ANY, OP_A6_VCMPBEQ_NOTANY:
      row = compare(Equal, U8, Rss, Rtt, TestAnyLane) | when(word[5], Negated);
      OP_A4_BOUNDSCHECK_LO, OP_A4_BOUNDSCHECK_HI:
      row = compare(Greater, U32, Rtt, word[5] ? RssHigh : Rss, TestBounds) | Splat;
      OP_A4_TLBMATCH: row = bits(TlbMatch, U64, NoRd, Rss, Rt) | test(TestByUnit);

      // add or sub(Rt.L,Rs.[LH])[:sat]
      32'b1101_0101_00?_?????_??0_?????_??0_?????:
      row = alu(add_or_sub, S16, Rd, RtL, word[6] ? RsH : RsL) | when(word[7], Sat) |
          pack(PackHalfSigned);
      // add or sub(Rt.[LH],Rs.[LH])[:sat]:<<16
      32'b1101_0101_01?_?????_??0_?????_???_?????:
      row = alu(add_or_sub, S16, Rd, word[6] ? RtH : RtL, word[5] ? RsH : RsL) |
          when(word[7], Sat) | pack(PackHalfHigh);

      OP_A2_MIN, OP_A2_MINU: row = alu(AluMinimum, word[7] ? U32 : S32, Rd, Rt, Rs);
      OP_A2_MAX, OP_A2_MAXU: row = alu(AluMaximum, word[7] ? U32 : S32, Rd, Rt, Rs);

      OP_C2_VMUX:     row = alu(AluSelectBytes, U8, Rdd, Rss, Rtt);
      OP_A4_BITSPLIT: row = shift(ShiftSplit, U32, Rdd, Rs, Rt);
      OP_S4_PARITY:   row = bits(Parity, U32, Rd, Rs, Rt);
      OP_S2_PARITYP:  row = bits(Parity, U64, Rd, Rss, Rtt);
      OP_M4_MPYRR_ADDI:
      row = multiply(MulWords, S32, Rd, Rs, Rt) | onto(AluAdd, Imm) | imm(ImmU6Ext);

      OP_F2_SFIMM_P, OP_F2_SFIMM_N: row = move(U32, Rd, Imm) | imm(ImmSingle);
      OP_F2_DFCMPEQ:                row = float(FpEqual, NoRd, Rss, Rtt);
      OP_F2_DFCMPGT:                row = float(FpGreater, NoRd, Rss, Rtt);
      OP_F2_DFCMPGE:                row = float(FpGreaterEqual, NoRd, Rss, Rtt);
      OP_F2_DFCMPUO:                row = float(FpUnordered, NoRd, Rss, Rtt);

      default: row = Illegal;
    endcase
    return row;
  endfunction

  // By bits 22:21, which are eq, gt or gtu, and bits 4:3, which are the lane.
  function automatic row_t compare_lanes_with_immediate(logic [1:0] relation, logic [1:0] lane);
    return compare(relation != '0, element_e'({lane, !relation[1]}), Rss, Imm, TestEachLane) |
        imm(ImmS8) | Splat;
  endfunction

  // An extended immediate has 32 bits, so the comparison must have too.
  function automatic row_t compare_extended(permute_e extension, logic ordered, element_e element);
    return permute(extension, element, NoRd, Rs) | onto(ordered ? AluSub : AluXor, Imm) |
        imm(ImmS8Ext) | test(TestLowLane);
  endfunction

  // 1101 1. The top bit of an unsigned 7-bit immediate is 0, so it may be read as signed.
  function automatic row_t with_immediates(word_t word);
    /*verilator no_inline_task*/
    row_t row;
    casez (word)
      OP_S4_ADDADDI: row = combine(CombineAdd, RdAtT, Rx, Imm) | onto(AluAdd, Rs) | imm(ImmS6Ext);
      OP_S4_SUBADDI: row = combine(CombineSub, RdAtT, Imm, Rx) | onto(AluAdd, Rs) | imm(ImmS6Ext);
      OP_S4_OR_ANDI: row = combine(CombineAnd, Rd, Rs, Imm) | onto(AluOr, Rx) | imm(ImmS10Ext);
      OP_S4_OR_ORI:  row = combine(CombineOr, Rd, Rs, Imm) | onto(AluOr, Rx) | imm(ImmS10Ext);
      OP_S4_OR_ANDIX:
      row = combine(CombineAnd, RdAtS, Rs, Imm) | onto(AluOr, Rx) | imm(ImmS10Ext);

      OP_S4_ANDI_ASL_RI, OP_S4_ORI_ASL_RI, OP_S4_ADDI_ASL_RI, OP_S4_SUBI_ASL_RI,
      OP_S4_ANDI_LSR_RI, OP_S4_ORI_LSR_RI, OP_S4_ADDI_LSR_RI, OP_S4_SUBI_LSR_RI:
      row = shift(word[4] ? ShiftRight : ShiftLeft, U32, RdAtS, Rs, Imm2) | imm(ImmShiftExt) |
          onto(word[2] ? (word[1] ? AluSub : AluAdd) : (word[1] ? AluOr : AluAnd), Imm);

      OP_M4_MPYRI_ADDI:
      row = multiply(MulWords, S32, RdAtT, Rs, Imm2) | onto(AluAdd, Imm) | imm(ImmU6Ext);
      OP_M4_MPYRI_ADDR, OP_M4_MPYRI_ADDR_U2:
      row = multiply(MulWords, S32, RdAtT, Rs, Imm) | onto(AluAdd, Rx) |
          imm(word[23] ? ImmU6Ext : ImmU6Words);

      OP_A4_VCMPBEQI, OP_A4_VCMPBGTI, OP_A4_VCMPBGTUI,
      OP_A4_VCMPHEQI, OP_A4_VCMPHGTI, OP_A4_VCMPHGTUI,
      OP_A4_VCMPWEQI, OP_A4_VCMPWGTI, OP_A4_VCMPWGTUI:
      row = compare_lanes_with_immediate(word[22:21], word[4:3]);
      OP_A4_CMPBEQI:  row = compare(Equal, U8, Rs, Imm) | imm(ImmU8);
      OP_A4_CMPBGTI:  row = compare(Greater, S8, Rs, Imm) | imm(ImmS8);
      OP_A4_CMPBGTUI: row = compare_extended(ExtendByte, Greater, U32);
      OP_A4_CMPHEQI:  row = compare_extended(ExtendHalf, Equal, S32);
      OP_A4_CMPHGTI:  row = compare_extended(ExtendHalf, Greater, S32);
      OP_A4_CMPHGTUI: row = compare_extended(ExtendHalf, Greater, U32);

      OP_F2_DFIMM_P, OP_F2_DFIMM_N: row = move(U64, Rdd, ImmPair) | imm(ImmDouble);
      OP_F2_DFCLASS:                row = float(FpClass, NoRd, Rss, Imm) | imm(ImmU8);

      default: row = Illegal;
    endcase
    return row;
  endfunction

endpackage
