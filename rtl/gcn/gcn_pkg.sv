// The vocabulary of the GCN scalar core. See docs/gcn.md.
package gcn_pkg;
  import assay_pkg::trap_e;

  localparam int unsigned PcWidth = 40;
  typedef logic [PcWidth-1:0] pc_t;

  // Registers.

  typedef logic [6:0] sgpr_t;
  localparam sgpr_t M0 = 7'd124;
  localparam sgpr_t NoSgpr = 7'd125;
  localparam sgpr_t ExecLo = 7'd126;

  typedef enum logic [9:0] {
    RegScc     = 10'd128,
    RegMode    = 10'd129,
    RegTrapsts = 10'd130
  } status_reg_e;

  // The ids of `s_getreg` and `s_setreg`.
  localparam logic [5:0] HwMode = 6'd1, HwStatus = 6'd2, HwTrapsts = 6'd3;

  typedef struct packed {
    logic [2:0]  csp;    // The number of entries on the fork stack.
    logic        vskip;
    logic [27:0] other;
  } mode_t;

  // The state that lives outside the register file.
  typedef struct packed {
    logic        scc;
    mode_t       mode;
    logic [31:0] trapsts;
  } status_t;

  // VCCZ and EXECZ.
  typedef struct packed {
    logic vcc;
    logic exec;
  } zero_flags_t;

  typedef struct packed {
    logic  valid;
    logic  wide;    // A pair; bit 0 of the number is then ignored.
    sgpr_t number;
  } destination_t;

  // Operands.

  typedef enum logic [3:0] {
    FromRegister,
    FromVccz,
    FromExecz,
    FromScc,
    FromInteger,
    FromFloat,
    FromLiteral,
    FromSimm16,
    FromUimm16,
    FromHwregField,  // The field that the constant names, in the format of `s_bfe`.
    FromMode,
    FromTrapsts,
    FromStatus
  } origin_e;

  typedef struct packed {
    origin_e origin;
    logic    wide;
    sgpr_t   number;  // Names the register, or the inline constant.
  } source_t;

  // What is added to the register numbers of operands a and b.
  typedef enum logic [1:0] {
    IndexNone,
    IndexM0,    // To a only.
    IndexStack  // The first register of the fork stack's top entry.
  } index_e;

  // Controls of the logic unit, which computes `x gate y`. x is a, maybe reversed and inverted.

  typedef enum logic [1:0] {
    XPlain,
    XInverted,
    XInvertedIfNegative
  } logic_x_e;

  typedef enum logic [1:0] {
    YZero,
    YB,
    YNotB,
    YC
  } logic_y_e;

  typedef enum logic [1:0] {
    GateOr,
    GateAnd,
    GateXor,
    GateY
  } gate_e;

  typedef struct packed {
    logic     reverse;
    logic_x_e x;
    gate_e    gate;
    logic_y_e y;
  } logic_control_t;

  // Controls of the adder.

  // One bit for each outcome that satisfies the relation: less, equal, greater.
  typedef enum logic [2:0] {
    Never = 3'b000,
    Gt    = 3'b001,
    Eq    = 3'b010,
    Ge    = 3'b011,
    Lt    = 3'b100,
    Lg    = 3'b101,
    Le    = 3'b110
  } relation_e;

  typedef struct packed {
    logic      subtract;
    logic      chain;      // SCC is the carry or borrow in.
    logic      is_signed;
    relation_e relation;
  } adder_control_t;

  // Controls of the shifter, which works on a field of a. The field starts at bit b.

  typedef enum logic [2:0] {
    FieldExtract,        // Moves the field down to bit 0.
    FieldExtractSigned,
    FieldDeposit,        // Moves the low bits up into the field, with 0 around it.
    FieldMask,           // Ones in the field, with 0 around it.
    FieldClear,
    FieldSet
  } field_op_e;

  typedef enum logic [2:0] {
    WidthAll,
    Width1,
    Width8,
    Width16,
    WidthInA,
    WidthInB
  } field_width_e;

  typedef struct packed {
    field_op_e    op;
    field_width_e width;
  } field_control_t;

  // Controls of the execute unit as a whole.

  typedef enum logic [3:0] {
    UnitLogic,
    UnitAdder,
    UnitMultiplier,
    UnitShifter,
    UnitAddress,
    UnitTarget,  // The logic unit, cut to the bits that a jump keeps.
    UnitCount,
    UnitScan,
    UnitQuadMask,
    UnitWholeQuad
  } unit_e;

  typedef enum logic [2:0] {
    SccKeep,
    SccNonZero,
    SccZero,
    SccCarry,    // Signed overflow if the adder is signed.
    SccRelation
  } scc_e;

  // What an instruction does beyond writing its result and SCC.
  typedef enum logic [3:0] {
    ActPlain,
    ActWriteIfScc,
    ActSelect,         // The result is b unless SCC is set.
    ActPick,           // The result is b unless the relation holds.
    ActMagnitude,      // The result is negated if it is negative.
    ActWriteIndexed,   // c is added to the number of the destination.
    ActSaveExec,
    ActSetReg,
    ActSetVskip,
    ActBranchIfClear,  // On bit 0 of a.
    ActBranchIfSet,
    ActJump,           // To b.
    ActForkBranch,
    ActForkJump,
    ActJoin
  } action_e;

  typedef struct packed {
    logic           wide;     // The operation is 64 bits wide.
    logic           probe;    // The unit needs a cycle to look at the operands first.
    unit_e          unit;
    logic_control_t bitwise;
    adder_control_t adder;
    field_control_t field;
    scc_e           scc;
    action_e        action;
    trap_e          trap;
  } operation_t;

  // Which fields of the word are the destination (d) and the operands. Unless a width is given,
  // each is as wide as the operation.
  typedef enum logic [4:0] {
    FormNone,
    FormBinary,     // d = sdst, a = ssrc0, b = ssrc1
    FormShift,      // d = sdst, a = ssrc0, b = ssrc1 (32)
    FormMask,       // d = sdst, a = ssrc0 (32), b = ssrc1 (32)
    FormGFork,      // a = ssrc0, b = ssrc1, c = EXEC
    FormTest,       // a = ssrc0, b = ssrc1 (32)
    FormUnary,      // d = sdst, a = ssrc0
    FormReduce,     // d = sdst (32), a = ssrc0
    FormModify,     // d = a = sdst, b = ssrc0 (32)
    FormGetPc,      // d = sdst
    FormSetPc,      // b = ssrc0
    FormSwapPc,     // d = sdst, b = ssrc0
    FormSaveExec,   // d = sdst, a = ssrc0, b = c = EXEC
    FormMovRelS,    // d = sdst, a = the register ssrc0 + M0, c = M0
    FormMovRelD,    // d = sdst, a = ssrc0, c = M0
    FormJoin,       // d = EXEC, a and b = the mask and address on the stack, c = ssrc0 (32)
    FormConstant,   // d = a = sdst, b = the constant
    FormTestK,      // a = sdst, b = the constant, signed if the adder is
    FormGetReg,     // d = sdst, a = the hardware register, b = its field
    FormSetReg,     // a = sdst, b = the field
    FormSetRegImm,  // a = the literal, b = the field
    FormIFork,      // a = sdst, c = EXEC
    FormScc,        // a = SCC
    FormVccz,       // a = VCCZ
    FormExecz       // a = EXECZ
  } form_e;

  // What the decoder tells the execute unit.
  typedef struct packed {
    operation_t   op;
    destination_t destination;
    logic         has_literal;
    logic [15:0]  simm16;
  } control_t;

  // These controls, changed so that the instruction is one word long and does nothing but trap.
  function automatic control_t only_trap(control_t control, trap_e trap);
    only_trap = control;
    only_trap.op.trap = trap;
    only_trap.op.wide = 1'b0;
    only_trap.op.scc = SccKeep;
    only_trap.op.action = ActPlain;
    only_trap.destination.valid = 1'b0;
    only_trap.has_literal = 1'b0;
  endfunction

  // What the decoder tells whoever reads the operands. One that the form lacks is the integer 0.
  typedef struct packed {
    source_t a;
    source_t b;
    source_t c;
    logic    two_passes;  // There is an operand c, or a write before the last beat.
    index_e  index;
  } sources_t;

  // -n is n with every bit above its lowest one inverted. That is quicker than a carry chain.
  function automatic logic [5:0] negate(logic [5:0] n);
    return n ^ {|n[4:0], |n[3:0], |n[2:0], |n[1:0], n[0], 1'b0};
  endfunction

endpackage
