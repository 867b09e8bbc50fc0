// Decodes the FPU's arithmetic, comparisons and conversions, and MSA's floating point. Any other
// word is not legal here. Combinational.
module mips_float_decode
  import assay_float_pkg::*;
  import assay_float_format_pkg::*;
  import mips32_opcode_pkg::*;
  import mips_float_pkg::*;
#(
    parameter bit Msa = 1'b1
) (
    input  logic [31:0]    insn_i,
    output float_decoded_t decoded_o
);

  localparam logic [5:0] MajorFpu = OP_ADD_S[31:26];
  localparam logic [5:0] MajorFpuExtended = OP_MADD_S[31:26];
  localparam logic [5:0] MajorMsa = OP_FADD_W[31:26];
  localparam logic [5:0] MinorMsaUnary = OP_FSQRT_W[5:0];
  localparam logic [5:0] MinorMsaCompare = OP_FCEQ_W[5:0];

  typedef struct packed {
    logic legal;
    float_controls_t controls;
  } row_t;

  // A condition is four bits in both units: signalling, less, equal, unordered.
  function automatic float_controls_t compare(float_controls_t c, logic [3:0] condition,
                                              logic opposite);
    c.operation = FloatCompare;
    c.signalling = condition[3];
    c.true_if = {1'b0, condition[2:0]} ^ {4{opposite}};
    return c;
  endfunction

  // Each table starts from a plain conversion between equal formats, and says what differs.
  function automatic row_t decode_fpu(logic [31:0] insn);
    /*verilator no_inline_task*/
    logic legal = 1'b1;
    float_controls_t c = '0;
    logic extended = insn[31:26] == MajorFpuExtended;
    c.source.size = (extended ? insn[0] : insn[21]) ? Float64 : Float32;
    c.result.size = c.source.size;
    if (!extended && insn[23]) c.source.coding = CodingSigned;

    unique casez (insn)
      OP_ADD_S, OP_ADD_D: c.operation = FloatAdd;
      OP_SUB_S, OP_SUB_D: {c.operation, c.negate_addend} = {FloatAdd, 1'b1};
      OP_MUL_S, OP_MUL_D: c.operation = FloatMultiply;
      OP_DIV_S, OP_DIV_D: c.operation = FloatDivide;
      OP_SQRT_S, OP_SQRT_D: c.operation = FloatSquareRoot;
      OP_RECIP_S, OP_RECIP_D: {c.operation, c.reciprocal} = {FloatDivide, 1'b1};
      OP_RSQRT_S, OP_RSQRT_D: {c.operation, c.second_pass} = {FloatSquareRoot, ThenReciprocal};
      OP_ABS_S, OP_ABS_D: c.bypass = BypassAbsolute;
      OP_NEG_S, OP_NEG_D: c.bypass = BypassNegate;

      OP_MADD_S, OP_MADD_D, OP_MSUB_S, OP_MSUB_D, OP_NMADD_S, OP_NMADD_D, OP_NMSUB_S, OP_NMSUB_D:
      begin
        {c.operation, c.second_pass} = {FloatMultiply, ThenAdd};
        {c.negate_result, c.negate_addend} = insn[4:3];
      end

      OP_CVT_S_D, OP_CVT_S_W, OP_CVT_S_L: c.result.size = Float32;
      OP_CVT_D_S, OP_CVT_D_W, OP_CVT_D_L: c.result.size = Float64;
      OP_CVT_W_S, OP_CVT_W_D: c.result = '{CodingSigned, Float32};
      OP_CVT_L_S, OP_CVT_L_D: c.result = '{CodingSigned, Float64};
      OP_ROUND_W_S, OP_ROUND_W_D, OP_TRUNC_W_S, OP_TRUNC_W_D,
      OP_CEIL_W_S, OP_CEIL_W_D, OP_FLOOR_W_S, OP_FLOOR_W_D,
      OP_ROUND_L_S, OP_ROUND_L_D, OP_TRUNC_L_S, OP_TRUNC_L_D,
      OP_CEIL_L_S, OP_CEIL_L_D, OP_FLOOR_L_S, OP_FLOOR_L_D: begin
        c.result = '{CodingSigned, insn[2] ? Float32 : Float64};
        c.own_rounding = 1'b1;
        c.rounding = float_rounding_e'(insn[1:0]);
      end

      OP_C_F_S, OP_C_UN_S, OP_C_EQ_S, OP_C_UEQ_S, OP_C_OLT_S, OP_C_ULT_S, OP_C_OLE_S, OP_C_ULE_S,
      OP_C_SF_S, OP_C_NGLE_S, OP_C_SEQ_S, OP_C_NGL_S, OP_C_LT_S, OP_C_NGE_S, OP_C_LE_S, OP_C_NGT_S,
      OP_C_F_D, OP_C_UN_D, OP_C_EQ_D, OP_C_UEQ_D, OP_C_OLT_D, OP_C_ULT_D, OP_C_OLE_D, OP_C_ULE_D,
      OP_C_SF_D, OP_C_NGLE_D, OP_C_SEQ_D, OP_C_NGL_D, OP_C_LT_D, OP_C_NGE_D, OP_C_LE_D, OP_C_NGT_D:
      begin
        c = compare(c, insn[3:0], 1'b0);
        c.fcc = insn[10:8];
      end

      default: legal = 1'b0;
    endcase
    return '{legal: legal, controls: c};
  endfunction

  function automatic row_t decode_msa(logic [31:0] insn);
    /*verilator no_inline_task*/
    logic legal = 1'b1;
    float_controls_t c = '0;
    logic is_double = insn[5:0] == MinorMsaUnary ? insn[16] : insn[21];
    float_size_e size = is_double ? Float64 : Float32;
    float_size_e half_size = is_double ? Float32 : Float16;
    c.source.size = size;
    c.result.size = size;

    unique casez (insn)
      OP_FADD_W, OP_FADD_D: c.operation = FloatAdd;
      OP_FSUB_W, OP_FSUB_D: {c.operation, c.negate_addend} = {FloatAdd, 1'b1};
      OP_FMUL_W, OP_FMUL_D: c.operation = FloatMultiply;
      OP_FMADD_W, OP_FMADD_D: c.operation = FloatMultiplyAdd;
      OP_FMSUB_W, OP_FMSUB_D: {c.operation, c.negate_product} = {FloatMultiplyAdd, 1'b1};
      OP_FDIV_W, OP_FDIV_D: c.operation = FloatDivide;
      OP_FSQRT_W, OP_FSQRT_D: c.operation = FloatSquareRoot;
      OP_FRCP_W, OP_FRCP_D: {c.operation, c.reciprocal} = {FloatDivide, 1'b1};
      OP_FRSQRT_W, OP_FRSQRT_D: {c.operation, c.second_pass} = {FloatSquareRoot, ThenReciprocal};
      OP_FEXP2_W, OP_FEXP2_D: c.scale_by_t = 1'b1;
      OP_FLOG2_W, OP_FLOG2_D: c.operation = FloatLog2;
      OP_FRINT_W, OP_FRINT_D: c.integral = 1'b1;
      OP_FCLASS_W, OP_FCLASS_D: c.bypass = BypassClass;
      OP_FMIN_W, OP_FMIN_D: c.operation = FloatMinimum;
      OP_FMAX_W, OP_FMAX_D: c.operation = FloatMaximum;
      OP_FMIN_A_W, OP_FMIN_A_D: {c.operation, c.by_magnitude} = {FloatMinimum, 1'b1};
      OP_FMAX_A_W, OP_FMAX_A_D: {c.operation, c.by_magnitude} = {FloatMaximum, 1'b1};

      OP_FTINT_S_W, OP_FTINT_S_D: c.result.coding = CodingSigned;
      OP_FTINT_U_W, OP_FTINT_U_D: c.result.coding = CodingUnsigned;
      OP_FTRUNC_S_W, OP_FTRUNC_S_D: begin
        {c.result.coding, c.own_rounding, c.rounding} = {CodingSigned, 1'b1, FloatTowardZero};
      end
      OP_FTRUNC_U_W, OP_FTRUNC_U_D: begin
        {c.result.coding, c.own_rounding, c.rounding} = {CodingUnsigned, 1'b1, FloatTowardZero};
      end
      OP_FFINT_S_W, OP_FFINT_S_D: c.source.coding = CodingSigned;
      OP_FFINT_U_W, OP_FFINT_U_D: c.source.coding = CodingUnsigned;
      OP_FEXDO_H, OP_FEXDO_W: c.result.size = half_size;
      OP_FTQ_H, OP_FTQ_W: c.result = '{CodingFraction, half_size};
      OP_FEXUPR_W, OP_FEXUPR_D: c.source.size = half_size;
      OP_FEXUPL_W, OP_FEXUPL_D: {c.source.size, c.from_left_half} = {half_size, 1'b1};
      OP_FFQR_W, OP_FFQR_D: c.source = '{CodingFraction, half_size};
      OP_FFQL_W, OP_FFQL_D: {c.source, c.from_left_half} = {CodingFraction, half_size, 1'b1};

      // "or", "une" and "ne" have their own minor opcode, and negate "un", "eq" and "ueq".
      OP_FCAF_W, OP_FCUN_W, OP_FCEQ_W, OP_FCUEQ_W, OP_FCLT_W, OP_FCULT_W, OP_FCLE_W, OP_FCULE_W,
      OP_FSAF_W, OP_FSUN_W, OP_FSEQ_W, OP_FSUEQ_W, OP_FSLT_W, OP_FSULT_W, OP_FSLE_W, OP_FSULE_W,
      OP_FCAF_D, OP_FCUN_D, OP_FCEQ_D, OP_FCUEQ_D, OP_FCLT_D, OP_FCULT_D, OP_FCLE_D, OP_FCULE_D,
      OP_FSAF_D, OP_FSUN_D, OP_FSEQ_D, OP_FSUEQ_D, OP_FSLT_D, OP_FSULT_D, OP_FSLE_D, OP_FSULE_D,
      OP_FCOR_W, OP_FCUNE_W, OP_FCNE_W, OP_FSOR_W, OP_FSUNE_W, OP_FSNE_W,
      OP_FCOR_D, OP_FCUNE_D, OP_FCNE_D, OP_FSOR_D, OP_FSUNE_D, OP_FSNE_D:
      c = compare(c, insn[25:22], insn[5:0] != MinorMsaCompare);

      default: legal = 1'b0;
    endcase
    return '{legal: legal, controls: c};
  endfunction

  function automatic float_decoded_t describe(row_t row, logic is_vector);
    /*verilator no_inline_task*/
    float_controls_t c = row.controls;
    logic narrows = is_vector && c.result.size < c.source.size;
    float_decoded_t decoded = '{
        legal: 1'b1,
        is_vector: is_vector,
        source_is_64: c.source.size == Float64,
        result_is_64: c.result.size == Float64,
        writes_register: is_vector || c.operation != FloatCompare,
        reads_t: (float_uses_b(c.operation) && !c.reciprocal) || c.scale_by_t || narrows,
        reads_third: c.operation == FloatMultiplyAdd || c.second_pass == ThenAdd,
        third_is_fr_field: c.second_pass == ThenAdd,
        controls: c
    };
    return row.legal ? decoded : '0;
  endfunction

  always_comb begin
    decoded_o = '0;
    if (insn_i[31:26] == MajorFpu || insn_i[31:26] == MajorFpuExtended) begin
      decoded_o = describe(decode_fpu(insn_i), 1'b0);
    end else if (Msa && insn_i[31:26] == MajorMsa) begin
      decoded_o = describe(decode_msa(insn_i), 1'b1);
    end
  end

endmodule
