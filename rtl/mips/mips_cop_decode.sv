// Decodes the words of the FPU, MSA and COP2. Combinational.
//
// An instruction has two halves. The integer units form its address, take its branch or write its
// GPR, with a scalar from the coprocessor in place of an operand. The coprocessor does the rest.
module mips_cop_decode
  import assay_lane_pkg::*;
  import mips32_opcode_pkg::*;
  import mips_config_pkg::*;
  import mips_pkg::*;
  import mips_decode_pkg::*;
  import mips_cop_pkg::*;
#(
    parameter bit Fpu  = 1'b1,
    parameter bit Msa  = 1'b1,
    parameter bit Cop2 = 1'b1
) (
    input insn_t insn_i,
    input logic  fr_i,    // Without it, MSA is illegal.

    // The verdicts of mips_float_decode and mips_msa_decode.
    input logic   is_float_i,
    input words_t float_words_i,
    input logic   float_reads_t_i,
    input logic   float_reads_third_i,
    input logic   third_is_fr_field_i,
    input logic   is_msa_i,
    input logic   msa_writes_gpr_i,
    input logic   msa_gpr_is_wt_field_i,

    output logic          legal_o,           // While low, the outputs below are 0.
    output logic          rs_is_rd_field_o,
    output decoded_t      integer_o,
    output cop_controls_t controls_o,
    output sources_t      sources_o
);

  localparam logic [5:0] MajorMsa = OP_LD_B[31:26];
  localparam logic [5:0] MajorCop1 = OP_MFC1[31:26];
  localparam logic [5:0] MajorCop1x = OP_LWXC1[31:26];
  localparam logic [5:0] MajorCop2 = OP_MFC2[31:26];

  // The table gives each word a kind, and the kind then sets the controls.

  typedef enum logic [4:0] {
    KindIllegal,
    KindPrefetch,
    KindFloat,
    KindMsa,
    KindToGpr,
    KindFromGpr,
    KindFromControl,
    KindToControl,
    KindCopy,
    KindCopyOnGpr,
    KindCopyOnFcc,
    KindGprOnFcc,
    KindBranchOnFcc,
    KindBranchOnVector,
    KindBranchOnLanes,
    KindLoad,
    KindStore
  } kind_e;

  typedef struct packed {
    kind_e  kind;
    words_t words;
    logic   inverted;     // The test must fail.
    logic   likely;
    logic   rounds_down;
  } entry_t;

  localparam entry_t Inverted = '{kind: KindIllegal, inverted: 1'b1, default: '0};
  localparam entry_t SkipsSlot = '{kind: KindIllegal, likely: 1'b1, default: '0};
  localparam entry_t RoundsDown = '{kind: KindIllegal, rounds_down: 1'b1, default: '0};

  function automatic entry_t entry(kind_e kind, words_t words = '0);
    return '{kind: kind, words: words, default: '0};
  endfunction

  function automatic entry_t fpu_table(insn_t insn);
    entry_t found;
    casez (insn)
      OP_MFC1:  found = entry(KindToGpr, Single);
      OP_MFHC1: found = entry(KindToGpr, HighHalf);
      OP_MTC1:  found = entry(KindFromGpr, Single);
      OP_MTHC1: found = entry(KindFromGpr, HighHalf);
      OP_CFC1:  found = entry(KindFromControl);
      OP_CTC1:  found = entry(KindToControl);

      OP_MOV_S:  found = entry(KindCopy, Single);
      OP_MOV_D:  found = entry(KindCopy, Double);
      OP_MOVZ_S: found = entry(KindCopyOnGpr, Single);
      OP_MOVZ_D: found = entry(KindCopyOnGpr, Double);
      OP_MOVN_S: found = entry(KindCopyOnGpr, Single) | Inverted;
      OP_MOVN_D: found = entry(KindCopyOnGpr, Double) | Inverted;
      OP_MOVT_S: found = entry(KindCopyOnFcc, Single);
      OP_MOVT_D: found = entry(KindCopyOnFcc, Double);
      OP_MOVF_S: found = entry(KindCopyOnFcc, Single) | Inverted;
      OP_MOVF_D: found = entry(KindCopyOnFcc, Double) | Inverted;
      OP_MOVT:   found = entry(KindGprOnFcc);
      OP_MOVF:   found = entry(KindGprOnFcc) | Inverted;

      OP_BC1T:  found = entry(KindBranchOnFcc);
      OP_BC1F:  found = entry(KindBranchOnFcc) | Inverted;
      OP_BC1TL: found = entry(KindBranchOnFcc) | SkipsSlot;
      OP_BC1FL: found = entry(KindBranchOnFcc) | Inverted | SkipsSlot;

      OP_LWC1, OP_LWXC1: found = entry(KindLoad, Single);
      OP_LDC1, OP_LDXC1: found = entry(KindLoad, Double);
      OP_LUXC1:          found = entry(KindLoad, Double) | RoundsDown;
      OP_SWC1, OP_SWXC1: found = entry(KindStore, Single);
      OP_SDC1, OP_SDXC1: found = entry(KindStore, Double);
      OP_SUXC1:          found = entry(KindStore, Double) | RoundsDown;
      OP_PREFX:          found = entry(KindPrefetch);
      default:           found = is_float_i ? entry(KindFloat, float_words_i) : entry(KindIllegal);
    endcase
    if (Xlen == 64 && insn ==? OP_DMFC1) found = entry(KindToGpr, Double);
    if (Xlen == 64 && insn ==? OP_DMTC1) found = entry(KindFromGpr, Double);
    return found;
  endfunction

  function automatic entry_t msa_table(insn_t insn);
    entry_t found;
    casez (insn)
      OP_LD_B, OP_LD_H, OP_LD_W, OP_LD_D:     found = entry(KindLoad, Vector);
      OP_ST_B, OP_ST_H, OP_ST_W, OP_ST_D:     found = entry(KindStore, Vector);
      OP_BZ_B, OP_BZ_H, OP_BZ_W, OP_BZ_D:     found = entry(KindBranchOnLanes);
      OP_BNZ_B, OP_BNZ_H, OP_BNZ_W, OP_BNZ_D: found = entry(KindBranchOnLanes) | Inverted;
      OP_BZ_V:                                found = entry(KindBranchOnVector);
      OP_BNZ_V:                               found = entry(KindBranchOnVector) | Inverted;
      OP_CFCMSA:                              found = entry(KindFromControl);
      OP_CTCMSA:                              found = entry(KindToControl);
      default:                                found = entry(KindIllegal);
    endcase
    if (is_msa_i) found = entry(KindMsa, msa_writes_gpr_i ? '0 : Vector);
    if (is_float_i) found = entry(KindFloat, float_words_i);
    return found;
  endfunction

  function automatic entry_t cop2_table(insn_t insn);
    entry_t found;
    casez (insn)
      OP_MFC2:  found = entry(KindToGpr, Single);
      OP_MFHC2: found = entry(KindToGpr, HighHalf);
      OP_MTC2:  found = entry(KindFromGpr, Single);
      OP_MTHC2: found = entry(KindFromGpr, HighHalf);
      OP_LWC2:  found = entry(KindLoad, Single);
      OP_LDC2:  found = entry(KindLoad, Double);
      OP_SWC2:  found = entry(KindStore, Single);
      OP_SDC2:  found = entry(KindStore, Double);
      default:  found = entry(KindIllegal);
    endcase
    if (Xlen == 64 && insn ==? OP_DMFC2) found = entry(KindToGpr, Double);
    if (Xlen == 64 && insn ==? OP_DMTC2) found = entry(KindFromGpr, Double);
    return found;
  endfunction

  logic in_msa, in_cop2, in_fpu, msa_branch;

  // MSA's branches lie in the FPU's major opcode, with formats that the FPU does not have.
  assign msa_branch = insn_i.major == MajorCop1 &&
      insn_i.rs inside {OP_BZ_V[25:21], OP_BNZ_V[25:21], [OP_BZ_B[25:21] : OP_BNZ_D[25:21]]};
  assign in_msa = insn_i.major == MajorMsa || msa_branch;
  assign in_cop2 = insn_i.major inside
      {MajorCop2, OP_LWC2[31:26], OP_LDC2[31:26], OP_SWC2[31:26], OP_SDC2[31:26]};
  assign in_fpu = {insn_i.major, insn_i.minor} == {OP_MOVT[31:26], OP_MOVT[5:0]} ||
      insn_i.major inside
      {MajorCop1, MajorCop1x, OP_LWC1[31:26], OP_LDC1[31:26], OP_SWC1[31:26], OP_SDC1[31:26]};
  assign rs_is_rd_field_o = Msa && insn_i.major == MajorMsa;

  function automatic control_e fpu_control(index_t number);
    case (number)
      5'd0:    fpu_control = ControlFir;
      5'd25:   fpu_control = ControlFccr;
      5'd26:   fpu_control = ControlFexr;
      5'd28:   fpu_control = ControlFenr;
      5'd31:   fpu_control = ControlFcsr;
      default: fpu_control = ControlAbsent;
    endcase
  endfunction

  // Of MSA's eight control registers only MSACSR holds anything.
  function automatic entry_t look_up(output control_e control);
    entry_t found = entry(KindIllegal);
    index_t msa_number;
    logic exists;

    if (Msa && in_msa && fr_i) found = msa_table(insn_i);
    if (Cop2 && in_cop2) found = cop2_table(insn_i);
    if (Fpu && in_fpu && !in_msa) found = fpu_table(insn_i);

    msa_number = found.kind == KindToControl ? insn_i.sa : insn_i.rd;
    if (in_msa) begin
      control = msa_number == 5'd1 ? ControlMsacsr : ControlAbsent;
      exists  = msa_number < 5'd8;
    end else begin
      control = fpu_control(insn_i.rd);
      exists  = control != ControlAbsent && (control != ControlFir || found.kind != KindToControl);
    end
    if (found.kind inside {KindFromControl, KindToControl} && !exists) found = entry(KindIllegal);
    return found;
  endfunction

  entry_t found;
  control_e control;
  row_t row;
  logic indexed;

  assign indexed = insn_i.major == MajorCop1x;
  assign legal_o = found.kind != KindIllegal;

  // The scalar takes the place of rs, and passes through the ALU.
  function automatic row_t to_gpr(lane_e lane);
    return alu(AluOr, lane, Zero);
  endfunction

  always_comb begin
    found = entry(KindIllegal);
    control = ControlAbsent;
    row = '0;
    integer_o = '0;
    controls_o = '0;
    sources_o = '0;

    if (in_msa || in_cop2 || in_fpu) found = look_up(control);

    if (found.kind != KindIllegal) begin
      row = no_operation();
      integer_o.imm = 32'(signed'(insn_i[15:0]));
      controls_o.is_cop2 = in_cop2;
      controls_o.gpr_is_rs = in_msa && !(found.kind == KindMsa && msa_gpr_is_wt_field_i);
      controls_o.rounds_down = found.rounds_down;
      controls_o.words = found.words;
      controls_o.dest = insn_i.sa;
      controls_o.test_inverted = found.inverted;
      controls_o.test_detail = insn_i.rt[4:2];
      controls_o.control = control;
      sources_o.s = insn_i.rd;
      sources_o.third = found.kind == KindFloat && third_is_fr_field_i ? insn_i.rs : insn_i.sa;

      case (found.kind)
        KindFloat, KindMsa: begin
          controls_o.op = found.kind == KindFloat ? CopFloat : CopMsa;
          sources_o.reads_s = 1'b1;
          sources_o.reads_t = found.kind == KindMsa || float_reads_t_i;
          sources_o.reads_third = found.kind == KindMsa || float_reads_third_i;
          if (found.kind == KindMsa && msa_writes_gpr_i) begin
            controls_o.scalar = ScalarMsa;
            row = to_gpr(LaneX);
            integer_o.dest = insn_i.sa;
          end
        end
        KindToGpr: begin
          controls_o.scalar = found.words == HighHalf ? ScalarHigh : ScalarLow;
          sources_o.reads_s = 1'b1;
          row = to_gpr(found.words == Double ? LaneX : Lane32);
          integer_o.dest = insn_i.rt;
        end
        KindFromGpr: begin
          controls_o.op   = CopFromGpr;
          controls_o.dest = insn_i.rd;
        end
        KindFromControl: begin
          controls_o.scalar = ScalarControl;
          row = to_gpr(Lane32);
          integer_o.dest = in_msa ? insn_i.sa : insn_i.rt;
        end
        KindToControl: controls_o.op = CopToControl;
        KindCopy, KindCopyOnGpr, KindCopyOnFcc: begin
          controls_o.op = CopCopy;
          if (found.kind == KindCopyOnGpr) controls_o.test = TestGprZero;
          if (found.kind == KindCopyOnFcc) controls_o.test = TestFcc;
          sources_o.reads_s = 1'b1;
        end
        KindGprOnFcc: begin
          controls_o.scalar = ScalarTestAsRt;
          controls_o.test = TestFcc;
          row = compare(AluMoveIf, Unequal, LaneX, Plain);
          integer_o.dest = insn_i.rd;
        end
        KindBranchOnFcc, KindBranchOnVector, KindBranchOnLanes: begin
          controls_o.scalar = ScalarTest;
          controls_o.test = TestFcc;
          row = branch(Unequal, found.likely ? Zero | Likely : Zero);
          if (in_msa) begin
            controls_o.test = found.kind == KindBranchOnLanes ? TestLaneZero : TestVectorZero;
            controls_o.test_detail = 3'(insn_i.rs[1:0]);
            sources_o.reads_s = 1'b1;
            sources_o.s = insn_i.rt;
          end
        end
        KindLoad, KindStore: begin
          controls_o.op = found.kind == KindLoad ? CopLoad : CopStore;
          if (!in_msa && !indexed) controls_o.dest = insn_i.rt;
          if (!indexed) sources_o.s = controls_o.dest;
          sources_o.reads_s = found.kind == KindStore;
          row = alu(AluSum, LaneX, indexed ? Plain : Imm);
          // MSA counts its offset in lanes.
          if (in_msa) integer_o.imm = 32'(signed'(insn_i[25:16])) << insn_i[1:0];
        end
        default: ;
      endcase
      integer_o.controls = row.controls;
    end
  end

  logic unused_row;

  assign unused_row = ^{row.dest, row.imm};

endmodule
