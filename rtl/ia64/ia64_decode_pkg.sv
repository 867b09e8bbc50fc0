// The controls that a slot decodes into. Each unit has its own, and 0 is a no-op.
package ia64_decode_pkg;
  import assay_pkg::*;
  import ia64_pkg::*;

  typedef logic [127:0] bundle_t;
  typedef logic [40:0] slot_t;

  typedef enum logic [3:0] {
    UnitNone,
    UnitAlu,
    UnitShift,
    UnitCount,
    UnitMove,
    UnitMemory,
    UnitTransfer,
    UnitFloat,
    UnitBranch
  } unit_e;

  // The integer units take `a`, which is r2 or the immediate, and `b`, which is r3.

  typedef enum logic [2:0] {
    AluAdd,
    AluAddPointer,
    AluAnd,
    AluOr,
    AluXor
  } alu_e;

  typedef struct packed {logic less, equal, greater;} order_t;

  typedef struct packed {
    alu_e operation;
    logic [2:0] shift;  // Of a, to the left: 0 to 4.
    logic invert_b;
    logic carry;
    logic narrow;  // Compare the low 32 bits.
    logic is_unsigned;
    order_t accepts;  // The orders of a and b for which the relation holds.
  } alu_t;

  typedef enum logic [1:0] {
    ShiftExtract,  // A field of b.
    ShiftDeposit,  // The low bits of a, into a field of b.
    ShiftPair
  } shift_e;

  typedef struct packed {
    shift_e operation;
    logic variable;  // The position is a for an extract, and b for a deposit.
    logic is_signed;
    logic [5:0] position;
    logic [5:0] length;  // Less 1.
    logic tests_nat;  // The relation is about b's NaT, and not the top bit of its field.
    logic tests_set;
  } shift_t;

  typedef struct packed {
    logic population;  // Otherwise it finds the first element that is 0.
    logic halves;
    logic from_right;
  } count_t;

  typedef enum logic [2:0] {
    MoveFromIp,
    MoveFromPr,
    MoveFromBr,
    MoveFromAr,
    MoveToPr,
    MoveToBr,
    MoveToAr
  } move_e;

  typedef struct packed {
    move_e operation;
    logic [16:1] mask;  // As in predicate_writes_t.
  } move_t;

  typedef struct packed {
    format_e format;
    logic store;
    logic increments;  // By a.
  } memory_t;

  typedef enum logic [2:0] {
    FpMultiplyAdd,
    FpReciprocal,
    FpCompare,
    FpToInteger,
    FpFromInteger,
    FpIntegerMultiplyAdd,
    FpClassify,
    FpMerge
  } fp_e;

  typedef enum logic [1:0] {
    FpDynamic,
    FpSingle,
    FpDouble
  } fp_precision_e;

  typedef enum logic [1:0] {
    FpEqual,
    FpLessEqual,
    FpLess,
    FpUnordered
  } fp_relation_e;

  typedef struct packed {
    fp_e operation;
    logic [1:0] status_field;
    fp_precision_e precision;
    logic negate;  // The product, or the sign that is merged.
    logic subtract;
    logic no_addend;
    logic is_signed;
    logic truncate;
    logic high;  // Of an integer product.
    logic merges_exponent;
    fp_relation_e relation;
    logic [8:0] classes;
  } fp_t;

  typedef enum logic [3:0] {
    BranchConditional,
    BranchCall,
    BranchReturn,
    BranchCounted,  // br.cloop
    BranchCountedPipeline,
    BranchWhilePipeline,
    BranchAllocate,  // The rest only act on the frame.
    BranchFlush,
    BranchClearRotation,
    BranchClearPredicateRotation
  } branch_e;

  typedef struct packed {
    branch_e operation;
    logic exits;  // A loop branch that is taken when the loop ends.
  } branch_t;

  // How a relation sets p1 and p2.
  typedef enum logic [2:0] {
    PredicatesNone,
    PredicatesPlain,
    PredicatesUnconditional,
    PredicatesAnd,
    PredicatesOr,
    PredicatesOrAndcm,
    PredicatesSecond  // p2 alone, which a false qualifier clears.
  } predicates_e;

  typedef struct packed {
    trap_e trap;
    unit_e unit;
    file_e file;  // Of the target.
    predicates_e predicates;
    ar_e ar;  // The one that it may read or write, besides ar.ec.
    logic reads_r2, reads_r3, reads_fr;
    logic uses_immediate;  // In place of r2, or of b2.
    alu_t alu;
    shift_t shift;
    count_t count;
    move_t move;
    memory_t memory;
    fp_t fp;
    branch_t branch;
    word_t immediate;
  } controls_t;

  // Every format keeps its registers in these places. p1 and b1 are the low bits of r1, b2 of r2,
  // and p2 of r4. `alloc` has its sizes in r2, r3 and r4.
  typedef struct packed {
    reg_t r4, r3, r2, r1;
    pr_t  qp;
  } fields_t;

  typedef struct packed {
    logic ends_bundle;
    logic moves_frame;  // It may rename registers, or need the stack engine.
    fields_t fields;
    controls_t controls;
  } decoded_t;

  // What several decoders share. Each of these reads a few bits of the slot.
  /* verilator lint_off UNUSEDSIGNAL */

  function automatic controls_t illegal_unless(logic legal, controls_t controls);
    /*verilator no_inline_task*/
    if (!legal) controls.trap = TrapIllegal;
    return controls;
  endfunction

  function automatic word_t immediate8(slot_t slot);
    return 64'(signed'({slot[36], slot[19:13]}));
  endfunction

  function automatic trap_e break_trap(slot_t slot);
    return {slot[36], slot[25:6]} == 21'h10_0000 ? TrapSyscall : TrapBreak;
  endfunction

  // The M, I, F and X units have `break` and `nop` at the values 0 and 1 of bits 32:27.
  function automatic controls_t decode_break_or_nop(slot_t slot);
    /*verilator no_inline_task*/
    controls_t controls = '0;
    if (!slot[27]) controls.trap = break_trap(slot);
    return illegal_unless(slot[32:28] == '0 && slot[27:26] != 2'b11, controls);
  endfunction

  function automatic controls_t decode_ar_move(slot_t slot, logic in_m_unit, move_e operation,
                                               logic uses_immediate);
    /*verilator no_inline_task*/
    controls_t controls = '0;
    found_ar_t found = find_ar(slot[26:20]);
    logic writes = operation == MoveToAr;
    controls.unit = UnitMove;
    controls.move.operation = operation;
    controls.ar = found.ar;
    controls.file = writes ? FileNone : FileGr;
    controls.reads_r2 = writes && !uses_immediate;
    controls.uses_immediate = uses_immediate;
    controls.immediate = immediate8(slot);
    return illegal_unless(
        found.exists && in_m_unit == (found.ar < ArPfs) && !(writes && found.ar == ArBsp), controls
    );
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

endpackage
