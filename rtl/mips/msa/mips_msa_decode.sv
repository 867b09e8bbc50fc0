// Turns an MSA integer word into controls. For any other word, `legal` is low. Combinational.
//
// The minor opcode gives the format, and the format says where the element size is. With that field
// at its smallest, the word is looked up in the format's table, so a row serves all sizes.
module mips_msa_decode
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import mips32_opcode_pkg::*;
  import mips_config_pkg::*;
  import mips_msa_pkg::*;
  import mips_msa_decode_pkg::*;
(
    input  logic [31:0]  insn_i,
    output msa_decoded_t decoded_o
);

  localparam lane_e GprLane = Xlen == 64 ? Lane64 : Lane32;

  function automatic msa_row_t three_registers(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_ADDV_B:     row = alu(VectorSum);
      OP_SUBV_B:     row = alu(VectorSum, Subtract);
      OP_ADD_A_B:    row = alu(VectorSum, Magnitudes);
      OP_ADDS_A_B:   row = alu(VectorSaturate, Magnitudes | SignedLimits);
      OP_ADDS_S_B:   row = alu(VectorSaturate, Signed | SignedLimits);
      OP_ADDS_U_B:   row = alu(VectorSaturate);
      OP_SUBS_S_B:   row = alu(VectorSaturate, Subtract | Signed | SignedLimits);
      OP_SUBS_U_B:   row = alu(VectorSaturate, Subtract);
      OP_SUBSUS_U_B: row = alu(VectorSaturate, Subtract | SignedSubtrahend);
      OP_SUBSUU_S_B: row = alu(VectorSaturate, Subtract | SignedLimits);
      OP_ASUB_S_B:   row = alu(VectorDistance, Subtract | Signed);
      OP_ASUB_U_B:   row = alu(VectorDistance, Subtract);
      OP_AVE_S_B:    row = alu(VectorAverage, Signed);
      OP_AVE_U_B:    row = alu(VectorAverage);
      OP_AVER_S_B:   row = alu(VectorAverage, Round | Signed);
      OP_AVER_U_B:   row = alu(VectorAverage, Round);
      OP_MAX_A_B:    row = pick(Greater | Magnitudes);
      OP_MAX_S_B:    row = pick(Greater | Signed);
      OP_MAX_U_B:    row = pick(Greater);
      OP_MIN_A_B:    row = pick(Less | Magnitudes);
      OP_MIN_S_B:    row = pick(Less | Signed);
      OP_MIN_U_B:    row = pick(Less);
      OP_CEQ_B:      row = compare(Equal);
      OP_CLT_S_B:    row = compare(Less | Signed);
      OP_CLT_U_B:    row = compare(Less);
      OP_CLE_S_B:    row = compare(Less | Equal | Signed);
      OP_CLE_U_B:    row = compare(Less | Equal);
      OP_SLL_B:      row = shift(Left);
      OP_SRA_B:      row = shift(Signed);
      OP_SRL_B:      row = shift(Plain);
      OP_SRAR_B:     row = shift(Round | Signed);
      OP_SRLR_B:     row = shift(Round);
      OP_BCLR_B:     row = field(BitsClear, PatternBottom, Left);
      OP_BSET_B:     row = field(BitsOr, PatternBottom, Left);
      OP_BNEG_B:     row = field(BitsXor, PatternBottom, Left);
      OP_BINSL_B:    row = field(BitsMoveIfClear, PatternBelowTop, Plain);
      OP_BINSR_B:    row = field(BitsMoveIfClear, PatternAboveOne, Left);
      OP_MULV_B:     row = multiply(MacLow, Signed);
      OP_MADDV_B:    row = multiply(MacLow, Signed | Accumulate);
      OP_MSUBV_B:    row = multiply(MacLow, Signed | Accumulate | Subtract);
      OP_DIV_S_B:    row = divide(Signed);
      OP_DIV_U_B:    row = divide(Plain);
      OP_MOD_S_B:    row = divide(Remainder | Signed);
      OP_MOD_U_B:    row = divide(Remainder);
      OP_ILVEV_B:    row = permute(PermuteInterleaveParity);
      OP_ILVOD_B:    row = permute(PermuteInterleaveParity, Upper);
      OP_ILVR_B:     row = permute(PermuteInterleaveHalf);
      OP_ILVL_B:     row = permute(PermuteInterleaveHalf, Upper);
      OP_PCKEV_B:    row = permute(PermutePack);
      OP_PCKOD_B:    row = permute(PermutePack, Upper);
      OP_VSHF_B:     row = permute(PermuteLookUp);
      OP_SLD_B:      row = permute(PermuteSlide, GprIsNumber);
      OP_SPLAT_B:    row = permute(PermuteSplat, GprIsNumber);
      default:       row = '0;
    endcase
    return row;
  endfunction

  // These join pairs of elements, so bytes are not among their sizes.
  function automatic msa_row_t pairs(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_HADD_S_H:  row = alu(VectorSum, Signed);
      OP_HADD_U_H:  row = alu(VectorSum);
      OP_HSUB_S_H:  row = alu(VectorSum, Subtract | Signed);
      OP_HSUB_U_H:  row = alu(VectorSum, Subtract);
      OP_DOTP_S_H:  row = multiply(MacDot, Signed);
      OP_DOTP_U_H:  row = multiply(MacDot, Plain);
      OP_DPADD_S_H: row = multiply(MacDot, Accumulate | Signed);
      OP_DPADD_U_H: row = multiply(MacDot, Accumulate);
      OP_DPSUB_S_H: row = multiply(MacDot, Accumulate | Subtract | Signed);
      OP_DPSUB_U_H: row = multiply(MacDot, Accumulate | Subtract);
      default:      row = '0;
    endcase
    return row;
  endfunction

  function automatic msa_row_t fractions(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_MUL_Q_H:   row = multiply(MacFraction, Signed);
      OP_MULR_Q_H:  row = multiply(MacFraction, Signed | Round);
      OP_MADD_Q_H:  row = multiply(MacFraction, Signed | Accumulate);
      OP_MADDR_Q_H: row = multiply(MacFraction, Signed | Accumulate | Round);
      OP_MSUB_Q_H:  row = multiply(MacFraction, Signed | Accumulate | Subtract);
      OP_MSUBR_Q_H: row = multiply(MacFraction, Signed | Accumulate | Subtract | Round);
      default:      row = '0;
    endcase
    return row;
  endfunction

  // Here Signed also extends the immediate.
  function automatic msa_row_t with_number(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_ADDVI_B:  row = alu(VectorSum);
      OP_SUBVI_B:  row = alu(VectorSum, Subtract);
      OP_MAXI_S_B: row = pick(Greater | Signed);
      OP_MAXI_U_B: row = pick(Greater);
      OP_MINI_S_B: row = pick(Less | Signed);
      OP_MINI_U_B: row = pick(Less);
      OP_CEQI_B:   row = compare(Equal | Signed);
      OP_CLTI_S_B: row = compare(Less | Signed);
      OP_CLTI_U_B: row = compare(Less);
      OP_CLEI_S_B: row = compare(Less | Equal | Signed);
      OP_CLEI_U_B: row = compare(Less | Equal);
      OP_LDI_B:    row = bitwise(BitsPattern);
      default:     row = '0;
    endcase
    return row;
  endfunction

  function automatic msa_row_t with_bit(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_SLLI_B:   row = shift(Left);
      OP_SRAI_B:   row = shift(Signed);
      OP_SRLI_B:   row = shift(Plain);
      OP_SRARI_B:  row = shift(Round | Signed);
      OP_SRLRI_B:  row = shift(Round);
      OP_BCLRI_B:  row = field(BitsClear, PatternBottom, Left);
      OP_BSETI_B:  row = field(BitsOr, PatternBottom, Left);
      OP_BNEGI_B:  row = field(BitsXor, PatternBottom, Left);
      OP_BINSLI_B: row = field(BitsMoveIfClear, PatternBelowTop, Plain);
      OP_BINSRI_B: row = field(BitsMoveIfClear, PatternAboveOne, Left);
      OP_SAT_S_B:  row = field(BitsLimit, PatternOnes, Left | Signed);
      OP_SAT_U_B:  row = field(BitsLimit, PatternAboveOne, Left);
      default:     row = '0;
    endcase
    return row;
  endfunction

  function automatic msa_row_t with_byte(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_ANDI_B:                    row = bitwise(BitsAnd);
      OP_ORI_B:                     row = bitwise(BitsOr);
      OP_NORI_B:                    row = bitwise(BitsNor);
      OP_XORI_B:                    row = bitwise(BitsXor);
      OP_BMNZI_B:                   row = bitwise(BitsMoveIfSet);
      OP_BMZI_B:                    row = bitwise(BitsMoveIfClear);
      OP_BSELI_B:                   row = bitwise(BitsSelect);
      OP_SHF_B, OP_SHF_H, OP_SHF_W: row = permute(PermuteShuffle);
      default:                      row = '0;
    endcase
    return row;
  endfunction

  function automatic msa_row_t with_element(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_SLDI_B:   row = permute(PermuteSlide);
      OP_SPLATI_B: row = permute(PermuteSplat);
      OP_COPY_S_B: row = permute(PermuteCopy, Signed);
      OP_COPY_U_B: row = permute(PermuteCopy);
      OP_INSERT_B: row = permute(PermuteInsert, GprIsData);
      OP_INSVE_B:  row = permute(PermuteInsert);
      default:     row = '0;
    endcase
    return row;
  endfunction

  // The whole-vector logic shares their minor opcode, and has no size.
  function automatic msa_row_t two_registers(logic [31:0] word);
    msa_row_t row;
    casez (word)
      OP_FILL_B: row = permute(PermuteSplat, GprIsData);
      OP_PCNT_B: row = count(Plain);
      OP_NLZC_B: row = count(Leading);
      OP_NLOC_B: row = count(Leading | Inverted);
      OP_AND_V:  row = bitwise(BitsAnd);
      OP_OR_V:   row = bitwise(BitsOr);
      OP_NOR_V:  row = bitwise(BitsNor);
      OP_XOR_V:  row = bitwise(BitsXor);
      OP_BMNZ_V: row = bitwise(BitsMoveIfSet);
      OP_BMZ_V:  row = bitwise(BitsMoveIfClear);
      OP_BSEL_V: row = bitwise(BitsSelect);
      default:   row = '0;
    endcase
    return row;
  endfunction

  // In some formats the size is a run of ones, which leaves the rest of the field for a number.
  function automatic lane_e leading_ones(logic [2:0] bits);
    return !bits[2] ? Lane8 : !bits[1] ? Lane16 : !bits[0] ? Lane32 : Lane64;
  endfunction

  function automatic msa_decoded_t spread(msa_row_t row);
    msa_decoded_t decoded = '0;
    logic permutes = row.unit == MsaPermute;
    decoded.legal = row.legal;
    decoded.writes_gpr = permutes && row.op == PermuteCopy;
    decoded.reads_gpr = permutes && has(row.mode, GprIsData | GprIsNumber);
    decoded.gpr_is_wt_field = permutes && has(row.mode, GprIsNumber);
    decoded.unit = row.unit;
    decoded.is_signed = has(row.mode, Signed);
    decoded.alu = '{
        op: vector_alu_op_e'(row.op[2:0]),
        subtract: has(row.mode, Subtract),
        magnitudes: has(row.mode, Magnitudes),
        signed_operands: has(row.mode, Signed),
        signed_subtrahend: has(row.mode, SignedSubtrahend),
        signed_limits: has(row.mode, SignedLimits),
        round: has(row.mode, Round),
        if_less: has(row.mode, Less),
        if_equal: has(row.mode, Equal),
        if_greater: has(row.mode, Greater)
    };
    decoded.bits = '{
        op: msa_bits_op_e'(row.op),
        pattern: row.pattern,
        left: has(row.mode, Left),
        round: has(row.mode, Round)
    };
    decoded.count_leading = has(row.mode, Leading);
    decoded.count_inverted = has(row.mode, Inverted);
    decoded.mac = '{
        op: vector_mac_op_e'(row.op[1:0]),
        is_signed: has(row.mode, Signed),
        accumulate: has(row.mode, Accumulate),
        subtract: has(row.mode, Subtract),
        round: has(row.mode, Round)
    };
    decoded.remainder = has(row.mode, Remainder);
    decoded.permute = '{
        op: msa_permute_op_e'(row.op),
        upper: has(row.mode, Upper),
        from_gpr: has(row.mode, GprIsData)
    };
    return decoded;
  endfunction

  function automatic msa_decoded_t decode(logic [31:0] word);
    /*verilator no_inline_task*/
    msa_decoded_t decoded;
    msa_row_t row;
    lane_e lane = lane_e'(word[22:21]);
    logic [9:0] immediate = 10'(word[23:16]);
    logic uses_immediate = 1'b0;
    logic horizontal = 1'b0;
    logic has_size = 1'b1;

    case (word[5:0])
      OP_ANDI_B[5:0], OP_BMNZI_B[5:0], OP_SHF_B[5:0]: begin
        row = with_byte(word);
        lane = word[5:0] == OP_SHF_B[5:0] ? lane_e'(word[25:24]) : Lane8;
        uses_immediate = 1'b1;
      end
      OP_ADDVI_B[5:0], OP_CEQI_B[5:0]: begin
        row = with_number({word[31:23], Lane8, word[20:0]});
        immediate = {{5{has(row.mode, Signed) && word[20]}}, word[20:16]};
        if (row.unit == MsaBits) immediate = word[20:11];
        uses_immediate = 1'b1;
      end
      OP_SLLI_B[5:0], OP_SAT_S_B[5:0]: begin
        row = with_bit({word[31:23], OP_SLLI_B[22:19], word[18:0]});
        lane = lane_e'(~leading_ones(word[22:20]));
        has_size = word[22:19] != '1;
        uses_immediate = 1'b1;
      end
      OP_SLDI_B[5:0]: begin
        row = with_element({word[31:22], OP_SLDI_B[21:20], word[19:0]});
        lane = leading_ones(word[21:19]);
        has_size = word[21:16] inside {6'b00????, 6'b100???, 6'b1100??, 6'b11100?};
        if (word ==? OP_MOVE_V) {row, has_size} = {permute(PermuteMove), 1'b1};
      end
      OP_FILL_B[5:0]: begin
        row = two_registers({word[31:18], Lane8, word[15:0]});
        lane = lane_e'(word[17:16]);
        immediate = '0;
      end
      OP_MUL_Q_H[5:0]: begin
        row  = fractions({word[31:22], OP_MUL_Q_H[21], word[20:0]});
        lane = word[21] ? Lane32 : Lane16;
      end
      default: begin
        row = pairs({word[31:23], Lane16, word[20:0]});
        horizontal = row.legal;
        has_size = !row.legal || lane != Lane8;
        if (!row.legal) row = three_registers({word[31:23], Lane8, word[20:0]});
      end
    endcase

    decoded = spread(row);
    // An element that moves to or from a GPR must fit it, and copy_u must have bits to clear.
    if (decoded.writes_gpr || decoded.reads_gpr && !decoded.gpr_is_wt_field) begin
      has_size &= decoded.writes_gpr && !decoded.is_signed ? lane < GprLane :
          3'(lane) <= 3'(GprLane);
    end
    decoded.legal &= has_size;
    decoded.lane = lane;
    decoded.uses_immediate = uses_immediate;
    decoded.immediate = immediate;
    decoded.horizontal = horizontal;
    return decoded;
  endfunction

  always_comb begin
    decoded_o = '0;
    if (insn_i[31:26] == OP_ADDV_B[31:26]) decoded_o = decode(insn_i);
  end

endmodule
