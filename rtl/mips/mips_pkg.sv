// What the MIPS decoder tells the datapaths, and what they take and give. See docs/mips.md.
package mips_pkg;
  import assay_pkg::trap_e;
  import assay_lane_pkg::*;
  import mips_config_pkg::Xlen;

  typedef logic [31:0] word_t;
  typedef logic [Xlen-1:0] xword_t;  // A GPR, an address, or what the data port carries.
  typedef logic [Xlen/8-1:0] mask_t;  // One bit for each of its bytes.
  typedef logic [4:0] gpr_t;
  typedef logic [1:0] ac_t;
  typedef logic [3:0] flags_t;  // One for each byte of a word; see assay_lane_pkg.

  // A result in any narrower lane than this fills a word, which is then sign-extended.
  localparam lane_e LaneX = Xlen == 64 ? Lane64 : Lane32;

  function automatic logic is_doubleword(lane_e lane);
    return Xlen == 64 && lane == Lane64;
  endfunction

  function automatic xword_t extend(word_t word);
    return Xlen'(signed'(word));
  endfunction

  // The debug port moves one word of a register at a time.
  function automatic word_t word_of(xword_t value, logic upper);
    return upper ? value[Xlen-1-:32] : value[31:0];
  endfunction

  function automatic xword_t with_word(xword_t value, logic upper, word_t word);
    xword_t updated = value;
    if (upper && Xlen == 64) updated[Xlen-1-:32] = word;
    else updated[31:0] = word;
    return updated;
  endfunction

  // Registers.

  typedef enum logic [9:0] {
    RegLo0        = 10'd32,
    RegHi0        = 10'd36,
    RegDspControl = 10'd40,
    RegUserLocal  = 10'd41,
    RegLlbit      = 10'd42
  } special_reg_e;

  typedef struct packed {
    xword_t hi;
    xword_t lo;
  } acc_t;

  // To all but the doubleword instructions, an accumulator is the low words of hi and lo.
  function automatic slice_t acc_to_slice(acc_t acc);
    return {32'(acc >> Xlen), 32'(acc)};
  endfunction

  function automatic acc_t acc_from_slice(slice_t slice);
    return '{hi: extend(slice[63:32]), lo: extend(slice[31:0])};
  endfunction

  typedef struct packed {
    logic       extract;
    logic       shift;
    logic       multiply;
    logic       add;
    logic [3:0] acc;
  } ouflag_t;

  typedef logic [$clog2(Xlen):0] pos_t;

  typedef struct packed {
    mask_t      ccond;
    ouflag_t    ouflag;
    logic       efi;
    logic       carry;
    logic [5:0] scount;
    pos_t       pos;
  } dsp_control_t;

  function automatic word_t dsp_to_word(dsp_control_t dsp);
    return {8'(dsp.ccond), dsp.ouflag, 1'b0, dsp.efi, dsp.carry, dsp.scount, 7'(dsp.pos)};
  endfunction

  function automatic dsp_control_t dsp_from_word(word_t word);
    logic unused_reserved = word[15];
    return {mask_t'(word[31:24]), word[23:16], word[14:7], pos_t'(word[6:0])};
  endfunction

  // Controls. The first member of each enum is the value of an instruction that does not care.

  typedef enum logic [2:0] {
    UnitAlu,
    UnitBranch,  // The ALU compares.
    UnitMemory,  // The ALU forms the address.
    UnitShift,
    UnitPermute,
    UnitMultiply,
    UnitDivide,
    UnitMove
  } unit_e;

  // Variations that mean the same in each unit that has them.
  typedef struct packed {
    logic is_signed;
    logic subtract;
    logic saturate;    // Clamp the lanes of the GPR result.
    logic round;       // Add the last bit dropped, in a second pass through the adder.
    logic immediate;   // The immediate is the second operand, or the shift amount.
    logic zero;        // Zero is the second operand.
    logic with_carry;  // DSPControl's carry enters the sum.
    logic left;        // Shift left.
    logic fraction;    // Q15 or Q31 factors: double the product and saturate it.
    logic crossed;     // Swap the halves of rt.
    logic likely;      // A branch that is not taken skips its delay slot.
  } mode_t;

  // The outcomes of the ALU's comparison for which a condition holds.
  typedef struct packed {
    logic less;
    logic equal;
    logic greater;
  } condition_t;

  // Where overflow in any lane is reported.
  typedef enum logic [2:0] {
    ReportNowhere,
    ReportTrap,
    ReportCarry,
    ReportAcc,
    ReportAdd,
    ReportMultiply,
    ReportShift,
    ReportExtract
  } report_e;

  typedef enum logic [3:0] {
    AluSum,
    AluCompare,  // One bit for each lane in which the condition holds.
    AluMoveIf,   // rs, written only if the condition holds between 0 and rt.
    AluAnd,
    AluOr,
    AluXor,
    AluNor,
    AluHalve,
    AluAbsolute,
    AluModulo,   // Step an index down through a circular buffer.
    AluScaled,   // rs, shifted left by 1 to 4, plus rt.
    AluPick      // rs in the lanes whose ccond bit is set, and rt in the others.
  } alu_op_e;

  typedef enum logic [3:0] {
    ShiftLanes,
    ShiftRotate,
    ShiftExtract,
    ShiftInsert,
    ShiftInsertAtPos,
    ShiftAppend,
    ShiftPrepend,
    ShiftAlign,
    ShiftNarrow,       // The low halves of rt and rs, each shifted right.
    ShiftAcc,          // An accumulator in place, by a signed amount.
    ShiftAccToWord,
    ShiftAccToHalf,
    ShiftAccField,     // The bits of an accumulator from pos down.
    ShiftAccFieldPop   // The same, and pos moves past them.
  } shift_op_e;

  typedef enum logic [3:0] {
    PermuteExtendByte,
    PermuteExtendHalf,
    PermuteSwapBytes,
    PermuteCountZeros,
    PermuteCountOnes,
    PermuteReverse,  // The bits of a halfword, or the halfwords of a doubleword.
    PermuteSumBytes,
    PermuteRepeatByte,
    PermuteRepeatHalf,
    PermuteWidenBytes,
    PermuteWidenHalf,
    PermuteLowBytes,
    PermuteHighBytes,
    PermuteQ15ToBytes,
    PermuteHighHalves,
    PermuteMiddleHalves
  } permute_op_e;

  // Which half of a word an instruction reads, or which two of its bytes.
  typedef enum logic [1:0] {
    PartLeft,
    PartRight,
    PartLeftAlternate,
    PartRightAlternate
  } part_e;

  function automatic word_t widen_bytes(word_t word, part_e part);
    case (part)
      PartLeft:          widen_bytes = {8'b0, word[31:24], 8'b0, word[23:16]};
      PartRight:         widen_bytes = {8'b0, word[15:8], 8'b0, word[7:0]};
      PartLeftAlternate: widen_bytes = {8'b0, word[31:24], 8'b0, word[15:8]};
      default:           widen_bytes = {8'b0, word[23:16], 8'b0, word[7:0]};
    endcase
  endfunction

  typedef enum logic [1:0] {
    FactorWords,
    FactorHalves,
    FactorBytesByHalves,
    FactorBytes
  } factors_e;

  // How the two products of a split multiplication become one term.
  typedef enum logic [1:0] {
    TermSum,
    TermDifference,
    TermLeft,
    TermRight
  } term_e;

  typedef enum logic [2:0] {
    MultiplyLow,         // The low half of each product, to a GPR.
    MultiplySet,         // The term replaces the accumulator.
    MultiplyAccumulate,
    MultiplyAccumulateQ31,
    MultiplyAccumulateQ63,
    MultiplyHigh,        // The high half of each product, to a GPR.
    MultiplyTerm         // The term, to a GPR.
  } multiply_op_e;

  typedef struct packed {
    multiply_op_e op;
    factors_e     factors;
    term_e        term;
  } multiply_t;

  typedef enum logic [2:0] {
    MoveFromHi,
    MoveFromLo,
    MoveToHi,
    MoveToLo,
    MoveFromUserLocal,
    MovePushLo,
    MoveFromDsp,
    MoveToDsp
  } move_op_e;

  typedef enum logic [1:0] {
    BranchRelative,
    BranchInRegion,
    BranchToRegister,
    BranchOnPos
  } branch_op_e;

  // With Lane64, a word in these is a doubleword.
  typedef enum logic [2:0] {
    AccessByte,
    AccessHalf,
    AccessWord,
    AccessLinked,  // A word, for ll and sc.
    AccessLeft,    // From the start of a word up to the address: the top of the register.
    AccessRight    // From the address up to the end of a word: the bottom of the register.
  } access_e;

  typedef struct packed {
    logic    store;
    access_e access;
  } memory_t;

  typedef struct packed {
    unit_e       unit;
    lane_e       lane;  // Of the GPR result, or of the comparison.
    mode_t       mode;
    condition_t  condition;
    trap_e       trap;  // Raised if the condition holds.
    report_e     report;
    logic        writes_acc;
    logic        writes_ccond;
    part_e       part;
    alu_op_e     alu;
    shift_op_e   shift;
    permute_op_e permute;
    multiply_t   multiply;
    move_op_e    move;
    branch_op_e  branch;
    memory_t     memory;
  } controls_t;

  typedef struct packed {
    gpr_t      dest;  // 0 if the instruction writes no GPR.
    ac_t       ac;
    controls_t controls;
    word_t     imm;   // Sign-extended where it is used.
  } decoded_t;

  // Data.

  typedef struct packed {
    logic         llbit;
    dsp_control_t dsp;
    xword_t       userlocal;
    xword_t       pc;
    acc_t         acc;  // The one that `ac` names.
    xword_t       rt;
    xword_t       rs;
  } operands_t;

  // A unit's GPR result, before the shared saturation and rounding.
  typedef struct packed {
    flags_t round;     // The last bit dropped; counts in the lowest byte of each lane.
    flags_t negative;  // The side on which a lane overflowed.
    flags_t overflow;
    xword_t value;
  } lanes_t;

  // All that an instruction does. A trap other than syscall cancels every effect.
  typedef struct packed {
    trap_e        trap;
    logic         writes_gpr;
    logic         writes_acc;
    logic         loads;
    logic         stores;
    logic         jumps;   // Go to `target` after the delay slot.
    logic         annuls;  // Go to `target` now, past the delay slot.
    logic         llbit;   // The new value, changed or not.
    dsp_control_t dsp;     // Likewise.
    xword_t       target;
    xword_t       address;
    acc_t         acc;
    xword_t       gpr;     // For a load, the old value, into which lwl and lwr merge.
  } result_t;

  // Bytes on the data port.
  typedef struct packed {
    xword_t addr;
    mask_t  mask;
    xword_t data;
  } transfer_t;

  // What mips_coprocessors asks of each stage of the pipeline.

  typedef struct packed {
    logic     claims;          // The word is a coprocessor's.
    logic     interlock;
    logic     rs_is_rd_field;  // MSA names a GPR in bits 15:11.
    decoded_t decoded;         // The integer units' share: an address, a branch or a move.
  } cop_decode_t;

  typedef struct packed {
    logic   waits;
    logic   replaces_rs;  // The integer units take `scalar` in place of this operand.
    logic   replaces_rt;
    xword_t scalar;
  } cop_execute_t;

  typedef struct packed {
    logic      busy;      // It has the data port, and the instruction cannot retire yet.
    logic      stores;
    logic      requests;  // `transfer` is offered to the data port,
    logic      reports;   // and to the retire port.
    transfer_t transfer;
  } cop_writeback_t;

endpackage
