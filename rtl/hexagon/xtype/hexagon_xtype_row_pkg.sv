// The notation of the decode tables. Each function and constant here fills in a few fields of a
// row and leaves the others 0, so `|` puts a row together:
//
//   Rx -= asr(Rs,#u5)     shift(ShiftRight, S32, Rd, Rs, Imm) | onto(AluSub, Rx) | imm(ImmCount)
//
// The functions are not inlined in simulation, which would triple the code of the tables.
package hexagon_xtype_row_pkg;
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;

  typedef enum logic [2:0] {
    NoRd,
    Rd,  // In bits 4:0.
    Rdd,
    RdAtS,  // In bits 20:16.
    RdAtT,  // In bits 12:8.
    RddAtT
  } dest_e;

  // hexagon_xtype_decode has their bits. `Ext` takes an extender.
  typedef enum logic [4:0] {
    ImmNone,
    ImmS16Ext,
    ImmTransferExt,
    ImmS12Ext,
    ImmS10Ext,
    ImmU9Ext,
    ImmS8Ext,
    ImmU8Ext,
    ImmS8,
    ImmU8,
    ImmU16,
    ImmMuxExt,
    ImmCombineHighExt,
    ImmCombineLowExt,
    ImmS6Ext,
    ImmU6Ext,
    ImmU6Words,
    ImmShiftExt,
    ImmCount,
    ImmS6,
    ImmU3,
    ImmU2,
    ImmShifted,
    ImmField32,
    ImmField64,
    ImmTableIndex,
    ImmHalfOfHalf,
    ImmHalfOfWord,
    ImmSingle,
    ImmDouble
  } immediate_e;

  // The lowest bit of the number of a predicate, which is the operand Pu or a condition.
  typedef enum logic [3:0] {
    PuAt5,
    PuAt8,
    PuAt16,
    PuAt21,
    PuAt23,
    PuAt16And8,
    IfAt5,
    IfAt8,
    IfAt21
  } predicate_e;

  typedef struct packed {
    operation_t operation;
    dest_e      dest;
    immediate_e immediate;
    predicate_e predicate;
  } row_t;

  // A lane and its sign.
  typedef enum logic [2:0] {
    U8,
    S8,
    U16,
    S16,
    U32,
    S32,
    U64,
    S64
  } element_e;

  // Options

  function automatic row_t imm(immediate_e immediate);
    /*verilator no_inline_task*/
    imm = '0;
    imm.immediate = immediate;
  endfunction

  function automatic row_t predicate(predicate_e field);
    /*verilator no_inline_task*/
    predicate = '0;
    predicate.predicate = field;
  endfunction

  function automatic row_t onto(alu_e op, operand_e base);
    /*verilator no_inline_task*/
    onto = '0;
    onto.operation.alu = op;
    onto.operation.base = base;
  endfunction

  function automatic row_t limit(limit_e to);
    /*verilator no_inline_task*/
    limit = '0;
    limit.operation.limit = to;
  endfunction

  function automatic row_t pack(pack_e how);
    /*verilator no_inline_task*/
    pack = '0;
    pack.operation.pack = how;
  endfunction

  function automatic row_t test(test_e how);
    /*verilator no_inline_task*/
    test = '0;
    test.operation.test = how;
  endfunction

  // The option, if a bit of the word asks for it.
  function automatic row_t when(logic condition, row_t option);
    return condition ? option : '0;
  endfunction

  typedef enum {
    FlagSat,
    FlagSplat,
    FlagHalve,
    FlagRound,
    FlagRoundEven,
    FlagMixed,
    FlagDoubled,
    FlagDrop16,
    FlagDrop32,
    FlagNegated
  } flag_e;

  function automatic row_t flag(flag_e which);
    row_t row = '0;
    case (which)
      FlagSat:       row.operation.limit = LimitLane;
      FlagSplat:     row.operation.splat = 1'b1;
      FlagHalve:     row.operation.halve = 1'b1;
      FlagRound:     row.operation.round = RoundHalfUp;
      FlagRoundEven: row.operation.round = RoundHalfEven;
      FlagMixed:     row.operation.product.mixed = 1'b1;
      FlagDoubled:   row.operation.product.doubled = 1'b1;
      FlagDrop16:    row.operation.product.drop = Drop16;
      FlagDrop32:    row.operation.product.drop = Drop32;
      default:       row.operation.negate_test = 1'b1;
    endcase
    return row;
  endfunction

  localparam row_t Illegal = '0;
  localparam row_t Sat = flag(FlagSat);
  localparam row_t Splat = flag(FlagSplat);
  localparam row_t Halve = flag(FlagHalve);
  localparam row_t Rnd = flag(FlagRound);
  localparam row_t Crnd = flag(FlagRoundEven);
  localparam row_t Mixed = flag(FlagMixed);
  localparam row_t Doubled = flag(FlagDoubled);
  localparam row_t Above16 = flag(FlagDrop16);
  localparam row_t Above32 = flag(FlagDrop32);
  localparam row_t Negated = flag(FlagNegated);

  // The real or the imaginary part of a complex product.
  function automatic row_t part(logic imaginary, logic conjugate);
    /*verilator no_inline_task*/
    part = '0;
    part.operation.product.crossed = imaginary;
    part.operation.product.difference = imaginary == conjugate;
  endfunction

  // Units

  function automatic row_t on(unit_e unit, unit_op_t op, element_e element, dest_e dest,
                              operand_e first, operand_e second);
    /*verilator no_inline_task*/
    on = '0;
    on.operation.unit = unit;
    on.operation.op = op;
    on.operation.lane = lane_e'(element[2:1]);
    on.operation.is_signed = element[0];
    on.operation.first = first;
    on.operation.second = second;
    on.dest = dest;
  endfunction

  function automatic row_t move(element_e element, dest_e dest, operand_e source);
    /*verilator no_inline_task*/
    return on(UnitAlu, '0, element, dest, source, Zero);
  endfunction

  function automatic row_t alu(alu_e op, element_e element, dest_e dest, operand_e a, operand_e b);
    /*verilator no_inline_task*/
    return move(element, dest, b) | onto(op, a);
  endfunction

  // left > right if `ordered`, and otherwise left == right.
  function automatic row_t compare(logic ordered, element_e element, operand_e left,
                                   operand_e right, test_e lanes = TestLowLane);
    /*verilator no_inline_task*/
    return alu(ordered ? AluSub : AluXor, element, NoRd, right, left) | test(lanes);
  endfunction

  localparam logic Equal = 1'b0;
  localparam logic Greater = 1'b1;

  function automatic row_t combine(combine_e op, dest_e dest, operand_e first, operand_e second);
    /*verilator no_inline_task*/
    return on(UnitCombine, op, U64, dest, first, second);
  endfunction

  function automatic row_t shift(shift_e op, element_e element, dest_e dest, operand_e data,
                                 operand_e count);
    /*verilator no_inline_task*/
    return on(UnitShift, op, element, dest, data, count);
  endfunction

  function automatic row_t permute(permute_e op, element_e element, dest_e dest, operand_e first,
                                   operand_e second = Zero);
    /*verilator no_inline_task*/
    return on(UnitPermute, op, element, dest, first, second);
  endfunction

  function automatic row_t bits(bits_e op, element_e element, dest_e dest, operand_e first,
                                operand_e second = Zero);
    /*verilator no_inline_task*/
    return on(UnitBits, op, element, dest, first, second);
  endfunction

  function automatic row_t reduce(reduce_e op, element_e element, dest_e dest, operand_e second);
    /*verilator no_inline_task*/
    return on(UnitReduce, op, element, dest, Rss, second);
  endfunction

  // The element has the sign of the factors, and the lane of the result. Lane64 joins the columns.
  function automatic row_t multiply(multiply_e op, element_e element, dest_e dest, operand_e first,
                                    operand_e second);
    /*verilator no_inline_task*/
    return on(UnitMultiply, op, element, dest, first, second);
  endfunction

  // An operand in a pair has 64 bits. The sign is that of an integer.
  function automatic row_t float(float_e op, dest_e dest, operand_e first, operand_e second = Zero,
                                 logic is_signed = 1'b0);
    /*verilator no_inline_task*/
    return on(UnitFloat, op, element_e'({1'b1, dest == Rdd, is_signed}), dest, first, second) |
        when(dest == NoRd, test(TestByUnit));
  endfunction

endpackage
