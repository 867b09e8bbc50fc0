// The words in which the decode tables are written: each function builds the row of one kind of
// instruction.
package mips_decode_pkg;
  import assay_pkg::*;
  import assay_lane_pkg::*;
  import mips_pkg::*;

  typedef struct packed {
    logic [5:0] major;
    gpr_t       rs;
    gpr_t       rt;
    gpr_t       rd;
    logic [4:0] sa;
    logic [5:0] minor;
  } insn_t;

  typedef enum logic [1:0] {
    DestNone,
    DestRd,
    DestRt,
    DestLink
  } dest_e;

  // Where the immediate lies in the word.
  typedef enum logic [3:0] {
    ImmSigned,
    ImmUnsigned,
    ImmUpper,
    ImmIndex,        // 25:0
    ImmRdSa,         // 15:6, as 6 bits of shift amount and 6 for the end of a bit field.
    ImmRs,           // 25:21
    ImmRd,           // 20:11
    ImmRsRt,         // 25:16, signed.
    ImmAccShift,     // 25:20
    ImmBytePosition, // 12:11, as the right shift that has the same effect.
    ImmRdSa32,       // ImmRdSa, with 32 added to one field or both.
    ImmRd32Sa,
    ImmRd32Sa32
  } imm_e;

  // Keep it within 64 bits: a wider row nearly doubles the C++ that simulates the core.
  typedef struct packed {
    dest_e     dest;
    imm_e      imm;
    controls_t controls;
  } row_t;

  // Modes, to be combined with `|`.
  localparam mode_t Plain = '0;
  localparam mode_t Signed = '{is_signed: 1'b1, default: 1'b0};
  localparam mode_t Subtract = '{subtract: 1'b1, default: 1'b0};
  localparam mode_t Saturate = '{saturate: 1'b1, default: 1'b0};
  localparam mode_t Round = '{round: 1'b1, default: 1'b0};
  localparam mode_t Imm = '{immediate: 1'b1, default: 1'b0};
  localparam mode_t Zero = '{zero: 1'b1, default: 1'b0};
  localparam mode_t WithCarry = '{with_carry: 1'b1, default: 1'b0};
  localparam mode_t Left = '{left: 1'b1, default: 1'b0};
  localparam mode_t Fraction = '{is_signed: 1'b1, fraction: 1'b1, default: 1'b0};
  localparam mode_t Crossed = '{crossed: 1'b1, default: 1'b0};
  localparam mode_t Likely = '{likely: 1'b1, default: 1'b0};

  localparam condition_t Less = '{less: 1'b1, default: 1'b0};
  localparam condition_t Equal = '{equal: 1'b1, default: 1'b0};
  localparam condition_t Greater = '{greater: 1'b1, default: 1'b0};
  localparam condition_t Unequal = Less | Greater;
  localparam condition_t Always = Less | Equal | Greater;

  function automatic row_t on_unit(unit_e unit, lane_e lane, mode_t mode, dest_e dest);
    row_t row = '0;
    row.controls.unit = unit;
    row.controls.lane = lane;
    row.controls.mode = mode;
    row.dest = dest;
    return row;
  endfunction

  function automatic row_t no_operation();
    return on_unit(UnitAlu, Lane32, Plain, DestNone);
  endfunction

  function automatic row_t alu(alu_op_e op, lane_e lane, mode_t mode,
                               report_e report = ReportNowhere);
    row_t row = on_unit(UnitAlu, lane, mode, mode.immediate ? DestRt : DestRd);
    row.controls.alu = op;
    row.controls.report = report;
    return row;
  endfunction

  function automatic row_t compare(alu_op_e op, condition_t condition, lane_e lane, mode_t mode);
    row_t row = alu(op, lane, mode | Subtract);
    row.controls.condition = condition;
    return row;
  endfunction

  function automatic row_t trap_if(condition_t condition, mode_t mode, trap_e trap = TrapTrap);
    row_t row = on_unit(UnitAlu, LaneX, mode | Subtract, DestNone);
    row.controls.condition = condition;
    row.controls.trap = trap;
    return row;
  endfunction

  function automatic row_t illegal();
    return trap_if(Always, Plain, TrapIllegal);
  endfunction

  function automatic row_t branch(condition_t condition, mode_t mode, dest_e dest = DestNone,
                                  branch_op_e op = BranchRelative);
    row_t row = on_unit(UnitBranch, LaneX, mode | Signed | Subtract, dest);
    row.controls.condition = condition;
    row.controls.branch = op;
    return row;
  endfunction

  // With `Imm` the address is rs + offset, and without it rs + rt.
  function automatic row_t load(access_e access, mode_t mode);
    row_t row = on_unit(UnitMemory, Lane32, mode, mode.immediate ? DestRt : DestRd);
    row.controls.memory = '{store: 1'b0, access: access};
    return row;
  endfunction

  function automatic row_t store(access_e access);
    row_t row = on_unit(UnitMemory, Lane32, Imm, access == AccessLinked ? DestRt : DestNone);
    row.controls.memory = '{store: 1'b1, access: access};
    return row;
  endfunction

  function automatic row_t scaled_sum();
    row_t row = alu(AluScaled, Lane32, Plain);
    row.imm = ImmRdSa;
    return row;
  endfunction

  function automatic row_t divide(mode_t mode);
    row_t row = on_unit(UnitDivide, Lane32, mode, DestNone);
    row.controls.writes_acc = 1'b1;
    return row;
  endfunction

  function automatic row_t shift(shift_op_e op, lane_e lane, mode_t mode, imm_e imm, dest_e dest,
                                 report_e report = ReportNowhere);
    row_t row = on_unit(UnitShift, lane, mode, dest);
    row.controls.shift = op;
    row.controls.report = report;
    row.controls.writes_acc = op == ShiftAcc;
    row.imm = imm;
    return row;
  endfunction

  function automatic row_t permute(permute_op_e op, mode_t mode = Plain, part_e part = PartLeft);
    row_t row = on_unit(UnitPermute, Lane32, mode, DestRd);
    row.controls.permute = op;
    row.controls.part = part;
    row.imm = mode.immediate ? ImmRsRt : ImmSigned;
    return row;
  endfunction

  // The word names its destination twice, and the two must agree.
  function automatic row_t count_leading(permute_op_e op, gpr_t rt, gpr_t rd);
    return rt == rd ? permute(op) : illegal();
  endfunction

  function automatic row_t multiply(multiply_op_e op, factors_e factors, mode_t mode,
                                    term_e term = TermSum, part_e part = PartLeft);
    logic to_gpr = op inside {MultiplyLow, MultiplyHigh, MultiplyTerm};
    lane_e lane = factors == FactorWords ? Lane32 : Lane16;
    row_t row = on_unit(UnitMultiply, lane, mode, to_gpr ? DestRd : DestNone);
    row.controls.multiply = '{op: op, factors: factors, term: term};
    row.controls.part = part;
    row.controls.writes_acc = !to_gpr;
    // Integer words are the base instruction set, which knows nothing of DSPControl.
    if (factors != FactorWords || mode.fraction) begin
      row.controls.report = to_gpr ? ReportMultiply : ReportAcc;
    end
    return row;
  endfunction

  function automatic row_t move(move_op_e op, dest_e dest, imm_e imm = ImmSigned);
    row_t row = on_unit(UnitMove, op == MoveFromDsp ? Lane32 : LaneX, Plain, dest);
    row.controls.move = op;
    row.controls.writes_acc = op inside {MoveToHi, MoveToLo, MovePushLo};
    row.imm = imm;
    return row;
  endfunction

endpackage
